#include "terrain.h"

#include "../game/game.h"

void snake_terrain_use_game(terrain *land, const snake_game *game)
{
    land->game = game;
    land->tiles = game->tiles;
    land->zones = game->survey->zones;
    land->seed = game->seed;
}

snake_dir snake_terrain_heading(const terrain *land, int32_t player)
{
    return snake_dir_reverse(land->game->bodies[player].backward);
}

void snake_terrain_init(terrain *land, const snake_game *game, pool *memory)
{
    const grid size = {.width = snake_game_width(game), .height = snake_game_height(game)};
    *land = (terrain){
        .size = size,
        .offsets = {[SNAKE_UP] = -size.width,
                    [SNAKE_RIGHT] = 1,
                    [SNAKE_DOWN] = size.width,
                    [SNAKE_LEFT] = -1},
        .irregular = snake_pool_take(memory, grid_cells(size), sizeof *land->irregular),
    };
    snake_terrain_use_game(land, game);
    for (snake_cell cell = 0; land->irregular && cell < grid_cells(size); cell++)
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
            if (snake_game_neighbour(game, cell, dir) != cell + land->offsets[dir])
                land->irregular[cell] = true;
}
