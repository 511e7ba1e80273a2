/* Turns the rows of a file into the cells of a map, and says what is wrong with a cell. */
#include "majority.h"
#include "map_file.h"

#include <stdlib.h>

#define UNKNOWN_CHARACTER                                                                          \
    "'%.*s' is not a map character; use '#' or '1' for a wall, '.' or '0' for floor, or add a "    \
    "line "

/* What is wrong, if it is not merely that the character is unknown; else NULL. */
static const char *special_hint(const map_style *style, snake_text line, row_cell cell)
{
    const line_kind kind = snake_line_kind(&style->legend, line);
    const char *at = cell.text.at;
    if (kind == LINE_KEY && snake_text_has_any(line, "[{"))
        return "begin the grid on a line of its own";
    if (kind == LINE_KEY || (kind == LINE_COMMENT && line.at[line.size - 1] != '#'))
        return "keys and comments go above the grid";
    if (at > line.at && at[-1] == '+' && *at >= 'R' && *at <= 'Z')
        return "if this is a warp of GNOME Nibbles, redraw it as a portal: the same letter in "
               "two cells, and a line such as 'portals = R' above the grid";
    if (text_is_among(cell.glyph, SHEET_SEPARATORS "\""))
        return "a separator must stand between all the cells of a grid, or between none";
    return NULL;
}

bool snake_map_refuse_cell(const map_style *style, snake_text line, int32_t number, row_cell cell,
                           snake_error *error)
{
    const int32_t column = snake_text_column(line, cell.text.at);
    const char *at = cell.text.at;
    const int size = text_is_digit(*at) ? 1 : (int)cell.text.size;
    if (cell.is_known)
        return FAIL(error, number, column,
                    "a cell of a sheet holds one character, such as 1 for a wall or 0 for floor");
    if (cell.glyph == '\t')
        return FAIL(error, number, column, "a tab has no fixed width; use spaces or '.' for floor");
    if (cell.glyph == CHAR_INVALID)
        return FAIL(error, number, column,
                    "the byte 0x%02X is not a map character; save the file as UTF-8",
                    (unsigned char)*at);
    if (!snake_text_is_printable(cell.glyph))
        return FAIL(error, number, column,
                    "U+%04X cannot be seen and is not a map character; delete it",
                    (unsigned)cell.glyph);
    if (snake_legend_find(&style->legend, cell.glyph))
        return FAIL(error, number, column,
                    "'%.*s' is in more than one of the keys wall, floor and portals; keep one",
                    size, at);
    const char *hint = special_hint(style, line, cell);
    if (hint)
        return FAIL(error, number, column, "'%.*s' is not a map character; %s", size, at, hint);
    if (snake_mark_is_portal(snake_mark_portal(*at)))
        return FAIL(error, number, column,
                    UNKNOWN_CHARACTER "'wall = %c', 'floor = %c' or 'portals = %c'", size, at, *at,
                    *at, *at);
    return FAIL(error, number, column, UNKNOWN_CHARACTER "'wall = %.*s' or 'floor = %.*s'", size,
                at, size, at, size, at);
}

/* Puts a cell in a new map. `votes` find the usual glyphs of floor and of wall, indexed by mark.
 * False if the map cannot have another start or portal. */
static bool store(snake_map *map, majority *votes, snake_cell place, row_cell cell)
{
    if (cell.glyph <= UINT16_MAX)
        map->glyphs[place] = (uint16_t)cell.glyph;
    if (cell.mark == SNAKE_MARK_FLOOR || cell.mark == SNAKE_MARK_WALL) {
        map->marks[place] = (uint8_t)cell.mark;
        majority_add(&votes[cell.mark], cell.glyph);
        return true;
    }
    if (cell.glyph >= 0x80)
        map->style.has_arrows = true;
    return snake_map_set_mark(map, place, cell.mark);
}

/* If a cell cannot be stored, `refused` gets it. */
static bool fill_row(snake_map *map, majority *votes, row_reader row, snake_cell first,
                     row_cell *refused)
{
    const snake_cell end = first + map->size.width;
    row_cell cell;
    for (snake_cell place = first; place < end && row_next(&row, &cell); place++) {
        if (!store(map, votes, place, cell)) {
            *refused = cell;
            return false;
        }
    }
    return true;
}

