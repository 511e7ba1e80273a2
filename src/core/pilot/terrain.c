#include "terrain.h"

#include "../game/game.h"

#include <stdlib.h>

enum { PAGE_SIZE = 4096 };

void *snake_pilot_allocate(int32_t count, size_t size)
{
    void *memory = calloc((size_t)count, size);
    volatile unsigned char *bytes = memory;
    for (size_t i = 0; memory && i < (size_t)count * size; i += PAGE_SIZE)
        bytes[i] = 0;
    return memory;
}

static uint8_t find_flags(const terrain *land, snake_cell cell)
{
    uint8_t flags = 0;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
        const snake_cell next = snake_game_neighbour(land->game, cell, dir);
        if (terrain_is_floor(land, next))
            flags |= dir_bit(dir);
        if (next != cell + land->offsets[dir])
            flags |= TERRAIN_IRREGULAR;
    }
    if (snake_game_zone(land->game, cell) == SNAKE_ZONE_DEAD_END)
        flags |= TERRAIN_DEAD_END;
    return flags;
}

void snake_terrain_use_game(terrain *land, const snake_game *game)
{
    land->game = game;
    land->tiles = game->tiles;
}

bool snake_terrain_init(terrain *land, const snake_game *game)
{
    const grid size = {.width = snake_game_width(game), .height = snake_game_height(game)};
    *land = (terrain){
        .size = size,
        .offsets = {[SNAKE_UP] = -size.width,
                    [SNAKE_RIGHT] = 1,
                    [SNAKE_DOWN] = size.width,
                    [SNAKE_LEFT] = -1},
        .flags = snake_pilot_allocate(grid_cells(size), sizeof *land->flags),
    };
    snake_terrain_use_game(land, game);
    if (!land->flags)
        return false;
    for (snake_cell cell = 0; cell < grid_cells(size); cell++)
        land->flags[cell] =
            terrain_is_floor(land, cell) ? find_flags(land, cell) : TERRAIN_IRREGULAR;
    return true;
}

void snake_terrain_release(terrain *land)
{
    free(land->flags);
}
