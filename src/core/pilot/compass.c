#include "compass.h"

#include "../rng.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_A_MOVE = 16384 };

bool snake_pilot_compass_init(compass *guide, const board *view)
{
    *guide = (compass){
        .marks = snake_pilot_allocate(grid_cells(view->size), sizeof *guide->marks),
        .queue = snake_pilot_allocate(snake_game_room(view->game), sizeof *guide->queue),
        .base = 1,
    };
    return guide->marks && guide->queue;
}

void snake_pilot_compass_release(compass *guide)
{
    free(guide->marks);
    free(guide->queue);
}

static void reach(compass *guide, snake_cell cell, int32_t mark)
{
    if (guide->marks[cell] >= guide->base)
        return;
    guide->marks[cell] = mark;
    guide->queue[guide->count++] = cell;
}

static void restart(compass *guide, const board *view)
{
    guide->base += guide->count;
    if (guide->base > INT32_MAX - BOARD_FOREVER) {
        memset(guide->marks, 0, (size_t)grid_cells(view->size) * sizeof *guide->marks);
        guide->base = 1;
    }
    guide->done = 0;
    guide->count = 0;
    for (int32_t i = 0; i < snake_game_food_count(view->game); i++)
        reach(guide, snake_game_food(view->game, i), guide->base);
}

void snake_pilot_compass_update(compass *guide, const board *view)
{
    uint64_t food = HASH_START;
    for (int32_t i = 0; i < snake_game_food_count(view->game); i++)
        food = hash_add(food, (uint64_t)snake_game_food(view->game, i));
    if (food != guide->food)
        restart(guide, view);
    guide->food = food;

    for (int32_t i = 0; i < CELLS_A_MOVE && guide->done < guide->count; i++) {
        const snake_cell cell = guide->queue[guide->done++];
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
            if (board_has_exit(view, cell, dir))
                reach(guide, board_next(view, cell, dir), guide->marks[cell] + 1);
    }
}
