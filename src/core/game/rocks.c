/* Scatters rocks. Each is judged by the eight cells round it, which is enough to be sure that it
 * cuts nothing off: any way through its cell can go round it instead. No rock touches the side of
 * a portal, so every way through a portal stays as it was. */
#include "game.h"

#include <stdlib.h>

enum {
    RUNWAY = 5, /* cells ahead of a start that stay clear */
    ELBOW = 2   /* and on either side */
};

/* The eight cells clockwise from the one above; even places share a side with `cell`. */
static void find_surroundings(grid size, snake_cell cell, snake_cell around[8])
{
    for (size_t side = 0; side < 4; side++) {
        const snake_dir dir = (snake_dir)side;
        around[2 * side] = grid_neighbour(size, cell, dir);
        around[2 * side + 1] = grid_neighbour(size, around[2 * side], grid_turn(dir, 1));
    }
}

/* An obstacle that joined two separate stretches of them would close the way between. */
static int32_t count_stretches(const bool blocked[8])
{
    int32_t stretches = 0;
    for (int32_t i = 0; i < 8; i++)
        if (blocked[i] && !blocked[(i + 1) % 8])
            stretches++;
    return stretches;
}

static bool rock_fits(const snake_map *map, snake_cell cell, bool may_touch)
{
    snake_cell around[8];
    bool blocked[8];
    bool touches = false;
    find_surroundings(map->size, cell, around);
    for (int32_t i = 0; i < 8; i++) {
        blocked[i] = !map_is_floor(map, around[i]);
        touches = touches || blocked[i];
    }
    if (touches && (!may_touch || count_stretches(blocked) != 1))
        return false;
    for (int32_t i = 0; i < 8; i += 2) {
        if (map_is_portal(map, around[i]))
            return false;
        /* A neighbour left with one exit would be a dead end. */
        if (!blocked[i] && snake_map_exits(map, around[i]) < 3)
            return false;
    }
    return true;
}

bool snake_rocks_may_block(const snake_game *game, snake_cell cell)
{
    const grid size = game->map->size;
    if (game->tiles[cell] != SNAKE_TILE_FLOOR || !game_is_open(game, cell) || size.width < 3 ||
        size.height < 3)
        return false;
    snake_cell around[8];
    bool blocked[8];
    find_surroundings(size, cell, around);
    for (int32_t i = 0; i < 8; i++)
        blocked[i] = !game_is_clear(game, around[i]);
    return count_stretches(blocked) <= 1 && rock_fits(game->map, cell, true);
}

static void keep_line_clear(const snake_map *map, snake_cell cell, snake_dir dir, int32_t count,
                            bool *kept_clear)
{
    for (int32_t i = 0; i <= count && map_is_floor(map, cell); i++) {
        kept_clear[cell] = true;
        cell = map_beyond(map, cell, dir);
    }
}

/* Lists the open floor that is not next to a start, and returns how much there is. */
static int32_t list_candidates(const snake_game *game, bool *kept_clear, snake_cell *candidates)
{
    const snake_map *map = game->map;
    for (int32_t player = 0; player < game->rules.players; player++) {
        const snake_cell cell = game->starts[player].cell;
        const snake_dir heading = game->starts[player].heading;
        keep_line_clear(map, cell, heading, RUNWAY, kept_clear);
        keep_line_clear(map, cell, grid_turn(heading, 1), ELBOW, kept_clear);
        keep_line_clear(map, cell, grid_turn(heading, 3), ELBOW, kept_clear);
        keep_line_clear(map, cell, snake_dir_reverse(heading), game->rules.length, kept_clear);
    }
    int32_t count = 0;
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++)
        if (game_is_open(game, cell) && !kept_clear[cell])
            candidates[count++] = cell;
    return count;
}

/* Tries the candidates in a random order, shuffling as it goes. Returns the rocks still to place.
 */
static int32_t place_rocks(snake_game *game, snake_cell *candidates, int32_t count, int32_t rocks,
                           bool may_touch)
{
    for (int32_t i = 0; i < count && rocks > 0; i++) {
        const int32_t drawn = i + rng_below(&game->generator, count - i);
        const snake_cell cell = candidates[drawn];
        candidates[drawn] = candidates[i];
        candidates[i] = cell;
        if (map_is_floor(game->map, cell) && rock_fits(game->map, cell, may_touch)) {
            snake_map_set_mark(game->map, cell, SNAKE_MARK_WALL);
            rocks--;
        }
    }
    return rocks;
}

bool snake_rocks_scatter(snake_game *game)
{
    const grid size = game->map->size;
    if (size.width < 3 || size.height < 3)
        return true;
    bool *kept_clear = calloc((size_t)grid_cells(size), sizeof *kept_clear);
    snake_cell *candidates = malloc((size_t)grid_cells(size) * sizeof *candidates);
    const bool has_memory = kept_clear && candidates;
    if (has_memory) {
        const int32_t count = list_candidates(game, kept_clear, candidates);
        /* Rocks stand alone while they can, and only then touch. */
        const int32_t left = place_rocks(game, candidates, count, game->rules.rocks, false);
        place_rocks(game, candidates, count, left, true);
    }
    free(kept_clear);
    free(candidates);
    return has_memory;
}
