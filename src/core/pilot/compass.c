#include "compass.h"

#include "../rng.h"

void snake_compass_init(compass *guide, const terrain *land, pool *memory)
{
    *guide = (compass){
        .land = land,
        .steps = snake_pool_take(memory, grid_cells(land->size), sizeof *guide->steps),
        .queue = snake_pool_take(memory, grid_cells(land->size), sizeof *guide->queue),
    };
}

static uint64_t hash_food(const snake_game *game)
{
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < snake_game_food_count(game); i++)
        hash = hash_add(hash, (uint64_t)snake_game_food(game, i));
    return hash;
}

bool snake_compass_is_current(const compass *guide)
{
    return guide->food == hash_food(guide->land->game);
}

void snake_compass_point(compass *guide)
{
    const snake_game *game = guide->land->game;
    if (snake_compass_is_current(guide))
        return;
    guide->food = hash_food(game);
    for (int32_t i = 0; i < guide->count; i++)
        guide->steps[guide->queue[i]] = 0;
    guide->done = 0;
    guide->count = snake_game_food_count(game);
    for (int32_t i = 0; i < guide->count; i++) {
        guide->queue[i] = snake_game_food(game, i);
        guide->steps[guide->queue[i]] = 1;
    }
}

void snake_compass_cover(compass *guide, int32_t cells)
{
    while (guide->done < cells && guide->done < guide->count) {
        const snake_cell cell = guide->queue[guide->done++];
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
            const snake_cell next = terrain_next(guide->land, cell, dir);
            if (guide->steps[next] == 0 && terrain_is_passable(guide->land, next)) {
                guide->steps[next] = guide->steps[cell] + 1;
                guide->queue[guide->count++] = next;
            }
        }
    }
    /* Once the search has left one cell, it has reached all that are as near to food. */
    guide->range = FOREVER;
    if (cells < guide->count)
        guide->range = guide->steps[guide->queue[cells - 1]] - 1;
}

snake_cell snake_nearest_food(const terrain *land, snake_cell from)
{
    snake_cell nearest = SNAKE_NO_CELL;
    int32_t least = FOREVER;
    for (int32_t i = 0; i < snake_game_food_count(land->game); i++) {
        const snake_cell piece = snake_game_food(land->game, i);
        const int32_t distance = grid_distance(land->size, from, piece);
        if (distance < least) {
            least = distance;
            nearest = piece;
        }
    }
    return nearest;
}
