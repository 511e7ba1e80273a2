#ifndef TESTS_CORE_REPLAY_SUITES_H
#define TESTS_CORE_REPLAY_SUITES_H

#include <check.h>

void add_mail_tests(TCase *tests);
void add_replay_tests(TCase *tests);

#endif
