#ifndef TESTS_CORE_MAP_SUITES_H
#define TESTS_CORE_MAP_SUITES_H

#include <check.h>

void add_cells_tests(TCase *tests);
void add_reading_tests(TCase *tests);
void add_keys_tests(TCase *tests);
void add_writing_tests(TCase *tests);
void add_text_tests(TCase *tests);

#endif
