/* The ways into the map editor. If one fails, no screen has opened. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "ui/app.h"

/* `name` is a file, which need not exist, or a level's name. For a pack or a folder, it opens the
 * list of its levels. */
bool editor_open(app *ui, const char *name, level_scope scope, problem *why);
/* A list of things to edit: a new level, the level of that name, any other, and the drafts. */
void editor_open_picker(app *ui, const char *level_name, level_scope scope);

#endif
