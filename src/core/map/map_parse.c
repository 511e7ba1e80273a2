/* Reads a map file: finds the grid among the other lines, and checks those. */
#include "map.h"

#include <string.h>

typedef struct {
    snake_reader rows; /* over the grid's lines alone */
    bool found, fenced;
} grid_place;

static void extend(grid_place *place, const snake_reader *after)
{
    place->rows.rest.size = (size_t)(after->rest.at - place->rows.rest.at);
}

/* The grid runs from the first row to the last, or from `start` to `end`. */
static bool find_grid(snake_reader reader, grid_place *place, snake_error *error)
{
    snake_reader before = reader;
    snake_reader first_title = {0};
    for (snake_text line; snake_reader_next(&reader, &line); before = reader) {
        const line_kind kind = snake_map_classify(line);
        if (place->fenced && kind == LINE_END) {
            extend(place, &before);
            return true;
        }
        if (!place->found && (kind == LINE_START || kind == LINE_ROW))
            *place = (grid_place){kind == LINE_START ? reader : before, true, kind == LINE_START};
        /* Bare words below the grid are a row gone wrong. */
        if (place->found && (kind == LINE_ROW || kind == LINE_TITLE))
            extend(place, &reader);
        if (kind == LINE_TITLE && !first_title.rest.at)
            first_title = before;
    }
    if (place->fenced)
        return FAIL(error, place->rows.line, 1, "this 'start' has no 'end' line after the grid");
    if (place->found)
        return true;
    if (first_title.rest.at)
        return FAIL(error, first_title.line + 1, 1,
                    "there is no grid here; draw one with '#' for a wall and '.' for floor");
    return FAIL(error, 1, 1, "the map is empty; draw a grid with '#' for a wall and '.' for floor");
}

static bool check_notes(snake_reader reader, const grid_place *place, snake_error *error)
{
    const snake_text rows = place->rows.rest;
    snake_rules seen = {0};
    for (snake_text line; snake_reader_next(&reader, &line);) {
        if (line.at >= rows.at && line.at < rows.at + rows.size)
            continue;
        if (line.at > rows.at && snake_map_classify(line) == LINE_ROW)
            return FAIL(error, reader.line, 1, "this row comes after 'end'; a file holds one grid");
        if (!snake_map_check_note(line, reader.line, &seen, error))
            return false;
    }
    return true;
}

static bool check_floor(const snake_map *map, int32_t line, snake_error *error)
{
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++)
        if (!map_is_wall(map, cell) && snake_map_exits(map, cell) > 0)
            return true;
    return FAIL(error, line, 1,
                "a map needs two floor cells side by side; use '.', '0' or a space for floor");
}

static bool keep_notes(snake_map *map, snake_text file, snake_text rows, snake_error *error)
{
    map->grid_at = (size_t)(rows.at - file.at);
    const snake_text parts[] = {{file.at, map->grid_at},
                                snake_text_of(GRID_GAP),
                                text_from(file, map->grid_at + rows.size)};
    snake_reader reader = {file, 0};
    snake_text line;
    if (snake_reader_next(&reader, &line) && line.size < file.size) {
        memset(map->style.line_end, 0, sizeof map->style.line_end);
        memcpy(map->style.line_end, line.at + line.size,
               (size_t)(reader.rest.at - line.at) - line.size);
    }
    return snake_map_set_notes(map, parts, COUNT(parts)) || FAIL_MEMORY(error);
}

snake_map *snake_map_parse(const char *text, size_t size, snake_error *error)
{
    snake_reader reader;
    grid_place place = {0};
    if (size > SNAKE_MAX_MAP_BYTES) {
        snake_error_set(error, 1, 1, "this file is too large; a map may have at most 4 MiB");
        return NULL;
    }
    if (!snake_reader_open(&reader, text, size, error) || !find_grid(reader, &place, error) ||
        !check_notes(reader, &place, error))
        return NULL;
    snake_map *map = snake_map_read_grid(place.rows, place.fenced, error);
    if (map && check_floor(map, place.rows.line + 1, error) &&
        keep_notes(map, (snake_text){text, size}, place.rows.rest, error))
        return map;
    snake_map_free(map);
    return NULL;
}
