#include "ui/editor/shape.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { MOST_IMAGES = 4 };

/* Finds a point and its mirror images, and returns how many they are. */
static int32_t find_images(point place, mirror images, const snake_map *map,
                           point found[MOST_IMAGES])
{
    int32_t count = 0;
    found[count++] = place;
    if (images.across)
        found[count++] = (point){snake_map_width(map) - 1 - place.x, place.y};
    if (images.down)
        found[count++] = (point){place.x, snake_map_height(map) - 1 - place.y};
    if (images.across && images.down)
        found[count++] = (point){found[1].x, found[2].y};
    return count;
}

static bool set_with_images(history *edits, point place, mirror images, snake_mark mark)
{
    point found[MOST_IMAGES];
    const int32_t count = find_images(place, images, edits->map, found);
    for (int32_t i = 0; i < count; i++)
        if (!history_set(edits, point_cell(found[i], edits->map), mark))
            return false;
    return true;
}

static point top_left(shape figure)
{
    return (point){min_of(figure.from.x, figure.to.x), min_of(figure.from.y, figure.to.y)};
}

static point bottom_right(shape figure)
{
    return (point){max_of(figure.from.x, figure.to.x), max_of(figure.from.y, figure.to.y)};
}

/* A line has one cell for each step along its longer extent. */
static int32_t steps_to(shape line, point place)
{
    return max_of(abs(place.x - line.from.x), abs(place.y - line.from.y));
}

/* `step / steps` of the way from one number to another, rounded to the nearest. */
static int32_t between(int32_t from, int32_t to, int32_t step, int32_t steps)
{
    const int32_t distance = (2 * abs(to - from) * step + steps) / (2 * steps);
    return to > from ? from + distance : from - distance;
}

static point point_on(shape line, int32_t step)
{
    const int32_t steps = max_of(1, steps_to(line, line.to));
    return (point){between(line.from.x, line.to.x, step, steps),
                   between(line.from.y, line.to.y, step, steps)};
}

static bool covers_without_images(shape figure, point place)
{
    const point first = top_left(figure);
    const point last = bottom_right(figure);
    if (place.x < first.x || place.x > last.x || place.y < first.y || place.y > last.y)
        return false;
    if (figure.kind == SHAPE_BLOCK)
        return true;
    if (figure.kind == SHAPE_BOX)
        return place.x == first.x || place.x == last.x || place.y == first.y || place.y == last.y;
    const point on_line = point_on(figure, steps_to(figure, place));
    return on_line.x == place.x && on_line.y == place.y;
}

bool shape_covers(shape figure, const snake_map *map, snake_cell cell)
{
    point found[MOST_IMAGES];
    const int32_t count = find_images(cell_point(cell, map), figure.images, map, found);
    for (int32_t i = 0; i < count; i++)
        if (covers_without_images(figure, found[i]))
            return true;
    return false;
}

static bool paint_line(shape line, history *edits, snake_mark mark)
{
    for (int32_t step = 0; step <= steps_to(line, line.to); step++)
        if (!set_with_images(edits, point_on(line, step), line.images, mark))
            return false;
    return true;
}

static bool paint_rectangle(shape figure, history *edits, snake_mark mark)
{
    const point first = top_left(figure);
    const point last = bottom_right(figure);
    for (int32_t y = first.y; y <= last.y; y++) {
        const bool is_whole_row = figure.kind == SHAPE_BLOCK || y == first.y || y == last.y;
        const int32_t stride = is_whole_row ? 1 : max_of(1, last.x - first.x);
        for (int32_t x = first.x; x <= last.x; x += stride)
            if (!set_with_images(edits, (point){x, y}, figure.images, mark))
                return false;
    }
    return true;
}

bool shape_paint(shape figure, history *edits, snake_mark mark)
{
    if (figure.kind == SHAPE_LINE)
        return paint_line(figure, edits, mark);
    return paint_rectangle(figure, edits, mark);
}

bool shape_paint_border(history *edits)
{
    const point corner = {snake_map_width(edits->map) - 1, snake_map_height(edits->map) - 1};
    return shape_paint((shape){.kind = SHAPE_BOX, .to = corner}, edits, SNAKE_MARK_WALL);
}

bool shape_reflect_walls(mirror images, history *edits)
{
    const int32_t width = snake_map_width(edits->map);
    const int32_t height = snake_map_height(edits->map);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            if (snake_map_mark(edits->map, y * width + x) == SNAKE_MARK_WALL &&
                !set_with_images(edits, (point){x, y}, images, SNAKE_MARK_WALL))
                return false;
    return true;
}
