#ifndef TESTS_CORE_PILOT_SUITES_H
#define TESTS_CORE_PILOT_SUITES_H

#include <check.h>

void add_alone_tests(TCase *tests);
void add_company_tests(TCase *tests);
void add_rival_tests(TCase *tests);

#endif
