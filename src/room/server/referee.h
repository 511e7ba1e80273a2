/* The server's decisions: who has a seat, when a match begins, and at which tick each turn counts.
 * They go into the log. The referee settles each tick on time and waits for nobody. It runs no
 * game, so a client that lies can do no more than steer its own snake. */
#ifndef ROOM_REFEREE_H
#define ROOM_REFEREE_H

#include "room/server/seating.h"

/* For so long, an arena would rather send a newcomer on than give a leaver's seat away. */
#define REFEREE_RESERVATION (30 * SECOND)

typedef enum {
    ROOM_WAITING, /* for players */
    ROOM_RUNNING,
    ROOM_STOPPED /* a duel is over, and both players are still there */
} room_phase;

typedef struct {
    const room_settings *settings;
    nanos opened_at;
    room_people people;
    room_seating seating;
    room_phase phase;
    int64_t open_tick; /* the first that is not settled */

    bool is_warm_up; /* an arena's first match has not been started yet */
    int32_t starter; /* the seat that the log has named to start it, or NO_SEAT */
    bool is_start_asked;

    int64_t matches; /* that have begun, without warm-ups */
    int64_t seed, first_tick;
    nanos began_at;
    int64_t latest_start; /* the place in the log of the last MATCH or WAIT */
    room_log log;
} room_referee;

/* `self` must be zeroed and stay where it is in memory, and `settings` must outlive it. */
void referee_init(room_referee *self, const room_settings *settings, uint64_t seed, nanos now);
/* NULL if the room is full. With the token of somebody who is present, it is that person. */
room_person *referee_admit(room_referee *self, const room_account *account,
                           const wire_message *hello, nanos now);
/* They give up their seat, if they have one, and watch. */
void referee_unseat(room_person *person, wire_reason reason);
void referee_dismiss(room_person *person, wire_reason reason, nanos now);
/* Whether anybody is present, or is expected back in an arena in which they have points. */
bool referee_is_needed(const room_referee *self, nanos now);
/* False for a message that no client should send. */
bool referee_hear(room_referee *self, room_person *person, const wire_message *message, nanos now);

/* Settles what is due, and hands out seats. Call it after any of the above too. Returns false if it
 * is between two ticks, when whatever is new in the log can wait for the next. */
bool referee_advance(room_referee *self, nanos now);
nanos referee_due(const room_referee *self, nanos now);

/* The board of the present match, or of the one that is awaited. */
int64_t referee_board(const room_referee *self);
/* Until the end of an arena's match; NEVER for a duel; 0 if no match is being played, as in a
 * warm-up. */
nanos referee_time_left(const room_referee *self);

#endif
