/* A window onto a board: how large the cells are, and which of them show. On a side that hides more
 * of the board, the outermost cells give way to a rim that says so. */
#ifndef UI_DRAW_VIEW_H
#define UI_DRAW_VIEW_H

#include "ui/draw/display.h"

typedef struct {
    int32_t wanted_zoom; /* may be set before the lay-out; 0 leaves it to the display */

    int32_t width, height; /* of the board */
    /* The size of a cell in square pixels: in columns, and in halves of a row. */
    int32_t cell_width, cell_height;
    int32_t zoom; /* the whole rows that a cell takes, and at least 1 */
    rect cells;   /* the part of the board that the window spans, its rim included */
    rect area;    /* where on the canvas */
} view;

/* Lays a board out in the middle of `space`: whole and as large as it fits, unless a zoom is asked
 * for, or else a part of it, at the same place as before. */
void view_lay_out(view *window, const display *out, rect space, int32_t width, int32_t height);
/* The same, but whole, even if that is smaller than the zoom asks for. False if no square cells
 * are small enough. */
bool view_lay_out_whole(view *window, const display *out, rect space, int32_t width,
                        int32_t height);
/* The same with cells of a given size. The view must have the board's `width` and `height`. */
void view_place(view *window, rect space, int32_t cell_width, int32_t cell_height);
bool view_is_whole(const view *window);
/* The cells inside the rim. */
rect view_cells_in_sight(const view *window);
bool view_shows(const view *window, snake_cell cell);
/* Jumps, if `cell` has come near a side that hides more of the board. */
void view_follow(view *window, snake_cell cell);

/* The characters of the canvas that hold the cell in column `x` and row `y`, or a part of it. */
rect view_place_of(const view *window, int32_t x, int32_t y);
rect view_locate(const view *window, snake_cell cell);
/* The cell that is at or nearest to a place on the canvas. */
snake_cell view_cell_at(const view *window, int32_t x, int32_t y);

/* With a sign in the direction of `hidden`, unless that is SNAKE_NO_CELL. */
void view_draw_rim(const view *window, display *out, snake_cell hidden);

#endif
