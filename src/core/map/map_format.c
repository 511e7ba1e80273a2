/* Writes a map as a file, in the style that it was read in.
 *
 * Not every style can spell every board: spaces vanish at the rim of a drawing, a legend may have
 * taken the letter that a new portal needs, and decimals may make the file too large. So the text
 * is read back, and if it does not give the same cells, the style is made plainer by one step. The
 * plainest style can spell anything. */
#include "map_file.h"

#include <stdlib.h>

/* ---- The glyph for a cell ---- */

/* Sets of lines for drawing walls, indexed by the sides that join another wall: 1 for up, plus 2
 * for right, 4 for down and 8 for left. */
static const char *const line_sets[] = {
    "┼│─└││┌├─┘─┴┐┤┬┼",
    "╋┃━┗┃┃┏┣━┛━┻┓┫┳╋",
    "╬║═╚║║╔╠═╝═╩╗╣╦╬",
    "+|-+||++-+-+++++",
};

typedef uint32_t wall_glyphs[16];

/* The set of lines that the usual wall is in, or else that wall for every shape. */
static void choose_walls(const map_style *style, wall_glyphs walls)
{
    for (size_t set = 0; set < COUNT(line_sets); set++) {
        snake_text rest = snake_text_of(line_sets[set]);
        bool has_usual_wall = false;
        for (size_t i = 0; i < sizeof(wall_glyphs) / sizeof *walls; i++) {
            walls[i] = text_take(&rest);
            if (walls[i] == style->wall)
                has_usual_wall = true;
        }
        if (has_usual_wall && !style->is_table && !snake_legend_find(&style->legend, style->wall))
            return;
    }
    for (size_t i = 0; i < sizeof(wall_glyphs) / sizeof *walls; i++)
        walls[i] = style->wall;
}

static bool has_wall_at(const snake_map *map, int32_t x, int32_t y)
{
    return x >= 0 && x < map->size.width && y >= 0 && y < map->size.height &&
           map_is_wall(map, y * map->size.width + x);
}

static uint32_t wall_glyph(const snake_map *map, const wall_glyphs walls, int32_t x, int32_t y)
{
    size_t sides = 0;
    if (has_wall_at(map, x, y - 1))
        sides += 1;
    if (has_wall_at(map, x + 1, y))
        sides += 2;
    if (has_wall_at(map, x, y + 1))
        sides += 4;
    if (has_wall_at(map, x - 1, y))
        sides += 8;
    return walls[sides];
}

typedef struct {
    snake_map *map; /* a copy, whose style and notes may be changed */
    wall_glyphs walls;
    bool shows_rim; /* no blank may stand for floor where it could be taken for a margin */
} map_writer;

static uint32_t usual_glyph(const map_writer *writer, int32_t x, int32_t y)
{
    const snake_map *map = writer->map;
    const snake_cell cell = y * map->size.width + x;
    const snake_mark mark = snake_map_mark(map, cell);
    /* A cell that is still what the file had keeps its character. */
    snake_mark was;
    if (map->glyphs && map->glyphs[cell] &&
        snake_glyph_mark(&map->style, map->glyphs[cell], &was) && was == mark)
        return map->glyphs[cell];
    if (mark == SNAKE_MARK_FLOOR)
        return map->style.floor;
    if (mark == SNAKE_MARK_WALL)
        return wall_glyph(map, writer->walls, x, y);
    if (map->style.has_arrows && snake_mark_heading(mark) != SNAKE_AHEAD)
        return snake_glyph_arrow(snake_mark_heading(mark));
    return (uint32_t)snake_mark_char(mark);
}

static uint32_t glyph_at(const map_writer *writer, int32_t x, int32_t y)
{
    const snake_map *map = writer->map;
    const uint32_t glyph = usual_glyph(writer, x, y);
    if (glyph != ' ' || !writer->shows_rim)
        return glyph;
    if (!map->style.is_table)
        return '.';
    const bool is_at_rim =
        x == 0 || y == 0 || x == map->size.width - 1 || y == map->size.height - 1;
    return is_at_rim ? '0' : ' ';
}

/* ---- The file ---- */

static void add_cell(text_buffer *out, const map_style *style, uint32_t glyph)
{
    if (style->quoted)
        snake_buffer_add_char(out, '"');
    if (glyph != ' ' || !style->is_table)
        snake_buffer_add_char(out, glyph);
    if (glyph >= '0' && glyph <= '9')
        snake_buffer_add_string(out, style->decimals);
    if (style->quoted)
        snake_buffer_add_char(out, '"');
}

static void add_row(text_buffer *out, const map_writer *writer, int32_t y)
{
    const map_style *style = &writer->map->style;
    const uint32_t separator = (uint32_t)style->separator;
    for (int32_t i = 0; i < style->indent && !style->fenced; i++)
        snake_buffer_add_char(out, style->is_sheet ? separator : ' ');
    for (int32_t x = 0; x < writer->map->size.width; x++) {
        if (x > 0 && separator)
            snake_buffer_add_char(out, separator);
        if (x > 0 && style->spaced)
            snake_buffer_add_char(out, ' ');
        add_cell(out, style, glyph_at(writer, x, y));
    }
    if (style->ends_rows)
        snake_buffer_add_char(out, separator);
    snake_buffer_add_string(out, style->line_end);
}

