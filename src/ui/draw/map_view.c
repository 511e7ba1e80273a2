#include "ui/draw/map_view.h"

#include "ui/draw/board.h"

void map_view_lay_out(view *window, const display *out, rect space, const snake_map *map)
{
    view_lay_out(window, out, space, snake_map_width(map), snake_map_height(map));
}

/* A map as a board. */
typedef struct {
    const marked_map *shown;
    const display *out;
    role wall;
} map_board;

static sprite start_sprite(const map_board *self, snake_cell cell)
{
    const snake_map *map = self->shown->map;
    const snake_mark mark = snake_map_mark(map, cell);
    int32_t player = 0;
    while (player + 1 < SNAKE_MAX_PLAYERS && snake_map_start(map, player) != cell)
        player++;
    const colour_id colour = self->out->look->skins[player];
    sprite start = {SHAPE_TILE, role_of_snake(colour, PART_HEAD), .glyph = snake_mark_char(mark)};
    if (mark != SNAKE_MARK_START_ANY) {
        start.shape = SHAPE_START;
        start.facing = (uint8_t)(mark - SNAKE_MARK_START);
        start.colour = (uint8_t)colour;
        start.has_tongue = true;
    }
    return start;
}

static sprite mark_sprite(const map_board *self, snake_cell cell)
{
    const snake_mark mark = snake_map_mark(self->shown->map, cell);
    if (mark == SNAKE_MARK_FLOOR)
        return (sprite){0};
    if (mark == SNAKE_MARK_WALL)
        return (sprite){SHAPE_WALL, self->wall, .glyph = '#'};
    if (snake_mark_is_start(mark))
        return start_sprite(self, cell);
    const char letter = snake_mark_char(mark);
    return (sprite){SHAPE_PORTAL, role_of_portal(letter), .glyph = letter};
}

static sprite sprite_at(const void *context, snake_cell cell)
{
    const map_board *self = context;
    const marked_map *shown = self->shown;
    const uint8_t zone = shown->zones ? shown->zones[cell] : SNAKE_ZONE_OPEN;
    sprite look = mark_sprite(self, cell);
    if (shown->is_marked && shown->is_marked(shown->context, cell))
        look = (sprite){SHAPE_TILE, ROLE_SELECTED, .glyph = '+'};
    else if (look.shape == SHAPE_FLOOR && zone == SNAKE_ZONE_SEALED)
        look = (sprite){SHAPE_TILE, ROLE_SEALED, .glyph = '~'};
    else if (look.shape == SHAPE_FLOOR && zone == SNAKE_ZONE_DEAD_END)
        look = (sprite){SHAPE_MARK, ROLE_DEAD_END, .glyph = '!'};
    if (cell != shown->cursor)
        return look;
    if (look.shape == SHAPE_FLOOR)
        return (sprite){SHAPE_FRAME, ROLE_CURSOR, .glyph = '[', .second = ']'};
    return (sprite){SHAPE_TILE, ROLE_CURSOR, .glyph = look.glyph};
}

void map_view_draw(const view *window, display *out, const marked_map *shown)
{
    const map_board self = {shown, out, theme_wall(out->look, shown->map)};
    board_draw_floor(window, out);
    board_draw_sprites(window, out, &(board){window->width, window->height, sprite_at, &self});
    view_draw_rim(window, out, SNAKE_NO_CELL);
}

rect map_view_preview(display *out, rect space, const snake_map *map)
{
    const marked_map plain = {.map = map, .cursor = SNAKE_NO_CELL};
    const map_board self = {&plain, out, theme_wall(out->look, map)};
    const board source = {snake_map_width(map), snake_map_height(map), sprite_at, &self};
    view window = {0};
    if (!view_lay_out_whole(&window, out, space, source.width, source.height))
        return board_draw_shrunk(out, space, &source);
    map_view_draw(&window, out, &plain);
    return window.area;
}
