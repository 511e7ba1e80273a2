/* What a path will cost later: how far away it leaves the next piece of food, and how ragged it
 * leaves the body, whose shape the vacant cells will have once the tail has passed. */
#include "lane_path.h"

#include <string.h>

/* The weights were tuned on a 30x30 floor. */
enum {
    REACH_EMPTY = 1, /* the weight of the distance to the next food, on an empty board */
    REACH_FULL = 8,  /* and on a full one */
    EXPOSED = 3,     /* a side of the path that faces a vacant cell */
    MISMATCHED = 4   /* one that faces body half a floor older; less for younger body */
};

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

/* Cells that lie side by side and were entered at about the same time are vacated together, as
 * one wide space. That matters little while the snake is short. */
static int64_t raggedness(const lane_scene *scene, const lane_path *path, const int32_t *waits)
{
    const int32_t half = scene->net->count / 2;
    const int32_t first = path->moves > scene->length ? path->moves - scene->length : 1;
    int64_t sum = 0;
    for (int32_t move = first; move <= path->moves; move++) {
        const lane_spot *spot = &scene->net->spots[path->spots[move]];
        const int32_t sides[] = {spot->next[LANE_ROUND], spot->next[LANE_ACROSS],
                                 spot->previous[LANE_ROUND], spot->previous[LANE_ACROSS]};
        for (int32_t i = 0; i < 4; i++) {
            const int32_t wait = waits[sides[i]];
            const int32_t age = scene->length + move - wait;
            const int32_t mismatch = age > 0 ? MISMATCHED * least(age, half) : 0;
            sum += wait < path->moves ? EXPOSED * half : mismatch;
        }
    }
    return sum * LANE_MOVE_COST / half * least(scene->length, half) / half;
}

/* The sum of the moves from the end of the path to each of the `vacant` cells, or any number
 * above `bound`. Spoils `waits`. Most of the pilot's time is spent here, so the inner loop has no
 * branches. */
static int64_t total_reach(const lane_scene *scene, const lane_path *path, int32_t *waits,
                           int32_t vacant, int64_t bound)
{
    const lane_spot *spots = scene->net->spots;
    const int32_t start = path->moves;
    int32_t *queue = scene->queue;
    int32_t done = 0;
    int32_t count = 1;
    int64_t sum = 0;
    queue[0] = path->spots[start];
    /* The clock starts one move behind, because the tail waits while the snake eats. */
    for (int32_t move = start; vacant > 0 && done < count && sum <= bound; move++) {
        sum += vacant;
        for (const int32_t end = count; done < end; done++) {
            const int32_t *next = spots[queue[done]].next;
            for (lane_way way = LANE_ROUND; way < LANE_WAYS; way++) {
                const int32_t spot = next[way];
                const int32_t wait = waits[spot];
                queue[count] = spot;
                count += wait <= move;
                vacant -= wait < start;
                waits[spot] = wait <= move ? LANE_NEVER : wait;
            }
        }
    }
    return sum;
}

int64_t snake_pilot_lane_cost(lane_scene *scene, const lane_path *path, int64_t bound)
{
    const int32_t room = scene->net->count;
    const int32_t vacant = room - scene->length - 1;
    int64_t cost = (int64_t)LANE_MOVE_COST * path->moves;
    if (vacant == 0)
        return cost;

    int32_t *waits = scene->scratch;
    memcpy(waits, scene->waits, (size_t)(room + 1) * sizeof *waits);
    for (int32_t move = 1; move <= path->moves; move++)
        waits[path->spots[move]] = scene->length + move;
    cost += raggedness(scene, path, waits);

    const int64_t weight = LANE_MOVE_COST * REACH_EMPTY +
                           LANE_MOVE_COST * (REACH_FULL - REACH_EMPTY) * scene->length / room;
    const int64_t affordable = (bound + 1 - cost) * vacant / weight;
    return cost + weight * total_reach(scene, path, waits, vacant, affordable) / vacant;
}
