/* Sets a game up, and each of its rounds. All the memory that it will need is taken here. */
#include "game.h"

#include "../map/map.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

/* Lays the body straight behind the head as far as there is floor; the rest will unroll. */
static void lay_body(snake_game *game, int32_t index, int32_t length)
{
    snake_player *player = &game->players[index];
    const snake_cell ahead = grid_neighbour(game->size, player->head, player->heading);
    player->tail = player->head;
    for (player->length = 1; player->length < length; player->length++) {
        const snake_cell cell =
            grid_neighbour(game->size, player->tail, snake_dir_reverse(player->heading));
        if (game->tiles[cell] != SNAKE_TILE_FLOOR || cell == ahead)
            break;
        game_occupy(game, cell, (snake_tile)(SNAKE_TILE_BODY + index));
        game->links[cell] = (uint8_t)player->heading;
        player->tail = cell;
    }
    player->growth = length - player->length;
    snake_cell cell = player->tail;
    for (int32_t i = 0; i < player->length; i++) {
        ring_push_head(&game->bodies[index], cell);
        cell = grid_neighbour(game->size, cell, player->heading);
    }
}

static void begin_round(snake_game *game)
{
    const int32_t players = game->rules.players;
    /* Leave room for one piece of food. */
    const int32_t longest = (game->survey->reachable - 1) / players;
    for (int32_t i = 0; i < players; i++) {
        const start place = game->starts[(i + game->round) % players];
        game->players[i].head = place.cell;
        game->players[i].heading = place.heading;
        game->players[i].hit = SNAKE_HIT_NOTHING;
        game_occupy(game, place.cell, (snake_tile)(SNAKE_TILE_BODY + i));
        game->links[place.cell] = SNAKE_AHEAD;
    }
    for (int32_t i = 0; i < players; i++)
        lay_body(game, i, game->rules.length < longest ? game->rules.length : longest);
    snake_food_schedule_bonus(game);
    snake_food_replenish(game, NULL);
    game->state = SNAKE_PLAYING;
    game->winner = -1;
}

void snake_game_next_round(snake_game *game)
{
    if (game->state != SNAKE_ROUND_OVER)
        return;
    for (int32_t i = 0; i < game->rules.players; i++)
        while (game->bodies[i].count > 0)
            game_vacate(game, ring_pop_tail(&game->bodies[i]));
    while (game->food.count > 0)
        game_vacate(game, game->food.cells[0]);
    if (game->bonus.cell != SNAKE_NO_CELL)
        game_vacate(game, game->bonus.cell);
    game->round++;
    begin_round(game);
}

/* Scatters the rocks on a copy of the map, and surveys what is left. */
static bool add_rocks(snake_game *game, const snake_map *map)
{
    snake_map *rocky = snake_map_copy(map);
    snake_survey *survey = NULL;
    if (rocky && snake_rocks_scatter(rocky, game)) {
        /* The region in play must stay the same, even if it is no longer the largest. */
        for (int32_t i = 0; i < game->rules.players; i++)
            snake_map_set_mark(rocky, game->starts[i].cell, SNAKE_MARK_START_ANY);
        survey = snake_survey_new(rocky, game->rules.players);
    }
    snake_map_free(rocky);
    snake_survey_free(game->survey);
    game->survey = survey;
    return survey != NULL;
}

/* How many numbers the sets and rings take, all in one block. */
static size_t count_slots(const snake_game *game)
{
    return (size_t)grid_cells(game->size) + (size_t)game->rules.food +
           (size_t)(1 + game->rules.players) * (size_t)game->survey->reachable;
}

/* Gives every array its memory, and leaves the counts as they are. */
static bool allocate_board(snake_game *game)
{
    const size_t cells = (size_t)grid_cells(game->size);
    const int32_t room = game->survey->reachable;
    int32_t *slots = calloc(count_slots(game), sizeof *slots);
    game->tiles = calloc(cells, 2);
    game->food.slots = game->vacant[0].slots = game->vacant[1].slots = slots;
    if (!game->tiles || !slots)
        return false;
    game->links = game->tiles + cells;
    game->food.cells = slots + cells;
    snake_cell *next = game->food.cells + game->rules.food;
    game->vacant[SNAKE_ZONE_DEAD_END].cells = next;
    game->vacant[SNAKE_ZONE_OPEN].cells = next + game->survey->dead_ends;
    for (int32_t i = 0; i < game->rules.players; i++) {
        next += room;
        game->bodies[i].cells = next;
        game->bodies[i].capacity = room;
    }
    return true;
}

static bool build_board(snake_game *game, const snake_map *map)
{
    if (!allocate_board(game))
        return false;
    for (snake_cell cell = 0; cell < grid_cells(game->size); cell++) {
        const uint8_t zone = game->survey->zones[cell];
        if (zone == SNAKE_ZONE_WALL)
            game->tiles[cell] = map_is_wall(map, cell) ? SNAKE_TILE_WALL : SNAKE_TILE_ROCK;
        else if (zone != SNAKE_ZONE_SEALED)
            cellset_add(&game->vacant[zone], cell);
    }
    return true;
}

static bool set_up(snake_game *game, const snake_map *map, snake_error *error)
{
    const int32_t players = game->rules.players;
    game->survey = snake_survey_new(map, players);
    if (!game->survey)
        return FAIL_MEMORY(error);
    if (game->survey->reachable <= players ||
        !snake_start_choose(map, game->survey, players, game->starts))
        return FAIL(error, 0, 0, "this map has too little floor for %s",
                    players == 1 ? "a snake" : "two snakes");
    if ((game->rules.rocks > 0 && !add_rocks(game, map)) || !build_board(game, map))
        return FAIL_MEMORY(error);
    begin_round(game);
    return true;
}

snake_game *snake_game_new(const snake_map *map, const snake_rules *rules, uint64_t seed,
                           snake_error *error)
{
    if (!snake_rules_check(*rules, error))
        return NULL;
    snake_game *game = malloc(sizeof *game);
    if (game)
        *game = (snake_game){.size = map->size, .rules = *rules, .generator = {seed}};
    if (game ? set_up(game, map, error) : FAIL_MEMORY(error))
        return game;
    snake_game_free(game);
    return NULL;
}

snake_game *snake_game_copy(const snake_game *game)
{
    const size_t cells = (size_t)grid_cells(game->size);
    snake_game *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *game;
    const bool allocated = allocate_board(copy);
    copy->survey = snake_survey_copy(game->survey, cells);
    if (!allocated || !copy->survey) {
        snake_game_free(copy);
        return NULL;
    }
    memcpy(copy->tiles, game->tiles, 2 * cells);
    memcpy(copy->food.slots, game->food.slots, count_slots(game) * sizeof *game->food.slots);
    return copy;
}

void snake_game_free(snake_game *game)
{
    if (!game)
        return;
    snake_survey_free(game->survey);
    free(game->tiles);
    free(game->food.slots);
    free(game);
}
