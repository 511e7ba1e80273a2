/* One snake against another: an alpha-beta search, made deeper for as long as its budget lasts.
 *
 * The snakes really move at once. The search lets the opponent reply knowing our move, so its
 * result is what we can be sure of. Values are from our side, and higher is better. */
#include "rival.h"

enum {
    WIN = 1 << 28,
    DRAW = -WIN / 2,      /* so it never settles for a draw while there is hope of more */
    SOONER = 4096,        /* what a win gains, and a loss loses, by coming one move sooner */
    CRAMPED = 1000,       /* the cost of each cell that a snake lacks for its body */
    MEAL = 64,            /* a meal is worth so many moves towards one */
    FOOD_NOT_OURS = 16,   /* moves added to the distance of food outside our territory */
    MOST_HUNGER = 300,    /* the most that hunger adds to the appetite */
    NOISE_PER_UNREST = 4, /* chance ends a stand-off */
    BUDGET = 19000,       /* cells that a decision may look at */
    COST_OF_A_MOVE = 8,   /* in cells */
    FAR_APART = 100,      /* moves between the heads, beyond which there is nothing to fight over */
    MOST_DEPTH = 12
};

typedef struct {
    int32_t depth;    /* moves of both snakes that it looks ahead, at most */
    int32_t sight;    /* cells that it divides into territory */
    int32_t appetite; /* the value of one move towards food */
    int32_t noise;    /* the range of the random part of a move's value */
} duel_style;

static const duel_style styles[] = {
    [SNAKE_NORMAL] = {.depth = 1, .sight = 200, .appetite = 40, .noise = 20},
    [SNAKE_HARD] = {.depth = MOST_DEPTH, .sight = 1200, .appetite = 12, .noise = 3},
};

enum { US, THEM };

typedef struct {
    rival *self;
    const duel_style *style;
    int32_t players[2]; /* US and THEM */
    division_request request;
    int32_t appetite, noise;
    int32_t budget; /* what is left of it */
    /* For each side and each number of moves made, the direction that was last best there. It is
     * tried first, which prunes the others sooner. */
    snake_dir favourites[2][MOST_DEPTH];
} duel;

typedef struct {
    int32_t depth;       /* moves still to look ahead */
    int32_t alpha, beta; /* a value outside these need not be exact */
} search_window;

static const position_snake *snake_of(const duel *search, int32_t side)
{
    return &search->self->here.snakes[search->players[side]];
}

static int32_t value_of_territory(const duel *search, int32_t side, const territory *share)
{
    const position_snake *snake = snake_of(search, side);
    const int32_t needed = min_of(snake->span + snake->meals, search->style->sight / 4);
    return share->value - CRAMPED * max_of(needed - share->cells, 0);
}

static int32_t value_of_food(const duel *search)
{
    const position_snake *snake = snake_of(search, US);
    if (snake->meals > 0)
        return search->appetite * MEAL * snake->meals;
    if (search->self->split.food > 0)
        return -search->appetite * search->self->split.food;
    return -search->appetite *
           (snake_rival_food_distance(search->self, snake->head) + FOOD_NOT_OURS);
}

static int32_t value_of_position(duel *search)
{
    division *split = &search->self->split;
    snake_division_make(split, &search->self->here, &search->request);
    search->budget -= split->cells_seen;
    return value_of_territory(search, US, &split->mine) + value_of_food(search) -
           value_of_territory(search, THEM, &split->theirs);
}

/* A side's three moves, its favourite first. */
static void order_moves(const duel *search, int32_t side, snake_dir dirs[POSITION_CHOICES])
{
    const snake_dir favourite = search->favourites[side][snake_of(search, side)->moves];
    for (int32_t choice = 0; choice < POSITION_CHOICES; choice++) {
        dirs[choice] = position_choice(&search->self->here, search->players[side], choice);
        if (dirs[choice] == favourite) {
            dirs[choice] = dirs[0];
            dirs[0] = favourite;
        }
    }
}

