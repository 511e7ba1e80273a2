/* Finds the grid among the other lines of a file. It runs from `start` to `end`, or else from the
 * first line that is a row by its own looks to the last. Its top is then corrected by what the
 * rest of the grid looks like: a size line is taken off, and a title that resembles the rows is
 * added to them.
 *
 * A wrong guess one way drops a row in silence, and the other way gives an error that names the
 * line. So whatever is in doubt is a row. Each bound below comes with a line that needs it. */
#include "../numbers.h"
#include "map_file.h"

#define BOX_DRAWING_FIRST_BYTE "\xE2" /* in UTF-8 */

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
            return FAIL(error, i + 1, 1, "this row comes after 'end'; a file holds one level");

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

/* Whether a line of numbers is no part of the drawing. */
static bool is_size_of(const map_file *file, int32_t line, line_range drawing)
{
    enum { LEAST_LIKE_CELLS = 10 }; /* the least size but 1 that is all 0s and 1s */
    const snake_text numbers = trimmed(file, line);
    const snake_text rows = map_file_text(file, drawing);
    const int32_t width = snake_line_width(trimmed(file, drawing.first));
    int32_t first = 0;
    int32_t last = 0;
    if (drawing.first == drawing.end || !snake_line_is_size(numbers, &first, &last))
        return false;
    const bool names_width = first == width || last == width;
    const bool reads_as_cells = snake_line_count_unknown(&file->style.legend, numbers) == 0;

    /* Above "1..1", "4 2" is a size but "1211" a mistyped row. Above "1001" nothing is a size. */
    if (snake_text_has_any(rows, "0123456789"))
        return !reads_as_cells && names_width && snake_text_has_any(rows, "#.");
    if (!reads_as_cells) /* "32 22" */
        return true;
    if (first == 0 || first > SNAKE_MAX_SIDE || last > SNAKE_MAX_SIDE) /* "0 1 0", "1111" */
        return false;
    if (names_width && width >= LEAST_LIKE_CELLS) /* "10 10" above ".........." */
        return true;
    /* "10" above "#####" is a height, but "101" above "#.#" may be a row. */
    const bool has_other_walls = snake_text_has_any(rows, "#Xx+|*" BOX_DRAWING_FIRST_BYTE);
    return has_other_walls && snake_line_width(numbers) != width;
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

/* What a line above the grid is compared with. */
typedef struct {
    const map_legend *legend;
    snake_text top; /* the first line that is a row by its own looks */
    bool has_byte[256];
} grid_looks;

static bool is_as_wide(const grid_looks *below, snake_text title)
{
    return snake_line_width(title) == snake_line_width(below->top);
}

/* "XXoXX" and "XXopXXXX" are walls with typing mistakes. */
static bool is_mistyped_row(const grid_looks *below, snake_text title)
{
    const int32_t unknown = snake_line_count_unknown(below->legend, title);
    const int32_t visible = snake_line_width(title) - snake_text_count(title, TABLE_SEPARATORS);
    const bool may_have_word = text_has(title, ' ') && !text_has(title, ',');
    if (visible <= SHORT_NAME_BYTES) /* "XXX" */
        return false;
    if (unknown > (may_have_word ? 1 : 2)) /* "*** Go ***", "***Yard***" */
        return false;
    return 3 * unknown < visible; /* but "X-Box" has too few cells for its two letters */
}

/* "XXX" is a wall, unless the grid shows that its walls are drawn otherwise. */
static bool is_short_wall(const grid_looks *below, snake_text title)
{
    const bool *has = below->has_byte;
    return has['X'] || has['x'] ||
           (is_as_wide(below, title) && !has['#'] && !has['1'] && !has['0']);
}

/* "ab####" above "#....#", or "l11" above "100". A title with blanks needs twice as many of the
 * grid's characters as others, or "No. 101" would pass. */
static bool is_made_like_grid(const grid_looks *below, snake_text title)
{
    int32_t alike = 0;
    int32_t unlike = 0;
    for (size_t i = 0; i < title.size; i++) {
        if (title.at[i] == ' ' || text_continues(title.at[i]))
            continue;
        if (below->has_byte[(unsigned char)title.at[i]])
            alike++;
        else
            unlike++;
    }
    return is_as_wide(below, title) && alike > (text_has(title, ' ') ? 2 * unlike : unlike);
}

/* "Maze1,,,," is one cell of a sheet among blank ones, whatever its commas make it resemble. */
static bool is_title_of_sheet(const grid_looks *below, snake_text title)
{
    const snake_text field = snake_text_strip(title, SHEET_SEPARATORS);
    const bool is_lone_field =
        field.size < title.size && !snake_text_has_any(field, SHEET_SEPARATORS);
    return is_lone_field && snake_text_has_any(below->top, SHEET_SEPARATORS) &&
           snake_line_count_unknown(below->legend, field) > 0;
}

static bool title_may_be_row(const grid_looks *below, snake_text title)
{
    if (is_title_of_sheet(below, title))
        return false;
    if (is_mistyped_row(below, title))
        return true;
    if (snake_line_count_unknown(below->legend, title) == 0)
        return is_short_wall(below, title);
    return is_made_like_grid(below, title);
}

/* "level = [[1, 1, 1]," is the first row of an array that was copied from a program. */
static bool opens_array(const grid_looks *below, const key_line *key)
{
    return snake_text_has_any(below->top, "[{") && snake_text_has_any(key->value, "[{") &&
           snake_text_has_any(key->value, "01") &&
           snake_line_count_unknown(below->legend, key->value) == 0;
}

/* "XXX=XXXX" is a wall whose one mistake is the sign, but "x = 1" is a key. */
static bool is_wall_with_sign(const grid_looks *below, const key_line *key, snake_text line)
{
    return key->name.size > 1 && snake_line_count_unknown(below->legend, line) == 1;
}

static bool may_be_row(const grid_looks *below, const map_line *line)
{
    const snake_text text = snake_text_trim(line->text);
    key_line key;
    if (snake_key_split(text, &key))
        return !key.known && (opens_array(below, &key) || is_wall_with_sign(below, &key, text));
    return line->kind == LINE_TITLE && title_may_be_row(below, text);
}

/* Adds the lines directly above the grid that resemble it. */
static void add_doubtful_rows(map_file *file)
{
    const snake_text rows = map_file_text(file, file->rows);
    const int32_t highest = max_of(0, file->rows.first - SNAKE_MAX_SIDE);
    grid_looks below = {.legend = &file->style.legend, .top = trimmed(file, file->rows.first)};
    for (size_t i = 0; i < rows.size; i++)
        below.has_byte[(unsigned char)rows.at[i]] = true;
    while (file->rows.first > highest && may_be_row(&below, &file->lines[file->rows.first - 1]))
        file->rows.first--;
}

/* ---- Rows that may as well be prose ---- */

/* "----" under a title, where no other row has a dash or a frame that is typed with dashes. */
static bool may_be_underline(const map_legend *legend, snake_text top, snake_text below)
{
    enum { LEAST_DASHES = 3 };
    return top.size >= LEAST_DASHES && snake_text_strip(top, "-").size == 0 &&
           !snake_text_has_any(below, "-+|") && !snake_legend_find(legend, '-');
}

/* "X-X" or "XXX", where nothing else says that an X is a wall. */
static bool may_be_short_title(const map_legend *legend, snake_text top, snake_text below)
{
    const bool x_is_wall = snake_text_has_any(below, "Xx") || snake_legend_find(legend, 'X') ||
                           snake_legend_find(legend, 'x');
    return top.size <= SHORT_NAME_BYTES && snake_text_has_any(top, "Xx") &&
           !snake_text_has_any(top, "#01") && !x_is_wall;
}

/* "10 10" below a drawing. Other digits are no cells, and get their error as such. */
static bool may_end_in_numbers(const map_file *file)
{
    const int32_t last = file->rows.end - 1;
    return snake_text_strip(trimmed(file, last), "01 ").size == 0 &&
           is_size_of(file, last, (line_range){file->rows.first, last});
}

static bool check_first_and_last(const map_file *file, snake_error *error)
{
    const map_legend *legend = &file->style.legend;
    const line_range rows = file->rows;
    const snake_text top = trimmed(file, rows.first);
    const snake_text below = map_file_text(file, (line_range){rows.first + 1, rows.end});
    if (below.size == 0)
        return true;
    if (may_be_underline(legend, top, below))
        return FAIL(error, rows.first + 1, 1,
                    "these dashes may be a row or an underline; use '#' for a wall or '.' for "
                    "floor, or begin the line with ';'");
    if (may_be_short_title(legend, snake_line_content(top), below))
        return FAIL(error, rows.first + 1, 1,
                    "this may be a title or a row; put 'name =' before a title, or use '#' for a "
                    "wall");
    if (may_end_in_numbers(file))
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
