/* The list of levels and packs, with a preview. */
#ifndef UI_MENU_PICKER_H
#define UI_MENU_PICKER_H

#include "ui/app.h"

/* Runs after the picker has closed, with the screen below it. The built-in pack's name is "". */
typedef void pick_handler(screen *asker, app *ui, const char *name, bool is_pack);

/* With the level or pack of that name selected. */
void picker_open(app *ui, const char *name, bool is_pack, pick_handler *picked);

#endif
