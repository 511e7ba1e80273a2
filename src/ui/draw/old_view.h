/* The earlier way to paint a view, for the screens that have not moved to map_view.h. */
#ifndef UI_DRAW_OLD_VIEW_H
#define UI_DRAW_OLD_VIEW_H

#include "ui/draw/view.h"

#define ROLE_BODY ROLE_FIRST_SNAKE

typedef struct {
    wchar_t left, right;
    role part;
} cell_look;

typedef struct {
    cell_look (*look)(const void *board, const glyph_set *glyphs, snake_cell cell);
    const void *board;
} painter;

extern const glyph_set old_glyphs;

cell_look view_role_look(const glyph_set *glyphs, role part);
cell_look view_floor_look(const glyph_set *glyphs, int32_t width, int32_t height, snake_cell cell);
cell_look view_map_look(const void *map, const glyph_set *glyphs, snake_cell cell);
void view_fit(view *window, rect space, int32_t width, int32_t height, bool half_blocks);
void view_draw(const view *window, display *out, painter paint);

#endif
