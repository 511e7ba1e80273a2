/* Whole files: read within a limit, and replaced so that a crash leaves the old or the new.
 * Like all of the store, these functions may be called from any thread. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "base/problem.h"

typedef struct {
    char *bytes; /* for free() */
    size_t size;
} file_text;

static inline snake_text file_view(file_text file)
{
    return (snake_text){file.bytes, file.size};
}

/* A reader of any file's lines. Binary junk spoils its own line and no more. */
static inline snake_reader file_lines(snake_text text)
{
    snake_reader reader;
    snake_reader_open(&reader, text.at, text.size, NULL);
    return reader;
}

/* PROBLEM_MISSING if there is no such file, PROBLEM_TOO_LARGE past `limit` bytes. */
bool file_read(const char *path, int32_t limit, file_text *file, problem *why);
/* At most the first `size` bytes of a regular file; none if it cannot be read. */
file_text file_read_start(const char *path, int32_t size);

/* Keeps the file's permissions, and follows a symbolic link to it. */
bool file_replace(const char *path, snake_text text, problem *why);
/* Removes what killed processes have left of file_replace() in the folder that `path` is in. */
void file_clear_temporaries(const char *path);
/* Both of these, and it creates any missing folder: for the game's own files. */
bool file_store(const char *path, snake_text text, problem *why);
/* The same for a text that is several, one after another. */
bool file_store_parts(const char *path, const snake_text *parts, int32_t count, problem *why);
/* The same for a file that has `opening` before the text. */
bool file_store_after(const char *path, const char *opening, snake_text text, problem *why);
/* Writes a file that is not there yet. PROBLEM_EXISTS, and no change, if the name is taken. */
bool file_create(const char *path, snake_text text, problem *why);
bool file_append(const char *path, snake_text text, problem *why);
/* A file that is already gone counts as removed. */
bool file_remove(const char *path, problem *why);
/* Whether file_replace() stands a chance, to be asked before there is anything to lose. */
bool file_check_writable(const char *path, problem *why);

bool file_exists(const char *path);
bool file_is_regular(const char *path);
bool file_is_folder(const char *path);
/* Whether both paths lead to one file or folder. */
bool file_is_same(const char *path, const char *other);
/* When it was last written, in Unix time; 0 if there is no such file. */
int64_t file_changed_at(const char *path);
/* A number that differs once the file has been replaced; 0 if there is no such file. */
uint64_t file_stamp(const char *path);
/* In bytes; 0 if there is no such file. */
int64_t file_size(const char *path);

/* The part of `path` after its last slash. */
const char *file_name_of(const char *path);
/* The length of the part before that, for "%.*s". */
int file_folder_length(const char *path);
/* "FOLDER/NAME". False if that is too long. */
bool file_join(char path[PATH_SIZE], const char *folder, const char *name, problem *why);
/* The absolute form of a path that someone has typed, which may begin with "~/". */
bool file_full_path(char path[PATH_SIZE], const char *typed, problem *why);
/* Adds a text to a file name as small ASCII letters, digits and single hyphens. */
void file_name_append(char *name, size_t size, snake_text text);

/* 64-bit FNV-1a. Stored files are named by it, so it can never change. */
uint64_t file_hash(snake_text text);

enum { FILE_KEY_SIZE = 48 };
/* A harmless file name that stands for any text: the start of `label`, and a hash of `identity`. */
void file_key(char key[FILE_KEY_SIZE], const char *label, const char *identity);

typedef struct {
    const char **names;
    int32_t count;
    struct dirent **entries; /* which the names point into */
} file_list;

/* The names in a folder that do not begin with a dot, in natural order; none without a folder. */
bool file_list_read(const char *folder, file_list *list, problem *why);
void file_list_free(file_list *list);
/* Natural order: "2" comes before "10", and letter case only breaks ties. */
int file_name_compare(const char *a, const char *b);

#endif
