#include "forage.h"

#include "escape.h"

#include <assert.h>
#include <string.h>

enum {
    MARGIN = 2,            /* spare cells in a loop, for food that lands in the way */
    PART_WAY_ODDS = 4,     /* a hungry snake stops short so often in as many moves as cells */
    PAUSE_FROM = 1024,     /* the length from which it pauses between tries for food, */
    LENGTH_PER_PAUSE = 32, /* by up to a move for each so many cells more */
    LONG_SNAKE = 256       /* from this length an escape costs more to find than a meal */
};

/* The cells that may be searched for the meals of one plan. */
enum { MANY_MEALS_BUDGET = 3 * SEARCH_REACH };

/* Moves without a meal, for each cell of floor, after which the snake... */
enum {
    HUNGRY = 1,   /* ...now and then goes only part of the way to food */
    BOLD = 16,    /* ...asks for no margin, and leaves the lanes */
    RECKLESS = 32 /* ...asks for no escape */
};

static const snake_game *game_of(const forager *self)
{
    return self->body->land->game;
}

static int32_t hunger_of(const forager *self)
{
    return snake_game_player(game_of(self), 0)->hunger;
}

static bool has_become(const forager *self, int32_t mood)
{
    return hunger_of(self) > mood * snake_game_room(game_of(self));
}

/* The most moves that it wanders between tries for food. Each try costs a very long snake several
 * large searches. A shorter one tries at every move, so as to miss no brief chance. */
static int32_t longest_pause(const forager *self)
{
    return larger(self->real.span - PAUSE_FROM, 0) / LENGTH_PER_PAUSE;
}

/* ---- The trial ---- */

/* Puts the body map through those moves of the trial that it has not yet been through. */
static void imagine_trial(forager *self)
{
    assert(self->trial.count <= SEARCH_REACH);
    for (; self->imagined < self->trial.count; self->imagined++)
        self->undo[self->imagined] =
            body_advance(self->body, (snake_dir)self->trial.dirs[self->imagined]);
}

static void take_trial_back(forager *self)
{
    snake_cell cell = self->body->snake.head;
    while (self->imagined > 0) {
        self->imagined--;
        const snake_dir dir = (snake_dir)self->trial.dirs[self->imagined];
        self->body->entered[cell] = self->undo[self->imagined];
        cell = terrain_next(self->body->land, cell, snake_dir_reverse(dir));
    }
    self->body->snake = self->real;
}

static bool would_win(const snake_game *game, int32_t meals)
{
    const int32_t goal = snake_game_rules(game)->goal;
    const snake_player *player = snake_game_player(game, 0);
    if (meals == 0)
        return false;
    return player->length + meals == snake_game_room(game) ||
           (goal > 0 && player->eaten + meals >= goal);
}

/* Whether the trial wins the game or has an escape, which is then added to it. */
static bool trial_is_safe(forager *self)
{
    imagine_trial(self);
    const int32_t margin = has_become(self, BOLD) ? 0 : MARGIN;
    const bool safe = would_win(game_of(self), self->body->snake.span - self->real.span) ||
                      snake_escape_find(self->body, &self->paths->tree, margin, &self->trial);
    take_trial_back(self);
    return safe;
}

static void adopt_trial(forager *self, int32_t to_goal)
{
    memcpy(self->plan.dirs, self->trial.dirs, (size_t)self->trial.count);
    self->plan.count = self->trial.count;
    self->done = 0;
    self->to_goal = to_goal;
}

static bool adopt_trial_if_safe(forager *self)
{
    const int32_t to_goal = self->trial.count;
    if (!trial_is_safe(self))
        return false;
    adopt_trial(self, to_goal);
    return true;
}

/* Adds a path to the trial. False if there is none, or the trial has no room for it. */
static bool extend_trial(forager *self, seek_request request)
{
    request.lanes = self->lanes;
    request.first_dir = (snake_dir)rng_below(&self->dice, 4);
    const int32_t goal = snake_seek(self->paths, self->body, request);
    if (goal == 0 || self->trial.count + self->paths->tree.nodes[goal].moves > SEARCH_REACH)
        return false;
    search_trace(&self->paths->tree, goal, &self->trial);
    return true;
}

/* ---- Plans, of which the first that works is followed ---- */

static bool plan_bonus(forager *self)
{
    self->trial.count = 0;
    return snake_game_bonus(game_of(self))->cell != SNAKE_NO_CELL &&
           extend_trial(self, (seek_request){.for_bonus = true}) && adopt_trial_if_safe(self);
}

static bool is_long_with_room(const forager *self)
{
    return search_is_partial(self->body->land) && self->real.span >= LONG_SNAKE &&
           self->real.span <= snake_game_room(game_of(self)) / 2;
}

/* A long snake with plenty of food and room plans many meals at once, and one escape for them all.
 */
static bool plan_many_meals(forager *self)
{
    const snake_game *game = game_of(self);
    const int32_t span = self->real.span;
    if (!is_long_with_room(self) || snake_game_food_count(game) < 2 ||
        snake_game_rules(game)->bonus > 0 || hunger_of(self) > 0)
        return false;
    self->trial.count = 0;
    int32_t budget = MANY_MEALS_BUDGET;
    /* Food that the imagined tail had passed would seem to be there again. */
    while (budget > 0 && self->trial.count < span / 2 && extend_trial(self, (seek_request){0})) {
        budget -= self->paths->tree.count;
        imagine_trial(self);
    }
    return self->trial.count > 0 && adopt_trial_if_safe(self);
}

