/* The ways into the map editor. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "store/levels.h"
#include "ui/app.h"

/* `name` is a file, which need not exist, or a level's name; NULL for a new map without a name.
 * If it fails, no screen has opened. */
bool editor_open(app *ui, const char *name, level_scope scope, problem *why);

#endif
