/* Sprites as characters. In a zoomed cell a snake takes the top left corner (its core), and
 * reaches across to the next cell where it joins one. The rest is its shadow, or else floor: that
 * is the gap by which the eye follows a coiled snake.
 *
 *     oo==oo==oo..
 *     oo......oo..     three cells at zoom 2, with the shadow as dots
 */
#include "ui/draw/sprite.h"

#include <string.h>

enum { DOT_SPACING = 4 };

sprite sprite_floor(const display *out, rect board, int32_t x, int32_t y, board_detail detail)
{
    sprite floor = {.shape = SHAPE_FLOOR, .part = ROLE_TEXT, .floor = ROLE_TEXT, .glyph = L' '};
    const bool paints = display_is_solid(out, ROLE_FLOOR);
    if (paints && detail == DETAIL_FULL)
        floor.floor = (x + y) % 2 == 0 ? ROLE_FLOOR : ROLE_OTHER_FLOOR;
    else if (paints && detail == DETAIL_PLAIN)
        floor.floor = ROLE_PLAIN_FLOOR;
    if (!rect_holds((rect){1, 1, board.width - 2, board.height - 2}, x, y))
        return sprite_on(floor, SHAPE_FLOOR, ROLE_EDGE, L'.');
    if (!paints && out->look->dotted && x % DOT_SPACING == 2 && y % DOT_SPACING == 2)
        return sprite_on(floor, SHAPE_FLOOR, ROLE_FLOOR_DOT, L'.');
    return floor;
}

sprite sprite_on(sprite floor, sprite_shape shape, role part, wchar_t glyph)
{
    return (sprite){.shape = shape, .part = part, .floor = floor.floor, .glyph = glyph};
}

sprite sprite_head(sprite floor, role part, snake_dir facing)
{
    static const wchar_t arrows[] = {
        [SNAKE_UP] = L'^', [SNAKE_RIGHT] = L'>', [SNAKE_DOWN] = L'v', [SNAKE_LEFT] = L'<'};
    sprite head = sprite_on(floor, SHAPE_HEAD, part, arrows[facing]);
    head.facing = facing;
    head.link = L'=';
    return head;
}

sprite sprite_portal(sprite floor, char letter)
{
    return sprite_on(floor, SHAPE_TILE, role_of_portal(letter), (wchar_t)letter);
}

static canvas_cell bare_floor(const sprite *shown)
{
    return (canvas_cell){.glyph = L' ', .role = (uint8_t)shown->floor};
}

/* A character in the sprite's own colour. */
static canvas_cell coloured(const display *out, const sprite *shown, wchar_t glyph)
{
    if (display_is_solid(out, shown->part))
        return (canvas_cell){.glyph = glyph, .role = (uint8_t)shown->part};
    if (glyph == L' ')
        return bare_floor(shown);
    return (canvas_cell){glyph, .role = (uint8_t)shown->part, .under = (uint8_t)shown->floor};
}

static wchar_t glyph_in(const sprite *shown, int32_t column)
{
    return column % 2 == 1 && shown->second ? shown->second : shown->glyph;
}

static wchar_t floor_glyph(const sprite *shown, int32_t rows, int32_t x, int32_t y)
{
    if (y != (rows - 1) / 2)
        return L' ';
    if (shown->text)
        return (size_t)x < strlen(shown->text) ? (wchar_t)shown->text[x] : L' ';
    return x == rows - 1 ? shown->glyph : L' ';
}

/* Whether a head or food fills its whole cell. */
static bool is_plump(const display *out, const sprite *shown)
{
    return shown->shape != SHAPE_BODY && display_is_solid(out, shown->part) &&
           out->look->snakes != SNAKES_THIN;
}

/* The glyphs go down the middle, and an apple has a leaf. */
static canvas_cell plump_character(const display *out, const sprite *shown, int32_t rows, int32_t x,
                                   int32_t y)
{
    if (rows > 1 && shown->glyph == L'*' && y == 0 && x == 2 * rows - 1)
        return (canvas_cell){.glyph = L'/', .role = ROLE_LEAF};
    const bool in_middle = x == rows - 1 || x == rows;
    return coloured(out, shown, in_middle ? glyph_in(shown, x - (rows - 1)) : L' ');
}

/* The second column of a cell that is one row high. */
static canvas_cell second_column(const display *out, const sprite *shown)
{
    /* Without shades to tell coils apart, a solid snake needs a gap beside it. */
    const bool full = display_is_solid(out, shown->part) && out->look->snakes == SNAKES_SOLID &&
                      out->colours >= 256 && !shown->slim;
    if (shown->second)
        return coloured(out, shown, shown->second);
    if (shown->joins_right)
        return coloured(out, shown, shown->link);
    return full ? coloured(out, shown, L' ') : bare_floor(shown);
}

static canvas_cell character_at(const display *out, const sprite *shown, int32_t rows, int32_t x,
                                int32_t y)
{
    if (shown->shape == SHAPE_TILE || shown->shape == SHAPE_WALL)
        return coloured(out, shown, glyph_in(shown, x));
    if (shown->shape == SHAPE_FLOOR)
        return coloured(out, shown, floor_glyph(shown, rows, x, y));
    if (is_plump(out, shown))
        return plump_character(out, shown, rows, x, y);
    if (rows == 1)
        return x == 0 ? coloured(out, shown, shown->glyph) : second_column(out, shown);

    const int32_t core = rows - (rows + 3) / 4;
    const bool in_core_columns = x < 2 * core;
    const bool in_core_rows = y < core;
    if (in_core_columns && in_core_rows)
        return coloured(out, shown, glyph_in(shown, x));
    if (in_core_rows && shown->joins_right)
        return coloured(out, shown, shown->link);
    if (in_core_columns && shown->joins_down)
        return coloured(out, shown, display_is_solid(out, shown->part) ? L' ' : L'|');
    if (!shown->slim && out->paints.roles[shown->part].shadow != NO_COLOUR)
        return (canvas_cell){.glyph = L' ', .role = (uint8_t)shown->part, .in_shadow = true};
    return bare_floor(shown);
}

void sprite_draw(display *out, rect place, const sprite *shown)
{
    if (out->look->blocks && sprite_draw_blocks(out, place, shown))
        return;
    for (int32_t y = 0; y < place.height; y++)
        for (int32_t x = 0; x < place.width; x++)
            canvas_set(&out->page, place.x + x, place.y + y,
                       character_at(out, shown, place.height, x, y));
}
