#ifndef TESTS_UI_ROOM_SUITES_H
#define TESTS_UI_ROOM_SUITES_H

#include "support/support.h"

void add_together_tests(TCase *tests);
void add_recipe_tests(TCase *tests);

#endif
