/* A lone snake's shortest path to food or to the bonus. It may run through cells that the tail will
 * have left in time, but never through poison. Each search here returns the node of its goal, or 0
 * if it has found none. */
#include "search.h"

enum { LEG = 48 }; /* a far goal is approached in legs of this length */

void snake_search_init(search_tree *tree, body_map *body, pool *memory)
{
    tree->body = body;
    tree->indexes = snake_pool_take(memory, grid_cells(body->land->size), sizeof *tree->indexes);
    snake_compass_init(&tree->guide, body->land, memory);
}

static void add_neighbours(search_tree *tree, int32_t at, const seek_request *request)
{
    const search_node node = tree->nodes[at];
    const int32_t move = request->avoids_body ? 0 : node.moves + 1;
    for (int32_t i = 0; i < 4; i++) {
        const snake_dir dir = grid_turn(request->first_dir, i);
        const snake_cell next = terrain_next(tree->body->land, node.cell, dir);
        if (dir == snake_dir_reverse(node.dir) || search_find(tree, next) != NO_NODE ||
            !body_may_enter(tree->body, next, move) || body_has_poison(tree->body, next))
            continue;
        if (!request->lanes || (request->lanes[node.cell] & dir_bit(dir)))
            search_extend(tree, at, dir);
    }
}

/* The node nearest to food by the compass; 0 if none is nearer than the head. */
static int32_t node_towards_food(search_tree *tree)
{
    compass *guide = &tree->guide;
    snake_compass_point(guide);
    snake_compass_cover(guide, guide->done + 2 * COMPASS_BATCH);
    int32_t best = 0;
    for (int32_t i = 1; i < tree->count; i++)
        if (compass_distance(guide, tree->nodes[i].cell) <
            compass_distance(guide, tree->nodes[best].cell))
            best = i;
    return best;
}

/* No path goes on through food, since a meal would hold the tail back. */
static int32_t search_for_food(search_tree *tree, seek_request request)
{
    search_start(tree);
    for (int32_t at = 0; at < tree->count; at++) {
        if (body_has_food(tree->body, tree->nodes[at].cell)) {
            if (request.pieces_to_skip == 0)
                return at;
            request.pieces_to_skip--;
        } else if (search_can_grow(tree)) {
            add_neighbours(tree, at, &request);
        } else {
            return node_towards_food(tree);
        }
    }
    return 0;
}

/* An A* search that makes for one cell, and stops there, at food, or once it has come LEG moves
 * nearer. It needs no priority queue: a move towards the cell leaves the estimate of the whole path
 * as it was, and goes on the stack for now; any other makes it longer, and goes on the stack for
 * later. */
static int32_t search_towards(search_tree *tree, snake_cell goal, const seek_request *request)
{
    const grid size = tree->body->land->size;
    const int32_t near_enough = max_of(grid_distance(size, tree->body->snake.head, goal) - LEG, 0);
    int32_t counts[2] = {1, 0};
    int32_t now = 0;
    search_start(tree);
    tree->stacks[now][0] = 0;
    while (counts[now] > 0 && search_can_grow(tree)) {
        const int32_t at = tree->stacks[now][--counts[now]];
        const int32_t distance = grid_distance(size, tree->nodes[at].cell, goal);
        if (body_has_food(tree->body, tree->nodes[at].cell) || distance <= near_enough)
            return at;
        const int32_t first_new = tree->count;
        add_neighbours(tree, at, request);
        for (int32_t i = first_new; i < tree->count; i++) {
            const int32_t stack =
                grid_distance(size, tree->nodes[i].cell, goal) < distance ? now : 1 - now;
            tree->stacks[stack][counts[stack]++] = (uint16_t)i;
        }
        if (counts[now] == 0)
            now = 1 - now;
    }
    return 0;
}

static int32_t find_bonus(search_tree *tree, const seek_request *request)
{
    const terrain *land = tree->body->land;
    const snake_bonus *bonus = snake_game_bonus(land->game);
    if (bonus->cell == SNAKE_NO_CELL)
        return 0;
    const int32_t found = search_towards(tree, bonus->cell, request);
    const search_node *node = &tree->nodes[found];
    const int32_t moves = node->moves + grid_distance(land->size, node->cell, bonus->cell);
    return moves <= bonus->moves_left ? found : 0;
}

/* On a large floor food is far away, and looking in every direction would cost far more than making
 * for it. But once that has failed and the compass is in use, going back to it could be endless. */
static int32_t find_food(search_tree *tree, const seek_request *request)
{
    const terrain *land = tree->body->land;
    if (snake_game_food_count(land->game) == 0)
        return 0;
    if (search_is_partial(land) && request->pieces_to_skip == 0 &&
        !snake_compass_is_current(&tree->guide)) {
        const snake_cell piece = snake_nearest_food(land, tree->body->snake.head);
        const int32_t found = search_towards(tree, piece, request);
        if (found != 0 || search_can_grow(tree))
            return found;
    }
    return search_for_food(tree, *request);
}

bool snake_seek(search_tree *tree, seek_request request, route *path)
{
    const int32_t goal = request.for_bonus ? find_bonus(tree, &request) : find_food(tree, &request);
    path->count = 0;
    search_trace(tree, goal, path);
    return goal != 0;
}
