#ifndef TESTS_SSH_SUITES_H
#define TESTS_SSH_SUITES_H

#include "support/support.h"

void add_guest_tests(TCase *tests);
void add_terminal_tests(TCase *tests);
void add_via_tests(TCase *tests);

#endif
