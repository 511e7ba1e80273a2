#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "ui/app.h"

/* Tells the app the time. */
void loop_set_clock(app *ui);
/* Runs the app on the terminal until it is done; by then all is saved and the terminal restored.
 * Returns the signal that ended it, or 0. A terminal that is unfit fails the app. */
int loop_run(app *ui);

#endif
