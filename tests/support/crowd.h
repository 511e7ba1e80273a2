/* Several real games, each on its own terminal. */
#ifndef TESTS_CROWD_H
#define TESTS_CROWD_H

#include "pty.h"
#include "room/lobby/who.h"

/* With so much food, a snake scores wherever it goes. */
#define FEAST "--mode arena --food 300 --speed 20 --theme mono"

/* Starts a command, formatted as by printf, on a new terminal of 80x24. */
PRINTF_LIKE(1) pty *crowd_start(const char *format, ...);
/* The same on a terminal with the size and link that `setup` has. */
pty *crowd_start_on(pty setup, const char *command);
/* Carries the traffic of all the terminals for a moment. */
void crowd_pump(void);
/* Kills the games that still run, and sees that their servers end. `room` is as for who_open(). */
void crowd_disperse(const char *room);

/* Fails the test, showing that terminal, unless the condition comes true. */
#define crowd_expect_that(term, condition)                                                         \
    do {                                                                                           \
        for (const nanos give_up = clock_now() + 3 * PATIENCE;                                     \
             !(condition) && clock_now() < give_up;)                                               \
            crowd_pump();                                                                          \
        ck_assert_msg(condition, "never came true: %s\n%s", #condition, pty_text(term));           \
    } while (0)
#define crowd_expect(term, text) crowd_expect_that(term, pty_shows(term, text))

bool has_snake(pty *term);
bool has_points(pty *term);
/* Waits until the screen has changed so many times. */
void expect_moves(pty *term, int32_t count);
/* With q and y. */
void leave(pty *term);
/* The server of the first room that answers, or 0. */
pid_t server_of(const char *room);
/* A process that has ended counts as gone even if nobody has collected it. */
bool is_gone(pid_t process);
int32_t scores_of(const char *name);

#endif
