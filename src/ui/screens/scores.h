/* The overview of the score tables, the one that was played last first. */
#ifndef UI_SCREENS_SCORES_H
#define UI_SCREENS_SCORES_H

#include "ui/app.h"

void scores_open(app *ui);

#endif
