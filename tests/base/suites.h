#ifndef TESTS_BASE_SUITES_H
#define TESTS_BASE_SUITES_H

#include <check.h>

void add_printable_tests(TCase *tests);

#endif
