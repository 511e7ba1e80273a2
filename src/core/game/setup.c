/* Sets a game up. All the memory that it will need is taken here. */
#include "game.h"

#include "rules.h"

#include <stdlib.h>

/* Scatters the rocks, and surveys what is left. */
static bool add_rocks(snake_game *game)
{
    if (!snake_rocks_scatter(game))
        return false;
    /* The region in play must stay the same, even if it is no longer the largest. */
    for (int32_t i = 0; i < game->rules.players; i++)
        snake_map_set_mark(game->map, game->starts[i].cell, SNAKE_MARK_START_ANY);
    snake_survey_free(game->survey);
    game->survey = snake_survey_new(game->map, game->rules.players);
    return game->survey != NULL;
}

/* `drawn` is the map as it was before the rocks. */
static void fill_board(snake_game *game, const snake_map *drawn)
{
    const int32_t cells = grid_cells(drawn->size);
    for (snake_cell cell = 0; cell < cells; cell++) {
        const uint8_t zone = game->survey->zones[cell];
        if (zone == SNAKE_ZONE_OPEN || zone == SNAKE_ZONE_DEAD_END)
            game_vacate(game, cell);
        else if (map_is_portal(drawn, cell))
            game->tiles[cell] = SNAKE_TILE_PORTAL;
        else if (map_is_wall(drawn, cell))
            game->tiles[cell] = SNAKE_TILE_WALL;
        else if (map_is_wall(game->map, cell))
            game->tiles[cell] = SNAKE_TILE_ROCK;
    }
}

static bool set_up(snake_game *game, const snake_map *map, snake_error *error)
{
    static const char *const snakes[SNAKE_MAX_PLAYERS] = {
        "a snake",     "two snakes", "three snakes", "four snakes",
        "five snakes", "six snakes", "seven snakes", "eight snakes",
    };
    const int32_t players = game->rules.players;
    game->map = snake_map_copy_cells(map);
    game->survey = snake_survey_new(map, players);
    if (!game->map || !game->survey)
        return FAIL_MEMORY(error);
    if (game->survey->reachable <= players || !snake_start_choose(game))
        return FAIL(error, 0, 0, "this map has too little floor for %s", snakes[players - 1]);
    if (game->rules.rocks > 0 && !add_rocks(game))
        return FAIL_MEMORY(error);
    game->first_reachable = game->survey->reachable;
    if (!snake_game_allocate(game))
        return FAIL_MEMORY(error);
    fill_board(game, map);
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        game->players[i] = (snake_player){.head = SNAKE_NO_CELL,
                                          .tail = SNAKE_NO_CELL,
                                          .last_tail = SNAKE_NO_CELL,
                                          .presence = SNAKE_ABSENT};
    snake_round_begin(game);
    return true;
}

snake_game *snake_game_new(const snake_map *map, const snake_rules *rules, uint64_t seed,
                           snake_error *error)
{
    if (!snake_rules_check(*rules, error))
        return NULL;
    snake_game *game = malloc(sizeof *game);
    if (!game) {
        snake_error_set(error, 0, 0, OUT_OF_MEMORY);
        return NULL;
    }
    *game = (snake_game){.rules = *rules, .seed = seed, .generator = {seed}};
    if (!set_up(game, map, error)) {
        snake_game_free(game);
        return NULL;
    }
    return game;
}
