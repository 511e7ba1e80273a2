/* The process that hosts a room. */
#ifndef ROOM_HOST_PROCESS_H
#define ROOM_HOST_PROCESS_H

#include "room/address.h"
#include "room/terms.h"

/* Makes a room's socket, and starts a host on it. The host is a fork of this process, in a session
 * of its own and with none of its descriptors. It ends when its last visitor has left.
 * PROBLEM_EXISTS if the socket's name is taken. */
bool host_process_start(const room_address *address, int32_t number, const room_terms *terms,
                        uint64_t seed, problem *why);

#endif
