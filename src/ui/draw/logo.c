#include "ui/draw/logo.h"

#include "ui/draw/sprite.h"

enum { LOGO_COLUMNS = 27, LOGO_ROWS = 5, LOGO_MOST_ZOOM = 2 };

/* A digit is a piece of snake in that shade. */
static const char letters[LOGO_ROWS][LOGO_COLUMNS + 1] = {
    "2222 222 2 2222 2  22 22> *", "2    2 2 2 2  2 2 22  2    ", "1111 1 1 1 1111 111   111  ",
    "   1 1 1 1 1  1 1 11  1    ", "0000 0 000 0  0 0  00 0000 ",
};

static int32_t zoom_for(int32_t width, int32_t height)
{
    return min_of(LOGO_MOST_ZOOM, min_of(width / (2 * LOGO_COLUMNS), height / LOGO_ROWS));
}

int32_t logo_height(int32_t width, int32_t height)
{
    return max_of(1, LOGO_ROWS * zoom_for(width, height));
}

static bool is_snake(int32_t x, int32_t y)
{
    return x < LOGO_COLUMNS && y < LOGO_ROWS && letters[y][x] != ' ' && letters[y][x] != '*';
}

static sprite sprite_at(const display *out, int32_t x, int32_t y)
{
    const sprite page = {.floor = ROLE_TEXT};
    if (letters[y][x] == '*')
        return sprite_on(page, SHAPE_FOOD, ROLE_FOOD, L'*');
    if (letters[y][x] == '>')
        return sprite_head(page, role_of_snake(0, out->look->blocks ? PART_HEAD : PART_SMALL_HEAD),
                           SNAKE_RIGHT);
    sprite body = sprite_on(page, SHAPE_BODY, role_of_snake(0, letters[y][x] - '0'), L'o');
    body.link = L'=';
    body.joins_right = is_snake(x + 1, y);
    body.joins_down = is_snake(x, y + 1);
    /* Thin letters read better with both columns filled. */
    if (!display_is_solid(out, body.part))
        body.second = body.link = L'o';
    return body;
}

void logo_draw(display *out, rect space)
{
    const int32_t zoom = zoom_for(space.width, space.height);
    if (zoom < 1) {
        canvas_paragraph(&out->page, (rect){space.x, space.y, space.width, 1}, "S N A K E",
                         ROLE_TITLE);
        return;
    }
    const int32_t left = space.x + space.width / 2 - LOGO_COLUMNS * zoom;
    for (int32_t y = 0; y < LOGO_ROWS; y++)
        for (int32_t x = 0; x < LOGO_COLUMNS; x++) {
            if (letters[y][x] == ' ')
                continue;
            const sprite shown = sprite_at(out, x, y);
            sprite_draw(out, (rect){left + 2 * zoom * x, space.y + zoom * y, 2 * zoom, zoom},
                        &shown);
        }
}

enum { CUP_COLUMNS = 17, CUP_ROWS = 9 };

/* '$' is the cup, and a digit is a piece of snake in that shade. */
static const char cup[CUP_ROWS][CUP_COLUMNS + 1] = {
    "   $$$$$$$$$$$   ", "   $ $$$$$$$ $   ", "   $ $$$$$$$ $   ",
    "    $$$$$$$$$    ", "      $$$$$      ", "        $    33> ",
    "        $    3   ", "      $$$$$  2   ", " 1111122222222   ",
};

static bool is_cup_snake(int32_t x, int32_t y)
{
    return x < CUP_COLUMNS && y < CUP_ROWS && cup[y][x] != ' ' && cup[y][x] != '$';
}

static void draw_cup_cell(display *out, rect place, int32_t x, int32_t y)
{
    const sprite page = {.floor = ROLE_TEXT};
    if (cup[y][x] == '$') {
        const bool solid = display_is_solid(out, ROLE_BAR_PRIZE);
        canvas_fill(&out->page, place, solid ? L' ' : L'$', solid ? ROLE_BAR_PRIZE : ROLE_PRIZE);
    } else if (cup[y][x] == '>') {
        const sprite head = sprite_head(page, role_of_snake(0, PART_HEAD), SNAKE_RIGHT);
        sprite_draw(out, place, &head);
    } else if (cup[y][x] != ' ') {
        sprite body = sprite_on(page, SHAPE_BODY, role_of_snake(0, cup[y][x] - '0'), L'o');
        body.link = L'=';
        body.joins_right = is_cup_snake(x + 1, y);
        body.joins_down = is_cup_snake(x, y + 1);
        sprite_draw(out, place, &body);
    }
}

int32_t logo_cup_height(int32_t width, int32_t height)
{
    return CUP_ROWS * clamp(min_of(width / (2 * CUP_COLUMNS), height / CUP_ROWS), 0, 2);
}

void logo_draw_cup(display *out, rect space)
{
    const int32_t top = space.y;
    const int32_t zoom = logo_cup_height(space.width, space.height) / CUP_ROWS;
    const int32_t left = out->page.width / 2 - CUP_COLUMNS * zoom;
    canvas_fill(&out->page, (rect){left, top, 2 * zoom * CUP_COLUMNS, zoom * CUP_ROWS}, L' ',
                ROLE_TEXT);
    for (int32_t y = 0; y < CUP_ROWS; y++)
        for (int32_t x = 0; x < CUP_COLUMNS; x++)
            draw_cup_cell(out, (rect){left + 2 * zoom * x, top + zoom * y, 2 * zoom, zoom}, x, y);
}
