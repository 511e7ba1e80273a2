/* What the files that read and write maps share. parse.c tells how they work together. Each file
 * calls only those that are above it here. */
#ifndef SNAKE_MAP_FILE_H
#define SNAKE_MAP_FILE_H

#include "map.h"

/* "sep=;" tells Excel a file's separator, if it is written just so. */
#define SEPARATOR_LINE "sep="

typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_KEY,
    LINE_TITLE,
    LINE_START,
    LINE_END,
    LINE_ROW
} line_kind;

typedef struct {
    snake_text text; /* without its line end */
    line_kind kind;
} map_line;

/* The lines from `first` up to, but not including, `end`. They count from 0. */
typedef struct {
    int32_t first, end;
} line_range;

typedef struct {
    int32_t line, column;
} file_place;

/* A file that is being read. Each pass fills in a little more. */
typedef struct {
    map_line *lines; /* and after them an empty one, at the end of the text */
    int32_t count;
    map_style style;
    line_range rows;  /* from the grid's first row to its last */
    line_range outer; /* with the blank lines round them that may be rows of floor too */
    line_range taken; /* all that is not prose */
    file_place starts[SNAKE_MAX_PLAYERS], portals[MAP_PORTAL_COUNT];
} map_file;

/* The lines as one text, with their line ends. */
static inline snake_text map_file_text(const map_file *file, line_range lines)
{
    return text_between(file->lines[lines.first].text.at, file->lines[lines.end].text.at);
}

/* ---- keys.c: the keys that there are, and their values ---- */

typedef enum { KEY_TEXT, KEY_NUMBER, KEY_WORD, KEY_LEGEND } key_kind;

typedef struct {
    const char *name;
    key_kind kind;
    int32_t least;                      /* of a number; the greatest is that of its rule */
    const char *(*word)(int32_t index); /* the words that it takes; NULL past the last */
    snake_mark meaning;                 /* of a legend's characters */
} map_key;

typedef struct {
    snake_text name, value;
    const map_key *known; /* NULL for a key that has no effect */
} key_line;

/* The keys from 0; NULL past the last. */
const map_key *snake_key_at(int32_t index);
const map_key *snake_key_find(snake_text name);
/* A line without the blanks round it, nor the padding and quotes that a spreadsheet gives it. */
snake_text snake_line_content(snake_text line);
/* False if the line sets no key. */
bool snake_key_split(snake_text line, key_line *key);
/* Reads a value as a number, or as the index of a word. False for one that the key cannot have. */
bool snake_key_read(const map_key *key, snake_text value, int32_t *number, snake_error *error);
/* Fills in the legend from the keys `wall`, `floor` and `portals`. */
bool snake_keys_read_legend(map_file *file, snake_error *error);
/* Checks the keys outside the grid. */
bool snake_keys_check(const map_file *file, snake_error *error);

/* ---- lines.c: what a line is, taken by itself ---- */

/* A name such as "L1" is a title even though it has no word in it, up to this size. */
enum { SHORT_NAME_BYTES = 3 };

line_kind snake_line_kind(const map_legend *legend, snake_text line);
/* How many of the line's characters are neither cells nor separators. */
int32_t snake_line_count_unknown(const map_legend *legend, snake_text line);
/* Whether the line is a few numbers such as "32 22" or "32x22". Gives the first and the last. */
bool snake_line_is_size(snake_text line, int32_t *first, int32_t *last);
/* In characters, without the blanks round it. */
int32_t snake_line_width(snake_text line);

/* ---- find_grid.c, detect_spacing.c, detect_style.c, faults.c, read_grid.c: from lines to cells
 * ---- */

/* Sets `rows`, `outer`, `taken`, and whether the style is fenced. */
bool snake_map_find_grid(map_file *file, snake_error *error);
/* For a drawing whose style is otherwise known: whether it has a blank after each character. */
bool snake_map_is_spaced(const map_file *file);
/* Works out how to read the rows. */
void snake_map_detect_style(map_file *file);
/* The errors for a cell that cannot be read, and for a row of a table that has `count` cells where
 * others have `usual`. Always false. */
bool snake_map_refuse_cell(const map_file *file, int32_t line, row_cell cell, snake_error *error);
bool snake_map_refuse_length(const map_file *file, int32_t line, int32_t count, int32_t usual,
                             snake_error *error);
/* A new map with the cells and the style of the grid. Sets `starts` and `portals`. */
snake_map *snake_map_read_grid(map_file *file, snake_error *error);

/* ---- prose.c: the lines outside the grid, which the map keeps ---- */

/* In the prose, the grid is one line with a NUL in it, which no file can have. */
#define PROSE_GRID ((snake_text){"\0\n", 2})

static inline bool prose_is_grid(snake_text line)
{
    return line.size > 0 && line.at[0] == '\0';
}

snake_reader snake_prose_open(const snake_map *map);
/* These three are false, and change nothing, if memory runs out. */
bool snake_prose_keep(snake_map *map, const map_file *file);
bool snake_prose_replace(snake_map *map, text_buffer *text);
/* Sets any known key, or with an empty value removes it. */
bool snake_prose_set_key(snake_map *map, const char *key, snake_text value);

#endif
