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
    uint32_t previous = 0;
    bool previous_is_wall_digit = false;
    while (rows.size > 0) {
        const uint32_t glyph = text_take(&rows);
        const bool is_digit = glyph >= '0' && glyph <= '9';
        if (glyph == previous && !is_digit)
            continue;
        snake_mark mark;
        const bool is_known = snake_glyph_mark(style, glyph, &mark);
        const bool is_wall = is_known && mark == SNAKE_MARK_WALL;
        if (is_digit && is_wall) {
            use.wall_digits = true;
            if (previous_is_wall_digit)
                use.wall_digits_touch = true;
        } else if (is_digit && is_known) {
            use.floor_digits = true;
        } else if (is_wall && glyph != '|') {
            use.other_walls = true;
        }
        previous = glyph;
        previous_is_wall_digit = is_digit && is_wall;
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
enum { GAP_KINDS = sizeof gap_separators - 1 };

typedef struct {
    size_t digits, decimals; /* cells that are digits, and those of them with decimals */
    size_t gaps, empty_gaps;
    bool has_drawn_cells;
    size_t gaps_with[GAP_KINDS];
    snake_text first_gap, first_decimals;
} table_counts;

static void count_gap(table_counts *counts, snake_text gap)
{
    if (counts->gaps++ == 0)
        counts->first_gap = gap;
    if (gap.size == 0)
        counts->empty_gaps++;
    for (size_t kind = 0; kind < GAP_KINDS && gap.size > 0; kind++)
        if (gap.at[0] == gap_separators[kind] ||
            (gap.size > 1 && text_has(gap, gap_separators[kind])))
            counts->gaps_with[kind]++;
}

static table_counts count_as_table(map_style style, char decimal_point, snake_reader rows)
{
    table_counts counts = {0};
    style.is_table = true;
    style.decimal_point = decimal_point;
    for (snake_text line; snake_reader_next(&rows, &line);) {
        row_reader row = row_open(&style, line);
        const char *previous_end = NULL;
        for (row_cell cell; snake_row_next(&row, &cell); previous_end = text_end(cell.text)) {
            if (previous_end)
                count_gap(&counts, text_between(previous_end, cell.text.at));
            if (cell.glyph == '.' || cell.glyph == '#')
                counts.has_drawn_cells = true;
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
static table_counts count_table(const map_style *style, snake_reader rows)
{
    if (text_has(rows.rest, ',') && snake_text_has_any(rows.rest, ";\t\"")) {
        const table_counts counts = count_as_table(*style, ',', rows);
        if (is_all_decimals(&counts))
            return counts;
    }
    return count_as_table(*style, '.', rows);
}

/* The commonest separator, or NUL if few gaps have any. `is_in_all` tells whether it is in every
 * one. */
static char find_separator(const table_counts *counts, snake_text rows, bool *is_in_all)
{
    size_t best = 0;
    for (size_t kind = 1; kind < GAP_KINDS; kind++)
        if (counts->gaps_with[kind] > counts->gaps_with[best])
            best = kind;
    *is_in_all = counts->gaps_with[best] == counts->gaps;
    if (4 * counts->gaps_with[best] > counts->gaps)
        return gap_separators[best];
    /* A sheet whose floor is blank need not have two cells in any row. */
    if (counts->gaps == 0 && snake_text_has_any(rows, ",;"))
        return text_has(rows, ';') ? ';' : ',';
    return '\0';
}

static void detect_table(map_style *style, snake_reader rows, bool is_digits)
{
    const table_counts counts = count_table(style, rows);
    bool is_in_all = false;
    const char separator = find_separator(&counts, rows.rest, &is_in_all);
    /* A comma has no other meaning in a grid, so a few faulty cells leave no doubt. */
    const bool is_separated =
        separator == ',' || separator == ';' || (separator == '\t' && is_in_all);
    if (!is_digits && !is_separated && !is_all_decimals(&counts))
        return;

    style->is_table = true;
    style->separator = separator;
    if (separator != '\0' && separator != ' ' && !style->fenced &&
        !snake_text_has_any(rows.rest, "[{"))
        style->is_sheet = is_in_all || !is_digits;
    style->spaced = separator != ' ' && counts.first_gap.size == 2 && counts.first_gap.at[1] == ' ';
    style->quoted = text_begins(counts.first_gap, "\"");
    if (counts.decimals > 0) {
        style->decimal_point = text_begins(counts.first_decimals, ",") ? ',' : '.';
        snake_text_copy(counts.first_decimals, style->decimals, sizeof style->decimals);
    }
}

void snake_map_detect_style(map_style *style, snake_reader rows)
{
    const snake_text all = rows.rest;
    const glyph_use use = find_glyphs(style, all);
    const bool is_digits = is_made_of_digits(all, &use);
    const bool has_decimals = text_has(all, '.') && (use.wall_digits || use.floor_digits);
    if (is_digits ||
        (!style->fenced && (has_decimals || snake_text_has_any(all, SHEET_SEPARATORS))))
        detect_table(style, rows, is_digits);

    const bool has_bars = !style->is_table && text_has(all, '|');
    style->only_digits_are_walls = style->is_table && use.wall_digits;
    style->dash_is_wall = has_bars || text_has(all, '+');
    style->star_is_wall = !has_bars && !use.wall_digits && !use.other_walls;
    style->wall = style->is_table ? '1' : '#';
    style->floor = style->is_table ? '0' : ' ';
}
