#ifndef TESTS_UI_SCREENS_SUITES_H
#define TESTS_UI_SCREENS_SUITES_H

#include <check.h>

void add_dialog_tests(TCase *tests);
void add_form_tests(TCase *tests);
void add_help_tests(TCase *tests);

#endif
