/* A room's host: the connections to its guests. It passes what they say to the referee, and sends
 * them the referee's log. It never waits for a guest, allocates nothing, and is told the time. */
#ifndef ROOM_HOST_H
#define ROOM_HOST_H

#include "room/referee.h"

enum { HOST_MOST_CONNECTIONS = 2 * WIRE_MOST_VISITORS, HOST_MOST_MESSAGES_A_SECOND = 300 };
/* A guest that takes nothing for so long is dropped. */
#define HOST_STALL_LIMIT (60 * SECOND)

typedef struct {
    int socket; /* -1 if this entry is free */
    int64_t account;
    nanos opened_at;
    wire_inbox inbox;
    bool version_is_known;
    room_visitor *visitor; /* NULL until it has been admitted */

    size_t board_bytes_sent;
    int64_t log_position;
    nanos stalled_since; /* NEVER while its socket takes all that there is */
    nanos counted_since;
    int32_t messages; /* since then */
} host_connection;

typedef struct {
    host_connection connections[HOST_MOST_CONNECTIONS];
    referee judge;
} room_host;

/* `host` must be zeroed, and `terms` must outlive it. */
void host_init(room_host *host, const room_terms *terms, uint64_t seed, nanos now);
/* Takes over a socket that never blocks. */
void host_connect(room_host *host, int socket, int64_t account, nanos now);
/* Reads once from a connection that is in use. */
void host_read(room_host *host, host_connection *connection, nanos now);
/* Lets the referee act, and sends the guests what there is. */
void host_advance(room_host *host, nanos now);

#endif
