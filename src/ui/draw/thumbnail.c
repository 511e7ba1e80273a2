#include "ui/draw/thumbnail.h"

/* A board in which each cell stands for a block of the real one. */
typedef struct {
    const thumbnail_source *real;
    int32_t across, down;
} miniature;

static cell_weight weight_at(const thumbnail_source *real, int32_t x, int32_t y)
{
    if (y >= real->height)
        return WEIGHT_FLOOR;
    return real->weight_at(real->cells.board, y * real->width + x);
}

/* The cell that stands for a block; SNAKE_NO_CELL if it shows as floor. */
static snake_cell choose_cell(const thumbnail_source *real, rect block)
{
    snake_cell chosen = SNAKE_NO_CELL;
    cell_weight most = WEIGHT_FLOOR;
    int32_t walls = 0;
    for (int32_t y = block.y; y < block.y + block.height; y++)
        for (int32_t x = block.x; x < block.x + block.width; x++) {
            const cell_weight weight = weight_at(real, x, y);
            if (weight > most) {
                most = weight;
                chosen = y * real->width + x;
            }
            /* Where one cell makes a wall, a wall that goes on into the next block is left to that
             * block, or doors would close. */
            const bool is_next_blocks = block.width == 1 && y > block.y &&
                                        weight_at(real, x, block.y + block.height) == WEIGHT_WALL;
            if (weight == WEIGHT_WALL && !is_next_blocks)
                walls++;
        }
    /* A thin wall right through the block must still show. */
    if (most == WEIGHT_WALL && walls < min_of(block.width, block.height))
        return SNAKE_NO_CELL;
    return chosen;
}

static sprite miniature_sprite(const void *board, const display *out, const view *window,
                               snake_cell cell)
{
    const miniature *small = board;
    const thumbnail_source *real = small->real;
    rect block = {.x = cell % window->width * small->across,
                  .y = cell / window->width * small->down};
    block.width = min_of(small->across, real->width - block.x);
    block.height = min_of(small->down, real->height - block.y);
    const snake_cell chosen = choose_cell(real, block);
    const view full_size = {.width = real->width, .height = real->height, window->size, .zoom = 1};
    sprite shown = view_floor(window, out, cell, DETAIL_FULL);
    if (chosen != SNAKE_NO_CELL)
        shown = real->cells.sprite_at(real->cells.board, out, &full_size, chosen);
    /* A checker would suggest cells that are not the board's. */
    if (shown.floor != ROLE_TEXT)
        shown.floor = ROLE_FLOOR;
    return shown;
}

static rect draw_miniature(display *out, rect space, const thumbnail_source *real)
{
    /* Half a block is square, but a character is twice as high as it is wide. */
    const bool blocks = out->look->blocks;
    miniature small = {real, .down = blocks ? 0 : 1};
    view window = {0};
    do {
        small.down++;
        small.across = blocks ? small.down : (small.down + 1) / 2;
        window.width = (real->width + small.across - 1) / small.across;
        window.height = (real->height + small.down - 1) / small.down;
        view_place(&window, space, blocks ? SCALE_HALF : SCALE_NARROW, 1);
    } while (!view_is_whole(&window));
    view_paint(&window, out, (sprite_source){miniature_sprite, &small});
    return window.area;
}

rect thumbnail_draw(display *out, rect space, const thumbnail_source *source)
{
    if (space.width < 1 || space.height < 1)
        return (rect){space.x, space.y, 0, 0};
    const int32_t fitting = view_zoom_to_fit(space, source->width, source->height);
    if (fitting == 0)
        return draw_miniature(out, space, source);
    view window = {.width = source->width, .height = source->height};
    view_place(&window, space, SCALE_SQUARE, out->zoom > 0 ? min_of(fitting, out->zoom) : fitting);
    view_paint(&window, out, source->cells);
    return window.area;
}
