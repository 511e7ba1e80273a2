/* Finding things in a screen's text, which has one line a row and one byte a column. */
#ifndef TESTS_PICTURE_H
#define TESTS_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t x, y;
    char glyph; /* 0 if it was not found */
} spot;

spot picture_find(const char *picture, const char *text);
/* The first of these characters that is not part of a word. A head that is ":>" counts as being
 * at its eyes, so that a head is always found in the first column of its cell. */
spot picture_find_any(const char *picture, const char *glyphs);

static inline spot picture_head(const char *picture)
{
    return picture_find_any(picture, "^v<>");
}

#endif
