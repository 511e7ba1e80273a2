/* Who is in a room, or has been. Whoever comes back under the same name is the same person again,
 * with their wins and, while the match lasts, their seat. */
#ifndef ROOM_PEOPLE_H
#define ROOM_PEOPLE_H

#include "room/wire/wire.h"

/* The first are the computer's snakes, one for each seat. */
enum { PEOPLE_SIZE = SNAKE_MAX_PLAYERS + 3 * WIRE_MOST_CLIENTS };

/* Who is at the other end of a socket, by the kernel's word. */
typedef struct {
    int64_t id;
    char login[WIRE_NAME_SIZE]; /* only in a shared room; otherwise "" */
} room_account;

typedef struct {
    int64_t number; /* from 1; 0 if this entry is free */
    int64_t account, token;
    char wanted_name[WIRE_NAME_SIZE], name[WIRE_NAME_SIZE];
    wire_player player;
    int32_t wanted_colour, colour;
    int32_t wins;
    bool is_present, is_remote;
    bool has_promised_return;
    nanos came_at, left_at;

    /* The rest is the referee's. */
    int32_t seat;       /* that they have, or that is kept for them; or NO_SEAT */
    bool wants_seat;    /* if not, they watch or have gone */
    wire_reason reason; /* why they no longer want it */
    bool is_ready;      /* for a seat in the arena, or for the next duel */
    nanos active_at, spoke_at;
    int64_t round_trip; /* in milliseconds, as the others were last told at `round_trip_at` */
    nanos round_trip_at;
} room_person;

typedef struct {
    room_person all[PEOPLE_SIZE];
    int64_t last_number;
} room_people;

/* Their link from another machine has dropped, so their client is most likely on its way back. */
static inline bool person_is_reconnecting(const room_person *person)
{
    return !person->is_present && person->is_remote && person->reason == LEAVE_DROPPED;
}

/* `people` must be zeroed. */
void people_init(room_people *people);
/* Who this was before: the one with that token, or else the last to have left under that name. A
 * name alone never gives somebody who is present. NULL for a newcomer. */
room_person *people_recognise(room_people *people, const room_account *account,
                              const wire_message *hello);
/* Makes `known`, or a new person if that is NULL, present under a name that is theirs alone. There
 * must be fewer than WIRE_MOST_CLIENTS others. */
room_person *people_admit(room_people *people, room_person *known, const room_account *account,
                          const wire_message *hello, nanos now);
int32_t people_present(const room_people *people);

#endif
