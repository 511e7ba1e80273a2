/* Paths along the lanes from the head to a piece of food: how to make them, and what they cost. */
#ifndef SNAKE_PILOT_LANE_PATH_H
#define SNAKE_PILOT_LANE_PATH_H

#include "../rng.h"
#include "lanes.h"

enum { LANE_NEVER = BOARD_FOREVER };

typedef struct {
    int32_t *spots; /* from the head, at 0, to the food, at `moves`; none of them twice */
    int32_t moves;
} lane_path;

/* The position that a plan starts from, and working memory. Each array has an entry for each
 * spot and one for the wall, or else one for each ring. */
typedef struct {
    const lanes *net;
    int32_t head, length;
    int32_t *waits;      /* as board_wait(); LANE_NEVER for the wall */
    int32_t *ring_waits; /* the longest wait in the ring */
    int32_t *distances;  /* to food, by moves that cut nothing off: 0 at food alone */
    int32_t *queue, *scratch;
    int32_t *visits, *ring_visits; /* `walk` where the latest walk has been */
    int32_t walk;
} lane_scene;

/* How a walk chooses, where both ways are open. */
typedef struct {
    int32_t fork;   /* it copies so many moves of the model, */
    bool deviates;  /* then perhaps takes the way that the model did not, */
    int32_t detour; /* then takes its favourite way so many times, and then makes for food. */
    lane_way favourite;
    int32_t horizon; /* Above all, it cuts off no cells until later than this move, */
    int32_t limit;   /* and gives up after this one. */
} lane_style;

/* Reads the position from the board. The snake must lie along the lanes, with food to go for. */
void snake_pilot_lane_observe(lane_scene *scene, const board *view);
/* The shortest path, of which there always is one. */
void snake_pilot_lane_shortest(lane_scene *scene, lane_path *path);
/* Sets the distances that walks steer by, for food reached at about move `arrival`. Call it once
 * in a position, before any walk. */
void snake_pilot_lane_chart(lane_scene *scene, const board *view, int32_t arrival, int32_t horizon);
/* Makes a variation of `model`. False if it does not get to food. */
bool snake_pilot_lane_walk(lane_scene *scene, const lane_path *model, const lane_style *style,
                           lane_path *path);

enum { LANE_MOVE_COST = 1024 };

/* The moves of a path, plus an estimate of those that it will cost later, in units of which
 * LANE_MOVE_COST make a move. Any result above `bound` means only that. */
int64_t snake_pilot_lane_cost(lane_scene *scene, const lane_path *path, int64_t bound);

/* The way that a path does not take after so many moves. */
static inline int32_t lane_alternative(const lanes *net, const lane_path *path, int32_t moves)
{
    const int32_t *next = net->spots[path->spots[moves]].next;
    return next[next[LANE_ROUND] == path->spots[moves + 1] ? LANE_ACROSS : LANE_ROUND];
}

#endif
