#ifndef TESTS_CORE_GAME_SUITES_H
#define TESTS_CORE_GAME_SUITES_H

#include <check.h>

void add_alone_tests(TCase *tests);
void add_arena_tests(TCase *tests);
void add_many_snakes_tests(TCase *tests);
void add_model_tests(TCase *tests);
void add_rules_tests(TCase *tests);
void add_stakes_tests(TCase *tests);
void add_twists_tests(TCase *tests);

#endif
