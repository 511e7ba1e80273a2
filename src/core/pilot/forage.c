#include "forage.h"

#include "escape.h"

#include <string.h>

enum {
    MARGIN = 2,    /* spare cells in a loop, for food that lands in the way */
    PATIENCE = 16, /* in moves for each cell of floor */
    ROAMS = 4      /* in as many decisions as there are cells */
};

typedef enum { CAREFUL, BOLD, RECKLESS } temper;
typedef enum { NEITHER = 0, RIGHT = 1, LEFT = 3 } flank; /* in quarter turns */

static temper temper_of(const forager *self)
{
    const int64_t patience = (int64_t)PATIENCE * snake_game_room(self->view->game);
    if (self->hunger > 2 * patience)
        return RECKLESS;
    return self->hunger > patience ? BOLD : CAREFUL;
}

static bool is_in_lane(const forager *self, snake_cell cell, snake_dir dir)
{
    return !self->lanes || temper_of(self) != CAREFUL ||
           ((unsigned)self->lanes[cell] >> (unsigned)dir & 1U) != 0;
}

/* A body that touches both sides of a passage shuts it. One that keeps off the walls on one
 * flank leaves itself a way back. */
static bool spares_flank(const board *view, snake_cell cell, snake_dir dir, flank spared)
{
    if (spared == NEITHER)
        return true;
    const snake_cell next = board_next(view, cell, dir);
    const snake_dir side = grid_turn(dir, (int32_t)spared);
    if (!board_has_exit(view, next, snake_dir_reverse(side)) || board_has_food(view, next))
        return true;
    return board_has_exit(view, cell, side) && board_has_exit(view, next, side) &&
           (!board_has_exit(view, next, dir) ||
            board_has_exit(view, board_next(view, next, dir), side));
}

static bool has_won(const board *view, int32_t meals)
{
    const int32_t goal = snake_game_rules(view->game)->goal;
    const snake_player *player = snake_game_player(view->game, 0);
    return meals > 0 && (player->length + meals == snake_game_room(view->game) ||
                         (goal > 0 && player->eaten + meals >= goal));
}

/* Imagines the moves of the trial, and extends it with an escape if there is one. */
static bool trial_is_safe(forager *self)
{
    board *view = self->view;
    const board_snake before = view->snakes[0];
    const int32_t moves = self->trial.count;
    for (int32_t i = 0; i < moves; i++) {
        view->now++;
        self->undo[i] = board_advance(view, 0, (snake_dir)self->trial.dirs[i]);
    }
    const int32_t margin = temper_of(self) == CAREFUL ? MARGIN : 0;
    const bool safe = has_won(view, view->snakes[0].span - before.span) ||
                      snake_pilot_escape(view, self->work, margin, &self->trial);
    snake_cell cell = view->snakes[0].head;
    for (int32_t i = moves - 1; i >= 0; i--) {
        view->stamps[cell] = self->undo[i];
        cell = board_next(view, cell, snake_dir_reverse((snake_dir)self->trial.dirs[i]));
    }
    view->now -= moves;
    view->snakes[0] = before;
    return safe;
}

static void adopt_trial(forager *self, int32_t committed)
{
    memcpy(self->plan.dirs, self->trial.dirs, (size_t)self->trial.count);
    self->plan.count = self->trial.count;
    self->done = 0;
    self->committed = committed;
}

/* The node nearest to food that is out of sight; 0 if none is nearer than the head. */
static int32_t find_waypoint(forager *self)
{
    const search_node *nodes = self->work->nodes;
    int32_t best = 0;
    snake_pilot_compass_update(self->guide, self->view);
    for (int32_t i = 1; i < self->work->count; i++)
        if (compass_distance(self->guide, nodes[i].cell) <
            compass_distance(self->guide, nodes[best].cell))
            best = i;
    return best;
}

/* Searches breadth first, through cells that the tail will have left in time. Returns the node
 * of the nearest food after `skip` others, or of a waypoint, or 0. */
static int32_t find_goal(forager *self, int32_t skip, flank spared)
{
    const board *view = self->view;
    search *work = self->work;
    const int32_t first = rng_below(&self->dice, 4);
    work->count = 0;
    search_add(work, (search_node){view->snakes[0].head, -1, 0, view->snakes[0].heading, 0});
    for (int32_t at = 0; at < work->count; at++) {
        const search_node *node = &work->nodes[at];
        if (board_has_food(view, node->cell)) {
            if (skip-- == 0)
                return at;
            continue;
        }
        if (!search_has_room(work))
            return find_waypoint(self);
        for (int32_t i = 0; i < 4; i++) {
            const snake_dir dir = grid_turn(SNAKE_UP, first + i);
            const snake_cell next = board_next(view, node->cell, dir);
            if (dir != snake_dir_reverse(node->dir) && !search_find(work, next) &&
                board_allows(view, node->cell, dir, node->moves + 1) &&
                is_in_lane(self, node->cell, dir) && spares_flank(view, node->cell, dir, spared))
                search_add(work, (search_node){next, at, node->moves + 1, dir, 0});
        }
    }
    return 0;
}

