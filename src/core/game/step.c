/* One move of the game: it is worked out for every snake (forecast.h), and then made. */
#include "forecast.h"

#include <string.h>

static void clear_events(snake_events *events)
{
    events->ate = false;
    events->caught_bonus = false;
    events->changed_count = 0;
    events->changed_more = false;
    /* In two halves, since compilers clear a larger block in a way that is slow to start. */
    const size_t half = SNAKE_MAX_PLAYERS / 2;
    memset(events->player, 0, half * sizeof *events->player);
    memset(events->player + half, 0, half * sizeof *events->player);
}

/* Turns each head, and counts the move. */
static void turn_heads(snake_game *game, const step_forecast *forecast, snake_events *events)
{
    for (int32_t i = 0; i < forecast->players; i++) {
        snake_player *player = &game->players[i];
        if (player->presence != SNAKE_ON_BOARD)
            continue;
        player->heading = forecast->headings[i];
        player->hit = forecast->hits[i];
        player->age++;
        player->hunger++;
        if (player->starts_in > 0)
            player->starts_in--;
        events->player[i].crashed = forecast->hits[i] != SNAKE_HIT_NOTHING;
        events->player[i].place = player->head;
        events_add_change(events, player->head);
    }
    game->moves++;
}

static void remove_crashed(snake_game *game, step_forecast *forecast, snake_events *events)
{
    for (int32_t i = 0; i < forecast->players; i++) {
        if (forecast->hits[i] == SNAKE_HIT_NOTHING)
            continue;
        if (game_is_arena(game))
            snake_food_from_body(game, i);
        else
            snake_body_remove(game, i);
        game->players[i].returns_in = game->rules.respawn;
        forecast->moves[i] = standing_move(SNAKE_NO_CELL);
    }
    events->changed_more = true;
}

static void release_tail(snake_game *game, int32_t index, snake_events *events)
{
    const snake_cell cell = game->players[index].tail;
    ring_drop_tail(&game->bodies[index].cells);
    events_add_change(events, cell);
    game_vacate(game, cell);
}

/* Gives the snake whatever lies in the cell that its head enters. */
static void feed(snake_game *game, int32_t index, snake_tile ahead, snake_events *events)
{
    snake_player *player = &game->players[index];
    snake_player_events *happened = &events->player[index];
    int32_t points = game->rules.trail ? 1 : 0;
    if (ahead == SNAKE_TILE_FOOD) {
        player->eaten++;
        player->hunger = 0;
        points += game->rules.points;
        happened->ate = true;
        events->ate = true;
    } else if (player->growth > 0) {
        player->growth--;
    }
    if (ahead == SNAKE_TILE_BONUS) {
        points += game->bonus.worth;
        happened->caught_bonus = true;
        events->caught_bonus = true;
    }
    player->score += points;
    happened->points = points;
}

static void advance_head(snake_game *game, int32_t index, snake_cell target, snake_events *events)
{
    snake_player *player = &game->players[index];
    snake_body *body = &game->bodies[index];
    const snake_cell neck = player->head;
    game_occupy(game, target, body_tile(index));
    ring_push_head(&body->cells, target);
    player->head = target;
    player->length = body->cells.count;
    player->tail = ring_tail(&body->cells);
    body->backward = snake_dir_reverse(player->heading);
    events->player[index].place = target;
    events_add_change(events, target);
    events_add_change(events, player->tail);

    const uint32_t neck_stripe = body->head_stripe;
    body->head_stripe = (body->head_stripe + 1) % STRIPE_COUNT;
    /* A snake of one cell has left its old head behind, perhaps to another snake. */
    if (player->length > 1)
        game_set_link(game, neck, player->heading, neck_stripe);
    game_set_link(game, target, SNAKE_AHEAD, body->head_stripe);
}

/* Tails move first: a head may enter the cell that a tail leaves in this step. */
static void move_snakes(snake_game *game, const step_forecast *forecast, snake_events *events)
{
    for (int32_t i = 0; i < forecast->players; i++)
        if (forecast->moves[i].freed != SNAKE_NO_CELL)
            release_tail(game, i, events);
    for (int32_t i = 0; i < forecast->players; i++) {
        if (forecast->moves[i].target == SNAKE_NO_CELL)
            continue;
        feed(game, i, forecast->moves[i].ahead, events);
        advance_head(game, i, forecast->moves[i].target, events);
    }
}

static void make_step(snake_game *game, const snake_input *input, step_forecast *forecast,
                      snake_events *events)
{
    if (game_is_arena(game))
        snake_arena_join_and_leave(game, input, events);
    turn_heads(game, forecast, events);
    int32_t survivor = NO_WINNER;
    if (ends_round(game, forecast, &survivor)) {
        snake_round_end(game, survivor);
        return;
    }
    if (forecast->crashes > 0)
        remove_crashed(game, forecast, events);
    const bool won = wins_game(game, forecast);
    move_snakes(game, forecast, events);
    if (won) {
        game->state = SNAKE_WON;
        game->winner = 0;
        return;
    }
    if (game->rules.bonus > 0)
        snake_food_tend_bonus(game, events);
    if (game_is_arena(game))
        snake_arena_bring_on(game, events);
    if (game->food.count < game->rules.food)
        snake_food_replenish(game, events);
}

static void forecast_and_make_step(snake_game *game, const snake_input *input, int32_t players,
                                   snake_events *events)
{
    step_forecast forecast;
    forecast_step(game, input, players, &forecast);
    make_step(game, input, &forecast, events);
}

INLINE_ALL_CALLS void snake_game_step(snake_game *game, const snake_input *input,
                                      snake_events *events)
{
    snake_events unwanted;
    if (!events)
        events = &unwanted;
    clear_events(events);
    if (game->state != SNAKE_PLAYING)
        return;
    const bool last = is_last_move(game);
    /* Both calls do the same. With a constant, the compiler drops the loops over the players. */
    if (game->rules.players == 1)
        forecast_and_make_step(game, input, 1, events);
    else
        forecast_and_make_step(game, input, game->rules.players, events);
    if (last && (game->state == SNAKE_PLAYING || game->state == SNAKE_ROUND_OVER))
        snake_round_end_by_score(game);
}

/* The tail of a snake that waits stays too, and may be in another's way; hence the loop. */
static void hold_back_crashes(step_forecast *forecast, snake_events *events)
{
    while (forecast->crashes > 0) {
        for (int32_t i = 0; i < forecast->players; i++) {
            if (forecast->hits[i] == SNAKE_HIT_NOTHING)
                continue;
            forecast->moves[i] = standing_move(forecast->moves[i].head);
            events->player[i].waited = true;
        }
        find_hits(forecast);
    }
}

bool snake_game_try_step(snake_game *game, const snake_input *input, snake_events *events)
{
    snake_events unwanted;
    if (!events)
        events = &unwanted;
    clear_events(events);
    if (game->state != SNAKE_PLAYING || is_last_move(game))
        return false;
    step_forecast forecast;
    int32_t survivor = NO_WINNER;
    forecast_step(game, input, game->rules.players, &forecast);
    if (ends_round(game, &forecast, &survivor) || wins_game(game, &forecast))
        return false;
    hold_back_crashes(&forecast, events);
    make_step(game, input, &forecast, events);
    return true;
}

snake_hit snake_game_foresee(const snake_game *game, const snake_input *input, int32_t player)
{
    step_forecast forecast;
    forecast_step(game, input, game->rules.players, &forecast);
    return forecast.hits[player];
}
