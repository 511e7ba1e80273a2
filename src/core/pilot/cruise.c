/* One snake on a floor with lanes. It cannot die there, so all its thought goes into speed: for
 * each meal it tries variations of the shortest path, and follows the cheapest. */
#include "../rng.h"
#include "alone.h"
#include "lanes.h"

enum {
    BUDGET = 250000,       /* cells that a decision may look at */
    MUCH_FOOD = 16,        /* pieces */
    FRESH_WALKS = 8,       /* from the head, whatever the plan so far */
    VARIATIONS = 250,      /* of the best plan so far */
    LONGEST_DETOUR = 16,   /* in choices */
    MOST_EXTRA_MOVES = 40, /* by which a variation may be longer than the plan */
    IGNORE_CUTS_ODDS = 7,  /* one variation in so many may cut off any cells */
    BRIEF_CUT_SHARE = 9,   /* a cut is brief if it lasts for fewer moves than the floor over this */
    SHORT_SNAKE_SHARE = 6  /* a snake is short if its length is less than the floor over this */
};

enum { NO_FORK = -1 };

struct cruiser {
    const body_map *body;
    search_tree *tree;
    lane_network lanes;
    lane_planner planner;
    rng dice;
    int32_t moves_in_lane; /* since the last move that was not along a lane */
    lane_path plan, trial;
    int64_t cost;           /* of the plan */
    int32_t planned_length; /* of the snake, when the plan was made */
    int32_t done;           /* moves of the plan already made */
    int32_t budget;         /* cells that this decision may still look at */
    route direct;           /* what a search found, on its way into the plan */
};

/* Lanes are safe only while the tail moves, and neither the floor nor the food does. And they make
 * paths longer, which pays only once a snake is long, as it never is on the way to a small goal. */
static bool lanes_suit(const snake_game *game)
{
    const snake_rules *rules = snake_game_rules(game);
    if (rules->trail || rules->twist != SNAKE_NO_TWIST)
        return false;
    return rules->goal == 0 ||
           rules->length + rules->goal >= snake_game_room(game) / SHORT_SNAKE_SHARE;
}

cruiser *snake_cruiser_new(search_tree *tree, pool *memory)
{
    cruiser *self = snake_pool_take(memory, 1, sizeof *self);
    if (memory->ran_out)
        return NULL;
    self->body = tree->body;
    self->tree = tree;
    if (lanes_suit(self->body->land->game))
        snake_lanes_init(&self->lanes, self->body->land, memory);

    /* There are no more rings than nodes, so one size does for all. */
    lane_planner *planner = &self->planner;
    int32_t **const arrays[] = {
        &planner->vacant_at,   &planner->ring_vacant_at, &planner->distances,
        &planner->queue,       &planner->scratch,        &planner->visits,
        &planner->ring_visits, &self->plan.nodes,        &self->trial.nodes};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        *arrays[i] = snake_pool_take(memory, self->lanes.count + 2, sizeof(int32_t));
    planner->lanes = &self->lanes;
    return self;
}

const uint8_t *snake_cruiser_lanes(const cruiser *self)
{
    return self->lanes.count > 0 ? self->lanes.dirs : NULL;
}

/* Makes the trial the plan if it costs no more. */
static void consider_trial(cruiser *self)
{
    const int64_t cost = snake_lane_cost(&self->planner, &self->trial, self->cost);
    self->budget -= self->lanes.count;
    if (cost <= self->cost) {
        const lane_path beaten = self->plan;
        self->plan = self->trial;
        self->trial = beaten;
        self->cost = cost;
    }
}

/* A random number of moves after which the plan had a choice; or NO_FORK. */
static int32_t pick_fork(cruiser *self)
{
    const lane_path *plan = &self->plan;
    int32_t fork = rng_below(&self->dice, plan->moves);
    for (int32_t i = 0; i < plan->moves; i++) {
        const int32_t other = lane_not_taken(&self->lanes, plan, fork);
        if (self->planner.vacant_at[other] <= fork + 1)
            return fork;
        fork = fork + 1 < plan->moves ? fork + 1 : 0;
    }
    return NO_FORK;
}

static void try_walk(cruiser *self, lane_walk walk)
{
    walk.favourite = (lane_way)rng_below(&self->dice, LANE_WAYS);
    if (snake_lane_walk(&self->planner, &self->plan, walk, &self->trial))
        consider_trial(self);
    self->budget -= self->trial.moves;
}

static int32_t pick_horizon(cruiser *self, int32_t arrival)
{
    return arrival + rng_below(&self->dice, 2 * self->lanes.count / BRIEF_CUT_SHARE + 1);
}

