/* The sockets of rooms. None of them ever blocks. */
#ifndef ROOM_SOCKETS_H
#define ROOM_SOCKETS_H

#include "room/address.h"

typedef enum {
    KNOCK_CONNECTED,
    KNOCK_NO_ROOM,
    KNOCK_STALE,   /* its host has died and left the socket behind */
    KNOCK_UNUSABLE /* something else has the name, or the host takes no more connections */
} knock_result;

/* Connects to a room. Only after KNOCK_CONNECTED is there a `connection` to close. */
knock_result sockets_knock(const room_address *address, int32_t number, int *connection);
/* Makes a room's socket, or returns -1. PROBLEM_EXISTS if the name is taken. */
int sockets_listen(const room_address *address, int32_t number, problem *why);
/* -1 if nobody is waiting. */
int sockets_accept(int listener);
/* The kernel's word on the account at the other end; (uid_t)-1 if it has none. */
uid_t sockets_peer(int connection);
/* Removes a stale socket. False if that is not allowed. */
bool sockets_remove(const room_address *address, int32_t number);

#endif
