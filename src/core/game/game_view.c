/* What can be seen of a game. */
#include "game.h"

enum { MOST_SPEEDUP = 16 }; /* moves a second: beyond this, a long game is only luck */

snake_state snake_game_state(const snake_game *game)
{
    return game->state;
}

const snake_rules *snake_game_rules(const snake_game *game)
{
    return &game->rules;
}

int32_t snake_game_width(const snake_game *game)
{
    return game->map->size.width;
}

int32_t snake_game_height(const snake_game *game)
{
    return game->map->size.height;
}

int64_t snake_game_moves(const snake_game *game)
{
    return game->moves;
}

int32_t snake_game_room(const snake_game *game)
{
    return game->survey->reachable;
}

int32_t snake_game_winner(const snake_game *game)
{
    return game->winner;
}

snake_tile snake_game_tile(const snake_game *game, snake_cell cell)
{
    return (snake_tile)game->tiles[cell];
}

snake_zone snake_game_zone(const snake_game *game, snake_cell cell)
{
    return (snake_zone)game->survey->zones[cell];
}

snake_cell snake_game_neighbour(const snake_game *game, snake_cell cell, snake_dir dir)
{
    return map_beyond(game->map, cell, dir);
}

char snake_game_portal(const snake_game *game, snake_cell cell)
{
    return snake_mark_char(snake_map_mark(game->map, cell));
}

const snake_player *snake_game_player(const snake_game *game, int32_t player)
{
    return &game->players[player];
}

snake_cell snake_game_segment(const snake_game *game, int32_t player, int32_t index)
{
    return ring_at(&game->bodies[player].cells, index);
}

snake_dir snake_game_link(const snake_game *game, snake_cell cell)
{
    return game_way(game, cell);
}

int32_t snake_game_stripe(const snake_game *game, snake_cell cell)
{
    return game->ways[cell] % STRIPE_COUNT;
}

int32_t snake_game_food_count(const snake_game *game)
{
    return game->food.count;
}

snake_cell snake_game_food(const snake_game *game, int32_t index)
{
    return game->food.cells[index];
}

const snake_bonus *snake_game_bonus(const snake_game *game)
{
    return &game->bonus;
}

int32_t snake_game_speed(const snake_game *game)
{
    if (game->rules.speedup == 0)
        return game->rules.speed;
    const int32_t gain = min_of(game->players[0].eaten / game->rules.speedup, MOST_SPEEDUP);
    return min_of(game->rules.speed + gain, SNAKE_MAX_SPEED);
}
