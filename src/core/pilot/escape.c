/* Shows that a lone snake can stay alive, by finding a loop that it fits in.
 *
 * It is a depth-first search that visits no cell twice. It always goes on to the cell with the
 * fewest ways out, so it keeps to walls and body, which makes its path long. At each new cell it
 * looks for a move that closes a loop: onto the body, or onto its own path, after the tail has gone
 * by. Poison is no obstacle, since it does not kill, and a meal clears it away. */
#include "search.h"

enum { DEAD_END_COST = 8 }; /* more than any count of ways out */

/* Whether a cell is vacant, and the search has not been to it. No way leads on from a meal that
 * flips the snake. */
static inline bool is_fresh(const search_tree *tree, snake_cell cell)
{
    return body_may_enter(tree->body, cell, 0) && search_find(tree, cell) == NO_NODE &&
           !(tree->body->flips && body_has_food(tree->body, cell));
}

static bool is_dead_end(const search_tree *tree, snake_cell cell)
{
    return tree->body->land->zones[cell] == SNAKE_ZONE_DEAD_END;
}

/* The move from `node` that closes a loop; or SNAKE_AHEAD. */
static snake_dir find_closing_move(const search_tree *tree, const search_node *node, int32_t margin)
{
    const body_map *body = tree->body;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        const snake_cell next = terrain_next(body->land, node->cell, dir);
        if (dir == snake_dir_reverse(node->dir))
            continue;
        int32_t vacant_at = body_vacant_at(body, next);
        /* However much an unrolled snake eats on its way, its tail leaves as its head arrives. */
        if (vacant_at == 1 && snake_game_player(body->land->game, 0)->growth == 0)
            return dir;
        const int32_t earlier = search_find(tree, next);
        if (earlier != NO_NODE && !tree->nodes[earlier].abandoned)
            vacant_at = tree->nodes[earlier].moves + body->snake.span;
        if (vacant_at > 0 && vacant_at + node->meals + margin <= node->moves + 1)
            return dir;
    }
    return SNAKE_AHEAD;
}

/* The move from `node` to the fresh cell with the fewest ways out; or SNAKE_AHEAD. */
static snake_dir find_tightest_move(const search_tree *tree, const search_node *node)
{
    const terrain *land = tree->body->land;
    snake_dir best = SNAKE_AHEAD;
    int32_t least = INT32_MAX;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        const snake_cell next = terrain_next(land, node->cell, dir);
        if (dir == snake_dir_reverse(node->dir) || !is_fresh(tree, next))
            continue;
        int32_t cost = is_dead_end(tree, next) ? DEAD_END_COST : 0;
        for (snake_dir onward = SNAKE_UP; onward < SNAKE_AHEAD; onward++)
            if (is_fresh(tree, terrain_next(land, next, onward)))
                cost++;
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return best;
}

bool snake_escape(search_tree *tree, int32_t margin, route *path)
{
    int32_t at = 0;
    int32_t deepest = 0;
    search_start(tree);
    while (at != NO_NODE && search_can_grow(tree)) {
        search_node *node = &tree->nodes[at];
        const bool first_visit = at == tree->count - 1;
        snake_dir dir = first_visit ? find_closing_move(tree, node, margin) : SNAKE_AHEAD;
        if (dir != SNAKE_AHEAD) {
            search_trace(tree, at, path);
            path->dirs[path->count++] = (uint8_t)dir;
            return true;
        }
        if (node->moves > tree->nodes[deepest].moves)
            deepest = at;
        dir = find_tightest_move(tree, node);
        if (dir == SNAKE_AHEAD) {
            node->abandoned = true;
            at = node->parent;
            continue;
        }
        at = search_extend(tree, at, dir);
        tree->nodes[at].meals = node->meals;
        if (body_has_food(tree->body, tree->nodes[at].cell))
            tree->nodes[at].meals++;
    }
    search_trace(tree, deepest, path);
    if (at == NO_NODE || is_dead_end(tree, tree->nodes[deepest].cell))
        return false;
    /* The search ran out of memory. If it had to back out of many cells, it is in a pocket. */
    return tree->nodes[deepest].moves >= min_of(tree->body->snake.span, SEARCH_REACH * 3 / 4);
}
