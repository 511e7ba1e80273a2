#ifndef TESTS_UI_PLAY_SUITES_H
#define TESTS_UI_PLAY_SUITES_H

#include <check.h>

void add_fairness_tests(TCase *tests);
void add_keeping_tests(TCase *tests);
void add_glide_tests(TCase *tests);
void add_grace_tests(TCase *tests);
void add_lessons_tests(TCase *tests);
void add_link_tests(TCase *tests);
void add_modes_tests(TCase *tests);
void add_packs_tests(TCase *tests);
void add_play_tests(TCase *tests);
void add_replay_tests(TCase *tests);
void add_result_tests(TCase *tests);
void add_steps_tests(TCase *tests);

#endif
