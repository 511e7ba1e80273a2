/* Where rooms are found. A room is a Unix socket called NAME.NUMBER. The number is 1 unless the
 * rooms before it were full, or could not be used.
 *
 * An account's own rooms are in its state folder, under the machine's name. Every login of the
 * account agrees on that place and no other account can take it first, which cannot be said of
 * XDG_RUNTIME_DIR or /tmp. */
#ifndef ROOM_ADDRESS_H
#define ROOM_ADDRESS_H

#include "base/problem.h"

#define ROOM_OPEN_ARENA "arena"

enum {
    ROOM_NAME_SIZE = 41,
    ROOM_FILE_SIZE = ROOM_NAME_SIZE + 12,
    ROOM_PATH_SIZE = PATH_SIZE + ROOM_FILE_SIZE,
    ROOM_MOST_NUMBERS = 128,     /* rooms of one name */
    ROOM_MOST_WITH_PEOPLE = 128, /* of one account */
    /* A room that falls empty waits for its players only if there are no more rooms than this. */
    ROOM_MOST_WAITING = 64
};

typedef struct {
    char folder[PATH_SIZE];
    char name[ROOM_NAME_SIZE];
    bool shared; /* the user has named the folder, and whoever can reach it may come in */
} room_address;

/* From what the user has given: a name, a folder if it has a '/', or NULL for the open arena. */
bool address_parse(room_address *address, const char *given, problem *why);
/* The same for a room of another machine, whose folder only that machine can check. */
bool address_parse_remote(room_address *address, const char *given, problem *why);
bool address_is_open_arena(const char *given);
void address_file(const room_address *address, int32_t number, char file[ROOM_FILE_SIZE]);
/* The reverse: sets the name in `address`, and returns the number. 0 if `file` is no room's. */
int32_t address_from_file(room_address *address, const char *file);
/* For people: "arena", "arena 2", or the last part of a shared folder. */
void address_title(const room_address *address, int32_t number, char title[ROOM_FILE_SIZE]);
/* Whether --who lists that room as `title`. */
bool address_is_listed_as(const room_address *address, int32_t number, const char *title);
/* The path of a room's socket. */
void address_path(const room_address *address, int32_t number, char path[ROOM_PATH_SIZE]);

#endif
