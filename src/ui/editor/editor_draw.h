/* What the editor looks like. */
#ifndef UI_EDITOR_EDITOR_DRAW_H
#define UI_EDITOR_EDITOR_DRAW_H

#include "ui/editor/state.h"

void editor_lay_out(editor *self, const display *out);
void editor_draw(const editor *self, display *out, const hint *hints, int32_t hint_count);

#endif
