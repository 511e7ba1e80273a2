/* A breadth-first search from both heads at once. A node's note is its owner. */
#include "territory.h"

enum { DISPUTED = SNAKE_MAX_PLAYERS };

/* Returns the number of open moves from the node. */
static int32_t spread(const board *view, search *work, const search_node *node)
{
    const int32_t moves = node->moves + 1;
    int32_t ways = 0;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        if (!board_allows(view, node->cell, dir, moves))
            continue;
        ways++;
        if (dir == snake_dir_reverse(node->dir))
            continue;
        const snake_cell next = board_next(view, node->cell, dir);
        search_node *claim = search_find(work, next);
        if (!claim)
            search_add(work, (search_node){next, 0, moves, dir, node->note});
        else if (claim->moves == moves && claim->note != node->note)
            claim->note = DISPUTED;
    }
    return ways;
}

void snake_pilot_divide(const board *view, search *work, int32_t sight,
                        territory shares[SNAKE_MAX_PLAYERS])
{
    const bool any_food = snake_game_food_count(view->game) > 0;
    work->count = 0;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
        shares[i] = (territory){0, 0, 0};
        search_add(work, (search_node){view->snakes[i].head, 0, 0, view->snakes[i].heading, i});
    }
    for (int32_t at = 0; at < work->count && search_has_room(work); at++) {
        const search_node *node = &work->nodes[at];
        /* Stopping only between two distances favours neither snake. */
        if (at >= sight && node->moves > work->nodes[at - 1].moves)
            break;
        const int32_t ways = spread(view, work, node);
        if (node->note == DISPUTED || node->moves == 0)
            continue;
        territory *share = &shares[node->note];
        share->cells++;
        share->ways += ways;
        if (any_food && share->food == 0 && board_has_food(view, node->cell))
            share->food = node->moves;
    }
}
