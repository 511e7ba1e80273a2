#include "room/match.h"

#include "room/address.h"

#include <stdio.h>
#include <string.h>

/* If the host falls silent, the shown game goes on for no longer than this. */
#define MOST_GUESSING SECOND

/* The computer's snake for each seat. Some are weaker, so that there is a place within reach. */
static const struct {
    const char *name;
    snake_skill skill;
} computers[SNAKE_MAX_PLAYERS] = {
    {"Bot Al", SNAKE_NORMAL},  {"Bot Bea", SNAKE_EASY},  {"Bot Cal", SNAKE_NORMAL},
    {"Bot Dot", SNAKE_EASY},   {"Bot Ed", SNAKE_NORMAL}, {"Bot Flo", SNAKE_EASY},
    {"Bot Gus", SNAKE_NORMAL}, {"Bot Hal", SNAKE_EASY},
};

static int64_t settled_moves(const room_match *match)
{
    return snake_game_moves(match->line.settled);
}

static bool is_arena(const room_match *match)
{
    return terms_are_arena(&match->setting->terms);
}

static void tell_score(room_match *match)
{
    const match_listener *listener = &match->setting->listener;
    if (match->own == NO_PLAYER || match->own_is_scored)
        return;
    match->own_is_scored = true;
    /* Until their joining is settled, the seat's score is that of whoever had it before. */
    if (settled_moves(match) > match->own_from)
        listener->scored(listener->context, match);
}

bool match_open(room_match *match, const match_setting *setting, const wire_message *message)
{
    const wire_message awaited = {0};
    const wire_message *start = message ? message : &awaited;
    *match = (room_match){.setting = setting,
                          .stage = message ? MATCH_RUNNING : MATCH_AWAITED,
                          .settled_tick = start->tick,
                          .idle_ticks = start->tick,
                          .own = NO_PLAYER};

    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        snprintf(match->names[player], WIRE_NAME_SIZE, "(free)");

    snake_error error;
    problem why;
    snake_replay *replay = terms_start_replay(&setting->terms, start->count, (uint64_t)start->seed);
    snake_game *game = replay ? snake_replay_begin(replay, &error) : NULL;
    if (!game) {
        snake_replay_free(replay);
        return false;
    }
    if (!timeline_open(&match->line, game, replay, &why))
        return false;
    setting->listener.began(setting->listener.context, match);
    return true;
}

void match_close(room_match *match)
{
    if (!match->line.settled)
        return;
    tell_score(match);
    timeline_close(&match->line);
}

/* ---- The own turns ---- */

/* If the host has taken them after all, they come back in the log, at the ticks where they count.
 */
static void take_back_unconfirmed(room_match *match)
{
    for (int32_t i = 0; i < match->unconfirmed_count; i++)
        timeline_put(&match->line, match->own, SNAKE_AHEAD, match->unconfirmed[i].move);
    match->unconfirmed_count = 0;
}

static void confirm(room_match *match, int64_t move, snake_dir input)
{
    own_turn *turns = match->unconfirmed;
    if (match->unconfirmed_count == 0 || turns[0].move != move || turns[0].turn != input) {
        take_back_unconfirmed(match);
        return;
    }
    match->unconfirmed_count--;
    memmove(turns, turns + 1, (size_t)match->unconfirmed_count * sizeof *turns);
}

/* Whether the player has pressed the key with the snake already waiting at a wall. Nothing can take
 * that crash back, and the turn would show the snake escaping just before it is settled. */
static bool is_too_late(const room_match *match, int64_t seen)
{
    const snake_game *game = match->line.shown;
    const snake_player *own = snake_game_player(game, match->own);
    const snake_tile ahead =
        snake_game_tile(game, snake_game_neighbour(game, own->head, own->heading));
    return seen > match->own_head_since && (ahead == SNAKE_TILE_WALL || ahead == SNAKE_TILE_ROCK);
}

int64_t match_steer(room_match *match, snake_dir turn, int64_t seen_tick)
{
    if (match->own == NO_PLAYER || match->stage != MATCH_RUNNING ||
        match->unconfirmed_count == MATCH_MOST_UNCONFIRMED ||
        snake_game_state(match->line.settled) != SNAKE_PLAYING ||
        snake_game_player(match->line.shown, match->own)->presence != SNAKE_ON_BOARD)
        return -1;
    const int64_t seen = seen_tick - match->idle_ticks;
    if (is_too_late(match, seen))
        return -1;
    const int64_t move = timeline_steer(&match->line, match->own, turn, seen);
    if (move < 0)
        return -1;
    match->has_steered = true;
    match->unconfirmed[match->unconfirmed_count++] = (own_turn){move, turn};
    return move + match->idle_ticks;
}

snake_dir match_next_turn(const room_match *match)
{
    const int64_t move = snake_game_moves(match->line.shown);
    const snake_dir input = match->line.moves[move % TIMELINE_SIZE].given.turn[match->own];
    return input == SNAKE_JOIN || input == SNAKE_LEAVE ? SNAKE_AHEAD : input;
}

/* ---- The log ---- */

static void put_input(room_match *match, const wire_message *message, snake_dir input)
{
    const int64_t move = message->tick - match->idle_ticks;
    if (message->seat == match->own)
        confirm(match, move, input);
    timeline_put(&match->line, (int32_t)message->seat, input, move);
}

