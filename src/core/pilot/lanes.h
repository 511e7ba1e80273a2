/* One-way lanes over a floor that is made of whole 2x2 blocks.
 *
 *     > v > v    From each cell one move goes on clockwise round its block, and one crosses to
 *     ^ < ^ <    the next block. So rows run right and left in turn, and columns up and down.
 *
 * The two cells that lead into a cell have the same two ways on. A body that lies along the lanes
 * can block only one of them with anything but its tail, so such a snake always has a move. */
#ifndef SNAKE_PILOT_LANES_H
#define SNAKE_PILOT_LANES_H

#include "board.h"

/* A plan looks at every cell a few times, which on a larger floor would delay a move. */
enum { LANES_MOST_CELLS = 65536 };

typedef enum { LANE_ROUND, LANE_ACROSS, LANE_WAYS } lane_way;

/* A cell of floor. Spots are numbered from 0, and the number after the last stands for a wall. */
typedef struct {
    snake_cell cell;
    int32_t next[LANE_WAYS], previous[LANE_WAYS];
    /* The ring that a move of each kind joins on arriving here. A move across joins a block; a
     * move round joins the four cells at a corner of blocks, or all those along a wall. */
    int32_t ring[LANE_WAYS];
    uint8_t dirs[LANE_WAYS];
} lane_spot;

typedef struct {
    int32_t count; /* of spots; 0 if the floor has no lanes */
    int32_t rings;
    lane_spot *spots;
    int32_t *spot_of; /* for each cell of floor */
    uint8_t *ways;    /* for each cell of floor, a bit for each snake_dir that is along a lane */
} lanes;

/* False if memory runs out. Release the lanes in either case. */
bool snake_pilot_lanes_init(lanes *net, const board *view);
void snake_pilot_lanes_release(lanes *net);

#endif
