/* The sockets of rooms. */
#ifndef ROOM_SOCKETS_H
#define ROOM_SOCKETS_H

#include "room/lobby/address.h"

#include <sys/types.h>

typedef enum {
    KNOCK_CONNECTED,
    KNOCK_NO_ROOM,
    KNOCK_STALE,   /* its server has died and left the socket behind */
    KNOCK_UNUSABLE /* something else has the name, or the server takes no more connections */
} knock_result;

/* Connects without waiting. Only after KNOCK_CONNECTED is there a socket to close. */
knock_result sockets_knock(const room_address *address, int32_t number, int *connected);
/* Makes a room's socket, or returns -1. PROBLEM_EXISTS if the name is taken. */
int sockets_listen(const room_address *address, int32_t number, problem *why);
/* The kernel's word on the account at the other end; (uid_t)-1 if it has none. */
uid_t sockets_peer(int socket);
/* Removes a stale socket. False if that is not allowed. */
bool sockets_remove(const room_address *address, int32_t number);

#endif