static bool refuse_extra(snake_mark mark, int32_t line, int32_t column, snake_error *error)
{
    if (snake_mark_is_start(mark))
        return FAIL(error, line, column,
                    "this is a ninth start; a map may have eight, one for each player");
    return FAIL(error, line, column, "this is a third '%c'; a portal stands in exactly two cells",
                snake_mark_char(mark));
}

static void keep_usual_glyphs(snake_map *map, majority walls, majority floors)
{
    if (walls.leader)
        map->style.wall = walls.leader;
    if (floors.leader)
        map->style.floor = floors.leader;
    if (!walls.is_contested && !floors.is_contested) {
        free(map->glyphs);
        map->glyphs = NULL;
    }
}

static bool fill(snake_map *map, glyph_cache *glyphs, const grid_layout *layout, snake_error *error)
{
    majority votes[] = {[SNAKE_MARK_FLOOR] = {0}, [SNAKE_MARK_WALL] = {0}};
    snake_reader rows = layout->rows;
    snake_cell row_start = 0;
    for (snake_text line; snake_reader_next(&rows, &line);) {
        row_reader row;
        row_cell cell;
        if (!snake_layout_open_row(glyphs, layout, line, &row))
            continue;
        if (!fill_row(map, votes, row, row_start, &cell))
            return refuse_extra(cell.mark, rows.line, snake_text_column(line, cell.text.at), error);
        row_start += map->size.width;
    }
    keep_usual_glyphs(map, votes[SNAKE_MARK_WALL], votes[SNAKE_MARK_FLOOR]);
    return true;
}

static snake_map *read_rows(const map_style *style, grid_layout *layout, snake_error *error)
{
    glyph_cache glyphs = {.style = style};
    if (!snake_map_measure(&glyphs, layout, error))
        return NULL;
    snake_map *map = snake_map_new(layout->size.width, layout->size.height);
    if (map)
        map->glyphs = calloc((size_t)grid_cells(map->size), sizeof *map->glyphs);
    if (!map || !map->glyphs) {
        snake_map_free(map);
        snake_error_set(error, 0, 0, OUT_OF_MEMORY);
        return NULL;
    }
    map->style = *style;
    map->style.ends_rows = layout->ends_rows;
    map->style.indent = style->is_sheet ? layout->margin_cells : (int32_t)layout->margin_bytes;
    if (fill(map, &glyphs, layout, error))
        return map;
    snake_map_free(map);
    return NULL;
}

snake_map *snake_map_read_grid(const map_style *style, const grid_place *place, grid_layout *layout,
                               snake_error *error)
{
    *layout = (grid_layout){.rows = place->rows};
    snake_map *map = read_rows(style, layout, error);

    /* Blanks round a walled board are a margin. Round an open board they are floor, where the file
     * shows how far they reach: between `start` and `end`, and in a sheet whose floor is blank. */
    const bool shows_rim = style->is_table ? map && layout->has_blank_rows : style->fenced;
    if (!shows_rim || (map && snake_map_is_ringed(map, 0)))
        return map;
    snake_map_free(map);
    const snake_reader rows = layout->writes_floor ? place->rows : place->outer;
    *layout = (grid_layout){.rows = rows, .keeps_margins = true};
    return read_rows(style, layout, error);
}

void snake_map_locate_cell(const snake_map *map, const grid_layout *layout, snake_cell cell,
                           snake_error *error)
{
    snake_reader rows = layout->rows;
    snake_text line = rows.rest;
    glyph_cache glyphs = {.style = &map->style};
    row_reader row = row_open(&glyphs, line);
    for (int32_t y = 0; y <= cell / map->size.width && snake_reader_next(&rows, &line);)
        if (snake_layout_open_row(&glyphs, layout, line, &row))
            y++;
    row_cell found = {.text = line};
    for (int32_t x = 0; x <= cell % map->size.width; x++)
        row_next(&row, &found);
    if (error) {
        error->line = rows.line;
        error->column = snake_text_column(line, found.text.at);
    }
}
