/* What every decision among several snakes starts with, and which way of playing makes it. */
#include "rival.h"

enum {
    NO_OPPONENT = -1,
    NEAR_FOOD = 16,  /* moves from food within which a snake may be in a stand-off */
    PATIENCE = 30,   /* moves without a meal, besides one crossing of the board, that make it one */
    HOPELESS = 2000, /* moves without a meal, besides one for each cell, after which it gives up */
};

void snake_rival_init(rival *self, const terrain *land, int32_t player, snake_skill skill,
                      pool *memory)
{
    self->player = player;
    self->skill = skill;
    snake_position_init(&self->here, land, memory);
    snake_division_init(&self->split, land, memory);
    snake_compass_init(&self->guide, land, memory);
}

static bool is_on_board(const snake_game *game, int32_t player)
{
    return snake_game_player(game, player)->presence == SNAKE_ON_BOARD;
}

static int32_t find_only_opponent(const snake_game *game, int32_t player)
{
    int32_t opponent = NO_OPPONENT;
    for (int32_t other = 0; other < snake_game_rules(game)->players; other++) {
        if (other == player || !is_on_board(game, other))
            continue;
        if (opponent != NO_OPPONENT)
            return NO_OPPONENT;
        opponent = other;
    }
    return opponent;
}

/* The moves since any snake ate; 0 where snakes leave trails, which ends a round anyway. */
static int32_t moves_since_meal(const snake_game *game)
{
    if (snake_game_rules(game)->trail)
        return 0;
    int32_t moves = FOREVER;
    for (int32_t i = 0; i < snake_game_rules(game)->players; i++)
        if (is_on_board(game, i))
            moves = min_of(moves, snake_game_player(game, i)->hunger);
    return moves;
}

/* The player keeps equal pilots from mirroring each other, and the other heads keep one opening
 * from working every time. */
static rng seed_dice(const snake_game *game, int32_t player)
{
    uint64_t hash = hash_add(HASH_START, (uint64_t)player);
    hash = hash_add(hash, (uint64_t)snake_game_moves(game));
    for (int32_t i = 0; i < snake_game_rules(game)->players; i++)
        hash = hash_add(hash, (uint64_t)snake_game_player(game, i)->head);
    return (rng){hash};
}

/* The compass covers one more batch for each move that the food has lain still. That spreads the
 * work on a large map over many moves, yet what is known depends only on the game. Where crashed
 * snakes turn into food, there is no telling how long it has lain, and one batch must do. */
static void locate_food(rival *self, int32_t since_meal)
{
    const terrain *land = self->here.land;
    snake_compass_point(&self->guide);
    int32_t batches = 1;
    if (snake_game_rules(land->game)->respawn == 0)
        batches += min_of(since_meal, FOREVER / COMPASS_BATCH);
    snake_compass_cover(&self->guide, batches * COMPASS_BATCH);

    self->far_food = SNAKE_NO_CELL;
    if (self->guide.range < FOREVER)
        self->far_food =
            snake_nearest_food(land, snake_game_player(land->game, self->player)->head);
}

/* Snakes can circle one piece of food for ever, each afraid of the other. */
static int32_t measure_unrest(const rival *self, int32_t hunger)
{
    const terrain *land = self->here.land;
    if (rival_food_distance(self, snake_game_player(land->game, self->player)->head) > NEAR_FOOD)
        return 0;
    const int32_t overdue = hunger - PATIENCE - land->size.width - land->size.height;
    return min_of(max_of(overdue, 0), HOPELESS);
}

snake_dir snake_rival_choose(rival *self)
{
    const snake_game *game = self->here.land->game;
    if (!is_on_board(game, self->player))
        return SNAKE_AHEAD;
    const bool crash_is_final = snake_game_rules(game)->respawn == 0;
    const int32_t since_meal = moves_since_meal(game);
    self->dice = seed_dice(game, self->player);
    if (crash_is_final && since_meal > HOPELESS + snake_game_room(game))
        return (snake_dir)rng_below(&self->dice, 4); /* moving blindly ends the round */

    locate_food(self, since_meal);
    const int32_t opponent = find_only_opponent(game, self->player);
    if (opponent == NO_OPPONENT) /* in a crowd, a stand-off can go on while the rest eat */
        self->unrest = measure_unrest(self, snake_game_player(game, self->player)->hunger);
    else
        self->unrest = measure_unrest(self, since_meal);
    snake_position_read(&self->here);
    const snake_dir dir = crash_is_final && opponent != NO_OPPONENT
                              ? snake_duel_choose(self, opponent)
                              : snake_crowd_choose(self);
    snake_position_clear(&self->here);
    return dir;
}
