/* Splits a row into its cells. In a drawing each character is one. A table also has separators,
 * which are skipped, and in a sheet the nothing between two separators is a blank cell.
 *
 * This runs for every cell of a file, more than once, so it is inline and asks a cache. */
#ifndef SNAKE_MAP_ROW_H
#define SNAKE_MAP_ROW_H

#include "glyphs.h"

typedef struct {
    glyph_cache *glyphs;
    snake_text rest;
    bool field_is_empty; /* in a sheet: no cell has come since the last separator */
} row_reader;

typedef struct {
    uint32_t glyph;
    snake_text text; /* with any decimals; empty for a blank cell of a sheet */
    bool is_known;
    snake_mark mark;   /* if it is known */
    bool shares_field; /* in a sheet: no separator parts it from the cell before */
} row_cell;

static inline row_reader row_open(glyph_cache *glyphs, snake_text line)
{
    return (row_reader){glyphs, line, true};
}

static inline row_cell row_blank_cell(const char *at)
{
    return (row_cell){.glyph = ' ', .text = {at, 0}, .is_known = true, .mark = SNAKE_MARK_FLOOR};
}

/* The size of the ".0", ".00", "e+00" or ".000e+00" that the text begins with, or 0. */
static inline size_t row_decimals_size(snake_text text, char point)
{
    size_t size = 0;
    if (text.size > 1 && text.at[0] == point && text.at[1] == '0') {
        size = 2;
        while (size < text.size && text.at[size] == '0')
            size++;
    }
    const snake_text rest = text_from(text, size);
    if (text_begins(rest, "e+00") || text_begins(rest, "E+00"))
        size += strlen("e+00");
    return size;
}

/* False at the end of the row. */
static ALWAYS_INLINE bool row_next(row_reader *row, row_cell *cell)
{
    const map_style *style = row->glyphs->style;
    while (row->rest.size > 0) {
        const char *at = row->rest.at;
        uint32_t glyph = text_take(&row->rest);
        if (glyph == CHAR_NO_BREAK_SPACE)
            glyph = ' ';
        const glyph_meaning *meaning = glyph_look_up(row->glyphs, glyph);
        if (meaning->role == GLYPH_IS_CELL) {
            if (style->decimal_point && text_is_digit(*at))
                row->rest =
                    text_from(row->rest, row_decimals_size(row->rest, style->decimal_point));
            *cell = (row_cell){glyph, text_between(at, row->rest.at), meaning->is_known,
                               meaning->mark, style->is_sheet && !row->field_is_empty};
            row->field_is_empty = false;
            return true;
        }
        if (meaning->role == GLYPH_ENDS_FIELD) {
            if (row->field_is_empty) {
                *cell = row_blank_cell(at);
                return true;
            }
            row->field_is_empty = true;
        }
    }
    if (!style->is_sheet || !row->field_is_empty)
        return false;
    row->field_is_empty = false;
    *cell = row_blank_cell(row->rest.at);
    return true;
}

#endif
