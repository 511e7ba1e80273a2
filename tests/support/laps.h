/* A player who runs laps in the open, and turns on seeing the head in a corner. */
#ifndef TESTS_SUPPORT_LAPS_H
#define TESTS_SUPPORT_LAPS_H

#include "pty.h"

typedef struct {
    const char *heads; /* the characters that the head may be */
    spot top_left, bottom_right;
    int32_t columns_a_cell;
    int32_t turns;
    nanos least_reaction, most_reaction;
    nanos jitter; /* up to this much is added to the round trip, anew for each turn */
} lap_course;

/* Sets off to the right. Returns how many turns landed in the corner where they were meant to. */
int32_t laps_run(pty *term, const lap_course *course);

/* Writes a map "field" for a terminal of 90x46, with room to overshoot on every side. */
void laps_put_field(void);
/* Waits for the snake on that map, and gives a course with sides of so many cells. */
lap_course laps_on_field(pty *term, int32_t side);

#define NSNAKE "/usr/games/nsnake"
/* Starts the peer at one of its levels of speed, and waits for its snake. */
void laps_start_nsnake(pty *term, int32_t level);

#endif
