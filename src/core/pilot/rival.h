/* One snake among several. Its move depends only on the state of the game and on who is the
 * computer: a `rival` holds working memory and caches, and nothing that one decision could pass on
 * to the next. */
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

/* ---- rival.c: what all the ways of playing need ---- */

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

typedef struct {
    int32_t sight;        /* cells of its own that it looks for, at most */
    int32_t wary_within;  /* it heeds the rivals whose heads are so many moves away, */
    int32_t hunts_within; /* and tries to shut in the nearest if it is as near as this */
    /* Moves after a meal for which it heeds only food that is next to it. A snake that never rested
     * would leave a person none. */
    int32_t rest;
    int32_t patience; /* moves of its hunger that do not count towards a stand-off */
    int32_t extra_costs[POSITION_CHOICES]; /* of each move; see position_choice() */
} crowd_style;

snake_dir snake_crowd_choose(rival *self, const crowd_style *style);

/* ---- gentle.c: SNAKE_EASY and SNAKE_EVEN, in any company ---- */

snake_dir snake_gentle_choose(rival *self);

#endif
