/* One move of the game. */
#include "game.h"

enum { ROUND_WORTH = 10 }; /* in pieces of food */

static void release_tail(snake_game *game, int32_t index, snake_events *events)
{
    const snake_cell cell = ring_pop_tail(&game->bodies[index]);
    game_vacate(game, cell);
    events_note(events, cell);
}

static void advance_head(snake_game *game, int32_t index, const move *next, snake_events *events)
{
    snake_player *player = &game->players[index];
    ring *body = &game->bodies[index];
    if (game->tiles[next->target] == SNAKE_TILE_FOOD) {
        player->eaten++;
        player->score += game->rules.points;
        events->ate = true;
    } else if (player->growth > 0) {
        player->growth--;
    }
    if (game->tiles[next->target] == SNAKE_TILE_BONUS) {
        player->score += game->bonus.worth;
        events->caught_bonus = true;
    }
    player->score += game->rules.trail;

    if (body->count > 0)
        game->links[player->head] = (uint8_t)next->heading;
    game->links[next->target] = SNAKE_AHEAD;
    game_occupy(game, next->target, (snake_tile)(SNAKE_TILE_BODY + index));
    ring_push_head(body, next->target);
    events_note(events, player->head);
    events_note(events, next->target);
    player->head = next->target;
    player->tail = ring_at(body, body->count - 1);
    player->length = body->count;
    events_note(events, player->tail);
}

static void end_round(snake_game *game)
{
    snake_player *players = game->players;
    game->state = SNAKE_OVER;
    if (game->rules.players == 1)
        return;
    if (!players[0].hit || !players[1].hit) {
        game->winner = players[0].hit ? 1 : 0;
        players[game->winner].score += (int64_t)ROUND_WORTH * game->rules.points;
        if (++players[game->winner].rounds == game->rules.rounds)
            return;
    }
    if (game->round + 1 < SNAKE_MAX_ROUNDS)
        game->state = SNAKE_ROUND_OVER;
    else if (players[0].rounds == players[1].rounds)
        game->winner = -1;
    else
        game->winner = players[0].rounds > players[1].rounds ? 0 : 1;
}

static bool is_won(const snake_game *game)
{
    const snake_player *player = &game->players[0];
    return game->rules.players == 1 && (player->length == game->survey->reachable ||
                                        (game->rules.goal && player->eaten >= game->rules.goal));
}

void snake_game_step(snake_game *game, const snake_input *input, snake_events *events)
{
    const int32_t players = game->rules.players;
    events->ate = false;
    events->caught_bonus = false;
    events->changed_count = 0;
    if (game->state != SNAKE_PLAYING)
        return;

    move moves[SNAKE_MAX_PLAYERS];
    bool crashed = false;
    snake_collision_plan(game, input, moves);
    game->moves++;
    for (int32_t i = 0; i < players; i++) {
        game->players[i].heading = moves[i].heading;
        game->players[i].hit = moves[i].hit;
        crashed |= moves[i].hit != SNAKE_HIT_NOTHING;
    }
    if (crashed) {
        for (int32_t i = 0; i < players; i++)
            events_note(events, game->players[i].head);
        end_round(game);
        return;
    }

    for (int32_t i = 0; i < players; i++)
        if (!moves[i].grows)
            release_tail(game, i, events);
    for (int32_t i = 0; i < players; i++)
        advance_head(game, i, &moves[i], events);
    if (is_won(game)) {
        game->state = SNAKE_WON;
        game->winner = 0;
        return;
    }
    if (game->rules.bonus > 0)
        snake_food_tend_bonus(game, events);
    if (game->food.count < game->rules.food)
        snake_food_replenish(game, events);
}
