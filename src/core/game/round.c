/* The beginning and the end of a round, and who has won. */
#include "game.h"

enum { ROUND_WORTH = 10 }; /* in pieces of food */

void snake_round_begin(snake_game *game)
{
    const int32_t players = game->rules.players;
    if (!game_is_arena(game)) {
        /* All the heads come first, so that no body is laid over another snake's start. */
        for (int32_t i = 0; i < players; i++)
            snake_body_place_head(game, i, game->starts[(i + game->round) % players]);
        for (int32_t i = 0; i < players; i++)
            snake_body_lay(game, i, game->rules.length);
    }
    snake_events unused = {0};
    snake_food_schedule_bonus(game);
    snake_food_replenish(game, &unused);
    game->state = SNAKE_PLAYING;
    game->winner = NO_WINNER;
}

void snake_game_next_round(snake_game *game)
{
    if (game->state != SNAKE_ROUND_OVER)
        return;
    for (int32_t i = 0; i < game->rules.players; i++)
        snake_body_remove(game, i);
    snake_food_clear(game);
    game->round++;
    snake_round_begin(game);
}

static int64_t rounds_of(const snake_player *player)
{
    return player->rounds;
}

static int64_t score_of(const snake_player *player)
{
    return player->score;
}

/* The one player who has the most of something, or NO_WINNER for a tie. */
static int32_t find_leader(const snake_game *game, int64_t (*measure)(const snake_player *))
{
    int32_t leader = NO_WINNER;
    int64_t most = -1;
    for (int32_t i = 0; i < game->rules.players; i++) {
        const snake_player *player = &game->players[i];
        if (player->presence == SNAKE_ABSENT || measure(player) < most)
            continue;
        leader = measure(player) > most ? i : NO_WINNER;
        most = measure(player);
    }
    return leader;
}

void snake_round_end(snake_game *game, int32_t survivor)
{
    game->state = SNAKE_OVER;
    if (game->rules.players == 1)
        return;
    game->winner = survivor;
    if (survivor != NO_WINNER) {
        snake_player *player = &game->players[survivor];
        player->score += (int64_t)ROUND_WORTH * game->rules.points;
        player->rounds++;
        if (player->rounds == game->rules.rounds)
            return;
    }
    if (game->round + 1 < SNAKE_MAX_ROUNDS)
        game->state = SNAKE_ROUND_OVER;
    else
        game->winner = find_leader(game, rounds_of);
}

bool snake_round_forfeit(snake_game *game, const snake_input *input, snake_events *events)
{
    if (game->rules.players == 1)
        return false;
    for (int32_t i = 0; i < game->rules.players; i++) {
        if (input->turn[i] != SNAKE_LEAVE)
            continue;
        snake_body_remove(game, i);
        game->players[i].presence = SNAKE_ABSENT;
        game->state = SNAKE_OVER;
        game->winner = find_leader(game, rounds_of);
        events->changed_more = true;
    }
    return game->state == SNAKE_OVER;
}

void snake_round_end_by_score(snake_game *game)
{
    game->state = SNAKE_OVER;
    game->winner = find_leader(game, score_of);
}
