/* Two modelled players in a duel, each on their own terminal, who run laps in their own half of an
 * open board and turn on seeing the head in a corner. */
#ifndef TESTS_SUPPORT_DUEL_H
#define TESTS_SUPPORT_DUEL_H

#include "pty.h"

/* The options for whoever opens the room. The other needs the room and the theme. */
#define DUEL_OPTIONS "--room den --mode duel -m ./duel-field -s 10 --theme mono"

typedef struct {
    int32_t landed;                 /* turns, in the corner where they were meant to */
    int32_t own_jumps, rival_jumps; /* how often a head was seen to move by more than one cell */
} duel_result;

void duel_put_field(void);
/* A terminal that shows the whole field, for crowd_start_on(). */
pty duel_terminal(nanos round_trip);
/* Plays until each has made so many turns, or a snake is not seen to move on. */
void duel_run(pty *const terms[2], int32_t turns, duel_result results[2]);

#endif
