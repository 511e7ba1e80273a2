#include "cruise.h"

#include <stdlib.h>
#include <string.h>

enum {
    EFFORT = 250000,
    FRESH_WALKS = 8,     /* from the head, whatever the plan so far */
    VARIATIONS = 220,    /* of the best plan so far */
    LONGEST_DETOUR = 16, /* in choices */
    OVERRUN = 40,        /* moves by which a variation may be longer than its model */
    HEEDLESS = 7,        /* one variation in so many cuts off what it likes */
    BRIEF = 9            /* a cut is brief if it lasts for less than the floor over this */
};

bool snake_pilot_cruise_init(cruiser *self, const board *view)
{
    lane_scene *scene = &self->scene;
    if (!snake_pilot_lanes_init(&self->net, view))
        return false;
    /* There are no more rings than spots. */
    int32_t **const arrays[] = {&scene->waits,       &scene->ring_waits, &scene->distances,
                                &scene->queue,       &scene->scratch,    &scene->visits,
                                &scene->ring_visits, &self->plan.spots,  &self->trial.spots};
    const size_t count = sizeof arrays / sizeof *arrays;
    const int32_t each = self->net.count + 2;
    scene->net = &self->net;
    self->memory = snake_pilot_allocate(each, count * sizeof *self->memory);
    for (size_t i = 0; self->memory && i < count; i++)
        *arrays[i] = self->memory + i * (size_t)each;
    return self->memory != NULL;
}

void snake_pilot_cruise_release(cruiser *self)
{
    snake_pilot_lanes_release(&self->net);
    free(self->memory);
}

/* Makes the trial the plan if it costs no more. */
static void weigh_trial(cruiser *self)
{
    uint64_t hash = HASH_START;
    for (int32_t move = 1; move <= self->trial.moves; move++)
        hash = hash_add(hash, (uint64_t)self->trial.spots[move]);
    uint64_t *tried = &self->tried[(hash >> 24) % CRUISE_MEMORY];
    if (*tried == hash)
        return;
    *tried = hash;

    const int64_t cost = snake_pilot_lane_cost(&self->scene, &self->trial, self->cost);
    self->effort -= self->net.count;
    if (cost <= self->cost) {
        const lane_path beaten = self->plan;
        self->plan = self->trial;
        self->trial = beaten;
        self->cost = cost;
    }
}

/* A random place where the plan had a choice; or -1. */
static int32_t pick_fork(cruiser *self)
{
    const lane_path *plan = &self->plan;
    int32_t fork = rng_below(&self->dice, plan->moves);
    for (int32_t i = 0; i < plan->moves; i++) {
        const int32_t other = lane_alternative(&self->net, plan, fork);
        if (self->scene.waits[other] <= fork + 1)
            return fork;
        fork = fork + 1 < plan->moves ? fork + 1 : 0;
    }
    return -1;
}

static void try_walk(cruiser *self, lane_style style)
{
    style.favourite = (lane_way)rng_below(&self->dice, LANE_WAYS);
    if (snake_pilot_lane_walk(&self->scene, &self->plan, &style, &self->trial))
        weigh_trial(self);
    self->effort -= self->trial.moves;
}

static int32_t pick_horizon(cruiser *self, int32_t arrival)
{
    return arrival + rng_below(&self->dice, 2 * self->net.count / BRIEF + 1);
}

static void plan_meal(cruiser *self, const board *view)
{
    const int32_t room = self->net.count;
    self->done = 0;
    self->effort = EFFORT - room;
    self->cost = INT64_MAX / LANES_MOST_CELLS / 2;
    memset(self->tried, 0, sizeof self->tried);
    snake_pilot_lane_observe(&self->scene, view);
    snake_pilot_lane_shortest(&self->scene, &self->trial);
    weigh_trial(self);

    const int32_t arrival = self->plan.moves;
    snake_pilot_lane_chart(&self->scene, view, arrival, arrival + room / BRIEF);
    for (int32_t i = 0; i < FRESH_WALKS && self->effort > 0; i++)
        try_walk(self, (lane_style){.horizon = pick_horizon(self, arrival), .limit = room});
    for (int32_t i = 0; i < VARIATIONS && self->effort > 0; i++) {
        lane_style style = {.deviates = true, .limit = self->plan.moves + OVERRUN};
        style.fork = pick_fork(self);
        if (style.fork < 0)
            break;
        style.detour = rng_below(&self->dice, LONGEST_DETOUR + 1);
        style.horizon = rng_below(&self->dice, HEEDLESS) ? pick_horizon(self, arrival) : LANE_NEVER;
        try_walk(self, style);
    }
}

static bool is_lane(const lanes *net, snake_cell from, snake_dir dir)
{
    return ((unsigned)net->ways[from] >> (unsigned)dir & 1U) != 0;
}

/* The move that brought the head here counts even at length 1: it rules out turning back. */
static bool lies_in_lanes(cruiser *self, const board *view)
{
    const snake_player *player = snake_game_player(view->game, 0);
    const snake_cell neck = board_next(view, player->head, snake_dir_reverse(player->heading));
    if (!is_lane(&self->net, neck, player->heading)) {
        self->run = 0;
    } else if (view->continuous) {
        self->run += self->run < self->net.count;
    } else {
        for (self->run = 1; self->run + 1 < player->length; self->run++) {
            const snake_cell cell = snake_game_segment(view->game, 0, self->run + 1);
            if (!is_lane(&self->net, cell, snake_game_link(view->game, cell)))
                break;
        }
    }
    return self->run > 0 && self->run + 1 >= player->length && player->growth == 0;
}

snake_dir snake_pilot_cruise(cruiser *self, const board *view)
{
    if (self->net.count == 0)
        return SNAKE_AHEAD;
    const board_snake *snake = &view->snakes[0];
    const int32_t head = self->net.spot_of[snake->head];
    const lane_spot *spot = &self->net.spots[head];
    if (!lies_in_lanes(self, view)) {
        self->plan.moves = 0;
        return SNAKE_AHEAD;
    }
    if (!view->continuous || self->done >= self->plan.moves ||
        self->plan.spots[self->done] != head || snake->span != self->scene.length) {
        self->plan.moves = 0;
        /* A bonus may hold the last vacant cell. */
        if (snake_game_food_count(view->game) == 0) {
            const bool round = board_can_go(view, 0, (snake_dir)spot->dirs[LANE_ROUND]);
            return (snake_dir)spot->dirs[round ? LANE_ROUND : LANE_ACROSS];
        }
        plan_meal(self, view);
    }
    const bool round = self->plan.spots[++self->done] == spot->next[LANE_ROUND];
    return (snake_dir)spot->dirs[round ? LANE_ROUND : LANE_ACROSS];
}
