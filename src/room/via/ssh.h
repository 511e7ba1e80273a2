/* The way to another machine's rooms: an ssh process, with the game at its far end. The remote
 * command is the game's name and one option. All else is said over the connection, so no shell ever
 * reads the name of a room, a level or a player.
 *
 * The ssh is the user's, and its configuration was written for logins. So we override what would
 * break the game, or tie another login to it, as scp does.
 *
 * While the game has the screen, ssh cannot ask for a password. An ssh without any terminal sends
 * an empty one instead, and servers ban those who do that. BatchMode stops it, but does not reach a
 * jump host's ssh or the one in SNAKE_SSH. So ssh gets a pseudo-terminal that only we read. If a
 * question appears there, ssh is ended unanswered, and the caller can turn to login.h. */
#ifndef ROOM_SSH_H
#define ROOM_SSH_H

#include "base/process.h"
#include "room/wire/connection.h"
#include "session/plan/choices.h"

#define VIA_OPTION "--internal-via"

/* For the far end to answer, once ssh has logged in. */
#define SSH_PATIENCE (6 * SECOND)
/* How often ssh_check_login() is to be called. */
#define SSH_LOGIN_POLL (20 * MILLISECOND)
/* After so long, the user is told what is awaited. ssh itself may be silent about a touch. */
#define SSH_SLOW_LOGIN (2 * SECOND)
#define SSH_TOUCH_HINT "If you use a security key, touch it"

typedef struct {
    char destination[DESTINATION_SIZE]; /* "" stands for this machine */
    char program[DESTINATION_SIZE];     /* the game's name there */
    /* Use no connection that the user's other logins share, since that may be the one that died. */
    bool is_retry;
} ssh_target;

typedef struct {
    connection connection;
    ssh_target target;
    bool has_open_question; /* the answer to an ASK is still to come */

    pid_t process; /* 0 once it has ended */
    int exit_status;
    process_guard guard;
    nanos give_up; /* on the login; NEVER if the user can see it and interrupt it */
    /* The two ends of its pseudo-terminal; NO_DESCRIPTOR if it has the user's terminal. */
    int prompts, terminal;

    int errors; /* its standard error */
    /* Lines of that: the one that is arriving, the last, and the last that refuses a login. */
    char unfinished[WIRE_TEXT_SIZE], last_words[WIRE_TEXT_SIZE], refusal[WIRE_TEXT_SIZE];
    /* What the far shell has printed before the game began. */
    char greeting[WIRE_NAME_SIZE];
    size_t greeting_size;
} ssh_tunnel;

/* The machine and the program that --via and --via-program name. */
ssh_target ssh_target_of(const choices *chosen);

/* Starts an ssh that asks the user nothing, and does not wait. NULL if it fails. */
ssh_tunnel *ssh_start(const ssh_target *target, nanos now, problem *why);
/* The same for login.c: this ssh may use the user's terminal. */
ssh_tunnel *ssh_start_on_terminal(const ssh_target *target, problem *why);
/* WIRE_GOT once the game has answered at the other end, and WIRE_BROKEN, with `why`, if it will
 * not. The code is PROBLEM_DENIED if the login was refused, or needs an answer from the user. */
wire_result ssh_check_login(ssh_tunnel *tunnel, nanos now, problem *why);
/* Ends ssh. Accepts NULL. */
void ssh_close(ssh_tunnel *tunnel);

/* connection_receive() for its connection. */
wire_result ssh_receive(ssh_tunnel *tunnel);
/* These say what is wrong with a tunnel that has ended or gone silent, or has brought nonsense. */
void ssh_explain_loss(ssh_tunnel *tunnel, problem *why);
void ssh_explain_nonsense(const ssh_tunnel *tunnel, problem *why);
/* Sends a ROOM or a CHOICE. False if the text would not arrive as it is. */
bool ssh_send_text(ssh_tunnel *tunnel, wire_kind kind, const char *text, problem *why);

#endif
