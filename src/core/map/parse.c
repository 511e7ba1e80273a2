/* Reads a map file. People save maps in many ways, so it goes from the whole to the part, in one
 * pass after another:
 *
 *   1. The lines, and the legend that any of them declare.     here, keys.c
 *   2. The kind of each line: row, key, title or comment.      lines.c
 *   3. The grid: which lines it is,                            find_grid.c
 *      whether it is a drawing, a table or a sheet,            detect_style.c, detect_spacing.c
 *      and what is in each cell.                               read_grid.c, glyphs.c, faults.c
 *   4. The checks: can it be played? A draft need not be.      here
 *
 * The map keeps its style and the lines outside the grid, called its prose, so that format.c can
 * write it back as it was. */
#include "map_file.h"

#include <stdlib.h>

static bool split_lines(map_file *file, const char *text, size_t size, snake_error *error)
{
    snake_reader reader;
    snake_text line;
    if (size > SNAKE_MAX_MAP_BYTES)
        return FAIL(error, 1, 1, "this file is too large; a map may have at most 4 MiB");
    if (!snake_reader_open(&reader, text, size, error))
        return false;
    file->style.has_byte_order_mark = reader.rest.at != text;
    for (snake_reader counter = reader; snake_reader_next(&counter, &line);)
        file->count++;
    file->lines = calloc((size_t)file->count + 1, sizeof *file->lines);
    if (!file->lines)
        return FAIL_MEMORY(error);
    while (snake_reader_next(&reader, &line)) {
        file->lines[reader.line - 1].text = line;
        if (reader.line == 1 && text_end(line) < reader.rest.at)
            memcpy(file->style.line_end, text_end(line), (size_t)(reader.rest.at - text_end(line)));
    }
    file->lines[file->count].text = reader.rest;
    return true;
}

/* ---- The checks ---- */

/* The number of the line on which a key of the legend names this character. */
static int32_t line_of_legend(const map_file *file, const char *name, char character)
{
    key_line key;
    for (int32_t i = 0; i < file->count; i++)
        if (snake_key_split(file->lines[i].text, &key) && snake_text_is(key.name, name) &&
            text_has(key.value, character))
            return i + 1;
    return 1;
}

/* "floor = 1" by itself would take away every wall. Its author may mean a storey, or that 0 is the
 * wall. */
static bool check_floor_key(const map_file *file, snake_error *error)
{
    const map_legend *legend = &file->style.legend;
    const legend_entry *one = snake_legend_find(legend, '1');
    const snake_text rows = map_file_text(file, file->rows);
    if (!one || one->mark != SNAKE_MARK_FLOOR || snake_legend_find(legend, '0') ||
        !text_has(rows, '1') || text_has(rows, '#'))
        return true;
    for (int32_t i = 0; i < legend->count; i++)
        if (legend->entries[i].mark == SNAKE_MARK_WALL)
            return true;
    return FAIL(error, line_of_legend(file, "floor", '1'), 1,
                "this makes floor of every 1 in the grid; add a line such as 'wall = 0', or delete "
                "this one");
}

static bool check_playable(const map_file *file, const snake_map *map, snake_error *error)
{
    for (int32_t i = 0; i < MAP_PORTAL_COUNT; i++) {
        const char letter = MAP_PORTAL_LETTERS[i];
        const legend_entry *entry = snake_legend_find(&file->style.legend, (uint32_t)letter);
        if (entry && snake_mark_is_portal((snake_mark)entry->mark) && map->portals[i].count == 0)
            return FAIL(error, line_of_legend(file, "portals", letter), 1,
                        "the portal '%c' is not in the grid; put it in exactly two cells", letter);
        if (map->portals[i].count == 1)
            return FAIL(error, file->portals[i].line, file->portals[i].column,
                        "the portal '%c' leads nowhere; put it in exactly two cells", letter);
    }
    for (int32_t i = 0; i < map->start_count; i++)
        if (snake_map_exits(map, map->starts[i]) == 0)
            return FAIL(error, file->starts[i].line, file->starts[i].column,
                        "this start is walled in; give it floor to move to");
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++)
        if (map_is_floor(map, cell) && snake_map_exits(map, cell) > 0)
            return true;
    return FAIL(error, file->rows.first + 1, 1,
                "a map needs two floor cells side by side; use '.', '0' or a space for floor");
}

/* ---- The passes ---- */

static snake_map *read_lines(map_file *file, bool is_draft, snake_error *error)
{
    if (!snake_keys_read_legend(file, error))
        return NULL;
    for (int32_t i = 0; i < file->count; i++)
        file->lines[i].kind = snake_line_kind(&file->style.legend, file->lines[i].text);
    if (!snake_map_find_grid(file, error) || !snake_keys_check(file, error) ||
        !check_floor_key(file, error))
        return NULL;
    snake_map_detect_style(file);
    snake_map *map = snake_map_read_grid(file, error);
    if (!map)
        return NULL;
    if (!snake_prose_keep(map, file))
        snake_error_set(error, 0, 0, OUT_OF_MEMORY);
    else if (is_draft || check_playable(file, map, error))
        return map;
    snake_map_free(map);
    return NULL;
}

/* A brace or a bracket, and then a string. */
static bool is_json(const map_file *file)
{
    const snake_text all = map_file_text(file, (line_range){0, file->count});
    const snake_text text = snake_text_strip(all, " \t\r\n");
    return (text_begins(text, "{") || text_begins(text, "[")) &&
           text_begins(snake_text_strip(text, "{[ \t\r\n"), "\"");
}

static snake_map *parse(const char *text, size_t size, bool is_draft, snake_error *error)
{
    map_file file = {.style.line_end = "\n"};
    if (!split_lines(&file, text, size, error))
        return NULL;
    snake_map *map = read_lines(&file, is_draft, error);
    if (!map && error && error->line > 0 && is_json(&file))
        snake_error_set(error, 1, 1,
                        "this is JSON; keep only the rows of the grid, each on a line of its own, "
                        "without the quotes and commas round them");
    free(file.lines);
    return map;
}

snake_map *snake_map_parse(const char *text, size_t size, snake_error *error)
{
    return parse(text, size, false, error);
}

snake_map *snake_map_parse_draft(const char *text, size_t size, snake_error *error)
{
    return parse(text, size, true, error);
}
