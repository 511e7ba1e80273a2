/* The ways into the map editor. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "store/drafts/drafts.h"
#include "ui/app.h"

/* `name` is a file, which need not exist, or a level's name; NULL for a new map without a name.
 * If it fails, no screen has opened. */
bool editor_open(app *ui, const char *name, level_scope scope, problem *why);
/* Goes on with a draft, whether the map that it belongs to is still there or not. */
bool editor_open_draft(app *ui, const draft *kept, problem *why);
/* A list of things to edit: a new level, the level of that name, and the drafts that are kept. */
void editor_open_picker(app *ui, const char *level_name, level_scope scope);

#endif
