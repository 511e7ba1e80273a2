#ifndef TESTS_CORE_MAP_SUITES_H
#define TESTS_CORE_MAP_SUITES_H

#include <check.h>

void add_map_tests(TCase *tests);

#endif
