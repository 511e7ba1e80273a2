/* Time. Only src/term reads a clock; everything else is told the time. */
#ifndef BASE_TIME_H
#define BASE_TIME_H

#include "base/numbers.h"

/* Nanoseconds, on a clock that never goes back. */
typedef int64_t nanos;
#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

#endif
