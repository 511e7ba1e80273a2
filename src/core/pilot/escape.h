/* Shows that a lone snake can stay alive, by finding a loop that it fits in. */
#ifndef SNAKE_PILOT_ESCAPE_H
#define SNAKE_PILOT_ESCAPE_H

#include "search.h"

/* Appends to `path` a way from the head to the tail, or into any loop with `margin` cells to
 * spare for food yet to appear. A way too long to search to its end also counts.
 * If it finds none, returns false and appends the longest way that it saw. */
bool snake_escape_find(const body_map *body, search_tree *tree, int32_t margin, route *path);

#endif