static void add_fence(text_buffer *out, const map_style *style, const char *word)
{
    if (!style->fenced)
        return;
    snake_buffer_add_string(out, word);
    snake_buffer_add_string(out, style->line_end);
}

static char *write_file(map_writer *writer, size_t *size)
{
    const snake_map *map = writer->map;
    const map_style *style = &map->style;
    const int32_t columns = style->indent + map->size.width + (style->ends_rows ? 1 : 0);
    choose_walls(style, writer->walls);

    text_buffer out = {0};
    if (style->has_byte_order_mark)
        snake_buffer_add_string(&out, BYTE_ORDER_MARK);
    note_reader notes = snake_notes_open(&map->notes);
    note one;
    /* Past the limit the text is of no use, and padding might make it very large. */
    while (notes.above.rest.size > 0 && out.size <= SNAKE_MAX_MAP_BYTES &&
           snake_notes_next(&notes, &one))
        snake_notes_write(&out, style, columns, &one);
    add_fence(&out, style, "start");
    for (int32_t y = 0; y < map->size.height && out.size <= SNAKE_MAX_MAP_BYTES; y++)
        add_row(&out, writer, y);
    add_fence(&out, style, "end");
    while (out.size <= SNAKE_MAX_MAP_BYTES && snake_notes_next(&notes, &one))
        snake_notes_write(&out, style, columns, &one);
    return snake_buffer_finish(&out, size);
}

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
static bool mark_off_notes(map_writer *writer)
{
    snake_map *map = writer->map;
    if (!snake_key_write(map, "name", snake_map_key(map, "name")))
        return false;
    text_buffer out = {0};
    size_t grid_at = 0;
    note_reader notes = snake_notes_open(&map->notes);
    for (note one; snake_notes_next(&notes, &one);) {
        snake_text key;
        snake_text value;
        const bool is_key = snake_key_split(one.line, &key, &value) && snake_key_is_known(key);
        if (!is_key && one.line.size > 0 && !text_begins(one.line, "; "))
            snake_buffer_add_string(&out, "; ");
        snake_buffer_add(&out, one.whole);
        if (one.is_above)
            grid_at = out.size;
    }
    return snake_notes_replace(map, &out, grid_at);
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

/* For notes so long that the file has no room for the grid. The keys that count stay. */
static bool drop_comments(map_writer *writer)
{
    snake_map *map = writer->map;
    snake_map *keys = snake_map_new(1, 1);
    bool ok = keys != NULL;
    for (int32_t i = 0; ok && snake_map_key_name(i); i++) {
        char value[1000];
        snake_text_copy(snake_map_key(map, snake_map_key_name(i)), value, sizeof value);
        ok = snake_map_set_key(keys, snake_map_key_name(i), value, NULL);
    }
    if (ok) {
        const map_notes old = map->notes;
        map->notes = keys->notes;
        keys->notes = old;
    }
    snake_map_free(keys);
    return ok && update_portals(map);
}

static bool (*const plainer_steps[])(map_writer *) = {show_rim, use_usual_glyphs, mark_off_notes,
                                                      use_drawing, drop_comments};

static bool is_same_text(snake_text a, snake_text b)
{
    return a.size == b.size && memcmp(a.at, b.at, a.size) == 0;
}

typedef enum { READS_SAME, READS_OTHERWISE, READS_NO_MEMORY } reading;

static reading read_back(const snake_map *map, const char *text, size_t size)
{
    snake_error error;
    snake_map *again = snake_map_parse_draft(text, size, &error);
    if (!again)
        return error.line == 0 ? READS_NO_MEMORY : READS_OTHERWISE;
    const bool is_same = again->size.width == map->size.width &&
                         again->size.height == map->size.height &&
                         memcmp(again->marks, map->marks, (size_t)grid_cells(map->size)) == 0 &&
                         is_same_text(snake_map_key(again, "name"), snake_map_key(map, "name"));
    snake_map_free(again);
    return is_same ? READS_SAME : READS_OTHERWISE;
}

char *snake_map_format(const snake_map *map, size_t *size)
{
    map_writer writer = {.map = snake_map_copy(map)};
    char *text = NULL;
    if (writer.map && update_portals(writer.map))
        text = write_file(&writer, size);
    for (size_t step = 0; text && step < COUNT(plainer_steps); step++) {
        const reading result = read_back(writer.map, text, *size);
        if (result == READS_SAME)
            break;
        free(text);
        text = NULL;
        if (result == READS_OTHERWISE && plainer_steps[step](&writer))
            text = write_file(&writer, size);
    }
    snake_map_free(writer.map);
    return text;
}
