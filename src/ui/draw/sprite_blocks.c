/* Sprites as block characters. Half a character is a square pixel, so a cell at zoom N has 2N by 2N
 * of them. A snake is a line with a gap to its right and below it. */
#include "ui/draw/sprite.h"

#define UPPER_HALF L'\u2580'
#define LOWER_HALF L'\u2584'
#define FULL_BLOCK L'\u2588'

static bool is_floor(role part)
{
    return part == ROLE_TEXT || part == ROLE_FLOOR || part == ROLE_OTHER_FLOOR;
}

static canvas_cell half_block(wchar_t glyph, role front, role behind)
{
    return (canvas_cell){glyph, .role = (uint8_t)front,
                         .under = (uint8_t)(behind == ROLE_TEXT ? ROLE_PAGE : behind)};
}

/* Two pixels, one above the other. */
static canvas_cell join_pixels(role upper, role lower)
{
    if (is_floor(upper) && upper == lower)
        return (canvas_cell){.glyph = L' ', .role = (uint8_t)upper};
    if (upper == lower)
        return half_block(FULL_BLOCK, upper, upper);
    if (is_floor(upper))
        return half_block(LOWER_HALF, lower, upper);
    return half_block(UPPER_HALF, upper, lower);
}

/* The head is a square of `size` pixels, with two eyes near the front. */
static bool is_eye(snake_dir facing, int32_t size, int32_t x, int32_t y)
{
    const bool sideways = facing == SNAKE_LEFT || facing == SNAKE_RIGHT;
    const int32_t along = sideways ? x : y;
    const int32_t across = sideways ? y : x;
    const int32_t from_front =
        facing == SNAKE_LEFT || facing == SNAKE_UP ? along : size - 1 - along;
    const int32_t from_side = min_of(across, size - 1 - across);
    const int32_t eye = max_of(1, size / 5);
    const int32_t front = size / 4;
    const int32_t side = (size - 1) / 4;
    return from_front >= front && from_front < front + eye && from_side >= side &&
           from_side < side + eye;
}

/* An apple that fills a cell of `size` pixels: a disc, with a leaf at the top. */
static role apple_pixel(const sprite *shown, int32_t size, int32_t x, int32_t y)
{
    const int32_t leaf = max_of(1, size / 6);
    if (y < leaf)
        return x >= size / 2 && x < size / 2 + leaf ? ROLE_LEAF : shown->floor;
    /* In half pixels from the middle of what is left. */
    const int32_t dx = 2 * x + 1 - size;
    const int32_t dy = 2 * y + 1 - size - leaf;
    const bool inside = dx * dx + dy * dy <= size * (size - leaf) + (y < size / 2 ? size : 0);
    return inside ? shown->part : shown->floor;
}

static role pixel_at(const sprite *shown, int32_t size, int32_t x, int32_t y)
{
    if (shown->shape == SHAPE_WALL || (shown->shape == SHAPE_FOOD && size == 2))
        return shown->part;
    if (shown->shape == SHAPE_FOOD)
        return apple_pixel(shown, size, x, y);
    const int32_t core = size - (size + 3) / 4;
    if (x < core && y < core) {
        const bool eye = shown->shape == SHAPE_HEAD && is_eye(shown->facing, core, x, y);
        return eye ? shown->floor : shown->part;
    }
    if ((y < core && shown->joins_right) || (x < core && shown->joins_down))
        return shown->part;
    return shown->floor;
}

/* Where a cell has too few pixels for eyes, a triangle shows the way. */
static void draw_small_head(display *out, rect place, const sprite *shown)
{
    static const wchar_t triangles[] = {[SNAKE_UP] = L'\u25B2',
                                        [SNAKE_RIGHT] = L'\u25B6',
                                        [SNAKE_DOWN] = L'\u25BC',
                                        [SNAKE_LEFT] = L'\u25C0'};
    canvas_fill(&out->page, place, L' ', shown->part);
    canvas_put(&out->page, place.x, place.y, triangles[shown->facing], shown->part);
}

bool sprite_draw_blocks(display *out, rect place, const sprite *shown)
{
    const bool is_apple = shown->shape == SHAPE_FOOD && shown->glyph == L'*';
    const bool has_eyes = shown->shape == SHAPE_HEAD && (shown->glyph != L'X' || place.height > 1);
    if (!is_apple && !has_eyes && shown->shape != SHAPE_WALL && shown->shape != SHAPE_BODY)
        return false;
    if (place.height == 1 && has_eyes) {
        draw_small_head(out, place, shown);
        return true;
    }
    const int32_t size = 2 * place.height;
    for (int32_t y = 0; y < place.height; y++)
        for (int32_t x = 0; x < place.width; x++)
            canvas_set(
                &out->page, place.x + x, place.y + y,
                join_pixels(pixel_at(shown, size, x, 2 * y), pixel_at(shown, size, x, 2 * y + 1)));
    return true;
}

void sprite_draw_halves(display *out, int32_t x, int32_t y, const sprite *upper,
                        const sprite *lower)
{
    const bool upper_empty = upper->shape == SHAPE_FLOOR;
    const bool lower_empty = lower->shape == SHAPE_FLOOR;
    if (upper_empty && lower_empty) {
        /* A checker of single pixels would only dazzle. */
        sprite floor = upper->glyph == L' ' ? *lower : *upper;
        if (floor.floor != ROLE_TEXT)
            floor.floor = ROLE_FLOOR;
        sprite_draw(out, (rect){x, y, 1, 1}, &floor);
        return;
    }
    canvas_set(&out->page, x, y,
               join_pixels(upper_empty ? ROLE_FLOOR : upper->part,
                           lower_empty ? ROLE_FLOOR : lower->part));
}
