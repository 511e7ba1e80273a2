/* The screen that ends a campaign. */
#ifndef UI_SCREENS_ENDING_H
#define UI_SCREENS_ENDING_H

#include "ui/app.h"

/* For the pack that is open in the app. */
void ending_open(app *ui);

#endif
