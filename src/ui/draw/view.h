/* A window onto a board: how large the cells are, and which of them show. */
#ifndef UI_DRAW_VIEW_H
#define UI_DRAW_VIEW_H

#include "ui/draw/display.h"

typedef struct {
    wchar_t left, right; /* a one-column cell shows the left */
    role part;
} cell_look;

/* Says what any cell of some board looks like. */
typedef struct {
    cell_look (*look)(const void *board, const glyph_set *glyphs, snake_cell cell);
    const void *board;
} painter;

typedef enum { SCALE_WIDE, SCALE_NARROW, SCALE_HALF } scale;

typedef struct {
    int32_t width, height; /* of the board */
    scale size;
    rect cells; /* the part of the board that shows */
    rect area;  /* where on the canvas */
} view;

cell_look view_role_look(const glyph_set *glyphs, role part);
/* Empty floor, which is marked along the edges of a board. */
cell_look view_floor_look(const glyph_set *glyphs, int32_t width, int32_t height, snake_cell cell);
/* A cell of a map, starts included. `map` is a snake_map, so that this can be a painter. */
cell_look view_map_look(const void *map, const glyph_set *glyphs, snake_cell cell);

/* Lays a board out in the middle of `space`, with the squarest cells that show it whole, or else a
 * part of it, at the same place as before. */
void view_fit(view *window, rect space, int32_t width, int32_t height, bool half_blocks);
void view_lay_out(view *window, const display *out, rect space, int32_t width, int32_t height);
bool view_is_whole(const view *window);
bool view_shows(const view *window, snake_cell cell);
/* Jumps, if `cell` has come near a side that hides more of the board. True if it did. */
bool view_follow(view *window, snake_cell cell);
/* The shown cell that is nearest to `cell`. */
snake_cell view_nearest(const view *window, snake_cell cell);
/* Where a shown cell is on the canvas, and which cell is at or nearest to a place there. */
rect view_locate(const view *window, snake_cell cell);
snake_cell view_cell_at(const view *window, int32_t x, int32_t y);

void view_draw(const view *window, display *out, painter paint);
void view_draw_cell(const view *window, display *out, painter paint, snake_cell cell);

#endif
