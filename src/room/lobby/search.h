/* The search for a room on this machine: one of that name that has space, or else a new one.
 *
 * It connects to NAME.1, NAME.2 and so on, and says HELLO to each. A room that is full, silent or
 * of another version is passed over. If none is left, it starts a server on the first free number
 * and connects to that. It is told the time, and waits for no other process, except to count the
 * rooms of an account that is near its limit. */
#ifndef ROOM_SEARCH_H
#define ROOM_SEARCH_H

#include "room/wire/address.h"
#include "room/wire/settings.h"

/* A server that says nothing for so long has stopped. */
#define SEARCH_PATIENCE (2 * SECOND)

typedef struct {
    room_address address;
    wire_message hello;
    const room_settings *settings; /* of a room that it opens */

    connection connection; /* its descriptors are NO_DESCRIPTOR between two tries */
    int32_t number;        /* of the room that it leads to */
    nanos due;
    bool awaits_room; /* a watcher waits for somebody else to open a room by its name */
    bool has_opened, met_other_version;

    bool passed_over[ROOM_MOST_NUMBERS + 1];
    int32_t hang_ups, openings;
    nanos locked_out_since; /* or NEVER */
} room_search;

typedef enum { SEARCH_GOES_ON, SEARCH_FOUND, SEARCH_FAILED } search_result;

/* `settings` must outlive the search. */
void search_begin(room_search *search, const room_address *address, const wire_message *hello,
                  const room_settings *settings);
/* Call it at `due`, or when the connection can be read. After SEARCH_FOUND that leads to a server
 * that has sent `welcome`, and is the caller's to use and to close. */
search_result search_update(room_search *search, nanos now, wire_message *welcome, problem *why);
/* Goes on after SEARCH_FOUND, since that room has been lost. Unless its server is `at_fault`, it
 * has most likely ended, and the same number is tried again. */
void search_resume(room_search *search, bool at_fault, nanos now);
/* Tries this socket next, as the way to the room of that number. */
void search_try(room_search *search, int socket, int32_t number, nanos now);

#endif
