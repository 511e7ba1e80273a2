/* Works out how a grid is spelt, from two counts: of the characters that it uses, and of what
 * stands in the gaps between its cells when it is read as a table.
 *
 * It is a table if it is made of digits, if its digits have decimals, or if a spreadsheet's
 * separator parts its cells. Anything else is a drawing. */
#include "map_file.h"

typedef struct {
    bool wall_digits, floor_digits;
    bool wall_digits_touch;
    bool other_walls; /* apart from '*', and from '|', which may be a separator */
} glyph_use;

static glyph_use find_glyphs(const map_style *style, snake_text rows)
{
    glyph_use use = {0};
    bool follows_wall_digit = false;
    while (rows.size > 0) {
        const uint32_t glyph = text_take(&rows);
        const bool is_digit = glyph >= '0' && glyph <= '9';
        snake_mark mark = SNAKE_MARK_FLOOR;
        const bool is_known = snake_glyph_mark(style, glyph, &mark);
        const bool is_wall = is_known && mark == SNAKE_MARK_WALL;
        use.wall_digits |= is_digit && is_wall;
        use.floor_digits |= is_digit && is_known && !is_wall;
        use.wall_digits_touch |= is_digit && is_wall && follows_wall_digit;
        use.other_walls |= !is_digit && is_wall && glyph != '|';
        follows_wall_digit = is_digit && is_wall;
    }
    return use;
}

/* "1 1 1" is three cells, but in a grid that has "111" and no "0", spaces are the floor. */
static bool is_made_of_digits(snake_text rows, const glyph_use *use)
{
    if (snake_text_has_any(rows, "#.") || (use->other_walls && !use->wall_digits))
        return false;
    return use->floor_digits || (use->wall_digits && !use->wall_digits_touch);
}

/* The separators that a gap is searched for, in the order in which they are preferred. */
static const char gap_separators[] = SHEET_SEPARATORS "| ";

typedef struct {
    int32_t digits, decimals; /* cells that are digits, and those of them with decimals */
    int32_t gaps, empty_gaps;
    int32_t gaps_with[sizeof gap_separators]; /* how many gaps have each separator */
    snake_text first_gap, first_decimals;
    bool has_drawn_cells;
} table_counts;

static void count_gap(table_counts *counts, snake_text gap)
{
    if (counts->gaps++ == 0)
        counts->first_gap = gap;
    if (gap.size == 0)
        counts->empty_gaps++;
    for (size_t i = 0; gap.size > 0 && gap_separators[i]; i++)
        if (text_has(gap, gap_separators[i]))
            counts->gaps_with[i]++;
}

static table_counts count_as_table(const map_file *file, char decimal_point)
{
    table_counts counts = {0};
    map_style table = file->style;
    table.is_table = true;
    table.decimal_point = decimal_point;
    for (int32_t i = file->rows.first; i < file->rows.end; i++) {
        row_reader row = {.style = &table, .rest = file->lines[i].text};
        const char *previous_end = NULL;
        for (row_cell cell; snake_row_next(&row, &cell); previous_end = text_end(cell.text)) {
            if (previous_end)
                count_gap(&counts, text_between(previous_end, cell.text.at));
            counts.has_drawn_cells |= cell.glyph == '.' || cell.glyph == '#';
            if (!text_is_digit(cell.text.at[0]))
                continue;
            counts.digits++;
            if (cell.text.size > 1 && counts.decimals++ == 0)
                counts.first_decimals = text_from(cell.text, 1);
        }
    }
    return counts;
}

static bool is_all_decimals(const table_counts *counts)
{
    return counts->decimals > 0 && counts->decimals == counts->digits && counts->gaps > 0 &&
           counts->empty_gaps == 0 && !counts->has_drawn_cells;
}

/* The count under the decimal point that fits: "1,0;0,0" is two cells, as is "1.0,0.0". */
static table_counts count_table(const map_file *file, snake_text rows)
{
    if (text_has(rows, ',') && snake_text_has_any(rows, ";\t\"")) {
        const table_counts counts = count_as_table(file, ',');
        if (is_all_decimals(&counts))
            return counts;
    }
    return count_as_table(file, '.');
}

/* The commonest separator, or NUL if few gaps have any. `is_in_all` tells whether it is in every
 * one. */
static char find_separator(const table_counts *counts, snake_text rows, bool *is_in_all)
{
    size_t best = 0;
    for (size_t i = 0; gap_separators[i]; i++)
        if (counts->gaps_with[i] > counts->gaps_with[best])
            best = i;
    *is_in_all = counts->gaps_with[best] == counts->gaps;
    if (4 * counts->gaps_with[best] > counts->gaps)
        return gap_separators[best];
    /* A sheet whose floor is blank need not have two cells in any row. */
    if (counts->gaps == 0 && snake_text_has_any(rows, ",;"))
        return text_has(rows, ';') ? ';' : ',';
    return '\0';
}

static void detect_table(map_file *file, snake_text rows, bool is_digits)
{
    map_style *style = &file->style;
    const table_counts counts = count_table(file, rows);
    bool is_in_all = false;
    const char separator = find_separator(&counts, rows, &is_in_all);
    /* A comma has no other meaning in a grid, so a few faulty cells leave no doubt. */
    const bool is_separated =
        separator == ',' || separator == ';' || (separator == '\t' && is_in_all);
    if (!is_digits && !is_separated && !is_all_decimals(&counts))
        return;

    style->is_table = true;
    style->separator = separator;
    if (separator != '\0' && separator != ' ' && !style->fenced && !snake_text_has_any(rows, "[{"))
        style->is_sheet = is_in_all || !is_digits;
    style->spaced = separator != ' ' && counts.first_gap.size == 2 && counts.first_gap.at[1] == ' ';
    style->quoted = text_begins(counts.first_gap, "\"");
    if (counts.decimals > 0) {
        style->decimal_point = text_begins(counts.first_decimals, ",") ? ',' : '.';
        snake_text_copy(counts.first_decimals, style->decimals, sizeof style->decimals);
    }
}

void snake_map_detect_style(map_file *file)
{
    map_style *style = &file->style;
    const snake_text rows = map_file_text(file, file->rows);
    const glyph_use use = find_glyphs(style, rows);
    const bool is_digits = is_made_of_digits(rows, &use);
    const bool has_decimals = text_has(rows, '.') && (use.wall_digits || use.floor_digits);
    if (is_digits ||
        (!style->fenced && (has_decimals || snake_text_has_any(rows, SHEET_SEPARATORS))))
        detect_table(file, rows, is_digits);

    const bool has_bars = !style->is_table && text_has(rows, '|');
    style->only_digits_are_walls = style->is_table && use.wall_digits;
    style->dash_is_wall = has_bars || text_has(rows, '+');
    style->star_is_wall = !has_bars && !use.wall_digits && !use.other_walls;
    style->is_spaced_drawing = !style->is_table && !style->fenced && snake_map_is_spaced(file);
    style->wall = style->is_table ? '1' : '#';
    style->floor = style->is_table ? '0' : ' ';
}
