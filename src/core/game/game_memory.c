/* The memory of a game: taking it, copying it and giving it back. */
#include "game.h"

#include <stdlib.h>
#include <string.h>

/* The arrays lie in two blocks. That of bytes holds the tiles and the links; that of numbers holds
 * the slots, the three sets and a ring for each snake. */
bool snake_game_allocate(snake_game *game)
{
    const size_t cells = (size_t)grid_cells(game->map->size);
    const int32_t room = game->survey->reachable;
    const size_t most_food = (size_t)game->rules.food + SNAKE_MAX_LEFTOVERS;
    const int32_t ring_capacity = ring_capacity_for(room);
    const size_t rings = (size_t)game->rules.players * (size_t)ring_capacity;
    game->tiles = calloc(cells, 2);
    game->slots = calloc(cells + most_food + (size_t)room + rings, sizeof *game->slots);
    if (!game->tiles || !game->slots)
        return false;
    game->links = game->tiles + cells;

    snake_cell *next = game->slots + cells;
    game->food = (cellset){.cells = next, .slots = game->slots};
    next += most_food;
    game->vacant_dead_ends = (cellset){.cells = next, .slots = game->slots};
    game->vacant_open = (cellset){.cells = next + game->survey->dead_ends, .slots = game->slots};
    next += room;
    for (int32_t i = 0; i < game->rules.players; i++) {
        game->bodies[i].cells =
            (ring){.cells = next, .capacity = ring_capacity, .size = RING_FIRST_SIZE};
        next += ring_capacity;
    }
    return true;
}

static void assign_set(cellset *set, const cellset *source)
{
    set->count = source->count;
    memcpy(set->cells, source->cells, (size_t)source->count * sizeof *set->cells);
}

static void assign_body(snake_body *body, const snake_body *source)
{
    snake_cell *memory = body->cells.cells;
    *body = *source;
    body->cells.cells = memory;
    memcpy(memory, source->cells.cells, (size_t)source->cells.size * sizeof *memory);
}

void snake_game_assign(snake_game *game, const snake_game *source)
{
    const size_t cells = (size_t)grid_cells(game->map->size);
    assert(grid_cells(game->map->size) == grid_cells(source->map->size));
    assert(game->survey->reachable == source->survey->reachable);
    if (game == source)
        return;
    game->state = source->state;
    game->moves = source->moves;
    game->round = source->round;
    game->winner = source->winner;
    game->generator = source->generator;
    game->pieces_placed = source->pieces_placed;
    game->bonus = source->bonus;
    game->pieces_to_bonus = source->pieces_to_bonus;
    memcpy(game->tiles, source->tiles, cells);
    memcpy(game->links, source->links, cells);
    memcpy(game->slots, source->slots, cells * sizeof *game->slots);
    assign_set(&game->vacant_open, &source->vacant_open);
    assign_set(&game->vacant_dead_ends, &source->vacant_dead_ends);
    assign_set(&game->food, &source->food);
    memcpy(game->players, source->players, sizeof game->players);
    for (int32_t i = 0; i < game->rules.players; i++)
        assign_body(&game->bodies[i], &source->bodies[i]);
}

snake_game *snake_game_copy(const snake_game *game)
{
    snake_game *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = (snake_game){
        .rules = game->rules,
        .seed = game->seed,
        .map = snake_map_copy_cells(game->map),
        .survey = snake_survey_copy(game->survey, (size_t)grid_cells(game->map->size)),
    };
    if (!copy->map || !copy->survey || !snake_game_allocate(copy)) {
        snake_game_free(copy);
        return NULL;
    }
    memcpy(copy->starts, game->starts, sizeof copy->starts);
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
