/* One snake on any board: it goes for food when it can show a way out afterwards, and otherwise
 * wanders, which rearranges the vacant cells. The longer it starves, the less proof it asks. */
#ifndef SNAKE_PILOT_FORAGE_H
#define SNAKE_PILOT_FORAGE_H

#include "../rng.h"
#include "compass.h"
#include "search.h"

typedef struct {
    board *view;
    search *work;
    compass *guide;
    rng dice;
    /* For each cell a bit for each direction that it should keep to while that is safe; or NULL. */
    const uint8_t *lanes;
    route plan;        /* to a goal, then on to safety */
    int32_t done;      /* moves of the plan already made */
    int32_t committed; /* moves of the plan that lead to its goal */
    int32_t eaten;
    int64_t moves;  /* of the game, at the last decision */
    int64_t hunger; /* moves since the last meal */
    route trial;
    board_stamp undo[SEARCH_REACH];
} forager;

snake_dir snake_pilot_forage(forager *self);

#endif
