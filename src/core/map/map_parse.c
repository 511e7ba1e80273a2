/* Reads a map file. People save maps in many ways, so it goes from the whole to the part, and each
 * step settles one question in a few passes over the text:
 *
 *   1. Which characters does the file itself declare?     glyphs.c
 *   2. Which lines are the grid?                          find_grid.c, line.c
 *   3. Are the keys round it right?                       keys.c
 *   4. Is the grid a drawing, a table or a sheet?         detect_style.c
 *   5. How large is it, and can every cell be read?       measure.c, row.h
 *   6. What is in each cell?                              read_grid.c
 *   7. Can it be played? A draft need not be.             here
 *
 * The map keeps its style and the lines outside the grid, called its prose, so that map_format.c
 * can write it back as it was. */
#include "map_file.h"

static bool check_starts(const snake_map *map, const grid_layout *layout, snake_error *error)
{
    for (int32_t i = 0; i < map->start_count; i++) {
        if (snake_map_exits(map, map->starts[i]) > 0)
            continue;
        snake_error_set(error, 0, 0, "this start is walled in; give it floor to move to");
        snake_map_locate_cell(map, layout, map->starts[i], error);
        return false;
    }
    return true;
}

/* The number of the line on which a key of the legend names this character. */
static int32_t line_of_legend(snake_reader file, const char *name, char character)
{
    for (snake_text line, key, value; snake_reader_next(&file, &line);)
        if (snake_key_split(line, &key, &value) && snake_text_is(key, name) &&
            text_has(value, character))
            break;
    return file.line;
}

/* "floor = 1" by itself would take away every wall. Its author may mean a storey, or that 0 is the
 * wall. */
static bool check_floor_key(const map_legend *legend, snake_reader file, snake_text rows,
                            snake_error *error)
{
    const legend_entry *one = snake_legend_find(legend, '1');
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

static bool check_portals(const snake_map *map, snake_reader file, const grid_layout *layout,
                          snake_error *error)
{
    const map_legend *legend = &map->style.legend;
    for (int32_t i = 0; i < legend->count; i++) {
        const snake_mark mark = (snake_mark)legend->entries[i].mark;
        if (!snake_mark_is_portal(mark))
            continue;
        const char letter = snake_mark_char(mark);
        const map_portal *portal = &map->portals[mark - SNAKE_MARK_PORTAL];
        if (portal->count == 0)
            return FAIL(error, line_of_legend(file, "portals", letter), 1,
                        "the portal '%c' is not in the grid; put it in exactly two cells", letter);
        if (portal->count == 1) {
            snake_error_set(error, 0, 0,
                            "the portal '%c' leads nowhere; put it in exactly two cells", letter);
            snake_map_locate_cell(map, layout, portal->ends[0], error);
            return false;
        }
    }
    return true;
}

static bool check_floor(const snake_map *map, const grid_layout *layout, snake_error *error)
{
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++)
        if (map_is_floor(map, cell) && snake_map_exits(map, cell) > 0)
            return true;
    return FAIL(error, layout->rows.line + 1, 1,
                "a map needs two floor cells side by side; use '.', '0' or a space for floor");
}

static bool check_after_end(const map_legend *legend, snake_reader file, snake_text fence,
                            snake_error *error)
{
    for (snake_text line; fence.size > 0 && snake_reader_next(&file, &line);)
        if (line.at >= text_end(fence) && snake_line_kind(legend, line) == LINE_ROW)
            return FAIL(error, file.line, 1, "this row comes after 'end'; a file holds one grid");
    return true;
}

static void detect_line_end(map_style *style, snake_reader file)
{
    snake_text line;
    if (!snake_reader_next(&file, &line) || text_end(line) == file.rest.at)
        return;
    memset(style->line_end, 0, sizeof style->line_end);
    memcpy(style->line_end, text_end(line), (size_t)(file.rest.at - text_end(line)));
}

/* The lines that are not prose. */
static snake_text grid_lines(const grid_place *place, snake_reader rows)
{
    return place->fence.size > 0 ? place->fence : rows.rest;
}

static snake_map *parse(const char *text, size_t size, bool is_draft, snake_error *error)
{
    if (size > SNAKE_MAX_MAP_BYTES) {
        snake_error_set(error, 1, 1, "this file is too large; a map may have at most 4 MiB");
        return NULL;
    }
    snake_reader file;
    grid_place place;
    map_style style = MAP_PLAIN_STYLE;
    if (!snake_reader_open(&file, text, size, error) ||
        !snake_legend_read(&style.legend, file, error) ||
        !snake_map_find_grid(&style.legend, file, &place, error) ||
        !snake_keys_check(file, grid_lines(&place, place.rows), error) ||
        !check_floor_key(&style.legend, file, place.rows.rest, error) ||
        !check_after_end(&style.legend, file, place.fence, error))
        return NULL;

    style.fenced = place.fence.size > 0;
    style.has_byte_order_mark = file.rest.at != text;
    detect_line_end(&style, file);
    snake_map_detect_style(&style, place.rows);
    grid_layout layout;
    snake_map *map = snake_map_read_grid(&style, &place, &layout, error);
    if (!map)
        return NULL;

    const snake_text taken = grid_lines(&place, layout.rows);
    if (!snake_prose_keep(map, text_between(file.rest.at, taken.at),
                          text_between(text_end(taken), text_end(file.rest))))
        snake_error_set(error, 0, 0, OUT_OF_MEMORY);
    else if (is_draft || (check_portals(map, file, &layout, error) &&
                          check_starts(map, &layout, error) && check_floor(map, &layout, error)))
        return map;
    snake_map_free(map);
    return NULL;
}

snake_map *snake_map_parse(const char *text, size_t size, snake_error *error)
{
    return parse(text, size, false, error);
}

snake_map *snake_map_parse_draft(const char *text, size_t size, snake_error *error)
{
    return parse(text, size, true, error);
}
