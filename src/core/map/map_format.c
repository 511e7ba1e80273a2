/* Writes a map as a file, in the style that it was read in.
 *
 * Not every style can spell every board: spaces vanish at the rim of a drawing, a legend may have
 * taken the letter that a new portal needs, and decimals may make the file too large. So the text
 * is read back, and if it does not give the same cells, the style is made plainer by one step. The
 * plainest style can spell anything. The spelling itself is in write_file.c. */
#include "map_file.h"

#include <stdlib.h>

typedef struct {
    snake_map *map; /* a copy, whose style and prose may be changed */
    bool shows_rim;
} map_writer;

/* Makes the key `portals` name the letters that are in the grid, unless it does already. */
static bool update_portals(snake_map *map)
{
    char letters[MAP_PORTAL_COUNT];
    size_t count = 0;
    bool is_right = true;
    for (int32_t i = 0; i < MAP_PORTAL_COUNT; i++) {
        const snake_mark mark = (snake_mark)(SNAKE_MARK_PORTAL + i);
        const legend_entry *entry =
            snake_legend_find(&map->style.legend, (uint32_t)snake_mark_char(mark));
        const bool is_declared = entry && (entry->mark == mark || entry->conflicts);
        const bool is_used = map->portals[i].count > 0;
        if (is_used)
            letters[count++] = snake_mark_char(mark);
        if (is_used != is_declared)
            is_right = false;
    }
    return is_right || snake_key_write(map, "portals", (snake_text){letters, count});
}

/* ---- The steps to a plainer style. Each is false if memory runs out. ---- */

static bool show_rim(map_writer *writer)
{
    writer->shows_rim = true;
    return true;
}

/* Keeps the separator and the keys, but takes the usual characters and no legend. */
static bool use_usual_glyphs(map_writer *writer)
{
    snake_map *map = writer->map;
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
    return snake_key_write(map, "wall", none) && snake_key_write(map, "floor", none);
}

/* Makes a key of the title and a comment of every line that is no key, so that none can be taken
 * for a row. */
static bool mark_off_prose(map_writer *writer)
{
    snake_map *map = writer->map;
    if (!snake_key_write(map, "name", snake_map_key(map, "name")))
        return false;
    text_buffer out = {0};
    size_t grid_at = 0;
    prose_reader prose = snake_prose_open(&map->prose);
    for (prose_line one; snake_prose_next(&prose, &one);) {
        snake_text key;
        snake_text value;
        const bool is_key = snake_key_split(one.line, &key, &value) && snake_key_is_known(key);
        if (!is_key && one.line.size > 0 && !text_begins(one.line, "; "))
            snake_buffer_add_string(&out, "; ");
        snake_buffer_add(&out, one.whole);
        if (one.is_above)
            grid_at = out.size;
    }
    return snake_prose_replace(map, &out, grid_at);
}

static bool use_drawing(map_writer *writer)
{
    map_style *style = &writer->map->style;
    style->is_table = false;
    style->separator = '\0';
    style->wall = '#';
    style->floor = '.';
    return true;
}

/* For prose so long that the file has no room for the grid. The keys that count stay. */
static bool drop_comments(map_writer *writer)
{
    snake_map *map = writer->map;
    snake_map *keys = snake_map_new(1, 1);
    bool ok = keys != NULL;
    for (int32_t i = 0; ok && snake_map_key_name(i); i++) {
        char value[1000];
        snake_text_copy(snake_map_key(map, snake_map_key_name(i)), value, sizeof value);
        ok = snake_key_write(keys, snake_map_key_name(i), snake_text_of(value));
    }
    if (ok) {
        const map_prose old = map->prose;
        map->prose = keys->prose;
        keys->prose = old;
    }
    snake_map_free(keys);
    return ok && update_portals(map);
}

static bool (*const plainer_steps[])(map_writer *) = {show_rim, use_usual_glyphs, mark_off_prose,
                                                      use_drawing, drop_comments};

/* ---- Reading back ---- */

static bool has_same_cells(const snake_map *a, const snake_map *b)
{
    return a->size.width == b->size.width && a->size.height == b->size.height &&
           memcmp(a->marks, b->marks, (size_t)grid_cells(a->size)) == 0;
}

static bool has_same_name(const snake_map *a, const snake_map *b)
{
    const snake_text one = snake_map_key(a, "name");
    const snake_text other = snake_map_key(b, "name");
    return one.size == other.size && memcmp(one.at, other.at, one.size) == 0;
}

/* The usual map leaves a reader no doubt, which spares it the reading back: wall rings it, it has
 * only the usual characters, and no line outside the grid can be taken for a row. */
static bool is_unmistakable(const snake_map *map)
{
    const map_style *style = &map->style;
    if (map->glyphs || map_has_portals(map) || style->legend.count > 0 || style->fenced ||
        style->decimal_point || !snake_map_is_ringed(map, 0))
        return false;
    if (style->is_table && (style->wall != '1' || style->floor != '0'))
        return false;
    if (!style->is_table && (style->wall != '#' || !text_is_among(style->floor, " .")))
        return false;
    prose_reader prose = snake_prose_open(&map->prose);
    for (prose_line one; snake_prose_next(&prose, &one);) {
        const line_kind kind = snake_line_kind(&style->legend, one.line);
        if (style->pads_prose || (kind != LINE_BLANK && kind != LINE_COMMENT && kind != LINE_KEY))
            return false;
    }
    return true;
}

typedef enum { READS_SAME, READS_OTHERWISE, READS_NO_MEMORY } reading;

static reading read_back(const snake_map *map, const char *text, size_t size)
{
    if (size <= SNAKE_MAX_MAP_BYTES && is_unmistakable(map))
        return READS_SAME;
    snake_error error;
    snake_map *again = snake_map_parse_draft(text, size, &error);
    if (!again)
        return error.line == 0 ? READS_NO_MEMORY : READS_OTHERWISE;
    const bool is_same = has_same_cells(again, map) && has_same_name(again, map);
    snake_map_free(again);
    return is_same ? READS_SAME : READS_OTHERWISE;
}

char *snake_map_format(const snake_map *map, size_t *size)
{
    map_writer writer = {.map = snake_map_copy(map)};
    char *text = NULL;
    if (writer.map && update_portals(writer.map))
        text = snake_map_write_file(writer.map, writer.shows_rim, size);
    for (size_t step = 0; text && step < COUNT(plainer_steps); step++) {
        const reading result = read_back(writer.map, text, *size);
        if (result == READS_SAME)
            break;
        free(text);
        text = NULL;
        if (result == READS_OTHERWISE && plainer_steps[step](&writer))
            text = snake_map_write_file(writer.map, writer.shows_rim, size);
    }
    snake_map_free(writer.map);
    return text;
}
