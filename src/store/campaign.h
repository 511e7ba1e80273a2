/* How far the user has come in the campaign. */
#ifndef STORE_CAMPAIGN_H
#define STORE_CAMPAIGN_H

#include "base/problem.h"

/* How many built-in levels are cleared. */
int32_t campaign_cleared(void);
/* Notes that the level with this index is cleared. Progress never goes back. */
bool campaign_clear(int32_t index, problem *why);

#endif
