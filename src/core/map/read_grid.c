/* Turns the rows of a file into the cells of a map. One walk over them finds the grid's size and
 * the margin that is no part of it, and a second fills the map. */
#include "../numbers.h"
#include "map_file.h"

#include <stdlib.h>

#define TOO_LARGE "a map may be at most 1024x1024"

/* Boyer and Moore's majority vote. If most of the values are the same, that value ends up as the
 * leader: each vote for another one cancels only one vote for it. */
typedef struct {
    uint32_t leader; /* 0 before the first vote */
    int32_t lead;
    bool is_contested; /* not all votes were the same */
} majority;

static void vote(majority *votes, uint32_t value)
{
    votes->is_contested |= votes->leader != 0 && value != votes->leader;
    if (votes->lead == 0)
        votes->leader = value;
    votes->lead += value == votes->leader ? 1 : -1;
}

/* Which part of which lines holds the cells. */
typedef struct {
    line_range rows;
    bool keeps_margins;   /* blank rows and columns at the rim are floor */
    size_t margin_bytes;  /* of the blanks that every row begins with */
    int32_t margin_cells; /* the blank cells that every row of a sheet begins with */
    bool has_blank_rows;  /* in a sheet, a line of bare separators is a row of floor */
    bool writes_floor;    /* some floor has a character */
    bool ends_rows;       /* every row of a sheet ends in a separator */
    bool has_arrows;      /* some start is a triangle */
    grid size;
    majority walls, floors; /* for the usual glyph of each */
} grid_layout;

/* The size of the blanks that all rows begin with. */
static size_t common_indent(const map_file *file)
{
    const snake_text first = file->lines[file->rows.first].text;
    size_t common = first.size;
    for (int32_t i = file->rows.first; i < file->rows.end; i++) {
        const snake_text line = file->lines[i].text;
        const snake_text drawn = snake_text_trim(line);
        size_t same = 0;
        while (same < common && line.at + same < drawn.at && line.at[same] == first.at[same])
            same++;
        if (drawn.size > 0)
            common = same;
    }
    return common;
}

static row_reader open_row(const map_file *file, const grid_layout *layout, int32_t line)
{
    snake_text text = file->lines[line].text;
    const snake_text drawn = snake_text_trim(text);
    if (!file->style.is_table && !layout->keeps_margins)
        text =
            drawn.size > 0 ? text_between(text.at + layout->margin_bytes, text_end(drawn)) : drawn;
    return (row_reader){.style = &file->style, .rest = text};
}

/* In a table, an empty line is no row. */
static bool is_row(const map_file *file, const grid_layout *layout, int32_t line)
{
    row_reader row = open_row(file, layout, line);
    if (!file->style.is_table ||
        (layout->has_blank_rows && text_has(row.rest, file->style.separator)))
        return true;
    for (row_cell cell; snake_row_next(&row, &cell);)
        if (cell.text.size > 0)
            return true;
    return false;
}

/* ---- The size ---- */

/* What the rows that have a character in them add up to. Only a sheet has cells without one. */
typedef struct {
    int32_t rows, written;
    int32_t left, right; /* the first column with a character, and just past the last */
    majority lengths;    /* so that the odd row gets the blame even if it is first */
} grid_extent;

/* Also refuses what cannot be read, so that a wrong character is reported as such, and not as the
 * wrong length that it leads to. */
static bool measure_row(const map_file *file, grid_layout *layout, int32_t line, grid_extent *all,
                        snake_error *error)
{
    row_reader row = open_row(file, layout, line);
    int32_t count = 0;
    int32_t end = 0;
    for (row_cell cell; snake_row_next(&row, &cell); count++) {
        snake_mark mark = SNAKE_MARK_FLOOR;
        if (cell.text.size == 0)
            continue;
        if (!snake_glyph_mark(&file->style, cell.glyph, &mark) || cell.shares_field)
            return snake_map_refuse_cell(file, line, cell, error);
        if (all->written++ == 0 || count < all->left)
            all->left = count;
        end = count + 1;
        if (end - all->left > SNAKE_MAX_SIDE)
            return FAIL(error, line + 1, snake_text_column(file->lines[line].text, cell.text.at),
                        "this row is too long; " TOO_LARGE);
        layout->writes_floor |= mark == SNAKE_MARK_FLOOR;
    }
    if (end == 0)
        return true;
    all->rows++;
    all->right = max_of(end, all->right);
    layout->ends_rows &= end < count;
    vote(&all->lengths, (uint32_t)count);
    return true;
}

static void set_table_width(const map_style *style, grid_layout *layout, const grid_extent *all)
{
    const int32_t columns = (int32_t)all->lengths.leader - (layout->ends_rows ? 1 : 0);
    const int32_t right = layout->keeps_margins ? columns : min_of(columns, all->right);
    layout->margin_cells = layout->keeps_margins ? 0 : all->left;
    layout->size.width = right - layout->margin_cells;

    /* Where floor is written out, a line of bare separators is only an empty line. */
    const bool has_blanks = all->written < (int64_t)all->rows * (all->right - all->left);
    layout->has_blank_rows = style->is_sheet && (has_blanks || !layout->writes_floor);
}

