/* ssh runs in a process group of its own, so that we can end it with all that it has started. But
 * only one group at a time may read the terminal, and the signals of Ctrl-C and Ctrl-Z go to that
 * group alone. So we do for ssh what a shell does for a job.
 *
 * When ssh wants to ask something, the kernel stops it with SIGTTIN or SIGTTOU. We then lend it the
 * terminal, and let it go on. If Ctrl-Z stops it or Ctrl-C ends it after that, we take the terminal
 * back and send the same signal to our own group, for which it was meant. */
#include "room/via/login.h"

#include "base/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

static const int watched[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGTSTP};
static volatile sig_atomic_t ending, suspend;

typedef struct {
    pid_t group;  /* that of ssh */
    int terminal; /* /dev/tty */
    bool is_lent;
    struct termios modes; /* from before it was lent */
    struct sigaction usual[COUNT(watched)];
} login;

/* ---- Signals ---- */

static void note(int number)
{
    if (number == SIGTSTP)
        suspend = 1;
    else
        ending = number;
}

static void watch_signals(login *self)
{
    const struct sigaction noting = {.sa_handler = note};
    ending = suspend = 0;
    for (int32_t i = 0; i < COUNT(watched); i++) {
        sigaction(watched[i], NULL, &self->usual[i]);
        if (self->usual[i].sa_handler != SIG_IGN)
            sigaction(watched[i], &noting, NULL);
    }
}

static void restore_signals(const login *self)
{
    for (int32_t i = 0; i < COUNT(watched); i++)
        sigaction(watched[i], &self->usual[i], NULL);
}

/* ---- The terminal ---- */

/* While SIGTTOU is ignored, we may write to the terminal and take it back. */
static void lend_terminal(login *self)
{
    tcdrain(self->terminal); /* in the background, this stops us until the shell's fg */
    tcgetattr(self->terminal, &self->modes);
    self->is_lent = tcsetpgrp(self->terminal, self->group) == 0;
    signal(SIGTTOU, SIG_IGN);
}

/* The flush keeps half a password from the shell. */
static void take_terminal_back(login *self)
{
    if (self->is_lent) {
        tcsetpgrp(self->terminal, getpgrp());
        tcsetattr(self->terminal, TCSAFLUSH, &self->modes);
    }
    self->is_lent = false;
    signal(SIGTTOU, SIG_DFL);
}

/* `whom` is as for kill(): this process alone, or 0 for its group. */
static void stop_with_ssh(login *self, pid_t whom)
{
    struct sigaction before;
    kill(-self->group, SIGTSTP);
    take_terminal_back(self);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
    if (before.sa_handler != SIG_IGN)
        kill(whom, SIGTSTP);
    sigaction(SIGTSTP, &before, NULL);
    suspend = 0;
}

/* ---- Waiting ---- */

static void say_what_is_awaited(const login *self, const ssh_target *target)
{
    dprintf(self->terminal,
            "Waiting for ssh to log in to %s, and for %s to answer there.\n" SSH_TOUCH_HINT
            ". Ctrl-C gives up.\n",
            target->destination, target->program);
}

static wire_result await_answer(login *self, ssh_tunnel *tunnel, problem *why)
{
    nanos speak_at = clock_now() + SSH_SLOW_LOGIN;
    wire_result result = WIRE_NOT_YET;
    while (result == WIRE_NOT_YET && !ending) {
        const int stopped_by = process_stopped_by(self->group);
        const bool wants_terminal = stopped_by == SIGTTIN || stopped_by == SIGTTOU;
        /* After the question there would be no telling when it is safe to speak. */
        if (speak_at != NEVER && (wants_terminal || clock_now() >= speak_at)) {
            say_what_is_awaited(self, &tunnel->target);
            speak_at = NEVER;
        }
        if (suspend)
            stop_with_ssh(self, getpid());
        else if (stopped_by == SIGTSTP && self->is_lent)
            stop_with_ssh(self, 0);
        else if (wants_terminal)
            lend_terminal(self);
        /* Every time, since we learn only of the group's leader, and ssh may stop later. */
        kill(-self->group, SIGCONT);

        struct pollfd answer = {.fd = tunnel->connection.input, .events = POLLIN};
        poll(&answer, 1, SSH_LOGIN_POLL / MILLISECOND);
        result = ssh_check_login(tunnel, clock_now(), why);
    }
    return result;
}

ssh_tunnel *login_on_terminal(const choices *chosen, bool is_retry, problem *why)
{
    ssh_target target = ssh_target_of(chosen);
    target.is_retry = is_retry;
    login self = {.terminal = open("/dev/tty", O_RDWR | O_CLOEXEC)};
    ssh_tunnel *tunnel = self.terminal >= 0 ? ssh_start_on_terminal(&target, why)
                                            : ssh_start(&target, clock_now(), why);
    if (!tunnel) {
        close(self.terminal);
        return NULL;
    }
    self.group = tunnel->process;
    watch_signals(&self);
    const wire_result result = await_answer(&self, tunnel, why);
    const int fatal_signal = self.is_lent ? tunnel->exit_status - PROCESS_SIGNALLED : 0;
    const bool was_typed = fatal_signal == SIGINT || fatal_signal == SIGQUIT;
    if (result != WIRE_GOT) {
        ssh_close(tunnel);
        tunnel = NULL;
    }
    take_terminal_back(&self);
    close(self.terminal);
    restore_signals(&self);

    if (!tunnel && (was_typed || ending))
        problem_set(why, target.destination, "the login was interrupted");
    if (was_typed)
        kill(0, fatal_signal);
    else if (ending)
        raise(ending);
    return tunnel;
}
