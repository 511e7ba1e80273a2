/* The screen of a game in a room. */
#ifndef UI_ROOM_ROOM_SCREEN_H
#define UI_ROOM_ROOM_SCREEN_H

#include "ui/app.h"

/* Joins a room, or opens it with the user's choices. `room_name` is a name, a folder if it has a
 * '/', or NULL for the open arena. On failure the stack of screens is as it was. */
bool room_screen_open(app *ui, const char *room_name, bool watching, problem *why);

#endif
