/* One snake on any board: it goes for food when it can show a way out afterwards, and otherwise
 * wanders, which rearranges the vacant cells. The longer it starves, the less proof it asks. */
#ifndef SNAKE_PILOT_FORAGE_H
#define SNAKE_PILOT_FORAGE_H

#include "../rng.h"
#include "seek.h"

typedef struct {
    body_map *body;
    search_tree tree;
    compass guide;
    rng dice;
    const uint8_t *lanes; /* as given for this decision */

    route plan;         /* to a goal, then on to safety */
    int32_t done;       /* moves of the plan already made */
    int32_t to_goal;    /* moves of the plan that lead to its goal */
    int64_t decided_at; /* the game's moves at the last decision */

    route trial;                /* what may become the plan */
    int32_t imagined;           /* moves of the trial that the body map has been put through */
    lone_snake real;            /* the snake before them */
    int64_t undo[SEARCH_REACH]; /* what body_advance() returned for each */
} forager;

/* `self` must be zeroed. False if memory runs out; release it in either case. */
bool snake_forager_init(forager *self, body_map *body);
void snake_forager_release(forager *self);
/* `lanes` is NULL, or has for each cell the dir_bit() of the moves to keep to while that is safe.
 */
snake_dir snake_forager_choose(forager *self, const uint8_t *lanes);

#endif
