/* Spells a map out in its style, with its prose round it. Each row is first chosen as glyphs, and
 * then written with the style's separators. */
#include "map_file.h"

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

/* Finds the set of lines that the usual wall is in. False if walls are not drawn as lines. */
static bool find_line_set(const map_style *style, wall_glyphs walls)
{
    if (style->is_table || snake_legend_find(&style->legend, style->wall))
        return false;
    for (size_t set = 0; set < COUNT(line_sets); set++) {
        snake_text rest = snake_text_of(line_sets[set]);
        bool has_usual_wall = false;
        for (size_t i = 0; i < sizeof(wall_glyphs) / sizeof *walls; i++) {
            walls[i] = text_take(&rest);
            if (walls[i] == style->wall)
                has_usual_wall = true;
        }
        if (has_usual_wall)
            return true;
    }
    return false;
}

static bool has_wall_at(const snake_map *map, int32_t x, int32_t y)
{
    return x >= 0 && x < map->size.width && y >= 0 && y < map->size.height &&
           map_is_wall(map, y * map->size.width + x);
}

static uint32_t line_glyph(const snake_map *map, const wall_glyphs walls, int32_t x, int32_t y)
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

static uint32_t usual_glyph(const map_style *style, snake_mark mark)
{
    if (mark == SNAKE_MARK_FLOOR)
        return style->floor;
    if (mark == SNAKE_MARK_WALL)
        return style->wall;
    if (style->has_arrows && snake_mark_heading(mark) != SNAKE_AHEAD)
        return snake_glyph_arrow(snake_mark_heading(mark));
    return (uint32_t)snake_mark_char(mark);
}

typedef struct {
    const snake_map *map;
    bool shows_rim;
    uint32_t usual[MAP_MARK_COUNT]; /* the glyph for each mark */
    bool draws_lines;
    wall_glyphs lines;
    glyph_cache meanings;
} grid_writer;

/* A cell that is still what the file had keeps its character. */
static void keep_old_glyphs(grid_writer *writer, snake_cell first, uint32_t *row)
{
    const snake_map *map = writer->map;
    for (int32_t x = 0; x < map->size.width; x++) {
        const uint32_t old = map->glyphs[first + x];
        if (old == 0)
            continue;
        const glyph_meaning *was = glyph_look_up(&writer->meanings, old);
        if (was->is_known && was->mark == map->marks[first + x])
            row[x] = old;
    }
}

static void replace_blanks(const snake_map *map, int32_t y, uint32_t *row)
{
    for (int32_t x = 0; x < map->size.width; x++) {
        if (row[x] != ' ')
            continue;
        if (!map->style.is_table)
            row[x] = '.';
        else if (x == 0 || y == 0 || x == map->size.width - 1 || y == map->size.height - 1)
            row[x] = '0';
    }
}

static void choose_glyphs(grid_writer *writer, int32_t y, uint32_t *row)
{
    const snake_map *map = writer->map;
    const int32_t width = map->size.width;
    const snake_cell first = y * width;
    for (int32_t x = 0; x < width; x++)
        row[x] = writer->usual[map->marks[first + x]];
    for (int32_t x = 0; writer->draws_lines && x < width; x++)
        if (map_is_wall(map, first + x))
            row[x] = line_glyph(map, writer->lines, x, y);
    if (map->glyphs)
        keep_old_glyphs(writer, first, row);
    if (writer->shows_rim)
        replace_blanks(map, y, row);
}

/* ---- The file ---- */

/* A separator, a space and two quotes, with a character and its decimals. */
enum { MOST_CELL_BYTES = 4 + MOST_CHARACTER_BYTES + DECIMALS_CAPACITY };

/* Writes a cell of a table and what goes before it. Returns where the next one goes. */
static char *put_table_cell(char *at, const map_style *style, uint32_t glyph, bool is_first)
{
    if (!is_first && style->separator)
        *at++ = style->separator;
    if (!is_first && style->spaced)
        *at++ = ' ';
    if (style->quoted)
        *at++ = '"';
    if (glyph != ' ')
        at = text_put(at, glyph);
    if (glyph >= '0' && glyph <= '9')
        for (const char *decimal = style->decimals; *decimal; decimal++)
            *at++ = *decimal;
    if (style->quoted)
        *at++ = '"';
    return at;
}

static void add_row(text_buffer *out, grid_writer *writer, int32_t y)
{
    const map_style *style = &writer->map->style;
    const int32_t width = writer->map->size.width;
    uint32_t row[SNAKE_MAX_SIDE];
    choose_glyphs(writer, y, row);

    char bytes[SNAKE_MAX_SIDE * MOST_CELL_BYTES];
    char *end = bytes;
    if (style->is_table) {
        for (int32_t x = 0; x < width; x++)
            end = put_table_cell(end, style, row[x], x == 0);
    } else {
        for (int32_t x = 0; x < width; x++)
            end = text_put(end, row[x]);
    }

    for (int32_t i = 0; i < style->indent && !style->fenced; i++)
        snake_buffer_add_char(out, style->is_sheet ? style->separator : (char)' ');
    snake_buffer_add(out, text_between(bytes, end));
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

static void add_grid(text_buffer *out, const snake_map *map, bool shows_rim)
{
    const map_style *style = &map->style;
    grid_writer writer = {.map = map, .shows_rim = shows_rim, .meanings.style = style};
    writer.draws_lines = find_line_set(style, writer.lines);
    for (int32_t mark = 0; mark < MAP_MARK_COUNT; mark++)
        writer.usual[mark] = usual_glyph(style, (snake_mark)mark);

    add_fence(out, style, "start");
    for (int32_t y = 0; y < map->size.height && out->size <= SNAKE_MAX_MAP_BYTES; y++)
        add_row(out, &writer, y);
    add_fence(out, style, "end");
}

char *snake_map_write_file(const snake_map *map, bool shows_rim, size_t *size)
{
    const map_style *style = &map->style;
    const int32_t columns = style->indent + map->size.width + (style->ends_rows ? 1 : 0);
    const prose_reader prose = snake_prose_open(&map->prose);
    text_buffer out = {0};
    if (style->has_byte_order_mark)
        snake_buffer_add_string(&out, BYTE_ORDER_MARK);
    snake_prose_write(&out, style, columns, prose.above);
    add_grid(&out, map, shows_rim);
    snake_prose_write(&out, style, columns, prose.below);
    return snake_buffer_finish(&out, size);
}
