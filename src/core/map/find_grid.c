/* Finds the grid among the other lines of a file. It runs from `start` to `end`, or else from the
 * first line that is a row by its own looks to the last. Its top is then corrected by what the
 * rest of the grid looks like. */
#include "map_file.h"

static snake_text trimmed(const map_file *file, int32_t line)
{
    return snake_text_trim(file->lines[line].text);
}

static bool find_fenced(map_file *file, int32_t start, snake_error *error)
{
    int32_t end = start + 1;
    while (end < file->count && !snake_text_is(trimmed(file, end), "end"))
        end++;
    if (end == file->count)
        return FAIL(error, start + 1, 1, "this 'start' has no 'end' line after the grid");
    for (int32_t i = end + 1; i < file->count; i++)
        if (file->lines[i].kind == LINE_ROW)
            return FAIL(error, i + 1, 1, "this row comes after 'end'; a file holds one grid");

    line_range rows = {start + 1, end};
    file->style.fenced = true;
    file->outer = rows;
    file->taken = (line_range){start, end + 1};
    while (rows.first < rows.end && trimmed(file, rows.end - 1).size == 0)
        rows.end--;
    while (rows.first < rows.end && trimmed(file, rows.first).size == 0)
        rows.first++;
    file->rows = rows;
    return true;
}

static bool refuse_no_grid(const map_file *file, snake_error *error)
{
    for (int32_t i = 0; i < file->count; i++)
        if (file->lines[i].kind == LINE_TITLE || file->lines[i].kind == LINE_KEY)
            return FAIL(error, i + 1, 1,
                        "there is no grid here; draw one with '#' for a wall and '.' for floor");
    return FAIL(error, 1, 1, "the map is empty; draw a grid with '#' for a wall and '.' for floor");
}

/* ---- Size lines ---- */

/* Whether a line of numbers is no part of the drawing, although "10 10" can be read as cells. */
static bool is_size_of(const map_file *file, int32_t line, line_range drawing)
{
    const snake_text rows = map_file_text(file, drawing);
    const int32_t width = snake_line_width(trimmed(file, drawing.first));
    int32_t first = 0;
    int32_t last = 0;
    if (drawing.first == drawing.end || !snake_line_is_size(trimmed(file, line), &first, &last))
        return false;
    const bool fits = first == width || last == width;
    const bool may_be_row = snake_line_count_unknown(&file->style.legend, trimmed(file, line)) == 0;
    /* Among digits, only numbers that fit the drawing exactly are no mistyped row. */
    if (snake_text_has_any(rows, "0123456789"))
        return !may_be_row && fits && snake_text_has_any(rows, "#.");
    if (!may_be_row)
        return true;
    if (first == 0 || first > SNAKE_MAX_SIDE || last > SNAKE_MAX_SIDE)
        return false;
    const bool has_other_walls = snake_text_has_any(rows, "#Xx+|*\xE2");
    return (fits && width >= 10) ||
           (has_other_walls && snake_line_width(trimmed(file, line)) != width);
}

/* Other games put the board's size above its drawing, on one line or on a few. */
static void skip_size_lines(map_file *file)
{
    enum { MOST_LINES = 8 };
    int32_t size_lines[MOST_LINES];
    int32_t count = 0;
    line_range drawing = file->rows;
    for (int32_t first, last; drawing.first < drawing.end && count < MOST_LINES; drawing.first++) {
        if (file->lines[drawing.first].kind != LINE_ROW)
            continue;
        if (!snake_line_is_size(trimmed(file, drawing.first), &first, &last))
            break;
        size_lines[count++] = drawing.first;
    }
    for (int32_t i = 0; i < count; i++)
        if (is_size_of(file, size_lines[i], drawing))
            file->rows = drawing;
}

/* ---- Rows that look like prose ---- */

/* Whether a title is rather the grid's first row, with or without typing mistakes. `in_grid` tells
 * which bytes the other rows have, and `width` is that of the row below. */
static bool title_may_be_row(const map_legend *legend, snake_text title, const bool in_grid[256],
                             int32_t width)
{
    const int32_t unknown = snake_line_count_unknown(legend, title);
    const bool is_as_wide = snake_line_width(title) == width;
    const int32_t visible = snake_line_width(title) - snake_text_count(title, TABLE_SEPARATORS);
    /* Two strange letters beside a space may be a word, as in "*** Go ***". */
    const int32_t most_mistakes = text_has(title, ' ') && !text_has(title, ',') ? 1 : 2;
    if (visible > SHORT_NAME_BYTES && unknown <= most_mistakes && visible > 3 * unknown)
        return true;
    if (unknown == 0) /* "XXX" is a wall, unless the grid shows that it is drawn otherwise */
        return in_grid['X'] || in_grid['x'] ||
               (is_as_wide && !in_grid['#'] && !in_grid['1'] && !in_grid['0']);

    /* As wide as the grid, and made mostly of the same characters: more so if it has spaces, as
     * "No. 101" has. */
    int32_t alike = 0;
    int32_t unlike = 0;
    for (size_t i = 0; i < title.size; i++) {
        if (title.at[i] == ' ' || text_continues(title.at[i]))
            continue;
        if (in_grid[(unsigned char)title.at[i]])
            alike++;
        else
            unlike++;
    }
    return is_as_wide && alike > (text_has(title, ' ') ? 2 * unlike : unlike);
}

