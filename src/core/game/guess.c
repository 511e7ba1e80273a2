/* Steps for a copy of a game that is shown ahead of the true one, to hide a delay. They may be
 * taken back, so nothing final happens in them: a snake that would crash waits. */
#include "step.h"

/* The tail of a snake that waits stays too, and may be in another's way; hence the loop. */
static void wait_instead_of_crashing(const snake_game *game, step_forecast *forecast,
                                     snake_events *events)
{
    while (forecast->crashes > 0) {
        for (int32_t i = 0; i < game->rules.players; i++) {
            if (forecast->hits[i] == SNAKE_HIT_NOTHING)
                continue;
            forecast->moves[i] = standing_move(forecast->moves[i].head);
            events->player[i].waited = true;
        }
        snake_forecast_hits(game, forecast);
    }
}

static bool is_final(const snake_game *game, const snake_input *input)
{
    if (game->state != SNAKE_PLAYING || game->moves + 1 == game->rules.limit)
        return true;
    if (game_is_arena(game))
        return false;
    for (int32_t i = 0; i < game->rules.players; i++)
        if (input->turn[i] == SNAKE_LEAVE && game->rules.players > 1)
            return true;
    step_forecast forecast;
    int32_t survivor = NO_WINNER;
    snake_forecast_step(game, input, &forecast);
    return snake_forecast_ends_round(game, &forecast, &survivor) ||
           snake_forecast_wins(game, &forecast);
}

bool snake_game_try_step(snake_game *game, const snake_input *input, snake_events *events)
{
    snake_events unwanted;
    if (!events)
        events = &unwanted;
    events_begin(events, game);
    if (is_final(game, input))
        return false;
    game->moves++;
    if (game_is_arena(game))
        snake_stakes_join_and_leave(game, input, events);
    step_forecast forecast;
    snake_forecast_step(game, input, &forecast);
    wait_instead_of_crashing(game, &forecast, events);
    snake_step_make(game, &forecast, events);
    return true;
}

/* Shortens a rival to before `cell`, if its tail would have left that within `lead` moves. The
 * cells count as growth, so that the rest of the tail is due to leave no sooner than it was. */
static void give_way(snake_game *game, int32_t rival, snake_cell cell, int32_t lead,
                     snake_events *events)
{
    snake_player *player = &game->players[rival];
    const int32_t leaving = min_of(lead - player->growth - player->starts_in, player->length - 1);
    for (int32_t count = 1; count <= leaving; count++) {
        if (ring_at(&game->bodies[rival].cells, player->length - count) != cell)
            continue;
        for (int32_t i = 0; i < count; i++)
            snake_body_release_tail(game, rival, events);
        player->growth += count;
        events_add_change(events, player->tail);
        return;
    }
}

static void forecast_alone(const snake_game *game, int32_t player, snake_dir turn,
                           step_forecast *forecast)
{
    snake_input input;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        input.turn[i] = i == player && !comes_or_goes(turn) ? turn : SNAKE_AHEAD;
    snake_forecast_step(game, &input, forecast);
    for (int32_t i = 0; i < game->rules.players; i++)
        if (i != player)
            forecast->moves[i] = standing_move(game->players[i].head);
    snake_forecast_hits(game, forecast);
}

void snake_game_step_alone(snake_game *game, int32_t player, snake_dir turn, int32_t lead,
                           snake_events *events)
{
    snake_events unwanted;
    if (!events)
        events = &unwanted;
    events_begin(events, game);
    if (game->state != SNAKE_PLAYING)
        return;
    game->moves++;
    step_forecast forecast;
    forecast_alone(game, player, turn, &forecast);
    if (forecast.hits[player] == SNAKE_HIT_RIVAL && !game->rules.trail) {
        const snake_move *move = &forecast.moves[player];
        give_way(game, snake_tile_owner(move->ahead), move->target, lead, events);
        forecast_alone(game, player, turn, &forecast);
    }
    wait_instead_of_crashing(game, &forecast, events);
    snake_step_turn(game, player, forecast.headings[player], events);
    snake_step_move(game, &forecast, events);
    if (events->caught_bonus)
        game->bonus = (snake_bonus){.cell = SNAKE_NO_CELL};
}
