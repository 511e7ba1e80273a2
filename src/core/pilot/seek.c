#include "seek.h"

#include <stdlib.h>

enum { LEG = 48 }; /* far food is approached in legs of this length */

bool snake_seeker_init(seeker *self, const terrain *land)
{
    self->tree.indexes = snake_pilot_allocate(grid_cells(land->size), sizeof *self->tree.indexes);
    return self->tree.indexes && snake_compass_init(&self->guide, land);
}

void snake_seeker_release(seeker *self)
{
    free(self->tree.indexes);
    snake_compass_release(&self->guide);
}

/* Whether a move leaves a row of floor beside it. It need not where the passage is too narrow for
 * that anyway, or to get at food. */
static bool keeps_side_clear(const body_map *body, snake_cell cell, snake_dir dir, clear_side which)
{
    const terrain *land = body->land;
    const snake_cell next = terrain_next(land, cell, dir);
    const snake_dir side = grid_turn(dir, which == CLEAR_RIGHT_SIDE ? TURN_RIGHT : TURN_LEFT);
    if (!terrain_has_exit(land, next, snake_dir_reverse(side)) || body_has_food(body, next))
        return true;
    if (!terrain_has_exit(land, cell, side) || !terrain_has_exit(land, next, side))
        return false;
    return !terrain_has_exit(land, next, dir) ||
           terrain_has_exit(land, terrain_next(land, next, dir), side);
}

static void add_neighbours(const body_map *body, search_tree *tree, int32_t at,
                           const seek_request *request)
{
    const search_node node = tree->nodes[at];
    for (int32_t i = 0; i < 4; i++) {
        const snake_dir dir = grid_turn(request->first_dir, i);
        const snake_cell next = terrain_next(body->land, node.cell, dir);
        if (dir == snake_dir_reverse(node.dir) || search_find(tree, next) ||
            !body_allows(body, node.cell, dir, node.moves + 1))
            continue;
        if (request->lanes && (request->lanes[node.cell] & dir_bit(dir)) == 0)
            continue;
        if (request->keep_clear == CLEAR_NEITHER_SIDE ||
            keeps_side_clear(body, node.cell, dir, request->keep_clear))
            search_extend(tree, at, dir, next);
    }
}

/* The node nearest to food by the compass; 0 if none is nearer than the head. */
static int32_t node_towards_food(const search_tree *tree, compass *guide)
{
    snake_compass_point(guide, snake_compass_food(guide->land->game));
    snake_compass_cover(guide, guide->done + 2 * COMPASS_BATCH);
    int32_t best = 0;
    for (int32_t i = 1; i < tree->count; i++)
        if (compass_distance(guide, tree->nodes[i].cell) <
            compass_distance(guide, tree->nodes[best].cell))
            best = i;
    return best;
}

/* The node nearest to the bonus in a straight line; 0 if even that line would take too long. */
static int32_t node_towards_bonus(const terrain *land, const search_tree *tree)
{
    const snake_bonus *bonus = snake_game_bonus(land->game);
    int32_t best = 0;
    int32_t least = FOREVER;
    for (int32_t i = 0; i < tree->count; i++) {
        const int32_t distance = grid_distance(land->size, tree->nodes[i].cell, bonus->cell);
        if (distance < least && tree->nodes[i].moves + distance <= bonus->moves_left) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static int32_t search_breadth_first(const body_map *body, search_tree *tree, compass *guide,
                                    seek_request request)
{
    const snake_bonus *bonus = snake_game_bonus(body->land->game);
    search_start(tree, &body->snake);
    for (int32_t at = 0; at < tree->count; at++) {
        const search_node *node = &tree->nodes[at];
        if (request.for_bonus && node->moves > bonus->moves_left)
            return 0;
        if (request.for_bonus && node->cell == bonus->cell)
            return at;
        /* No path goes on through food, since a meal would hold the tail back. */
        if (body_has_food(body, node->cell)) {
            if (!request.for_bonus && request.pieces_to_skip == 0)
                return at;
            request.pieces_to_skip--;
        } else if (search_has_room(tree)) {
            add_neighbours(body, tree, at, &request);
        } else {
            return request.for_bonus ? node_towards_bonus(body->land, tree)
                                     : node_towards_food(tree, guide);
        }
    }
    return 0;
}

/* The nearest piece in a straight line that no imagined move has eaten; or SNAKE_NO_CELL. */
static snake_cell nearest_piece(const body_map *body)
{
    const terrain *land = body->land;
    snake_cell nearest = SNAKE_NO_CELL;
    int32_t least = FOREVER;
    for (int32_t i = 0; i < snake_game_food_count(land->game); i++) {
        const snake_cell piece = snake_game_food(land->game, i);
        const int32_t distance = grid_distance(land->size, body->snake.head, piece);
        if (distance < least && body_has_food(body, piece)) {
            least = distance;
            nearest = piece;
        }
    }
    return nearest;
}

/* An A* search that makes for one cell, and stops at food, or once it has come
 * LEG moves nearer. It needs no priority
 * queue: a move towards the cell leaves the estimate of the whole path as it was, and goes on the
 * stack for now; any other makes it longer, and goes on the stack for later. */
static int32_t search_towards(const body_map *body, search_tree *tree, snake_cell goal,
                              const seek_request *request)
{
    const grid size = body->land->size;
    const int32_t near_enough = grid_distance(size, body->snake.head, goal) - LEG;
    int32_t counts[2] = {1, 0};
    int32_t now = 0;
    search_start(tree, &body->snake);
    tree->stacks[now][0] = 0;
    while (counts[now] > 0 && search_has_room(tree)) {
        const int32_t at = tree->stacks[now][--counts[now]];
        const int32_t distance = grid_distance(size, tree->nodes[at].cell, goal);
        if (body_has_food(body, tree->nodes[at].cell) || distance <= near_enough)
            return at;
        const int32_t first_new = tree->count;
        add_neighbours(body, tree, at, request);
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

int32_t snake_seek(seeker *self, const body_map *body, seek_request request)
{
    search_tree *tree = &self->tree;
    compass *guide = &self->guide;
    /* On a large floor food is far away, and looking in every direction would cost far more. But
     * once the straight line has failed and the compass is in use, going back to it could be
     * endless. */
    if (search_is_partial(body->land) && !request.for_bonus && request.pieces_to_skip == 0 &&
        guide->food != snake_compass_food(body->land->game)) {
        const snake_cell piece = nearest_piece(body);
        if (piece == SNAKE_NO_CELL)
            return 0;
        const int32_t found = search_towards(body, tree, piece, &request);
        if (found != 0 || search_has_room(tree))
            return found;
    }
    return search_breadth_first(body, tree, guide, request);
}
