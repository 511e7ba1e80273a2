#include "ui/draw/view.h"

enum { ROOMY_WIDTH = 60 }; /* from here on, a part of a board is shown with square cells */

cell_look view_role_look(const glyph_set *glyphs, role part)
{
    return (cell_look){glyphs->cells[part][0], glyphs->cells[part][1], part};
}

cell_look view_floor_look(const glyph_set *glyphs, int32_t width, int32_t height, snake_cell cell)
{
    const bool inner = rect_holds((rect){1, 1, width - 2, height - 2}, cell % width, cell / width);
    return view_role_look(glyphs, inner ? ROLE_TEXT : ROLE_EDGE);
}

cell_look view_map_look(const void *map, const glyph_set *glyphs, snake_cell cell)
{
    const snake_mark mark = snake_map_mark(map, cell);
    if (mark == SNAKE_MARK_FLOOR)
        return view_floor_look(glyphs, snake_map_width(map), snake_map_height(map), cell);
    if (mark == SNAKE_MARK_WALL)
        return view_role_look(glyphs, ROLE_WALL);
    return (cell_look){(wchar_t)snake_mark_char(mark), L' ',
                       cell == snake_map_start(map, 0) ? ROLE_TITLE : ROLE_BODY_2};
}

static scale choose_scale(rect space, int32_t width, int32_t height, bool half_blocks)
{
    if (half_blocks && (2 * width > space.width || height > space.height))
        return SCALE_HALF;
    if (2 * width <= space.width)
        return SCALE_WIDE;
    return width > space.width && space.width >= ROOMY_WIDTH ? SCALE_WIDE : SCALE_NARROW;
}

static int32_t columns_a_cell(const view *window)
{
    return window->size == SCALE_WIDE ? 2 : 1;
}

static int32_t cells_a_row(const view *window)
{
    return window->size == SCALE_HALF ? 2 : 1;
}

void view_fit(view *window, rect space, int32_t width, int32_t height, bool half_blocks)
{
    rect *cells = &window->cells;
    rect *area = &window->area;
    window->width = width;
    window->height = height;
    window->size = choose_scale(space, width, height, half_blocks);
    cells->width = min_of(width, space.width / columns_a_cell(window));
    cells->height = min_of(height, space.height * cells_a_row(window));
    cells->x = clamp(cells->x, 0, width - cells->width);
    cells->y = clamp(cells->y, 0, height - cells->height);
    area->width = cells->width * columns_a_cell(window);
    area->height = (cells->height + cells_a_row(window) - 1) / cells_a_row(window);
    area->x = space.x + (space.width - area->width) / 2;
    area->y = space.y + (space.height - area->height) / 2;
}

bool view_is_whole(const view *window)
{
    return window->cells.width == window->width && window->cells.height == window->height;
}

bool view_shows(const view *window, snake_cell cell)
{
    return rect_holds(window->cells, cell % window->width, cell / window->width);
}

/* A jump goes past the middle, so that more shows ahead and the next one is far off. */
static int32_t follow(int32_t first, int32_t shown, int32_t all, int32_t at)
{
    const int32_t margin = shown < 6 ? 1 : max_of(2, shown / 5);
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
    window->cells.x = follow(old.x, old.width, window->width, cell % window->width);
    window->cells.y = follow(old.y, old.height, window->height, cell / window->width);
    return window->cells.x != old.x || window->cells.y != old.y;
}

static snake_cell nearest(const view *window, int32_t x, int32_t y)
{
    const rect cells = window->cells;
    return clamp(y, cells.y, cells.y + cells.height - 1) * window->width +
           clamp(x, cells.x, cells.x + cells.width - 1);
}

snake_cell view_nearest(const view *window, snake_cell cell)
{
    return nearest(window, cell % window->width, cell / window->width);
}

rect view_locate(const view *window, snake_cell cell)
{
    return (rect){window->area.x +
                      (cell % window->width - window->cells.x) * columns_a_cell(window),
                  window->area.y + (cell / window->width - window->cells.y) / cells_a_row(window),
                  columns_a_cell(window), 1};
}

snake_cell view_cell_at(const view *window, int32_t x, int32_t y)
{
    return nearest(window, window->cells.x + (x - window->area.x) / columns_a_cell(window),
                   window->cells.y + (y - window->area.y) * cells_a_row(window));
}

static bool is_empty(cell_look look)
{
    return look.part == ROLE_TEXT || look.part == ROLE_EDGE;
}

/* Two cells as one character, which has the colour of one in front and of the other behind. */
static canvas_cell join_halves(cell_look upper, cell_look lower)
{
    if (is_empty(upper) && is_empty(lower)) {
        const cell_look marked = upper.part == ROLE_EDGE ? upper : lower;
        return (canvas_cell){.glyph = marked.left, .role = (uint8_t)marked.part};
    }
    const cell_look front = is_empty(upper) ? lower : upper;
    const bool both = !is_empty(upper) && !is_empty(lower);
    return (canvas_cell){.glyph = is_empty(upper) ? L'\u2584' : L'\u2580',
                         .role = (uint8_t)front.part,
                         .under = (uint8_t)(both ? lower.part : ROLE_EDGE)};
}

void view_draw_cell(const view *window, display *out, painter paint, snake_cell cell)
{
    if (!view_shows(window, cell))
        return;
    const glyph_set *glyphs = out->look->glyphs;
    const rect place = view_locate(window, cell);
    if (window->size == SCALE_HALF) {
        const snake_cell upper =
            cell - (cell / window->width - window->cells.y) % 2 * window->width;
        const snake_cell lower = upper + window->width;
        canvas_set(&out->page, place.x, place.y,
                   join_halves(paint.look(paint.board, glyphs, upper),
                               view_shows(window, lower) ? paint.look(paint.board, glyphs, lower)
                                                         : view_role_look(glyphs, ROLE_TEXT)));
        return;
    }
    const cell_look look = paint.look(paint.board, glyphs, cell);
    /* A blank without a colour is one that curses need not send. */
    const bool plain = look.right == L' ' && !(out->look->looks[look.part].style & STYLE_REVERSE);
    canvas_put(&out->page, place.x, place.y, look.left, look.part);
    if (window->size == SCALE_WIDE)
        canvas_put(&out->page, place.x + 1, place.y, look.right, plain ? ROLE_TEXT : look.part);
}

void view_draw(const view *window, display *out, painter paint)
{
    const rect cells = window->cells;
    for (int32_t y = cells.y; y < cells.y + cells.height; y += cells_a_row(window))
        for (int32_t x = cells.x; x < cells.x + cells.width; x++)
            view_draw_cell(window, out, paint, y * window->width + x);
}

void view_lay_out(view *window, const display *out, rect space, int32_t width, int32_t height)
{
    view_fit(window, space, width, height, out->look->glyphs->blocks);
}
