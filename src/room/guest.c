#include "room/guest.h"

#include <stdlib.h>
#include <unistd.h>

/* A latecomer's game gets no more than this at a time, so that keys still work meanwhile. */
enum { MOST_READS_AT_ONCE = 2 };
#define ROUND_TRIP_STEP (20 * MILLISECOND)
#define ROUND_TRIP_MEMORY (8 * SECOND)

void guest_open(room_guest *guest, int socket, const guest_request *request, nanos now)
{
    *guest = (room_guest){.socket = socket,
                          .opened_at = now,
                          .heard_at = now,
                          .watching = request->watching,
                          .setting = {.shared = request->shared, .listener = request->listener}};
    /* If this fails the host has hung up, but what it has said before is still there to read. */
    wire_send_hello(socket, request->watching ? PURPOSE_WATCH : PURPOSE_PLAY, request->name);
}

void guest_close(room_guest *guest)
{
    close(guest->socket);
    match_close(&guest->match);
    terms_free(&guest->setting.terms);
}

/* A host that cannot take a few bytes has stopped, and will be found silent or gone. */
static void tell_host(const room_guest *guest, const wire_message *message)
{
    wire_send(guest->socket, message);
}

/* ---- Coming in ---- */

static guest_trouble hear_welcome(room_guest *guest, const wire_message *welcome, nanos now)
{
    if (welcome->kind == WIRE_FULL)
        return GUEST_ROOM_FULL;
    if (welcome->kind != WIRE_WELCOME || welcome->origin > welcome->now ||
        !mode_at((int32_t)welcome->mode))
        return GUEST_NONSENSE;
    match_setting *setting = &guest->setting;
    setting->terms = (room_terms){.mode = (int32_t)welcome->mode,
                                  .speed = (int32_t)welcome->speed,
                                  .limit = (int32_t)welcome->limit,
                                  .boards = malloc((size_t)welcome->board_bytes),
                                  .board_bytes = (size_t)welcome->board_bytes};
    setting->pace = (beat){.origin = welcome->origin, .speed = setting->terms.speed};
    /* A host in another container may have a clock of its own. */
    if (welcome->now < guest->opened_at - SECOND || welcome->now > now + SECOND)
        setting->pace.origin += now - welcome->now;
    setting->visitor = welcome->visitor;
    guest->backlog = welcome->backlog;
    guest->stage = GUEST_AWAITS_BOARDS;
    return setting->terms.boards ? GUEST_FINE : GUEST_NONSENSE;
}

static void take_boards(room_guest *guest)
{
    const room_terms *terms = &guest->setting.terms;
    guest->board_bytes_got += wire_take_bytes(&guest->inbox, terms->boards + guest->board_bytes_got,
                                              terms->board_bytes - guest->board_bytes_got);
    if (guest->board_bytes_got == terms->board_bytes)
        guest->stage = GUEST_CATCHES_UP;
}

static guest_trouble come_in(room_guest *guest)
{
    if (!guest->match.line.settled && !match_open(&guest->match, &guest->setting, NULL))
        return GUEST_NONSENSE;
    guest->stage = GUEST_IS_IN;
    if (!guest->watching)
        guest_ask_to_play(guest);
    return GUEST_FINE;
}

/* ---- Hearing ---- */

static bool hear_log(room_guest *guest, const wire_message *message)
{
    if (message->kind == WIRE_MATCH) {
        match_close(&guest->match);
        return match_open(&guest->match, &guest->setting, message);
    }
    if (message->kind == WIRE_SEAT && message->visitor == guest->setting.visitor)
        guest->is_ready = false;
    return guest->match.line.settled && match_hear(&guest->match, message);
}

static guest_trouble hear(room_guest *guest, const wire_message *message, nanos now)
{
    if (guest->stage == GUEST_AWAITS_VERSION) {
        guest->stage = GUEST_AWAITS_WELCOME;
        return wire_is_our_version(message) ? GUEST_FINE : GUEST_OTHER_VERSION;
    }
    if (guest->stage == GUEST_AWAITS_WELCOME)
        return hear_welcome(guest, message, now);
    return hear_log(guest, message) ? GUEST_FINE : GUEST_NONSENSE;
}

