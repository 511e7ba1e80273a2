#ifndef TESTS_BOT_SUITES_H
#define TESTS_BOT_SUITES_H

#include "support/support.h"

void add_request_tests(TCase *tests);
void add_process_tests(TCase *tests);
void add_simulate_tests(TCase *tests);
void add_tournament_tests(TCase *tests);
void add_example_tests(TCase *tests);
void add_play_tests(TCase *tests);

/* Runs a line of the shell's, in which `snake` is the game, without a terminal. */
PRINTF_LIKE(1) const outcome *run_line(const char *format, ...);

#define ALWAYS(word) "'while read -r _; do echo " word "; done'"
/* A bot that goes round a square of three by three cells, if it begins by facing right. */
#define CIRCLER                                                                                    \
    "'while :; do for d in right right down down left left up up; do read -r _ || exit; echo $d; " \
    "done; done'"

#endif
