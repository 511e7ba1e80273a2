/* Says what is wrong with a cell or a row of the grid, and what would mend it. */
#include "map_file.h"

/* A message holds so many bytes of unknown characters, and names so few one by one. */
enum { LIST_BYTES = 28, MOST_QUOTED = 3 };

#define NOT_A_ROW "this is text, not a row; delete the line, or move it above the grid, after a ';'"
#define ONE_LEVEL "a file holds one level, so save each as a file of its own in one folder"

/* ---- Lines that may be no rows ---- */

static int32_t count_cells(const map_file *file, int32_t line)
{
    row_reader row = {.style = &file->style, .rest = snake_text_trim(file->lines[line].text)};
    int32_t count = 0;
    for (row_cell cell; snake_row_next(&row, &cell);)
        count++;
    return count;
}

/* A size, a score or the numbers of the columns, in a line that is unlike the middle row. */
static bool is_line_of_numbers(const map_file *file, int32_t line)
{
    const int32_t middle = (file->rows.first + file->rows.end - 1) / 2;
    const snake_text text = snake_text_trim(file->lines[line].text);
    const int32_t unknown = snake_line_count_unknown(&file->style.legend, text);
    const bool begins_as_size = text_begins(text, "10 "); /* which could be read as cells */
    if (snake_text_strip(text, "0123456789x" TABLE_SEPARATORS).size > 0)
        return false;
    if (!snake_text_has_any(file->lines[middle].text, "0123456789"))
        return unknown > 0 || begins_as_size;
    /* Among digits, "1112111" is rather a row with a typing mistake. */
    return (unknown > snake_text_count(text, "01") / 4 || begins_as_size) &&
           count_cells(file, line) != count_cells(file, middle);
}

/* Such a line misleads the reader about the style, so that it finds fault with good rows. */
static bool check_for_numbers(const map_file *file, snake_error *error)
{
    const int32_t ends[] = {file->rows.first, file->rows.end - 1};
    for (size_t i = 0; i < COUNT(ends); i++)
        if (is_line_of_numbers(file, ends[i]))
            return FAIL(error, ends[i] + 1, 1,
                        "this line of numbers is no row of the grid; delete it");
    return true;
}

/* Whether a line between the grid's first and last is words, and no row. Letters that need a legend
 * may make a word too, but as a row that is as wide as the one above it and has no blank. */
static bool is_text(const map_file *file, int32_t line)
{
    const snake_text text = snake_line_content(file->lines[line].text);
    const line_kind kind = file->lines[line].kind;
    if (kind == LINE_ROW || kind == LINE_BLANK)
        return false;
    if (kind == LINE_COMMENT && snake_text_count(text, "#") > 1)
        return false; /* "#  my wall  #" */
    if (file->lines[line - 1].kind != LINE_ROW)
        return true;
    return text_has(text, ' ') ||
           snake_line_width(text) != snake_line_width(file->lines[line - 1].text);
}

/* The first line of text from `line` on, or the end of the rows. */
static int32_t find_text(const map_file *file, int32_t line)
{
    while (line < file->rows.end && !is_text(file, line))
        line++;
    return line;
}

static int32_t count_rows(const map_file *file, line_range lines)
{
    int32_t count = 0;
    for (int32_t i = lines.first; i < lines.end; i++)
        if (file->lines[i].kind == LINE_ROW)
            count++;
    return count;
}

/* A legend would make walls of such words, which is never what their author meant. */
static bool check_for_text(const map_file *file, snake_error *error)
{
    const line_range rows = file->rows;
    if (file->style.fenced)
        return true;
    int32_t top = rows.first; /* a title above it is there for its likeness to a row */
    while (top < rows.end && file->lines[top].kind != LINE_ROW)
        top++;
    int32_t text = find_text(file, top);
    if (text == rows.end)
        return true;
    const int32_t rows_below = count_rows(file, (line_range){text, rows.end});
    if (rows_below > 1 && count_rows(file, (line_range){top, text}) > 1)
        return FAIL(error, text + 1, 1,
                    "this is text between rows; move it above the grid, after a ';'. If another "
                    "grid begins here: " ONE_LEVEL);
    /* Below the last row, keys and comments are no fault. */
    while (rows_below == 0 && text < rows.end && file->lines[text].kind != LINE_TITLE)
        text = find_text(file, text + 1);
    if (text == rows.end)
        return true;
    if (file->lines[text].kind != LINE_TITLE)
        return FAIL(error, text + 1, 1, "keys and comments go above the grid");
    return FAIL(error, text + 1, 1, NOT_A_ROW);
}

/* ---- Several levels ---- */

typedef struct {
    int32_t cells;
    bool is_all_wall, ends_in_walls;
} row_outline;

