/* The inside of a map. */
#ifndef SNAKE_MAP_H
#define SNAKE_MAP_H

#include "../text/text.h"
#include "grid.h"

/* How a file drew its grid, so that it can be written back the same way. */
typedef struct {
    char wall, floor;
    char separator; /* between digits; NUL for none */
    char line_end[3];
    int32_t indent;
    bool fenced; /* between `start` and `end` lines */
} map_style;

/* Stands in the notes for the grid, so that a CR above it and an LF below are not one line end. */
#define GRID_GAP " \n"

struct snake_map {
    grid size;
    uint8_t *marks; /* a snake_mark for each cell */
    snake_cell starts[SNAKE_MAX_PLAYERS];
    map_style style;
    char *notes; /* the file without its grid, ended by NUL: keys, comments, title */
    size_t notes_size;
    size_t grid_at; /* where in `notes` GRID_GAP is */
};

static inline bool map_is_wall(const snake_map *map, snake_cell cell)
{
    return map->marks[cell] == SNAKE_MARK_WALL;
}

/* The mark that a character stands for, or -1. */
static inline int map_mark_of(char c)
{
    switch (c) {
    case ' ':
    case '.':
    case '0':
        return SNAKE_MARK_FLOOR;
    case '#':
    case '1':
        return SNAKE_MARK_WALL;
    case '^':
        return SNAKE_MARK_START + SNAKE_UP;
    case '>':
        return SNAKE_MARK_START + SNAKE_RIGHT;
    case 'v':
        return SNAKE_MARK_START + SNAKE_DOWN;
    case '<':
        return SNAKE_MARK_START + SNAKE_LEFT;
    case '@':
        return SNAKE_MARK_START_ANY;
    default:
        return -1;
    }
}

/* What spreadsheets and array literals put between digits. */
static inline bool map_is_separator(char c)
{
    return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '|' || c == '"' || c == '[' ||
           c == ']' || c == '{' || c == '}';
}

/* How many other cells a snake can step to from `cell`. */
int32_t snake_map_exits(const snake_map *map, snake_cell cell);
/* Makes the notes the concatenation of `parts`, which may point into the old ones. */
bool snake_map_set_notes(snake_map *map, const snake_text *parts, size_t count);

snake_survey *snake_survey_copy(const snake_survey *survey, size_t cells);

typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_PAIR,
    LINE_TITLE,
    LINE_START,
    LINE_END,
    LINE_ROW
} line_kind;

/* What a line is, judged by itself. */
line_kind snake_map_classify(snake_text line);

/* Reads the rows that `rows` has left into a new map. */
snake_map *snake_map_read_grid(snake_reader rows, bool fenced, snake_error *error);

/* Checks a line outside the grid. `seen` holds the rules that earlier lines have set. */
bool snake_map_check_note(snake_text line, int32_t number, snake_rules *seen, snake_error *error);

#endif
