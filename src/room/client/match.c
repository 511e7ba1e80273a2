/* Turns the log into a game. How the own snake is shown is in ahead.c. */
#include "room/client/ahead.h"

#include "store/scores/replays.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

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
    const timeline *line = &self->game->timeline;
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        const snake_player_events *happened = &line->events.player[player];
        if (happened->crashed && player == match_room(self)->own)
            self->own_crash = *happened;
        if (happened->was_cut_off) {
            match_news *told = add_news(self, happened->cut_off_by, "cut off");
            told->whom = match_room(self)->seats[player];
            told->points = happened->reward;
        }
    }
    if (session_is_over(self->game))
        client_report_winner(self->client, snake_game_winner(line->settled));
    if (!may_steer(self))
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
    timeline *line = &self->game->timeline;
    const int32_t player = (int32_t)message->seat;
    problem ignored;
    seat *taken = message->player == PLAYER_COMPUTER
                      ? seat_open_pilot(line->settled, player, room->settings.rival, &ignored)
                      : open_room_seat(player, &ignored);
    if (!taken) { /* without it, this client's game would differ from the others' */
        client_reject(self->client);
        return;
    }
    timeline_seat(line, player, taken);
    note_player(self, player);
    if (room_is_arena(&room->settings))
        line->joins.turn[player] = message->returns ? SNAKE_RETURN : SNAKE_JOIN;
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
    const timeline *line = &self->game->timeline;
    const bool is_break = message->tick != next_move(self) + self->idle_ticks ||
                          snake_game_state(line->settled) != SNAKE_PLAYING;
    seat *taken = line->seats[message->seat];
    if (!is_break && taken && match_room(self)->seats[message->seat].player != PLAYER_COMPUTER)
        seat_put(taken, next_move(self), (snake_dir)message->turn);
}

static void hear(room_match *self, const wire_message *message)
{
    if (message->kind == WIRE_MATCH || message->kind == WIRE_WAIT) {
        self->opening = *message;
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
static verdict find_owed(room_match *self)
{
    if (self->has_next || !self->is_on || session_is_over(self->game))
        return VERDICT_WAIT;
    const int64_t closed = match_room(self)->open_tick - (next_move(self) + self->idle_ticks);
    if (snake_game_state(self->game->timeline.settled) == SNAKE_PLAYING)
        return closed > 0 || self->is_given_up ? VERDICT_MOVE : VERDICT_WAIT;
    if (closed < ticks_in(self, ROUND_BREAK) && !self->is_given_up)
        return VERDICT_WAIT;
    self->idle_ticks += 2 * ticks_in(self, ROUND_BREAK);
    self->first_unsent = 0;
    return VERDICT_NEXT_ROUND;
}

static bool is_showing_last_move(const room_match *self, nanos now)
{
    return is_remote(self) && now < after_a_glimpse(self, self->settled_at);
}

static verdict decide(authority *judge, timeline *line, nanos now)
{
    room_match *self = judge->source;
    const client_status *room = match_room(self);
    (void)line;
    if (self->has_new_move)
        look_at_move(self);
    verdict owed = find_owed(self);
    wire_message message;
    while (owed == VERDICT_WAIT && !self->has_next && !is_showing_last_move(self, now) &&
           client_next(self->client, &message)) {
        hear(self, &message);
        owed = find_owed(self);
    }
    if (owed != VERDICT_MOVE)
        return owed;

    self->has_new_move = true;
    self->settled_at = now;
    if (room->own != NO_SEAT && room->state == CLIENT_IN) {
        ahead_put_off_late_turn(self);
        /* Another account's server could make up matches without end. It takes the player's own
         * keys to turn one into a file. */
        if (!room->is_stranger || self->has_steered)
            self->game->saved = false;
    }
    return VERDICT_MOVE;
}

/* ---- From match to match ---- */

void match_open(room_match *self, room_client *client, session *game, seat *own,
                terminal_link *link)
{
    *self = (room_match){.client = client, .game = game, .own = own, .link = link};
}

void match_give_up(room_match *self)
{
    if (!self->game->timeline.settled || !may_steer(self))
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
    const uint64_t seed = (uint64_t)self->opening.seed;
    snake_replay *replay = room_settings_start_replay(settings, self->opening.board, seed);
    problem ignored;
    if (!replay || !session_start_empty(next, replay, player, &ignored))
        return false;
    game_plan *plan = &next->plan;
    plan->mode = mode_at(settings->mode);
    plan->rival = room_is_arena(settings) ? plan_rival_of(settings->rival) : RIVAL_HUMAN;
    plan->ranked = self->link != NULL;
    plan_name_table(plan);
    snprintf(plan->id, sizeof plan->id, "%016" PRIx64, seed);
    return true;
}

bool match_start_next(room_match *self, session *next, const char *player, nanos now)
{
    static const authority_type type = {decide, ahead_show, ahead_steer, NULL};
    self->has_next = false;
    self->is_on = false;
    if (!open_session(self, next, player)) {
        client_reject(self->client);
        return false;
    }
    next->authority = (authority){.type = &type, .source = self};
    next->state = SESSION_RUNNING;
    next->saved = true; /* until the player has had a part in it */

    self->is_on = self->opening.kind == WIRE_MATCH;
    self->idle_ticks = self->opening.first;
    self->leaver = (client_seat){0};
    self->is_given_up = self->has_new_move = self->has_steered = false;
    self->first_unsent = 0;
    self->frame = self->opening.tick;
    self->own_crash = (snake_player_events){0};
    seat_clear(self->own);
    if (self->link)
        link_begin_at(self->link, self->frame, now);
    return true;
}

nanos match_due(const room_match *self, nanos now)
{
    nanos due = client_due(self->client);
    if (is_showing_last_move(self, now))
        due = max_of(due, after_a_glimpse(self, self->settled_at));
    return self->game->timeline.settled ? min_of(due, self->game->due) : due;
}

nanos match_countdown(const room_match *self)
{
    const client_status *room = match_room(self);
    const bool is_arena = room_is_arena(&room->settings);
    if (!self->is_on || session_is_over(self->game) != is_arena)
        return 0;
    const nanos left = (next_move(self) + self->idle_ticks - self->frame) * tick_length(self);
    return max_of(0, is_arena ? left + ROOM_BREAK : left);
}
