#ifndef UI_SCREENS_SCORES_H
#define UI_SCREENS_SCORES_H

#include "ui/app.h"

void scores_open(app *ui);

#endif
