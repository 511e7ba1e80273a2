/* What the campaign screen and the ending both show of a pack. */
#ifndef UI_SCREENS_STARS_H
#define UI_SCREENS_STARS_H

#include "session/campaign.h"
#include "ui/draw/display.h"

wchar_t stars_glyph(const display *out);
/* Fills a row with stars, of which the first `won` shine. */
void stars_draw(display *out, rect row, int32_t won, bool selected);
/* All that can be won, which is none on a level that is broken. */
int32_t stars_most(const campaign *levels);
/* The sum of the fewest moves on each level. */
int64_t stars_total_moves(const progress *made);

#endif
