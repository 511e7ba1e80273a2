/* An authority says when a move is settled. A game has one, of three kinds:
 *
 *   the clock             when its time comes                              authority_clock.c
 *   the terminal's link   the same, but not before the player has seen     authority_link.c
 *                         it, and a crash only after a moment's grace
 *   a room's server       when its log says so                             room/client/match.c
 *
 * The first runs a game that is only watched, and the second, which is built on it, a game in
 * which somebody at this terminal steers. */
#ifndef SESSION_AUTHORITY_H
#define SESSION_AUTHORITY_H

#include "link/link.h"
#include "session/timeline.h"

#define ROUND_BREAK (1500 * MILLISECOND)
enum { MOST_FRAMES = 60 }; /* a second; a faster game makes several moves a frame */

typedef enum { VERDICT_WAIT, VERDICT_MOVE, VERDICT_NEXT_ROUND } verdict;

typedef struct authority authority;

typedef struct {
    /* What is to happen to the settled game now. It is asked until it says to wait. */
    verdict (*decide)(authority *self, game_timeline *timeline, nanos now);
    /* Then this brings the shown game up to date, and returns when to ask again, or NEVER. */
    nanos (*show)(authority *self, game_timeline *timeline, nanos now);
    /* A person has pressed a direction: puts it to the move that they were looking at. NULL if
     * nobody steers. */
    void (*steer)(authority *self, game_timeline *timeline, seat *keys, snake_dir turn, nanos now);
    /* The game sets off, or goes on after a pause. NULL if it waits for nobody. */
    void (*start)(authority *self, const game_timeline *timeline, nanos now, nanos first_move_at);
} authority_type;

struct authority {
    const authority_type *type;
    void *source; /* the link or the room that it goes by */

    /* The clock, which the link's authority uses too. */
    int32_t rate;       /* moves a second; 0 for the game's own speed */
    nanos last_due;     /* when the last move was due */
    int32_t batch_left; /* moves still to make in this frame */

    /* The link's own. */
    bool is_held;   /* the clock stands, since the next move would be a crash or a win */
    nanos crash_at; /* when the grace before that crash ends; 0 until it has begun */
};

authority authority_of_clock(void);
/* The link must outlive it. */
authority authority_of_link(terminal_link *link);

/* Moves a second, and the time between frames. */
int32_t authority_rate(const authority *self, const game_timeline *timeline);
nanos authority_period(const authority *self, const game_timeline *timeline);

#endif
