/* What a client knows of its room. It checks each message of the log against that, so that whoever
 * runs the game can trust the log to make sense. */
#ifndef ROOM_STATUS_H
#define ROOM_STATUS_H

#include "room/wire/address.h"
#include "room/wire/settings.h"

typedef enum {
    CLIENT_JOINING,
    CLIENT_AWAITS_ROOM,
    CLIENT_RECONNECTING,
    CLIENT_CATCHING_UP, /* the messages are of the past: none is worth a sound or a saved score */
    CLIENT_IN
} client_state;

typedef struct {
    bool is_taken; /* if not, the rest is about whoever had it last in this match, or zero */
    int64_t person;
    wire_player player;
    char name[WIRE_NAME_SIZE]; /* no two are alike in their first NAME_COLUMNS columns */
    int32_t colour, wins;
    nanos round_trip;
    bool shares_scores; /* their game saves into the same score file as this one */
    bool is_eager;      /* for another duel */
} client_seat;

/* How things stand after the last message that client_next() has given. */
typedef struct {
    client_state state;
    char title[ROOM_FILE_SIZE];
    /* How often the log has begun. Each time it begins with the MATCH or WAIT of the present, which
     * after a reconnection may be a match that was seen before, with the own earlier SEAT in it. */
    int32_t entries;
    bool is_remote;         /* the server is on another machine */
    bool has_opened;        /* the room plays what this client has asked for */
    bool has_own_server;    /* it runs in the player's account, on this machine */
    bool met_other_version; /* which has the first open arena, so this is a second one */

    room_settings settings; /* from the first message on */
    int64_t person;         /* the client's own number */
    int32_t own;            /* its seat, or NO_SEAT */
    bool watching;          /* it has not asked to play, or has lost its seat by idling */
    bool is_ready;          /* it has asked for a seat or another duel, and waits for that */
    client_seat seats[SNAKE_MAX_PLAYERS];
    int64_t open_tick;        /* the first that is not settled */
    bool has_board;           /* there has been a MATCH or a WAIT on this connection */
    bool is_running;          /* ticks pass */
    int64_t first_tick, seed; /* of the last MATCH */
    bool is_warm_up;          /* likewise */
    int32_t starter;          /* the seat whose player may end the warm-up, or NO_SEAT */

    /* Unless the player steers or client_stay() is called, they lose their seat (LEAVE_IDLE) or
     * their place in a kiosk (LEAVE_KIOSK) at this time. NEVER until the server has warned. */
    nanos idle_at;
    wire_reason idle_reason;
} client_status;

/* Takes in a message of the log, and sets its tick. False if no honest server would send it. */
bool status_hear(client_status *status, wire_message *message);

#endif
