#include "pilots.h"

#include <assert.h>

void build_wall(snake_map *map, int32_t x, int32_t y, int32_t width, int32_t height)
{
    for (int32_t row = y; row < y + height; row++)
        for (int32_t column = x; column < x + width; column++)
            snake_map_set_mark(map, row * snake_map_width(map) + column, SNAKE_MARK_WALL);
}

snake_map *walled_floor(int32_t width, int32_t height)
{
    snake_map *map = snake_map_new(width + 2, height + 2);
    assert(map);
    build_wall(map, 0, 0, width + 2, 1);
    build_wall(map, 0, height + 1, width + 2, 1);
    build_wall(map, 0, 0, 1, height + 2);
    build_wall(map, width + 1, 0, 1, height + 2);
    return map;
}

match start_match(snake_game *game, int32_t count, snake_skill first, snake_skill others)
{
    match made = {.game = game, .count = count};
    for (int32_t i = 0; i < count; i++) {
        made.pilots[i] = snake_pilot_new(game, i, i == 0 ? first : others);
        assert(made.pilots[i]);
    }
    return made;
}

void end_match(match *played)
{
    for (int32_t i = 0; i < played->count; i++)
        snake_pilot_free(played->pilots[i]);
    snake_game_free(played->game);
}

snake_dir match_turn(const match *played, int32_t player)
{
    if (player >= played->count)
        return SNAKE_AHEAD;
    if (snake_game_player(played->game, player)->presence == SNAKE_ABSENT)
        return SNAKE_JOIN;
    return snake_pilot_choose(played->pilots[player], played->game);
}

snake_input match_input(const match *played)
{
    snake_input input;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        input.turn[i] = match_turn(played, i);
    return input;
}
