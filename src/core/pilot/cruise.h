/* One snake on a floor with lanes. It cannot die there, so all its thought goes into speed: for
 * each meal it tries variations of the shortest path, and follows the cheapest. */
#ifndef SNAKE_PILOT_CRUISE_H
#define SNAKE_PILOT_CRUISE_H

#include "../rng.h"
#include "lane_path.h"
#include "seek.h"

enum { CRUISE_CACHE_SIZE = 256 };

typedef struct {
    const body_map *body;
    seeker *paths;
    lane_network lanes;
    int32_t from_length; /* a shorter snake does better without the lanes */
    lane_planner planner;
    rng dice;
    int32_t moves_in_lane; /* since the last move that was not along a lane */
    lane_path plan, trial;
    int64_t cost;                      /* of the plan */
    int32_t planned_length;            /* of the snake, when the plan was made */
    int32_t done;                      /* moves of the plan already made */
    int32_t budget;                    /* cells that this decision may still look at */
    uint64_t tried[CRUISE_CACHE_SIZE]; /* hashes of paths already costed */
    int32_t *memory;                   /* behind the planner and the paths */
} cruiser;

/* `self` must be zeroed. False if memory runs out; release it in either case. */
bool snake_cruiser_init(cruiser *self, const body_map *body, seeker *paths);
void snake_cruiser_release(cruiser *self);
/* Call it after every update of the body map. SNAKE_AHEAD unless the whole snake lies along lanes.
 */
snake_dir snake_cruiser_choose(cruiser *self);
/* The `dirs` of the lanes, if the snake should now be getting onto them; otherwise NULL. */
const uint8_t *snake_cruiser_lanes(const cruiser *self);

#endif