static bool hear_seat(room_match *match, const wire_message *message)
{
    const int32_t player = (int32_t)message->seat;
    if (match->own != NO_PLAYER &&
        (player == match->own || message->visitor == match->setting->visitor))
        return false;

    seat taken = {.kind = SEAT_ROOM};
    if (message->visitor == WIRE_COMPUTER) {
        taken = (seat){.kind = SEAT_PILOT, .skill = computers[player].skill};
        snprintf(match->names[player], WIRE_NAME_SIZE, "%s", computers[player].name);
    } else {
        address_name_visitor(match->setting->shared, (uid_t)message->account, message->text,
                             match->names[player]);
    }
    char note[] = "name?";
    note[strlen("name")] = (char)('a' + player);
    snake_replay_set_note(match->line.replay, note, match->names[player]);

    if (message->visitor == match->setting->visitor) {
        taken.kind = SEAT_KEYS;
        match->own = player;
        match->own_from = message->tick - match->idle_ticks;
        match->own_is_scored = false;
    }
    if (is_arena(match))
        put_input(match, message, SNAKE_JOIN);
    problem why;
    return timeline_seat(&match->line, player, taken, &why);
}

static void hear_leave(room_match *match, const wire_message *message)
{
    if (is_arena(match)) {
        put_input(match, message, SNAKE_LEAVE);
    } else {
        match->stage = MATCH_ABANDONED;
        match->leaver = (int32_t)message->seat;
        tell_score(match);
    }
    if (message->seat == match->own) {
        problem none; /* only a pilot's seat needs memory */
        tell_score(match);
        timeline_seat(&match->line, match->own, (seat){.kind = SEAT_ROOM}, &none);
        match->own = NO_PLAYER;
    }
}

/* The round's end stays in sight for half of the countdown. False while it does. */
static bool begin_next_round(room_match *match)
{
    const int64_t half = beat_span(match->setting->pace, ROOM_COUNTDOWN / 2);
    if (match->settled_tick < settled_moves(match) + match->idle_ticks + half)
        return false;
    timeline_next_round(&match->line);
    match->unconfirmed_count = 0;
    match->idle_ticks += 2 * half;
    return true;
}

static void settle(room_match *match)
{
    const match_listener *listener = &match->setting->listener;
    const snake_game *game = match->line.settled;
    do {
        const int64_t moves = match->settled_tick - match->idle_ticks;
        if (match->unconfirmed_count > 0 && match->unconfirmed[0].move < moves)
            take_back_unconfirmed(match);
        snake_events events;
        while (timeline_settle(&match->line, moves, &events))
            listener->moved(listener->context, match, &events);
    } while (snake_game_state(game) == SNAKE_ROUND_OVER && begin_next_round(match));

    if (snake_game_state(game) == SNAKE_OVER || snake_game_state(game) == SNAKE_WON) {
        match->stage = MATCH_OVER;
        tell_score(match);
    }
}

static bool hear_settle(room_match *match, int64_t tick)
{
    if (tick > match->settled_tick + ROOM_MOST_SETTLED_AT_ONCE)
        return false;
    if (tick > match->settled_tick)
        match->settled_tick = tick;
    if (match->stage == MATCH_RUNNING)
        settle(match);
    return true;
}

bool match_hear(room_match *match, const wire_message *message)
{
    if (message->kind == WIRE_SETTLE)
        return hear_settle(match, message->tick);
    if (message->kind != WIRE_SEAT && message->kind != WIRE_LEAVE && message->kind != WIRE_TURN)
        return false;
    if (message->seat >= terms_seats(&match->setting->terms))
        return false;
    if (match->stage != MATCH_RUNNING)
        return true;

    if (message->kind == WIRE_SEAT)
        return hear_seat(match, message);
    if (message->kind == WIRE_LEAVE)
        hear_leave(match, message);
    else
        put_input(match, message, (snake_dir)message->turn);
    return true;
}

/* ---- The shown game ---- */

/* Whether some snake has stood still in the last shown move, in place of a crash. */
static bool is_waiting(const room_match *match)
{
    const int64_t last = snake_game_moves(match->line.shown) - 1;
    return last >= settled_moves(match) && match->line.moves[last % TIMELINE_SIZE].snake_waited;
}

void match_show(room_match *match, nanos now)
{
    const beat pace = match->setting->pace;
    const int64_t furthest = match->settled_tick + beat_span(pace, MOST_GUESSING) + 1;
    const int64_t tick = beat_ticks(pace, now) < furthest ? beat_ticks(pace, now) : furthest;
    timeline_show(&match->line, match->stage == MATCH_RUNNING ? tick - match->idle_ticks : 0);

    if (match->own == NO_PLAYER)
        return;
    const snake_game *game = match->line.shown;
    const snake_player *own = snake_game_player(game, match->own);
    if (own->head != match->own_head || own->starts_in > 0 || !is_waiting(match))
        match->own_head_since = snake_game_moves(game);
    match->own_head = own->head;
}

int64_t match_shown_tick(const room_match *match)
{
    return match->line.present + match->idle_ticks;
}

nanos match_countdown(const room_match *match, nanos now)
{
    if (match->stage != (is_arena(match) ? MATCH_OVER : MATCH_RUNNING))
        return 0;
    nanos start = beat_time(match->setting->pace, settled_moves(match) + match->idle_ticks);
    if (is_arena(match))
        start += ROOM_BREAK;
    return start > now ? start - now : 0;
}

bool match_is_in_suspense(const room_match *match)
{
    const timeline *line = &match->line;
    if (timeline_is_held(line))
        return true;
    if (match->own == NO_PLAYER)
        return false;
    const snake_player *shown = snake_game_player(line->shown, match->own);
    const snake_player *settled = snake_game_player(line->settled, match->own);
    const bool should_have_moved = snake_game_moves(line->shown) > settled_moves(match) &&
                                   settled->presence == SNAKE_ON_BOARD && settled->starts_in == 0;
    return (should_have_moved && shown->head == settled->head) || shown->score != settled->score;
}
