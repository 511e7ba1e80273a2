/* The editor's keys. One table says what each does, and gives the help and the hints. */
#ifndef UI_EDITOR_COMMANDS_H
#define UI_EDITOR_COMMANDS_H

#include "ui/editor/state.h"

enum { MOST_HINTS = 12 };

/* No command closes the editor: to leave, it sets `is_done`. */
void commands_press(editor *self, app *ui, key pressed);
/* Finds the hints for what the user is doing, the most important first, and returns how many. */
int32_t commands_hints(const editor *self, hint hints[MOST_HINTS]);

#endif
