/* The way to another machine's rooms: an ssh process, with `snake` at its far end. The remote
 * command is always the same, and all else is said over the connection, so no shell ever reads a
 * name. */
#ifndef ROOM_SSH_H
#define ROOM_SSH_H

#include "room/wire/connection.h"
#include "session/plan/choices.h"

#include <sys/types.h>

#define VIA_OPTION "--internal-via"
#define VIA_COMMAND PACKAGE " " VIA_OPTION

/* For the far end to answer, once ssh has logged in. */
#define SSH_PATIENCE (6 * SECOND)

typedef struct {
    connection connection;
    char destination[DESTINATION_SIZE];
    pid_t process;    /* 0 once it has ended */
    bool owes_answer; /* to an ASK of whoever had the tunnel before */
    nanos give_up;    /* on the login; NEVER if ssh has the terminal */
    int errors;       /* its standard error */
    char unfinished[WIRE_TEXT_SIZE], last_words[WIRE_TEXT_SIZE]; /* lines of that */
} ssh_tunnel;

/* Starts ssh, and waits until `snake` answers at the other end. Meanwhile ssh may ask for a
 * password or about a host key, so the game must not have the terminal. NULL if it fails. */
ssh_tunnel *ssh_log_in(const char *destination, problem *why);
/* Starts an ssh that has no terminal to ask on, and does not wait. NULL if it fails. */
ssh_tunnel *ssh_start(const char *destination, nanos now, problem *why);
/* WIRE_GOT once `snake` has answered at the other end, and WIRE_BROKEN, with `why`, if it will not.
 * Call it when line.input can be read, and at `give_up`. */
wire_result ssh_check_login(ssh_tunnel *tunnel, nanos now, problem *why);
/* Ends ssh. Accepts NULL. */
void ssh_close(ssh_tunnel *tunnel);

/* connection_receive() for its line. */
wire_result ssh_receive(ssh_tunnel *tunnel);
/* These say what is wrong with a line that has ended or gone silent, or has brought nonsense. */
void ssh_explain_loss(ssh_tunnel *tunnel, problem *why);
void ssh_explain_nonsense(const ssh_tunnel *tunnel, problem *why);
/* Sends a ROOM or a CHOICE. False if the text would not arrive as it is. */
bool ssh_send_text(ssh_tunnel *tunnel, wire_kind kind, const char *text, problem *why);

#endif
