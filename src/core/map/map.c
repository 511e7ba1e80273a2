/* The map handle: its marks, its cells, and copies of it. */
#include "map.h"

#include "../rng.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* ---- Marks ---- */

/* Indexed by mark. Map ids are hashes of the marks' numbers, and score tables store them: never
 * renumber a mark. */
static const char mark_characters[] = ".#" MAP_START_CHARACTERS MAP_PORTAL_LETTERS;

char snake_mark_char(snake_mark mark)
{
    assert((int)mark < MAP_MARK_COUNT);
    return mark_characters[mark];
}

bool snake_mark_from_char(char c, snake_mark *mark)
{
    const char *found = memchr(mark_characters, c, MAP_MARK_COUNT);
    if (found)
        *mark = (snake_mark)(found - mark_characters);
    return found != NULL;
}

bool snake_mark_is_start(snake_mark mark)
{
    return mark >= SNAKE_MARK_START && mark <= SNAKE_MARK_START_ANY;
}

bool snake_mark_is_portal(snake_mark mark)
{
    return mark >= SNAKE_MARK_PORTAL;
}

snake_dir snake_mark_heading(snake_mark mark)
{
    return snake_mark_is_start(mark) ? (snake_dir)(mark - SNAKE_MARK_START) : SNAKE_AHEAD;
}

snake_mark snake_mark_portal(char letter)
{
    snake_mark mark = SNAKE_MARK_FLOOR;
    snake_mark_from_char(letter, &mark);
    return snake_mark_is_portal(mark) ? mark : SNAKE_MARK_FLOOR;
}

/* ---- Maps ---- */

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
    if (map->marks)
        return map;
    snake_map_free(map);
    return NULL;
}

void snake_map_free(snake_map *map)
{
    if (!map)
        return;
    free(map->marks);
    free(map->prose);
    free(map->glyphs);
    free(map);
}

/* Gives `map` the prose and style of `source`, and memory for glyphs if that has any. Frees it if
 * memory runs out. */
static snake_map *with_file_of(snake_map *map, const snake_map *source)
{
    if (!map)
        return NULL;
    map->style = source->style;
    map->prose_size = source->prose_size;
    if (source->prose)
        map->prose = malloc(source->prose_size);
    if (source->prose && map->prose)
        memcpy(map->prose, source->prose, source->prose_size);
    if (source->glyphs)
        map->glyphs = calloc((size_t)grid_cells(map->size), sizeof *map->glyphs);
    if ((source->prose && !map->prose) || (source->glyphs && !map->glyphs)) {
        snake_map_free(map);
        return NULL;
    }
    return map;
}

snake_map *snake_map_crop(const snake_map *map, int32_t x, int32_t y, int32_t width, int32_t height)
{
    snake_map *part = with_file_of(snake_map_new(width, height), map);
    if (!part)
        return NULL;
    for (int32_t row = 0; row < height; row++) {
        for (int32_t column = 0; column < width; column++) {
            const int64_t from_x = (int64_t)x + column;
            const int64_t from_y = (int64_t)y + row;
            if (from_x < 0 || from_x >= map->size.width || from_y < 0 || from_y >= map->size.height)
                continue;
            const snake_cell from = (snake_cell)(from_y * map->size.width + from_x);
            snake_map_set_mark(part, row * width + column, snake_map_mark(map, from));
            if (part->glyphs && map->glyphs)
                part->glyphs[row * width + column] = map->glyphs[from];
        }
    }
    return part;
}

snake_map *snake_map_copy_cells(const snake_map *map)
{
    snake_map *copy = snake_map_new(map->size.width, map->size.height);
    if (!copy)
        return NULL;
    memcpy(copy->marks, map->marks, (size_t)grid_cells(map->size));
    memcpy(copy->starts, map->starts, sizeof map->starts);
    memcpy(copy->portals, map->portals, sizeof map->portals);
    copy->start_count = map->start_count;
    copy->portal_cells = map->portal_cells;
    return copy;
}

snake_map *snake_map_copy(const snake_map *map)
{
    snake_map *copy = with_file_of(snake_map_copy_cells(map), map);
    if (copy && copy->glyphs && map->glyphs)
        memcpy(copy->glyphs, map->glyphs, (size_t)grid_cells(map->size) * sizeof *map->glyphs);
    return copy;
}

