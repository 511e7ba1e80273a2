#include "room/client/match.h"

#include "store/scores/replays.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static int64_t next_move(const room_match *self)
{
    return snake_game_moves(self->game->timeline.settled);
}

static ahead_base base_of(const room_match *self)
{
    return (ahead_base){self->client, &self->game->timeline, self->tick_offset};
}

/* ---- News ---- */

const char *match_phrase(int32_t phrase)
{
    static const char *const phrases[WIRE_PHRASES] = {"Hi!", "Nice!", "Oops!", "Good game!"};
    return phrases[phrase - 1];
}

static match_news *add_news(room_match *self, int64_t player, const char *what)
{
    if (self->news_count == MOST_NEWS)
        memmove(self->news, self->news + 1, (size_t)--self->news_count * sizeof *self->news);
    match_news *added = &self->news[self->news_count++];
    *added = (match_news){.who = match_room(self)->seats[player], .what = what};
    return added;
}

static void look_at_move(room_match *self)
{
    const game_timeline *timeline = &self->game->timeline;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        const snake_player_events *happened = &timeline->events.player[player];
        if (happened->crashed && player == match_room(self)->own)
            self->own_crash = *happened;
        if (happened->was_cut_off) {
            match_news *told = add_news(self, happened->cut_off_by, "cut off");
            told->whom = match_room(self)->seats[player];
            told->points = happened->reward;
        }
    }
    if (session_is_over(self->game))
        client_report_winner(self->client, snake_game_winner(timeline->settled));
    if (!ahead_may_steer(base_of(self)))
        seat_clear(self->own);
    self->has_new_move = false;
}

/* ---- The log ---- */

/* A snake whose turns are in the log. That goes for the own snake too: the keys only say what the
 * log is going to. */
static seat *open_room_seat(int32_t player, problem *why)
{
    static const seat_type type = {.turn = seat_next};
    return seat_new(&type, sizeof(seat), player, why);
}

/* Keeps track of whose score this session is to save, and who else saves to the same table. */
static void note_player(room_match *self, int32_t player)
{
    const client_status *room = match_room(self);
    const client_seat *taken = &room->seats[player];
    session *game = self->game;
    replays_set_name(game->timeline.replay, player, taken->name);
    snprintf(game->ranked_names[player], PLAYER_NAME_SIZE, "%s",
             taken->shares_scores ? taken->name : "");
    if (player == room->own) {
        replays_set_seat(game->timeline.replay, player);
        self->own->player = player;
        game->people[0] = self->own;
    } else if (player == self->own->player) {
        game->people[0] = NULL;
    }
}

static void hear_seat(room_match *self, const wire_message *message)
{
    const client_status *room = match_room(self);
    game_timeline *timeline = &self->game->timeline;
    const int32_t player = (int32_t)message->seat;
    problem ignored;
    seat *taken = message->player == PLAYER_COMPUTER
                      ? seat_open_pilot(timeline->settled, player, room->settings.rival, &ignored)
                      : open_room_seat(player, &ignored);
    if (!taken) { /* without it, this client's game would differ from the others' */
        client_reject(self->client);
        return;
    }
    timeline_seat(timeline, player, taken);
    note_player(self, player);
    if (room_is_arena(&room->settings))
        timeline->joins.turn[player] = message->returns ? SNAKE_RETURN : SNAKE_JOIN;
    if (message->player != PLAYER_COMPUTER && next_move(self) > 0)
        add_news(self, player, message->returns ? "is back" : "joined");
}

static void hear_leave(room_match *self, const wire_message *message)
{
    static const char *const ways[] = {[LEAVE_LEFT] = "left",
                                       [LEAVE_IDLE] = "is idle",
                                       [LEAVE_DROPPED] = "dropped out",
                                       [LEAVE_KIOSK] = "left"};
    const client_status *room = match_room(self);
    const int32_t player = (int32_t)message->seat;
    if (room->seats[player].player != PLAYER_COMPUTER)
        add_news(self, player, ways[message->reason]);
    timeline_seat(&self->game->timeline, player, NULL);
    self->game->timeline.joins.turn[player] = SNAKE_LEAVE;
    if (self->is_on && !room_is_arena(&room->settings) && !session_is_over(self->game))
        self->leaver = room->seats[player];
}

