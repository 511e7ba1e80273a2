/* poll() wakes for a key at once, but counts whole milliseconds. So it is given a little less than
 * the time that is left, and usleep() does the rest: two wake-ups a move.
 *
 * A wait that a key or an answer has cut short has had its extra wake-up. poll() alone finishes
 * that one, up to a millisecond late. Deadlines are absolute, so the lateness does not add up. */
#include "term/waiter.h"

#include "base/clock.h"

#include <unistd.h>

#define MICROSECOND (MILLISECOND / 1000)
#define LONGEST_POLL (3600 * SECOND)
/* Keys wait while usleep() does, so it gets no more than this. */
#define LONGEST_SLEEP (4 * MILLISECOND)

static int poll_timeout(nanos due, bool poll_alone)
{
    if (due == NEVER)
        return -1;
    const nanos left = min_of(due - clock_now(), LONGEST_POLL);
    if (left <= 0)
        return 0;
    if (poll_alone)
        return (int)((left + MILLISECOND - 1) / MILLISECOND);
    return (int)((left - left / 1000) / MILLISECOND); /* the kernel may oversleep by a thousandth */
}

void waiter_wait(waiter *self, struct pollfd *sources, int32_t count, nanos due)
{
    const bool poll_alone = self->relaxed || due == self->disturbed;
    const int ready = poll(sources, (nfds_t)count, poll_timeout(due, poll_alone));
    if (ready != 0) {
        self->disturbed = due;
        return;
    }
    const nanos rest = due - clock_now();
    if (rest > 0 && rest < LONGEST_SLEEP)
        usleep((useconds_t)(rest / MICROSECOND + 1));
}
