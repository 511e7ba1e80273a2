/* A guest's own copy of a match, built from the host's log.
 *
 * The settled game depends on the log alone, so it is the same for every guest. That includes the
 * pauses between rounds, of which the host knows nothing: its ticks go on, and every guest lets the
 * same number of them pass without a move. */
#ifndef ROOM_MATCH_H
#define ROOM_MATCH_H

#include "room/beat.h"
#include "room/terms.h"
#include "room/wire.h"
#include "session/timeline.h"

enum { NO_PLAYER = -1, MATCH_MOST_UNCONFIRMED = 8 };

typedef enum {
    MATCH_AWAITED, /* a game for two lacks a player; the board is only there to look at */
    MATCH_RUNNING,
    MATCH_OVER,
    MATCH_ABANDONED /* a player has left a game for two */
} match_stage;

typedef struct room_match room_match;

typedef struct {
    void *context;
    void (*began)(void *context, const room_match *match);
    void (*moved)(void *context, const room_match *match, const snake_events *events);
    /* The guest's person has no more part in the match, and their score is final. */
    void (*scored)(void *context, const room_match *match);
} match_listener;

/* What is the same for all the matches of one stay in a room. */
typedef struct {
    room_terms terms;
    beat pace;
    int64_t visitor; /* the guest's number */
    bool shared;     /* the room is in a shared folder */
    match_listener listener;
} match_setting;

typedef struct {
    int64_t move;
    snake_dir turn;
} own_turn;

struct room_match {
    const match_setting *setting;
    timeline line;
    match_stage stage;
    char names[SNAKE_MAX_PLAYERS][WIRE_NAME_SIZE]; /* of each seat's latest holder */
    int32_t leaver;                                /* of an abandoned match */
    int64_t settled_tick;
    int64_t idle_ticks; /* those without a move of this match: a move's tick is so much more */

    int32_t own;            /* the seat of the guest's person, or NO_PLAYER */
    int64_t own_from;       /* the move at which they came in */
    snake_cell own_head;    /* in the shown game */
    int64_t own_head_since; /* the shown game's moves when it came there */
    bool own_is_scored, has_steered;
    /* Their turns that are in the timeline, but have not come back from the host yet. */
    own_turn unconfirmed[MATCH_MOST_UNCONFIRMED];
    int32_t unconfirmed_count;
};

/* With a MATCH from the log, or with NULL for one that is awaited. False if the host's board is no
 * good, or memory has run out. */
bool match_open(room_match *match, const match_setting *setting, const wire_message *message);
/* Does nothing to a match that is zeroed or closed. */
void match_close(room_match *match);
/* Takes any other message of the log. False if no honest host would have sent it. */
bool match_hear(room_match *match, const wire_message *message);

/* Brings the shown game to a time. */
void match_show(room_match *match, nanos now);
/* The tick that the frame stands for. It goes on even while the shown game is held before a crash.
 */
int64_t match_shown_tick(const room_match *match);
/* How long it is until the next round or match is due to begin; 0 if none is. */
nanos match_countdown(const room_match *match, nanos now);
/* Turns the own snake at once, as of the frame that showed `seen_tick`. Returns the tick to tell
 * the host, or -1 if the turn is dropped. */
int64_t match_steer(room_match *match, snake_dir turn, int64_t seen_tick);
/* The own snake's input for the shown game's next move. */
snake_dir match_next_turn(const room_match *match);
/* Whether the shown game is waiting for the host's word on the end of a round, or on the own
 * snake's crash or points. */
bool match_is_in_suspense(const room_match *match);

#endif
