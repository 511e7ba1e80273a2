#include "ui/draw/board.h"

#include <stdlib.h>
#include <string.h>

enum { DOT_SPACING = 4 };

/* ---- At full size ---- */

/* The floor at a pixel of the view's area. Cells too small to be square are not chequered. */
static uint8_t floor_at(const view *window, int32_t x, int32_t y)
{
    const int32_t column = window->cells.x + x / window->cell_width;
    const int32_t row = window->cells.y + y / window->cell_height;
    return (uint8_t)(window->cell_width > 1 ? role_of_floor(column, row) : ROLE_FLOOR);
}

void board_draw_floor(const view *window, display *out)
{
    canvas *page = &out->page;
    const rect area = rects_common(window->area, (rect){0, 0, page->width, page->height});
    if (!out->look->painted || area.width <= 0 || area.height <= 0)
        return;
    /* The pattern repeats after two cells, which is as many rows as a cell has halves of one. */
    const int32_t period = window->cell_height;
    for (int32_t y = 0; y < area.height; y++) {
        canvas_cell *row = canvas_at(page, area.x, area.y + y);
        if (y >= period) {
            memcpy(row, canvas_at(page, area.x, area.y + y - period),
                   (size_t)area.width * sizeof *row);
            continue;
        }
        for (int32_t x = 0; x < area.width; x++)
            row[x] = (canvas_cell){out->look->blocks ? HALF_BLOCK : L' ',
                                   .role = floor_at(window, x, 2 * y),
                                   .under = floor_at(window, x, 2 * y + 1)};
    }
    if (window->cells.height * window->cell_height % 2 == 1)
        for (int32_t x = 0; x < area.width; x++)
            canvas_at(page, area.x + x, area.y + area.height - 1)->under = ROLE_PAGE;
}

static void draw_at(const view *window, display *out, int32_t x, int32_t y, const sprite *shown)
{
    if (out->look->blocks)
        pixels_draw(window, out, x, y, shown);
    else
        letters_draw(window, out, x, y, shown);
}

void board_draw_sprite(const view *window, display *out, snake_cell cell, sprite shown)
{
    if (view_shows(window, cell))
        draw_at(window, out, cell % window->width, cell / window->width, &shown);
}

static bool is_wall(const board *source, int32_t x, int32_t y)
{
    return y >= 0 && y < source->height &&
           source->sprite_at(source->context, y * source->width + x).shape == SHAPE_WALL;
}

static uint8_t joins_of_wall(const board *source, int32_t x, int32_t y)
{
    uint8_t joins = 0;
    if (is_wall(source, x, y - 1))
        joins |= side_bit(SNAKE_UP);
    if (is_wall(source, x, y + 1))
        joins |= side_bit(SNAKE_DOWN);
    return joins;
}

void board_draw_sprites(const view *window, display *out, const board *source)
{
    static const sprite edge = {SHAPE_MARK, ROLE_EDGE, .glyph = '.'};
    static const sprite dot = {SHAPE_MARK, ROLE_FLOOR_DOT, .glyph = '.'};
    const role_look *looks = out->paints.roles;
    /* A painted floor that cannot be chequered has dots to line up by. */
    const bool dotted = out->look->painted && window->cell_width > 1 &&
                        looks[ROLE_FLOOR].colour == looks[ROLE_OTHER_FLOOR].colour;
    const bool has_depth = out->look->blocks || window->zoom > 1;
    const rect inside = {1, 1, source->width - 2, source->height - 2};
    const rect sight = view_cells_in_sight(window);
    for (int32_t y = sight.y; y < sight.y + sight.height; y++)
        for (int32_t x = sight.x; x < sight.x + sight.width; x++) {
            sprite shown = source->sprite_at(source->context, y * source->width + x);
            if (shown.shape == SHAPE_WALL && has_depth)
                shown.joins = joins_of_wall(source, x, y);
            if (shown.shape != SHAPE_FLOOR)
                draw_at(window, out, x, y, &shown);
            else if (!rect_holds(inside, x, y) && window->cell_height > 1)
                draw_at(window, out, x, y, &edge);
            else if (dotted && x % DOT_SPACING == 2 && y % DOT_SPACING == 2)
                draw_at(window, out, x, y, &dot);
        }
}

/* ---- Shrunk ---- */

