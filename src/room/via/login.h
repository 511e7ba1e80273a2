/* Logging in to another machine while the user looks on. */
#ifndef ROOM_LOGIN_H
#define ROOM_LOGIN_H

#include "room/via/ssh.h"

/* Starts ssh, and waits until the game answers at the other end. Meanwhile ssh may ask for a
 * password or about a host key, so curses must not have the terminal. Ctrl-Z stops the program, and
 * any signal to end it is raised again once ssh is gone. NULL if it fails.
 *
 * `is_retry` is as in an ssh_target. */
ssh_tunnel *login_on_terminal(const choices *chosen, bool is_retry, problem *why);

#endif
