/* The rule for what a snake hits. It needs no game, so the autopilot's search can use it too. */
#ifndef SNAKE_COLLISION_H
#define SNAKE_COLLISION_H

#include "../snakecore.h"

/* What one snake is about to do. All snakes move at once. */
typedef struct {
    snake_cell head;   /* where its head is now */
    snake_cell target; /* where its head goes; SNAKE_NO_CELL if it does not move */
    snake_cell freed;  /* the cell that its tail leaves; SNAKE_NO_CELL if the tail stays */
    snake_tile ahead;  /* what lies in `target` now */
} snake_move;

static inline bool collision_is_head_on(const snake_move *one, const snake_move *other)
{
    if (one->target == other->target)
        return true;
    return one->target == other->head && other->target == one->head;
}

/* What `mover`, which has a target, hits. `moves` holds a move for each of the `players`. */
static inline snake_hit collision_find(const snake_move *moves, int32_t players, int32_t mover)
{
    const snake_move *move = &moves[mover];
    if (move->ahead == SNAKE_TILE_WALL || move->ahead == SNAKE_TILE_PORTAL)
        return SNAKE_HIT_WALL;
    if (move->ahead == SNAKE_TILE_ROCK)
        return SNAKE_HIT_ROCK;
    for (int32_t other = 0; other < players; other++)
        if (other != mover && collision_is_head_on(move, &moves[other]))
            return SNAKE_HIT_HEAD_ON;
    const int32_t owner = snake_tile_owner(move->ahead);
    if (owner < 0)
        return SNAKE_HIT_NOTHING;
    /* Tails move first: a head may enter the cell that a tail leaves in this step. */
    if (move->target == moves[owner].freed)
        return SNAKE_HIT_NOTHING;
    return owner == mover ? SNAKE_HIT_SELF : SNAKE_HIT_RIVAL;
}

#endif
