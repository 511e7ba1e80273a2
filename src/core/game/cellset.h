/* A set of cells that adds, removes and picks in constant time.
 * Sets that never hold the same cell can share one `slots` array. */
#ifndef SNAKE_CELLSET_H
#define SNAKE_CELLSET_H

#include "../rng.h"
#include "../snakecore.h"

typedef struct {
    snake_cell *cells; /* the members, in no order */
    int32_t *slots;    /* for each member, its place in `cells` */
    int32_t count;
} cellset;

static inline void cellset_add(cellset *set, snake_cell cell)
{
    const int32_t slot = set->count++;
    set->cells[slot] = cell;
    set->slots[cell] = slot;
}

static inline void cellset_remove(cellset *set, snake_cell cell)
{
    const snake_cell last = set->cells[--set->count];
    const int32_t slot = set->slots[cell];
    set->cells[slot] = last;
    set->slots[last] = slot;
}

/* A member at random, or SNAKE_NO_CELL if there is none. */
static inline snake_cell cellset_pick(const cellset *set, rng *generator)
{
    if (set->count == 0)
        return SNAKE_NO_CELL;
    return set->cells[rng_below(generator, set->count)];
}

#endif
