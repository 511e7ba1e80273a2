/* One move of the game. Begin at the bottom, with snake_game_step().
 *
 * The board is an array with a tile for each cell, and a snake is a queue of cells. It moves by
 * gaining a cell at the head and losing one at the tail; when it eats, the tail stays.
 *
 * All snakes move at once. So a move is first worked out for each of them, while the board is as
 * they all saw it (forecast.c), and only then made. With one snake, each loop below runs once, and
 * every line about the arena can be passed by. */
#include "step.h"

void snake_step_turn(snake_game *game, int32_t index, snake_dir heading, snake_events *events)
{
    snake_player *player = &game->players[index];
    if (player->presence != SNAKE_ON_BOARD)
        return;
    player->heading = heading;
    player->moved = false;
    player->last_tail = SNAKE_NO_CELL;
    player->age++;
    player->hunger++;
    if (player->starts_in > 0)
        player->starts_in--;
    events_add_change(events, player->head);
}

static void note_crash(snake_game *game, int32_t index, const step_forecast *forecast,
                       snake_events *events)
{
    game->players[index].hit = forecast->hits[index];
    game->players[index].crashes++;
    events->player[index].crashed = true;
    if (forecast->hits[index] == SNAKE_HIT_RIVAL) {
        const int32_t rival = snake_tile_owner(forecast->moves[index].ahead);
        game->players[rival].cutoffs++;
        events->player[index].was_cut_off = true;
        events->player[index].cut_off_by = rival;
    }
}

/* For crashes after which the others play on. */
static void remove_crashed(snake_game *game, snake_events *events)
{
    if (game_is_arena(game))
        snake_stakes_settle_crashes(game, events);
    for (int32_t i = 0; i < game->rules.players; i++)
        if (events->player[i].crashed)
            snake_body_remove(game, i);
    events->changed_more = true;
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
    happened->poisoned = ahead == SNAKE_TILE_POISON;
    player->score += points;
    happened->points += points;
}

/* Tails move first: a head may enter the cell that a tail leaves in this step. */
void snake_step_move(snake_game *game, const step_forecast *forecast, snake_events *events)
{
    for (int32_t i = 0; i < game->rules.players; i++) {
        if (events->player[i].crashed || forecast->moves[i].freed == SNAKE_NO_CELL)
            continue;
        game->players[i].last_tail = game->players[i].tail;
        snake_body_release_tail(game, i, events);
    }
    for (int32_t i = 0; i < game->rules.players; i++) {
        const snake_move *move = &forecast->moves[i];
        if (events->player[i].crashed || move->target == SNAKE_NO_CELL)
            continue;
        feed(game, i, move->ahead, events);
        snake_body_advance_head(game, i, move->target, events);
        game->players[i].moved = true;
        events->player[i].place = move->target;
    }
}

void snake_step_make(snake_game *game, const step_forecast *forecast, snake_events *events)
{
    for (int32_t i = 0; i < game->rules.players; i++) {
        snake_step_turn(game, i, forecast->headings[i], events);
        if (forecast->hits[i] != SNAKE_HIT_NOTHING)
            note_crash(game, i, forecast, events);
    }
    int32_t survivor = NO_WINNER;
    if (snake_forecast_ends_round(game, forecast, &survivor)) {
        snake_round_end(game, survivor);
        return;
    }
    if (forecast->crashes > 0)
        remove_crashed(game, events);

    const bool won = snake_forecast_wins(game, forecast);
    snake_step_move(game, forecast, events);
    if (won) {
        game->state = SNAKE_WON;
        game->winner = 0;
        return;
    }

    if (game->rules.bonus > 0)
        snake_food_tend_bonus(game, events);
    if (game_is_arena(game))
        snake_arena_bring_on(game, events);
    snake_twist_after_move(game, events);
    snake_food_replenish(game, events);
}

void snake_game_step(snake_game *game, const snake_input *input, snake_events *events)
{
    snake_events unwanted;
    if (!events)
        events = &unwanted;
    events_begin(events, game);
    if (game->state != SNAKE_PLAYING)
        return;

    game->moves++;
    if (game_is_arena(game))
        snake_stakes_join_and_leave(game, input, events);
    else if (snake_round_forfeit(game, input, events))
        return;

    step_forecast forecast;
    snake_forecast_step(game, input, &forecast);
    snake_step_make(game, &forecast, events);

    const bool goes_on = game->state == SNAKE_PLAYING || game->state == SNAKE_ROUND_OVER;
    if (goes_on && game->moves == game->rules.limit)
        snake_round_end_by_score(game);
}
