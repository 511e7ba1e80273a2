/* Splits a row into its cells. In a drawing each character is one. A table also has separators,
 * which are skipped, and in a sheet the nothing between two separators is a blank cell. */
#include "map_file.h"

static bool is_separator(const map_style *style, uint32_t glyph)
{
    if (!style->is_table || glyph == '0' || glyph == '1')
        return false;
    if (style->legend.count > 0 && snake_legend_find(&style->legend, glyph))
        return false;
    return glyph == (uint32_t)style->separator || text_is_among(glyph, TABLE_SEPARATORS);
}

/* The size of the ".0", ".00", "e+00" or ".000e+00" that the text begins with, or 0. */
static size_t decimals_size(const map_style *style, snake_text text)
{
    if (!style->decimal_point)
        return 0;
    size_t size = 0;
    if (text.size > 1 && text.at[0] == style->decimal_point && text.at[1] == '0') {
        size = 2;
        while (size < text.size && text.at[size] == '0')
            size++;
    }
    const snake_text rest = text_from(text, size);
    if (text_begins(rest, "e+00") || text_begins(rest, "E+00"))
        size += strlen("e+00");
    return size;
}

bool snake_row_next(row_reader *row, row_cell *cell)
{
    const map_style *style = row->style;
    while (row->rest.size > 0) {
        const char *at = row->rest.at;
        uint32_t glyph = text_take(&row->rest);
        if (glyph == CHAR_EMOJI_SELECTOR)
            continue;
        if (glyph == CHAR_NO_BREAK_SPACE)
            glyph = ' ';

        if (!is_separator(style, glyph)) {
            if (text_is_digit(*at))
                row->rest = text_from(row->rest, decimals_size(style, row->rest));
            *cell = (row_cell){glyph, text_between(at, row->rest.at),
                               style->is_sheet && !row->field_is_empty};
            row->field_is_empty = false;
            return true;
        }
        if (style->is_sheet && *at == style->separator) {
            if (row->field_is_empty) {
                *cell = (row_cell){' ', {at, 0}, false};
                return true;
            }
            row->field_is_empty = true;
        }
    }
    if (!style->is_sheet || !row->field_is_empty)
        return false;
    row->field_is_empty = false;
    *cell = (row_cell){' ', row->rest, false};
    return true;
}
