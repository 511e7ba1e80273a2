/* The list of levels or packs from which to choose one. */
#ifndef UI_SCREENS_LEVEL_PICKER_H
#define UI_SCREENS_LEVEL_PICKER_H

#include "ui/app.h"

typedef enum {
    PICK_LEVEL,
    PICK_PACK,    /* the built-in one, whose name is "", is among them */
    PICK_ANYTHING /* a level, even a broken one, or a folder of levels */
} pick_kind;

/* Runs after the picker has closed, with the screen below it. */
typedef void pick_handler(screen *asker, app *ui, const char *name, bool is_pack);

/* With the one of that name selected. */
void level_picker_open(app *ui, pick_kind kind, const char *name, pick_handler *picked);

#endif
