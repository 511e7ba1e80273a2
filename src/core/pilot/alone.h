/* The two ways in which one snake plays. Both read the body map that the search tree has, which
 * must be brought up to date before each decision. What a snake_*_new() returns is of no use if the
 * pool has run out. */
#ifndef SNAKE_PILOT_ALONE_H
#define SNAKE_PILOT_ALONE_H

#include "search.h"

/* ---- cruise.c: along lanes, where the floor has them ---- */

typedef struct cruiser cruiser;

cruiser *snake_cruiser_new(search_tree *tree, pool *memory);
/* Call it for every decision. SNAKE_AHEAD unless the whole snake lies along lanes. */
snake_dir snake_cruiser_choose(cruiser *self);
/* For each cell, dir_bit() of the moves along lanes; NULL if there are none. */
const uint8_t *snake_cruiser_lanes(const cruiser *self);

/* ---- forage.c: anywhere else ---- */

typedef struct forager forager;

forager *snake_forager_new(search_tree *tree, pool *memory);
/* It keeps to `lanes`, which may be NULL, while that is safe. */
snake_dir snake_forager_choose(forager *self, const uint8_t *lanes);

#endif
