/* Writes a map as a file. */
#include "map.h"

static bool is_bare(const snake_map *map, snake_cell first, int32_t step, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (map->marks[first + i * step] != SNAKE_MARK_FLOOR)
            return false;
    return true;
}

static bool walls_touch(const snake_map *map)
{
    for (snake_cell cell = 1; cell < grid_cells(map->size); cell++)
        if (cell % map->size.width != 0 && map_is_wall(map, cell) && map_is_wall(map, cell - 1))
            return true;
    return false;
}

/* Spaces vanish at the rim of a drawing, and between digits pass for separators. */
static char floor_char(const snake_map *map)
{
    const int32_t width = map->size.width;
    const int32_t height = map->size.height;
    if (map->style.floor != ' ')
        return map->style.floor;
    if (is_bare(map, 0, 1, width) || is_bare(map, (height - 1) * width, 1, width) ||
        is_bare(map, 0, width, height) || is_bare(map, width - 1, width, height) ||
        (map->style.wall == '1' && !walls_touch(map)))
        return '.';
    return ' ';
}

char *snake_map_format(const snake_map *map, size_t *size)
{
    const map_style *style = &map->style;
    const snake_text notes = {map->notes, map->notes_size};
    const char floor = floor_char(map);
    text_buffer out = {0};
    snake_buffer_add(&out, (snake_text){notes.at, map->grid_at});
    for (int32_t y = 0; y < map->size.height; y++) {
        char row[2 * SNAKE_MAX_SIDE];
        size_t used = 0;
        for (int32_t x = 0; x < map->size.width; x++) {
            const snake_mark mark = snake_map_mark(map, y * map->size.width + x);
            if (x > 0 && style->separator)
                row[used++] = style->separator;
            row[used] = snake_mark_char(mark);
            if (mark == SNAKE_MARK_FLOOR)
                row[used] = floor;
            else if (mark == SNAKE_MARK_WALL)
                row[used] = style->wall;
            used++;
        }
        for (int32_t i = 0; i < style->indent && !style->fenced; i++)
            snake_buffer_add(&out, snake_text_of(" "));
        snake_buffer_add(&out, (snake_text){row, used});
        snake_buffer_add(&out, snake_text_of(style->line_end));
    }
    snake_buffer_add(&out, text_from(notes, map->grid_at + sizeof GRID_GAP - 1));
    return snake_buffer_finish(&out, size);
}
