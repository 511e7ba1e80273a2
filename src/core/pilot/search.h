/* The tree of paths that a lone snake's searches grow, one search at a time. */
#ifndef SNAKE_PILOT_SEARCH_H
#define SNAKE_PILOT_SEARCH_H

#include "body_map.h"

/* The most cells that a search visits. This is what bounds a decision on a large map. */
enum { SEARCH_REACH = 8192 };

typedef struct {
    snake_cell cell;
    int32_t parent; /* the index of the node before this one; SEARCH_NO_NODE at the head */
    int32_t moves;  /* from the head */
    snake_dir dir;  /* of the move that led here */
    /* For a depth-first search: */
    int32_t meals;  /* on the way here */
    bool abandoned; /* it has backed out of this cell, which is no longer on its path */
} search_node;

enum { SEARCH_NO_NODE = -1 };

/* A sparse set: a cell is in it only if its entry in `indexes` leads to a node that names the cell.
 * So it is emptied in constant time, and `indexes` never needs clearing. */
typedef struct {
    search_node nodes[SEARCH_REACH];
    int32_t count;
    uint16_t *indexes;                /* for each cell */
    uint16_t stacks[2][SEARCH_REACH]; /* of nodes still to visit, for the A* search */
} search_tree;

/* The moves of a path: one search's to a goal, and another's on from there. */
typedef struct {
    uint8_t dirs[2 * SEARCH_REACH];
    int32_t count;
} route;

/* Whether the floor is too large for one search to cover. */
static inline bool search_is_partial(const terrain *land)
{
    return snake_game_room(land->game) > SEARCH_REACH;
}

/* NULL for a cell not yet visited. */
static inline const search_node *search_find(const search_tree *tree, snake_cell cell)
{
    const int32_t index = tree->indexes[cell];
    return index < tree->count && tree->nodes[index].cell == cell ? &tree->nodes[index] : NULL;
}

/* Whether all the neighbours of one more cell would fit. */
static inline bool search_has_room(const search_tree *tree)
{
    return tree->count <= SEARCH_REACH - 4;
}

static inline void search_add(search_tree *tree, search_node node)
{
    tree->indexes[node.cell] = (uint16_t)tree->count;
    tree->nodes[tree->count++] = node;
}

/* Empties the tree but for node 0, the snake's head. */
static inline void search_start(search_tree *tree, const lone_snake *snake)
{
    tree->count = 0;
    search_add(tree,
               (search_node){.cell = snake->head, .parent = SEARCH_NO_NODE, .dir = snake->heading});
}

/* Adds the cell that lies one move on from a node. */
static inline search_node *search_extend(search_tree *tree, int32_t parent, snake_dir dir,
                                         snake_cell cell)
{
    const int32_t moves = tree->nodes[parent].moves + 1;
    search_add(tree, (search_node){.cell = cell, .parent = parent, .moves = moves, .dir = dir});
    return &tree->nodes[tree->count - 1];
}

/* Appends the moves from the head to a node. */
static inline void search_trace(const search_tree *tree, int32_t index, route *path)
{
    const search_node *node = &tree->nodes[index];
    const int32_t moves = node->moves;
    for (; node->moves > 0; node = &tree->nodes[node->parent])
        path->dirs[path->count + node->moves - 1] = (uint8_t)node->dir;
    path->count += moves;
}

#endif
