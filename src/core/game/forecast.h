/* What a step will do, worked out for every snake before anything changes. So the order of the
 * players never matters, and a step can be foreseen. Only step.c uses this. */
#ifndef SNAKE_FORECAST_H
#define SNAKE_FORECAST_H

#include "game.h"

typedef struct {
    int32_t players;
    snake_move moves[SNAKE_MAX_PLAYERS];
    snake_dir headings[SNAKE_MAX_PLAYERS];
    snake_hit hits[SNAKE_MAX_PLAYERS];
    int32_t crashes;
} step_forecast;

/* Whether the snake is on the board, and is not taken off it by this input. */
static inline bool takes_part(const snake_game *game, const snake_input *input, int32_t index)
{
    if (game->players[index].presence != SNAKE_ON_BOARD)
        return false;
    const snake_dir turn = input->turn[index];
    return !game_is_arena(game) || (turn != SNAKE_JOIN && turn != SNAKE_LEAVE);
}

static inline snake_move standing_move(snake_cell head)
{
    return (snake_move){.head = head, .target = SNAKE_NO_CELL, .freed = SNAKE_NO_CELL};
}

static inline snake_dir heading_after(const snake_game *game, int32_t index, snake_dir turn)
{
    if (turn >= SNAKE_AHEAD || turn == game->bodies[index].backward)
        return game->players[index].heading;
    return turn;
}

static inline snake_move aim(const snake_game *game, const snake_input *input, int32_t index,
                             snake_dir heading)
{
    const snake_player *player = &game->players[index];
    if (!takes_part(game, input, index) || player->starts_in > 0)
        return standing_move(player->head);
    const snake_cell target = map_beyond(game->map, player->head, heading);
    snake_tile ahead = (snake_tile)game->tiles[target];
    const int32_t owner = snake_tile_owner(ahead);
    if (owner >= 0 && !takes_part(game, input, owner))
        ahead = SNAKE_TILE_FLOOR;
    const bool grows = player->growth > 0 || game->rules.trail || ahead == SNAKE_TILE_FOOD;
    return (snake_move){player->head, target, grows ? SNAKE_NO_CELL : player->tail, ahead};
}

static inline void find_hits(step_forecast *forecast)
{
    forecast->crashes = 0;
    for (int32_t i = 0; i < forecast->players; i++) {
        forecast->hits[i] = SNAKE_HIT_NOTHING;
        if (forecast->moves[i].target != SNAKE_NO_CELL)
            forecast->hits[i] = collision_find(forecast->moves, forecast->players, i);
        if (forecast->hits[i] != SNAKE_HIT_NOTHING)
            forecast->crashes++;
    }
}

static inline void forecast_step(const snake_game *game, const snake_input *input, int32_t players,
                                 step_forecast *forecast)
{
    forecast->players = players;
    for (int32_t i = 0; i < forecast->players; i++) {
        forecast->headings[i] = heading_after(game, i, input->turn[i]);
        forecast->moves[i] = aim(game, input, i, forecast->headings[i]);
    }
    find_hits(forecast);
}

/* Whether the crashes leave at most one snake. If so, `survivor` gets it, or NO_WINNER. */
static inline bool ends_round(const snake_game *game, const step_forecast *forecast,
                              int32_t *survivor)
{
    if (forecast->crashes == 0 || game_is_arena(game))
        return false;
    *survivor = NO_WINNER;
    for (int32_t i = 0; i < forecast->players; i++) {
        if (game->players[i].presence != SNAKE_ON_BOARD || forecast->hits[i] != SNAKE_HIT_NOTHING)
            continue;
        if (*survivor != NO_WINNER)
            return false;
        *survivor = i;
    }
    return true;
}

/* Whether a snake that plays alone fills the board, or reaches its goal, without a crash. */
static inline bool wins_game(const snake_game *game, const step_forecast *forecast)
{
    if (forecast->players != 1 || game_is_arena(game))
        return false;
    const snake_move *move = &forecast->moves[0];
    const snake_player *player = &game->players[0];
    if (move->freed == SNAKE_NO_CELL && player->length + 1 == game->survey->reachable)
        return true;
    return move->ahead == SNAKE_TILE_FOOD && player->eaten + 1 == game->rules.goal;
}

static inline bool is_last_move(const snake_game *game)
{
    return game->moves + 1 == game->rules.limit;
}

#endif
