#ifndef TESTS_CORE_PILOT_SUITES_H
#define TESTS_CORE_PILOT_SUITES_H

#include <check.h>

void add_pilot_tests(TCase *tests);

#endif
