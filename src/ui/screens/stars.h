/* What the campaign screen and the ending both show of a pack. */
#ifndef UI_SCREENS_STARS_H
#define UI_SCREENS_STARS_H

#include "store/progress.h"
#include "ui/draw/display.h"

wchar_t stars_glyph(const display *out);
/* Fills a row with stars, of which the first `won` shine. */
void stars_draw(display *out, rect row, int32_t won, bool selected);
/* The sum of the fewest moves on each level. */
int64_t stars_total_moves(const progress *made);

#endif
