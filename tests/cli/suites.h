#ifndef TESTS_CLI_SUITES_H
#define TESTS_CLI_SUITES_H

#include <check.h>

void add_commands_tests(TCase *tests);

#endif
