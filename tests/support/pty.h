/* A program on a pseudo-terminal, as libvterm shows it, over a link that can be slow. */
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include "base/clock.h"
#include "picture.h"
#include "support.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define PATIENCE (10 * SECOND)

typedef struct packet packet;

typedef struct {
    /* May be set before the start; a size of 0 means 80x24. */
    int width, height;
    nanos round_trip;
    bool mute;    /* it answers no questions */
    bool stalled; /* nothing gets through, either way */

    bool ended;
    int status; /* the exit status, or minus the signal */
    pid_t process;
    int master, slave;
    struct termios modes;
    VTerm *vterm;
    packet *down, *up;
    nanos started_at, shown_at;
    char *output; /* all that the program has sent */
    size_t output_size;
    char *text;
} pty;

void pty_start(pty *term, const char *command);
/* Kills the program if it still runs. */
void pty_free(pty *term);
void pty_send(pty *term, const char *keys);
void pty_resize(pty *term, int width, int height);
void pty_hang_up(pty *term);

/* Carries traffic until something reaches the screen, or `until` comes. True for the former. */
bool pty_pump(pty *term, nanos until);
/* For delays that are part of the trial, and to see that nothing happens. */
void pty_run_for(pty *term, nanos time);
/* Characters outside ASCII are '%'. Valid until the next call. */
const char *pty_text(pty *term);
VTermScreenCell pty_cell(const pty *term, spot place);

/* Runs until `condition` holds or patience runs out. */
#define pty_wait_until(term, condition)                                                            \
    for (const nanos give_up = clock_now() + PATIENCE; !(condition) && clock_now() < give_up;)     \
    pty_pump(term, clock_now() + 10 * MILLISECOND)
/* The same, and fails the test in the second case. */
#define pty_expect_that(term, condition)                                                           \
    do {                                                                                           \
        pty_wait_until(term, condition);                                                           \
        ck_assert_msg(condition, "never came true: %s\n%s", #condition, pty_text(term));           \
    } while (0)
bool pty_shows(pty *term, const char *text);
#define pty_expect(term, text) pty_expect_that(term, pty_shows(term, text))
/* Waits for the program to end and its output to arrive, and returns its status. */
int pty_finish(pty *term);
/* Whether modes, cursor, screen, mouse, focus and paste reports are as the shell had them. */
bool pty_is_restored(const pty *term);
/* Whether the last word on a private mode, such as 1000, was to set it. */
bool pty_mode_is_on(const pty *term, int mode);
/* Input that nobody has read, and that a shell would get. */
int pty_unread(const pty *term);

/* A counter from a file in /proc/PID, such as "voluntary_ctxt_switches" in "status"; with an
 * empty name, the file's first number. -1 where there is no such thing. */
int64_t process_counter(pid_t process, const char *file, const char *name);

#endif
