/* The shortest path to food may shut the way back, as when it cuts a corner in a passage two cells
 * wide. What the snake needs is two paths to the food that share no cell: one from its head, and
 * one from its tail, to go home by.
 *
 * This finds them whenever they exist, as one finds a flow of two. It searches from the tail. Where
 * the search runs into the head's path, the tail may take over the rest of that path, and the
 * search goes on for the head, from any of the cells before.
 *
 *     H > > v . .          H > > > > v
 *     # # # v # .    ->    # # # . # v
 *     T . . > > *          T > > > > *
 */
#include "search.h"

/* The first nodes are the cells of the path, from the head at 0 to the food at `food`. */
static int32_t lay_path(search_tree *tree, const route *path)
{
    search_start(tree);
    for (int32_t i = 0; i < path->count; i++) {
        tree->nodes[i].onward = (snake_dir)path->dirs[i];
        search_extend(tree, i, (snake_dir)path->dirs[i]);
    }
    return path->count;
}

/* Points each cell that the search came by to the next, and then reads the head's path off. */
static void reroute(search_tree *tree, int32_t at, snake_dir dir, route *path)
{
    const snake_cell food = tree->nodes[path->count].cell;
    for (; at != NO_NODE; at = tree->nodes[at].parent) {
        tree->nodes[search_find(tree, tree->nodes[at].cell)].onward = dir;
        dir = tree->nodes[at].dir;
    }
    path->count = 0;
    for (snake_cell cell = tree->nodes[0].cell; cell != food;) {
        dir = tree->nodes[search_find(tree, cell)].onward;
        path->dirs[path->count++] = (uint8_t)dir;
        cell = terrain_next(tree->body->land, cell, dir);
    }
}

bool snake_leave_way_back(search_tree *tree, route *path)
{
    const body_map *body = tree->body;
    const snake_player *player = snake_game_player(body->land->game, 0);
    const int32_t food = lay_path(tree, path);
    if (player->length == 1 || !search_can_grow(tree))
        return false;
    int32_t released = 0; /* cells of the path from which the search may go on */
    const int32_t tail = search_add(tree, (search_node){.cell = player->tail, .parent = NO_NODE});
    for (int32_t at = tail; at < tree->count && tree->count + food < SEARCH_REACH - 4; at++) {
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
            const snake_cell next = terrain_next(body->land, tree->nodes[at].cell, dir);
            const int32_t met = search_find(tree, next);
            if (met == food) {
                reroute(tree, at, dir, path);
                return true;
            }
            if (met == NO_NODE && body->land->tiles[next] == SNAKE_TILE_FLOOR)
                search_extend(tree, at, dir);
            /* These cells get a second node, and search_find() keeps to their first. */
            for (; released < met && met < food; released++)
                tree->nodes[tree->count++] =
                    (search_node){.cell = tree->nodes[released].cell, .parent = at, .dir = dir};
        }
    }
    return false;
}
