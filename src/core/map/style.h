/* How a file spells its grid. The reader finds that out, and the writer follows it.
 * A glyph is the character, as a Unicode number, that stands for a cell in a file. */
#ifndef SNAKE_MAP_STYLE_H
#define SNAKE_MAP_STYLE_H

#include "../snakecore.h"

/* What tables may have between their cells, and those of them that can part a sheet's cells. */
#define TABLE_SEPARATORS " \t,;|\"[]{}"
#define SHEET_SEPARATORS ";,\t"

enum { LEGEND_CAPACITY = 128, DECIMALS_CAPACITY = 28 };

typedef struct {
    uint32_t glyph;
    uint8_t mark;   /* a snake_mark */
    bool conflicts; /* two keys give it different meanings */
} legend_entry;

/* What the keys `wall`, `floor` and `portals` declare. */
typedef struct {
    legend_entry entries[LEGEND_CAPACITY];
    int32_t count;
} map_legend;

typedef struct {
    map_legend legend;
    bool is_table; /* separators between cells mean nothing; else a drawing, where all counts */
    bool fenced;   /* between `start` and `end` lines, as nSnake has it */
    bool is_spaced_drawing; /* a blank parts each cell from the next: "# . . #" */
    bool dash_is_wall, star_is_wall;
    bool only_digits_are_walls; /* among 0s and 1s, an x is a typing mistake */

    /* Of tables. A sheet is a table with one separator between any two cells. */
    bool is_sheet;
    char separator;                   /* NUL for none */
    bool spaced;                      /* a space follows it */
    bool ends_rows;                   /* it follows the last cell of each row too */
    bool quoted;                      /* each cell is in double quotes */
    char decimal_point;               /* NUL if digits have no decimals */
    char decimals[DECIMALS_CAPACITY]; /* what follows each digit, such as ".0" */

    uint32_t wall, floor; /* the usual glyphs; a blank cell of a sheet is a space */
    int32_t indent;       /* spaces, or in a sheet blank cells, before each row */
    bool has_byte_order_mark;
    char line_end[4];
} map_style;

/* NULL if the legend does not name the glyph. */
const legend_entry *snake_legend_find(const map_legend *legend, uint32_t glyph);
/* What a glyph stands for in a grid of this style. False if it means nothing there. */
bool snake_glyph_mark(const map_style *style, uint32_t glyph, snake_mark *mark);
/* Whether a glyph means something in a grid of one style or another. */
bool snake_glyph_is_known(const map_legend *legend, uint32_t glyph);

/* Splits a row into its cells. In a drawing each character is one, or in a spaced drawing
 * every second. A table also has separators,
 * which are skipped, and in a sheet the nothing between two separators is a blank cell. */
typedef struct {
    const map_style *style;
    snake_text rest;
    /* A cell has come since the last separator, where one must part any two. */
    bool field_is_filled;
} row_reader;

typedef struct {
    uint32_t glyph;
    snake_text text;   /* with any decimals; empty for a blank cell of a sheet */
    bool shares_field; /* the separator or the blank between it and the cell before is missing */
} row_cell;

/* False at the end of the row. */
bool snake_row_next(row_reader *row, row_cell *cell);

#endif
