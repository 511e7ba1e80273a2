/* Taking a line apart, and comparing the parts. */
#ifndef BASE_FIELDS_H
#define BASE_FIELDS_H

#include "core/snakecore.h"

/* Takes off the part before the first separator, and the separator; or all, if there is none. */
snake_text fields_take(snake_text *text, char separator);
/* Splits at tabs. False unless there are exactly `count` fields. */
bool fields_split(snake_text line, snake_text *fields, int32_t count);
/* Byte by byte, as strcmp() does. */
int fields_compare(snake_text a, snake_text b);
bool fields_equal(snake_text a, snake_text b);
/* Reads a decimal number from 0 to INT32_MAX. */
bool fields_count(snake_text text, int32_t *count);

#endif
