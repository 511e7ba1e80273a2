/* Carries one TCP connection on loopback, and delays each direction. */
#ifndef TESTS_SSH_RELAY_H
#define TESTS_SSH_RELAY_H

#include "base/time.h"

#include <sys/types.h>

typedef struct {
    pid_t process; /* it ends with the connection */
    int port;
} relay;

relay relay_start(int target_port, nanos round_trip);
void relay_stop(relay running);

#endif