static bool feels_like_roaming(forager *self)
{
    const int32_t room = snake_game_room(self->view->game);
    return self->hunger > room && temper_of(self) != RECKLESS &&
           rng_below(&self->dice, room) < ROAMS;
}

static bool plan_meal(forager *self, flank spared)
{
    const int32_t pieces = snake_game_food_count(self->view->game);
    if (pieces == 0)
        return false;
    /* The nearest piece may be a trap for good, so the others get their turns. */
    const bool picky = self->hunger % 2 == 1 && temper_of(self) != RECKLESS;
    const int32_t goal = find_goal(self, picky ? rng_below(&self->dice, pieces) : 0, spared);
    if (goal == 0)
        return false;
    self->trial.count = 0;
    search_trace(self->work, goal, &self->trial);
    /* Going part of the way moves a snake on from a place where no whole way is ever safe. */
    if (feels_like_roaming(self))
        self->trial.count = 1 + rng_below(&self->dice, self->trial.count);
    const int32_t moves = self->trial.count;
    if (!trial_is_safe(self) && temper_of(self) != RECKLESS)
        return false;
    adopt_trial(self, moves);
    return true;
}

/* Filling nooks first, and the tail's cell last, gathers the vacant cells ahead of the head. */
static int32_t appeal(forager *self, snake_dir dir)
{
    const board *view = self->view;
    const snake_cell head = view->snakes[0].head;
    const snake_cell next = board_next(view, head, dir);
    int32_t score = rng_below(&self->dice, 6) + (is_in_lane(self, head, dir) ? 100 : 50);
    score -= 4 * board_wait(view, next);
    for (snake_dir onward = SNAKE_UP; onward < SNAKE_AHEAD; onward++)
        score -= 2 * board_allows(view, next, onward, 1);
    return score;
}

static bool plan_is_open(const forager *self)
{
    return self->done < self->plan.count &&
           board_can_go(self->view, 0, (snake_dir)self->plan.dirs[self->done]);
}

/* Plans the most appealing move that is safe. Failing that, it keeps to the escape that it
 * knows, or takes the longest way that it can find. */
static void plan_stroll(forager *self)
{
    int32_t scores[4];
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
        scores[dir] = board_can_go(self->view, 0, dir) ? appeal(self, dir) : 0;
    for (;;) {
        snake_dir best = SNAKE_UP;
        for (snake_dir dir = SNAKE_RIGHT; dir < SNAKE_AHEAD; dir++)
            if (scores[dir] > scores[best])
                best = dir;
        if (scores[best] == 0)
            break;
        scores[best] = 0;
        self->trial.dirs[0] = (uint8_t)best;
        self->trial.count = 1;
        if (trial_is_safe(self)) {
            adopt_trial(self, 1);
            return;
        }
    }
    self->trial.count = 0;
    if (snake_pilot_escape(self->view, self->work, 0, &self->trial) || !plan_is_open(self))
        adopt_trial(self, 0);
}

static int32_t count_moves(const board *view)
{
    int32_t count = 0;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
        count += board_can_go(view, 0, dir);
    return count;
}

snake_dir snake_pilot_forage(forager *self)
{
    const board *view = self->view;
    const int32_t eaten = snake_game_player(view->game, 0)->eaten;
    self->hunger = eaten == self->eaten ? self->hunger + 1 : 0;
    self->eaten = eaten;

    const bool obeyed = view->continuous && view->moves == self->moves + 1 && self->done > 0 &&
                        self->plan.dirs[self->done - 1] == view->snakes[0].heading;
    self->moves = view->moves;
    if (!obeyed)
        self->plan.count = 0;
    const bool settled =
        plan_is_open(self) && (self->done < self->committed || count_moves(view) == 1);
    if (!settled && !plan_meal(self, NEITHER) &&
        !plan_meal(self, rng_below(&self->dice, 2) ? LEFT : RIGHT))
        plan_stroll(self);
    return plan_is_open(self) ? (snake_dir)self->plan.dirs[self->done++] : SNAKE_AHEAD;
}
