/* One snake on any board: it goes for food when it can show a way out afterwards, and otherwise
 * wanders, which rearranges the vacant cells. The longer it starves, the less proof it asks. */
#include "../rng.h"
#include "alone.h"

#include <assert.h>
#include <string.h>

enum {
    /* Spare cells in a loop. Each piece of food that lands in the way uses one up, and with few to
     * spare, a run of such pieces now and then kills a snake that has the floor to itself. */
    MARGIN = 8,
    PAUSE_FROM = 1024,    /* the length from which it pauses between tries for food, */
    LENGTH_PER_PAUSE = 32 /* by up to a move for each so many cells more */
};

/* Moves without a meal, for each cell of floor, after which the snake... */
enum {
    BOLD = 16,    /* ...has come to ask for no margin, and leaves the lanes */
    RECKLESS = 32 /* ...asks for no escape */
};

struct forager {
    body_map *body;
    search_tree *tree;
    rng dice;
    const uint8_t *lanes; /* as given for this decision */

    route plan;         /* to a goal, then on to safety */
    int32_t done;       /* moves of the plan already made */
    int32_t to_goal;    /* moves of the plan that lead to its goal */
    snake_cell meal;    /* the goal, if that is food */
    int64_t next_try;   /* the move before which it only wanders */
    int64_t decided_at; /* the game's moves at the last decision */

    route trial;                /* what may become the plan */
    int64_t undo[SEARCH_REACH]; /* what body_advance() returned for each of its moves */
};

forager *snake_forager_new(search_tree *tree, pool *memory)
{
    forager *self = snake_pool_take(memory, 1, sizeof *self);
    if (self) {
        self->body = tree->body;
        self->tree = tree;
    }
    return self;
}

static const snake_game *game_of(const forager *self)
{
    return self->body->land->game;
}

static int32_t hunger_of(const forager *self)
{
    return snake_game_player(game_of(self), 0)->hunger;
}

/* Its hunger in moves for each cell of floor. */
static int32_t starvation_of(const forager *self)
{
    return hunger_of(self) / snake_game_room(game_of(self));
}

static int32_t margin_of(const forager *self)
{
    return max_of(MARGIN - MARGIN * starvation_of(self) / BOLD, 0);
}

/* The most moves that it wanders between tries for food. Each try costs a very long snake several
 * large searches. A shorter one tries at every move, so as to miss no brief chance. */
static int32_t longest_pause(const forager *self)
{
    return max_of(self->body->snake.span - PAUSE_FROM, 0) / LENGTH_PER_PAUSE;
}

/* ---- The trial ---- */

static bool is_last_meal(const snake_game *game)
{
    const snake_player *player = snake_game_player(game, 0);
    return player->length + 1 == snake_game_room(game) ||
           player->eaten + 1 == snake_game_rules(game)->goal;
}

/* Whether the trial wins the game or has an escape, which is then added to it. `meal` gets the cell
 * where it ends, if there is food. */
static bool trial_is_safe(forager *self, snake_cell *meal)
{
    body_map *body = self->body;
    const lone_snake real = body->snake;
    const int32_t moves = self->trial.count;
    assert(moves <= SEARCH_REACH);
    for (int32_t i = 0; i < moves; i++)
        self->undo[i] = body_advance(body, (snake_dir)self->trial.dirs[i]);
    snake_cell cell = body->snake.head;
    const bool eats = body->snake.span > real.span;
    const bool flips = eats && body->flips;
    *meal = eats ? cell : SNAKE_NO_CELL;
    if (flips)
        snake_body_map_flip(body);
    const bool safe = (eats && is_last_meal(game_of(self))) ||
                      snake_escape(self->tree, margin_of(self), &self->trial);

    for (int32_t i = moves - 1; i >= 0; i--) {
        body->entered[cell] = self->undo[i];
        cell = terrain_next(body->land, cell, snake_dir_reverse((snake_dir)self->trial.dirs[i]));
    }
    body->snake = real;
    if (flips)
        snake_body_map_lay(body);
    return safe;
}

static void adopt_trial(forager *self, int32_t to_goal)
{
    memcpy(self->plan.dirs, self->trial.dirs, (size_t)self->trial.count);
    self->plan.count = self->trial.count;
    self->done = 0;
    self->to_goal = to_goal;
    self->meal = SNAKE_NO_CELL;
}

static bool adopt_trial_if_safe(forager *self)
{
    const int32_t to_goal = self->trial.count;
    snake_cell meal = SNAKE_NO_CELL;
    if (!trial_is_safe(self, &meal))
        return false;
    adopt_trial(self, to_goal);
    self->meal = meal;
    return true;
}

