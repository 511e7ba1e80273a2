/* A client's way into a room, and back in when the connection is lost. It ends with the server's
 * WELCOME. On this machine it is a search. For another machine it is an ssh, whose far end does the
 * search there, and it goes through these states:
 *
 *     PAUSES -> LOGS_IN -> (SKIPS_ANSWER) -> AWAITS_WELCOME -> in the room
 *       ^----------'-------------'----------------'--------------'    the link fails
 *
 * A link that fails before the client has ever been in is an error, and is not tried again. */
#ifndef ROOM_ROUTE_H
#define ROOM_ROUTE_H

#include "room/client/client.h"
#include "room/lobby/search.h"

/* A link that has dropped is tried again for so long. */
#define ROUTE_RETRY_LIMIT (60 * SECOND)

typedef enum {
    ROUTE_SEARCHES,       /* on this machine */
    ROUTE_HAS_ONE_SOCKET, /* which it was given, and cannot replace */

    ROUTE_PAUSES,        /* there is no ssh until `due` */
    ROUTE_LOGS_IN,       /* the game at the far end has not yet answered */
    ROUTE_SKIPS_ANSWER,  /* the request is on its way, but an earlier list of rooms comes first */
    ROUTE_AWAITS_WELCOME /* the request is on its way, and what comes next answers it */
} route_state;

typedef struct {
    route_state state;
    room_search search; /* it has the address and the HELLO for another machine too */

    /* The rest is for another machine. */
    ssh_target far;
    char room[PATH_SIZE];
    choices chosen;     /* for a room that is opened there */
    ssh_tunnel *tunnel; /* NULL in a pause */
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

/* Call it at route_due(), or when the connection can be read, until it has found or failed. */
search_result route_update(room_route *route, nanos now, wire_message *welcome, problem *why);
nanos route_due(const room_route *route, nanos now);
/* Its descriptors are NO_DESCRIPTOR between two tries. */
connection *route_connection(room_route *route);
wire_result route_receive(room_route *route);

typedef enum { LOSS_HANG_UP, LOSS_SILENCE, LOSS_NONSENSE } route_loss;

/* Closes the connection, and begins to look for a new one. False if there is no use in that. */
bool route_resume(room_route *route, route_loss loss, nanos now, problem *why);

#endif
