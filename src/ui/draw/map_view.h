/* A map that is not being played: in the editor, or as a preview. */
#ifndef UI_DRAW_MAP_VIEW_H
#define UI_DRAW_MAP_VIEW_H

#include "ui/draw/view.h"

/* A map, and what the editor puts on it. */
typedef struct {
    const snake_map *map;
    const uint8_t *zones; /* of a survey, to mark dead ends and sealed floor; may be NULL */
    snake_cell cursor;    /* or SNAKE_NO_CELL */
    /* Whether a cell is part of the shape that is being drawn. May be NULL. */
    bool (*is_marked)(const void *context, snake_cell cell);
    const void *context;
} marked_map;

/* Fits a map into `space`, as large as the zoom allows, or else a part of it. Then use
 * view_follow() for the cursor and view_cell_at() for the mouse. */
void map_view_lay_out(view *window, const display *out, rect space, const snake_map *map);
void map_view_draw(const view *window, display *out, const marked_map *shown);

/* Draws the whole map in the middle of `space`, zoomed or shrunk to fit, and returns the area that
 * it took. */
rect map_view_preview(display *out, rect space, const snake_map *map);

#endif