/* Hill climbing: each walk is a variation of the cheapest path so far. */
static void plan_meal(cruiser *self)
{
    const int32_t floor_cells = self->lanes.count;
    self->budget = BUDGET - floor_cells;
    self->cost = LANE_HIGHEST_COST;
    snake_lane_observe(&self->planner, self->body);
    snake_lane_shortest(&self->planner, &self->trial);
    consider_trial(self);

    const int32_t arrival = self->plan.moves;
    snake_lane_measure(&self->planner, arrival, arrival + floor_cells / BRIEF_CUT_SHARE);
    for (int32_t i = 0; i < FRESH_WALKS && self->budget > 0; i++)
        try_walk(self,
                 (lane_walk){.horizon = pick_horizon(self, arrival), .most_moves = floor_cells});
    for (int32_t i = 0; i < VARIATIONS && self->budget > 0; i++) {
        lane_walk walk = {.deviates = true, .most_moves = self->plan.moves + MOST_EXTRA_MOVES};
        walk.fork = pick_fork(self);
        if (walk.fork == NO_FORK)
            break;
        walk.detour = rng_below(&self->dice, LONGEST_DETOUR + 1);
        const bool ignores_cuts = rng_below(&self->dice, IGNORE_CUTS_ODDS) == 0;
        walk.horizon = ignores_cuts ? FOREVER : pick_horizon(self, arrival);
        try_walk(self, walk);
    }
}

/* Takes the first path that a search finds. */
static bool plan_direct(cruiser *self, seek_request request)
{
    request.lanes = self->lanes.dirs;
    if (!snake_seek(self->tree, request, &self->direct))
        return false;
    snake_cell cell = self->body->snake.head;
    self->plan.moves = self->direct.count;
    self->plan.nodes[0] = self->lanes.node_of[cell];
    for (int32_t i = 0; i < self->direct.count; i++) {
        cell = terrain_next(self->body->land, cell, (snake_dir)self->direct.dirs[i]);
        self->plan.nodes[i + 1] = self->lanes.node_of[cell];
    }
    return true;
}

/* A bonus is worth less with each move. And plan_meal() looks at every cell many times, which on a
 * large floor with much food takes a hundred times as long as the meal deserves. */
static bool plan_in_haste(cruiser *self)
{
    const terrain *land = self->body->land;
    if (plan_direct(self, (seek_request){.for_bonus = true}))
        return true;
    return search_is_partial(land) && snake_game_food_count(land->game) >= MUCH_FOOD &&
           plan_direct(self, (seek_request){0});
}

/* Counts back from the head, as far as the body shows. */
static int32_t count_moves_in_lane(const cruiser *self)
{
    const snake_game *game = self->body->land->game;
    int32_t moves = 1;
    for (; moves + 1 < snake_game_player(game, 0)->length; moves++) {
        const snake_cell cell = snake_game_segment(game, 0, moves + 1);
        if (!lanes_allow(&self->lanes, cell, snake_game_link(game, cell)))
            break;
    }
    return moves;
}

/* The move that brought the head here counts even at length 1: it rules out turning back. */
static bool lies_in_lanes(cruiser *self)
{
    const terrain *land = self->body->land;
    const snake_player *player = snake_game_player(land->game, 0);
    const snake_cell neck = terrain_next(land, player->head, snake_dir_reverse(player->heading));
    if (!lanes_allow(&self->lanes, neck, player->heading))
        self->moves_in_lane = 0;
    else if (self->body->one_move_on)
        self->moves_in_lane = min_of(self->moves_in_lane + 1, self->lanes.count);
    else
        self->moves_in_lane = count_moves_in_lane(self);
    return self->moves_in_lane >= max_of(player->length - 1, 1) && player->growth == 0;
}

static bool plan_still_holds(const cruiser *self, int32_t head)
{
    return self->body->one_move_on && self->done < self->plan.moves &&
           self->plan.nodes[self->done] == head && self->body->snake.span == self->planned_length;
}

snake_dir snake_cruiser_choose(cruiser *self)
{
    const body_map *body = self->body;
    if (self->lanes.count == 0 || !lies_in_lanes(self)) {
        self->plan.moves = 0;
        return SNAKE_AHEAD;
    }
    const int32_t head = self->lanes.node_of[body->snake.head];
    const lane_node *node = &self->lanes.nodes[head];
    const snake_dir round = (snake_dir)node->dirs[LANE_ROUND];
    const snake_dir across = (snake_dir)node->dirs[LANE_ACROSS];
    if (!plan_still_holds(self, head)) {
        self->done = 0;
        self->planned_length = body->snake.span;
        if (!plan_in_haste(self)) {
            self->plan.moves = 0;
            /* A bonus may hold the last vacant cell, or the rules may have no food. */
            if (snake_game_food_count(body->land->game) == 0)
                return body_can_go(body, round) ? round : across;
            plan_meal(self);
        }
    }
    self->done++;
    return self->plan.nodes[self->done] == node->next[LANE_ROUND] ? round : across;
}