static bool may_be_row(const map_file *file, int32_t line, snake_text top, const bool in_grid[256])
{
    const map_legend *legend = &file->style.legend;
    const snake_text text = trimmed(file, line);
    key_line key;
    if (snake_key_split(text, &key)) {
        /* The first row of an array that was copied from a program: "level = [[1, 1, 1]," */
        const bool opens_array =
            snake_text_has_any(top, "[{") && snake_text_has_any(key.value, "[{") &&
            snake_text_has_any(key.value, "01") && snake_line_count_unknown(legend, key.value) == 0;
        /* A wall with a typing mistake: "XXX=XXXX" */
        const bool is_wall = key.name.size > 1 && snake_line_count_unknown(legend, text) == 1;
        return !key.known && (opens_array || is_wall);
    }
    /* One cell of a sheet among blank ones is a title, whatever separators pad it. */
    const snake_text field = snake_text_strip(text, SHEET_SEPARATORS);
    if (field.size < text.size && !snake_text_has_any(field, SHEET_SEPARATORS) &&
        snake_text_has_any(top, SHEET_SEPARATORS) && snake_line_count_unknown(legend, field) > 0)
        return false;
    return file->lines[line].kind == LINE_TITLE &&
           title_may_be_row(legend, text, in_grid, snake_line_width(top));
}

/* Adds the lines directly above the grid that resemble it. */
static void add_doubtful_rows(map_file *file)
{
    const snake_text rows = map_file_text(file, file->rows);
    const snake_text top = trimmed(file, file->rows.first);
    const int32_t highest = file->rows.first - SNAKE_MAX_SIDE;
    bool in_grid[256] = {false};
    for (size_t i = 0; i < rows.size; i++)
        in_grid[(unsigned char)rows.at[i]] = true;
    while (file->rows.first > 0 && file->rows.first > highest &&
           may_be_row(file, file->rows.first - 1, top, in_grid))
        file->rows.first--;
}

/* ---- Rows that may as well be prose ---- */

static bool check_first_and_last(const map_file *file, snake_error *error)
{
    const map_legend *legend = &file->style.legend;
    const line_range rows = file->rows;
    const snake_text top = snake_line_content(trimmed(file, rows.first));
    const snake_text below = map_file_text(file, (line_range){rows.first + 1, rows.end});
    if (below.size == 0)
        return true;
    if (top.size >= 3 && snake_text_strip(trimmed(file, rows.first), "-").size == 0 &&
        !snake_text_has_any(below, "-+|") && !snake_legend_find(legend, '-'))
        return FAIL(error, rows.first + 1, 1,
                    "these dashes may be a row or an underline; use '#' for a wall or '.' for "
                    "floor, or begin the line with ';'");
    if (top.size <= SHORT_NAME_BYTES && snake_text_has_any(top, "Xx") &&
        !snake_text_has_any(top, "#01") && !snake_text_has_any(below, "Xx") &&
        !snake_legend_find(legend, 'X') && !snake_legend_find(legend, 'x'))
        return FAIL(error, rows.first + 1, 1,
                    "this may be a title or a row; put 'name =' before a title, or use '#' for a "
                    "wall");
    if (snake_text_strip(trimmed(file, rows.end - 1), "01 ").size == 0 &&
        is_size_of(file, rows.end - 1, (line_range){rows.first, rows.end - 1}))
        return FAIL(error, rows.end, 1,
                    "this may be numbers or a row; delete the line, or draw it as the others are");
    return true;
}

/* ---- The blank rows round a sheet ---- */

static bool is_blank_row(const map_file *file, int32_t line)
{
    const snake_text text = file->lines[line].text;
    return snake_text_has_any(text, SHEET_SEPARATORS) &&
           snake_text_strip(text, SHEET_SEPARATORS " \"").size == 0;
}

static line_range with_blank_rows(const map_file *file)
{
    line_range outer = file->rows;
    while (outer.first > 0 && is_blank_row(file, outer.first - 1))
        outer.first--;
    if (outer.first > 0) /* blank rows under a title or keys only set those apart from the grid */
        outer.first = file->rows.first;
    while (is_blank_row(file, outer.end))
        outer.end++;
    return outer;
}

bool snake_map_find_grid(map_file *file, snake_error *error)
{
    const map_line *lines = file->lines;
    int32_t first = 0;
    while (first < file->count && lines[first].kind != LINE_ROW && lines[first].kind != LINE_START)
        first++;
    if (first == file->count)
        return refuse_no_grid(file, error);
    if (lines[first].kind == LINE_START)
        return find_fenced(file, first, error);

    /* Bare words below the grid are a row gone wrong. */
    int32_t end = file->count;
    while (lines[end - 1].kind != LINE_ROW && lines[end - 1].kind != LINE_TITLE)
        end--;
    file->rows = (line_range){first, end};
    skip_size_lines(file);
    add_doubtful_rows(file);
    file->taken = file->rows;
    file->outer = with_blank_rows(file);
    return check_first_and_last(file, error);
}
