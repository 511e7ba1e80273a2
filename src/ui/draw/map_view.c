#include "ui/draw/map_view.h"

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

/* A map in which each cell stands for a block of the real one. */
typedef struct {
    const snake_map *map;
    int32_t across, down;
} miniature;

static bool is_wall(const snake_map *map, int32_t x, int32_t y)
{
    return y < snake_map_height(map) &&
           snake_map_mark(map, y * snake_map_width(map) + x) == SNAKE_MARK_WALL;
}

static sprite miniature_sprite(const void *board, const display *out, const view *window,
                               snake_cell cell)
{
    const miniature *small = board;
    const int32_t width = snake_map_width(small->map);
    const int32_t left = cell % window->width * small->across;
    const int32_t top = cell / window->width * small->down;
    const int32_t across = min_of(small->across, width - left);
    const int32_t down = min_of(small->down, snake_map_height(small->map) - top);
    /* A checker would suggest cells that are not the map's. */
    sprite floor = view_floor(window, out, cell, DETAIL_FULL);
    if (floor.floor != ROLE_TEXT)
        floor.floor = ROLE_FLOOR;
    int32_t walls = 0;
    for (int32_t y = top; y < top + down; y++)
        for (int32_t x = left; x < left + across; x++) {
            const snake_mark mark = snake_map_mark(small->map, y * width + x);
            if (mark != SNAKE_MARK_FLOOR && mark != SNAKE_MARK_WALL)
                return mark_sprite(small->map, floor, y * width + x);
            /* Where one cell makes a wall, a wall that goes on into the next block is left to that
             * block, or doors would close. */
            const bool is_next_blocks =
                across == 1 && y > top && is_wall(small->map, x, top + down);
            if (mark == SNAKE_MARK_WALL && !is_next_blocks)
                walls++;
        }
    /* A thin wall right through the block must still show. */
    return walls >= min_of(across, down) ? sprite_on(floor, SHAPE_WALL, ROLE_WALL, L'#') : floor;
}

static rect draw_miniature(display *out, rect space, const snake_map *map)
{
    const bool blocks = out->look->blocks;
    miniature small = {.map = map};
    view window = {0};
    do {
        /* A character is twice as high as it is wide, and half a block is square. */
        small.down++;
        small.across = blocks ? small.down : (small.down + 1) / 2;
        window.width = (snake_map_width(map) + small.across - 1) / small.across;
        window.height = (snake_map_height(map) + small.down - 1) / small.down;
        view_place(&window, space, blocks ? SCALE_HALF : SCALE_NARROW, 1);
    } while (!view_is_whole(&window) || (!blocks && small.down == 1));
    view_paint(&window, out, (sprite_source){miniature_sprite, &small});
    return window.area;
}

rect map_view_preview(display *out, rect space, const snake_map *map)
{
    const int32_t fitting =
        min_of(space.width / (2 * snake_map_width(map)), space.height / snake_map_height(map));
    if (space.width < 1 || space.height < 1)
        return (rect){space.x, space.y, 0, 0};
    if (fitting == 0)
        return draw_miniature(out, space, map);
    view window = {.wanted_zoom = min_of(fitting, out->zoom > 0 ? out->zoom : MOST_ZOOM)};
    map_view_lay_out(&window, out, space, map);
    map_view_draw(&window, out, &(marked_map){.map = map, .cursor = SNAKE_NO_CELL});
    return window.area;
}
