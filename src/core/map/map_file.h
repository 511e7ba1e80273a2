/* What the files that read and write maps share. map_parse.c tells how they work together. */
#ifndef SNAKE_MAP_FILE_H
#define SNAKE_MAP_FILE_H

#include "map.h"

/* ---- glyphs.c: what the characters of a grid mean ---- */

/* What tables may have between their cells, and those of them that can part a sheet's cells. */
#define TABLE_SEPARATORS " \t,;|\"[]{}"
#define SHEET_SEPARATORS ";,\t"
/* "sep=;" tells Excel a file's separator, if it is written just so. */
#define SEPARATOR_LINE "sep="

/* Collects the keys `wall`, `floor` and `portals` from the lines that `file` has left. */
bool snake_legend_read(map_legend *legend, snake_reader file, snake_error *error);
/* NULL if the legend does not name the glyph. */
const legend_entry *snake_legend_find(const map_legend *legend, uint32_t glyph);
/* What a glyph means in a grid of this style. False if it means nothing. */
bool snake_glyph_mark(const map_style *style, uint32_t glyph, snake_mark *mark);
/* Whether a glyph means something in a grid of one style or another. */
bool snake_glyph_is_known(const map_legend *legend, uint32_t glyph);
/* The triangle for a start with this heading. */
uint32_t snake_glyph_arrow(snake_dir heading);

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

/* ---- row.c: the cells of one row ---- */

typedef struct {
    const map_style *style;
    snake_text rest;
    bool field_is_empty; /* in a sheet: no cell has come since the last separator */
} row_reader;

typedef struct {
    uint32_t glyph;
    snake_text text;   /* with any decimals; empty for a blank cell of a sheet */
    bool shares_field; /* in a sheet: no separator parts it from the cell before */
} row_cell;

static inline row_reader row_open(const map_style *style, snake_text line)
{
    return (row_reader){style, line, true};
}

/* False at the end of the row. */
bool snake_row_next(row_reader *row, row_cell *cell);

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
bool snake_map_measure(const map_style *style, grid_layout *layout, snake_error *error);
/* Starts on a line at the map's first column. False if the line is no row of the map. */
bool snake_layout_open_row(const map_style *style, const grid_layout *layout, snake_text line,
                           row_reader *row);
/* The error for a cell that cannot be read in this style. Always false. */
bool snake_map_refuse_cell(const map_style *style, snake_text line, int32_t number,
                           const row_cell *cell, snake_error *error);
/* A new map with the cells and the style of the grid. `layout` tells where they came from. */
snake_map *snake_map_read_grid(const map_style *style, const grid_place *place, grid_layout *layout,
                               snake_error *error);
/* Moves an error to the line and column that a cell came from. */
void snake_map_locate_cell(const snake_map *map, const grid_layout *layout, snake_cell cell,
                           snake_error *error);

/* ---- notes.c, keys.c: the lines outside the grid ---- */

typedef struct {
    snake_text line;  /* without its line end */
    snake_text whole; /* with it */
    int32_t number;   /* 0 below the grid, whose height may have changed */
    bool is_above;
} note;

typedef struct {
    snake_reader above, below;
} note_reader;

note_reader snake_notes_open(const map_notes *notes);
bool snake_notes_next(note_reader *reader, note *next);
/* Makes a finished text the map's notes. False, and no change, if memory ran out. */
bool snake_notes_replace(snake_map *map, text_buffer *text, size_t grid_at);
/* Keeps the lines round the grid as the map's notes. False if memory runs out. */
bool snake_notes_keep(snake_map *map, snake_text above, snake_text below);
/* Adds a note to a file, so that it fills one row if the file is a sheet of that many columns. */
void snake_notes_write(text_buffer *out, const map_style *style, int32_t columns, const note *one);

/* Splits a line that sets a key. */
bool snake_key_split(snake_text line, snake_text *key, snake_text *value);
bool snake_key_is_known(snake_text key);
/* Whether a key is `wall`, `floor` or `portals`, and then which mark its characters get. */
bool snake_key_is_legend(snake_text key, snake_mark *meaning);
/* Checks the values of the keys outside `grid_lines`. */
bool snake_keys_check(snake_reader file, snake_text grid_lines, snake_error *error);
/* The names of all keys, with commas between them. */
void snake_keys_list(char *list, size_t capacity);
/* Sets any key, or with an empty value removes it. False if memory runs out. */
bool snake_key_write(snake_map *map, const char *key, snake_text value);

#endif
