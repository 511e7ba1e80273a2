#ifndef TESTS_CORE_SUITES_H
#define TESTS_CORE_SUITES_H

#include <check.h>

void add_map_tests(TCase *tests);
void add_model_tests(TCase *tests);
void add_pilot_tests(TCase *tests);
void add_replay_tests(TCase *tests);
void add_rules_tests(TCase *tests);

#endif
