/* The entries of one score table, whose replays can be watched and saved. */
#ifndef UI_SCREENS_RANKING_H
#define UI_SCREENS_RANKING_H

#include "store/scores/scores.h"
#include "ui/list.h"

/* Shows the table that `tables` has selected, and moves that selection for Left and Right. All
 * three must outlive the screen. */
void ranking_open(app *ui, const scores *all, const score_overview *overview, list *tables);

#endif
