/* The screen that plays a replay back. */
#ifndef UI_SCREENS_WATCH_H
#define UI_SCREENS_WATCH_H

#include "ui/app.h"

/* If it fails, no screen has opened. */
bool watch_open(app *ui, const char *path, problem *why);

#endif
