/* What the characters of a grid mean: first by the file's own legend, and then by custom. */
#include "map_file.h"

static const uint32_t arrows[] = {
    [SNAKE_UP] = 0x25B2, [SNAKE_RIGHT] = 0x25B6, [SNAKE_DOWN] = 0x25BC, [SNAKE_LEFT] = 0x25C0};

enum { FIRST_BOX_CHARACTER = 0x2500, BLACK_SQUARE = 0x25A0 };

uint32_t snake_glyph_arrow(snake_dir heading)
{
    return arrows[heading];
}

/* Where the glyph is among the entries, or where it belongs. */
static int32_t place_of(const map_legend *legend, uint32_t glyph)
{
    int32_t low = 0;
    int32_t high = legend->count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (legend->entries[middle].glyph < glyph)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const legend_entry *snake_legend_find(const map_legend *legend, uint32_t glyph)
{
    const int32_t place = place_of(legend, glyph);
    if (place == legend->count || legend->entries[place].glyph != glyph)
        return NULL;
    return &legend->entries[place];
}

/* False if the legend is full. A conflict is an error only if the grid uses the glyph. */
static bool declare(map_legend *legend, uint32_t glyph, snake_mark mark)
{
    const int32_t place = place_of(legend, glyph);
    legend_entry *entry = &legend->entries[place];
    if (snake_legend_find(legend, glyph)) {
        if (entry->mark != mark)
            entry->conflicts = true;
        return true;
    }
    if (legend->count == LEGEND_CAPACITY)
        return false;
    memmove(entry + 1, entry, (size_t)(legend->count - place) * sizeof *entry);
    *entry = (legend_entry){.glyph = glyph, .mark = (uint8_t)mark};
    legend->count++;
    return true;
}

static bool is_part_of_word(snake_text value, const char *at)
{
    if (at > value.at && text_is_letter(at[-1]))
        return true;
    return at + 1 < text_end(value) && text_is_letter(at[1]);
}

/* Blanks and commas part a key's characters. And the v of "floor = gravel" stays a start. */
static bool is_left_out(snake_text value, const char *at, uint32_t glyph)
{
    if (glyph == ',')
        return value.size > 1;
    if (glyph == 'v')
        return is_part_of_word(value, at);
    return text_is_among(glyph, " \t") || glyph == CHAR_NO_BREAK_SPACE ||
           glyph == CHAR_EMOJI_SELECTOR || glyph == CHAR_INVALID;
}

/* Declares the characters of a value as walls, floor or, for SNAKE_MARK_PORTAL, portals. */
static bool read_value(map_legend *legend, snake_mark meaning, snake_text line, int32_t number,
                       snake_text value, snake_error *error)
{
    for (snake_text rest = value; rest.size > 0;) {
        const char *at = rest.at;
        const uint32_t glyph = text_take(&rest);
        const bool is_portal = meaning == SNAKE_MARK_PORTAL;
        if (is_left_out(value, at, glyph) && !(is_portal && glyph == 'v'))
            continue;
        const snake_mark mark = is_portal ? snake_mark_portal(*at) : meaning;
        if (is_portal && !snake_mark_is_portal(mark))
            return FAIL(error, number, snake_text_column(line, at),
                        "'%.*s' cannot be a portal; use a letter from A to Z or a to z, "
                        "but not o, v, x or X",
                        (int)(rest.at - at), at);
        if (!declare(legend, glyph, mark))
            return FAIL(error, number, snake_text_column(line, at),
                        "the keys wall, floor and portals may name at most %d characters",
                        LEGEND_CAPACITY);
    }
    return true;
}

bool snake_legend_read(map_legend *legend, snake_reader file, snake_error *error)
{
    for (snake_text line; snake_reader_next(&file, &line);) {
        snake_text key;
        snake_text value;
        snake_mark meaning;
        if (!snake_key_split(line, &key, &value) || !snake_key_is_legend(key, &meaning))
            continue;
        if (!read_value(legend, meaning, line, file.line, snake_text_uncomment(value), error))
            return false;
    }
    return true;
}

/* The characters that mean the same in every grid. */
static bool common_mark(uint32_t glyph, snake_mark *mark)
{
    if (glyph == ' ' || glyph == '0' || glyph == '.') {
        *mark = SNAKE_MARK_FLOOR;
        return true;
    }
    if (glyph == '1' || glyph == '#') {
        *mark = SNAKE_MARK_WALL;
        return true;
    }
    /* A letter is a portal only if the legend says so. */
    if (glyph < 0x80)
        return snake_mark_from_char((char)glyph, mark) && !snake_mark_is_portal(*mark);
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

static bool find_mark(const map_style *style, uint32_t glyph, snake_mark *mark)
{
    const map_legend *legend = &style->legend;
    const legend_entry *entry = snake_legend_find(legend, glyph);
    if (entry) {
        *mark = (snake_mark)entry->mark;
        return !entry->conflicts;
    }
    if (common_mark(glyph, mark))
        return true;
    *mark = SNAKE_MARK_FLOOR;
    if (style->fenced && glyph > ' ' && glyph <= '~')
        return true;
    if (style->only_digits_are_walls)
        return false;
    if (glyph == '-' && !style->dash_is_wall)
        return true;
    *mark = SNAKE_MARK_WALL;
    return is_drawn_wall(glyph) || glyph == '-' || (glyph == '*' && style->star_is_wall);
}

static glyph_role role_of(const map_style *style, uint32_t glyph)
{
    if (glyph == CHAR_EMOJI_SELECTOR)
        return GLYPH_IS_SKIPPED;
    if (!style->is_table || snake_legend_find(&style->legend, glyph))
        return GLYPH_IS_CELL;
    if (style->is_sheet && glyph == (uint32_t)style->separator)
        return GLYPH_ENDS_FIELD;
    return text_is_among(glyph, TABLE_SEPARATORS) ? GLYPH_IS_SKIPPED : GLYPH_IS_CELL;
}

glyph_meaning snake_glyph_meaning(const map_style *style, uint32_t glyph)
{
    snake_mark mark = SNAKE_MARK_FLOOR;
    const bool is_known = find_mark(style, glyph, &mark);
    return (glyph_meaning){glyph, (uint8_t)role_of(style, glyph), is_known, (uint8_t)mark};
}

bool snake_glyph_is_known(const map_legend *legend, uint32_t glyph)
{
    snake_mark mark;
    return common_mark(glyph, &mark) || is_drawn_wall(glyph) || text_is_among(glyph, "-*") ||
           snake_legend_find(legend, glyph) != NULL;
}
