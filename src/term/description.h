/* Starts curses with a description of the terminal that suits the game. */
#ifndef TERM_DESCRIPTION_H
#define TERM_DESCRIPTION_H

#include "base/problem.h"

#include <curses.h>

/* What the description is to say, in place of what terminfo does. */
typedef struct {
    int32_t width, height;
    const char *meta_string; /* for meta(stdscr, TRUE) to send, as the capability "smm" */
} description_changes;

/* Calls newterm() for the user's TERM or, if this host does not know it, for a type that every
 * emulator understands. NULL for a terminal that cannot move its cursor. An old ncurses goes
 * without the changes. This alters the environment for a moment, so no other thread may run. */
SCREEN *description_start_curses(const description_changes *changes, problem *why);

#endif
