#include "room/client/timing.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* For the two machines to wake their processes. */
#define LEAST_MARGIN (15 * MILLISECOND)
#define MOST_MARGIN (120 * MILLISECOND)
/* By how much the slowest sample may count for more than the next. */
#define MOST_OUTLIER (60 * MILLISECOND)

static int compare_times(const void *one, const void *other)
{
    return compare_numbers(*(const nanos *)one, *(const nanos *)other);
}

static void sort_copy(const nanos *times, size_t count, nanos sorted[TIMING_SAMPLES])
{
    memcpy(sorted, times, count * sizeof *times);
    qsort(sorted, count, sizeof *times, compare_times);
}

void timing_add(room_timing *timing, nanos difference, nanos round_trip, bool is_remote)
{
    timing->differences[timing->count % TIMING_SAMPLES] = difference;
    timing->round_trips[timing->count % TIMING_SAMPLES] = round_trip;
    timing->count++;
    const size_t count = (size_t)min_of(timing->count, TIMING_SAMPLES);
    nanos sorted[TIMING_SAMPLES];
    sort_copy(timing->differences, count, sorted);
    timing->difference = sorted[0];
    if (!is_remote)
        return;

    /* One stall must not put the snake far ahead for half a minute. A few samples never show the
     * whole of the jitter, so the margin grows with it. */
    const nanos slow = min_of(sorted[count - 1], sorted[count > 1 ? count - 2 : 0] + MOST_OUTLIER);
    timing->difference = slow + min_of(LEAST_MARGIN + (slow - sorted[0]) / 2, MOST_MARGIN);
    sort_copy(timing->round_trips, count, sorted);
    timing->round_trip = sorted[(count - 1) / 2];
}
