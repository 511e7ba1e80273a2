/* The process that serves a room. It is this program, started again with an option of its own. */
#ifndef ROOM_SERVER_PROCESS_H
#define ROOM_SERVER_PROCESS_H

#include "room/wire/address.h"
#include "room/wire/settings.h"

#define SERVER_OPTION "--internal-room"

/* Makes a room's socket, and starts a server on it, which ends when its last client has left.
 * PROBLEM_EXISTS if the socket's name is taken. */
bool server_process_start(const room_address *address, int32_t number,
                          const room_settings *settings, problem *why);
/* The server's own main(). It needs a UTF-8 locale, to measure names. */
int server_process_main(int argc, char **argv, uint64_t seed);

#endif
