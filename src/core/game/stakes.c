/* How a snake goes from the arena, by crashing or by leaving, and what that costs and earns. */
#include "game.h"

enum {
    CUTOFF_WORTH = 5,   /* in pieces of food */
    CELLS_TO_TURN = 16, /* a snake with fewer cells than this to go to is shut in */
    LAST_PART = 6       /* of a match is a sixth */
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

/* A flood fill from the head, which stops as soon as it has found enough cells. */
static bool is_shut_in(const snake_game *game, int32_t index)
{
    snake_cell found[CELLS_TO_TURN] = {game->players[index].head};
    int32_t count = 1;
    for (int32_t next = 0; next < count; next++) {
        for (int32_t dir = 0; dir < 4; dir++) {
            const snake_cell cell = map_beyond(game->map, found[next], (snake_dir)dir);
            if (!game_is_clear(game, cell) || is_among(found, count, cell))
                continue;
            if (count == CELLS_TO_TURN)
                return false;
            found[count++] = cell;
        }
    }
    return true;
}

/* A player who drops out keeps their points, unless that would be a way to guard them. So it costs
 * as much as a crash to leave when shut in, or to be away for any of the last part of the match. */
static void charge_for_absence(snake_game *game, int32_t index, snake_events *events)
{
    const int32_t limit = game->rules.limit;
    const bool is_late = limit > 0 && game->moves > limit - limit / LAST_PART;
    const bool dodges = game->players[index].presence == SNAKE_ON_BOARD && is_shut_in(game, index);
    if (dodges || (is_late && !game->bodies[index].was_away_late)) {
        game->players[index].crashes++;
        spill(game, index, events);
    }
    game->bodies[index].was_away_late = is_late;
}

void snake_stakes_join_and_leave(snake_game *game, const snake_input *input, snake_events *events)
{
    for (int32_t i = 0; i < game->rules.players; i++) {
        snake_player *player = &game->players[i];
        if (!comes_or_goes(input->turn[i]))
            continue;
        if (player->presence == SNAKE_ON_BOARD)
            events->changed_more = true;
        if (game->rules.stakes > 0 && input->turn[i] != SNAKE_JOIN)
            charge_for_absence(game, i, events);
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