bool snake_map_is_ringed(const snake_map *map, int32_t inset)
{
    const int32_t width = map->size.width;
    const int32_t right = width - 1 - inset;
    const int32_t bottom = map->size.height - 1 - inset;
    if (right - inset < 2 || bottom - inset < 2)
        return false;
    for (int32_t x = inset; x <= right; x++)
        if (!map_is_wall(map, inset * width + x) || !map_is_wall(map, bottom * width + x))
            return false;
    for (int32_t y = inset; y <= bottom; y++)
        if (!map_is_wall(map, y * width + inset) || !map_is_wall(map, y * width + right))
            return false;
    return true;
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

snake_cell snake_map_neighbour(const snake_map *map, snake_cell cell, snake_dir dir)
{
    return map_beyond(map, cell, dir);
}

static void add_start(snake_map *map, snake_cell cell)
{
    assert(map->start_count < SNAKE_MAX_PLAYERS);
    int32_t place = map->start_count++;
    for (; place > 0 && map->starts[place - 1] > cell; place--)
        map->starts[place] = map->starts[place - 1];
    map->starts[place] = cell;
}

static void remove_start(snake_map *map, snake_cell cell)
{
    for (int32_t i = 1; i < map->start_count; i++)
        if (map->starts[i] > cell)
            map->starts[i - 1] = map->starts[i];
    map->starts[--map->start_count] = SNAKE_NO_CELL;
}

static void add_portal_end(snake_map *map, snake_cell cell)
{
    map_portal *portal = &map->portals[map->marks[cell] - SNAKE_MARK_PORTAL];
    assert(portal->count < 2);
    if (portal->count == 0)
        portal->ends[0] = cell;
    portal->ends[1] = cell;
    portal->count++;
    map->portal_cells++;
}

static void remove_portal_end(snake_map *map, snake_cell cell)
{
    map_portal *portal = &map->portals[map->marks[cell] - SNAKE_MARK_PORTAL];
    const snake_cell other = map_other_end(map, cell);
    *portal = (map_portal){{other, other}, portal->count - 1};
    map->portal_cells--;
}

bool snake_map_set_mark(snake_map *map, snake_cell cell, snake_mark mark)
{
    const snake_mark old = snake_map_mark(map, cell);
    if (mark == old)
        return true;
    if ((unsigned)mark >= MAP_MARK_COUNT)
        return false;
    if (snake_mark_is_start(mark) && !snake_mark_is_start(old) &&
        map->start_count == SNAKE_MAX_PLAYERS)
        return false;
    if (snake_mark_is_portal(mark) && map->portals[mark - SNAKE_MARK_PORTAL].count == 2)
        return false;

    if (snake_mark_is_start(old))
        remove_start(map, cell);
    if (snake_mark_is_portal(old))
        remove_portal_end(map, cell);
    map->marks[cell] = (uint8_t)mark;
    if (snake_mark_is_start(mark))
        add_start(map, cell);
    if (snake_mark_is_portal(mark))
        add_portal_end(map, cell);
    return true;
}

snake_cell snake_map_start(const snake_map *map, int32_t player)
{
    if (player < 0 || player >= map->start_count)
        return SNAKE_NO_CELL;
    return map->starts[player];
}

snake_cell snake_map_portal(const snake_map *map, snake_mark mark, int32_t end)
{
    if (!snake_mark_is_portal(mark) || (unsigned)mark >= MAP_MARK_COUNT)
        return SNAKE_NO_CELL;
    const map_portal *portal = &map->portals[mark - SNAKE_MARK_PORTAL];
    return end >= 0 && end < portal->count ? portal->ends[end] : SNAKE_NO_CELL;
}

int32_t snake_map_exits(const snake_map *map, snake_cell cell)
{
    snake_cell around[4];
    map_around(map, cell, around);
    int32_t exits = 0;
    for (int32_t dir = 0; dir < 4; dir++) {
        /* Through portals, or on a board two cells across, two ways may lead to one cell. */
        bool is_new = around[dir] != cell;
        for (int32_t earlier = 0; earlier < dir; earlier++)
            if (around[earlier] == around[dir])
                is_new = false;
        if (is_new && map_is_floor(map, around[dir]))
            exits++;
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
