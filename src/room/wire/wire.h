/* What a room's server and its clients say to each other. A message is a byte for its kind, the
 * numbers that its kind has, and for some kinds a text. A number takes a byte for each seven bits,
 * so that a move with its turns fits the smallest packets of ssh.
 *
 *     client                       server
 *     VERSION, HELLO        ->
 *                           <-     VERSION, and then FULL or WELCOME
 *     PING                  ->
 *                           <-     SETTINGS and the boards, the log of the present match, PONG
 *     READY, STEER, ...     ->
 *                           <-     the log as it grows, in one write a move
 *
 * ASK in place of HELLO gets SUMMARY, a PERSON for each who is there, and END.
 *
 * The log is the same for every client. Time in it is counted in ticks, from the room's opening and
 * through every match and break. Each SETTLE closes one tick, and all that comes between two of
 * them belongs to the tick that the second closes. So the past never changes. */
#ifndef ROOM_WIRE_H
#define ROOM_WIRE_H

#include "base/problem.h"
#include "base/time.h"

/* Every client runs the game, so all must have the same rules and the same pilot. The first number
 * goes up whenever those or the messages change. */
#define WIRE_VERSION_TEXT "3/" PACKAGE_VERSION

enum {
    WIRE_TEXT_SIZE = 256, /* no text is longer, with its NUL */
    WIRE_NAME_SIZE = 64,
    WIRE_MOST_BYTES = 384,
    WIRE_MOST_CLIENTS = 32, /* in one room, with those who watch */
    WIRE_MOST_BOARD_BYTES = 4 << 20,
    WIRE_COLOURS = 8, /* the values of colour_id, but for white */
    WIRE_PHRASES = 4,
    WIRE_LONGEST_ROUND_TRIP = 10000 /* milliseconds */
};
#define MICROSECOND (MILLISECOND / 1000)
#define WIRE_IDLE_REFUSAL "no key was pressed for a while, so the kiosk has ended the game"

typedef enum {
    WIRE_VERSION = 1, /* text. Its bytes have the same form in every version. */

    /* ---- The log ---- */

    /* tick, first, board, seed, warm_up. A match begins, with all seats empty. Its first move is
     * made at the tick `first`. The seed is also its id. A warm-up is played like a match, but the
     * next MATCH always cuts it short, and so it has no result. */
    WIRE_MATCH,
    /* tick, board. No match is on, and no tick passes until there is one. All seats are empty, and
     * a SEAT says only who waits there. */
    WIRE_WAIT,
    /* seat, person, account, remote, player, colour, returns, wins, milliseconds, text: the name.
     * If `returns`, the seat was theirs earlier in this match, and so are its points. */
    WIRE_SEAT,
    WIRE_LEAVE,      /* seat, reason. A running duel ends with the SETTLE that follows. */
    WIRE_TURN,       /* seat, turn. A seat has at most one SEAT, LEAVE or TURN in a running tick. */
    WIRE_SETTLE,     /* closes one tick */
    WIRE_PHRASE,     /* seat, phrase: from 1 */
    WIRE_ROUND_TRIP, /* seat, milliseconds */
    WIRE_WINS,       /* person, wins: 0 and 0 if nobody has won. A duel's ticks stop. */
    WIRE_EAGER,      /* seat: its player asks for another duel */
    WIRE_STARTER,    /* seat: its player may end the warm-up, until they leave or another may */

    /* ---- From the server to one client ---- */

    WIRE_FULL,
    WIRE_WELCOME,  /* person; through ssh also room: its number, opened and second */
    WIRE_SETTINGS, /* mode, speed, limit, rival, warm_up, size: of the boards, which follow */
    WIRE_PONG,     /* sent: as in the PING; arrived: on the room's clock; held: until this answer */
    WIRE_IDLE,     /* reason: LEAVE_IDLE or LEAVE_KIOSK; milliseconds: until then, or 0 */
    WIRE_REFUSAL,  /* text: why the connection ends, and is not to be tried again */
    WIRE_SUMMARY,  /* mode, process, warm_up, milliseconds: left of the match; text: the level */
    WIRE_PERSON,   /* player, watching, text */
    WIRE_END,      /* through ssh also in place of WELCOME, while nobody has opened the room */

    /* ---- From a client ---- */

    /* player, watching, colour, token, remote, room: the number to try first; milliseconds: a
     * kiosk's limit on idling; text: the name. It replaces a connection with the same token. */
    WIRE_HELLO,
    WIRE_ASK,
    WIRE_PING,     /* sent: on the client's clock; milliseconds: the player's round trip */
    WIRE_READY,    /* for a seat, or for another duel */
    WIRE_START,    /* ends the warm-up */
    WIRE_STEER,    /* tick, turn */
    WIRE_SAY,      /* phrase */
    WIRE_AWAKE,    /* the answer to IDLE */
    WIRE_VOTE,     /* seed, person: who has won that match, or 0 */
    WIRE_LATER,    /* the player is about to leave, but may well come back */
    WIRE_BYE,      /* without it, the link counts as dropped */
    WIRE_HANDOVER, /* it carries two descriptors, which take the place of this socket */

    /* ---- Only through ssh: see cli/via.c ---- */

    WIRE_ROOM,   /* text: a room's name or folder; in an answer to ASK, also room and answer */
    WIRE_CHOICE, /* text: "key = value", for a room that is opened */
    WIRE_KINDS
} wire_kind;

typedef enum {
    PLAYER_PERSON,
    PLAYER_BOT,     /* somebody's program, which steers as a person does */
    PLAYER_COMPUTER /* it sends no turns: every client runs its pilot */
} wire_player;

typedef enum { LEAVE_LEFT, LEAVE_IDLE, LEAVE_DROPPED, LEAVE_KIOSK } wire_reason;

/* Each kind uses the members that are listed beside it. Those of a message that has been read are
 * within their bounds, and its text has no control characters. */
typedef struct {
    wire_kind kind;
    int64_t tick, first, board, seed, warm_up;
    int64_t seat, turn, phrase, reason, returns, wins;
    int64_t person; /* a number from 1, which stays with them for as long as the room is open */
    int64_t account, player, watching, colour, token, remote;
    int64_t room, mode, speed, limit, rival, size, process, answer;
    int64_t opened, second; /* see has_opened and met_other_version in client.h */
    int64_t milliseconds;
    int64_t sent, arrived, held; /* in microseconds */
    char text[WIRE_TEXT_SIZE];
} wire_message;

bool wire_is_in_log(wire_kind kind);
/* For a message whose kind is set. It is cut to what that kind can have. */
void wire_set_text(wire_message *message, const char *text);
/* Returns how many bytes it has written. */
size_t wire_write(const wire_message *message, uint8_t bytes[WIRE_MOST_BYTES]);

typedef enum {
    WIRE_GOT,
    WIRE_NOT_YET,
    WIRE_BROKEN,       /* the bytes are no message, or the other side has gone */
    WIRE_OTHER_VERSION /* only from a connection */
} wire_result;

/* Reads the message at the start of `bytes`, and says in `used` how long it was. */
wire_result wire_read(const uint8_t *bytes, size_t size, wire_message *message, size_t *used);

#endif
