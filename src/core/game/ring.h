/* A snake's cells: a ring buffer that grows at the head and shrinks at the tail.
 *
 * Its memory is enough for a snake that fills the board, but the ring goes round only a part of
 * it, which doubles when it is full. So a short snake touches little memory and is quick to copy.
 * The sizes are powers of two, so that going round is a mask. */
#ifndef SNAKE_RING_H
#define SNAKE_RING_H

#include "../snakecore.h"

#include <assert.h>
#include <string.h>

typedef struct {
    snake_cell *cells;
    int32_t capacity; /* of the memory */
    int32_t size;     /* of the part in use */
    int32_t count;
    int32_t front; /* where the head is */
} ring;

enum { RING_FIRST_SIZE = 16 };

/* An empty ring for a snake of up to this length. It still needs its memory. */
static inline ring ring_for(int32_t length)
{
    ring body = {.capacity = RING_FIRST_SIZE, .size = RING_FIRST_SIZE};
    while (body.capacity < length)
        body.capacity *= 2;
    return body;
}

/* From 0 for the head to count - 1 for the tail. */
static inline snake_cell *ring_place(const ring *body, int32_t index)
{
    return &body->cells[(body->front - index) & (body->size - 1)];
}

static inline snake_cell ring_at(const ring *body, int32_t index)
{
    return *ring_place(body, index);
}

/* Widens a full ring. The older cells, which lie after the head, move up to the new end. */
static inline void ring_widen(ring *body)
{
    assert(body->size < body->capacity);
    const int32_t size = 2 * body->size;
    const int32_t older = body->size - 1 - body->front;
    memmove(body->cells + size - older, body->cells + body->front + 1,
            (size_t)older * sizeof *body->cells);
    body->size = size;
}

static inline void ring_push_head(ring *body, snake_cell cell)
{
    if (body->count == body->size)
        ring_widen(body);
    body->front = (body->front + 1) & (body->size - 1);
    body->cells[body->front] = cell;
    body->count++;
}

static inline snake_cell ring_tail(const ring *body)
{
    return ring_at(body, body->count - 1);
}

static inline void ring_drop_tail(ring *body)
{
    body->count--;
}

static inline void ring_reverse(ring *body)
{
    for (int32_t i = 0; i < body->count / 2; i++) {
        snake_cell *near_head = ring_place(body, i);
        snake_cell *near_tail = ring_place(body, body->count - 1 - i);
        const snake_cell cell = *near_head;
        *near_head = *near_tail;
        *near_tail = cell;
    }
}

#endif
