/* A client's way into a room, and back in when the connection is lost: a search on this machine, or
 * an ssh whose far end searches on another. It ends with the server's WELCOME. */
#ifndef ROOM_ROUTE_H
#define ROOM_ROUTE_H

#include "room/client/client.h"
#include "room/lobby/search.h"

/* A link that has dropped is tried again for so long. */
#define ROUTE_RETRY_LIMIT (60 * SECOND)

typedef struct {
    room_search search; /* it has the address and the HELLO for another machine too */
    bool is_fixed;      /* it has been given its only socket */

    /* The rest is for another machine. */
    char via[DESTINATION_SIZE]; /* or "" */
    char room[PATH_SIZE];
    choices chosen;     /* for a room that is opened there */
    ssh_tunnel *tunnel; /* NULL between two tries */
    bool has_asked;
    size_t settings_sent;
    nanos lost_at; /* NEVER until it has been in */
    nanos due;
} room_route;

/* `settings` is for the route to fill in, and must outlive it. The request's tunnel is taken over,
 * and route_close() is needed, even if this fails. */
bool route_open(room_route *route, const client_request *request, room_settings *settings,
                problem *why);
void route_open_on(room_route *route, int socket, const client_request *request, nanos now);
void route_close(room_route *route);

/* Call it at route_due(), or when the line can be read, until it has found or failed. */
search_result route_update(room_route *route, nanos now, wire_message *welcome, problem *why);
nanos route_due(const room_route *route, nanos now);
/* Its descriptors are NO_DESCRIPTOR between two tries. */
connection *route_line(room_route *route);
wire_result route_receive(room_route *route);

typedef enum { LOSS_HANG_UP, LOSS_SILENCE, LOSS_NONSENSE } route_loss;

/* Closes the line, and begins to look for a new one. False if there is no use in that. */
bool route_resume(room_route *route, route_loss loss, nanos now, problem *why);

#endif
