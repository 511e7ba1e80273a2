/* One-way lanes over a floor that is made of whole 2x2 blocks.
 *
 *     > v > v    From each cell one move goes on clockwise round its block, and one crosses to
 *     ^ < ^ <    the next block. So rows run right and left in turn, and columns up and down.
 *
 * The two cells that lead into a cell have the same two ways on. A body that lies along the lanes
 * can block only one of them with anything but its tail, so such a snake always has a move.
 *
 * That holds only where blocks meet side to side, with a lane each way. So a lane goes through a
 * portal only if a portal beside it carries the lane back. */
#ifndef SNAKE_PILOT_LANES_H
#define SNAKE_PILOT_LANES_H

#include "terrain.h"

/* A plan looks at every cell a few times, which on a larger floor would delay a move. */
enum { LANES_MOST_CELLS = 65536 };

typedef enum { LANE_ROUND, LANE_ACROSS, LANE_WAYS } lane_way;

/* A cell of floor. Nodes are numbered from 0, and the number after the last stands for a wall. */
typedef struct {
    snake_cell cell;
    int32_t next[LANE_WAYS], previous[LANE_WAYS];
    /* The ring that a move of each kind joins on arriving here. A move across joins a block; a
     * move round joins the four cells at a corner of blocks, or all those along a wall. */
    int32_t ring[LANE_WAYS];
    uint8_t dirs[LANE_WAYS];
} lane_node;

typedef struct {
    int32_t count; /* of nodes; 0 if the floor has no lanes */
    int32_t ring_count;
    bool omits_portals; /* some portal leads to floor, but has no lane through it */
    lane_node *nodes;
    int32_t *node_of; /* for each cell of floor */
    uint8_t *dirs;    /* for each cell, dir_bit() of each move that is along a lane */
} lane_network;

/* `lanes` must be zeroed. */
void snake_lanes_init(lane_network *lanes, const terrain *land, pool *memory);

static inline bool lanes_allow(const lane_network *lanes, snake_cell from, snake_dir dir)
{
    return (lanes->dirs[from] & dir_bit(dir)) != 0;
}

static inline lane_way lane_other_way(lane_way way)
{
    return way == LANE_ROUND ? LANE_ACROSS : LANE_ROUND;
}

#endif
