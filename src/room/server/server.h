/* A room's server: the connections to its clients. It passes what they say to the referee, and
 * sends them the referee's log, in one write a tick. It never waits for a client, and is told the
 * time. */
#ifndef ROOM_SERVER_H
#define ROOM_SERVER_H

#include "room/server/referee.h"

#include <poll.h>

enum { SERVER_MOST_CONNECTIONS = 2 * WIRE_MOST_CLIENTS, SERVER_MOST_MESSAGES_A_SECOND = 300 };
/* A client that takes nothing for so long is dropped. */
#define SERVER_STALL_LIMIT (60 * SECOND)
/* So is one on another machine that sends no PING for so long, since a link can die unnoticed. */
#define SERVER_SILENCE_LIMIT (10 * SECOND)
/* Whoever does nothing for so long gives up their seat, and watches. */
#define SERVER_IDLE_LIMIT (60 * SECOND)
#define SERVER_IDLE_WARNING (10 * SECOND)

typedef struct server_client server_client;

typedef struct {
    server_client *clients[SERVER_MOST_CONNECTIONS];
    int32_t count;
    room_referee referee;
} room_server;

/* `server` must be zeroed, and `settings` must outlive it. */
void server_init(room_server *server, const room_settings *settings, uint64_t seed, nanos now);
/* Takes over a socket. */
void server_connect(room_server *server, int socket, const room_account *account, nanos now);
/* Closes every connection. */
void server_close(room_server *server);

/* Lists what to poll() for, two entries a connection at most, and returns how many they are. */
nfds_t server_list_waits(room_server *server, struct pollfd *waits);
/* Takes that list after poll(). Reads once from each client that has something, so that none can
 * keep the server busy past the next tick, lets the referee act, and sends what there is. Call it
 * at referee_due() at the latest. */
void server_serve(room_server *server, const struct pollfd *waits, nanos now);

#endif
