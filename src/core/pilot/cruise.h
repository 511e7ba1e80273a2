/* One snake on a floor with lanes. It cannot die there, so all its thought goes into speed: for
 * each meal it tries variations of the shortest path, and follows the cheapest. */
#ifndef SNAKE_PILOT_CRUISE_H
#define SNAKE_PILOT_CRUISE_H

#include "lane_path.h"

enum { CRUISE_MEMORY = 256 };

typedef struct {
    lanes net;
    lane_scene scene;
    rng dice;
    int32_t run; /* moves along the lanes since the last one that was not */
    lane_path plan, trial;
    int64_t cost;                  /* of the plan */
    int32_t done;                  /* moves of the plan already made */
    int32_t effort;                /* cells that this decision may still look at */
    uint64_t tried[CRUISE_MEMORY]; /* hashes of paths already costed */
    int32_t *memory;               /* behind the scene and the paths */
} cruiser;

/* `self` must be zeroed. False if memory runs out; release it in either case. */
bool snake_pilot_cruise_init(cruiser *self, const board *view);
void snake_pilot_cruise_release(cruiser *self);
/* Call it after every look at the board. SNAKE_AHEAD unless the whole snake lies along lanes. */
snake_dir snake_pilot_cruise(cruiser *self, const board *view);

#endif
