/* The score tables, by mode, with their replays. */
#ifndef UI_SCREENS_SCORES_H
#define UI_SCREENS_SCORES_H

#include "ui/app.h"

void scores_open(app *ui);

#endif
