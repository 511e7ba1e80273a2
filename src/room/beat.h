/* A room's beat. Everyone in a room reads the same clock, so a start and a speed are all that they
 * need to move together. Ticks count from the room's opening, through every match and pause. */
#ifndef ROOM_BEAT_H
#define ROOM_BEAT_H

#include "base/time.h"

typedef struct {
    nanos origin;
    int32_t speed; /* ticks a second */
} beat;

/* How many ticks have passed by a time. */
static inline int64_t beat_ticks(beat pace, nanos time)
{
    const nanos passed = time > pace.origin ? time - pace.origin : 0;
    return passed / SECOND * pace.speed + passed % SECOND * pace.speed / SECOND;
}

/* The first moment at which so many have passed. */
static inline nanos beat_time(beat pace, int64_t ticks)
{
    return pace.origin + (ticks * SECOND + pace.speed - 1) / pace.speed;
}

/* How many ticks fill a span of time, rounded up. */
static inline int64_t beat_span(beat pace, nanos length)
{
    return (length * pace.speed + SECOND - 1) / SECOND;
}

#endif
