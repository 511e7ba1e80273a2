/* The distance from each cell to the nearest food, round walls but through snakes.
 *
 * It is a breadth-first search from the food that can be left and taken up again, so that a large
 * map is worked out over several moves, and nothing is worked out twice while the food stays. */
#ifndef SNAKE_PILOT_COMPASS_H
#define SNAKE_PILOT_COMPASS_H

#include "terrain.h"

/* The cells that one decision should add. */
enum { COMPASS_BATCH = 8192 };

typedef struct {
    const terrain *land;
    uint64_t food;  /* a hash of the places that it points to */
    int32_t *steps; /* for each cell, one more than its distance; 0 if it has not been reached */
    int32_t range;  /* the greatest distance that counts as known */
    snake_cell *queue;
    int32_t done, count;
} compass;

void snake_compass_init(compass *guide, const terrain *land, pool *memory);
/* Whether it points to the food that the terrain's game has now. */
bool snake_compass_is_current(const compass *guide);
/* Starts afresh, unless it is current. */
void snake_compass_point(compass *guide);
/* Makes known about so many cells, the nearest to food. If more have been worked out already they
 * count as unknown, so the compass's answers never depend on what it was asked before. */
void snake_compass_cover(compass *guide, int32_t cells);

/* For where the compass does not reach: the nearest piece in a straight line, or SNAKE_NO_CELL. */
snake_cell snake_nearest_food(const terrain *land, snake_cell from);

/* FOREVER if it is not known. */
static inline int32_t compass_distance(const compass *guide, snake_cell cell)
{
    const int32_t distance = guide->steps[cell] - 1;
    return distance >= 0 && distance <= guide->range ? distance : FOREVER;
}

#endif
