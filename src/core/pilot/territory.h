/* Divides the board between two snakes: a cell belongs to the one that can be there first. */
#ifndef SNAKE_PILOT_TERRITORY_H
#define SNAKE_PILOT_TERRITORY_H

#include "search.h"

typedef struct {
    int32_t cells;
    int32_t ways; /* open moves from those cells: floor that is wide is easier to use up */
    int32_t food; /* moves to the nearest piece among them; 0 if there is none */
} territory;

/* Looks at about `sight` cells, nearest to the heads first, and leaves them in `work`. */
void snake_pilot_divide(const board *view, search *work, int32_t sight,
                        territory shares[SNAKE_MAX_PLAYERS]);

#endif
