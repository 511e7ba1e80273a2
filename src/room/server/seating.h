/* Who sits where in a room, and in which colour. Every change goes into the log. */
#ifndef ROOM_SEATING_H
#define ROOM_SEATING_H

#include "room/server/people.h"
#include "room/wire/log.h"
#include "room/wire/settings.h"

/* A seat stays empty for so long, so that a client who comes and goes cannot fill the log. */
#define SEATING_REST (SECOND / 2)

enum { SEAT_MOST_TURNS_WAITING = 16 };

typedef struct {
    int64_t tick;
    snake_dir turn;
} early_turn;

typedef struct {
    room_person *person; /* who has it or, in an arena, for whom it is kept; or NULL */
    bool is_taken;
    nanos left_at;
    early_turn turns[SEAT_MOST_TURNS_WAITING]; /* the oldest first */
    int32_t turn_count;
    bool may_vote, has_voted;
    int64_t vote; /* the winner's number, or 0 */
} room_seat;

typedef struct {
    room_seat seats[SNAKE_MAX_PLAYERS];
    int32_t count;
    bool is_arena;
    room_people *people;
    room_log *log;
} room_seating;

/* Whether they sit now. A seat that is only kept for them does not count. */
bool seating_has(const room_seating *self, const room_person *person);
/* Empties the seats of those who no longer want them. False if there were none. */
bool seating_clear_leavers(room_seating *self, nanos now);
/* Seats those who are ready, as far as there is space. */
void seating_add_people(room_seating *self, nanos now);
/* The computer makes up four snakes, but never in a seat that holds a leaver's points. */
void seating_add_computers(room_seating *self, nanos now);
/* After a MATCH or a WAIT, tells again who is seated. The computer's snakes and the seats that were
 * kept for leavers are not carried over. */
void seating_start_afresh(room_seating *self, bool for_match);

#endif
