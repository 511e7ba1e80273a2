#include "ui/draw/view.h"

#include <stdio.h>

enum {
    ROOMY_WIDTH = 60, /* from here on, a part of a board is shown with square cells */
    LEAST_CELLS = 5   /* across a window: the head, a cell on each side, and the rim */
};

static int32_t columns_a_cell(const view *window)
{
    return window->size == SCALE_SQUARE ? 2 * window->zoom : 1;
}

/* How many rows so many cells take, and how many cells fit in so many rows. */
static int32_t rows_for(const view *window, int32_t cells)
{
    return window->size == SCALE_HALF ? (cells + 1) / 2 : cells * window->zoom;
}

static int32_t cells_in(const view *window, int32_t rows)
{
    return window->size == SCALE_HALF ? 2 * rows : rows / window->zoom;
}

void view_place(view *window, rect space, scale size, int32_t zoom)
{
    rect *cells = &window->cells;
    rect *area = &window->area;
    window->size = size;
    window->zoom = zoom;
    cells->width = clamp(space.width / columns_a_cell(window), 1, window->width);
    cells->height = clamp(cells_in(window, space.height), 1, window->height);
    cells->x = clamp(cells->x, 0, window->width - cells->width);
    cells->y = clamp(cells->y, 0, window->height - cells->height);
    area->width = cells->width * columns_a_cell(window);
    area->height = rows_for(window, cells->height);
    area->x = space.x + (space.width - area->width) / 2;
    area->y = space.y + (space.height - area->height) / 2;
}

int32_t view_zoom_to_fit(rect space, int32_t width, int32_t height)
{
    return min_of(MOST_ZOOM, min_of(space.width / (2 * width), space.height / height));
}

void view_lay_out(view *window, const display *out, rect space, int32_t width, int32_t height)
{
    const int32_t wanted = window->wanted_zoom > 0 ? window->wanted_zoom : out->zoom;
    window->width = width;
    window->height = height;
    int32_t zoom = view_zoom_to_fit(space, width, height);
    if (wanted > 0)
        zoom = min_of(wanted, view_zoom_to_fit(space, min_of(width, LEAST_CELLS),
                                               min_of(height, LEAST_CELLS)));

    const bool fits_across = 2 * width <= space.width;
    const bool never_fits_across = width > space.width && space.width >= ROOMY_WIDTH;
    if (zoom > 0)
        view_place(window, space, SCALE_SQUARE, zoom);
    else if (out->look->blocks)
        view_place(window, space, SCALE_HALF, 1);
    else
        view_place(window, space, fits_across || never_fits_across ? SCALE_SQUARE : SCALE_NARROW,
                   1);
}

bool view_is_whole(const view *window)
{
    return window->cells.width == window->width && window->cells.height == window->height;
}

/* In cells. At half scale the rim above and below is a whole row, and so two cells. */
static int32_t rim_height(const view *window)
{
    return window->size == SCALE_HALF ? 2 : 1;
}

rect view_cells_in_sight(const view *window)
{
    const rect cells = window->cells;
    const int32_t left = cells.x > 0 ? cells.x + 1 : 0;
    const int32_t top = cells.y > 0 ? cells.y + rim_height(window) : 0;
    int32_t right = cells.x + cells.width;
    int32_t bottom = cells.y + cells.height;
    if (right < window->width)
        right--;
    if (bottom < window->height)
        bottom -= rim_height(window);
    return (rect){left, top, right - left, bottom - top};
}

bool view_shows(const view *window, snake_cell cell)
{
    return cell != SNAKE_NO_CELL &&
           rect_holds(view_cells_in_sight(window), cell % window->width, cell / window->width);
}

/* Along one axis: the first cell of a window of `shown` out of `all`, with `at` well inside it. A
 * jump goes past the middle, so that more shows ahead and the next one is far off. */
static int32_t follow(int32_t first, int32_t shown, int32_t all, int32_t at, int32_t rim)
{
    const int32_t margin = min_of(rim + max_of(2, shown / 5), (shown - 1) / 2);
    const int32_t behind = (margin + shown / 2) / 2;
    if (at < first || at >= first + shown)
        first = at - shown / 2;
    else if (at < first + margin)
        first = at - (shown - 1 - behind);
    else if (at >= first + shown - margin)
        first = at - behind;
    return clamp(first, 0, all - shown);
}

