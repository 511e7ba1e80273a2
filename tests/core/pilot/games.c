#include "games.h"

enum { TOO_MANY_MOVES = 1000000 };

snake_game *new_game(const snake_map *map, snake_rules rules, uint64_t seed)
{
    snake_error error;
    snake_game *game = snake_game_new(map, &rules, seed, &error);
    ck_assert_msg(game, "%s", error.message);
    return game;
}

static void add_portal(snake_map *map, char letter, rng *dice)
{
    const int32_t cells = snake_map_width(map) * snake_map_height(map);
    const snake_cell ends[] = {rng_below(dice, cells), rng_below(dice, cells)};
    if (ends[0] == ends[1] || snake_mark_is_portal(snake_map_mark(map, ends[0])) ||
        snake_mark_is_portal(snake_map_mark(map, ends[1])))
        return;
    snake_map_set_mark(map, ends[0], snake_mark_portal(letter));
    snake_map_set_mark(map, ends[1], snake_mark_portal(letter));
}

snake_game *odd_game(rng *dice, int32_t players)
{
    const int32_t width = 1 + rng_below(dice, 7);
    const int32_t height = 1 + rng_below(dice, 7);
    snake_map *map = snake_map_new(width, height);
    const int32_t walls = rng_below(dice, 2) ? rng_below(dice, width * height) : 0;
    for (int32_t i = 0; i < walls; i++)
        snake_map_set_mark(map, rng_below(dice, width * height), SNAKE_MARK_WALL);
    for (char letter = 'A'; letter <= 'D' && rng_below(dice, 2); letter++)
        add_portal(map, letter, dice);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.length = 1 + rng_below(dice, 8);
    rules.players = players;
    rules.food = 1 + rng_below(dice, 3);
    rules.bonus = rng_below(dice, 3);
    rules.trail = rng_below(dice, 8) == 0 ? 1 : 0;
    if (players == 1 && !rules.trail && rng_below(dice, 2))
        rules.twist = rng_below(dice, SNAKE_TWIST_COUNT);
    snake_error error;
    snake_game *game = snake_game_new(map, &rules, rng_next(dice), &error);
    snake_map_free(map);
    return game;
}

bool goes_on(const snake_game *game)
{
    /* Check logs every assertion that it evaluates, which is too slow for every move. */
    if (snake_game_moves(game) > TOO_MANY_MOVES)
        ck_abort_msg("the game does not end");
    return snake_game_state(game) == SNAKE_PLAYING;
}
