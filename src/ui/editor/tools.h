/* What the editor's drawing keys and the mouse do. */
#ifndef UI_EDITOR_TOOLS_H
#define UI_EDITOR_TOOLS_H

#include "ui/editor/state.h"

/* Moves the cursor by so many cells, as far as the map goes. The pen draws on the way. */
void tools_move(editor *self, app *ui, int32_t across, int32_t down);
/* After the map has been exchanged for another: drops any figure, and keeps the cursor on it. */
void tools_fit_map(editor *self);
/* Drops any figure and lifts the pen. False if there was neither. */
bool tools_put_down(editor *self);
void tools_use_mouse(editor *self, app *ui, key mouse);

void tools_toggle_wall(editor *self, app *ui);
void tools_erase(editor *self, app *ui);
void tools_change_pen(editor *self, app *ui);
void tools_line(editor *self, app *ui);
void tools_box(editor *self, app *ui);
void tools_block(editor *self, app *ui);
void tools_change_mirror(editor *self, app *ui);
void tools_reflect(editor *self, app *ui);
void tools_place_start(editor *self, app *ui);
void tools_place_portal(editor *self, app *ui);
void tools_undo(editor *self, app *ui);
void tools_redo(editor *self, app *ui);

#endif
