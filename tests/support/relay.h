/* Carries TCP connections on loopback, and delays each direction. */
#ifndef TESTS_RELAY_H
#define TESTS_RELAY_H

#include "base/time.h"

#include <sys/types.h>

typedef struct {
    pid_t process;
    int port;
} relay;

/* Each round trip takes up to `jitter` more. */
relay relay_start(int target_port, nanos round_trip, nanos jitter);
/* Closes the present connections. */
void relay_drop(relay running);
/* Lets them carry no more, and tells neither end. */
void relay_freeze(relay running);
void relay_stop(relay running);

#endif
