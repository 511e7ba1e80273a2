/* The geometry of a bare rectangle whose edges wrap. Walls and portals are in map.h. */
#ifndef SNAKE_GRID_H
#define SNAKE_GRID_H

#include "../snakecore.h"

typedef struct {
    int32_t width, height;
} grid;

static inline int32_t grid_cells(grid size)
{
    return size.width * size.height;
}

/* The cell that touches `cell` on that side. For where a head goes, see map_beyond(). */
static inline snake_cell grid_neighbour(grid size, snake_cell cell, snake_dir dir)
{
    const int32_t width = size.width;
    const snake_cell last_row = grid_cells(size) - width;
    switch (dir) {
    case SNAKE_UP:
        return cell < width ? cell + last_row : cell - width;
    case SNAKE_DOWN:
        return cell >= last_row ? cell - last_row : cell + width;
    case SNAKE_LEFT:
        return cell % width == 0 ? cell + width - 1 : cell - 1;
    default:
        return cell % width == width - 1 ? cell - width + 1 : cell + 1;
    }
}

/* Moves between two cells, without wrapping or walls. */
static inline int32_t grid_distance(grid size, snake_cell a, snake_cell b)
{
    const int32_t dx = a % size.width - b % size.width;
    const int32_t dy = a / size.width - b / size.width;
    return (dx < 0 ? -dx : dx) + (dy < 0 ? -dy : dy);
}

/* `dir` after so many quarter turns clockwise. */
static inline snake_dir grid_turn(snake_dir dir, int32_t quarters)
{
    return (snake_dir)(((int32_t)dir + quarters) & 3);
}

#endif
