#ifndef TESTS_SESSION_SUITES_H
#define TESTS_SESSION_SUITES_H

#include <check.h>

void add_plan_tests(TCase *tests);
void add_timeline_tests(TCase *tests);

#endif
