#ifndef TESTS_TERM_SUITES_H
#define TESTS_TERM_SUITES_H

#include <check.h>

void add_decoder_tests(TCase *tests);
void add_system_tests(TCase *tests);
void add_waiter_tests(TCase *tests);

#endif
