/* A pack's index, the file "campaign". It lists levels in order, one to a line: "NAME",
 * "NAME = GOAL" or "NAME = GOAL PAR". A remark begins with ';' or '#'. */
#ifndef STORE_PACK_INDEX_H
#define STORE_PACK_INDEX_H

#include "core/snakecore.h"

#define PACK_INDEX_FILE "campaign"

enum { PACK_INDEX_MAX_BYTES = 1 << 20 };

/* What the index says of a level. Zeroed, it says nothing. */
typedef struct {
    int32_t line;      /* from 1 */
    int32_t goal, par; /* 0 if left out */
} pack_entry;

typedef struct {
    snake_text whole;  /* without its line end */
    snake_text stated; /* and without any remark */
    snake_text name;
    pack_entry entry;
    bool is_valid;
} index_line;

/* Reads the next line that is neither blank nor a remark. False at the end. */
bool pack_index_next(snake_reader *reader, index_line *line);
/* The pieces of food that clear a level: the map's own goal, else the index's, else the mode's.
 * `map` is NULL if it has not been read. */
int32_t pack_index_goal(int32_t listed_goal, const snake_map *map);

#endif
