/* Writes a map as a file, in the style that it was read in.
 *
 * Not every style can spell every board: spaces vanish at the rim of a drawing, a legend may have
 * taken the letter that a new portal needs, and decimals may make the file too large. So the text
 * is read back, and if it does not give the same cells, the style is made plainer by one step. The
 * plainest style can spell anything. */
#include "map_file.h"

#include <stdlib.h>

/* ---- The file ---- */

/* A cell that is still what the file had keeps its character. */
static uint32_t glyph_of(const snake_map *map, snake_cell cell)
{
    const map_style *style = &map->style;
    const snake_mark mark = (snake_mark)map->marks[cell];
    const uint32_t old = map->glyphs ? map->glyphs[cell] : 0;
    snake_mark old_mark;
    if (old != 0 && snake_glyph_mark(style, old, &old_mark) && old_mark == mark)
        return old;
    if (mark == SNAKE_MARK_FLOOR)
        return style->floor;
    if (mark == SNAKE_MARK_WALL)
        return style->wall;
    return (uint32_t)snake_mark_char(mark);
}

static void add_table_cell(text_buffer *out, const map_style *style, uint32_t glyph, bool is_first)
{
    if (!is_first && style->separator)
        snake_buffer_add_char(out, style->separator);
    if (!is_first && style->spaced)
        snake_buffer_add_char(out, ' ');
    if (style->quoted)
        snake_buffer_add_char(out, '"');
    if (glyph != ' ')
        snake_buffer_add_unicode(out, glyph);
    if (style->decimal_point && glyph >= '0' && glyph <= '9')
        snake_buffer_add_string(out, style->decimals);
    if (style->quoted)
        snake_buffer_add_char(out, '"');
}

/* With `shows_rim`, no blank stands for floor where it could be taken for a margin. */
static void add_row(text_buffer *out, const snake_map *map, int32_t y, bool shows_rim)
{
    const map_style *style = &map->style;
    const grid size = map->size;
    for (int32_t i = 0; i < style->indent && !style->fenced; i++)
        snake_buffer_add_char(out, style->is_sheet ? style->separator : (char)' ');
    for (int32_t x = 0; x < size.width; x++) {
        const uint32_t glyph = glyph_of(map, y * size.width + x);
        const bool must_show = shows_rim && glyph == ' ';
        const bool is_rim = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
        if (style->is_spaced_drawing && x > 0)
            snake_buffer_add_char(out, ' ');
        if (style->is_table)
            add_table_cell(out, style, must_show && is_rim ? '0' : glyph, x == 0);
        else
            snake_buffer_add_unicode(out, must_show ? '.' : glyph);
    }
    if (style->ends_rows)
        snake_buffer_add_char(out, style->separator);
    snake_buffer_add_string(out, style->line_end);
}

static void add_fence(text_buffer *out, const map_style *style, const char *word)
{
    if (!style->fenced)
        return;
    snake_buffer_add_string(out, word);
    snake_buffer_add_string(out, style->line_end);
}

/* Past the limit the text is of no use, and might grow very large, so it is cut short there. */
static char *write_file(const snake_map *map, bool shows_rim, size_t *size)
{
    text_buffer out = {0};
    snake_reader prose = snake_prose_open(map);
    if (map->style.has_byte_order_mark)
        snake_buffer_add_string(&out, BYTE_ORDER_MARK);
    for (snake_text line; out.size <= SNAKE_MAX_MAP_BYTES && snake_reader_next(&prose, &line);) {
        if (!prose_is_grid(line)) {
            snake_buffer_add(&out, text_between(line.at, prose.rest.at));
            continue;
        }
        add_fence(&out, &map->style, "start");
        for (int32_t y = 0; y < map->size.height && out.size <= SNAKE_MAX_MAP_BYTES; y++)
            add_row(&out, map, y, shows_rim);
        add_fence(&out, &map->style, "end");
    }
    return snake_buffer_finish(&out, size);
}

/* Makes the key `portals` name the letters that are in the grid, unless it does already. */
static bool update_portals(snake_map *map)
{
    char letters[MAP_PORTAL_COUNT];
    size_t count = 0;
    bool is_right = true;
    for (int32_t i = 0; i < MAP_PORTAL_COUNT; i++) {
        const char letter = MAP_PORTAL_LETTERS[i];
        const legend_entry *entry = snake_legend_find(&map->style.legend, (uint32_t)letter);
        const bool is_declared = entry && (entry->mark >= SNAKE_MARK_PORTAL || entry->conflicts);
        const bool is_used = map->portals[i].count > 0;
        if (is_used)
            letters[count++] = letter;
        is_right &= is_used == is_declared;
    }
    return is_right || snake_prose_set_key(map, "portals", (snake_text){letters, count});
}

