/* The real program on a terminal, and some ways to play it. */
#ifndef TESTS_PTY_GAME_H
#define TESTS_PTY_GAME_H

#include "support/pty.h"

/* A corridor with food in every cell, long enough for seconds of play. */
#define CORRIDOR "food = 99\nspeed = 4\n#..>...........................#\n"

static inline spot head_on(pty *term)
{
    return picture_head(pty_text(term));
}

/* Starts a command and waits for the snake. */
static inline void begin(pty *term, const char *command)
{
    pty_start(term, command);
    pty_expect_that(term, pty_shows(term, "Score") && head_on(term).glyph);
}

/* Plays in the corridor until there is a score. */
static inline void begin_scoring(pty *term, const char *options)
{
    put_file("corridor", CORRIDOR);
    begin(term, formatted("snake -m corridor %s", options));
    pty_send(term, RIGHT);
    pty_expect_that(term, !pty_shows(term, "Score 0"));
}

static inline void quit(pty *term)
{
    pty_send(term, "q");
    ck_assert_int_eq(pty_finish(term), 0);
    ck_assert(pty_is_restored(term));
    ck_assert_int_eq(pty_unread(term), 0);
}

#endif
