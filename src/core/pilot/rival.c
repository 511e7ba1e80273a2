/* Alpha-beta search, deepened while effort lasts. The snakes really move at once; the search lets
 * the other one reply knowing our move, so its result is what we can be sure of. */
#include "rival.h"

#include "territory.h"

enum {
    WIN = 1 << 28,
    DRAW = -WIN / 2, /* never while there is any hope of more */
    EFFORT = 40000,
    MOVE_EFFORT = 4,
    CRAMP = 1000,    /* for each cell that a snake lacks for its body */
    FAR = 4096,      /* food beyond this distance has no pull */
    MEAL = 64,       /* a meal is worth so many moves towards one */
    FAMISHED = 300,  /* the most that hunger adds to the appetite */
    RESTLESS = 60,   /* moves of stalling from which its whims grow */
    DESPERATE = 2000 /* moves of stalling after which it moves blindly, to end the round */
};

typedef struct {
    int32_t depth;    /* moves of both snakes that it looks ahead, at most */
    int32_t sight;    /* cells that it divides into territory */
    int32_t spite;    /* 1 if it also tries to shrink the other's */
    int32_t appetite; /* the worth of one move towards food */
    int32_t whim;     /* the range of the random part of a move's worth */
} character;

static const character characters[] = {
    [SNAKE_EASY] = {1, 64, 0, 40, 30},
    [SNAKE_NORMAL] = {1, 200, 1, 40, 20},
    [SNAKE_HARD] = {12, 1200, 1, 12, 3},
};

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t worth_of(const board_snake *snake, const territory *share, int32_t sight)
{
    const int32_t lack = least(snake->span, sight / 4) - share->cells;
    return share->cells + share->ways - (lack > 0 ? CRAMP * lack : 0);
}

/* It grows until it outweighs territory, or two good players would never leave the centre. */
static int32_t appetite_of(const rival *self)
{
    return characters[self->skill].appetite + self->hunger;
}

static int32_t worth_of_food(const rival *self, const territory *share)
{
    const board_snake *snake = &self->view->snakes[self->player];
    const int32_t appetite = appetite_of(self);
    if (snake->span > self->span)
        return appetite * MEAL * (snake->span - self->span);
    if (share->food > 0)
        return -appetite * share->food;
    return -appetite * least(compass_distance(self->guide, snake->head) + MEAL / 4, FAR);
}

static int32_t judge(rival *self)
{
    const character *traits = &characters[self->skill];
    const board_snake *snakes = self->view->snakes;
    const int32_t me = self->player;
    territory shares[SNAKE_MAX_PLAYERS];
    snake_pilot_divide(self->view, self->work, traits->sight, shares);
    self->effort -= self->work->count;
    return worth_of(&snakes[me], &shares[me], traits->sight) -
           traits->spite * worth_of(&snakes[1 - me], &shares[1 - me], traits->sight) +
           worth_of_food(self, &shares[me]);
}

/* Whether `player` hits a wall or a body. The other's tail stays if the other eats. */
static bool crashes(const board *view, int32_t player, const snake_dir dirs[SNAKE_MAX_PLAYERS])
{
    const int32_t other = 1 - player;
    if (!board_can_go(view, player, dirs[player]))
        return true;
    const snake_cell target = board_next(view, view->snakes[player].head, dirs[player]);
    return board_wait(view, target) == 1 && view->stamps[target] % 2 == other &&
           board_has_food(view, board_next(view, view->snakes[other].head, dirs[other]));
}

typedef struct {
    int32_t depth;
    int32_t floor, ceiling; /* values outside these need not be exact */
} window;

static int32_t best_move(rival *self, window bounds);