static void hear_turn(room_match *self, const wire_message *message)
{
    const game_timeline *timeline = &self->game->timeline;
    const bool is_break = message->tick != next_move(self) + self->tick_offset ||
                          snake_game_state(timeline->settled) != SNAKE_PLAYING;
    seat *taken = timeline->seats[message->seat];
    if (!is_break && taken && match_room(self)->seats[message->seat].player != PLAYER_COMPUTER)
        seat_put(taken, next_move(self), (snake_dir)message->turn);
}

static void hear(room_match *self, const wire_message *message)
{
    if (message->kind == WIRE_MATCH || message->kind == WIRE_WAIT) {
        const bool is_same_match =
            message->seed == self->start.seed && message->board == self->start.board;
        if (!is_same_match) {
            self->ahead.has_steered = false;
            self->moves_seen = 0;
        }
        self->start = *message;
        self->has_next = true;
    } else if (!self->game->timeline.settled) {
        return;
    } else if (message->kind == WIRE_SEAT) {
        hear_seat(self, message);
    } else if (message->kind == WIRE_LEAVE) {
        hear_leave(self, message);
    } else if (message->kind == WIRE_TURN) {
        hear_turn(self, message);
    } else if (message->kind == WIRE_SETTLE) {
        self->is_given_up = self->leaver.name[0] != '\0';
    } else if (message->kind == WIRE_PHRASE) {
        add_news(self, message->seat, match_phrase((int32_t)message->phrase))->is_said = true;
    }
}

/* ---- The authority ---- */

/* What the log so far has left to do. A round's end stays in sight for ROUND_BREAK, and then the
 * next one is shown for as long before it begins. */
static verdict next_step(room_match *self)
{
    if (self->has_next || !self->is_on || session_is_over(self->game))
        return VERDICT_WAIT;
    const client_status *room = match_room(self);
    const int64_t closed = room->open_tick - (next_move(self) + self->tick_offset);
    const int64_t round_break = room_ticks_to_cover(&room->settings, ROUND_BREAK);
    if (snake_game_state(self->game->timeline.settled) == SNAKE_PLAYING)
        return closed > 0 || self->is_given_up ? VERDICT_MOVE : VERDICT_WAIT;
    if (closed < round_break && !self->is_given_up)
        return VERDICT_WAIT;
    self->tick_offset += 2 * round_break;
    self->ahead.first_unsent = 0;
    return VERDICT_NEXT_ROUND;
}

/* From another machine several moves may arrive together. The log is not read on until the last
 * one has been in sight. */
static nanos log_due(const room_match *self)
{
    const client_status *room = match_room(self);
    if (room->state != CLIENT_IN || client_round_trip(self->client) == 0)
        return 0;
    return self->settled_at + ahead_least_frame_time(&room->settings);
}

/* Whether the next move changes the result that the player is to have saved. A server that is not
 * the player's own could make up matches without end, so there it takes their keys to turn one into
 * a file. After a reconnection the match is replayed from its start, which is no news. */
static bool needs_saving(const room_match *self)
{
    const client_status *room = match_room(self);
    if (room->own == NO_SEAT || room->is_warm_up)
        return false;
    if (self->ahead.has_steered)
        return next_move(self) >= self->moves_seen;
    return room->state == CLIENT_IN && room->has_own_server;
}

static verdict decide(authority *base, game_timeline *timeline, nanos now)
{
    room_match *self = base->source;
    const client_status *room = match_room(self);
    if (self->has_new_move)
        look_at_move(self);
    verdict step = next_step(self);
    wire_message message;
    while (step == VERDICT_WAIT && !self->has_next && now >= log_due(self) &&
           client_next(self->client, &message)) {
        hear(self, &message);
        step = next_step(self);
    }
    if (step != VERDICT_MOVE)
        return step;

    if (room->own != NO_SEAT && room->state == CLIENT_IN)
        ahead_put_off_late_turn(&self->ahead, timeline);
    if (needs_saving(self))
        self->game->saved = false;
    self->has_new_move = true;
    self->settled_at = now;
    self->moves_seen = max_of(self->moves_seen, next_move(self) + 1);
    return VERDICT_MOVE;
}

