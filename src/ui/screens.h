/* The ways into the screens. Each pushes one onto the app's stack; those that can fail for a
 * reason that the user should hear leave the stack as it was. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/editor/editor.h"
#include "ui/list.h"
#include "ui/play/run.h"
#include "ui/screens/dialog.h"
#include "ui/screens/form.h"
#include "ui/screens/help.h"
#include "ui/screens/watch.h"

/* With `covered`, it reads no files until the screen above it closes. */
void menu_open(app *ui, bool covered);
void menu_select_play(screen *menu_screen);
/* Opens over the menu, to set its level. */
void picker_open(app *ui);
void picker_choose(app *ui, const char *name);
void scores_open(app *ui);

bool play_open(app *ui, const char *name, level_scope scope, run_kind kind, problem *why);
bool play_open_level(app *ui, const level *opened, run_kind kind, problem *why);
bool play_continue(app *ui, const char *id, problem *why);

#endif
