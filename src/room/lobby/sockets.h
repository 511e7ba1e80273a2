/* The sockets of rooms. */
#ifndef ROOM_SOCKETS_H
#define ROOM_SOCKETS_H

#include "room/wire/address.h"

#include <sys/types.h>

typedef enum {
    SOCKET_CONNECTED,
    SOCKET_MISSING,
    SOCKET_STALE,   /* its server has died and left the socket behind */
    SOCKET_UNUSABLE /* something else has the name, or the server takes no more connections */
} socket_state;

/* Connects without waiting. Only after SOCKET_CONNECTED is there a socket to close. */
socket_state sockets_connect(const room_address *address, int32_t number, int *connected);
/* Makes a room's socket, or returns -1. PROBLEM_EXISTS if the name is taken. */
int sockets_listen(const room_address *address, int32_t number, problem *why);
/* The kernel's word on the account at the other end; (uid_t)-1 if it has none. */
uid_t sockets_peer(int socket);
/* Removes a stale socket. False if that is not allowed. */
bool sockets_remove(const room_address *address, int32_t number);
/* How many files a folder of rooms has, which is at least as many as it has rooms. */
int32_t sockets_count(const char *folder);

#endif