/* Makes a shortest path the trial. False if there is none. */
static bool seek(forager *self, seek_request request)
{
    request.lanes = self->lanes;
    request.first_dir = (snake_dir)rng_below(&self->dice, 4);
    return snake_seek(self->tree, request, &self->trial);
}

/* ---- Plans, of which the first that works is followed ---- */

static bool plan_bonus(forager *self)
{
    return seek(self, (seek_request){.for_bonus = true}) && adopt_trial_if_safe(self);
}

static bool plan_meal(forager *self, seek_request request)
{
    if (!seek(self, request))
        return false;
    if (starvation_of(self) < RECKLESS)
        return adopt_trial_if_safe(self);
    adopt_trial(self, self->trial.count);
    return true;
}

static bool plan_round_trip(forager *self, seek_request request)
{
    request.avoids_body = true;
    return !self->lanes && seek(self, request) && snake_leave_way_back(self->tree, &self->trial) &&
           adopt_trial_if_safe(self);
}

/* How much the snake likes a move when it has nowhere to go; always above 0. Filling nooks first,
 * and the tail's cell last, gathers the vacant cells ahead of the head. */
static int32_t appeal_of(forager *self, snake_dir dir)
{
    enum {
        ANY_MOVE = 50,
        ALONG_A_LANE = 50,
        NOISE = 6,
        ONTO_POISON = 30,
        ONTO_THE_TAIL = 4,
        EACH_WAY_ON = 2
    };
    const body_map *body = self->body;
    const snake_cell next = terrain_next(body->land, body->snake.head, dir);
    int32_t appeal = ANY_MOVE + rng_below(&self->dice, NOISE);
    if (self->lanes && (self->lanes[body->snake.head] & dir_bit(dir)))
        appeal += ALONG_A_LANE;
    if (body_vacant_at(body, next) > 0)
        appeal -= ONTO_THE_TAIL;
    if (body_has_poison(body, next))
        appeal -= ONTO_POISON;
    for (snake_dir onward = SNAKE_UP; onward < SNAKE_AHEAD; onward++)
        if (body_may_enter(body, terrain_next(body->land, next, onward), 1))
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

/* Takes the escape with the most cells to spare. Failing that it keeps to the old plan, or takes
 * the longest way there is. */
static void plan_last_resort(forager *self)
{
    bool found = false;
    for (int32_t margin = margin_of(self); margin >= 0 && !found; margin--) {
        self->trial.count = 0;
        found = snake_escape(self->tree, margin, &self->trial);
    }
    if (found || !can_follow_plan(self))
        adopt_trial(self, 0);
}

static bool plan_to_eat(forager *self)
{
    seek_request request = {0};
    /* The nearest piece may be a trap for good, so on every other move the rest get a turn. */
    if (hunger_of(self) % 2 == 1 && starvation_of(self) < RECKLESS)
        request.pieces_to_skip = rng_below(&self->dice, snake_game_food_count(game_of(self)));
    if (plan_bonus(self) || plan_meal(self, request) || plan_round_trip(self, request))
        return true;
    const int32_t pause = rng_below(&self->dice, 1 + longest_pause(self));
    self->next_try = self->body->moves + 1 + pause;
    return false;
}

static void make_plan(forager *self)
{
    const bool pausing = self->body->moves < self->next_try;
    if (!pausing && plan_to_eat(self))
        return;
    /* With cells to spare there is no need to rearrange them, and the old escape will do. */
    if (pausing && self->body->snake.span <= snake_game_room(game_of(self)) / 2 &&
        can_follow_plan(self))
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

static snake_dir any_move(const body_map *body)
{
    snake_dir dir = SNAKE_UP;
    while (dir < SNAKE_AHEAD && !body_can_go(body, dir))
        dir++;
    return dir;
}

snake_dir snake_forager_choose(forager *self, const uint8_t *lanes)
{
    self->lanes = starvation_of(self) < BOLD ? lanes : NULL;
    if (!was_obeyed(self)) {
        self->plan.count = 0;
        self->next_try = 0;
    }
    self->decided_at = self->body->moves;
    if (self->meal != SNAKE_NO_CELL && !body_has_food(self->body, self->meal))
        self->to_goal = 0; /* it has run away */
    if (!can_follow_plan(self) || (self->done >= self->to_goal && has_a_choice(self->body)))
        make_plan(self);
    return can_follow_plan(self) ? (snake_dir)self->plan.dirs[self->done++] : any_move(self->body);
}
