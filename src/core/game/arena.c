/* How a snake comes into the arena: the wait, and the search for a safe place. */
#include "game.h"

#include <stdlib.h>

enum {
    TRIES = 24,     /* cells that are tried for one snake in one move */
    RUNWAY = 7,     /* free cells ahead of a new snake */
    CLEARANCE = 7,  /* between its head and any other */
    LOOKAHEAD = 10, /* cells ahead of another snake that it keeps off */
    LAID = 3,       /* cells with which it appears; the rest unroll */
    PATIENCE = 3    /* moves without a place after which those distances shrink by one */
};

/* What a place must offer, and what it must avoid. */
typedef struct {
    int32_t runway, clearance;
    int32_t path_count;
    snake_cell paths[SNAKE_MAX_PLAYERS * LOOKAHEAD]; /* where the others go if they do not turn */
} safety;

/* Whether a new snake may be put in the cell, or head for it. */
static bool is_free(const snake_game *game, snake_cell cell)
{
    const uint8_t tile = game->tiles[cell];
    return tile == SNAKE_TILE_FLOOR || tile == SNAKE_TILE_FOOD;
}

/* A maze or a crowded board may have no ideal place, so a snake asks for less as it waits. */
static int32_t relaxed(int32_t distance, int32_t overdue, int32_t least)
{
    return distance - min_of(overdue / PATIENCE, distance - least);
}

static void find_dangers(const snake_game *game, int32_t overdue, safety *needs)
{
    needs->runway = relaxed(RUNWAY, overdue, 1);
    needs->clearance = relaxed(CLEARANCE, overdue, 2);
    needs->path_count = 0;
    const int32_t lookahead = relaxed(LOOKAHEAD, overdue, 1);
    for (int32_t i = 0; i < game->rules.players; i++) {
        const snake_player *other = &game->players[i];
        if (other->presence != SNAKE_ON_BOARD)
            continue;
        snake_cell cell = map_beyond(game->map, other->head, other->heading);
        for (int32_t count = 0; count < lookahead && map_is_floor(game->map, cell); count++) {
            needs->paths[needs->path_count++] = cell;
            cell = map_beyond(game->map, cell, other->heading);
        }
    }
}

/* Moves between two cells, the shorter way round each axis, as if there were no walls. */
static int32_t wrapped_distance(grid size, snake_cell a, snake_cell b)
{
    const int32_t across = abs(a % size.width - b % size.width);
    const int32_t down = abs(a / size.width - b / size.width);
    return min_of(across, size.width - across) + min_of(down, size.height - down);
}

static int32_t distance_to_heads(const snake_game *game, snake_cell cell)
{
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < game->rules.players; i++) {
        const snake_player *other = &game->players[i];
        if (other->presence == SNAKE_ON_BOARD)
            nearest = min_of(nearest, wrapped_distance(game->map->size, cell, other->head));
    }
    return nearest;
}

/* The free cells ahead of a place that no other snake is heading for, up to twice RUNWAY. It is 0
 * if the body would lie in another's way. */
static int32_t measure_runway(const snake_game *game, const safety *needs, start place)
{
    snake_cell cell = place.cell;
    for (int32_t i = 0; i < LAID && is_free(game, cell); i++) {
        if (is_among(needs->paths, needs->path_count, cell))
            return 0;
        cell = map_beyond(game->map, cell, snake_dir_reverse(place.heading));
    }
    int32_t count = 0;
    cell = map_beyond(game->map, place.cell, place.heading);
    while (count < 2 * RUNWAY && cell != place.cell && is_free(game, cell) &&
           !is_among(needs->paths, needs->path_count, cell)) {
        count++;
        cell = map_beyond(game->map, cell, place.heading);
    }
    return count;
}

/* The vacant open floor, unless the map is all dead end or is mostly covered with food. */
static const cellset *cells_to_try(const snake_game *game)
{
    const bool has_open = game->survey->dead_ends < game->survey->reachable;
    const cellset *vacant = has_open ? &game->vacant_open : &game->vacant_dead_ends;
    return vacant->count < game->food.count ? &game->food : vacant;
}

/* The best safe place among a few random cells. Its cell is SNAKE_NO_CELL if none is safe. */
static start find_safe_place(snake_game *game, int32_t overdue)
{
    safety needs;
    find_dangers(game, overdue, &needs);
    const cellset *cells = cells_to_try(game);
    start best = {SNAKE_NO_CELL, SNAKE_UP};
    int32_t best_space = 0;
    for (int32_t i = 0; i < TRIES && cells->count > 0; i++) {
        const snake_cell cell = cellset_pick(cells, &game->generator);
        const int32_t distance = min_of(distance_to_heads(game, cell), 2 * CLEARANCE);
        if (distance < needs.clearance)
            continue;
        for (int32_t quarters = 0; quarters < 4; quarters++) {
            const start place = {cell, grid_turn(SNAKE_RIGHT, quarters)};
            const int32_t runway = measure_runway(game, &needs, place);
            if (runway >= needs.runway && runway + distance > best_space) {
                best_space = runway + distance;
                best = place;
            }
        }
    }
    return best;
}

static void bring_on(snake_game *game, int32_t index, snake_events *events)
{
    snake_body *body = &game->bodies[index];
    /* Those who are there from the first move take the starts, which are fair to all. */
    start place = game->starts[index];
    if (game->moves > 1 || !is_free(game, place.cell))
        place = find_safe_place(game, body->overdue);
    if (place.cell == SNAKE_NO_CELL) {
        body->overdue++;
        return;
    }
    body->overdue = 0;
    snake_body_place_head(game, index, place);
    snake_body_lay(game, index, LAID);
    game->players[index].starts_in = game->rules.speed;
    events->player[index].appeared = true;
    events->player[index].place = place.cell;
    events->changed_more = true;
}

void snake_arena_bring_on(snake_game *game, snake_events *events)
{
    for (int32_t i = 0; i < game->rules.players; i++) {
        snake_player *player = &game->players[i];
        if (player->presence != SNAKE_OFF_BOARD || events->player[i].crashed)
            continue;
        if (player->returns_in > 0)
            player->returns_in--;
        if (player->returns_in == 0)
            bring_on(game, i, events);
    }
}
