/* Scatters rocks. Each is judged by the eight cells round it, which is enough to be sure that it
 * cuts nothing off: any way through its cell can go round it instead. */
#include "../map/map.h"
#include "game.h"

#include <stdlib.h>

enum { RUNWAY = 5 };

/* The eight cells clockwise from the one above; even places share a side with `cell`. */
static void find_ring(grid size, snake_cell cell, snake_cell ring_cells[8])
{
    for (size_t side = 0; side < 4; side++) {
        const snake_dir dir = (snake_dir)side;
        ring_cells[2 * side] = grid_neighbour(size, cell, dir);
        ring_cells[2 * side + 1] = grid_neighbour(size, ring_cells[2 * side], grid_turn(dir, 1));
    }
}

static bool fits(const snake_map *map, snake_cell cell, bool may_touch)
{
    snake_cell around[8];
    find_ring(map->size, cell, around);
    int32_t walls = 0;
    int32_t stretches = 0;
    for (int32_t i = 0; i < 8; i++) {
        const bool wall = map_is_wall(map, around[i]);
        walls += wall;
        stretches += wall && !map_is_wall(map, around[(i + 1) % 8]);
        /* A neighbour left with one exit would be a dead end. */
        if (i % 2 == 0 && !wall && snake_map_exits(map, around[i]) < 3)
            return false;
    }
    return walls == 0 || (may_touch && stretches == 1);
}

static void keep_line_clear(const snake_map *map, snake_cell cell, snake_dir dir, int32_t count,
                            uint8_t *kept)
{
    for (int32_t i = 0; i <= count && !map_is_wall(map, cell); i++) {
        kept[cell] = true;
        cell = grid_neighbour(map->size, cell, dir);
    }
}

static void keep_starts_clear(const snake_map *map, const snake_game *game, uint8_t *kept)
{
    for (int32_t player = 0; player < game->rules.players; player++) {
        const start place = game->starts[player];
        keep_line_clear(map, place.cell, place.heading, RUNWAY, kept);
        keep_line_clear(map, place.cell, grid_turn(place.heading, 1), 2, kept);
        keep_line_clear(map, place.cell, grid_turn(place.heading, 3), 2, kept);
        keep_line_clear(map, place.cell, snake_dir_reverse(place.heading), game->rules.length,
                        kept);
    }
}

bool snake_rocks_scatter(snake_map *map, snake_game *game)
{
    const int32_t cells = grid_cells(map->size);
    if (map->size.width < 3 || map->size.height < 3)
        return true;
    uint8_t *kept = calloc((size_t)cells, 1);
    snake_cell *order = malloc((size_t)cells * sizeof *order);
    const bool ok = kept && order;
    int32_t count = 0;
    if (ok)
        keep_starts_clear(map, game, kept);
    for (snake_cell cell = 0; ok && cell < cells; cell++)
        if (game->survey->zones[cell] == SNAKE_ZONE_OPEN && !kept[cell])
            order[count++] = cell;

    /* Rocks stand alone while they can; the second pass lets them touch. */
    int32_t left = game->rules.rocks;
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = 0; i < count && left > 0; i++) {
            const int32_t drawn = i + rng_below(&game->generator, count - i);
            const snake_cell cell = order[drawn];
            order[drawn] = order[i];
            order[i] = cell;
            if (!map_is_wall(map, cell) && fits(map, cell, pass == 1)) {
                snake_map_set_mark(map, cell, SNAKE_MARK_WALL);
                left--;
            }
        }
    free(kept);
    free(order);
    return ok;
}
