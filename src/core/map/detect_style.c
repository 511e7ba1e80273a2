/* Works out how a grid is spelt, from two counts: of the characters that it uses, and of what
 * stands in the gaps between its cells when it is read as a table.
 *
 * It is a table if it is made of digits, if its digits have decimals, or if a spreadsheet's
 * separator parts its cells. Anything else is a drawing. */
#include "map_file.h"

#include <limits.h>

typedef struct {
    bool wall_digits, floor_digits;
    bool other_walls; /* apart from '*', and from '|', which may be a separator */
} glyph_use;

static bool is_wall(const glyph_meaning *meaning)
{
    return meaning->is_known && meaning->mark == SNAKE_MARK_WALL;
}

static glyph_use find_glyphs(const map_style *style, snake_text rows)
{
    glyph_use use = {0};
    bool is_judged[UCHAR_MAX + 1] = {false}; /* so that an ASCII character is judged only once */
    for (size_t i = 0; i < rows.size; i++) {
        const unsigned char byte = (unsigned char)rows.at[i];
        /* Beyond ASCII there are no digits, so one wall there tells all. */
        if (is_judged[byte] || text_continues(rows.at[i]) || (byte >= 0x80 && use.other_walls))
            continue;
        is_judged[byte] = byte < 0x80;
        snake_text rest = text_from(rows, i);
        const uint32_t glyph = text_take(&rest);
        const glyph_meaning meaning = snake_glyph_meaning(style, glyph);
        const bool is_digit = glyph >= '0' && glyph <= '9';
        if (is_digit && is_wall(&meaning))
            use.wall_digits = true;
        else if (is_digit && meaning.is_known)
            use.floor_digits = true;
        else if (is_wall(&meaning) && glyph != '|')
            use.other_walls = true;
    }
    return use;
}

static bool wall_digits_touch(const map_style *style, snake_text rows)
{
    glyph_cache glyphs = {.style = style};
    int32_t run = 0;
    for (size_t i = 0; i < rows.size && run < 2; i++) {
        if (text_is_digit(rows.at[i]) && is_wall(glyph_look_up(&glyphs, (uint32_t)rows.at[i])))
            run++;
        else
            run = 0;
    }
    return run == 2;
}

/* "1 1 1" is three cells, but in a grid that has "111" and no "0", spaces are the floor. */
static bool is_made_of_digits(const map_style *style, snake_text rows, const glyph_use *use)
{
    if (snake_text_has_any(rows, "#.") || (use->other_walls && !use->wall_digits))
        return false;
    return use->floor_digits || (use->wall_digits && !wall_digits_touch(style, rows));
}

/* The separators that a gap is searched for, in the order in which they are preferred. */
static const unsigned char gap_separators[] = SHEET_SEPARATORS "| ";

typedef struct {
    int32_t digits, decimals; /* cells that are digits, and those of them with decimals */
    int32_t gaps, empty_gaps;
    /* For each byte, how many gaps have it, and the number of the last gap that did. */
    int32_t gaps_with[UCHAR_MAX + 1], last_gap_with[UCHAR_MAX + 1];
    snake_text first_gap, first_decimals;
    bool has_drawn_cells;
} table_counts;

static void count_gap(table_counts *counts, snake_text gap)
{
    if (counts->gaps++ == 0)
        counts->first_gap = gap;
    if (gap.size == 0)
        counts->empty_gaps++;
    for (size_t i = 0; i < gap.size; i++) {
        const unsigned char byte = (unsigned char)gap.at[i];
        if (counts->last_gap_with[byte] != counts->gaps)
            counts->gaps_with[byte]++;
        counts->last_gap_with[byte] = counts->gaps;
    }
}

static table_counts count_as_table(map_style style, char decimal_point, snake_reader rows)
{
    table_counts counts = {0};
    style.is_table = true;
    /* Looking for decimals after every digit takes time, and most files cannot have any. */
    if (text_has(rows.rest, decimal_point) || text_has(rows.rest, '+'))
        style.decimal_point = decimal_point;
    glyph_cache glyphs = {.style = &style};
    for (snake_text line; snake_reader_next(&rows, &line);) {
        row_reader row = row_open(&glyphs, line);
        const char *previous_end = NULL;
        for (row_cell cell; row_next(&row, &cell); previous_end = text_end(cell.text)) {
            if (previous_end)
                count_gap(&counts, text_between(previous_end, cell.text.at));
            if (text_is_digit(cell.text.at[0])) {
                counts.digits++;
                if (cell.text.size > 1 && counts.decimals++ == 0)
                    counts.first_decimals = text_from(cell.text, 1);
            } else if (cell.glyph == '.' || cell.glyph == '#') {
                counts.has_drawn_cells = true;
            }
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
    unsigned char best = gap_separators[0];
    for (const unsigned char *other = gap_separators; *other; other++)
        if (counts->gaps_with[*other] > counts->gaps_with[best])
            best = *other;
    *is_in_all = counts->gaps_with[best] == counts->gaps;
    if (4 * counts->gaps_with[best] > counts->gaps)
        return (char)best;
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
    const bool is_digits = is_made_of_digits(style, all, &use);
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
