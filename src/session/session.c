#include "session/session.h"

#include "session/plan/notes.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Starting and closing ---- */

static seat *open_seat(const seat_plan *wanted, const snake_game *board, int32_t player,
                       problem *why)
{
    switch (wanted->kind) {
    case SEAT_PILOT:
        return seat_open_pilot(board, player, wanted->skill, why);
    case SEAT_PROGRAM:
        return request_fits(board, why) ? seat_open_program(wanted->program, player, why) : NULL;
    case SEAT_REPLAY:
        return seat_open_replay(wanted->replay, player, why);
    default:
        return seat_open_keys(player, why);
    }
}

static bool take_seat(session *game, int32_t player, problem *why)
{
    const seat_plan *wanted = &game->plan.seats[player];
    seat *taken = open_seat(wanted, game->timeline.settled, player, why);
    if (!taken)
        return false;
    timeline_seat(&game->timeline, player, taken);
    if (wanted->kind == SEAT_KEYS)
        game->people[session_people(game)] = taken;
    return true;
}

/* Takes over `board` and `replay`. */
static bool open_timeline(session *game, snake_game *board, snake_replay *replay, problem *why)
{
    timeline_open(&game->timeline, board, replay);
    game->authority = authority_of_clock();
    game->due = NEVER;
    game->last_move = INT64_MAX;
    for (int32_t player = 0; player < game->plan.rules.players; player++) {
        const seat_kind kind = game->plan.seats[player].kind;
        if (kind == SEAT_EMPTY)
            continue;
        if (!take_seat(game, player, why))
            return false;
        /* In an arena every snake has to come in first. A replay says when each one did. */
        if (snake_game_player(board, player)->presence == SNAKE_ABSENT && kind != SEAT_REPLAY)
            game->timeline.joins.turn[player] = SNAKE_JOIN;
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

static bool seat_again(game_plan *plan, problem *why)
{
    if (plan->mode->needs_room || plan->rules.players > MOST_PEOPLE)
        return PROBLEM(why, NULL, "this is a match from a room, which cannot be continued");
    plan->may_continue = true;
    plan_seat(plan, false);
    return true;
}

static bool take_up(session *game, const profile *who, const char *id, problem *why)
{
    snake_game *board = NULL;
    snake_replay *replay = unfinished_open(game->claim, who, id, &board, why);
    if (!replay)
        return false;
    if (!notes_read(&game->plan, replay, board, why) || !seat_again(&game->plan, why)) {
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

/* Sets up the game before a replay's first move, and the plan that its notes give. */
static snake_game *begin_replay(session *game, const snake_replay *replay, problem *why)
{
    *game = (session){0};
    snake_game *board = snake_replay_begin(replay, NULL);
    if (!board)
        problem_set_no_memory(why);
    if (board && notes_read(&game->plan, replay, board, why))
        return board;
    snake_game_free(board);
    return NULL;
}

bool session_start_empty(session *game, snake_replay *replay, const char *player, problem *why)
{
    snake_game *board = begin_replay(game, replay, why);
    if (!board) {
        snake_replay_free(replay);
        return false;
    }
    snprintf(game->player, sizeof game->player, "%s", player);
    return open_timeline(game, board, replay, why);
}

bool session_replay(session *game, const snake_replay *replay, problem *why)
{
    snake_game *board = begin_replay(game, replay, why);
    if (!board)
        return false;
    game->plan.ranked = false;
    for (int32_t player = 0; player < game->plan.rules.players; player++)
        game->plan.seats[player] = (seat_plan){.kind = SEAT_REPLAY, .replay = replay};
    if (!open_timeline(game, board, NULL, why)) {
        session_close(game);
        return false;
    }
    game->last_move = snake_replay_moves(replay);
    return true;
}

void session_close(session *game)
{
    if (game->claim)
        claim_release(game->claim);
    free(game->claim);
    game->claim = NULL;
    timeline_close(&game->timeline);
    plan_free(&game->plan);
}

/* ---- Playing ---- */

void session_go(session *game, nanos now, nanos delay)
{
    game->state = SESSION_RUNNING;
    game->due = now + delay;
    game->authority.type->start(&game->authority, &game->timeline, now, now + delay);
}

void session_pause(session *game)
{
    game->state = SESSION_PAUSED;
    game->due = NEVER;
    timeline_show(&game->timeline, snake_game_moves(game->timeline.settled));
}

void session_steer(session *game, int32_t person, snake_dir turn, nanos now)
{
    game->authority.type->steer(&game->authority, &game->timeline, game->people[person], turn, now);
}

static void make_move(session *game)
{
    timeline_settle(&game->timeline);
    /* Turns that were waiting were meant for the other end of a snake that has flipped. */
    if (session_people(game) > 0 && game->timeline.events.player[game->people[0]->player].flipped) {
        seat_clear(game->people[0]);
        timeline_correct(&game->timeline, snake_game_moves(game->timeline.settled));
    }
}

static void begin_next_round(session *game)
{
    for (int32_t person = 0; person < session_people(game); person++)
        seat_clear(game->people[person]);
    timeline_next_round(&game->timeline);
    if (session_people(game) > 0 && game->authority.type->start)
        game->state = SESSION_WAITING;
}

static bool goes_on(const session *game)
{
    return game->state == SESSION_RUNNING &&
           snake_game_moves(game->timeline.settled) < game->last_move;
}

/* A game that is only watched waits for a bot that has no time limit, as in a debugger. */
static bool waits_for_bot(const session *game)
{
    const bot_list *bots = game->plan.bots;
    if (!bots || session_people(game) > 0)
        return false;
    timeline_turns(&game->timeline, game->timeline.settled); /* so that each has been asked */
    for (int32_t i = 0; i < bots->count; i++)
        if (bot_holds_up_game(bots->each[i]))
            return true;
    return false;
}

verdict session_advance(session *game, nanos now)
{
    const bool may_move = goes_on(game) && !waits_for_bot(game);
    const authority_type *type = game->authority.type;
    const verdict next =
        may_move ? type->decide(&game->authority, &game->timeline, now) : VERDICT_WAIT;
    if (next == VERDICT_MOVE) {
        make_move(game);
    } else if (next == VERDICT_NEXT_ROUND) {
        begin_next_round(game);
    } else {
        const nanos due = type->show(&game->authority, &game->timeline, now);
        game->due = may_move && !session_is_over(game) ? due : NEVER;
    }
    return next;
}

bool session_holds_crash(const session *game, int32_t player)
{
    const game_timeline *timeline = &game->timeline;
    const seat *each = timeline->seats[player];
    if (!goes_on(game) || !game->authority.is_held || !each || !each->type->is_person)
        return false;
    return snake_game_foresee(timeline->shown, &timeline->next, player) != SNAKE_HIT_NOTHING;
}

verdict session_step(session *game)
{
    const bool is_between_rounds = snake_game_state(game->timeline.settled) == SNAKE_ROUND_OVER;
    if (is_between_rounds)
        begin_next_round(game);
    else
        make_move(game);
    session_pause(game);
    if (session_is_over(game))
        game->state = SESSION_RUNNING;
    return is_between_rounds ? VERDICT_NEXT_ROUND : VERDICT_MOVE;
}

void session_run(session *game, int64_t moves)
{
    while (!session_is_over(game) && snake_game_moves(game->timeline.settled) < moves) {
        if (snake_game_state(game->timeline.settled) == SNAKE_ROUND_OVER)
            begin_next_round(game);
        make_move(game);
    }
}

int32_t session_rate(const session *game)
{
    return authority_rate(&game->authority, &game->timeline);
}

nanos session_period(const session *game)
{
    return authority_period(&game->authority, &game->timeline);
}

/* ---- Who plays ---- */

int32_t session_people(const session *game)
{
    int32_t people = 0;
    while (people < MOST_PEOPLE && game->people[people])
        people++;
    return people;
}

int32_t session_snake_of(const session *game, int32_t person)
{
    return person < session_people(game) ? game->people[person]->player : -1;
}

const snake_player *session_snake(const session *game, int32_t person)
{
    const int32_t player = session_snake_of(game, person);
    return snake_game_player(game->timeline.settled, player >= 0 ? player : 0);
}

bool session_take_over(session *game, problem *why)
{
    game->plan.seats[0] = (seat_plan){.kind = SEAT_KEYS};
    game->plan.may_continue = !game->plan.mode->needs_room;
    return take_seat(game, 0, why);
}

/* ---- The result ---- */

bool session_is_over(const session *game)
{
    return session_is_won(game) || snake_game_state(game->timeline.settled) == SNAKE_OVER;
}

bool session_is_won(const session *game)
{
    return snake_game_state(game->timeline.settled) == SNAKE_WON;
}

bool session_has_cleared_level(const session *game)
{
    return session_is_won(game) && game->plan.ranked && game->plan.in_pack.name[0];
}

int32_t session_moves_for_stars(const session *game)
{
    return game->plan.in_pack.earns_stars ? (int32_t)snake_game_moves(game->timeline.settled) : 0;
}

int64_t session_best_since(const session *game, int64_t best)
{
    if (game->plan.ranks_by_moves) {
        const int64_t moves = snake_game_moves(game->timeline.settled);
        return session_is_won(game) && (best == 0 || moves < best) ? moves : best;
    }
    for (int32_t person = 0; person < session_people(game); person++)
        if (session_snake(game, person)->score > best)
            best = session_snake(game, person)->score;
    return best;
}
