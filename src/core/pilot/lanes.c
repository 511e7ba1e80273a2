#include "lanes.h"

#include <stdlib.h>

enum { SHIFTS = 4, NO_RING = -1 };

static bool is_floor(const board *view, snake_cell cell)
{
    return snake_game_zone(view->game, cell) <= SNAKE_ZONE_DEAD_END;
}

/* The move round a cell's block. The two bits of `shift` move the blocks by a column and a row. */
static snake_dir round_dir(const board *view, snake_cell cell, int32_t shift)
{
    static const snake_dir dirs[2][2] = {{SNAKE_RIGHT, SNAKE_DOWN}, {SNAKE_UP, SNAKE_LEFT}};
    return dirs[(cell / view->size.width + shift / 2) % 2][(cell % view->size.width + shift) % 2];
}

static bool is_tiled(const board *view, int32_t shift)
{
    for (snake_cell cell = 0; cell < grid_cells(view->size); cell++) {
        if (!is_floor(view, cell))
            continue;
        /* Across the edge of a board with an odd side, the next move would not turn right. */
        const snake_dir dir = round_dir(view, cell, shift);
        if (!board_has_exit(view, cell, dir) ||
            round_dir(view, board_next(view, cell, dir), shift) != grid_turn(dir, 1))
            return false;
    }
    return true;
}

static void number_spots(lanes *net, const board *view)
{
    const int32_t wall = net->count;
    int32_t count = 0;
    for (snake_cell cell = 0; cell < grid_cells(view->size); cell++) {
        if (!is_floor(view, cell))
            continue;
        net->spot_of[cell] = count;
        net->spots[count++] =
            (lane_spot){cell, {wall, wall}, {wall, wall}, {NO_RING, NO_RING}, {0}};
    }
}

static void link_spots(lanes *net, const board *view, int32_t shift)
{
    for (int32_t at = 0; at < net->count; at++) {
        lane_spot *spot = &net->spots[at];
        const snake_dir round = round_dir(view, spot->cell, shift);
        for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
            const snake_dir dir = way == LANE_ROUND ? round : grid_turn(round, 3);
            if (!board_has_exit(view, spot->cell, dir))
                continue;
            spot->dirs[way] = (uint8_t)dir;
            spot->next[way] = net->spot_of[board_next(view, spot->cell, dir)];
            net->spots[spot->next[way]].previous[way] = at;
            net->ways[spot->cell] |= (uint8_t)(1U << (unsigned)dir);
        }
    }
}

/* The rings that `way` joins are the loops of a snake that takes the other way when it can. */
static void number_rings(lanes *net, lane_way way)
{
    const lane_way along = way == LANE_ROUND ? LANE_ACROSS : LANE_ROUND;
    for (int32_t first = 0; first < net->count; first++) {
        if (net->spots[first].ring[way] != NO_RING)
            continue;
        for (lane_spot *spot = &net->spots[first]; spot->ring[way] == NO_RING;) {
            spot->ring[way] = net->rings;
            spot = &net->spots[spot->next[spot->next[along] < net->count ? along : way]];
        }
        net->rings++;
    }
}

bool snake_pilot_lanes_init(lanes *net, const board *view)
{
    const int32_t room = snake_game_room(view->game);
    *net = (lanes){0};
    if (room > LANES_MOST_CELLS)
        return true;
    int32_t shift = 0;
    while (shift < SHIFTS && !is_tiled(view, shift))
        shift++;
    if (shift == SHIFTS)
        return true;

    net->spots = snake_pilot_allocate(room, sizeof *net->spots);
    net->spot_of = snake_pilot_allocate(grid_cells(view->size), sizeof *net->spot_of);
    net->ways = snake_pilot_allocate(grid_cells(view->size), sizeof *net->ways);
    if (!net->spots || !net->spot_of || !net->ways)
        return false;
    net->count = room;
    number_spots(net, view);
    link_spots(net, view, shift);
    number_rings(net, LANE_ROUND);
    number_rings(net, LANE_ACROSS);
    return true;
}

void snake_pilot_lanes_release(lanes *net)
{
    free(net->spots);
    free(net->spot_of);
    free(net->ways);
}
