/* A depth-first search that visits no cell twice. It keeps to walls and bodies, which makes its
 * path long. A node's note counts the food on the way to it. */
#include "escape.h"

enum { ABANDONED = -1, DEAD_END_COST = 8 };

static bool is_fresh(const board *view, search *work, snake_cell cell, snake_dir dir)
{
    return board_allows(view, cell, dir, 0) && !search_find(work, board_next(view, cell, dir));
}

/* The move from `node` onto the body or the path, late enough to be safe; or SNAKE_AHEAD. */
static snake_dir find_closure(const board *view, search *work, const search_node *node,
                              int32_t margin)
{
    const bool unrolled = snake_game_player(view->game, 0)->growth == 0;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        if (dir == snake_dir_reverse(node->dir) || !board_has_exit(view, node->cell, dir))
            continue;
        const snake_cell next = board_next(view, node->cell, dir);
        int32_t wait = board_wait(view, next);
        /* However much the snake eats on its way, its tail leaves as its head arrives. */
        if (wait == 1 && unrolled)
            return dir;
        const search_node *earlier = search_find(work, next);
        if (earlier && earlier->note != ABANDONED)
            wait = earlier->moves + view->snakes[0].span;
        if (wait > 0 && wait + node->note + margin <= node->moves + 1)
            return dir;
    }
    return SNAKE_AHEAD;
}

/* The move from `node` to the fresh cell with the fewest ways on; or SNAKE_AHEAD. */
static snake_dir find_tightest(const board *view, search *work, const search_node *node)
{
    snake_dir best = SNAKE_AHEAD;
    int32_t least = INT32_MAX;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        if (dir == snake_dir_reverse(node->dir) || !is_fresh(view, work, node->cell, dir))
            continue;
        const snake_cell next = board_next(view, node->cell, dir);
        int32_t cost = snake_game_zone(view->game, next) == SNAKE_ZONE_OPEN ? 0 : DEAD_END_COST;
        for (snake_dir onward = SNAKE_UP; onward < SNAKE_AHEAD; onward++)
            cost += is_fresh(view, work, next, onward);
        if (cost < least) {
            least = cost;
            best = dir;
        }
    }
    return best;
}

bool snake_pilot_escape(const board *view, search *work, int32_t margin, route *path)
{
    int32_t at = 0;
    int32_t deepest = 0;
    work->count = 0;
    search_add(work, (search_node){view->snakes[0].head, -1, 0, view->snakes[0].heading, 0});
    while (at >= 0 && search_has_room(work)) {
        search_node *node = &work->nodes[at];
        const bool first_visit = at == work->count - 1;
        snake_dir dir = first_visit ? find_closure(view, work, node, margin) : SNAKE_AHEAD;
        if (dir != SNAKE_AHEAD) {
            search_trace(work, at, path);
            path->dirs[path->count++] = (uint8_t)dir;
            return true;
        }
        if (node->moves > work->nodes[deepest].moves)
            deepest = at;
        dir = find_tightest(view, work, node);
        if (dir == SNAKE_AHEAD) {
            node->note = ABANDONED;
            at = node->parent;
            continue;
        }
        const snake_cell next = board_next(view, node->cell, dir);
        const int32_t food = node->note + board_has_food(view, next);
        search_add(work, (search_node){next, at, node->moves + 1, dir, food});
        at = work->count - 1;
    }
    search_trace(work, deepest, path);
    return at >= 0 && snake_game_zone(view->game, work->nodes[deepest].cell) == SNAKE_ZONE_OPEN;
}
