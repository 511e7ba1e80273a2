/* A snake's cells: a queue that grows at the head and shrinks at the tail. It is a ring buffer, so
 * a move changes only those two ends, however long the snake is. */
#ifndef SNAKE_RING_H
#define SNAKE_RING_H

#include "../snakecore.h"

#include <assert.h>
#include <string.h>

typedef struct {
    snake_cell *cells;
    int32_t capacity; /* enough for a snake that fills the board */
    int32_t count;
    int32_t front; /* where the head is */
} ring;

/* From 0 for the head to count - 1 for the tail. */
static inline snake_cell *ring_place(const ring *body, int32_t index)
{
    const int32_t place = body->front - index;
    return &body->cells[place < 0 ? place + body->capacity : place];
}

static inline snake_cell ring_at(const ring *body, int32_t index)
{
    return *ring_place(body, index);
}

static inline snake_cell ring_tail(const ring *body)
{
    return ring_at(body, body->count - 1);
}

static inline void ring_push_head(ring *body, snake_cell cell)
{
    assert(body->count < body->capacity);
    body->front++;
    if (body->front == body->capacity)
        body->front = 0;
    body->cells[body->front] = cell;
    body->count++;
}

static inline void ring_drop_tail(ring *body)
{
    body->count--;
}

/* Copies the cells in use to the same places in `to`. If they go round the end, that is all. */
static inline void ring_copy_cells(snake_cell *to, const ring *from)
{
    const int32_t first = from->front + 1 - from->count;
    if (first >= 0)
        memcpy(to + first, from->cells + first, (size_t)from->count * sizeof *to);
    else
        memcpy(to, from->cells, (size_t)from->capacity * sizeof *to);
}

static inline void ring_reverse(ring *body)
{
    for (int32_t i = 0; i < body->count / 2; i++) {
        const snake_cell cell = ring_at(body, i);
        *ring_place(body, i) = ring_at(body, body->count - 1 - i);
        *ring_place(body, body->count - 1 - i) = cell;
    }
}

#endif