/* A board in which each cell stands for a block of the real one. */
typedef struct {
    const board *real;
    int32_t across, down; /* the size of a block */
    int32_t width, height;
    sprite *sprites;
} miniature;

/* Where several things share a block, the weightiest shows. */
static int32_t weight_of(sprite_shape shape)
{
    if (shape == SHAPE_FLOOR || shape == SHAPE_WALL)
        return 0;
    if (shape == SHAPE_BODY || shape == SHAPE_ROCK)
        return 1;
    return shape == SHAPE_HEAD || shape == SHAPE_START ? 3 : 2;
}

/* A block shows as wall if one runs right through it, however thin. */
static sprite ground_of(const board *real, rect block)
{
    sprite wall = {0};
    int32_t walls = 0;
    for (int32_t y = block.y; y < block.y + block.height; y++)
        for (int32_t x = block.x; x < block.x + block.width; x++) {
            const sprite shown = real->sprite_at(real->context, y * real->width + x);
            if (shown.shape != SHAPE_WALL)
                continue;
            /* Where one cell makes a wall, a wall that goes on into the next block is left to that
             * block, or doors would close. */
            if (block.width == 1 && y > block.y && is_wall(real, x, block.y + block.height))
                continue;
            wall = shown;
            walls++;
        }
    return walls >= min_of(block.width, block.height) ? wall : (sprite){0};
}

static sprite *block_of(const miniature *small, int32_t x, int32_t y)
{
    return &small->sprites[y / small->down * small->width + x / small->across];
}

/* The block in which to show what is at x, y. Things never show inside a wall: if their own block
 * is one, they take the nearest that open floor leads to, and so stay on their side of it. NULL if
 * there is none near. */
static sprite *find_open_block(const miniature *small, int32_t x, int32_t y)
{
    static const int32_t ways[][2] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                      {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const rect whole = {0, 0, small->real->width, small->real->height};
    bool is_barred[COUNT(ways)] = {false};
    for (int32_t distance = 0; distance <= small->down; distance++)
        for (int32_t i = 0; i < COUNT(ways); i++) {
            const int32_t to_x = x + ways[i][0] * distance;
            const int32_t to_y = y + ways[i][1] * distance;
            if (!rect_holds(whole, to_x, to_y) || is_wall(small->real, to_x, to_y))
                is_barred[i] = true;
            if (!is_barred[i] && block_of(small, to_x, to_y)->shape != SHAPE_WALL)
                return block_of(small, to_x, to_y);
        }
    return NULL;
}

static void shrink(const miniature *small)
{
    const board *real = small->real;
    const rect whole = {0, 0, real->width, real->height};
    for (int32_t y = 0; y < real->height; y += small->down)
        for (int32_t x = 0; x < real->width; x += small->across)
            *block_of(small, x, y) =
                ground_of(real, rects_common(whole, (rect){x, y, small->across, small->down}));
    for (snake_cell cell = 0; cell < real->width * real->height; cell++) {
        const sprite thing = real->sprite_at(real->context, cell);
        if (weight_of(thing.shape) == 0)
            continue;
        sprite *block = find_open_block(small, cell % real->width, cell / real->width);
        if (block && weight_of(thing.shape) > weight_of(block->shape))
            *block = thing;
    }
}

static sprite miniature_sprite(const void *context, snake_cell cell)
{
    const miniature *small = context;
    return small->sprites[cell];
}

rect board_draw_shrunk(display *out, rect space, const board *source)
{
    if (space.width < 1 || space.height < 1)
        return (rect){space.x, space.y, 0, 0};
    /* A pixel is square, but a character is twice as high as it is wide. */
    const bool blocks = out->look->blocks;
    miniature small = {source, .down = 1};
    view window = {0};
    do {
        small.down++;
        small.across = blocks ? small.down : (small.down + 1) / 2;
        small.width = window.width = (source->width + small.across - 1) / small.across;
        small.height = window.height = (source->height + small.down - 1) / small.down;
        view_place(&window, space, 1, blocks ? 1 : 2);
    } while (!view_is_whole(&window));
    board_draw_floor(&window, out);
    small.sprites = calloc((size_t)small.width * (size_t)small.height, sizeof *small.sprites);
    if (small.sprites) {
        shrink(&small);
        board_draw_sprites(&window, out,
                           &(board){small.width, small.height, miniature_sprite, &small});
    }
    free(small.sprites);
    return window.area;
}
