/* A snake's body: a ring buffer of cells that grows at the head and shrinks at the tail. */
#ifndef SNAKE_RING_H
#define SNAKE_RING_H

#include "../snakecore.h"

typedef struct {
    snake_cell *cells;
    int32_t capacity, count;
    int32_t front; /* where the head is */
} ring;

/* From 0 for the head to count - 1 for the tail. */
static inline snake_cell ring_at(const ring *body, int32_t index)
{
    const int32_t at = body->front - index;
    return body->cells[at < 0 ? at + body->capacity : at];
}

static inline void ring_push_head(ring *body, snake_cell cell)
{
    body->front = body->front + 1 == body->capacity ? 0 : body->front + 1;
    body->cells[body->front] = cell;
    body->count++;
}

static inline snake_cell ring_pop_tail(ring *body)
{
    return ring_at(body, --body->count);
}

#endif
