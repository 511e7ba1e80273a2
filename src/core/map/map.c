/* The map handle: its cells, and copies of it. */
#include "map.h"

#include "../rng.h"

#include <stdlib.h>
#include <string.h>

char snake_mark_char(snake_mark mark)
{
    return ".#^>v<@"[mark];
}

snake_map *snake_map_new(int32_t width, int32_t height)
{
    if (width < 1 || width > SNAKE_MAX_SIDE || height < 1 || height > SNAKE_MAX_SIDE)
        return NULL;
    snake_map *map = malloc(sizeof *map);
    if (!map)
        return NULL;
    *map = (snake_map){
        .size = {width, height},
        .marks = calloc((size_t)width, (size_t)height),

        .style = {.wall = '#', .floor = ' ', .line_end = "\n"},
    };
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        map->starts[i] = SNAKE_NO_CELL;
    if (map->marks && snake_map_set_notes(map, &(snake_text){GRID_GAP, sizeof GRID_GAP - 1}, 1))
        return map;
    snake_map_free(map);
    return NULL;
}

void snake_map_free(snake_map *map)
{
    if (!map)
        return;
    free(map->marks);
    free(map->notes);
    free(map);
}

bool snake_map_set_notes(snake_map *map, const snake_text *parts, size_t count)
{
    text_buffer buffer = {0};
    for (size_t i = 0; i < count; i++)
        snake_buffer_add(&buffer, parts[i]);
    size_t size = 0;
    char *notes = snake_buffer_finish(&buffer, &size);
    if (!notes)
        return false;
    free(map->notes);
    map->notes = notes;
    map->notes_size = size;
    return true;
}

snake_map *snake_map_crop(const snake_map *map, int32_t x, int32_t y, int32_t width, int32_t height)
{
    snake_map *part = snake_map_new(width, height);
    if (!part || !snake_map_set_notes(part, &(snake_text){map->notes, map->notes_size}, 1)) {
        snake_map_free(part);
        return NULL;
    }
    part->style = map->style;
    part->grid_at = map->grid_at;
    for (int32_t row = y < 0 ? 0 : y; row < map->size.height && row - y < height; row++)
        for (int32_t column = x < 0 ? 0 : x; column < map->size.width && column - x < width;
             column++)
            snake_map_set_mark(part, (row - y) * width + column - x,
                               snake_map_mark(map, row * map->size.width + column));
    return part;
}

snake_map *snake_map_copy(const snake_map *map)
{
    return snake_map_crop(map, 0, 0, map->size.width, map->size.height);
}

bool snake_map_is_ringed(const snake_map *map, int32_t inset)
{
    const int32_t width = map->size.width;
    const int32_t right = width - 1 - inset;
    const int32_t bottom = map->size.height - 1 - inset;
    bool ringed = right - inset >= 2 && bottom - inset >= 2;
    for (int32_t x = inset; ringed && x <= right; x++)
        ringed = map_is_wall(map, inset * width + x) && map_is_wall(map, bottom * width + x);
    for (int32_t y = inset; ringed && y <= bottom; y++)
        ringed = map_is_wall(map, y * width + inset) && map_is_wall(map, y * width + right);
    return ringed;
}

snake_map *snake_map_unring(const snake_map *map)
{
    int32_t inset = 0;
    while (snake_map_is_ringed(map, inset))
        inset++;
    return snake_map_crop(map, inset, inset, map->size.width - 2 * inset,
                          map->size.height - 2 * inset);
}

int32_t snake_map_width(const snake_map *map)
{
    return map->size.width;
}

int32_t snake_map_height(const snake_map *map)
{
    return map->size.height;
}

snake_mark snake_map_mark(const snake_map *map, snake_cell cell)
{
    return (snake_mark)map->marks[cell];
}

bool snake_map_set_mark(snake_map *map, snake_cell cell, snake_mark mark)
{
    snake_cell *starts = map->starts;
    const bool was_start = map->marks[cell] >= SNAKE_MARK_START;
    if (was_start && mark < SNAKE_MARK_START) {
        starts[0] = starts[0] == cell ? starts[1] : starts[0];
        starts[1] = SNAKE_NO_CELL;
    } else if (!was_start && mark >= SNAKE_MARK_START) {
        if (starts[1] != SNAKE_NO_CELL)
            return false;
        const bool first = starts[0] == SNAKE_NO_CELL || cell < starts[0];
        starts[1] = first ? starts[0] : cell;
        starts[0] = first ? cell : starts[0];
    }
    map->marks[cell] = (uint8_t)mark;
    return true;
}

snake_cell snake_map_start(const snake_map *map, int32_t player)
{
    return map->starts[player];
}

int32_t snake_map_exits(const snake_map *map, snake_cell cell)
{
    snake_cell around[4];
    grid_around(map->size, cell, around);
    int32_t exits = 0;
    for (int32_t dir = 0; dir < 4; dir++) {
        /* On a board two cells across, both ways lead to the same neighbour. */
        const bool again = dir >= 2 && around[dir] == around[dir - 2];
        exits += around[dir] != cell && !again && !map_is_wall(map, around[dir]);
    }
    return exits;
}

uint64_t snake_map_id(const snake_map *map)
{
    rng mixer = {hash_add(HASH_START, (uint64_t)map->size.width)};
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++)
        mixer.state = hash_add(mixer.state, map->marks[cell]);
    return rng_next(&mixer);
}
