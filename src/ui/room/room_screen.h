/* The screen of a game in a room. On failure, these leave the stack of screens as it was. */
#ifndef UI_ROOM_ROOM_SCREEN_H
#define UI_ROOM_ROOM_SCREEN_H

#include "ui/app.h"

/* For the menu: "Ada, Bob, Cy and 2 more" for those who play in the open arena, or "". */
void room_screen_name_players(char *text, size_t size);
/* From the menu: joins the account's open arena, or opens it. */
bool room_screen_open_arena(app *ui, problem *why);
/* From the command line: joins a room, or opens it with the choices that were `given` there.
 * `room_name` is a name, a folder if it has a '/', or NULL for the open arena. */
bool room_screen_join(app *ui, const char *room_name, bool watching, const choices *given,
                      problem *why);

#endif
