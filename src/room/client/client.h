/* A client: a connection that delivers a room's log, and keeps the room's clock. It finds a room
 * that has space, or opens one, on this machine or through ssh, and does so again if the connection
 * is lost. It runs no game, never waits, and is told the time. */
#ifndef ROOM_CLIENT_H
#define ROOM_CLIENT_H

#include "room/client/status.h"
#include "room/via/ssh.h"

typedef struct room_client room_client;

/* Nothing in it need outlive client_open(). */
typedef struct {
    const char *room; /* a name, a folder if it has a '/', or NULL for the open arena */
    int32_t number;   /* which of the rooms of that name to try first; 0 for any */
    const char *via;  /* the machine, for ssh; NULL or "" for this one */
    /* If not NULL, the client takes this over, even if it fails. Otherwise it starts an ssh that
     * cannot ask anything, as it does for every reconnection. */
    ssh_tunnel *tunnel;

    const char *name;
    int32_t colour; /* the colour_id that the player would like */
    bool is_bot;
    bool watching;   /* one who watches a room by its name waits for somebody else to open it */
    uint64_t random; /* which nobody else can guess: it lets a new connection replace a lost one */
    const game_request *game; /* what the room plays if this client opens it */
    bool warms_up;            /* and whether its arena then waits for client_start() */
} client_request;

/* NULL for a bad name, folder, destination or level. */
room_client *client_open(const client_request *request, problem *why);
/* The same on a socket that leads straight to a server, and is not replaced if it is lost. The
 * request's `via` says only whether the way is long, and its `game` is not used. */
room_client *client_open_on(int socket, const client_request *request, nanos now);
/* Leaves the room. Accepts NULL. */
void client_close(room_client *client);
const client_status *client_view(const room_client *client);

/* Connects, reads and sends, as far as is due. False if there is no room to be had; the code is
 * PROBLEM_DENIED if ssh could not log in, which login_on_terminal() may yet do. */
bool client_update(room_client *client, nanos now, problem *why);
/* Takes the next message of the log; false if there is none for now. Its `tick` is the one that it
 * belongs to, and for a SEAT, LEAVE or TURN never before the match's first. Seats are within the
 * room's, a SEAT is for an empty seat, and the others for a taken one. However the server floods,
 * an update yields a few hundred messages and eight SEATs at most, and a second only a few MATCH or
 * WAIT. */
bool client_next(room_client *client, wire_message *message);
/* Update again at this time, which is past while messages are left, or when this descriptor, if it
 * is not -1, can be read. Ask after client_next(). */
nanos client_due(const room_client *client);
int client_descriptor(const room_client *client);
/* For a board that is no good: drops this server as one that talks nonsense. */
void client_reject(room_client *client);

/* ---- The clock, in the state CLIENT_IN ---- */

/* The last moment, on this machine's clock, at which a turn can be sent to count at `tick`. It
 * allows for the link's delay and jitter. On this machine it is when the tick is settled. */
nanos client_deadline(const room_client *client, int64_t tick);
/* The first tick whose deadline is after `time`: from the open one to two seconds past that. */
int64_t client_reachable_tick(const room_client *client, nanos time);
/* To the server and back; 0 on this machine. */
nanos client_round_trip(const room_client *client);

/* ---- Speaking. Each does nothing while there is no connection. ---- */

/* The turn comes back as a TURN when its tick is settled. If that tick is closed, or has an earlier
 * turn, it counts at the first that is free. It is dropped only by a MATCH, WAIT or own LEAVE, if
 * it is for a tick before the match or over five seconds early, or if 16 others are waiting. A
 * bot's is also dropped if its tick is closed. */
void client_steer(room_client *client, int64_t tick, snake_dir turn);
/* Asks for a seat or, once a duel is over, for another. A player's client asks by itself when it
 * has caught up. */
void client_ready(room_client *client);
/* Ends the warm-up, if the player is its starter. */
void client_start(room_client *client);
/* From 1 to WIRE_PHRASES. The server passes on one in two seconds, from those who have a seat. */
void client_say(room_client *client, int32_t phrase);
/* Call it for any key. It answers a warning about idling, if there is one. */
void client_stay(room_client *client);
/* Call it before leaving, if the player may well come back. An arena then stays open for a while,
 * even with nobody in it. */
void client_promise_return(room_client *client);
/* Call it when a match is over, with the winner's seat or NO_SEAT. The server runs no game, and
 * counts a win if most of the players agree. It stops a duel's ticks when both have reported. */
void client_report_winner(room_client *client, int32_t winner);
/* Of the player's terminal, as often as you like. The others see its sum with the client's. */
void client_report_round_trip(room_client *client, nanos round_trip);

#endif
