/* What the menu and the ending show of the stars in a pack. */
#ifndef UI_SCREENS_STARS_H
#define UI_SCREENS_STARS_H

#include "session/plan/campaign.h"

/* All that can be won, which is none on a level that is broken. */
int32_t stars_most(const campaign *levels);
/* The sum of the fewest moves on each level. */
int64_t stars_total_moves(const progress *made);

#endif
