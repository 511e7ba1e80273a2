/* A client's idea of the room's clock.
 *
 * The two clocks may be any way apart, and need not be set alike. All that a player needs is when
 * to send a turn so that it arrives in time, and that can be measured without knowing the delay. A
 * PING carries the time at which it was sent, on the client's clock, and the server notes when it
 * arrived, on the room's. Their difference is the offset of the clocks plus the delay on the way,
 * and adding it to the time of sending a turn gives the time of its arrival.
 *
 * Only the latest samples count, so the estimate follows a clock that drifts and a link that
 * changes. */
#ifndef ROOM_TIMING_H
#define ROOM_TIMING_H

#include "base/time.h"

#include <stdbool.h>

enum { TIMING_SAMPLES = 16 };

typedef struct {
    nanos differences[TIMING_SAMPLES], round_trips[TIMING_SAMPLES]; /* rings */
    int64_t count;                                                  /* of all samples so far */
    nanos difference; /* to add to the time of sending, with a margin for jitter */
    nanos round_trip;
} room_timing;

/* Takes a sample, and renews the estimates. On one machine there is no delay to allow for. */
void timing_add(room_timing *timing, nanos difference, nanos round_trip, bool is_remote);

#endif