bool view_follow(view *window, snake_cell cell)
{
    const rect old = window->cells;
    if (cell == SNAKE_NO_CELL)
        return false;
    window->cells.x = follow(old.x, old.width, window->width, cell % window->width, 1);
    window->cells.y =
        follow(old.y, old.height, window->height, cell / window->width, rim_height(window));
    return window->cells.x != old.x || window->cells.y != old.y;
}

static snake_cell nearest(const view *window, int32_t x, int32_t y)
{
    const rect cells = window->cells;
    return clamp(y, cells.y, cells.y + cells.height - 1) * window->width +
           clamp(x, cells.x, cells.x + cells.width - 1);
}

rect view_locate(const view *window, snake_cell cell)
{
    const int32_t x = cell % window->width - window->cells.x;
    const int32_t y = cell / window->width - window->cells.y;
    const int32_t row = window->size == SCALE_HALF ? y / 2 : y * window->zoom;
    return (rect){window->area.x + x * columns_a_cell(window), window->area.y + row,
                  columns_a_cell(window), window->zoom};
}

snake_cell view_cell_at(const view *window, int32_t x, int32_t y)
{
    return nearest(window, window->cells.x + (x - window->area.x) / columns_a_cell(window),
                   window->cells.y + cells_in(window, y - window->area.y));
}

sprite view_floor(const view *window, const display *out, snake_cell cell, board_detail detail)
{
    return sprite_floor(out, (rect){0, 0, window->width, window->height}, cell % window->width,
                        cell / window->width, detail);
}

void view_paint_cell(const view *window, display *out, sprite_source source, snake_cell cell)
{
    if (!view_shows(window, cell))
        return;
    const rect place = view_locate(window, cell);
    if (window->size != SCALE_HALF) {
        const sprite shown = source.sprite_at(source.board, out, window, cell);
        sprite_draw(out, place, &shown);
        return;
    }
    const bool is_lower = (cell / window->width - window->cells.y) % 2 == 1;
    const snake_cell top = is_lower ? cell - window->width : cell;
    const sprite upper = source.sprite_at(source.board, out, window, top);
    sprite lower = sprite_on(upper, SHAPE_FLOOR, ROLE_TEXT, L' ');
    if (view_shows(window, top + window->width))
        lower = source.sprite_at(source.board, out, window, top + window->width);
    sprite_draw_halves(out, place.x, place.y, &upper, &lower);
}

static void paint_rim_across(const view *window, display *out, int32_t y, int32_t rows, rect sign)
{
    const rect strip = {window->area.x, y, window->area.width, window->zoom};
    char label[32];
    rect place = {.y = y + (strip.height - 1) / 2, .height = 1};
    place.width =
        snprintf(label, sizeof label, " %d more %s ", (int)rows, rows == 1 ? "row" : "rows");
    place.x = strip.x + (strip.width - place.width) / 2;
    if (rects_overlap(place, sign))
        place.x = sign.x - place.width - 1;
    canvas_fill(&out->page, strip, L':', ROLE_RIM);
    if (place.x > strip.x)
        canvas_print(&out->page, place.x, place.y, place.width, label, ROLE_RIM);
}

void view_paint_rim(const view *window, display *out, snake_cell hidden)
{
    const rect sight = view_cells_in_sight(window);
    const rect area = window->area;
    const int32_t columns = columns_a_cell(window);
    const int32_t below = window->height - sight.y - sight.height;
    rect sign = {0};
    if (hidden != SNAKE_NO_CELL)
        sign = view_locate(window, nearest(window, hidden % window->width, hidden / window->width));
    if (sight.x > 0)
        canvas_fill(&out->page, (rect){area.x, area.y, columns, area.height}, L':', ROLE_RIM);
    if (sight.x + sight.width < window->width)
        canvas_fill(&out->page, (rect){area.x + area.width - columns, area.y, columns, area.height},
                    L':', ROLE_RIM);
    if (sight.y > 0)
        paint_rim_across(window, out, area.y, sight.y, sign);
    if (below > 0)
        paint_rim_across(window, out, area.y + area.height - window->zoom, below, sign);
    canvas_fill(&out->page, sign, L'+', ROLE_POINTER);
}

void view_paint(const view *window, display *out, sprite_source source)
{
    const rect sight = view_cells_in_sight(window);
    const int32_t step = window->size == SCALE_HALF ? 2 : 1;
    for (int32_t y = sight.y; y < sight.y + sight.height; y += step)
        for (int32_t x = sight.x; x < sight.x + sight.width; x++)
            view_paint_cell(window, out, source, y * window->width + x);
    view_paint_rim(window, out, SNAKE_NO_CELL);
}
