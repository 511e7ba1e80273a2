#ifndef TESTS_UI_EDITOR_SUITES_H
#define TESTS_UI_EDITOR_SUITES_H

#include <check.h>

void add_editor_tests(TCase *tests);
void add_saving_tests(TCase *tests);
void add_drafts_tests(TCase *tests);
void add_packs_tests(TCase *tests);
void add_history_tests(TCase *tests);

#endif
