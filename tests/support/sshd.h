/* A real sshd on loopback, with keys of its own, all in the present folder. */
#ifndef TESTS_SSHD_H
#define TESTS_SSHD_H

#include "support.h"

#include <sys/types.h>

typedef struct {
    pid_t process;
    int port;
} sshd;

bool sshd_is_installed(void);
/* Every login runs `command`, as ForceCommand, in the present home. $SNAKE is the game. */
bool sshd_start(sshd *server, const char *command);
/* Every login is as `settings` for the end of sshd_config, and `key_options` before the key in
 * authorized_keys, say. */
bool sshd_start_with(sshd *server, const char *settings, const char *key_options);
/* For ssh to log in through that port, which may be a relay's. */
const char *sshd_options(int port);
/* From now on, "--via 127.0.0.1" goes through that port. The far end runs bin/snake. */
void sshd_serve_via(int port);
/* The command that logs in, for pty_start(). */
const char *sshd_client(const sshd *server);
/* A counter of ss(8), such as "bytes_sent:", summed over the server's end of its connections. */
double sshd_sent(const sshd *server, const char *counter);
void sshd_stop(const sshd *server);

#endif
