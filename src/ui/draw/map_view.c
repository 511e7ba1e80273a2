#include "ui/draw/map_view.h"

#include "ui/draw/thumbnail.h"

void map_view_lay_out(view *window, const display *out, rect space, const snake_map *map)
{
    view_lay_out(window, out, space, snake_map_width(map), snake_map_height(map));
}

static sprite start_sprite(const snake_map *map, sprite floor, snake_cell cell)
{
    const snake_mark mark = snake_map_mark(map, cell);
    int32_t player = 0;
    while (player + 1 < SNAKE_MAX_PLAYERS && snake_map_start(map, player) != cell)
        player++;
    const role part = role_of_snake(player, player == 0 ? PART_HEAD : SNAKE_SHADES - 1);
    if (mark == SNAKE_MARK_START_ANY)
        return sprite_on(floor, SHAPE_FOOD, part, (wchar_t)snake_mark_char(mark));
    return sprite_head(floor, part, (snake_dir)(mark - SNAKE_MARK_START));
}

static sprite mark_sprite(const snake_map *map, sprite floor, snake_cell cell)
{
    const snake_mark mark = snake_map_mark(map, cell);
    if (mark == SNAKE_MARK_WALL)
        return sprite_on(floor, SHAPE_WALL, ROLE_WALL, L'#');
    if (snake_mark_is_portal(mark))
        return sprite_portal(floor, snake_mark_char(mark));
    if (snake_mark_is_start(mark))
        return start_sprite(map, floor, cell);
    return floor;
}

static sprite cursor_on(sprite under)
{
    sprite cursor = sprite_on(under, SHAPE_TILE, ROLE_CURSOR, under.glyph);
    if (under.shape == SHAPE_FLOOR) {
        cursor.glyph = L'[';
        cursor.second = L']';
    }
    return cursor;
}

static sprite marked_sprite(const void *board, const display *out, const view *window,
                            snake_cell cell)
{
    const marked_map *shown = board;
    const uint8_t zone = shown->zones ? shown->zones[cell] : SNAKE_ZONE_OPEN;
    sprite look = mark_sprite(shown->map, view_floor(window, out, cell, DETAIL_FULL), cell);
    if (shown->is_marked && shown->is_marked(shown->context, cell))
        look = sprite_on(look, SHAPE_TILE, ROLE_SELECTED, L'+');
    else if (look.shape == SHAPE_FLOOR && zone == SNAKE_ZONE_SEALED)
        look = sprite_on(look, SHAPE_TILE, ROLE_SEALED, L'~');
    else if (look.shape == SHAPE_FLOOR && zone == SNAKE_ZONE_DEAD_END)
        look = sprite_on(look, SHAPE_FOOD, ROLE_DEAD_END, L'!');
    return cell == shown->cursor ? cursor_on(look) : look;
}

void map_view_draw(const view *window, display *out, const marked_map *shown)
{
    view_paint(window, out, (sprite_source){marked_sprite, shown});
}

static cell_weight weight_at(const void *board, snake_cell cell)
{
    const marked_map *shown = board;
    const snake_mark mark = snake_map_mark(shown->map, cell);
    if (mark == SNAKE_MARK_FLOOR)
        return WEIGHT_FLOOR;
    return mark == SNAKE_MARK_WALL ? WEIGHT_WALL : WEIGHT_THING;
}

rect map_view_preview(display *out, rect space, const snake_map *map)
{
    const marked_map plain = {.map = map, .cursor = SNAKE_NO_CELL};
    const thumbnail_source source = {
        snake_map_width(map), snake_map_height(map), {marked_sprite, &plain}, weight_at};
    return thumbnail_draw(out, space, &source);
}
