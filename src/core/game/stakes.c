/* How a snake goes from the arena, by crashing or by leaving, and what that costs and earns. */
#include "game.h"

enum {
    CUTOFF_WORTH = 5,  /* in pieces of food */
    ROOM_TO_TURN = 16, /* a snake with fewer cells than this to go to is shut in */
    LAST_PART = 6      /* leaving in the last sixth of a match would only guard a lead */
};

/* Takes a snake off the board as crashed. Its share of the score, in whole pieces, becomes food. */
static void spill(snake_game *game, int32_t index, snake_events *events)
{
    snake_player *player = &game->players[index];
    int32_t pieces = player->length / 2;
    if (game->rules.stakes > 0) {
        const int64_t share = player->score * game->rules.stakes / 100 / game->rules.points;
        pieces = share < SNAKE_MAX_LEFTOVERS ? (int32_t)share : SNAKE_MAX_LEFTOVERS;
        events->player[index].lost = pieces * game->rules.points;
        player->score -= events->player[index].lost;
    }
    snake_food_from_body(game, index, pieces);
    player->returns_in = game->rules.respawn;
}

/* All the costs come before any reward, so that the order of the players does not matter. */
void snake_stakes_settle_crashes(snake_game *game, snake_events *events)
{
    for (int32_t i = 0; i < game->rules.players; i++)
        if (events->player[i].crashed)
            spill(game, i, events);
    for (int32_t i = 0; i < game->rules.players; i++) {
        snake_player_events *victim = &events->player[i];
        if (!victim->was_cut_off || game->rules.stakes == 0)
            continue;
        victim->reward = CUTOFF_WORTH * game->rules.points;
        game->players[victim->cut_off_by].score += victim->reward;
        events->player[victim->cut_off_by].points += victim->reward;
    }
}

/* A flood fill from the head, which stops as soon as it has found enough room. */
static bool is_shut_in(const snake_game *game, int32_t index)
{
    snake_cell found[ROOM_TO_TURN] = {game->players[index].head};
    int32_t count = 1;
    for (int32_t next = 0; next < count; next++) {
        for (int32_t dir = 0; dir < 4; dir++) {
            const snake_cell cell = map_beyond(game->map, found[next], (snake_dir)dir);
            if (!game_is_clear(game, cell) || is_among(found, count, cell))
                continue;
            if (count == ROOM_TO_TURN)
                return false;
            found[count++] = cell;
        }
    }
    return true;
}

/* A player who drops out keeps their points, unless leaving would be a way to keep them. */
static bool leaving_is_a_crash(const snake_game *game, int32_t index)
{
    const snake_rules *rules = &game->rules;
    if (rules->stakes == 0 || game->players[index].presence != SNAKE_ON_BOARD)
        return false;
    const bool is_late = rules->limit > 0 && game->moves > rules->limit - rules->limit / LAST_PART;
    return is_late || is_shut_in(game, index);
}

void snake_stakes_join_and_leave(snake_game *game, const snake_input *input, snake_events *events)
{
    for (int32_t i = 0; i < game->rules.players; i++) {
        snake_player *player = &game->players[i];
        if (!comes_or_goes(input->turn[i]))
            continue;
        if (player->presence == SNAKE_ON_BOARD)
            events->changed_more = true;
        if (input->turn[i] != SNAKE_JOIN && leaving_is_a_crash(game, i)) {
            player->crashes++;
            spill(game, i, events);
        }
        snake_body_remove(game, i);
        game->bodies[i].overdue = 0;
        player->hit = SNAKE_HIT_NOTHING;
        player->returns_in = input->turn[i] == SNAKE_RETURN ? game->rules.respawn : 0;
        if (input->turn[i] == SNAKE_LEAVE)
            player->presence = SNAKE_ABSENT;
        if (input->turn[i] == SNAKE_JOIN) {
            player->score = 0;
            player->eaten = 0;
            player->cutoffs = 0;
            player->crashes = 0;
        }
    }
}
