#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

/* Each list ends with 0. */
static const int endings[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGUSR1,
                              SIGUSR2, SIGALRM, SIGXCPU, 0};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS, 0};

static volatile sig_atomic_t ending, suspend, continued, resized, writing;
static int wake_pipe[2] = {-1, -1};
static void (*rescue_terminal)(void);

/* Without SA_RESTART, so that a signal cuts any wait short. */
static void handle(int number, void (*handler)(int))
{
    struct sigaction setting = {.sa_handler = handler};
    sigemptyset(&setting.sa_mask);
    sigaction(number, &setting, NULL);
}

/* What the parent ignores stays ignored, as nohup expects. */
static void handle_unless_ignored(int number, void (*handler)(int))
{
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        handle(number, handler);
}

/* Output goes to a descriptor that is only for reading, and so fails at once. */
static void abandon_terminal(void)
{
    rescue_terminal();
    dup2(wake_pipe[0], STDOUT_FILENO);
    dup2(wake_pipe[0], STDERR_FILENO);
}

static void note_ending(int number)
{
    if (!ending)
        ending = number;
    if (writing && number == SIGALRM)
        abandon_terminal();
    else if (writing)
        alarm(1);
}

static void note(int number)
{
    const int saved = errno;
    if (number == SIGWINCH)
        resized = 1;
    else if (number == SIGCONT)
        continued = 1;
    else if (number == SIGTSTP)
        suspend = 1;
    else
        note_ending(number);
    const ssize_t written = write(wake_pipe[1], "", 1);
    (void)written; /* if the pipe is full, the loop will wake anyway */
    errno = saved;
}

void signals_die(int number)
{
    handle(number, SIG_DFL);
    raise(number);
}

static void rescue_and_die(int number)
{
    rescue_terminal();
    signals_die(number);
}

bool signals_catch(void (*rescue)(void), bool may_suspend)
{
    if (pipe(wake_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    rescue_terminal = rescue;
    for (const int *number = endings; *number; number++)
        handle_unless_ignored(*number, note);
    for (const int *number = crashes; *number; number++)
        handle(*number, rescue_and_die);
    handle_unless_ignored(SIGTSTP, may_suspend ? note : SIG_IGN);
    handle(SIGCONT, note);
    handle(SIGWINCH, note);
    /* A write that these would punish fails instead, and is reported. */
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
    return true;
}

int signals_fd(void)
{
    return wake_pipe[0];
}

static bool take(volatile sig_atomic_t *flag)
{
    if (!*flag)
        return false;
    *flag = 0;
    return true;
}

signal_news signals_take(bool drain)
{
    char bytes[64];
    while (drain && read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
    return (signal_news){ending, take(&suspend), take(&continued), take(&resized)};
}

void signals_begin_output(unsigned seconds)
{
    writing = 1;
    if (ending || seconds > 0)
        alarm(ending ? 1 : seconds);
}

void signals_end_output(void)
{
    writing = 0;
    alarm(0);
}

void signals_stop_waiting(void)
{
    for (const int *number = endings; *number; number++)
        if (*number != SIGALRM)
            handle_unless_ignored(*number, rescue_and_die);
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, note);
}
