#include "ui/draw/logo.h"

#include "ui/draw/sprite.h"

enum { MOST_SCALE = 2 };

/* A drawing in square cells. A digit is a piece of snake in that shade and '>' is its head; '*' is
 * food, and '$' gold. */
typedef struct {
    int32_t width, height;
    const char *const *rows;
} drawing;

/* clang-format off */
static const char *const name_rows[] = {
    " 44> 4  4  44  4  4 4444",
    "3    33 3 3  3 3 3  3   ",
    " 22  2 22 2222 22   222 ",
    "   1 1  1 1  1 1 1  1   ",
    "000  0  0 0  0 0  0 0000",
};
static const drawing name = {24, COUNT(name_rows), name_rows};

static const char *const cup_rows[] = {
    "   $$$$$$$$$$$   ",
    "   $ $$$$$$$ $   ",
    "   $ $$$$$$$ $   ",
    "    $$$$$$$$$    ",
    "      $$$$$      ",
    "        $    44> ",
    "        $    3   ",
    "      $$$$$  3   ",
    " 0001111222223   ",
};
static const drawing cup = {17, COUNT(cup_rows), cup_rows};
/* clang-format on */

/* The zoom at which it fits; 0 if it does not. */
static int32_t zoom_for(const drawing *art, int32_t width, int32_t height)
{
    return clamp(min_of(width / (2 * art->width), height / art->height), 0, MOST_SCALE);
}

static sprite sprite_of(const display *out, char mark)
{
    const colour_id colour = out->own_colour;
    const bool painted = out->look->painted;
    if (mark == '$')
        return (sprite){SHAPE_TILE, painted ? ROLE_BAR_PRIZE : ROLE_PRIZE,
                        .glyph = painted ? ' ' : '$'};
    if (mark == '>' && painted)
        return (sprite){SHAPE_HEAD, role_of_snake(colour, PART_HEAD), .glyph = '>',
                        .facing = SNAKE_RIGHT};
    if (mark == '>')
        return (sprite){SHAPE_TILE, role_of_snake(colour, PART_TEXT), .glyph = ':', .second = '>'};
    /* Even a thin theme has solid letters, for those are what can be read. */
    return (sprite){SHAPE_TILE,
                    painted ? role_of_shade(colour, mark - '0') : role_of_snake(colour, PART_HEAD),
                    .glyph = ' '};
}

static void draw(const drawing *art, display *out, rect space)
{
    const int32_t zoom = zoom_for(art, space.width, space.height);
    if (zoom == 0)
        return;
    view window = {.width = art->width, .height = art->height};
    space.height = zoom * art->height;
    view_place(&window, space, 2 * zoom, 2 * zoom);
    canvas_fill(&out->page, window.area, L' ', ROLE_TEXT);
    for (int32_t y = 0; y < art->height; y++)
        for (int32_t x = 0; x < art->width; x++)
            if (art->rows[y][x] != ' ') {
                const sprite shown = sprite_of(out, art->rows[y][x]);
                letters_draw(&window, out, x, y, &shown);
            }
}

int32_t logo_height(int32_t width, int32_t height)
{
    return max_of(1, name.height * zoom_for(&name, width, height));
}

void logo_draw(display *out, rect space)
{
    if (zoom_for(&name, space.width, space.height) > 0)
        draw(&name, out, space);
    else
        canvas_paragraph(&out->page, (rect){space.x, space.y, space.width, 1}, "S N A K E",
                         ROLE_TITLE);
}

int32_t logo_cup_height(int32_t width, int32_t height)
{
    return cup.height * zoom_for(&cup, width, height);
}

void logo_draw_cup(display *out, rect space)
{
    draw(&cup, out, space);
}
