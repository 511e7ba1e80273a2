/* Food and bonuses. One draw from the vacant cells places either, however full the board is. */
#include "game.h"

enum {
    BONUS_SPARE_MOVES = 25, /* on top of the distance from the head */
    BONUS_MOST = 5,         /* pieces of food that a fresh bonus is worth */
    FIXED_TRIES = 200,      /* cells that a piece of fixed food tries before it goes anywhere */
    CELLS_A_LEFTOVER = 20   /* crashed snakes add at most one piece for so many cells of floor */
};

void snake_food_clear(snake_game *game)
{
    while (game->food.count > 0)
        game_vacate(game, game->food.cells[0]);
    if (game->bonus.cell != SNAKE_NO_CELL)
        game_vacate(game, game->bonus.cell);
}

/* The order of the vacant set depends on the way that the snakes took. So a piece of fixed food has
 * its own sequence of cells from the whole board, and takes the first that is vacant. */
static snake_cell pick_fixed(const snake_game *game)
{
    rng sequence = {game->seed};
    sequence.state = hash_add(rng_next(&sequence), (uint64_t)game->pieces_placed);
    for (int32_t i = 0; i < FIXED_TRIES; i++) {
        const snake_cell cell = rng_below(&sequence, grid_cells(game->map->size));
        if (game->tiles[cell] == SNAKE_TILE_FLOOR && game_is_open(game, cell))
            return cell;
    }
    return SNAKE_NO_CELL;
}

/* Puts a piece on the board. False if no cell is vacant. */
static bool place_piece(snake_game *game, snake_events *events)
{
    snake_cell cell = game->rules.fixed_food ? pick_fixed(game) : SNAKE_NO_CELL;
    if (cell == SNAKE_NO_CELL)
        cell = cellset_pick(&game->vacant_open, &game->generator);
    if (cell == SNAKE_NO_CELL)
        cell = cellset_pick(&game->vacant_dead_ends, &game->generator);
    if (cell == SNAKE_NO_CELL)
        return false;
    game_occupy(game, cell, SNAKE_TILE_FOOD);
    game->pieces_placed++;
    events_add_change(events, cell);
    snake_twist_after_food(game, cell, events);
    return true;
}

void snake_food_replenish(snake_game *game, snake_events *events)
{
    for (; game->pieces_spilled > 0; game->pieces_spilled--)
        place_piece(game, events);
    while (game->food.count < game->rules.food)
        if (!place_piece(game, events))
            return;
}

/* At most every second cell becomes food, evenly spaced. The tail never does, since another snake
 * may be moving into that cell. */
void snake_food_from_body(snake_game *game, int32_t index, int32_t pieces)
{
    const int32_t most_food =
        game->rules.food + min_of(game->survey->reachable / CELLS_A_LEFTOVER, SNAKE_MAX_LEFTOVERS);
    pieces = min_of(pieces, most_food - game->food.count - game->pieces_spilled);
    /* Removing a snake leaves its cells in the ring's memory, where this copy finds them. */
    const ring body = game->bodies[index].cells;
    snake_body_remove(game, index);
    if (game->rules.food == 0 || pieces <= 0)
        return;
    const int32_t in_place = min_of(pieces, body.count / 2);
    for (int32_t piece = 0; piece < in_place; piece++) {
        const snake_cell cell = ring_at(&body, piece * (body.count / in_place));
        if (game_is_open(game, cell))
            game_occupy(game, cell, SNAKE_TILE_FOOD);
    }
    game->pieces_spilled += pieces - in_place;
}

void snake_food_schedule_bonus(snake_game *game)
{
    game->bonus = (snake_bonus){.cell = SNAKE_NO_CELL};
    if (game->rules.bonus > 0)
        game->pieces_to_bonus = game->rules.bonus - 1 + rng_below(&game->generator, 3);
}

/* The head of the first snake that is on the board. There is one, since one has just eaten. */
static snake_cell first_head(const snake_game *game)
{
    int32_t index = 0;
    while (game->players[index].presence != SNAKE_ON_BOARD)
        index++;
    return game->players[index].head;
}

static void offer_bonus(snake_game *game, snake_events *events)
{
    const snake_cell cell = cellset_pick(&game->vacant_open, &game->generator);
    if (cell == SNAKE_NO_CELL)
        return;
    snake_food_schedule_bonus(game);
    const int32_t moves =
        BONUS_SPARE_MOVES + grid_distance(game->map->size, first_head(game), cell);
    game->bonus = (snake_bonus){.cell = cell, .moves_left = moves, .moves_given = moves};
    game_occupy(game, cell, SNAKE_TILE_BONUS);
    events_add_change(events, cell);
}

static void age_bonus(snake_game *game, snake_events *events)
{
    game->bonus.moves_left--;
    if (game->bonus.moves_left > 0)
        return;
    game_vacate(game, game->bonus.cell);
    events_add_change(events, game->bonus.cell);
    game->bonus = (snake_bonus){.cell = SNAKE_NO_CELL};
}

void snake_food_tend_bonus(snake_game *game, snake_events *events)
{
    snake_bonus *bonus = &game->bonus;
    if (events->caught_bonus)
        *bonus = (snake_bonus){.cell = SNAKE_NO_CELL};
    else if (bonus->cell != SNAKE_NO_CELL)
        age_bonus(game, events);
    if (events->ate) {
        game->pieces_to_bonus--;
        if (game->pieces_to_bonus <= 0 && bonus->cell == SNAKE_NO_CELL)
            offer_bonus(game, events);
    }
    if (bonus->cell != SNAKE_NO_CELL) {
        const int32_t points = game->rules.points;
        bonus->worth = points + (BONUS_MOST - 1) * points * bonus->moves_left / bonus->moves_given;
    }
}
