/* A depth-first search that visits no cell twice. It always goes on to the cell with the fewest
 * ways out, so it keeps to walls and body, which makes its path long. At each new cell it looks for
 * a move that closes a loop: onto the body, or onto its own path, after the tail has gone by. */
#include "escape.h"

enum { DEAD_END_COST = 8 }; /* more than any count of ways out */

/* Whether a move leads to a cell that is vacant, and that the search has not been to. */
static inline bool is_fresh(const body_map *body, const search_tree *tree, snake_cell cell,
                            snake_dir dir)
{
    return body_allows(body, cell, dir, 0) &&
           !search_find(tree, terrain_next(body->land, cell, dir));
}

/* The move from `node` that closes a loop; or SNAKE_AHEAD. */
static snake_dir find_closing_move(const body_map *body, const search_tree *tree,
                                   const search_node *node, int32_t margin)
{
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        if (dir == snake_dir_reverse(node->dir) || !terrain_has_exit(body->land, node->cell, dir))
            continue;
        const snake_cell next = terrain_next(body->land, node->cell, dir);
        int32_t vacant_at = body_vacant_at(body, next);
        /* However much an unrolled snake eats on its way, its tail leaves as its head arrives. */
        if (vacant_at == 1 && snake_game_player(body->land->game, 0)->growth == 0)
            return dir;
        const search_node *earlier = search_find(tree, next);
        if (earlier && !earlier->abandoned)
            vacant_at = earlier->moves + body->snake.span;
        if (vacant_at > 0 && vacant_at + node->meals + margin <= node->moves + 1)
            return dir;
    }
    return SNAKE_AHEAD;
}

/* The move from `node` to the fresh cell with the fewest ways out; or SNAKE_AHEAD. */
static snake_dir find_tightest_move(const body_map *body, const search_tree *tree,
                                    const search_node *node)
{
    snake_dir best = SNAKE_AHEAD;
    int32_t least = INT32_MAX;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        if (dir == snake_dir_reverse(node->dir) || !is_fresh(body, tree, node->cell, dir))
            continue;
        const snake_cell next = terrain_next(body->land, node->cell, dir);
        int32_t cost = terrain_is_dead_end(body->land, next) ? DEAD_END_COST : 0;
        for (snake_dir onward = SNAKE_UP; onward < SNAKE_AHEAD; onward++)
            if (is_fresh(body, tree, next, onward))
                cost++;
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return best;
}

bool snake_escape_find(const body_map *body, search_tree *tree, int32_t margin, route *path)
{
    int32_t at = 0;
    int32_t deepest = 0;
    search_start(tree, &body->snake);
    while (at != SEARCH_NO_NODE && search_has_room(tree)) {
        search_node *node = &tree->nodes[at];
        const bool first_visit = at == tree->count - 1;
        snake_dir dir = first_visit ? find_closing_move(body, tree, node, margin) : SNAKE_AHEAD;
        if (dir != SNAKE_AHEAD) {
            search_trace(tree, at, path);
            path->dirs[path->count++] = (uint8_t)dir;
            return true;
        }
        if (node->moves > tree->nodes[deepest].moves)
            deepest = at;
        dir = find_tightest_move(body, tree, node);
        if (dir == SNAKE_AHEAD) {
            node->abandoned = true;
            at = node->parent;
            continue;
        }
        search_node *next = search_extend(tree, at, dir, terrain_next(body->land, node->cell, dir));
        next->meals = node->meals;
        if (body_has_food(body, next->cell))
            next->meals++;
        at = tree->count - 1;
    }
    search_trace(tree, deepest, path);
    if (at == SEARCH_NO_NODE || terrain_is_dead_end(body->land, tree->nodes[deepest].cell))
        return false;
    /* The search ran out of memory. If it had to back out of many cells, it is in a pocket. */
    return tree->nodes[deepest].moves >= smaller(body->snake.span, SEARCH_REACH * 3 / 4);
}
