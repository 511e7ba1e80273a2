#ifndef TESTS_UI_SUITES_H
#define TESTS_UI_SUITES_H

#include <check.h>

void add_decoder_tests(TCase *tests);
void add_editor_tests(TCase *tests);
void add_keeping_tests(TCase *tests);
void add_menu_tests(TCase *tests);
void add_play_tests(TCase *tests);
void add_synth_tests(TCase *tests);

#endif
