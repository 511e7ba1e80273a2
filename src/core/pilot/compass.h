/* The distance from every cell to the nearest food, round walls but through snakes.
 * On a large map it is worked out over several moves. */
#ifndef SNAKE_PILOT_COMPASS_H
#define SNAKE_PILOT_COMPASS_H

#include "board.h"

typedef struct {
    int32_t *marks; /* `base` plus the distance; anything less is left from earlier food */
    snake_cell *queue;
    int32_t base, done, count;
    uint64_t food; /* a hash of the places that it points to */
} compass;

/* False if memory runs out. Release the compass in either case. */
bool snake_pilot_compass_init(compass *guide, const board *view);
void snake_pilot_compass_release(compass *guide);
/* Does a bounded share of the work, starting afresh if the food has changed. */
void snake_pilot_compass_update(compass *guide, const board *view);

/* BOARD_FOREVER while it is not known. */
static inline int32_t compass_distance(const compass *guide, snake_cell cell)
{
    return guide->marks[cell] < guide->base ? BOARD_FOREVER : guide->marks[cell] - guide->base;
}

#endif
