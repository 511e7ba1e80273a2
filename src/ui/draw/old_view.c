#include "ui/draw/old_view.h"

const glyph_set old_glyphs = {.cells = {[ROLE_TEXT] = L"  ",
                                        [ROLE_WALL] = L"##",
                                        [ROLE_FOOD] = L"* ",
                                        [ROLE_BODY] = L"o=",
                                        [ROLE_DEAD_END] = L"! ",
                                        [ROLE_SEALED] = L"~~"},
                              .heads = L"^>v<"};

cell_look view_role_look(const glyph_set *glyphs, role part)
{
    return (cell_look){glyphs->cells[part][0], glyphs->cells[part][1], part};
}

cell_look view_floor_look(const glyph_set *glyphs, int32_t width, int32_t height, snake_cell cell)
{
    if (rect_holds((rect){1, 1, width - 2, height - 2}, cell % width, cell / width))
        return view_role_look(glyphs, ROLE_TEXT);
    return (cell_look){L'.', L' ', ROLE_EDGE};
}

cell_look view_map_look(const void *map, const glyph_set *glyphs, snake_cell cell)
{
    const snake_mark mark = snake_map_mark(map, cell);
    if (mark == SNAKE_MARK_FLOOR)
        return view_floor_look(glyphs, snake_map_width(map), snake_map_height(map), cell);
    if (mark == SNAKE_MARK_WALL)
        return view_role_look(glyphs, ROLE_WALL);
    return (cell_look){(wchar_t)snake_mark_char(mark), L' ', ROLE_TITLE};
}

void view_fit(view *window, rect space, int32_t width, int32_t height, bool half_blocks)
{
    (void)half_blocks;
    window->width = width;
    window->height = height;
    const bool wide = 2 * width <= space.width || (width > space.width && space.width >= 60);
    view_place(window, space, wide ? SCALE_SQUARE : SCALE_NARROW, 1);
}

static sprite sprite_at(const void *board, const display *out, const view *window, snake_cell cell)
{
    const painter *paint = board;
    const cell_look look = paint->look(paint->board, out->look->glyphs, cell);
    sprite shown =
        sprite_on(view_floor(window, out, cell, DETAIL_FULL), SHAPE_TILE, look.part, look.left);
    shown.second = look.right;
    return shown;
}

void view_draw(const view *window, display *out, painter paint)
{
    view_paint(window, out, (sprite_source){sprite_at, &paint});
}
