/* The memory of a game: taking it, copying it and giving it back. */
#include "game.h"

#include <stdlib.h>
#include <string.h>

/* The arrays lie in two blocks. That of bytes holds the tiles and the ways. That of numbers holds
 * the slots and the three sets, and after those a ring for each snake. */
static size_t numbers_before_rings(const snake_game *game)
{
    const int32_t most_food = game->rules.food + SNAKE_MAX_LEFTOVERS;
    return (size_t)grid_cells(game->map->size) + (size_t)most_food + (size_t)game->first_reachable;
}

/* Points each array to its place in the blocks. */
static void point_into_blocks(snake_game *game)
{
    const int32_t cells = grid_cells(game->map->size);
    game->ways = game->tiles + cells;
    game->vacant_dead_ends.cells = game->slots + cells;
    game->vacant_open.cells = game->vacant_dead_ends.cells + game->survey->dead_ends;
    game->food.cells = game->vacant_dead_ends.cells + game->first_reachable;
    game->vacant_dead_ends.slots = game->slots;
    game->vacant_open.slots = game->slots;
    game->food.slots = game->slots;
    snake_cell *next = game->slots + numbers_before_rings(game);
    for (int32_t i = 0; i < game->rules.players; i++) {
        game->bodies[i].cells.cells = next;
        game->bodies[i].cells.capacity = game->first_reachable;
        next += game->first_reachable;
    }
}

bool snake_game_allocate(snake_game *game)
{
    const size_t rings = (size_t)game->rules.players * (size_t)game->first_reachable;
    game->tiles = calloc((size_t)grid_cells(game->map->size), 2);
    game->slots = calloc(numbers_before_rings(game) + rings, sizeof *game->slots);
    if (!game->tiles || !game->slots)
        return false;
    point_into_blocks(game);
    return true;
}

/* The whole struct is copied, so no field can be forgotten. Then it gets its own memory back. */
void snake_game_assign(snake_game *game, const snake_game *source)
{
    const size_t cells = (size_t)grid_cells(game->map->size);
    assert(numbers_before_rings(game) == numbers_before_rings(source));
    if (game == source)
        return;
    const snake_game own = *game;
    *game = *source;
    game->map = own.map;
    game->survey = own.survey;
    game->tiles = own.tiles;
    game->slots = own.slots;
    point_into_blocks(game);

    memcpy(game->tiles, source->tiles, 2 * cells);
    memcpy(game->slots, source->slots, numbers_before_rings(game) * sizeof *game->slots);
    for (int32_t i = 0; i < game->rules.players; i++)
        ring_copy_cells(game->bodies[i].cells.cells, &source->bodies[i].cells);
    /* Rocks may fall during a game, which changes the map and its survey. */
    memcpy(game->map->marks, source->map->marks, cells);
    memcpy(game->survey->zones, source->survey->zones, cells);
    game->survey->floor = source->survey->floor;
    game->survey->reachable = source->survey->reachable;
}

snake_game *snake_game_copy(const snake_game *game)
{
    snake_game *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = (snake_game){
        .rules = game->rules,
        .map = snake_map_copy_cells(game->map),
        .survey = snake_survey_copy(game->survey, (size_t)grid_cells(game->map->size)),
        .first_reachable = game->first_reachable,
    };
    if (!copy->map || !copy->survey || !snake_game_allocate(copy)) {
        snake_game_free(copy);
        return NULL;
    }
    snake_game_assign(copy, game);
    return copy;
}

void snake_game_free(snake_game *game)
{
    if (!game)
        return;
    snake_map_free(game->map);
    snake_survey_free(game->survey);
    free(game->tiles);
    free(game->slots);
    free(game);
}