static nanos show(authority *base, game_timeline *timeline, nanos now)
{
    room_match *self = base->source;
    (void)timeline;
    return ahead_show(&self->ahead, base_of(self), now);
}

static void steer(authority *base, game_timeline *timeline, seat *keys, snake_dir turn, nanos now)
{
    room_match *self = base->source;
    (void)timeline;
    (void)keys;
    ahead_steer(&self->ahead, base_of(self), turn, now);
}

/* ---- From match to match ---- */

void match_open(room_match *self, room_client *client, session *game, seat *own,
                terminal_link *link)
{
    *self = (room_match){
        .client = client, .game = game, .own = own, .ahead = {.own = own, .link = link}};
}

void match_give_up(room_match *self)
{
    if (!self->game->timeline.settled || !ahead_may_steer(base_of(self)))
        return;
    self->game->timeline.joins.turn[self->own->player] = SNAKE_LEAVE;
    timeline_settle(&self->game->timeline);
}

void match_close(room_match *self)
{
    client_close(self->client);
    seat_free(self->own);
}

bool match_update(room_match *self, nanos now, problem *why)
{
    if (!client_update(self->client, now, why))
        return false;
    /* Until the first match there is no session to ask for the log. */
    wire_message message;
    while (!self->game->timeline.settled && !self->has_next && client_next(self->client, &message))
        hear(self, &message);
    return true;
}

static bool open_session(const room_match *self, session *next, const char *player)
{
    const room_settings *settings = &match_room(self)->settings;
    const uint64_t seed = (uint64_t)self->start.seed;
    snake_replay *replay = room_settings_start_replay(settings, self->start.board, seed);
    problem ignored;
    if (!replay || !session_start_empty(next, replay, player, &ignored))
        return false;
    game_plan *plan = &next->plan;
    plan->mode = mode_at(settings->mode);
    plan->rival = room_is_arena(settings) ? plan_rival_of(settings->rival) : RIVAL_HUMAN;
    plan->ranked = self->ahead.link != NULL;
    plan_name_table(plan);
    snprintf(plan->id, sizeof plan->id, "%016" PRIx64, seed);
    return true;
}

bool match_start_next(room_match *self, session *next, const char *player, nanos now)
{
    static const authority_type type = {.decide = decide, .show = show, .steer = steer};
    self->has_next = false;
    if (self->is_on && session_is_over(self->game)) /* its news is of no use in the next */
        self->news_count = 0;
    self->is_on = false;
    if (!open_session(self, next, player)) {
        client_reject(self->client);
        return false;
    }
    next->authority = (authority){.type = &type, .source = self};
    next->state = SESSION_RUNNING;
    next->saved = true; /* until the player has had a part in it */

    self->is_on = self->start.kind == WIRE_MATCH;
    self->tick_offset = self->start.first;
    self->leaver = (client_seat){0};
    self->is_given_up = self->has_new_move = false;
    self->own_crash = (snake_player_events){0};
    ahead_begin(&self->ahead, self->start.tick, now);
    return true;
}

nanos match_due(const room_match *self, nanos now)
{
    nanos due = client_due(self->client);
    if (now < log_due(self))
        due = max_of(due, log_due(self));
    return self->game->timeline.settled ? min_of(due, self->game->due) : due;
}

nanos match_countdown(const room_match *self)
{
    const room_settings *settings = &match_room(self)->settings;
    const bool is_over = session_is_over(self->game);
    if (!self->is_on || (is_over && !room_is_arena(settings)))
        return 0;
    const int64_t ticks = next_move(self) + self->tick_offset - self->ahead.shown_tick;
    return max_of(0, ticks * SECOND / settings->speed + (is_over ? ROOM_BREAK : 0));
}
