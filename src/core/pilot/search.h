/* The working memory that searches of the board share, one search at a time. */
#ifndef SNAKE_PILOT_SEARCH_H
#define SNAKE_PILOT_SEARCH_H

#include "board.h"

/* The most cells that a search visits. This is what bounds a decision on a large map. */
enum { SEARCH_REACH = 8192 };

typedef struct {
    snake_cell cell;
    int32_t parent; /* the index of the node before this one */
    int32_t moves;  /* from the start */
    snake_dir dir;  /* of the move that led here */
    int32_t note;   /* for the search's own use */
} search_node;

/* A sparse set: it is emptied in constant time, and `slots` never needs clearing. */
typedef struct {
    search_node nodes[SEARCH_REACH];
    int32_t count;
    uint16_t *slots; /* for each cell, its index in `nodes` if it is there */
} search;

/* The moves of a path. */
typedef struct {
    uint8_t dirs[2 * SEARCH_REACH];
    int32_t count;
} route;

/* NULL for a cell not yet visited. */
static inline search_node *search_find(search *work, snake_cell cell)
{
    const int32_t slot = work->slots[cell];
    return slot < work->count && work->nodes[slot].cell == cell ? &work->nodes[slot] : NULL;
}

/* Whether all the neighbours of one more cell would fit. */
static inline bool search_has_room(const search *work)
{
    return work->count <= SEARCH_REACH - 4;
}

static inline void search_add(search *work, search_node node)
{
    work->slots[node.cell] = (uint16_t)work->count;
    work->nodes[work->count++] = node;
}

/* Appends the moves from the start to a node. */
static inline void search_trace(const search *work, int32_t index, route *path)
{
    const search_node *node = &work->nodes[index];
    const int32_t moves = node->moves;
    for (; node->moves > 0; node = &work->nodes[node->parent])
        path->dirs[path->count + node->moves - 1] = (uint8_t)node->dir;
    path->count += moves;
}

#endif
