#ifndef TESTS_PTY_SUITES_H
#define TESTS_PTY_SUITES_H

#include <check.h>

void add_endings_tests(TCase *tests);
void add_keys_tests(TCase *tests);
void add_questions_tests(TCase *tests);
void add_link_tests(TCase *tests);
void add_sound_tests(TCase *tests);
void add_terminals_tests(TCase *tests);
void add_tiny_tests(TCase *tests);

#endif
