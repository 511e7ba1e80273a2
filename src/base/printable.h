/* The one gate between users' text and the terminal: only printable characters pass. */
#ifndef BASE_PRINTABLE_H
#define BASE_PRINTABLE_H

#include "base/problem.h"

#include <wchar.h>

/* Takes the next character, in the locale's encoding, off a text that is not empty.
 * Whatever is not printable comes out as '?'. */
wchar_t text_next(snake_text *text);
/* In columns. */
int32_t text_width(snake_text text);
/* Takes off as many words as fit in `width` columns, and at least one character. */
snake_text text_take_line(snake_text *text, int32_t width);
/* Adds to a string, as far as there is space. */
PRINTF_LIKE(3) void text_append(char *string, size_t size, const char *format, ...);

/* The ending of a noun after that number: "1 move", "2 moves". */
static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
