#ifndef TESTS_STORE_SUITES_H
#define TESTS_STORE_SUITES_H

#include <check.h>

void add_best_runs_tests(TCase *tests);
void add_files_tests(TCase *tests);
void add_levels_tests(TCase *tests);
void add_packs_tests(TCase *tests);
void add_settings_files_tests(TCase *tests);
void add_progress_tests(TCase *tests);
void add_ranking_tests(TCase *tests);
void add_released_tests(TCase *tests);
void add_replays_tests(TCase *tests);
void add_scores_tests(TCase *tests);
void add_unfinished_tests(TCase *tests);

#endif