/* ---- The steps to a plainer style. Each is false if memory runs out. ---- */

/* Keeps the separator and the keys, but takes the usual characters and no legend. */
static bool use_usual_glyphs(snake_map *map)
{
    const map_style old = map->style;
    map->style = (map_style){.is_table = old.is_table,
                             .separator = old.separator,
                             .wall = old.is_table ? '1' : '#',
                             .floor = old.is_table ? '0' : '.',
                             .has_byte_order_mark = old.has_byte_order_mark};
    memcpy(map->style.line_end, old.line_end, sizeof old.line_end);
    free(map->glyphs);
    map->glyphs = NULL;
    const snake_text none = snake_text_of("");
    return snake_prose_set_key(map, "wall", none) && snake_prose_set_key(map, "floor", none);
}

/* Makes a key of the title and a comment of every line that is no key, so that none can be taken
 * for a row. */
static bool mark_off_prose(snake_map *map)
{
    if (!snake_prose_set_key(map, "name", snake_map_key(map, "name")))
        return false;
    text_buffer out = {0};
    snake_reader prose = snake_prose_open(map);
    for (snake_text line; snake_reader_next(&prose, &line);) {
        key_line key;
        const bool is_key = snake_key_split(line, &key) && key.known;
        if (!is_key && !prose_is_grid(line) && line.size > 0 && !text_begins(line, "; "))
            snake_buffer_add_string(&out, "; ");
        snake_buffer_add(&out, text_between(line.at, prose.rest.at));
    }
    return snake_prose_replace(map, &out);
}

static bool use_drawing(snake_map *map)
{
    map->style.is_table = false;
    return use_usual_glyphs(map);
}

/* For prose so long that the grid would not fit in the file. The keys that count stay. */
static bool drop_comments(snake_map *map)
{
    const snake_map old = *map;
    bool ok = true;
    map->prose = NULL;
    for (int32_t i = 0; ok && snake_map_key_name(i); i++) {
        char value[1000];
        snake_text_copy(snake_map_key(&old, snake_map_key_name(i)), value, sizeof value);
        ok = snake_prose_set_key(map, snake_map_key_name(i), snake_text_of(value));
    }
    free(old.prose);
    return ok && update_portals(map);
}

static bool (*const plainer_steps[])(snake_map *) = {use_usual_glyphs, mark_off_prose, use_drawing,
                                                     drop_comments};

/* ---- Reading back ---- */

/* A walled drawing in the usual characters, among only keys and comments, leaves a
 * reader no doubt. */
static bool is_unmistakable(const snake_map *map)
{
    const map_style *style = &map->style;
    if (map->glyphs || map_has_portals(map) || style->legend.count > 0 || style->is_table ||
        style->is_spaced_drawing || style->wall != '#' || !text_is_among(style->floor, " .") ||
        !snake_map_is_ringed(map, 0))
        return false;
    snake_reader prose = snake_prose_open(map);
    key_line key;
    for (snake_text line; snake_reader_next(&prose, &line);)
        if (!prose_is_grid(line) && line.size > 0 && !text_begins(line, "; ") &&
            !(snake_key_split(line, &key) && key.known))
            return false;
    return true;
}

/* False also if memory runs out, and then `no_memory` is set. */
static bool reads_back(const snake_map *map, const char *text, size_t size, bool *no_memory)
{
    snake_error error;
    snake_map *again = snake_map_parse_draft(text, size, &error);
    *no_memory = !again && error.line == 0;
    if (!again)
        return false;
    const snake_text name = snake_map_key(map, "name");
    const snake_text name_again = snake_map_key(again, "name");
    const bool is_same =
        again->size.width == map->size.width && again->size.height == map->size.height &&
        memcmp(again->marks, map->marks, (size_t)grid_cells(map->size)) == 0 &&
        name.size == name_again.size && memcmp(name.at, name_again.at, name.size) == 0;
    snake_map_free(again);
    return is_same;
}

/* The first try is the style as it is. The second shows the rim, and the rest are the steps. */
char *snake_map_format(const snake_map *map, size_t *size)
{
    snake_map *copy = snake_map_copy(map);
    char *text = copy && update_portals(copy) ? write_file(copy, false, size) : NULL;
    for (size_t step = 0; text && step <= COUNT(plainer_steps); step++) {
        bool no_memory = false;
        if ((*size <= SNAKE_MAX_MAP_BYTES && is_unmistakable(copy)) ||
            reads_back(copy, text, *size, &no_memory))
            break;
        free(text);
        text = NULL;
        if (!no_memory && (step == 0 || plainer_steps[step - 1](copy)))
            text = write_file(copy, true, size);
    }
    snake_map_free(copy);
    return text;
}