/* The value of one move of both snakes. A later loss is better, and an earlier win. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a character's depth
static int32_t play_out(rival *self, const snake_dir dirs[SNAKE_MAX_PLAYERS], window bounds)
{
    board *view = self->view;
    const board_snake before[] = {view->snakes[0], view->snakes[1]};
    const snake_cell targets[] = {board_next(view, before[0].head, dirs[0]),
                                  board_next(view, before[1].head, dirs[1])};
    const bool head_on =
        targets[0] == targets[1] || (targets[0] == before[1].head && targets[1] == before[0].head);
    const bool dies = head_on || crashes(view, self->player, dirs);
    const bool kills = head_on || crashes(view, 1 - self->player, dirs);
    self->effort -= MOVE_EFFORT;
    if (dies)
        return (kills ? DRAW : -WIN) - FAR * bounds.depth;
    if (kills)
        return WIN + FAR * bounds.depth;

    view->now++;
    const board_stamp first = board_advance(view, 0, dirs[0]);
    const board_stamp second = board_advance(view, 1, dirs[1]);
    bounds.depth--;
    const int32_t value = bounds.depth == 0 ? judge(self) : best_move(self, bounds);
    view->now--;
    view->stamps[targets[0]] = first;
    view->stamps[targets[1]] = second;
    view->snakes[0] = before[0];
    view->snakes[1] = before[1];
    return value;
}

static const int32_t turns[] = {0, 1, 3}; /* ahead, right and left, in quarters */

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t worst_reply(rival *self, snake_dir dir, window bounds)
{
    const int32_t other = 1 - self->player;
    snake_dir dirs[SNAKE_MAX_PLAYERS] = {dir, dir};
    for (int32_t i = 0; i < 3 && bounds.floor < bounds.ceiling && self->effort > 0; i++) {
        dirs[other] = grid_turn(self->view->snakes[other].heading, turns[i]);
        bounds.ceiling = least(bounds.ceiling, play_out(self, dirs, bounds));
    }
    return bounds.ceiling;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t best_move(rival *self, window bounds)
{
    const snake_dir heading = self->view->snakes[self->player].heading;
    for (int32_t i = 0; i < 3 && bounds.floor < bounds.ceiling; i++) {
        const int32_t value = worst_reply(self, grid_turn(heading, turns[i]), bounds);
        if (value > bounds.floor)
            bounds.floor = value;
    }
    return bounds.floor;
}

/* Two snakes can circle one piece of food for ever, each afraid of the other. Chance ends that. */
static int32_t range_of_whim(const rival *self)
{
    const int32_t unrest = self->stalled > RESTLESS ? self->stalled - RESTLESS : 0;
    return characters[self->skill].whim + 4 * unrest;
}

/* To the search a meal now and a meal later are the same, so it could put one off for ever. */
static int32_t eagerness(const rival *self, snake_dir dir)
{
    const snake_cell head = self->view->snakes[self->player].head;
    const snake_cell next = board_next(self->view, head, dir);
    const bool nearer = compass_distance(self->guide, next) < compass_distance(self->guide, head);
    return nearer ? appetite_of(self) / 2 : 0;
}

/* Tries `favourite` first, which prunes the others sooner. Void if the effort runs out. */
static snake_dir choose_at(rival *self, int32_t depth, snake_dir favourite)
{
    snake_dir choice = favourite;
    int32_t best = -2 * WIN;
    for (int32_t quarters = 0; quarters < 4; quarters++) {
        const snake_dir dir = grid_turn(favourite, quarters);
        if (!board_can_go(self->view, self->player, dir))
            continue;
        const int32_t bias = rng_below(&self->dice, range_of_whim(self)) + eagerness(self, dir);
        const int32_t value = bias + worst_reply(self, dir, (window){depth, best - bias, 2 * WIN});
        if (value > best) {
            best = value;
            choice = dir;
        }
    }
    return choice;
}

static void feel_hunger(rival *self)
{
    const board_snake *snake = &self->view->snakes[self->player];
    const int32_t distance = compass_distance(self->guide, snake->head);
    const bool fasting =
        self->view->continuous && snake->span == self->span && snake->span < BOARD_FOREVER;
    self->hunger = fasting ? least(self->hunger + 1, FAMISHED) : 0;
    if (fasting && self->guide->food == self->food && distance >= self->nearest) {
        self->stalled = least(self->stalled + 1, DESPERATE);
    } else {
        self->stalled = 0;
        self->nearest = distance;
    }
    self->span = snake->span;
    self->food = self->guide->food;
}

snake_dir snake_pilot_compete(rival *self)
{
    const board *view = self->view;
    snake_pilot_compass_update(self->guide, view);
    feel_hunger(self);
    if (self->stalled == DESPERATE)
        return (snake_dir)rng_below(&self->dice, 4);
    self->effort = EFFORT;
    /* Stirring in the other's moves keeps one opening from working every time. */
    self->dice.state = hash_add(self->dice.state, (uint64_t)view->snakes[1 - self->player].head);

    snake_dir choice = view->snakes[self->player].heading;
    for (int32_t depth = 1; depth <= characters[self->skill].depth && self->effort > 0; depth++) {
        const snake_dir dir = choose_at(self, depth, choice);
        if (self->effort > 0)
            choice = dir;
    }
    return choice;
}
