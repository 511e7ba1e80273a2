#ifndef TESTS_STORE_SUITES_H
#define TESTS_STORE_SUITES_H

#include <check.h>

void add_files_tests(TCase *tests);
void add_scores_tests(TCase *tests);

#endif
