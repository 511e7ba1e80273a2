/* A map is refused in plain words, or else it plays, and comes back the same from an edit. */
#include "fuzz.h"

static void warn(const snake_error *warning, void *context)
{
    (void)context;
    require_printable(warning);
}

static void play(const snake_map *map, const uint8_t *data, size_t size)
{
    snake_rules rules = snake_mode_rules((snake_mode)(size % SNAKE_MODE_COUNT));
    snake_rules_apply_map(&rules, map);
    rules.rocks = data[0] % 4;
    snake_game *game = snake_game_new(map, &rules, size, NULL);
    require(game || rules.players > 1);
    for (size_t i = 0; game && i < size && i < 64; i++) {
        snake_events events;
        snake_game_step(game,
                        &(snake_input){{(snake_dir)(data[i] % 5), (snake_dir)(data[i] / 5 % 5)}},
                        &events);
        snake_game_next_round(game);
    }
    snake_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snake_error error;
    snake_map *map = snake_map_parse((const char *)data, size, &error);
    if (!map) {
        require_printable(&error);
        return 0;
    }
    snake_map_check_keys(map, warn, NULL);
    play(map, data, size);
    require(snake_map_set_key(map, size % 2 ? "speed" : "name", "7", NULL));
    size_t saved_size = 0;
    char *saved = snake_map_format(map, &saved_size);
    snake_map *again = snake_map_parse(saved, saved_size, NULL);
    require(again && snake_map_id(again) == snake_map_id(map));
    require(snake_text_is(snake_map_key(again, size % 2 ? "speed" : "name"), "7"));
    free(saved);
    snake_map_free(again);
    snake_map_free(map);
    return 0;
}
