/* What the files that read and write maps share. map_parse.c tells how they work together. */
#ifndef SNAKE_MAP_FILE_H
#define SNAKE_MAP_FILE_H

#include "row.h"

/* "sep=;" tells Excel a file's separator, if it is written just so. */
#define SEPARATOR_LINE "sep="

/* ---- line.c: what a line is, judged by itself ---- */

typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_KEY,
    LINE_TITLE,
    LINE_START,
    LINE_END,
    LINE_ROW
} line_kind;

/* A name such as "L1" is a title even though it has no word in it, up to this size. */
enum { SHORT_NAME_BYTES = 3 };

line_kind snake_line_kind(const map_legend *legend, snake_text line);
/* A line without the blanks round it, nor the padding and quotes that a spreadsheet gives it. */
snake_text snake_line_content(snake_text line);
/* Whether the line has nothing but cells and separators. */
bool snake_line_is_all_cells(const map_legend *legend, snake_text line);
/* Whether the line is a few numbers such as "32 22" or "32x22". Gives the first and the last. */
bool snake_line_is_numbers(snake_text line, int32_t *first, int32_t *last);

/* ---- find_grid.c: which lines are the grid ---- */

typedef struct {
    snake_reader rows;  /* from the first row to the last */
    snake_reader outer; /* with the blank lines round them that may be rows of floor too */
    snake_text fence;   /* from `start` to `end`; empty if there are none */
} grid_place;

bool snake_map_find_grid(const map_legend *legend, snake_reader file, grid_place *place,
                         snake_error *error);

/* ---- detect_style.c, measure.c, read_grid.c: from rows to cells ---- */

/* Works out how to read the rows. The style's legend and `fenced` must be set already. */
void snake_map_detect_style(map_style *style, snake_reader rows);

/* Which part of which lines holds the cells. */
typedef struct {
    snake_reader rows;
    bool keeps_margins;   /* blank rows and columns at the rim are floor */
    bool has_blank_rows;  /* in a table, a line of bare separators is a row of floor */
    bool writes_floor;    /* some floor has a character */
    bool ends_rows;       /* every row of a sheet ends in a separator */
    size_t margin_bytes;  /* of the blanks that every row begins with */
    int32_t margin_cells; /* the blank cells that every row of a sheet begins with */
    grid size;
} grid_layout;

/* Fills in a layout whose `rows` and `keeps_margins` are set. */
bool snake_map_measure(glyph_cache *glyphs, grid_layout *layout, snake_error *error);
/* Starts on a line at the map's first column. False if the line is no row of the map. */
bool snake_layout_open_row(glyph_cache *glyphs, const grid_layout *layout, snake_text line,
                           row_reader *row);
/* The error for a cell that cannot be read in this style. Always false. */
bool snake_map_refuse_cell(const map_style *style, snake_text line, int32_t number, row_cell cell,
                           snake_error *error);
/* A new map with the cells and the style of the grid. `layout` tells where they came from. */
snake_map *snake_map_read_grid(const map_style *style, const grid_place *place, grid_layout *layout,
                               snake_error *error);
/* Moves an error to the line and column that a cell came from. */
void snake_map_locate_cell(const snake_map *map, const grid_layout *layout, snake_cell cell,
                           snake_error *error);

/* ---- write_file.c ---- */

/* The map in its style, which may not be able to spell it; cut short if it gets too large for a
 * map. With `shows_rim`, no blank stands for floor where it could be taken for a margin. */
char *snake_map_write_file(const snake_map *map, bool shows_rim, size_t *size);

/* ---- prose.c, keys.c: the lines outside the grid ---- */

typedef struct {
    snake_text line;  /* without its line end */
    snake_text whole; /* with it */
    int32_t number;   /* 0 below the grid, whose height may have changed */
    bool is_above;
} prose_line;

typedef struct {
    snake_reader above, below;
} prose_reader;

prose_reader snake_prose_open(const map_prose *prose);
bool snake_prose_next(prose_reader *reader, prose_line *next);
/* Makes a finished text the map's prose. False, and no change, if memory ran out. */
bool snake_prose_replace(snake_map *map, text_buffer *text, size_t grid_at);
/* Keeps the lines round the grid as the map's prose. False if memory runs out. */
bool snake_prose_keep(snake_map *map, snake_text above, snake_text below);
/* Adds lines of prose to a file. In a sheet of that many columns, each fills one row. */
void snake_prose_write(text_buffer *out, const map_style *style, int32_t columns,
                       snake_reader lines);

/* Splits a line that sets a key. */
bool snake_key_split(snake_text line, snake_text *key, snake_text *value);
bool snake_key_is_known(snake_text key);
/* Whether a key is `wall`, `floor` or `portals`, and then which mark its characters get. */
bool snake_key_is_legend(snake_text key, snake_mark *meaning);
/* False if the key takes one of a few words, and the value is none of them. */
bool snake_key_check_word(snake_text key, snake_text value, snake_error *error);
/* Checks the values of the keys outside `grid_lines`. */
bool snake_keys_check(snake_reader file, snake_text grid_lines, snake_error *error);
/* The names of all keys, with commas between them. */
void snake_keys_list(char *list, size_t capacity);
/* Sets any key, or with an empty value removes it. False if memory runs out. */
bool snake_key_write(snake_map *map, const char *key, snake_text value);

#endif