static row_outline outline_row(const map_file *file, int32_t line)
{
    row_reader row = {.style = &file->style, .rest = snake_text_trim(file->lines[line].text)};
    row_outline outline = {.is_all_wall = true};
    bool begins_with_wall = false;
    for (row_cell cell; snake_row_next(&row, &cell); outline.cells++) {
        snake_mark mark = SNAKE_MARK_FLOOR;
        const bool is_wall =
            snake_glyph_mark(&file->style, cell.glyph, &mark) && mark == SNAKE_MARK_WALL;
        if (outline.cells == 0)
            begins_with_wall = is_wall;
        outline.is_all_wall = outline.is_all_wall && is_wall;
        outline.ends_in_walls = begins_with_wall && is_wall;
    }
    return outline;
}

/* The line after a board with a wall all round that begins at `first`; `first` if none does. */
static int32_t end_of_walled_board(const map_file *file, int32_t first)
{
    const row_outline top = outline_row(file, first);
    int32_t end = first;
    bool has_floor = false;
    for (int32_t i = first; top.is_all_wall && i < file->rows.end; i++) {
        const row_outline row = outline_row(file, i);
        if (!row.ends_in_walls || row.cells != top.cells)
            break;
        has_floor = has_floor || !row.is_all_wall;
        if (has_floor && row.is_all_wall)
            end = i + 1;
    }
    return end;
}

static bool may_part_levels(const map_line *line)
{
    return line->kind != LINE_ROW || snake_text_strip(line->text, "-=_~ ").size == 0;
}

/* For a file that has a fault already. Without one, two boards are a map with a sealed room. */
static bool check_below_board(const map_file *file, int32_t faulty_line, snake_error *error)
{
    const int32_t end = end_of_walled_board(file, file->rows.first);
    int32_t next = end;
    while (next < file->rows.end && may_part_levels(&file->lines[next]))
        next++;
    if (end == file->rows.first)
        return true;
    if (next > end && end_of_walled_board(file, next) > next)
        return FAIL(error, next + 1, 1, "another board begins here; " ONE_LEVEL);
    /* "(c) 2026" has enough map characters to pass for a row. */
    const snake_text faulty = file->lines[faulty_line].text;
    if (faulty_line >= end && faulty_line == file->rows.end - 1 && !text_has(faulty, '#') &&
        snake_line_width(faulty) != snake_line_width(file->lines[end - 1].text))
        return FAIL(error, faulty_line + 1, 1, NOT_A_ROW);
    return true;
}

/* ---- Remedies ---- */

static const char *other_remedy(const map_file *file, int32_t line)
{
    if (file->style.fenced || (line != file->rows.first && line != file->rows.end - 1))
        return "";
    if (line == file->rows.first && file->lines[line].kind == LINE_TITLE)
        return "; a title needs 'name =' before it";
    return "; if this is no row, delete the line";
}

bool snake_map_refuse_length(const map_file *file, int32_t line, int32_t count, int32_t usual,
                             snake_error *error)
{
    const snake_text text = file->lines[line].text;
    return check_for_numbers(file, error) &&
           FAIL(error, line + 1, snake_text_column(text, text_end(text)),
                "this row has %d cell%s, but others have %d; give all the same length%s",
                (int)count, count == 1 ? "" : "s", (int)usual, other_remedy(file, line));
}

/* ---- Unknown characters ---- */

typedef struct {
    char characters[LIST_BYTES + 1];
    char quoted[LIST_BYTES + 1]; /* the first few, as "'5', '&'" */
    int32_t count;
    int32_t uses[128]; /* of each ASCII character */
} unknown_list;

static bool can_be_declared(const map_style *style, uint32_t glyph)
{
    return snake_text_is_printable(glyph) && !text_is_among(glyph, SHEET_SEPARATORS "\"") &&
           !snake_legend_find(&style->legend, glyph);
}

static void add_unknown(unknown_list *list, row_cell cell)
{
    char character[MOST_CHARACTER_BYTES + 1];
    const size_t size = text_is_digit(cell.text.at[0]) ? 1 : cell.text.size; /* no decimals */
    snake_text_copy((snake_text){cell.text.at, size}, character, sizeof character);
    if (cell.glyph < COUNT(list->uses))
        list->uses[cell.glyph]++;
    if (strstr(list->characters, character) || strlen(list->characters) + size > LIST_BYTES)
        return;
    snake_text_append(list->characters, sizeof list->characters, "%s", character);
    if (list->count++ < MOST_QUOTED)
        snake_text_append(list->quoted, sizeof list->quoted, "%s'%s'", list->count > 1 ? ", " : "",
                          character);
}

static unknown_list list_unknown(const map_file *file)
{
    unknown_list list = {0};
    for (int32_t i = file->rows.first; i < file->rows.end; i++) {
        row_reader row = {.style = &file->style, .rest = file->lines[i].text};
        snake_mark mark;
        for (row_cell cell; snake_row_next(&row, &cell);)
            if (!snake_glyph_mark(&file->style, cell.glyph, &mark) &&
                can_be_declared(&file->style, cell.glyph))
                add_unknown(&list, cell);
    }
    return list;
}

/* The lines that would make map characters of them all. A letter that stands in two cells may be a
 * portal, and Nibbles draws a warp as a square of three '+' and such a letter. */
