/* Sorts a map's floor into open ground, dead ends and sealed rooms, in linear time.
 *
 * All floor begins as sealed. A flood fill opens what the snakes can reach, and then dead ends are
 * peeled off it from their tips. A portal is no floor, so its zone is that of a wall. */
#include "map.h"

#include <stdlib.h>
#include <string.h>

/* Turns the region of `from` cells round `seed` into `to`. Returns its size. */
static int32_t flood(const snake_map *map, uint8_t *zones, snake_cell seed, snake_zone from,
                     snake_zone to, snake_cell *stack)
{
    if (zones[seed] != from)
        return 0;
    int32_t count = 0;
    int32_t height = 0;
    zones[seed] = (uint8_t)to;
    stack[height++] = seed;
    while (height > 0) {
        snake_cell around[4];
        map_around(map, stack[--height], around);
        count++;
        for (int32_t dir = 0; dir < 4; dir++) {
            if (zones[around[dir]] == from) {
                zones[around[dir]] = (uint8_t)to;
                stack[height++] = around[dir];
            }
        }
    }
    return count;
}

/* Opens every region to learn its size, and then seals all but the largest again. */
static void open_largest_region(const snake_map *map, snake_survey *survey, snake_cell *stack)
{
    snake_cell best = SNAKE_NO_CELL;
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++) {
        if (survey->zones[cell] != SNAKE_ZONE_SEALED)
            continue;
        const int32_t count =
            flood(map, survey->zones, cell, SNAKE_ZONE_SEALED, SNAKE_ZONE_OPEN, stack);
        if (count > survey->reachable) {
            survey->reachable = count;
            best = cell;
        }
    }
    if (survey->reachable == survey->floor)
        return;
    for (snake_cell cell = 0; cell < grid_cells(map->size); cell++)
        if (survey->zones[cell] == SNAKE_ZONE_OPEN)
            survey->zones[cell] = SNAKE_ZONE_SEALED;
    flood(map, survey->zones, best, SNAKE_ZONE_SEALED, SNAKE_ZONE_OPEN, stack);
}

/* If `cell` has at most one open neighbour it is a dead end, and that neighbour may be the next. */
static void peel(const snake_map *map, snake_survey *survey, snake_cell cell)
{
    while (cell != SNAKE_NO_CELL && survey->zones[cell] == SNAKE_ZONE_OPEN) {
        snake_cell around[4];
        snake_cell exit = SNAKE_NO_CELL;
        map_around(map, cell, around);
        for (int32_t dir = 0; dir < 4; dir++) {
            if (around[dir] == cell || survey->zones[around[dir]] != SNAKE_ZONE_OPEN)
                continue;
            if (exit != SNAKE_NO_CELL && exit != around[dir])
                return;
            exit = around[dir];
        }
        survey->zones[cell] = SNAKE_ZONE_DEAD_END;
        survey->dead_ends++;
        cell = exit;
    }
}

snake_survey *snake_survey_new(const snake_map *map, int32_t players)
{
    const int32_t cells = grid_cells(map->size);
    snake_survey *survey = malloc(sizeof *survey + (size_t)cells);
    snake_cell *stack = malloc((size_t)cells * sizeof *stack);
    if (!survey || !stack) {
        free(survey);
        free(stack);
        return NULL;
    }
    uint8_t *zones = (uint8_t *)(survey + 1);
    int32_t floor = 0;
    for (snake_cell cell = 0; cell < cells; cell++) {
        const bool is_floor = map_is_floor(map, cell);
        zones[cell] = is_floor ? SNAKE_ZONE_SEALED : SNAKE_ZONE_WALL;
        floor += is_floor ? 1 : 0;
    }
    *survey = (snake_survey){.floor = floor, .zones = zones};
    for (int32_t player = 0; player < players && player < map->start_count; player++)
        survey->reachable += flood(map, survey->zones, map->starts[player], SNAKE_ZONE_SEALED,
                                   SNAKE_ZONE_OPEN, stack);
    if (map->start_count == 0)
        open_largest_region(map, survey, stack);
    for (snake_cell cell = 0; cell < cells; cell++)
        peel(map, survey, cell);
    free(stack);
    return survey;
}

snake_survey *snake_survey_copy(const snake_survey *survey, size_t cells)
{
    snake_survey *copy = malloc(sizeof *copy + cells);
    if (copy) {
        memcpy(copy, survey, sizeof *copy + cells);
        copy->zones = (uint8_t *)(copy + 1);
    }
    return copy;
}

void snake_survey_free(snake_survey *survey)
{
    free(survey);
}
