/* One snake among several. Its move depends on the state of the game alone: a `rival` holds working
 * memory and caches, and nothing that one decision could pass on to the next. */
#ifndef SNAKE_PILOT_RIVAL_H
#define SNAKE_PILOT_RIVAL_H

#include "../rng.h"
#include "compass.h"
#include "position.h"

typedef struct {
    int32_t player;
    snake_skill skill;
    bool is_computer[SNAKE_MAX_PLAYERS]; /* of the other players */
    position here;
    division split;
    compass guide;

    /* Set afresh for each decision: */
    rng dice;
    int32_t since_meal;  /* moves since any snake ate */
    bool knows_food;     /* the compass and `far_food` are ready */
    snake_cell far_food; /* the nearest piece in a straight line, if the compass does not reach */
} rival;

/* ---- rival.c: what both ways of playing need ---- */

void snake_rival_init(rival *self, const terrain *land, pool *memory);
/* Sets up a decision for a snake that is on the board. */
void snake_rival_observe(rival *self);
/* The moves from a cell to the nearest food, or an estimate of them. */
int32_t snake_rival_food_distance(rival *self, snake_cell cell);
/* Snakes can circle one piece of food for ever, each afraid of the other. For one that has not been
 * eaten for `hunger` moves, this is how long such a stand-off has gone on. */
int32_t snake_rival_unrest(rival *self, int32_t hunger);

/* ---- duel.c: against the only other snake, in a round that one crash decides ---- */

snake_dir snake_duel_choose(rival *self, int32_t opponent);

/* ---- crowd.c: in any other company ---- */

snake_dir snake_crowd_choose(rival *self);

#endif
