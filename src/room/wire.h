/* What a room's host and its guests say to each other. A message is a byte for its kind, two for
 * the size of the rest, the numbers that its kind has, and for some kinds a text.
 *
 *     guest                        host
 *     VERSION, HELLO        ->
 *                           <-     VERSION, and then FULL, or WELCOME and the room's boards
 *                           <-     the log, from the last MATCH on: SEAT, LEAVE, TURN, SETTLE
 *     READY, STEER, LAG     ->
 *
 * A HELLO that only asks who is there gets VERSION, SUMMARY and a PERSON for each visitor. */
#ifndef ROOM_WIRE_H
#define ROOM_WIRE_H

#include "base/problem.h"

/* Every guest runs the game, so all must have the same rules and the same pilot. The first number
 * goes up whenever those or the messages change. */
#define WIRE_VERSION_TEXT "1/" PACKAGE_VERSION

enum {
    WIRE_NAME_SIZE = 64, /* no text is longer, with its NUL */
    WIRE_MOST_BYTES = 128,
    WIRE_MOST_VISITORS = 32, /* in one room, with those who watch */
    WIRE_MOST_BOARD_BYTES = 4 << 20,
    WIRE_COMPUTER = 0 /* in place of a visitor's number */
};

typedef enum {
    WIRE_VERSION = 1, /* text. Its layout is the same in every version. */

    WIRE_HELLO, /* purpose, text: the visitor's name */
    WIRE_READY, /* the guest has caught up, and wants to play */
    WIRE_STEER, /* tick, turn */
    WIRE_LAG,   /* milliseconds: the round trip to the player's terminal */

    WIRE_FULL,
    WIRE_WELCOME, /* visitor, mode, speed, limit, origin, now, board_bytes, backlog */
    WIRE_SUMMARY, /* mode, process, count */
    WIRE_PERSON,  /* purpose, account, text */

    WIRE_MATCH,  /* tick: its first; count: of the matches before it; seed */
    WIRE_SEAT,   /* seat, tick, visitor, account, text */
    WIRE_LEAVE,  /* seat, tick */
    WIRE_TURN,   /* seat, tick, turn */
    WIRE_SETTLE, /* tick: no more will be said of any before it */
    WIRE_KINDS
} wire_kind;

typedef enum { PURPOSE_PLAY, PURPOSE_WATCH, PURPOSE_ASK } wire_purpose;

/* Each kind uses the members that are listed beside it. Those of a message that has been read are
 * within their bounds, and its text has no control characters. */
typedef struct {
    wire_kind kind;
    int64_t seat, tick, turn;
    int64_t purpose, visitor, account, milliseconds;
    int64_t mode, speed, limit, seed, count, process;
    int64_t origin, now;          /* on the host's clock: when tick 0 began, and the present */
    int64_t board_bytes, backlog; /* the sizes of the boards that follow, and of the log so far */
    char text[WIRE_NAME_SIZE];
} wire_message;

void wire_set_text(wire_message *message, const char *text);
/* Returns how many bytes it has written. */
size_t wire_write(const wire_message *message, uint8_t bytes[WIRE_MOST_BYTES]);
/* Never waits. False unless the socket has taken the whole message. */
bool wire_send(int socket, const wire_message *message);
/* What a guest begins with: VERSION and HELLO. */
bool wire_send_hello(int socket, wire_purpose purpose, const char *name);
bool wire_is_our_version(const wire_message *message);

/* Bytes that have arrived, and have not been taken yet. */
typedef struct {
    uint8_t bytes[2048];
    size_t start, end;
} wire_inbox;

typedef enum { WIRE_GOT, WIRE_NOT_YET, WIRE_BROKEN } wire_result;

/* Reads from a socket once, without waiting. WIRE_BROKEN if the other side has gone. */
wire_result wire_receive(wire_inbox *inbox, int socket);
/* Takes the next message. WIRE_BROKEN if the bytes are none. */
wire_result wire_take(wire_inbox *inbox, wire_message *message);
/* Takes up to `most` bytes as they are, and returns how many. */
size_t wire_take_bytes(wire_inbox *inbox, char *bytes, size_t most);

#endif
