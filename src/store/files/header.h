/* The header of a draft or an unfinished game: a first line "; KIND WORD WORD...", which says what
 * the file belongs to. To the readers of maps and replays it is a comment. A word may be any name
 * or path, for '%', blanks and all bytes outside printable ASCII are written as %XX. */
#ifndef STORE_HEADER_H
#define STORE_HEADER_H

#include "store/files/file.h"

enum { HEADER_WORDS = 3, HEADER_SIZE = 3 * HEADER_WORDS * PATH_SIZE + 64 };

typedef struct {
    char words[HEADER_WORDS][PATH_SIZE]; /* "" for those that are left out */
} file_header;

/* With its newline. `words` ends with NULL. */
void header_format(char line[HEADER_SIZE], const char *kind, const char *const words[]);
/* Takes the header off a text. False, and the text is as it was, if it begins otherwise. */
bool header_take(snake_text *text, const char *kind, file_header *header);
/* The same for a file, of which it reads only the start. */
bool header_read(const char *path, const char *kind, file_header *header);

#endif
