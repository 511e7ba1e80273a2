/* Finds the size of a grid, and the margin that is no part of it. */
#include "majority.h"
#include "map_file.h"

#define TOO_LARGE "a map may be at most 1024x1024"

/* The size of the blanks that all rows begin with. */
static size_t common_indent(snake_reader rows)
{
    snake_text common = {0};
    for (snake_text line; snake_reader_next(&rows, &line);) {
        const snake_text drawn = snake_text_trim(line);
        if (drawn.size == 0)
            continue;
        const snake_text indent = text_between(line.at, drawn.at);
        if (!common.at)
            common = indent;
        size_t same = 0;
        while (same < common.size && same < indent.size && indent.at[same] == common.at[same])
            same++;
        common.size = same;
        if (same == 0)
            break;
    }
    return common.size;
}

/* The part of a line that a drawing's cells are in. */
static snake_text drawn_part(const grid_layout *layout, snake_text line)
{
    if (layout->keeps_margins)
        return line;
    const snake_text drawn = snake_text_trim(line);
    if (drawn.size == 0)
        return drawn;
    return text_between(line.at + layout->margin_bytes, text_end(drawn));
}

/* A row's cells, counted from 0. Only in a sheet do some of them have no character. */
typedef struct {
    int32_t count;
    int32_t written;    /* how many have a character */
    int32_t first, end; /* the first of those, and just past the last */
    bool has_floor;     /* one of those is floor */
} row_extent;

/* Also refuses what cannot be read, so that a wrong character is reported as such, and not as the
 * wrong length that it leads to. */
static bool measure_row(glyph_cache *glyphs, const grid_layout *layout, snake_text line,
                        int32_t number, row_extent *result, snake_error *error)
{
    const map_style *style = glyphs->style;
    row_extent extent = {0};
    row_reader row = row_open(glyphs, style->is_table ? line : drawn_part(layout, line));
    for (row_cell cell; row_next(&row, &cell); extent.count++) {
        if (cell.text.size == 0)
            continue;
        if (!cell.is_known || cell.shares_field)
            return snake_map_refuse_cell(style, line, number, cell, error);
        if (extent.written++ == 0)
            extent.first = extent.count;
        extent.end = extent.count + 1;
        if (extent.end - extent.first > SNAKE_MAX_SIDE)
            return FAIL(error, number, snake_text_column(line, cell.text.at),
                        "this row is too long; " TOO_LARGE);
        if (cell.mark == SNAKE_MARK_FLOOR)
            extent.has_floor = true;
    }
    *result = extent;
    return true;
}

/* What the rows that have a character in them add up to. */
typedef struct {
    int32_t rows, written;
    int32_t left, right; /* the first column with a character, and just past the last */
    majority counts;     /* so that the odd row gets the blame even if it is first */
    bool has_floor, all_end_blank;
} grid_extent;

static void add_row(grid_extent *all, const row_extent *row)
{
    if (all->rows++ == 0 || row->first < all->left)
        all->left = row->first;
    if (row->end > all->right)
        all->right = row->end;
    all->written += row->written;
    if (row->has_floor)
        all->has_floor = true;
    if (row->end == row->count)
        all->all_end_blank = false;
    majority_add(&all->counts, (uint32_t)row->count);
}

static void set_table_width(const map_style *style, grid_layout *layout, const grid_extent *all)
{
    layout->ends_rows = all->all_end_blank;
    layout->writes_floor = all->has_floor;
    const int32_t usual_count = (int32_t)all->counts.leader;
    const int32_t columns = layout->ends_rows ? usual_count - 1 : usual_count;
    int32_t right = all->right < columns ? all->right : columns;
    if (layout->keeps_margins)
        right = columns;
    else
        layout->margin_cells = all->left;
    layout->size.width = right - layout->margin_cells;

    /* Where floor is written out, a line of bare separators is only an empty line. */
    const bool has_blanks = all->written < (int64_t)all->rows * (all->right - all->left);
    layout->has_blank_rows = style->is_sheet && (has_blanks || !all->has_floor);
}

bool snake_layout_open_row(glyph_cache *glyphs, const grid_layout *layout, snake_text line,
                           row_reader *row)
{
    if (!glyphs->style->is_table) {
        *row = row_open(glyphs, drawn_part(layout, line));
        return true;
    }
    *row = row_open(glyphs, line);
    row_cell cell;
    bool is_row = layout->has_blank_rows && text_has(line, glyphs->style->separator);
    for (row_reader search = *row; !is_row && row_next(&search, &cell);)
        is_row = cell.text.size > 0;
    for (int32_t i = 0; is_row && i < layout->margin_cells; i++)
        if (!row_next(row, &cell))
            break;
    return is_row;
}

/* A drawing's short row is padded with floor, but in a table it is a mistake. */
static bool check_length(glyph_cache *glyphs, const grid_layout *layout, snake_text line,
                         int32_t number, snake_error *error)
{
    row_extent row = {0};
    if (!glyphs->style->is_table || !measure_row(glyphs, layout, line, number, &row, error))
        return true;
    const int32_t right = layout->margin_cells + layout->size.width;
    const int32_t count = layout->ends_rows ? row.count - 1 : row.count;
    if (row.written == 0 || (count >= right && row.end <= right))
        return true;
    return FAIL(error, number, snake_text_column(line, text_end(line)),
                "this row has %d cells, but others have %d; give all the same length",
                (int)(count - layout->margin_cells), (int)layout->size.width);
}

/* `is_uneven` says that the rows differ in length. */
static bool count_rows(glyph_cache *glyphs, grid_layout *layout, bool is_uneven, snake_error *error)
{
    snake_reader rows = layout->rows;
    for (snake_text line; snake_reader_next(&rows, &line);) {
        row_reader row;
        if (!snake_layout_open_row(glyphs, layout, line, &row))
            continue;
        if (++layout->size.height > SNAKE_MAX_SIDE)
            return FAIL(error, rows.line, 1, "too many rows; " TOO_LARGE);
        if (is_uneven && !check_length(glyphs, layout, line, rows.line, error))
            return false;
    }
    return true;
}

bool snake_map_measure(glyph_cache *glyphs, grid_layout *layout, snake_error *error)
{
    if (!layout->keeps_margins)
        layout->margin_bytes = common_indent(layout->rows);
    grid_extent all = {.all_end_blank = true};
    snake_reader rows = layout->rows;
    for (snake_text line; snake_reader_next(&rows, &line);) {
        row_extent row = {0};
        if (!measure_row(glyphs, layout, line, rows.line, &row, error))
            return false;
        if (row.written > 0)
            add_row(&all, &row);
    }
    if (all.rows == 0)
        return FAIL(error, layout->rows.line + 1, 1, "the grid is empty");

    layout->size.width = all.right;
    if (glyphs->style->is_table)
        set_table_width(glyphs->style, layout, &all);
    if (layout->size.width > SNAKE_MAX_SIDE)
        return FAIL(error, layout->rows.line + 1, 1, "the rows are too long; " TOO_LARGE);
    return count_rows(glyphs, layout, all.counts.is_contested, error);
}
