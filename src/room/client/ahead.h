/* Shows the player's own snake ahead of the server, by as many moves as their turns take to get
 * there, and sends each turn for the move that they were looking at. At the console the lead is
 * none.
 *
 *     tick      40    41    42    43
 *               |                 |
 *               open at the       on the screen: a key that is pressed now
 *               server            arrives just before this tick is settled
 *
 * Through `ssh -t` the delay lies between the terminal and this process, and the link measures it.
 * With --via it lies between this process and the server, and the client does. The two add up.
 *
 * Nothing here changes the settled game, or knows how it was made. */
#ifndef ROOM_AHEAD_H
#define ROOM_AHEAD_H

#include "link/link.h"
#include "room/client/client.h"
#include "session/timeline.h"

/* The match to run ahead of, as it stands at one call. */
typedef struct {
    room_client *client;
    game_timeline *timeline;
    int64_t tick_offset; /* add it to the number of a move to get its tick */
} ahead_base;

typedef struct {
    seat *own;           /* the keys or the program of this client's player */
    terminal_link *link; /* to the player; NULL for a program */

    int64_t shown_tick;
    nanos shown_at;
    int64_t first_unsent; /* the move after the last own turn that the server has been sent */
    bool has_steered;     /* in this match */
    nanos longest_trips[2], trips_since; /* of the link, in this period and the one before */
} room_ahead;

/* For a new board, which begins at that tick. */
void ahead_begin(room_ahead *self, int64_t tick, nanos now);
/* Whether the own snake is on the board, in a match that goes on. */
bool ahead_may_steer(ahead_base base);
/* Brings the shown game up to date, and returns when to do so again, or NEVER. */
nanos ahead_show(room_ahead *self, ahead_base base, nanos now);
void ahead_steer(room_ahead *self, ahead_base base, snake_dir turn, nanos now);
/* Call it just before a move is settled, if the player has a seat. */
void ahead_put_off_late_turn(room_ahead *self, const game_timeline *timeline);

/* No snake is to be seen to skip a cell, so moves that come together are shown one by one, each for
 * at least this long. */
static inline nanos ahead_least_frame_time(const room_settings *room)
{
    return room_time_of(room, 1) / 3;
}

#endif
