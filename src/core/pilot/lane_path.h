/* Paths along the lanes from the head to a goal: how to make them, and what they cost.
 *
 * A path "cuts" when it closes a loop of body round some vacant cells. Food that lands in them must
 * wait until the tail has opened the loop again. */
#ifndef SNAKE_PILOT_LANE_PATH_H
#define SNAKE_PILOT_LANE_PATH_H

#include "body_map.h"
#include "lanes.h"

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
    int32_t fork;  /* it starts with so many moves of the model */
    bool deviates; /* whether it then takes the way that the model did not */
    int32_t
        detour; /* choices for which it then takes its favourite way, before making for the goal */
    lane_way favourite;
    int32_t horizon;    /* above all, it avoids cuts that would last beyond this move */
    int32_t most_moves; /* after which it gives up */
} lane_walk;

/* Reads the position, as yet without a goal. The snake must lie along the lanes. */
void snake_lane_observe(lane_planner *planner, const body_map *body);
/* These make goals of a vacant cell, and of all food. */
void snake_lane_aim_at(lane_planner *planner, snake_cell cell);
void snake_lane_aim_at_food(lane_planner *planner, const snake_game *game);
/* The shortest path to a goal. If there is a goal, there is a path. */
void snake_lane_shortest(lane_planner *planner, lane_path *path);
/* Sets the distances that walks steer by, for a goal reached at about move `arrival`. Call it once
 * in a position, before any walk. */
void snake_lane_measure(lane_planner *planner, int32_t arrival, int32_t horizon);
/* Makes a variation of `model`. False if it does not get to a goal. */
bool snake_lane_walk(lane_planner *planner, const lane_path *model, lane_walk walk,
                     lane_path *path);

/* Above any real cost, yet small enough to be multiplied by a number of cells. */
#define LANE_HIGHEST_COST (INT64_MAX / LANES_MOST_CELLS / 2)

/* What a path to food costs: its moves, plus an estimate of those that it will cause later. A cost
 * above `bound` is not worked out in full. */
int64_t snake_lane_cost(lane_planner *planner, const lane_path *path, int64_t bound);

/* The node that a path could have gone to after so many moves, but did not. */
static inline int32_t lane_not_taken(const lane_network *lanes, const lane_path *path,
                                     int32_t moves)
{
    const int32_t *next = lanes->nodes[path->nodes[moves]].next;
    return next[LANE_ROUND] == path->nodes[moves + 1] ? next[LANE_ACROSS] : next[LANE_ROUND];
}

#endif
