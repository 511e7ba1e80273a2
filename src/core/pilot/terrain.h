/* The board as the pilot's searches read it: which cell lies beyond another, and what is in it. */
#ifndef SNAKE_PILOT_TERRAIN_H
#define SNAKE_PILOT_TERRAIN_H

#include "../map/grid.h"
#include "../numbers.h"
#include "pool.h"

/* Longer than any snake, and further than any cell. */
enum { FOREVER = 4 * SNAKE_MAX_SIDE * SNAKE_MAX_SIDE };

/* Quarter turns clockwise, for grid_turn(). */
enum { QUARTER_RIGHT = 1, QUARTER_LEFT = 3 };

/* Searches ask for neighbours all the time, and most lie at a fixed offset. A cell with one that
 * does not, as at an edge or beside a portal, is irregular, and there the game is asked. */
typedef struct {
    const snake_game *game; /* as of the current decision */
    const uint8_t *tiles;   /* its snake_tile for each cell */
    const uint8_t *zones;   /* and its snake_zone */
    uint64_t seed;          /* and its seed, which only varies how a gentle rival plays */
    grid size;
    int32_t offsets[4];
    bool *irregular; /* for each cell */
} terrain;

void snake_terrain_init(terrain *land, const snake_game *game, pool *memory);
/* Call it before each decision: the game may be another copy than last time. */
void snake_terrain_use_game(terrain *land, const snake_game *game);
/* The way from a snake's neck to its head, which is the one that it cannot turn back on. A snake
 * that stands still may be facing elsewhere. */
snake_dir snake_terrain_heading(const terrain *land, int32_t player);

/* For sets of directions. */
static inline uint8_t dir_bit(snake_dir dir)
{
    return (uint8_t)(1U << (unsigned)dir);
}

/* The same as snake_game_neighbour(). */
static inline snake_cell terrain_next(const terrain *land, snake_cell cell, snake_dir dir)
{
    if (land->irregular[cell])
        return snake_game_neighbour(land->game, cell, dir);
    return cell + land->offsets[dir];
}

/* Whether a head can enter a cell without a crash, once any snake has left it. */
static inline bool terrain_is_passable(const terrain *land, snake_cell cell)
{
    const uint8_t tile = land->tiles[cell];
    return tile != SNAKE_TILE_WALL && tile != SNAKE_TILE_ROCK && tile != SNAKE_TILE_PORTAL;
}

static inline bool terrain_has_exit(const terrain *land, snake_cell cell, snake_dir dir)
{
    return terrain_is_passable(land, terrain_next(land, cell, dir));
}

#endif
