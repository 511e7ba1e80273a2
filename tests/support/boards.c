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
    snake_map_free(map);
    rules.food = food;
    return game_with(text, rules, seed);
}

snake_game *game_with(const char *text, snake_rules rules, uint64_t seed)
{
    snake_map *map = map_of(text);
    snake_error error;
    snake_game *game = snake_game_new(map, &rules, seed, &error);
    snake_map_free(map);
    ck_assert_msg(game, "%s", error.message);
    return game;
}

const char *picture_of(const snake_game *game)
{
    static char picture[1 << 12];
    char *at = picture;
    for (snake_cell cell = 0; cell < snake_game_width(game) * snake_game_height(game); cell++) {
        if (cell > 0 && cell % snake_game_width(game) == 0)
            *at++ = '/';
        *at = ".*$#%?!ox345678"[snake_game_tile(game, cell)];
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

snake_input input_for(int32_t player, snake_dir turn)
{
    snake_input input;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        input.turn[i] = i == player ? turn : SNAKE_AHEAD;
    return input;
}

snake_input input_of(const char *turns)
{
    static const char names[] = "^>v<.JLR";
    snake_input input = input_for(0, SNAKE_AHEAD);
    for (size_t i = 0; turns[i] != '\0'; i++)
        input.turn[i] = (snake_dir)(strchr(names, turns[i]) - names);
    return input;
}

snake_events step_all(snake_game *game, const char *turns)
{
    const snake_input input = input_of(turns);
    snake_events events;
    snake_game_step(game, &input, &events);
    return events;
}

snake_events steer(snake_game *game, const char *first, const char *second)
{
    snake_events events = {0};
    for (size_t i = 0; first[i] != '\0'; i++)
        events = step_all(game, (const char[]){first[i], second ? second[i] : '.', '\0'});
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
    if (snake_game_player(game, player)->presence != SNAKE_ON_BOARD)
        return SNAKE_AHEAD;
    const int32_t first = roll(dice, 4);
    snake_dir chosen = (snake_dir)roll(dice, 5);
    for (int32_t i = 0; i < 4; i++) {
        const snake_dir dir = (snake_dir)((first + i) % 4);
        const snake_input input = input_for(player, dir);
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

snake_input wander_all(const snake_game *game, uint64_t *dice)
{
    const int32_t inputs = 1 + (snake_game_rules(game)->respawn > 0 ? SNAKE_RETURN : SNAKE_JOIN);
    snake_input input = input_for(0, SNAKE_AHEAD);
    for (int32_t i = 0; i < snake_game_rules(game)->players; i++) {
        if (snake_game_player(game, i)->presence == SNAKE_ABSENT && roll(dice, 3) == 0)
            input.turn[i] = SNAKE_JOIN;
        else if (roll(dice, 40) == 0)
            input.turn[i] = (snake_dir)roll(dice, inputs);
        else
            input.turn[i] = wander(game, i, dice);
    }
    return input;
}

void add_random_portals(snake_map *map, int32_t pairs, uint64_t *dice)
{
    const int32_t cells = snake_map_width(map) * snake_map_height(map);
    for (int32_t pair = 0; pair < pairs; pair++) {
        const snake_cell ends[] = {roll(dice, cells), roll(dice, cells)};
        if (ends[0] == ends[1] || snake_mark_is_portal(snake_map_mark(map, ends[0])) ||
            snake_mark_is_portal(snake_map_mark(map, ends[1])))
            continue;
        snake_map_set_mark(map, ends[0], snake_mark_portal((char)('A' + pair)));
        snake_map_set_mark(map, ends[1], snake_mark_portal((char)('A' + pair)));
    }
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
