/* Time. Only src/term reads a clock; everything else is told the time. */
#ifndef BASE_TIME_H
#define BASE_TIME_H

#include "base/numbers.h"

/* Nanoseconds, on a clock that never goes back. */
typedef int64_t nanos;
#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

/* Rounded up, as a countdown shows them, and never below 0. */
static inline int32_t whole_seconds(nanos time)
{
    return time > 0 ? (int32_t)((time + SECOND - 1) / SECOND) : 0;
}

#endif
