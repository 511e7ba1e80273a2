/* The editor's forms for a map's size and keys. */
#ifndef UI_EDITOR_PROPERTIES_H
#define UI_EDITOR_PROPERTIES_H

#include "ui/editor/state.h"

void properties_ask_size(editor *self, app *ui);
void properties_ask_keys(editor *self, app *ui);

#endif
