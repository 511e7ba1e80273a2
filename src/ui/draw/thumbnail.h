/* A whole board in a given space, zoomed or shrunk to fit. */
#ifndef UI_DRAW_THUMBNAIL_H
#define UI_DRAW_THUMBNAIL_H

#include "ui/draw/view.h"

/* Where several cells share a character, the weightiest shows. */
typedef enum {
    WEIGHT_FLOOR = 0,
    WEIGHT_WALL = 1,
    WEIGHT_BODY = 2,
    WEIGHT_THING = 3,
    WEIGHT_HEAD = 4
} cell_weight;

typedef struct {
    int32_t width, height;
    sprite_source cells;
    cell_weight (*weight_at)(const void *board, snake_cell cell);
} thumbnail_source;

/* Draws it in the middle of `space`, and returns the area that it took. */
rect thumbnail_draw(display *out, rect space, const thumbnail_source *source);

#endif
