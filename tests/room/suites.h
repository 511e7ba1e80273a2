#ifndef TESTS_ROOM_SUITES_H
#define TESTS_ROOM_SUITES_H

#include "support/support.h"

void add_timing_tests(TCase *tests);
void add_seat_tests(TCase *tests);
void add_name_tests(TCase *tests);
void add_manners_tests(TCase *tests);
void add_trouble_tests(TCase *tests);
void add_account_tests(TCase *tests);
void add_fairness_tests(TCase *tests);
void add_match_tests(TCase *tests);

#endif
