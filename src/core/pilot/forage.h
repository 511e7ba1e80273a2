/* One snake on any board: it goes for food when it can show a way out afterwards, and otherwise
 * wanders, which rearranges the vacant cells. The longer it starves, the less proof it asks. */
#ifndef SNAKE_PILOT_FORAGE_H
#define SNAKE_PILOT_FORAGE_H

#include "../rng.h"
#include "seek.h"

/* A new one has `body` and `paths` set, and the rest zeroed. */
typedef struct {
    body_map *body;
    seeker *paths;
    rng dice;
    const uint8_t *lanes; /* as given for this decision */

    route plan;         /* to a goal, then on to safety */
    int32_t done;       /* moves of the plan already made */
    int32_t to_goal;    /* moves of the plan that lead to its goal */
    int64_t next_try;   /* the move before which it only wanders */
    int64_t decided_at; /* the game's moves at the last decision */

    route trial;                /* what may become the plan */
    int32_t imagined;           /* moves of the trial that the body map has been put through */
    lone_snake real;            /* the snake before them */
    int64_t undo[SEARCH_REACH]; /* what body_advance() returned for each */
} forager;

/* `lanes` is NULL, or has for each cell the dir_bit() of the moves to keep to while that is safe.
 */
snake_dir snake_forager_choose(forager *self, const uint8_t *lanes);

#endif
