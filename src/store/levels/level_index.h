/* An index is a text that lists levels in order, one to a line: "NAME", "NAME = GOAL" or
 * "NAME = GOAL PAR". A remark begins with ';' or '#'. */
#ifndef STORE_LEVEL_INDEX_H
#define STORE_LEVEL_INDEX_H

#include "core/snakecore.h"

typedef struct {
    snake_text name;
    int32_t goal, par; /* 0 if left out */
    bool valid;
} index_line;

/* Reads the next line that is neither blank nor a remark. False at the end. */
bool level_index_next(snake_reader *reader, index_line *line);

#endif
