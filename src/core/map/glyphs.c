/* The characters of a grid: which of them are cells, and what each means, first by the file's own
 * legend and then by custom. */
#include "map.h"

static const uint32_t arrows[] = {
    [SNAKE_UP] = 0x25B2, [SNAKE_RIGHT] = 0x25B6, [SNAKE_DOWN] = 0x25BC, [SNAKE_LEFT] = 0x25C0};

enum { FIRST_BOX_CHARACTER = 0x2500, BLACK_SQUARE = 0x25A0 };

const legend_entry *snake_legend_find(const map_legend *legend, uint32_t glyph)
{
    for (int32_t i = 0; i < legend->count; i++)
        if (legend->entries[i].glyph == glyph)
            return &legend->entries[i];
    return NULL;
}

/* The characters that mean the same in every grid. */
static inline bool common_mark(uint32_t glyph, snake_mark *mark)
{
    const bool is_wall = glyph == '#' || glyph == '1';
    *mark = is_wall ? SNAKE_MARK_WALL : SNAKE_MARK_FLOOR;
    if (is_wall || glyph == ' ' || glyph == '.' || glyph == '0')
        return true;
    if (text_is_among(glyph, MAP_START_CHARACTERS))
        return snake_mark_from_char((char)glyph, mark);
    for (size_t heading = 0; heading < COUNT(arrows); heading++) {
        if (glyph == arrows[heading]) {
            *mark = (snake_mark)(SNAKE_MARK_START + heading);
            return true;
        }
    }
    return false;
}

static bool is_drawn_wall(uint32_t glyph)
{
    return (glyph >= FIRST_BOX_CHARACTER && glyph <= BLACK_SQUARE) || text_is_among(glyph, "Xx+|");
}

bool snake_glyph_mark(const map_style *style, uint32_t glyph, snake_mark *mark)
{
    const legend_entry *entry = snake_legend_find(&style->legend, glyph);
    if (entry) {
        *mark = (snake_mark)entry->mark;
        return !entry->conflicts;
    }
    if (common_mark(glyph, mark))
        return true;
    if (style->fenced && glyph > ' ' && glyph <= '~')
        return true;
    if (style->only_digits_are_walls)
        return false;
    if (glyph == '-' && !style->dash_is_wall)
        return true;
    *mark = SNAKE_MARK_WALL;
    return is_drawn_wall(glyph) || glyph == '-' || (glyph == '*' && style->star_is_wall);
}

bool snake_glyph_is_known(const map_legend *legend, uint32_t glyph)
{
    snake_mark mark;
    return common_mark(glyph, &mark) || is_drawn_wall(glyph) || text_is_among(glyph, "-*") ||
           snake_legend_find(legend, glyph) != NULL;
}

/* ---- The cells of a row ---- */

static bool is_cell(const map_style *style, uint32_t glyph)
{
    if (style->is_table && text_is_among(glyph, TABLE_SEPARATORS))
        return snake_legend_find(&style->legend, glyph) != NULL;
    return glyph != CHAR_EMOJI_SELECTOR;
}

/* The text without the ".0", ".00", "e+00" or ".000e+00" that it begins with. */
static snake_text after_decimals(snake_text text, char point)
{
    if (text.size > 1 && text.at[0] == point && text.at[1] == '0') {
        text = text_from(text, 1);
        while (text_begins(text, "0"))
            text = text_from(text, 1);
    }
    if (text_begins(text, "e+00") || text_begins(text, "E+00"))
        text = text_from(text, strlen("e+00"));
    return text;
}

bool snake_row_next(row_reader *row, row_cell *cell)
{
    const map_style *style = row->style;
    while (row->rest.size > 0) {
        const char *at = row->rest.at;
        uint32_t glyph = text_take(&row->rest);
        if (glyph == CHAR_NO_BREAK_SPACE)
            glyph = ' ';
        if (style->is_spaced_drawing && row->field_is_filled && glyph == ' ') {
            row->field_is_filled = false;
            continue;
        }
        if (is_cell(style, glyph)) {
            if (style->decimal_point && text_is_digit(*at))
                row->rest = after_decimals(row->rest, style->decimal_point);
            *cell = (row_cell){glyph, text_between(at, row->rest.at), row->field_is_filled};
            row->field_is_filled = style->is_sheet || style->is_spaced_drawing;
            return true;
        }
        if (!style->is_sheet || glyph != (uint32_t)style->separator)
            continue;
        if (!row->field_is_filled) {
            *cell = (row_cell){.glyph = ' ', .text = {at, 0}};
            return true;
        }
        row->field_is_filled = false;
    }
    if (!style->is_sheet || row->field_is_filled)
        return false;
    row->field_is_filled = true;
    *cell = (row_cell){.glyph = ' ', .text = row->rest};
    return true;
}
