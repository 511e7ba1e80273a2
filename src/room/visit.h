/* A visit: finding a room that has space, opening one if there is none, and doing so again if its
 * host dies. It never waits, and is told the time. */
#ifndef ROOM_VISIT_H
#define ROOM_VISIT_H

#include "room/address.h"
#include "room/guest.h"

typedef struct {
    room_address address;
    guest_request request;
    room_terms terms; /* of a room that this visit opens */
    bool may_open, has_opened;
    uint64_t seed;

    bool is_connected;
    room_guest guest;      /* while it is */
    int32_t number;        /* of the room that it is connected to */
    bool host_is_stranger; /* the host runs in another account */
    guest_trouble last_trouble;

    bool passed_over[ROOM_MOST_NUMBERS + 1];
    int32_t hang_ups;       /* in a row, without getting in */
    nanos search_at;        /* while it is not connected */
    nanos locked_out_since; /* or NEVER */
} room_visit;

/* Takes over `terms`. The request's name must outlive the visit, and the visit must stay where it
 * is in memory. One who comes to watch a room by its name waits for somebody else to open it. */
void visit_begin(room_visit *visit, const room_address *address, const guest_request *request,
                 const room_terms *terms, uint64_t seed);
void visit_end(room_visit *visit);

/* Does all that is due. False if there is no room to be had. */
bool visit_update(room_visit *visit, nanos now, problem *why);
/* Call that again at this time, or when this descriptor, if it is not -1, can be read. */
nanos visit_due(const room_visit *visit, nanos now);
int visit_descriptor(const room_visit *visit);
/* Whether there is a match to show. */
bool visit_is_in(const room_visit *visit);

#endif
