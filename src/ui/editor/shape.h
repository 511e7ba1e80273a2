/* Lines and rectangles on a map, with their mirror images. */
#ifndef UI_EDITOR_SHAPE_H
#define UI_EDITOR_SHAPE_H

#include "ui/editor/history.h"

typedef struct {
    int32_t x, y;
} point;

typedef enum { SHAPE_LINE, SHAPE_BOX, SHAPE_BLOCK } shape_kind;

typedef struct {
    bool across, down;
} mirror;

typedef struct {
    shape_kind kind;
    point from, to; /* the ends of a line, or opposite corners */
    mirror images;
} shape;

static inline snake_cell point_cell(point place, const snake_map *map)
{
    return place.y * snake_map_width(map) + place.x;
}

static inline point cell_point(snake_cell cell, const snake_map *map)
{
    return (point){cell % snake_map_width(map), cell / snake_map_width(map)};
}

bool shape_covers(shape figure, const snake_map *map, snake_cell cell);

/* These add to the step that is open, and are false if memory runs out. */
bool shape_paint(shape figure, history *edits, snake_mark mark);
/* Draws a wall all round the map. */
bool shape_paint_border(history *edits);
/* Adds the mirror images of all walls. */
bool shape_reflect_walls(mirror images, history *edits);

#endif
