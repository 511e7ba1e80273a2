#ifndef TESTS_SOUND_SUITES_H
#define TESTS_SOUND_SUITES_H

#include <check.h>

void add_synth_tests(TCase *tests);

#endif
