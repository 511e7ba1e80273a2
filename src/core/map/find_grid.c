/* Finds the grid among the other lines of a file. It runs from `start` to `end`, or else from the
 * first line that is a row by its own looks to the last. Its top is then corrected by what the
 * rest of the grid looks like. */
#include "map_file.h"

/* The lines that `first` has left, up to where `end` has got to. */
static snake_reader lines_between(snake_reader first, snake_reader end)
{
    return (snake_reader){text_between(first.rest.at, end.rest.at), first.line};
}

static snake_text first_line_of(snake_reader lines)
{
    snake_text line = lines.rest;
    snake_reader_next(&lines, &line);
    return line;
}

static int32_t width_of(snake_text line)
{
    line = snake_text_trim(line);
    return snake_text_column(line, text_end(line)) - 1;
}

static int32_t count_of(snake_text text, const char *set)
{
    int32_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        if (text_is_among((uint32_t)text.at[i], set))
            count++;
    return count;
}

/* `file` is just past the line `start`, which `at_start` is at. */
static bool find_fenced(snake_reader at_start, snake_reader file, grid_place *place,
                        snake_error *error)
{
    const snake_reader inside = file;
    snake_reader before = file;
    place->rows = lines_between(inside, inside);
    for (snake_text line; snake_reader_next(&file, &line); before = file) {
        line = snake_text_trim(line);
        if (snake_text_is(line, "end")) {
            place->outer = lines_between(inside, before);
            place->fence = lines_between(at_start, file).rest;
            return true;
        }
        if (line.size > 0)
            place->rows = lines_between(place->rows.rest.size > 0 ? place->rows : before, file);
    }
    return FAIL(error, inside.line, 1, "this 'start' has no 'end' line after the grid");
}

/* ---- Size lines ---- */

/* "10 10" can also be read as cells. It is a size if it fits the drawing below it, or if it is
 * neither as wide as that nor drawn with the same walls. */
static bool is_size_of(snake_reader drawing, snake_text line, int32_t first, int32_t last)
{
    const int32_t width = width_of(first_line_of(drawing));
    if (first == 0 || first > SNAKE_MAX_SIDE || last > SNAKE_MAX_SIDE)
        return false;
    if (width >= 10 && (first == width || last == width))
        return true;
    const bool has_walls = snake_text_has_any(drawing.rest, "#Xx+|*\xE2");
    return has_walls && width_of(line) != width;
}

/* Other games put the board's size above its drawing. */
static snake_reader without_size_lines(const map_legend *legend, snake_reader rows)
{
    snake_reader drawing = rows;
    snake_reader lines = rows;
    snake_text numbers = {0};
    int32_t first = 0;
    int32_t last = 0;
    bool cannot_be_rows = false;
    for (snake_text line; snake_reader_next(&lines, &line); drawing = lines) {
        if (snake_line_kind(legend, line) != LINE_ROW)
            continue;
        int32_t ends[2];
        if (!snake_line_is_numbers(line, &ends[0], &ends[1]))
            break;
        if (!numbers.at) {
            numbers = line;
            first = ends[0];
            last = ends[1];
        }
        if (!snake_line_is_all_cells(legend, line))
            cannot_be_rows = true;
    }
    if (!numbers.at || drawing.rest.size == 0)
        return rows;
    if (snake_text_has_any(drawing.rest, "0123456789")) {
        /* Among digits, only numbers that fit the drawing exactly are no mistyped row. */
        const int32_t width = width_of(first_line_of(drawing));
        const bool is_drawn = snake_text_has_any(drawing.rest, "#.");
        return is_drawn && cannot_be_rows && (first == width || last == width) ? drawing : rows;
    }
    return cannot_be_rows || is_size_of(drawing, numbers, first, last) ? drawing : rows;
}

/* ---- Rows that look like prose ---- */

typedef struct {
    bool has_byte[256];        /* of the whole grid */
    int32_t width, separators; /* of its first row */
    bool has_brackets;
} grid_looks;

static grid_looks looks_of(snake_reader rows)
{
    const snake_text top = first_line_of(rows);
    grid_looks looks = {.width = width_of(top),
                        .separators = count_of(snake_text_trim(top), SHEET_SEPARATORS),
                        .has_brackets = snake_text_has_any(top, "[{")};
    for (size_t i = 0; i < rows.rest.size; i++)
        looks.has_byte[(unsigned char)rows.rest.at[i]] = true;
    return looks;
}

/* Whether the line is one cell of a sheet, among blank ones. */
static bool is_one_field(snake_text line)
{
    const snake_text field = snake_text_strip(line, SHEET_SEPARATORS);
    return field.size < line.size && !snake_text_has_any(field, SHEET_SEPARATORS);
}

static bool title_may_be_row(const map_legend *legend, const grid_looks *looks, snake_text title)
{
    title = snake_text_trim(title);
    const bool is_as_wide = width_of(title) == looks->width;
    if (snake_line_is_all_cells(legend, title)) {
        /* "XXX" is a wall, unless the grid shows that it is drawn otherwise. */
        const bool *has = looks->has_byte;
        return has['X'] || has['x'] || (is_as_wide && !has['#'] && !has['1'] && !has['0']);
    }

    /* The separators that pad a title say nothing about it. */
    if (looks->separators > 0 && is_one_field(title))
        return false;

    /* As many cells as the sheet below, and nearly all of them digits. */
    const int32_t separators = count_of(snake_line_content(title), SHEET_SEPARATORS);
    if (separators > 0 && separators == looks->separators && count_of(title, "01") >= separators)
        return true;

    /* As wide as the grid, and made mostly of the same characters: more so if it has spaces, as
     * "No. 101" has. */
    int32_t alike = 0;
    int32_t unlike = 0;
    for (size_t i = 0; i < title.size; i++) {
        if (title.at[i] == ' ' || text_continues(title.at[i]))
            continue;
        if (looks->has_byte[(unsigned char)title.at[i]])
            alike++;
        else
            unlike++;
    }
    const int32_t needed = text_has(title, ' ') ? 2 * unlike : unlike;
    return is_as_wide && alike > needed;
}

