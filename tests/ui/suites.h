#ifndef TESTS_UI_SUITES_H
#define TESTS_UI_SUITES_H

#include <check.h>

void add_random_tests(TCase *tests);
void add_released_tests(TCase *tests);
void add_settings_tests(TCase *tests);

#endif