static void add_legend_lines(char *text, size_t capacity, const unknown_list *list, bool is_warp)
{
    const char *all = list->characters;
    char portals[LIST_BYTES + 1] = "";
    char rest[LIST_BYTES + 1] = "";
    for (const char *c = all; *c; c++) {
        const bool is_pair =
            snake_mark_is_portal(snake_mark_portal(*c)) && list->uses[(unsigned char)*c] == 2;
        snake_text_append(is_pair ? portals : rest, LIST_BYTES + 1, "%c", *c);
    }
    if (is_warp)
        snake_text_append(text, capacity, "for warps of GNOME Nibbles, add 'floor = +%s'", rest);
    else
        snake_text_append(text, capacity, "add a line 'wall = %s' or 'floor = %s'", all, all);
    if (*portals && (is_warp || !*rest))
        snake_text_append(text, capacity, " %s 'portals = %s'", is_warp ? "and" : "or", portals);
}

/* Names all the grid's unknown characters at once. */
static void explain_unknown(const map_file *file, int32_t line, row_cell cell, char *text,
                            size_t capacity)
{
    const unknown_list list = list_unknown(file);
    const bool is_warp = cell.glyph >= 'Q' && cell.glyph <= 'Z' && !file->style.is_table &&
                         cell.text.at > file->lines[line].text.at && cell.text.at[-1] == '+' &&
                         file->lines[line].kind != LINE_TITLE;
    snake_text_append(text, capacity, "%s%s %s; ", list.quoted,
                      list.count > MOST_QUOTED ? " and more" : "",
                      list.count > 1 ? "are not map characters" : "is not a map character");
    if (!is_warp && list.count <= MOST_QUOTED)
        snake_text_append(text, capacity, "use '%c' for a wall, '%c' for floor, or ",
                          file->style.is_table ? '1' : '#', file->style.is_table ? '0' : '.');
    add_legend_lines(text, capacity, &list, is_warp);
    snake_text_append(text, capacity, "%s", other_remedy(file, line));
}

/* ---- Faults that no legend mends ---- */

/* Whether this row begins with 2, the one above with 1 and the one below with 3. */
static bool are_rows_numbered(const map_file *file, int32_t line)
{
    for (int32_t i = -1; i <= 1; i++) {
        if (line + i < file->rows.first || line + i >= file->rows.end)
            return false;
        const snake_text row = snake_text_strip(file->lines[line + i].text, TABLE_SEPARATORS);
        if (row.size == 0 || row.at[0] != '2' + i)
            return false;
    }
    return true;
}

static bool stands_alone(snake_text line, row_cell cell)
{
    const char *end = text_end(cell.text);
    return (cell.text.at == line.at ||
            text_is_among((uint32_t)cell.text.at[-1], TABLE_SEPARATORS)) &&
           (end == text_end(line) || text_is_among((uint32_t)*end, TABLE_SEPARATORS));
}

/* NULL if nothing is wrong but that the character is unknown. */
static const char *special_fault(const map_file *file, int32_t line, row_cell cell)
{
    const line_kind kind = file->lines[line].kind;
    const snake_text text = file->lines[line].text;
    if (kind == LINE_KEY && snake_text_has_any(text, "[{"))
        return "begin the grid on a line of its own";
    if (are_rows_numbered(file, line))
        return "the rows are numbered; delete the numbers";
    if (cell.shares_field && file->style.is_spaced_drawing)
        return "this drawing has one blank between its cells, but not here; line the row up with "
               "the others";
    if (cell.shares_field || (file->style.separator && !stands_alone(text, cell)))
        return "a cell of a table holds one character, such as 1 for a wall or 0 for floor";
    if (cell.glyph == '\t')
        return "a tab has no fixed width; use spaces or '.' for floor";
    if (snake_legend_find(&file->style.legend, cell.glyph))
        return "this character is in more than one of the keys wall, floor and portals; keep one";
    if (text_is_among(cell.glyph, SHEET_SEPARATORS "\""))
        return "a separator must stand between all the cells of a grid, or between none";
    return NULL;
}

bool snake_map_refuse_cell(const map_file *file, int32_t line, row_cell cell, snake_error *error)
{
    const int32_t column = snake_text_column(file->lines[line].text, cell.text.at);
    if (cell.glyph == CHAR_INVALID)
        return FAIL(error, line + 1, column,
                    "the byte 0x%02X is not a map character; save the file as UTF-8",
                    (unsigned char)cell.text.at[0]);
    if (cell.glyph != '\t' && !snake_text_is_printable(cell.glyph))
        return FAIL(error, line + 1, column,
                    "U+%04X cannot be seen and is not a map character; delete it",
                    (unsigned)cell.glyph);
    if (!check_for_numbers(file, error) || !check_below_board(file, line, error) ||
        !check_for_text(file, error))
        return false;
    const char *fault = special_fault(file, line, cell);
    if (fault)
        return FAIL(error, line + 1, column, "%s%s", fault, other_remedy(file, line));
    char text[sizeof error->message] = "";
    explain_unknown(file, line, cell, text, sizeof text);
    return FAIL(error, line + 1, column, "%s", text);
}
