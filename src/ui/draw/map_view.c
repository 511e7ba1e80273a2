#include "ui/draw/map_view.h"

void map_view_lay_out(view *window, const display *out, rect space, const snake_map *map)
{
    view_fit(window, space, snake_map_width(map), snake_map_height(map), false);
    (void)out;
}

static cell_look look_at(const void *board, const glyph_set *glyphs, snake_cell cell)
{
    const marked_map *shown = board;
    const uint8_t zone = shown->zones ? shown->zones[cell] : SNAKE_ZONE_OPEN;
    cell_look look = view_map_look(shown->map, glyphs, cell);
    if (snake_map_mark(shown->map, cell) == SNAKE_MARK_FLOOR && zone != SNAKE_ZONE_OPEN)
        look = view_role_look(glyphs, zone == SNAKE_ZONE_SEALED ? ROLE_SEALED : ROLE_DEAD_END);
    if (shown->is_marked && shown->is_marked(shown->context, cell))
        look = (cell_look){L'+', L'+', ROLE_TITLE};
    if (cell != shown->cursor)
        return look;
    if (look.left == L' ')
        look = (cell_look){L'[', L']', look.part};
    look.part = ROLE_SELECTED;
    return look;
}

void map_view_draw(const view *window, display *out, const marked_map *shown)
{
    view_draw(window, out, (painter){look_at, shown});
}

rect map_view_preview(display *out, rect space, const snake_map *map)
{
    view window = {0};
    map_view_lay_out(&window, out, space, map);
    view_draw(&window, out, (painter){view_map_look, map});
    return window.area;
}
