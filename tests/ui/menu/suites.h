#ifndef TESTS_UI_MENU_SUITES_H
#define TESTS_UI_MENU_SUITES_H

#include <check.h>

void add_menu_tests(TCase *tests);

#endif
