/* A window onto a board: how large the cells are, and which of them show. On a side that hides more
 * of the board, the outermost cells give way to a rim that says so. */
#ifndef UI_DRAW_VIEW_H
#define UI_DRAW_VIEW_H

#include "ui/draw/sprite.h"

typedef enum {
    SCALE_SQUARE, /* a cell is 2 * zoom columns by zoom rows */
    SCALE_NARROW, /* a cell is one character */
    SCALE_HALF    /* a cell is half a block character */
} scale;

typedef struct {
    int32_t wanted_zoom; /* may be set before the lay-out; 0 leaves it to the display */

    int32_t width, height; /* of the board */
    scale size;
    int32_t zoom;
    rect cells; /* the part of the board that the window spans, its rim included */
    rect area;  /* where on the canvas */
} view;

/* Says what any cell of some board looks like. */
typedef struct {
    sprite (*sprite_at)(const void *board, const display *out, const view *window, snake_cell cell);
    const void *board;
} sprite_source;

/* The largest zoom at which so many cells fit, or 0 if none does. */
int32_t view_zoom_to_fit(rect space, int32_t width, int32_t height);
/* Lays a board out in the middle of `space`: whole and as large as it fits, unless a zoom is asked
 * for, or else a part of it, at the same place as before. */
void view_lay_out(view *window, const display *out, rect space, int32_t width, int32_t height);
/* The same at a given scale and zoom. */
void view_place(view *window, rect space, scale size, int32_t zoom);
bool view_is_whole(const view *window);
/* The cells inside the rim. */
rect view_cells_in_sight(const view *window);
bool view_shows(const view *window, snake_cell cell);
/* Jumps, if `cell` has come near a side that hides more of the board. True if it did. */
bool view_follow(view *window, snake_cell cell);
/* Where a cell is on the canvas, and which cell is at or nearest to a place there. */
rect view_locate(const view *window, snake_cell cell);
snake_cell view_cell_at(const view *window, int32_t x, int32_t y);

/* The floor under a cell; see sprite_floor(). */
sprite view_floor(const view *window, const display *out, snake_cell cell, board_detail detail);
void view_paint(const view *window, display *out, sprite_source source);
/* Does nothing if the cell does not show. */
void view_paint_cell(const view *window, display *out, sprite_source source, snake_cell cell);
/* With a sign in the direction of `hidden`, unless that is SNAKE_NO_CELL. */
void view_paint_rim(const view *window, display *out, snake_cell hidden);

#endif
