#include "room/timing.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* For the two machines to wake their processes. */
#define LEAST_MARGIN (15 * MILLISECOND)
#define MOST_MARGIN (120 * MILLISECOND)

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

    /* The slowest sample is left out, so that one stall does not put the snake far ahead for half a
     * minute. A few samples never show the whole of the jitter, so the margin grows with it. */
    const nanos slow = sorted[count == TIMING_SAMPLES ? count - 2 : count - 1];
    timing->difference = slow + min_of(LEAST_MARGIN + (slow - sorted[0]) / 2, MOST_MARGIN);
    sort_copy(timing->round_trips, count, sorted);
    timing->round_trip = sorted[(count - 1) / 2];
}