static bool plan_meal(forager *self, clear_side keep_clear)
{
    const int32_t pieces = snake_game_food_count(game_of(self));
    const int32_t room = snake_game_room(game_of(self));
    const bool reckless = has_become(self, RECKLESS);
    seek_request request = {.keep_clear = keep_clear};
    if (pieces == 0)
        return false;
    /* The nearest piece may be a trap for good, so on every other move the rest get a turn. */
    if (hunger_of(self) % 2 == 1 && !reckless)
        request.pieces_to_skip = rng_below(&self->dice, pieces);
    self->trial.count = 0;
    if (!extend_trial(self, request))
        return false;
    if (reckless) {
        adopt_trial(self, self->trial.count);
        return true;
    }
    /* Going part of the way moves a snake on from a place where no whole way is ever safe. */
    const int32_t moves_a_try = 1 + longest_pause(self) / 2;
    if (has_become(self, HUNGRY) && rng_below(&self->dice, room) < PART_WAY_ODDS * moves_a_try)
        self->trial.count = 1 + rng_below(&self->dice, self->trial.count);
    return adopt_trial_if_safe(self);
}

/* How much the snake likes a move when it has nowhere to go; always above 0. Filling nooks first,
 * and the tail's cell last, gathers the vacant cells ahead of the head. */
static int32_t appeal_of(forager *self, snake_dir dir)
{
    enum { ANY_MOVE = 50, ALONG_A_LANE = 50, NOISE = 6, ONTO_THE_TAIL = 4, EACH_WAY_ON = 2 };
    const body_map *body = self->body;
    const snake_cell next = terrain_next(body->land, body->snake.head, dir);
    int32_t appeal = ANY_MOVE + rng_below(&self->dice, NOISE);
    if (self->lanes && (self->lanes[body->snake.head] & dir_bit(dir)))
        appeal += ALONG_A_LANE;
    if (body_vacant_at(body, next) > 0)
        appeal -= ONTO_THE_TAIL;
    for (snake_dir onward = SNAKE_UP; onward < SNAKE_AHEAD; onward++)
        if (body_allows(body, next, onward, 1))
            appeal -= EACH_WAY_ON;
    return appeal;
}

/* Plans the most appealing single move that is safe. */
static bool plan_one_move(forager *self)
{
    int32_t appeals[4];
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
        appeals[dir] = body_can_go(self->body, dir) ? appeal_of(self, dir) : 0;
    for (;;) {
        snake_dir best = SNAKE_UP;
        for (snake_dir dir = SNAKE_RIGHT; dir < SNAKE_AHEAD; dir++)
            if (appeals[dir] > appeals[best])
                best = dir;
        if (appeals[best] == 0)
            return false;
        appeals[best] = 0;
        self->trial.dirs[0] = (uint8_t)best;
        self->trial.count = 1;
        if (adopt_trial_if_safe(self))
            return true;
    }
}

static bool can_follow_plan(const forager *self)
{
    return self->done < self->plan.count &&
           body_can_go(self->body, (snake_dir)self->plan.dirs[self->done]);
}

/* Takes any escape at all. Failing that it keeps to the old plan, or takes the longest way there
 * is. */
static void plan_last_resort(forager *self)
{
    self->trial.count = 0;
    if (snake_escape_find(self->body, &self->paths->tree, 0, &self->trial) ||
        !can_follow_plan(self))
        adopt_trial(self, 0);
}

static bool plan_to_eat(forager *self)
{
    if (plan_bonus(self) || plan_many_meals(self) || plan_meal(self, CLEAR_NEITHER_SIDE))
        return true;
    if (plan_meal(self, rng_below(&self->dice, 2) ? CLEAR_LEFT_SIDE : CLEAR_RIGHT_SIDE))
        return true;
    const int32_t pause = rng_below(&self->dice, 1 + longest_pause(self));
    self->next_try = self->body->moves + 1 + pause;
    return false;
}

static void make_plan(forager *self)
{
    self->real = self->body->snake;
    const bool pausing = self->body->moves < self->next_try;
    if (!pausing && plan_to_eat(self))
        return;
    /* With room to spare there is no need to rearrange it, and the old escape is as good as any. */
    if (pausing && is_long_with_room(self) && can_follow_plan(self))
        return;
    if (!plan_one_move(self))
        plan_last_resort(self);
}

/* ---- A decision ---- */

/* A player may have steered instead, or the pilot may not have been asked. */
static bool was_obeyed(const forager *self)
{
    const body_map *body = self->body;
    return body->one_move_on && body->moves == self->decided_at + 1 && self->done > 0 &&
           self->plan.dirs[self->done - 1] == body->snake.heading;
}

static bool has_a_choice(const body_map *body)
{
    int32_t moves = 0;
    for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD; dir++)
        if (body_can_go(body, dir))
            moves++;
    return moves > 1;
}

snake_dir snake_forager_choose(forager *self, const uint8_t *lanes)
{
    self->lanes = has_become(self, BOLD) ? NULL : lanes;
    if (!was_obeyed(self)) {
        self->plan.count = 0;
        self->next_try = 0;
    }
    self->decided_at = self->body->moves;
    if (!can_follow_plan(self) || (self->done >= self->to_goal && has_a_choice(self->body)))
        make_plan(self);
    return can_follow_plan(self) ? (snake_dir)self->plan.dirs[self->done++] : SNAKE_AHEAD;
}
