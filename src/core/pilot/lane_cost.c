/* What a path will cost later: how far away it leaves the next piece of food, and how ragged it
 * leaves the body, whose shape the vacant cells will have once the tail has passed. */
#include "lanes.h"

#include <string.h>

enum { ONE_MOVE = 1024 }; /* costs are whole numbers, in this fraction of a move */

/* Weights, in moves. They were tuned on floors of 10x10 and 30x30. */
enum {
    DISTANCE_WHEN_EMPTY = 1, /* each move to the next food, on an empty board */
    DISTANCE_WHEN_FULL = 8,  /* and on a full one */
    OPEN_SIDE = 2,           /* a side of the path that faces a vacant cell */
    OLD_SIDE = 4             /* one that faces body half a floor older; less for younger body */
};

/* Cells that lie side by side and were entered at about the same time are vacated together, as
 * one wide space. That matters little while the snake is short. */
static int64_t raggedness(const lane_planner *planner, const lane_path *path,
                          const int32_t *vacant_at)
{
    const int32_t half = planner->lanes->count / 2;
    int64_t sum = 0; /* in moves times `half` */
    for (int32_t move = max_of(path->moves - planner->length, 1); move <= path->moves; move++) {
        const lane_node *node = &planner->lanes->nodes[path->nodes[move]];
        const int32_t sides[] = {node->next[LANE_ROUND], node->next[LANE_ACROSS],
                                 node->previous[LANE_ROUND], node->previous[LANE_ACROSS]};
        for (int32_t i = 0; i < 4; i++) {
            const int32_t older_by = planner->length + move - vacant_at[sides[i]];
            const int32_t if_body = OLD_SIDE * min_of(max_of(older_by, 0), half);
            sum += vacant_at[sides[i]] < path->moves ? OPEN_SIDE * half : if_body;
        }
    }
    return sum * ONE_MOVE / half * min_of(planner->length, half) / half;
}

/* The sum of the moves from the end of the path to each of the `vacant` cells, or any number above
 * `bound`. It is a breadth-first search in which each move adds one for every cell not yet reached.
 * A cell that has been reached is struck out of `vacant_at`.
 *
 * Most of the pilot's time is spent here, so the inner loop is written to compile without branches:
 * it puts every neighbour at the end of the queue, and lengthens the queue only for an open one. */
static int64_t total_distance(const lane_planner *planner, const lane_path *path,
                              int32_t *vacant_at, int32_t vacant, int64_t bound)
{
    const lane_node *nodes = planner->lanes->nodes;
    const int32_t start = path->moves;
    int32_t *queue = planner->queue;
    int32_t done = 0;
    int32_t count = 1;
    int64_t sum = 0;
    queue[0] = path->nodes[start];
    /* The clock starts one move behind, because the tail waits while the snake eats. */
    for (int32_t move = start; vacant > 0 && done < count && sum <= bound; move++) {
        sum += vacant;
        for (const int32_t end = count; done < end; done++) {
            const int32_t *next = nodes[queue[done]].next;
            for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
                const int32_t node = next[way];
                const int32_t opens = vacant_at[node];
                queue[count] = node;
                count += opens <= move ? 1 : 0;
                vacant -= opens < start ? 1 : 0;
                vacant_at[node] = opens <= move ? FOREVER : opens;
            }
        }
    }
    return sum;
}

int64_t snake_lane_cost(lane_planner *planner, const lane_path *path, int64_t bound)
{
    const int32_t floor_cells = planner->lanes->count;
    const int32_t vacant = floor_cells - planner->length - 1;
    int64_t cost = (int64_t)ONE_MOVE * path->moves;
    if (vacant == 0)
        return cost;

    int32_t *vacant_at = planner->scratch; /* as it will be once the path has been followed */
    memcpy(vacant_at, planner->vacant_at, (size_t)(floor_cells + 1) * sizeof *vacant_at);
    for (int32_t move = 1; move <= path->moves; move++)
        vacant_at[path->nodes[move]] = planner->length + move;
    cost += raggedness(planner, path, vacant_at);

    const int64_t weight =
        ONE_MOVE * DISTANCE_WHEN_EMPTY +
        ONE_MOVE * (DISTANCE_WHEN_FULL - DISTANCE_WHEN_EMPTY) * planner->length / floor_cells;
    const int64_t affordable = (bound + 1 - cost) * vacant / weight;
    return cost + weight * total_distance(planner, path, vacant_at, vacant, affordable) / vacant;
}
