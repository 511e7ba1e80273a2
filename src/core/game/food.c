/* Food and bonuses. One draw from the vacant cells places either, however full the board is. */
#include "game.h"

enum {
    BONUS_SPARE_MOVES = 25, /* on top of the distance from the head */
    BONUS_MOST = 5          /* pieces of food that a fresh bonus is worth */
};

static snake_cell pick(snake_game *game, snake_zone zone)
{
    const cellset *vacant = &game->vacant[zone];
    if (vacant->count == 0)
        return SNAKE_NO_CELL;
    return vacant->cells[rng_below(&game->generator, vacant->count)];
}

void snake_food_replenish(snake_game *game, snake_events *events)
{
    while (game->food.count < game->rules.food) {
        snake_cell cell = pick(game, SNAKE_ZONE_OPEN);
        if (cell == SNAKE_NO_CELL)
            cell = pick(game, SNAKE_ZONE_DEAD_END);
        if (cell == SNAKE_NO_CELL)
            return;
        game_occupy(game, cell, SNAKE_TILE_FOOD);
        cellset_add(&game->food, cell);
        events_note(events, cell);
    }
}

void snake_food_schedule_bonus(snake_game *game)
{
    game->bonus = (snake_bonus){.cell = SNAKE_NO_CELL};
    if (game->rules.bonus > 0)
        game->pieces_to_bonus = game->rules.bonus - 1 + rng_below(&game->generator, 3);
}

static void offer_bonus(snake_game *game, snake_events *events)
{
    const snake_cell cell = pick(game, SNAKE_ZONE_OPEN);
    if (cell == SNAKE_NO_CELL)
        return;
    snake_food_schedule_bonus(game);
    const int32_t moves =
        BONUS_SPARE_MOVES + grid_distance(game->size, game->players[0].head, cell);
    game->bonus = (snake_bonus){cell, moves, moves, 0};
    game_occupy(game, cell, SNAKE_TILE_BONUS);
    events_note(events, cell);
}

void snake_food_tend_bonus(snake_game *game, snake_events *events)
{
    snake_bonus *bonus = &game->bonus;
    if (bonus->cell != SNAKE_NO_CELL && !events->caught_bonus && --bonus->moves_left == 0) {
        game_vacate(game, bonus->cell);
        events_note(events, bonus->cell);
    }
    if (events->caught_bonus || bonus->moves_left == 0)
        *bonus = (snake_bonus){.cell = SNAKE_NO_CELL};
    if (events->ate && --game->pieces_to_bonus <= 0 && bonus->cell == SNAKE_NO_CELL)
        offer_bonus(game, events);
    if (bonus->cell != SNAKE_NO_CELL) {
        const int32_t points = game->rules.points;
        bonus->worth = points + (BONUS_MOST - 1) * points * bonus->moves_left / bonus->moves_given;
    }
}
