#include "ui/draw/logo.h"

#include "ui/draw/sprite.h"

enum { MOST_SCALE = 2 };

/* A drawing in square cells. A digit is a piece of snake in that shade and '>' is its head; '$' is
 * gold. */
typedef struct {
    int32_t width, height;
    const char *const *rows;
} drawing;

/* clang-format off */
static const char *const name_rows[] = {
    " 44> 4   4  44  4  4 4444",
    "3    33  3 3  3 3 3  3   ",
    " 22  2 2 2 2222 22   222 ",
    "   1 1  11 1  1 1 1  1   ",
    "000  0   0 0  0 0  0 0000",
};
static const drawing name = {25, COUNT(name_rows), name_rows};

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
    if (mark == ' ')
        return (sprite){0};
    if (mark == '$')
        return (sprite){SHAPE_TILE, painted ? ROLE_BAR_PRIZE : ROLE_PRIZE,
                        .glyph = painted ? ' ' : '$'};
    if (mark == '>' && painted)
        return (sprite){SHAPE_START, role_of_snake(colour, PART_HEAD), .glyph = '>',
                        .facing = SNAKE_RIGHT, .colour = (uint8_t)colour};
    /* Even a thin theme has solid letters, for those are what can be read. */
    return (sprite){SHAPE_TILE,
                    painted ? role_of_shade(colour, mark - '0') : role_of_snake(colour, PART_HEAD),
                    .glyph = ' '};
}

static bool is_snake(const drawing *art, int32_t x, int32_t y)
{
    return rect_holds((rect){0, 0, art->width, art->height}, x, y) && art->rows[y][x] != ' ' &&
           art->rows[y][x] != '$';
}

/* In pixels, a piece of snake is joined to the pieces on its left and above it, so that slopes are
 * smooth. */
static void draw_strokes(const drawing *art, const view *window, display *out, snake_cell cell)
{
    const int32_t x = cell % art->width;
    const int32_t y = cell / art->width;
    const role part = role_of_shade(
        out->own_colour, art->rows[y][x] == '>' ? SNAKE_SHADES - 1 : art->rows[y][x] - '0');
    pixels_draw_stroke(window, out, cell, is_snake(art, x - 1, y) ? cell - 1 : cell, part);
    for (int32_t dx = -1; dx <= 1; dx++) {
        const bool has_corner = dx != 0 && (is_snake(art, x + dx, y) || is_snake(art, x, y - 1));
        if (is_snake(art, x + dx, y - 1) && !has_corner)
            pixels_draw_stroke(window, out, cell, cell - art->width + dx, part);
    }
}

/* A zoomed head is wider than the line that it ends, so it gets a larger cell of its own. */
static void draw_pixel_head(rect place, display *out, const sprite *head)
{
    const int32_t size = place.height > 1 ? place.width + 1 : place.width;
    view window = {.width = 1, .height = 1};
    view_place(&window, (rect){place.x, place.y, size, (size + 1) / 2}, size, size);
    pixels_draw(&window, out, 0, 0, head);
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
    const bool blocks = out->look->blocks;
    /* From the bottom up, so that each row keeps its own shade. */
    for (snake_cell cell = art->width * art->height - 1; cell >= 0 && blocks; cell--)
        if (is_snake(art, cell % art->width, cell / art->width))
            draw_strokes(art, &window, out, cell);
    for (int32_t y = 0; y < art->height; y++)
        for (int32_t x = 0; x < art->width; x++) {
            const sprite shown = sprite_of(out, art->rows[y][x]);
            if (blocks && shown.shape == SHAPE_START)
                draw_pixel_head(view_place_of(&window, x, y), out, &shown);
            else if (!blocks || !is_snake(art, x, y))
                letters_draw(&window, out, x, y, &shown);
        }
}

int32_t logo_height(int32_t width, int32_t height)
{
    const int32_t zoom = zoom_for(&name, width, height);
    return zoom > 0 ? name.height * zoom : 1;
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
