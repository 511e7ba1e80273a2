#include "rival.h"

enum {
    FARTHEST_FOOD = 4096, /* food beyond this distance has no pull */
    NEAR_FOOD = 16,       /* moves from food within which a snake may be in a stand-off */
    PATIENCE = 30, /* moves without a meal, besides one crossing of the board, that make it one */
    MOST_UNREST = 2000
};

void snake_rival_init(rival *self, const terrain *land, pool *memory)
{
    snake_position_init(&self->here, land, memory);
    snake_division_init(&self->split, land, memory);
    snake_compass_init(&self->guide, land, memory);
}

/* 0 where snakes leave trails, which ends a round anyway. */
static int32_t moves_since_meal(const snake_game *game)
{
    if (snake_game_rules(game)->trail)
        return 0;
    int32_t moves = FOREVER;
    for (int32_t i = 0; i < snake_game_rules(game)->players; i++)
        if (snake_game_player(game, i)->presence == SNAKE_ON_BOARD)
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

void snake_rival_observe(rival *self)
{
    const snake_game *game = self->here.land->game;
    self->dice = seed_dice(game, self->player);
    self->since_meal = moves_since_meal(game);
    self->knows_food = false;
    snake_position_read(&self->here);
}

/* The compass covers one more batch for each move that the food has lain still. That spreads the
 * work on a large map over many moves, yet what is known depends only on the game. Where crashed
 * snakes turn into food, there is no telling how long it has lain, and one batch must do. */
static void locate_food(rival *self)
{
    const terrain *land = self->here.land;
    int32_t batches = 1;
    if (snake_game_rules(land->game)->respawn == 0)
        batches += min_of(self->since_meal, FOREVER / COMPASS_BATCH);
    snake_compass_point(&self->guide);
    snake_compass_cover(&self->guide, batches * COMPASS_BATCH);

    self->far_food = SNAKE_NO_CELL;
    if (self->guide.range < FOREVER)
        self->far_food =
            snake_nearest_food(land, snake_game_player(land->game, self->player)->head);
    self->knows_food = true;
}

int32_t snake_rival_food_distance(rival *self, snake_cell cell)
{
    if (!self->knows_food)
        locate_food(self);
    int32_t distance = compass_distance(&self->guide, cell);
    if (distance == FOREVER && self->far_food != SNAKE_NO_CELL)
        distance = self->guide.range + grid_distance(self->here.land->size, cell, self->far_food);
    return min_of(distance, FARTHEST_FOOD);
}

int32_t snake_rival_unrest(rival *self, int32_t hunger)
{
    const grid size = self->here.land->size;
    const int32_t overdue = hunger - PATIENCE - size.width - size.height;
    if (overdue <= 0 ||
        snake_rival_food_distance(self, self->here.snakes[self->player].head) > NEAR_FOOD)
        return 0;
    return min_of(overdue, MOST_UNREST);
}
