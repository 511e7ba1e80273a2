/* The monotonic clock, for the few places that keep time themselves. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include "base/time.h"

#include <time.h>

static inline nanos clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (nanos)now.tv_sec * SECOND + now.tv_nsec;
}

#endif