static guest_trouble empty_inbox(room_guest *guest, nanos now)
{
    guest_trouble trouble = GUEST_FINE;
    while (trouble == GUEST_FINE) {
        if (guest->stage == GUEST_AWAITS_BOARDS)
            take_boards(guest);
        if (guest->stage == GUEST_CATCHES_UP && guest->backlog <= 0) {
            trouble = come_in(guest);
            continue;
        }
        const size_t start = guest->inbox.start;
        wire_message message;
        const wire_result result = wire_take(&guest->inbox, &message);
        if (result != WIRE_GOT)
            return result == WIRE_NOT_YET ? GUEST_FINE : GUEST_NONSENSE;
        if (guest->stage == GUEST_CATCHES_UP)
            guest->backlog -= (int64_t)(guest->inbox.start - start);
        trouble = hear(guest, &message, now);
    }
    return trouble;
}

/* Whether the host has something to say at every tick. */
static bool expects_ticks(const room_guest *guest)
{
    return terms_are_arena(&guest->setting.terms) || guest->match.stage == MATCH_RUNNING;
}

static nanos give_up_at(const room_guest *guest)
{
    if (guest->stage != GUEST_IS_IN)
        return guest->heard_at + GUEST_GREETING_PATIENCE;
    return expects_ticks(guest) ? guest->heard_at + GUEST_SILENCE_PATIENCE : NEVER;
}

static guest_trouble read_socket(room_guest *guest, nanos now)
{
    for (int32_t reads = 0; reads < MOST_READS_AT_ONCE; reads++) {
        const wire_result result = wire_receive(&guest->inbox, guest->socket);
        if (result == WIRE_BROKEN)
            return GUEST_HOST_GONE;
        if (result == WIRE_NOT_YET)
            return now >= give_up_at(guest) ? GUEST_HOST_SILENT : GUEST_FINE;
        guest->heard_at = now;
        const bool there_may_be_more = guest->inbox.end == sizeof guest->inbox.bytes;
        const guest_trouble trouble = empty_inbox(guest, now);
        if (trouble != GUEST_FINE || !there_may_be_more)
            return trouble;
    }
    return GUEST_FINE;
}

void guest_update(room_guest *guest, nanos now)
{
    if (guest->trouble == GUEST_FINE)
        guest->trouble = read_socket(guest, now);
    if (guest->trouble == GUEST_FINE && guest->stage == GUEST_IS_IN)
        match_show(&guest->match, now);
}

nanos guest_due(const room_guest *guest, nanos now)
{
    if (guest->stage != GUEST_IS_IN || !expects_ticks(guest))
        return give_up_at(guest);
    const beat pace = guest->setting.pace;
    return beat_time(pace, beat_ticks(pace, now) + 1);
}

bool guest_is_listening(const room_guest *guest)
{
    const bool has_more_to_read = guest->inbox.end == sizeof guest->inbox.bytes;
    return guest->stage != GUEST_IS_IN || !expects_ticks(guest) || guest->is_ready ||
           has_more_to_read || match_is_in_suspense(&guest->match);
}

/* ---- Speaking ---- */

bool guest_steer(room_guest *guest, snake_dir turn, int64_t seen_tick)
{
    if (guest->stage != GUEST_IS_IN)
        return false;
    const int64_t tick = match_steer(&guest->match, turn, seen_tick);
    if (tick >= 0)
        tell_host(guest, &(wire_message){.kind = WIRE_STEER, .tick = tick, .turn = turn});
    return tick >= 0;
}

bool guest_may_ask_to_play(const room_guest *guest)
{
    if (guest->stage != GUEST_IS_IN || guest->is_ready)
        return false;
    return guest->match.own == NO_PLAYER || !expects_ticks(guest);
}

void guest_ask_to_play(room_guest *guest)
{
    if (!guest_may_ask_to_play(guest))
        return;
    guest->watching = false;
    guest->is_ready = true;
    tell_host(guest, &(wire_message){.kind = WIRE_READY});
}

void guest_note_round_trip(room_guest *guest, nanos round_trip, nanos now)
{
    if (guest->stage != GUEST_IS_IN)
        return;
    round_trip = min_of(round_trip, SECOND);
    const nanos growth = round_trip - guest->reported_round_trip;
    if (growth > -ROUND_TRIP_STEP)
        guest->reported_is_true_at = now;
    if (growth < ROUND_TRIP_STEP && now - guest->reported_is_true_at < ROUND_TRIP_MEMORY)
        return;
    guest->reported_round_trip = round_trip;
    guest->reported_is_true_at = now;
    tell_host(guest, &(wire_message){.kind = WIRE_LAG, .milliseconds = round_trip / MILLISECOND});
}
