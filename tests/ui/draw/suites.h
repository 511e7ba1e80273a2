#ifndef TESTS_UI_DRAW_SUITES_H
#define TESTS_UI_DRAW_SUITES_H

#include <check.h>

void add_cell_tests(TCase *tests);
void add_view_tests(TCase *tests);
void add_effect_tests(TCase *tests);
void add_chrome_tests(TCase *tests);
void add_pixel_tests(TCase *tests);
void add_render_tests(TCase *tests);

#endif