static bool measure(const map_file *file, grid_layout *layout, snake_error *error)
{
    const line_range rows = layout->rows;
    grid_extent all = {0};
    layout->ends_rows = true;
    for (int32_t i = rows.first; i < rows.end; i++)
        if (!measure_row(file, layout, i, &all, error))
            return false;
    if (all.rows == 0)
        return FAIL(error, rows.first + 1, 1, "the grid is empty");
    layout->size.width = all.right;
    if (file->style.is_table)
        set_table_width(&file->style, layout, &all);
    if (layout->size.width > SNAKE_MAX_SIDE)
        return FAIL(error, rows.first + 1, 1, "the rows are too long; " TOO_LARGE);
    for (int32_t i = rows.first; i < rows.end; i++)
        if (is_row(file, layout, i) && ++layout->size.height > SNAKE_MAX_SIDE)
            return FAIL(error, i + 1, 1, "too many rows; " TOO_LARGE);
    return true;
}

/* ---- The cells ---- */

static bool put_start_or_portal(map_file *file, snake_map *map, snake_cell cell, snake_mark mark,
                                file_place place, snake_error *error)
{
    if (snake_map_set_mark(map, cell, mark)) {
        if (snake_mark_is_start(mark))
            file->starts[map->start_count - 1] = place;
        else
            file->portals[mark - SNAKE_MARK_PORTAL] = place;
        return true;
    }
    if (snake_mark_is_start(mark))
        return FAIL(error, place.line, place.column,
                    "this is a ninth start; a map may have eight, one for each player");
    return FAIL(error, place.line, place.column,
                "this is a third '%c'; a portal stands in exactly two cells",
                snake_mark_char(mark));
}

/* Fills row `y`. A drawing's short row is padded with floor, but in a table it is a mistake. */
static bool fill_row(map_file *file, grid_layout *layout, int32_t line, snake_map *map, int32_t y,
                     snake_error *error)
{
    const int32_t width = map->size.width;
    row_reader row = open_row(file, layout, line);
    int32_t x = -layout->margin_cells;
    int32_t end = 0; /* just past the last cell with a character */
    for (row_cell cell; snake_row_next(&row, &cell); x++) {
        snake_mark mark = SNAKE_MARK_FLOOR;
        if (cell.text.size > 0)
            end = x + 1;
        if (x < 0 || x >= width)
            continue;
        snake_glyph_mark(&file->style, cell.glyph, &mark);
        map->glyphs[y * width + x] = cell.glyph <= UINT16_MAX ? (uint16_t)cell.glyph : 0;
        if (mark == SNAKE_MARK_FLOOR || mark == SNAKE_MARK_WALL) {
            map->marks[y * width + x] = (uint8_t)mark;
            vote(mark == SNAKE_MARK_WALL ? &layout->walls : &layout->floors, cell.glyph);
            continue;
        }
        layout->has_arrows |= cell.glyph >= 0x80;
        const file_place place = {line + 1,
                                  snake_text_column(file->lines[line].text, cell.text.at)};
        if (!put_start_or_portal(file, map, y * width + x, mark, place, error))
            return false;
    }
    const int32_t count = layout->ends_rows ? x - 1 : x;
    if (file->style.is_table && end > 0 && (count < width || end > width))
        return snake_map_refuse_length(file, line, count, width, error);
    return true;
}

static bool fill(map_file *file, grid_layout *layout, snake_map *map, snake_error *error)
{
    map->style = file->style;
    int32_t y = 0;
    for (int32_t i = layout->rows.first; i < layout->rows.end; i++)
        if (is_row(file, layout, i) && !fill_row(file, layout, i, map, y++, error))
            return false;
    map->style.ends_rows = layout->ends_rows;
    map->style.indent = file->style.is_sheet ? layout->margin_cells : (int32_t)layout->margin_bytes;
    if (layout->walls.leader)
        map->style.wall = layout->walls.leader;
    if (layout->floors.leader)
        map->style.floor = layout->floors.leader;
    if (!layout->walls.is_contested && !layout->floors.is_contested && !layout->has_arrows) {
        free(map->glyphs);
        map->glyphs = NULL;
    }
    return true;
}

static snake_map *read_rows(map_file *file, grid_layout *layout, snake_error *error)
{
    if (!measure(file, layout, error))
        return NULL;
    snake_map *map = snake_map_new(layout->size.width, layout->size.height);
    if (map)
        map->glyphs = calloc((size_t)grid_cells(map->size), sizeof *map->glyphs);
    if (!map || !map->glyphs)
        snake_error_set(error, 0, 0, OUT_OF_MEMORY);
    else if (fill(file, layout, map, error))
        return map;
    snake_map_free(map);
    return NULL;
}

snake_map *snake_map_read_grid(map_file *file, snake_error *error)
{
    grid_layout layout = {.rows = file->rows, .margin_bytes = common_indent(file)};
    snake_map *map = read_rows(file, &layout, error);

    /* Blanks round a walled board are a margin. Round an open board they are floor, where the file
     * shows how far they reach: between `start` and `end`, and in a sheet whose floor is blank. */
    const bool shows_rim = file->style.is_table ? map && layout.has_blank_rows : file->style.fenced;
    if (!shows_rim || (map && snake_map_is_ringed(map, 0)))
        return map;
    snake_map_free(map);
    const bool has_outer_rows = !file->style.is_table || !layout.writes_floor;
    layout =
        (grid_layout){.rows = has_outer_rows ? file->outer : file->rows, .keeps_margins = true};
    if (!file->style.fenced)
        file->taken = layout.rows;
    return read_rows(file, &layout, error);
}
