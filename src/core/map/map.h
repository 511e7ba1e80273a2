/* The inside of a map. How it is read from a file and written to one is in map_file.h. */
#ifndef SNAKE_MAP_H
#define SNAKE_MAP_H

#include "../text/text.h"
#include "grid.h"
#include "style.h"

#define MAP_START_CHARACTERS "^>v<@"
/* Without o, v, x and X, which are snakes on the screen. */
#define MAP_PORTAL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnpqrstuwyz"

enum {
    MAP_PORTAL_COUNT = sizeof MAP_PORTAL_LETTERS - 1,
    MAP_MARK_COUNT = SNAKE_MARK_PORTAL + MAP_PORTAL_COUNT
};

/* The cells with one letter. While there is only one, it is both ends. */
typedef struct {
    snake_cell ends[2];
    int32_t count;
} map_portal;

struct snake_map {
    grid size;
    uint8_t *marks;                       /* a snake_mark for each cell */
    snake_cell starts[SNAKE_MAX_PLAYERS]; /* in reading order, and then SNAKE_NO_CELL */
    int32_t start_count;
    map_portal portals[MAP_PORTAL_COUNT]; /* by mark, from SNAKE_MARK_PORTAL */
    int32_t portal_cells;

    /* What it takes to write the file back as it was. */
    char *prose; /* the keys, comments and title; NULL if it was not read from a file */
    size_t prose_size;
    map_style style;
    uint16_t *glyphs; /* each cell's character, or 0; NULL if the style tells them all */
};

static inline bool map_is_wall(const snake_map *map, snake_cell cell)
{
    return map->marks[cell] == SNAKE_MARK_WALL;
}

static inline bool map_is_portal(const snake_map *map, snake_cell cell)
{
    return map->marks[cell] >= SNAKE_MARK_PORTAL;
}

/* Whether a snake can lie in the cell. A start is floor. */
static inline bool map_is_floor(const snake_map *map, snake_cell cell)
{
    return !map_is_wall(map, cell) && !map_is_portal(map, cell);
}

static inline bool map_has_portals(const snake_map *map)
{
    return map->portal_cells > 0;
}

static inline snake_cell map_other_end(const snake_map *map, snake_cell portal)
{
    const snake_cell *ends = map->portals[map->marks[portal] - SNAKE_MARK_PORTAL].ends;
    return portal == ends[0] ? ends[1] : ends[0];
}

/* The cell that a head reaches from `cell` in one move: over an edge, and through as many portals
 * as lie in its way. That may be a wall, or `cell` itself. The opposite move leads back.
 *
 * Since moves can be retraced, a chain of portals cannot run into a loop: it could only come
 * round to where it began. So the result is a portal only if `cell` is one. */
static inline snake_cell map_beyond(const snake_map *map, snake_cell cell, snake_dir dir)
{
    snake_cell next = grid_neighbour(map->size, cell, dir);
    if (!map_has_portals(map))
        return next;
    while (map_is_portal(map, next) && map_other_end(map, next) != cell)
        next = grid_neighbour(map->size, map_other_end(map, next), dir);
    return next;
}

/* The cells beyond `cell`, indexed by snake_dir. */
static inline void map_around(const snake_map *map, snake_cell cell, snake_cell around[4])
{
    const grid size = map->size;
    around[SNAKE_UP] = grid_neighbour(size, cell, SNAKE_UP);
    around[SNAKE_RIGHT] = grid_neighbour(size, cell, SNAKE_RIGHT);
    around[SNAKE_DOWN] = grid_neighbour(size, cell, SNAKE_DOWN);
    around[SNAKE_LEFT] = grid_neighbour(size, cell, SNAKE_LEFT);
    for (int32_t dir = 0; map_has_portals(map) && dir < 4; dir++)
        if (map_is_portal(map, around[dir]))
            around[dir] = map_beyond(map, cell, (snake_dir)dir);
}

/* The heading of a start; SNAKE_AHEAD if the mark has none. */
snake_dir snake_mark_heading(snake_mark mark);
/* The opposite of snake_mark_char(). False if no mark has that character. */
bool snake_mark_from_char(char c, snake_mark *mark);
/* A copy with the cells, and without the keys, comments and style of the file. */
snake_map *snake_map_copy_cells(const snake_map *map);

/* How many other cells a snake can step to from `cell`. */
int32_t snake_map_exits(const snake_map *map, snake_cell cell);
/* `cells` is the size of the map that was surveyed. */
snake_survey *snake_survey_copy(const snake_survey *survey, size_t cells);

#endif
