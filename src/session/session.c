#include "session/session.h"

#include "session/notes.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Starting and closing ---- */

/* Takes over `board` and `replay`. */
static bool open_timeline(session *game, snake_game *board, snake_replay *replay, problem *why)
{
    if (!timeline_open(&game->line, board, replay, why))
        return false;
    for (int32_t player = 0; player < game->plan.rules.players; player++) {
        const seat taken = game->plan.seats[player];
        if (taken.kind == SEAT_EMPTY)
            continue;
        if (!timeline_seat(&game->line, player, taken, why))
            return false;
        if (snake_game_player(board, player)->presence == SNAKE_ABSENT)
            timeline_put(&game->line, player, SNAKE_JOIN, snake_game_moves(board));
    }
    return true;
}

static bool set_up(session *game, bool recorded, problem *why)
{
    const game_plan *plan = &game->plan;
    snake_error error;
    snake_game *board = snake_game_new(plan->map, &plan->rules, plan->seed, &error);
    if (!board)
        return PROBLEM(why, NULL, "%s", error.message);
    snake_replay *replay = recorded ? snake_replay_new(plan->map, &plan->rules, plan->seed) : NULL;
    if (recorded && !replay) {
        snake_game_free(board);
        return PROBLEM_MEMORY(why);
    }
    return open_timeline(game, board, replay, why);
}

static bool start(session *game, game_plan *plan, bool recorded, problem *why)
{
    *game = (session){.plan = *plan};
    plan->map = NULL;
    if (set_up(game, recorded, why))
        return true;
    session_close(game);
    return false;
}

bool session_start(session *game, game_plan *plan, const char *player, problem *why)
{
    if (!start(game, plan, true, why))
        return false;
    snprintf(game->player, sizeof game->player, "%s", player);
    return true;
}

bool session_start_unrecorded(session *game, game_plan *plan, problem *why)
{
    return start(game, plan, false, why);
}

static bool take_up(session *game, const profile *who, const char *id, problem *why)
{
    snake_game *board = NULL;
    snake_replay *replay = unfinished_open(game->claim, who, id, &board, why);
    if (!replay)
        return false;
    if (!notes_read(&game->plan, replay, board, why)) {
        snake_game_free(board);
        snake_replay_free(replay);
        return false;
    }
    snake_text_copy(snake_text_of(snake_replay_note(replay, "player")), game->player,
                    sizeof game->player);
    unfinished_read_pack(game->claim, game->plan.in_pack.pack_path, game->plan.in_pack.name);
    snake_game_next_round(board);
    return open_timeline(game, board, replay, why);
}

bool session_continue(session *game, const profile *who, const char *id, problem *why)
{
    *game = (session){.claim = calloc(1, sizeof *game->claim)};
    if (!game->claim)
        return PROBLEM_MEMORY(why);
    if (take_up(game, who, id, why))
        return true;
    session_close(game);
    return false;
}

void session_close(session *game)
{
    if (game->claim)
        unfinished_release(game->claim);
    free(game->claim);
    game->claim = NULL;
    timeline_close(&game->line);
    plan_free(&game->plan);
}

/* ---- Who plays ---- */

int32_t session_people(const session *game)
{
    int32_t people = 0;
    while (session_snake_of(game, people) >= 0)
        people++;
    return people;
}

int32_t session_snake_of(const session *game, int32_t person)
{
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        if (game->line.seats[player].kind != SEAT_KEYS)
            continue;
        if (person == 0)
            return player;
        person--;
    }
    return -1;
}

const snake_player *session_snake(const session *game, int32_t person)
{
    const int32_t player = session_snake_of(game, person);
    return snake_game_player(game->line.settled, player >= 0 ? player : 0);
}

void session_take_over(session *game)
{
    problem none; /* only a pilot's seat needs memory */
    game->plan.seats[0] = (seat){.kind = SEAT_KEYS};
    game->plan.may_continue = !game->plan.mode->needs_room;
    timeline_seat(&game->line, 0, game->plan.seats[0], &none);
}

void session_run(session *game, int64_t moves)
{
    snake_events events;
    while (!session_is_over(game) && snake_game_moves(game->line.settled) < moves)
        if (!timeline_settle(&game->line, moves, &events))
            timeline_next_round(&game->line);
}

/* ---- The result ---- */

bool session_is_over(const session *game)
{
    return session_is_won(game) || snake_game_state(game->line.settled) == SNAKE_OVER;
}

bool session_is_won(const session *game)
{
    return snake_game_state(game->line.settled) == SNAKE_WON;
}

bool session_has_cleared_level(const session *game)
{
    return session_is_won(game) && game->plan.ranked && game->plan.in_pack.name[0];
}

int32_t session_moves_for_stars(const session *game)
{
    return game->plan.in_pack.earns_stars ? (int32_t)snake_game_moves(game->line.settled) : 0;
}

int64_t session_best_since(const session *game, int64_t best)
{
    if (plan_ranks_by_moves(&game->plan)) {
        const int64_t moves = snake_game_moves(game->line.settled);
        return session_is_won(game) && (best == 0 || moves < best) ? moves : best;
    }
    for (int32_t person = 0; person < session_people(game); person++)
        if (session_snake(game, person)->score > best)
            best = session_snake(game, person)->score;
    return best;
}
