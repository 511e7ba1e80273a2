/* Sleeps until there is input or a deadline comes, with as few wake-ups as will keep the time. */
#ifndef TERM_WAITER_H
#define TERM_WAITER_H

#include "base/time.h"

#include <poll.h>
#include <stdbool.h>

/* All zero is ready for use. */
typedef struct {
    bool relaxed;    /* set by the caller, when a millisecond late is good enough */
    nanos disturbed; /* the deadline of the last wait that was cut short */
} waiter;

/* Returns once one of the sources is ready, a signal has come, or it is `due`, which may be NEVER.
 */
void waiter_wait(waiter *self, struct pollfd *sources, int32_t count, nanos due);

#endif
