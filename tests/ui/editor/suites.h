#ifndef TESTS_UI_EDITOR_SUITES_H
#define TESTS_UI_EDITOR_SUITES_H

#include <check.h>

void add_editor_tests(TCase *tests);

#endif
