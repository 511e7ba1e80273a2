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

#include "body_map.h"

/* ---- lanes.c ---- */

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

/* ---- lane_path.c ----
 *
 * A path "cuts" when it closes a loop of body round some vacant cells. Food that lands in them must
 * wait until the tail has opened the loop again. */

typedef struct {
    int32_t *nodes; /* from the head, at 0, to the goal, at `moves`; none of them twice */
    int32_t moves;
} lane_path;

/* The position that a plan starts from, and working memory. Each array has an entry for each
 * node and one for the wall, or else one for each ring. */
typedef struct {
    const lane_network *lanes;
    int32_t head, length;
    int32_t *vacant_at;      /* as body_vacant_at(); FOREVER for the wall */
    int32_t *ring_vacant_at; /* the latest in the ring */
    int32_t *distances;      /* to a goal, by moves that cut nothing off: 0 at goals alone */
    int32_t *queue, *scratch;
    int32_t *visits, *ring_visits; /* `walk_number` where the latest walk has been */
    int32_t walk_number;
} lane_planner;

/* How a walk varies an earlier path, its model. */
typedef struct {
    int32_t fork;   /* it starts with so many moves of the model */
    bool deviates;  /* whether it then takes the way that the model did not */
    int32_t detour; /* choices for which it then takes its favourite way, and not the goal's */
    lane_way favourite;
    int32_t horizon;    /* above all, it avoids cuts that would last beyond this move */
    int32_t most_moves; /* after which it gives up */
} lane_walk;

/* Reads the position, and makes a goal of each piece of food. The snake must lie along the lanes.
 */
void snake_lane_observe(lane_planner *planner, const body_map *body);
/* The shortest path to a goal. If there is a goal, there is a path. */
void snake_lane_shortest(lane_planner *planner, lane_path *path);
/* Sets the distances that walks steer by, for a goal reached at about move `arrival`. Call it once
 * in a position, before any walk. */
void snake_lane_measure(lane_planner *planner, int32_t arrival, int32_t horizon);
/* Makes a variation of `model`. False if it does not get to a goal. */
bool snake_lane_walk(lane_planner *planner, const lane_path *model, lane_walk walk,
                     lane_path *path);

/* The node that a path could have gone to after so many moves, but did not. */
static inline int32_t lane_not_taken(const lane_network *lanes, const lane_path *path,
                                     int32_t moves)
{
    const int32_t *next = lanes->nodes[path->nodes[moves]].next;
    return next[LANE_ROUND] == path->nodes[moves + 1] ? next[LANE_ACROSS] : next[LANE_ROUND];
}

/* ---- lane_cost.c ---- */

/* Above any real cost, yet small enough to be multiplied by a number of cells. */
#define LANE_HIGHEST_COST (INT64_MAX / LANES_MOST_CELLS / 2)

/* What a path to food costs: its moves, plus an estimate of those that it will cause later. A cost
 * above `bound` is not worked out in full. */
int64_t snake_lane_cost(lane_planner *planner, const lane_path *path, int64_t bound);

#endif
