#include "boards.h"

#include "core/rng.h"

#include <stdlib.h>
#include <string.h>

snake_map *map_of(const char *text)
{
    char *rows = strdup(text);
    snake_error error;
    ck_assert_ptr_nonnull(rows);
    for (char *slash = strchr(rows, '/'); slash; slash = strchr(slash, '/'))
        *slash = '\n';
    snake_map *map = snake_map_parse(rows, strlen(rows), &error);
    free(rows);
    ck_assert_msg(map, "%d:%d: %s", (int)error.line, (int)error.column, error.message);
    return map;
}

snake_game *game_of(const char *text, snake_mode mode, int32_t food, uint64_t seed)
{
    snake_map *map = map_of(text);
    snake_rules rules = snake_mode_rules(mode);
    snake_rules_apply_map(&rules, map);
    rules.food = food;
    snake_game *game = snake_game_new(map, &rules, seed, NULL);
    snake_map_free(map);
    ck_assert_ptr_nonnull(game);
    return game;
}

const char *picture_of(const snake_game *game)
{
    static char picture[1 << 12];
    char *at = picture;
    for (snake_cell cell = 0; cell < snake_game_width(game) * snake_game_height(game); cell++) {
        if (cell > 0 && cell % snake_game_width(game) == 0)
            *at++ = '/';
        *at = ".*$#%?ox345678"[snake_game_tile(game, cell)];
        if (snake_game_tile(game, cell) == SNAKE_TILE_PORTAL)
            *at = snake_game_portal(game, cell);
        for (int32_t i = 0; i < snake_game_rules(game)->players; i++)
            if (snake_game_player(game, i)->head == cell)
                *at = "^>v<"[snake_game_player(game, i)->heading];
        at++;
    }
    *at = '\0';
    return picture;
}

snake_events steer(snake_game *game, const char *first, const char *second)
{
    static const char names[] = "^>v<.";
    snake_events events = {0};
    for (size_t i = 0; first[i]; i++) {
        const snake_input input = {
            {(snake_dir)(strchr(names, first[i]) - names),
             second ? (snake_dir)(strchr(names, second[i]) - names) : SNAKE_AHEAD}};
        snake_game_step(game, &input, &events);
    }
    return events;
}

int32_t roll(uint64_t *dice, int32_t sides)
{
    rng generator = {*dice};
    const int32_t result = rng_below(&generator, sides);
    *dice = generator.state;
    return result;
}

snake_dir wander(const snake_game *game, int32_t player, uint64_t *dice)
{
    const int32_t first = roll(dice, 4);
    snake_dir chosen = (snake_dir)roll(dice, 5);
    for (int32_t i = 0; i < 4; i++) {
        const snake_dir dir = (snake_dir)((first + i) % 4);
        snake_input input = {{SNAKE_AHEAD, SNAKE_AHEAD}};
        input.turn[player] = dir;
        if (snake_game_foresee(game, &input, player))
            continue;
        const snake_tile tile = snake_game_tile(
            game, snake_game_neighbour(game, snake_game_player(game, player)->head, dir));
        if (tile == SNAKE_TILE_FOOD || tile == SNAKE_TILE_BONUS)
            return dir;
        chosen = dir;
    }
    return chosen;
}

snake_map *random_map(uint64_t *dice)
{
    const int32_t width = 3 + roll(dice, 7);
    const int32_t height = 1 + roll(dice, 9);
    snake_map *map = snake_map_new(width, height);
    for (snake_cell cell = 3; cell < width * height; cell++)
        snake_map_set_mark(map, cell, roll(dice, 4) ? SNAKE_MARK_FLOOR : SNAKE_MARK_WALL);
    return map;
}
