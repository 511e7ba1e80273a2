/* A guest: one connection to a room's host, and the match that it tells of. It never waits for the
 * host, and is told the time. */
#ifndef ROOM_GUEST_H
#define ROOM_GUEST_H

#include "room/match.h"

#define GUEST_GREETING_PATIENCE (2 * SECOND)
#define GUEST_SILENCE_PATIENCE (4 * SECOND)

typedef enum {
    GUEST_AWAITS_VERSION,
    GUEST_AWAITS_WELCOME,
    GUEST_AWAITS_BOARDS,
    GUEST_CATCHES_UP,
    GUEST_IS_IN
} guest_stage;

/* Why a connection is of no more use. */
typedef enum {
    GUEST_FINE,
    GUEST_HOST_GONE,
    GUEST_HOST_SILENT,
    GUEST_NONSENSE,
    GUEST_ROOM_FULL,
    GUEST_OTHER_VERSION
} guest_trouble;

typedef struct {
    const char *name;
    bool watching;
    bool shared; /* the room is in a shared folder */
    match_listener listener;
} guest_request;

typedef struct {
    int socket;
    wire_inbox inbox;
    guest_stage stage;
    guest_trouble trouble;
    nanos opened_at, heard_at;
    size_t board_bytes_got;
    int64_t backlog; /* bytes of the log still to be read before it has caught up */
    bool watching;
    bool is_ready; /* it has asked to play, and has no seat in a new match yet */
    nanos reported_round_trip;
    nanos reported_is_true_at; /* when the round trip was last about that long */

    match_setting setting;
    room_match match; /* there is always one to show in the stage GUEST_IS_IN */
} room_guest;

/* Takes over a socket that never blocks. The guest must stay where it is in memory. */
void guest_open(room_guest *guest, int socket, const guest_request *request, nanos now);
/* Leaves the room; the listener hears of any score. */
void guest_close(room_guest *guest);

/* Reads what the host has sent, and brings the shown game to `now`. */
void guest_update(room_guest *guest, nanos now);
/* When to call that again at the latest. */
nanos guest_due(const room_guest *guest, nanos now);
/* Whether to call it also as soon as the socket has something. Mostly the next move is soon enough,
 * which saves the process half of its wake-ups. */
bool guest_is_listening(const room_guest *guest);

/* See match_steer(). False if the turn is dropped. */
bool guest_steer(room_guest *guest, snake_dir turn, int64_t seen_tick);
/* Whether the person is free to ask for a seat, or for another match. */
bool guest_may_ask_to_play(const room_guest *guest);
void guest_ask_to_play(room_guest *guest);
/* Takes a measure of the round trip to the player. The host is told the longest of the last few
 * seconds, so that it waits for the late turns of an uneven link too. */
void guest_note_round_trip(room_guest *guest, nanos round_trip, nanos now);

#endif
