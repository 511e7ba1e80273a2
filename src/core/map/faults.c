/* Says what is wrong with a cell or a row of the grid, and what would mend it. */
#include "map_file.h"

/* A message holds so many bytes of unknown characters, and names so few one by one. */
enum { LIST_BYTES = 28, MOST_QUOTED = 3 };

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
    const bool is_first = line == file->rows.first;
    if (kind == LINE_KEY && snake_text_has_any(text, "[{"))
        return "begin the grid on a line of its own";
    if ((kind == LINE_KEY && !is_first) ||
        (kind == LINE_COMMENT && text_has(text, ' ') && !text_has(text_from(text, 1), '#')))
        return "keys and comments go above the grid";
    if (are_rows_numbered(file, line))
        return "the rows are numbered; delete the numbers";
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
    if (!check_for_numbers(file, error))
        return false;
    const char *fault = special_fault(file, line, cell);
    if (fault)
        return FAIL(error, line + 1, column, "%s%s", fault, other_remedy(file, line));
    char text[sizeof error->message] = "";
    explain_unknown(file, line, cell, text, sizeof text);
    return FAIL(error, line + 1, column, "%s", text);
}
