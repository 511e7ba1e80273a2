/* One snake among several. Its move depends on the state of the game alone: a `rival` holds working
 * memory and caches, and nothing that one decision could pass on to the next. */
#ifndef SNAKE_PILOT_RIVAL_H
#define SNAKE_PILOT_RIVAL_H

#include "../rng.h"
#include "compass.h"
#include "territory.h"

enum { FARTHEST_FOOD = 4096 }; /* food beyond this distance has no pull */

typedef struct {
    int32_t player;
    snake_skill skill;
    position here;
    division split;
    compass guide;

    /* Set afresh for each decision: */
    rng dice;
    snake_cell far_food; /* the nearest piece in a straight line, if the compass does not reach */
    int32_t unrest;      /* moves for which a stand-off has gone on */
} rival;

void snake_rival_init(rival *self, const terrain *land, int32_t player, snake_skill skill,
                      pool *memory);
snake_dir snake_rival_choose(rival *self);

/* Against the only other snake, in a round that one crash decides. */
snake_dir snake_duel_choose(rival *self, int32_t opponent);
/* In any other company. */
snake_dir snake_crowd_choose(rival *self);

/* The moves from a cell to the nearest food, or an estimate of them. */
static inline int32_t rival_food_distance(const rival *self, snake_cell cell)
{
    const int32_t distance = compass_distance(&self->guide, cell);
    if (distance < FOREVER || self->far_food == SNAKE_NO_CELL)
        return distance;
    return self->guide.range + grid_distance(self->here.land->size, cell, self->far_food);
}

#endif
