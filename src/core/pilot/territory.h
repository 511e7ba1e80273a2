/* Divides the board between one snake and its rivals: a cell belongs to the side that can be there
 * first. */
#ifndef SNAKE_PILOT_TERRITORY_H
#define SNAKE_PILOT_TERRITORY_H

#include "position.h"

enum { TERRITORY_MOST_CELLS = 4096 };

typedef struct {
    int32_t cells;
    int32_t value; /* more for wide floor than for narrow */
} territory;

/* The latest division, and the memory for making one. */
typedef struct {
    territory mine, theirs;
    int32_t food; /* moves to the nearest piece in my territory; 0 if there is none */
    int32_t cells_seen;
    uint16_t *claims; /* for each cell; all zero between divisions */
    snake_cell queue[TERRITORY_MOST_CELLS];
} division;

typedef struct {
    int32_t player;
    int32_t rivals[SNAKE_MAX_PLAYERS]; /* all have made as many moves as `player`, or one fewer */
    int32_t rival_count;
    int32_t sight;   /* it stops once it has seen so many cells, */
    int32_t enough;  /* or found so many for `player`, */
    bool wants_food; /* and food among them, if this is set */
} division_request;

void snake_division_init(division *split, const terrain *land, pool *memory);
/* Divides the cells nearest to the heads. */
void snake_division_make(division *split, const position *here, const division_request *request);

#endif
