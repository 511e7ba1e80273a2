/* The host's decisions: who has a seat, when a match begins, at which tick each turn counts, and
 * when a tick is settled. They go into the log. The referee runs no game and takes no guest's word
 * about one, so a guest that lies can do no more than steer its own snake. */
#ifndef ROOM_REFEREE_H
#define ROOM_REFEREE_H

#include "room/beat.h"
#include "room/log.h"
#include "room/terms.h"

/* A tick stays open for this long, and for one and a half of the players' longest round trip. */
#define REFEREE_LEAST_HOLD (40 * MILLISECOND)
#define REFEREE_MOST_HOLD (450 * MILLISECOND)
/* Whoever makes no turn for so long gives up their seat, and watches. */
#define REFEREE_IDLE_LIMIT (60 * SECOND)

enum { REFEREE_LEAST_SNAKES = 4, NO_SEAT = -1 };

typedef struct {
    int64_t number; /* in order of arrival, from 1; 0 if this entry is free */
    int64_t account;
    char name[WIRE_NAME_SIZE];
    bool wants_seat;
    bool ready; /* for a seat in the arena, or for the next match of a game for two */
    int32_t seat;
    nanos round_trip;
    nanos active_at;
} room_visitor;

typedef enum { HOLDER_NOBODY, HOLDER_COMPUTER, HOLDER_PERSON } seat_holder;

typedef struct {
    seat_holder holder;
    room_visitor *person;
    int64_t next_input; /* the first tick after all its inputs so far */
    int64_t free_from;  /* it may be given away once this tick is settled */
} room_seat;

typedef struct {
    const room_terms *terms;
    beat pace;
    uint64_t seed;
    room_visitor visitors[WIRE_MOST_VISITORS];
    int64_t arrivals;
    room_seat seats[SNAKE_MAX_PLAYERS];

    bool running; /* a game for two stands still while it lacks a player */
    int64_t matches;
    int64_t first_tick;     /* of the present match */
    int64_t settled;        /* the first tick that is still open */
    int64_t match_position; /* in the log: where a latecomer starts */
    room_log log;
} referee;

/* `self` must be zeroed, and `terms` must outlive it. */
void referee_init(referee *self, const room_terms *terms, uint64_t seed, nanos now);
/* NULL if the room is full. */
room_visitor *referee_admit(referee *self, const wire_message *hello, int64_t account, nanos now);
void referee_dismiss(referee *self, room_visitor *visitor, nanos now);
/* False for a message that no guest should send. */
bool referee_hear(referee *self, room_visitor *visitor, const wire_message *message, nanos now);
int32_t referee_count_visitors(const referee *self);

/* Settles what is due, and hands out seats. Call it after any of the above too. */
void referee_advance(referee *self, nanos now);
nanos referee_due(const referee *self, nanos now);

#endif
