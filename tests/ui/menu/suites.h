#ifndef TESTS_UI_MENU_SUITES_H
#define TESTS_UI_MENU_SUITES_H

#include <check.h>

void add_menu_tests(TCase *tests);
void add_unfinished_tests(TCase *tests);
void add_picker_tests(TCase *tests);
void add_campaign_tests(TCase *tests);
void add_score_tests(TCase *tests);
void add_friends_tests(TCase *tests);
void add_size_tests(TCase *tests);

#endif
