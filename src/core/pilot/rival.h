/* One of two snakes: it searches both snakes' moves, and judges by territory and food. */
#ifndef SNAKE_PILOT_RIVAL_H
#define SNAKE_PILOT_RIVAL_H

#include "../rng.h"
#include "compass.h"
#include "search.h"

typedef struct {
    board *view;
    search *work;
    compass *guide;
    rng dice;
    int32_t player;
    snake_skill skill;
    int32_t span;    /* its own, before any imagined move */
    int32_t hunger;  /* moves since the last meal */
    uint64_t food;   /* the compass's food, at the last decision */
    int32_t nearest; /* the least distance to that food so far */
    int32_t stalled; /* moves since then */
    int32_t effort;  /* cells that this decision may still look at */
} rival;

snake_dir snake_pilot_compete(rival *self);

#endif