static bool may_be_row(const map_legend *legend, const grid_looks *looks, snake_text line)
{
    snake_text key;
    snake_text value;
    if (snake_line_kind(legend, line) == LINE_TITLE)
        return title_may_be_row(legend, looks, line);
    /* The first row of an array that was copied from a program: "level = [[1, 1, 1]," */
    return looks->has_brackets && snake_key_split(line, &key, &value) && !snake_key_is_known(key) &&
           snake_text_has_any(value, "[{") && snake_text_has_any(value, "01") &&
           snake_line_is_all_cells(legend, value);
}

/* Adds the lines directly above the grid that resemble it. */
static snake_reader with_doubtful_rows(const map_legend *legend, snake_reader file,
                                       snake_reader rows)
{
    snake_reader above = lines_between(file, rows);
    if (above.rest.size == 0)
        return rows;
    const grid_looks looks = looks_of(rows);
    snake_reader top = above;
    for (snake_text line; snake_reader_next(&above, &line);) {
        const bool is_too_far_up = rows.line - above.line > SNAKE_MAX_SIDE;
        if (is_too_far_up || !may_be_row(legend, &looks, line))
            top = above;
    }
    return (snake_reader){text_between(top.rest.at, text_end(rows.rest)), top.line};
}

/* ---- Top rows that may as well be prose ---- */

static bool check_underline(const map_legend *legend, snake_reader rows, snake_error *error)
{
    snake_text line;
    snake_reader_next(&rows, &line);
    line = snake_text_trim(line);
    if (line.size < 3 || (size_t)count_of(line, "-") < line.size || rows.rest.size == 0 ||
        snake_text_has_any(rows.rest, "-+|") || snake_legend_find(legend, '-'))
        return true;
    return FAIL(error, rows.line, 1,
                "these dashes may be a row or an underline; use '#' for a wall or '.' for floor, "
                "or begin the line with ';'");
}

/* "XXX" or "X-X" above a grid that has no other X. */
static bool check_short_title(const map_legend *legend, snake_reader rows, snake_error *error)
{
    snake_text line;
    snake_reader_next(&rows, &line);
    line = snake_line_content(line);
    if (line.size > SHORT_NAME_BYTES || !snake_text_has_any(line, "Xx") ||
        snake_text_has_any(line, "#01") || rows.rest.size == 0 ||
        snake_text_has_any(rows.rest, "Xx") || snake_legend_find(legend, 'X') ||
        snake_legend_find(legend, 'x'))
        return true;
    return FAIL(error, rows.line, 1,
                "this may be a title or a row; put 'name =' before a title, or use '#' for a wall");
}

/* ---- The blank rows round a sheet ---- */

static bool is_blank_row(snake_text line)
{
    return snake_text_has_any(line, SHEET_SEPARATORS) &&
           (size_t)count_of(line, SHEET_SEPARATORS " \"") == line.size;
}

/* Blank rows under a title or keys only set those apart from the grid. */
static snake_reader with_blank_rows(snake_reader file, snake_reader rows)
{
    snake_reader top = file;
    snake_reader above = lines_between(file, rows);
    for (snake_text line; snake_reader_next(&above, &line);) {
        if (!is_blank_row(line)) {
            top = rows;
            break;
        }
    }
    snake_reader below = {text_between(text_end(rows.rest), text_end(file.rest)), 0};
    snake_reader end = below;
    for (snake_text line; snake_reader_next(&below, &line) && is_blank_row(line);)
        end = below;
    return lines_between(top, end);
}

bool snake_map_find_grid(const map_legend *legend, snake_reader file, grid_place *place,
                         snake_error *error)
{
    *place = (grid_place){0};
    snake_reader lines = file;
    snake_reader before = file;
    int32_t first_words = 0;
    for (snake_text line; snake_reader_next(&lines, &line); before = lines) {
        const line_kind kind = snake_line_kind(legend, line);
        if (place->rows.rest.at) {
            /* Bare words below the grid are a row gone wrong. */
            if (kind == LINE_ROW || kind == LINE_TITLE)
                place->rows = lines_between(place->rows, lines);
        } else if (kind == LINE_START) {
            return find_fenced(before, lines, place, error);
        } else if (kind == LINE_ROW) {
            place->rows = lines_between(before, lines);
        } else if (first_words == 0 && (kind == LINE_TITLE || kind == LINE_KEY)) {
            first_words = lines.line;
        }
    }
    if (!place->rows.rest.at && first_words > 0)
        return FAIL(error, first_words, 1,
                    "there is no grid here; draw one with '#' for a wall and '.' for floor");
    if (!place->rows.rest.at)
        return FAIL(error, 1, 1,
                    "the map is empty; draw a grid with '#' for a wall and '.' for floor");
    place->rows = with_doubtful_rows(legend, file, without_size_lines(legend, place->rows));
    place->outer = with_blank_rows(file, place->rows);
    return check_underline(legend, place->rows, error) &&
           check_short_title(legend, place->rows, error);
}
