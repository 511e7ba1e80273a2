/* The geometry of a board. Every edge wraps; only walls stop a snake. */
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

static inline snake_cell grid_neighbour(grid size, snake_cell cell, snake_dir dir)
{
    switch (dir) {
    case SNAKE_UP:
        return cell - size.width + (cell < size.width ? grid_cells(size) : 0);
    case SNAKE_DOWN:
        return cell + size.width - (cell + size.width >= grid_cells(size) ? grid_cells(size) : 0);
    case SNAKE_LEFT:
        return cell - 1 + (cell % size.width == 0 ? size.width : 0);
    default:
        return cell + 1 - (cell % size.width == size.width - 1 ? size.width : 0);
    }
}

/* The four neighbours, indexed by snake_dir. */
static inline void grid_around(grid size, snake_cell cell, snake_cell around[4])
{
    around[SNAKE_UP] = grid_neighbour(size, cell, SNAKE_UP);
    around[SNAKE_RIGHT] = grid_neighbour(size, cell, SNAKE_RIGHT);
    around[SNAKE_DOWN] = grid_neighbour(size, cell, SNAKE_DOWN);
    around[SNAKE_LEFT] = grid_neighbour(size, cell, SNAKE_LEFT);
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
