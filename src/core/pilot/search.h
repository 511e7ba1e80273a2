/* A lone snake's searches: for a path to food, and for a way to stay alive afterwards. They take
 * turns with one tree of paths, and each starts from the snake as the body map has it. */
#ifndef SNAKE_PILOT_SEARCH_H
#define SNAKE_PILOT_SEARCH_H

#include "body_map.h"
#include "compass.h"

/* The most cells that a search visits. This is what bounds a decision on a large map. */
enum { SEARCH_REACH = 8192 };

enum { NO_NODE = -1 };

typedef struct {
    snake_cell cell;
    int32_t parent; /* the index of the node before this one; NO_NODE at the head */
    int32_t moves;  /* from the head */
    snake_dir dir;  /* of the move that led here */
    /* For an escape: */
    int32_t meals;  /* on the way here */
    bool abandoned; /* the search has backed out of this cell, which is no longer on its path */
    /* For a round trip: */
    snake_dir onward; /* the move from here towards the food */
} search_node;

/* The nodes are a sparse set: a cell is in it only if its entry in `indexes` leads to a node that
 * names the cell. So it is emptied in constant time, and `indexes` never needs clearing. */
typedef struct {
    body_map *body;
    search_node nodes[SEARCH_REACH];
    int32_t count;
    uint16_t *indexes;                /* for each cell */
    uint16_t stacks[2][SEARCH_REACH]; /* of nodes still to visit, for the A* search */
    compass guide;
} search_tree;

/* The moves of a path: one search's to a goal, and another's on from there. */
typedef struct {
    uint8_t dirs[2 * SEARCH_REACH];
    int32_t count;
} route;

typedef struct {
    bool for_bonus;         /* in the time that it has left, and not for food */
    int32_t pieces_to_skip; /* of the nearest food */
    bool avoids_body;       /* even where the tail will have passed in time */
    snake_dir first_dir;    /* decides between paths of the same length */
    const uint8_t *lanes; /* for each cell, dir_bit() of each move that it may make; NULL for all */
} seek_request;

/* ---- seek.c ---- */

void snake_search_init(search_tree *tree, body_map *body, pool *memory);
/* Makes `path` the shortest to the goal, or if that is beyond SEARCH_REACH, to a cell on the way.
 * False if there is neither. */
bool snake_seek(search_tree *tree, seek_request request, route *path);

/* ---- round_trip.c ---- */

/* Changes a path over vacant cells so that it leaves a way from its end back to the tail. False if
 * no path to that cell does. */
bool snake_leave_way_back(search_tree *tree, route *path);

/* ---- escape.c ---- */

/* Appends to `path` a way from the head to the tail, or into any loop with `margin` cells to
 * spare for food yet to appear. A way too long to search to its end also counts.
 * If it finds none, returns false and appends the longest way that it saw. */
bool snake_escape(search_tree *tree, int32_t margin, route *path);

/* ---- The tree ---- */

/* Whether the floor is too large for one search to cover. */
static inline bool search_is_partial(const terrain *land)
{
    return snake_game_room(land->game) > SEARCH_REACH;
}

/* The index of a cell's node; NO_NODE for a cell not yet visited. */
static inline int32_t search_find(const search_tree *tree, snake_cell cell)
{
    const int32_t index = tree->indexes[cell];
    return index < tree->count && tree->nodes[index].cell == cell ? index : NO_NODE;
}

/* Whether all the neighbours of one more cell would fit. */
static inline bool search_can_grow(const search_tree *tree)
{
    return tree->count <= SEARCH_REACH - 4;
}

/* Returns the index of the new node. */
static inline int32_t search_add(search_tree *tree, search_node node)
{
    tree->indexes[node.cell] = (uint16_t)tree->count;
    tree->nodes[tree->count] = node;
    return tree->count++;
}

/* Empties the tree but for node 0, the snake's head. */
static inline void search_start(search_tree *tree)
{
    const lone_snake *snake = &tree->body->snake;
    tree->count = 0;
    search_add(tree, (search_node){.cell = snake->head, .parent = NO_NODE, .dir = snake->heading});
}

/* Adds the cell that lies one move on from a node, and returns its index. */
static inline int32_t search_extend(search_tree *tree, int32_t parent, snake_dir dir)
{
    const search_node *from = &tree->nodes[parent];
    const snake_cell cell = terrain_next(tree->body->land, from->cell, dir);
    return search_add(
        tree, (search_node){.cell = cell, .parent = parent, .moves = from->moves + 1, .dir = dir});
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
