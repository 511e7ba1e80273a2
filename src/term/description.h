/* The terminal's description, as curses is to see it. */
#ifndef TERM_DESCRIPTION_H
#define TERM_DESCRIPTION_H

#include "base/problem.h"

/* Returns the type to give newterm(): the user's TERM or, if this host does not know it, one that
 * every emulator understands. NULL for a terminal that cannot move its cursor. */
const char *description_prepare(problem *why);

#endif
