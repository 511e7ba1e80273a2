/* How a file spells its grid. The reader finds that out, and the writer follows it.
 * A glyph is the character, as a Unicode number, that stands for a cell in a file. */
#ifndef SNAKE_MAP_STYLE_H
#define SNAKE_MAP_STYLE_H

#include "../snakecore.h"

enum { LEGEND_CAPACITY = 128, DECIMALS_CAPACITY = 28 };

typedef struct {
    uint32_t glyph;
    uint8_t mark;   /* a snake_mark */
    bool conflicts; /* two keys give it different meanings */
} legend_entry;

/* What the keys `wall`, `floor` and `portals` declare, sorted by glyph. */
typedef struct {
    legend_entry entries[LEGEND_CAPACITY];
    int32_t count;
} map_legend;

typedef struct {
    map_legend legend;
    bool is_table; /* separators between cells mean nothing; else a drawing, where all counts */
    bool fenced;   /* between `start` and `end` lines, as nSnake has it */
    bool dash_is_wall, star_is_wall;
    bool only_digits_are_walls; /* among 0s and 1s, an x is a slip of the finger */

    /* Of tables. A sheet is a table with one separator between any two cells. */
    bool is_sheet;
    char separator;     /* NUL for none */
    bool spaced;        /* a space follows it */
    bool ends_rows;     /* it follows the last cell of each row too */
    bool quoted;        /* each cell is in double quotes */
    bool pads_prose;    /* the lines outside the grid have as many separators as the rows */
    char decimal_point; /* NUL if digits have no decimals */
    char decimals[DECIMALS_CAPACITY]; /* what follows each digit, such as ".0" */

    uint32_t wall, floor; /* the usual glyphs; a blank cell of a sheet is a space */
    bool has_arrows;      /* starts are triangles */
    int32_t indent;       /* spaces, or in a sheet blank cells, before each row */
    bool has_byte_order_mark;
    char line_end[4];
} map_style;

#define MAP_PLAIN_STYLE                                                                            \
    {                                                                                              \
        .wall = '#', .floor = ' ', .line_end = "\n"                                                \
    }

#endif
