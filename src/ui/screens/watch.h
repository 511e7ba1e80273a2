/* The screen that plays a replay back. */
#ifndef UI_SCREENS_WATCH_H
#define UI_SCREENS_WATCH_H

#include "ui/app.h"

/* If it fails, no screen has opened. */
bool watch_open(app *ui, const char *path, problem *why);
/* The same for a replay that has been read, which it takes over even if it fails. `title` is shown
 * if the replay's notes name neither a player nor a level. */
bool watch_open_replay(app *ui, snake_replay *replay, const char *title, problem *why);

#endif
