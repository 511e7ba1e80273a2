/* What never changes in a game: which ways lead from each cell to floor. */
#ifndef SNAKE_PILOT_TERRAIN_H
#define SNAKE_PILOT_TERRAIN_H

#include "../map/grid.h"

/* Longer than any snake, and further than any cell. */
enum { FOREVER = 4 * SNAKE_MAX_SIDE * SNAKE_MAX_SIDE };

/* For grid_turn(). */
enum { TURN_NONE = 0, TURN_RIGHT = 1, TURN_LEFT = 3 };

/* Searches ask for neighbours all the time, so the terrain caches the game's answers. Most
 * neighbours lie at a fixed offset. A cell with one that does not, as at an edge or beside a
 * portal, is irregular, and the game is asked each time. */
typedef struct {
    const snake_game *game; /* as of the current decision */
    const uint8_t *tiles;   /* its snake_tile for each cell */
    grid size;
    int32_t offsets[4];
    uint8_t *flags; /* for each cell, dir_bit() of each way to floor, and the flags below */
} terrain;

enum { TERRAIN_IRREGULAR = 1 << 4, TERRAIN_DEAD_END = 1 << 5 };

/* Zeroed memory whose pages are already mapped, so that no decision pays for that. */
void *snake_pilot_allocate(int32_t count, size_t size);

/* False if memory runs out. Release the terrain in either case. */
bool snake_terrain_init(terrain *land, const snake_game *game);
void snake_terrain_release(terrain *land);
/* Call it before each decision: the game may be another copy than last time. */
void snake_terrain_use_game(terrain *land, const snake_game *game);

static inline int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* For sets of directions. */
static inline uint8_t dir_bit(snake_dir dir)
{
    return (uint8_t)(1U << (unsigned)dir);
}

/* The same as snake_game_tile(), without the cost of a call. */
static inline snake_tile terrain_tile(const terrain *land, snake_cell cell)
{
    return (snake_tile)land->tiles[cell];
}

static inline bool terrain_is_dead_end(const terrain *land, snake_cell cell)
{
    return (land->flags[cell] & TERRAIN_DEAD_END) != 0;
}

/* Whether snakes can reach a cell. */
static inline bool terrain_is_floor(const terrain *land, snake_cell cell)
{
    const snake_zone zone = snake_game_zone(land->game, cell);
    return zone == SNAKE_ZONE_OPEN || zone == SNAKE_ZONE_DEAD_END;
}

static inline bool terrain_has_exit(const terrain *land, snake_cell cell, snake_dir dir)
{
    return (land->flags[cell] & dir_bit(dir)) != 0;
}

/* The same as snake_game_neighbour(), for a cell of floor. */
static inline snake_cell terrain_next(const terrain *land, snake_cell cell, snake_dir dir)
{
    if (land->flags[cell] & TERRAIN_IRREGULAR)
        return snake_game_neighbour(land->game, cell, dir);
    return cell + land->offsets[dir];
}

/* All four neighbours, indexed by snake_dir. Without a loop, compilers keep them in registers. */
static inline void terrain_around(const terrain *land, snake_cell cell, snake_cell around[4])
{
    if (land->flags[cell] & TERRAIN_IRREGULAR) {
        around[SNAKE_UP] = snake_game_neighbour(land->game, cell, SNAKE_UP);
        around[SNAKE_RIGHT] = snake_game_neighbour(land->game, cell, SNAKE_RIGHT);
        around[SNAKE_DOWN] = snake_game_neighbour(land->game, cell, SNAKE_DOWN);
        around[SNAKE_LEFT] = snake_game_neighbour(land->game, cell, SNAKE_LEFT);
    } else {
        around[SNAKE_UP] = cell + land->offsets[SNAKE_UP];
        around[SNAKE_RIGHT] = cell + land->offsets[SNAKE_RIGHT];
        around[SNAKE_DOWN] = cell + land->offsets[SNAKE_DOWN];
        around[SNAKE_LEFT] = cell + land->offsets[SNAKE_LEFT];
    }
}

#endif
