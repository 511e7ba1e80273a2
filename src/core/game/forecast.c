/* Works out where each snake goes in the next step, and what it hits there. Nothing changes. */
#include "forecast.h"

/* Whether the snake is on the board, and is not taken off it by this input. */
static bool takes_part(const snake_game *game, const snake_input *input, int32_t index)
{
    if (game_is_arena(game) && comes_or_goes(input->turn[index]))
        return false;
    return game->players[index].presence == SNAKE_ON_BOARD;
}

static snake_dir heading_after(const snake_game *game, int32_t index, snake_dir turn)
{
    const snake_player *player = &game->players[index];
    if (turn >= SNAKE_AHEAD || turn == game->bodies[index].backward)
        return player->heading;
    /* Just after a flip, a turn toward a crash was surely meant for the old head. */
    if (game->rules.twist == SNAKE_FLIP && player->starts_in > 0 &&
        !game_is_clear(game, map_beyond(game->map, player->head, turn)))
        return player->heading;
    return turn;
}

static snake_move aim(const snake_game *game, const snake_input *input, int32_t index,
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

static bool is_head_on(const snake_move *one, const snake_move *other)
{
    if (one->target == other->target)
        return true;
    return one->target == other->head && other->target == one->head;
}

/* What `mover`, which has a target, hits. `moves` holds a move for each of the `players`. */
static snake_hit find_hit(const snake_move *moves, int32_t players, int32_t mover)
{
    const snake_move *move = &moves[mover];
    if (move->ahead == SNAKE_TILE_WALL || move->ahead == SNAKE_TILE_PORTAL)
        return SNAKE_HIT_WALL;
    if (move->ahead == SNAKE_TILE_ROCK)
        return SNAKE_HIT_ROCK;
    for (int32_t other = 0; other < players; other++)
        if (other != mover && is_head_on(move, &moves[other]))
            return SNAKE_HIT_HEAD_ON;
    const int32_t owner = snake_tile_owner(move->ahead);
    if (owner < 0)
        return SNAKE_HIT_NOTHING;
    /* Tails move first: a head may enter the cell that a tail leaves in this step. */
    if (move->target == moves[owner].freed)
        return SNAKE_HIT_NOTHING;
    return owner == mover ? SNAKE_HIT_SELF : SNAKE_HIT_RIVAL;
}

void snake_forecast_hits(const snake_game *game, step_forecast *forecast)
{
    forecast->crashes = 0;
    for (int32_t i = 0; i < game->rules.players; i++) {
        forecast->hits[i] = SNAKE_HIT_NOTHING;
        if (forecast->moves[i].target != SNAKE_NO_CELL)
            forecast->hits[i] = find_hit(forecast->moves, game->rules.players, i);
        if (forecast->hits[i] != SNAKE_HIT_NOTHING)
            forecast->crashes++;
    }
}

void snake_forecast_step(const snake_game *game, const snake_input *input, step_forecast *forecast)
{
    for (int32_t i = 0; i < game->rules.players; i++) {
        forecast->headings[i] = heading_after(game, i, input->turn[i]);
        forecast->moves[i] = aim(game, input, i, forecast->headings[i]);
    }
    snake_forecast_hits(game, forecast);
}

bool snake_forecast_ends_round(const snake_game *game, const step_forecast *forecast,
                               int32_t *survivor)
{
    if (forecast->crashes == 0 || game_is_arena(game))
        return false;
    *survivor = NO_WINNER;
    for (int32_t i = 0; i < game->rules.players; i++) {
        if (game->players[i].presence != SNAKE_ON_BOARD || forecast->hits[i] != SNAKE_HIT_NOTHING)
            continue;
        if (*survivor != NO_WINNER)
            return false;
        *survivor = i;
    }
    return true;
}

bool snake_forecast_wins(const snake_game *game, const step_forecast *forecast)
{
    const snake_move *move = &forecast->moves[0];
    const snake_player *player = &game->players[0];
    if (game->rules.players > 1 || game_is_arena(game) || move->target == SNAKE_NO_CELL)
        return false;
    if (move->freed == SNAKE_NO_CELL && player->length + 1 == game->survey->reachable)
        return true;
    return move->ahead == SNAKE_TILE_FOOD && player->eaten + 1 == game->rules.goal;
}

snake_hit snake_game_foresee(const snake_game *game, const snake_input *input, int32_t player)
{
    step_forecast forecast;
    snake_forecast_step(game, input, &forecast);
    return forecast.hits[player];
}
