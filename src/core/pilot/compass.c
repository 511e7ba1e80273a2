#include "compass.h"

#include "../rng.h"

#include <stdlib.h>
#include <string.h>

bool snake_compass_init(compass *guide, const terrain *land)
{
    *guide = (compass){
        .land = land,
        .distances = snake_pilot_allocate(grid_cells(land->size), sizeof *guide->distances),
        .base = 1,
        .queue = snake_pilot_allocate(snake_game_room(land->game), sizeof *guide->queue),
    };
    return guide->distances && guide->queue;
}

void snake_compass_release(compass *guide)
{
    free(guide->distances);
    free(guide->queue);
}

/* Crashed snakes can leave any amount of food, but the work of a decision must be bounded. */
static int32_t pieces_heeded(const snake_game *game)
{
    return smaller(snake_game_food_count(game), SNAKE_MAX_FOOD);
}

uint64_t snake_compass_food(const snake_game *game)
{
    const int32_t pieces = pieces_heeded(game);
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < pieces; i++)
        hash = hash_add(hash, (uint64_t)snake_game_food(game, i));
    return hash;
}

void snake_compass_point(compass *guide, uint64_t food)
{
    if (food == guide->food)
        return;
    guide->food = food;
    guide->base += guide->count; /* no distance is as great as the number of cells reached */
    if (guide->base > INT32_MAX - FOREVER) {
        const size_t cells = (size_t)grid_cells(guide->land->size);
        memset(guide->distances, 0, cells * sizeof *guide->distances);
        guide->base = 1;
    }
    guide->done = 0;
    guide->count = pieces_heeded(guide->land->game);
    for (int32_t i = 0; i < guide->count; i++) {
        guide->queue[i] = snake_game_food(guide->land->game, i);
        guide->distances[guide->queue[i]] = guide->base;
    }
}

void snake_compass_cover(compass *guide, int32_t cells)
{
    compass search = *guide; /* a local copy can stay in registers */
    while (search.done < cells && search.done < search.count) {
        const snake_cell cell = search.queue[search.done++];
        for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++) {
            const snake_cell next = terrain_next(search.land, cell, dir);
            if (terrain_has_exit(search.land, cell, dir) && search.distances[next] < search.base) {
                search.distances[next] = search.distances[cell] + 1;
                search.queue[search.count++] = next;
            }
        }
    }
    /* Once the search has left one cell, it has reached all that are as near to food. */
    search.range = FOREVER;
    if (cells < search.count)
        search.range = search.distances[search.queue[cells - 1]] - search.base;
    *guide = search;
}
