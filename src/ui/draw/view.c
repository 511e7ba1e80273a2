#include "ui/draw/view.h"

#include "base/printable.h"

#include <stdio.h>

enum {
    ROOMY_WIDTH = 60, /* from here on, a part of a board is shown with square cells */
    LEAST_CELLS = 5   /* across a window: the head, a cell on each side, and the rim */
};

void view_place(view *window, rect space, int32_t cell_width, int32_t cell_height)
{
    rect *cells = &window->cells;
    rect *area = &window->area;
    window->cell_width = cell_width;
    window->cell_height = cell_height;
    window->zoom = max_of(1, cell_height / 2);
    cells->width = clamp(space.width / cell_width, 1, window->width);
    cells->height = clamp(2 * space.height / cell_height, 1, window->height);
    cells->x = clamp(cells->x, 0, window->width - cells->width);
    cells->y = clamp(cells->y, 0, window->height - cells->height);
    area->width = cells->width * cell_width;
    area->height = (cells->height * cell_height + 1) / 2;
    area->x = space.x + (space.width - area->width) / 2;
    area->y = space.y + (space.height - area->height) / 2;
}

/* The largest square cells, in pixels, of which so many fit; 0 if none do. */
static int32_t size_to_fit(const display *out, rect space, int32_t width, int32_t height)
{
    const int32_t size =
        clamp(min_of(space.width / width, 2 * space.height / height), 0, 2 * MOST_ZOOM);
    return out->look->blocks ? size : size - size % 2; /* a letter cannot be cut in half */
}

void view_lay_out(view *window, const display *out, rect space, int32_t width, int32_t height)
{
    const int32_t wanted = window->wanted_zoom > 0 ? window->wanted_zoom : out->zoom;
    window->width = width;
    window->height = height;
    int32_t size = size_to_fit(out, space, width, height);
    if (wanted > 0) {
        /* The view may have a rim, which needs cells of whole rows. */
        size = size_to_fit(out, space, min_of(width, LEAST_CELLS), min_of(height, LEAST_CELLS));
        size = 2 * min_of(wanted, size / 2);
    }

    const bool fits_across = 2 * width <= space.width;
    const bool never_fits_across = width > space.width && space.width >= ROOMY_WIDTH;
    if (size > 0)
        view_place(window, space, size, size);
    else if (out->look->blocks)
        view_place(window, space, 1, 1);
    else
        view_place(window, space, fits_across || never_fits_across ? 2 : 1, 2);
}

bool view_lay_out_whole(view *window, const display *out, rect space, int32_t width, int32_t height)
{
    int32_t size = size_to_fit(out, space, width, height);
    if (out->zoom > 0)
        size = clamp(size, 0, 2 * out->zoom);
    window->width = width;
    window->height = height;
    if (size > 0)
        view_place(window, space, size, size);
    return size > 0;
}

bool view_is_whole(const view *window)
{
    return window->cells.width == window->width && window->cells.height == window->height;
}

/* In cells. The rim above and below is at least a whole row. */
static int32_t rim_height(const view *window)
{
    return window->cell_height == 1 ? 2 : 1;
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

void view_follow(view *window, snake_cell cell)
{
    const rect old = window->cells;
    if (cell == SNAKE_NO_CELL)
        return;
    window->cells.x = follow(old.x, old.width, window->width, cell % window->width, 1);
    window->cells.y =
        follow(old.y, old.height, window->height, cell / window->width, rim_height(window));
}

static snake_cell nearest(const view *window, int32_t x, int32_t y)
{
    const rect cells = window->cells;
    return clamp(y, cells.y, cells.y + cells.height - 1) * window->width +
           clamp(x, cells.x, cells.x + cells.width - 1);
}

rect view_place_of(const view *window, int32_t x, int32_t y)
{
    const int32_t top = (y - window->cells.y) * window->cell_height;
    const int32_t bottom = top + window->cell_height - 1;
    return (rect){window->area.x + (x - window->cells.x) * window->cell_width,
                  window->area.y + top / 2, window->cell_width, bottom / 2 - top / 2 + 1};
}

rect view_locate(const view *window, snake_cell cell)
{
    return view_place_of(window, cell % window->width, cell / window->width);
}

snake_cell view_cell_at(const view *window, int32_t x, int32_t y)
{
    return nearest(window, window->cells.x + (x - window->area.x) / window->cell_width,
                   window->cells.y + 2 * (y - window->area.y) / window->cell_height);
}

static void draw_rim_across(const view *window, display *out, int32_t y, int32_t rows, rect sign)
{
    const rect strip = {window->area.x, y, window->area.width, window->zoom};
    char label[32];
    rect place = {.y = y + (strip.height - 1) / 2, .height = 1};
    place.width = snprintf(label, sizeof label, " %d more row%s ", (int)rows, plural(rows));
    place.x = strip.x + (strip.width - place.width) / 2;
    if (rects_overlap(place, sign))
        place.x = sign.x - place.width - 1;
    canvas_fill(&out->page, strip, L':', ROLE_RIM);
    if (place.x > strip.x)
        canvas_print(&out->page, place.x, place.y, place.width, label, ROLE_RIM);
}

void view_draw_rim(const view *window, display *out, snake_cell hidden)
{
    const rect sight = view_cells_in_sight(window);
    const rect area = window->area;
    const int32_t columns = window->cell_width;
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
        draw_rim_across(window, out, area.y, sight.y, sign);
    if (below > 0)
        draw_rim_across(window, out, area.y + area.height - window->zoom, below, sign);
    canvas_fill(&out->page, sign, L'+', ROLE_POINTER);
}