static int32_t value_of_best_move(duel *search, search_window window);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_DEPTH
static int32_t value_of_moves(duel *search, const snake_dir dirs[2], search_window window)
{
    position *here = &search->self->here;
    const position_move us = {search->players[US], dirs[US]};
    const position_move them = {search->players[THEM], dirs[THEM]};
    const bool they_crash = snake_position_crashes(here, them, us);
    search->budget -= COST_OF_A_MOVE;
    if (snake_position_crashes(here, us, them))
        return (they_crash ? DRAW : -WIN) - SOONER * window.depth;
    if (they_crash)
        return WIN + SOONER * window.depth;

    const position_undo ours = snake_position_advance(here, us.player, us.dir);
    const position_undo theirs = snake_position_advance(here, them.player, them.dir);
    window.depth--;
    const int32_t value =
        window.depth == 0 ? value_of_position(search) : value_of_best_move(search, window);
    snake_position_take_back(here, them.player, theirs);
    snake_position_take_back(here, us.player, ours);
    return value;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t value_of_worst_reply(duel *search, snake_dir dir, search_window window)
{
    snake_dir replies[POSITION_CHOICES];
    order_moves(search, THEM, replies);
    for (int32_t i = 0; i < POSITION_CHOICES && window.alpha < window.beta && search->budget > 0;
         i++) {
        const int32_t value = value_of_moves(search, (snake_dir[]){dir, replies[i]}, window);
        if (value < window.beta) {
            window.beta = value;
            search->favourites[THEM][snake_of(search, THEM)->moves] = replies[i];
        }
    }
    return window.beta;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t value_of_best_move(duel *search, search_window window)
{
    snake_dir dirs[POSITION_CHOICES];
    order_moves(search, US, dirs);
    for (int32_t i = 0; i < POSITION_CHOICES && window.alpha < window.beta; i++) {
        const int32_t value = value_of_worst_reply(search, dirs[i], window);
        if (value > window.alpha) {
            window.alpha = value;
            search->favourites[US][snake_of(search, US)->moves] = dirs[i];
        }
    }
    return window.alpha;
}

/* What is added to the value of our real move: chance, and something for going towards food. To the
 * search a meal now and a meal later are the same, so it could put one off for ever. */
static int32_t bias_of(duel *search, snake_dir dir)
{
    rival *self = search->self;
    const snake_cell target = position_target(&self->here, self->player, dir);
    int32_t bias = rng_below(&self->dice, search->noise);
    if (snake_rival_food_distance(self, target) <
        snake_rival_food_distance(self, snake_of(search, US)->head))
        bias += search->appetite / 2;
    return bias;
}

/* Makes the best move at this depth our favourite. The favourite so far is searched first, so if
 * the budget runs out, the best of those that were finished is still the best that we know. */
static void search_to_depth(duel *search, int32_t depth)
{
    snake_dir dirs[POSITION_CHOICES];
    order_moves(search, US, dirs);
    int32_t best = -2 * WIN;
    for (int32_t i = 0; i < POSITION_CHOICES; i++) {
        if (!position_is_open(&search->self->here, search->players[US], dirs[i]))
            continue;
        const int32_t bias = bias_of(search, dirs[i]);
        const search_window window = {.depth = depth, .alpha = best - bias, .beta = 2 * WIN};
        const int32_t value = bias + value_of_worst_reply(search, dirs[i], window);
        if (search->budget > 0 && value > best) {
            best = value;
            search->favourites[US][0] = dirs[i];
        }
    }
}

snake_dir snake_duel_choose(rival *self, int32_t opponent)
{
    const snake_player *player = snake_game_player(self->here.land->game, self->player);
    const duel_style *style = &styles[self->skill];
    duel search = {
        .self = self,
        .style = style,
        .players = {[US] = self->player, [THEM] = opponent},
        .request = {.player = self->player,
                    .rivals = {opponent},
                    .rival_count = 1,
                    .sight = style->sight,
                    .enough = FOREVER},
        /* Unless appetite came to outweigh territory, neither would leave the centre. */
        .appetite = style->appetite + min_of(player->hunger, MOST_HUNGER),
        .noise = style->noise + NOISE_PER_UNREST * snake_rival_unrest(self, self->since_meal),
        .budget = BUDGET,
    };
    search.favourites[US][0] = self->here.snakes[self->player].heading;
    int32_t most_depth = style->depth;
    if (grid_distance(self->here.land->size, player->head, snake_of(&search, THEM)->head) >
        FAR_APART) {
        most_depth = 1;
        search.request.rival_count = 0;
        search.request.sight /= 2;
    }
    for (int32_t depth = 1; depth <= most_depth && search.budget > 0; depth++)
        search_to_depth(&search, depth);
    return search.favourites[US][0];
}
