/* A map is refused in plain words, or else it plays. A draft comes back the same from an edit. */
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
        const snake_input input = {{(snake_dir)(data[i] % 5), (snake_dir)(data[i] / 5 % 5)}};
        snake_events events;
        snake_game_step(game, &input, &events);
        snake_game_next_round(game);
    }
    snake_game_free(game);
}

/* Sets a key and a few cells, as the input's own bytes say. */
static void edit_and_save(snake_map *map, const uint8_t *data, size_t size)
{
    const char *key = size % 2 ? "speed" : "name";
    require(snake_map_set_key(map, key, "7", NULL));
    const snake_cell cells = snake_map_width(map) * snake_map_height(map);
    for (size_t i = 0; i < size % 4 && 2 * i + 1 < size; i++) {
        const uint8_t what = data[2 * i];
        const snake_mark portal = snake_mark_portal((char)what);
        const snake_mark plain = (snake_mark)(what % SNAKE_MARK_PORTAL);
        snake_map_set_mark(map, data[2 * i + 1] % cells,
                           snake_mark_is_portal(portal) ? portal : plain);
    }

    size_t saved_size = 0;
    char *saved = snake_map_format(map, &saved_size);
    require(saved != NULL);
    snake_map *again = snake_map_parse_draft(saved, saved_size, NULL);
    require(again && snake_map_id(again) == snake_map_id(map));
    require(snake_text_is(snake_map_key(again, key), "7"));
    free(saved);
    snake_map_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snake_error error;
    snake_map *map = snake_map_parse((const char *)data, size, &error);
    snake_map *draft = snake_map_parse_draft((const char *)data, size, NULL);
    if (map) {
        require(draft && snake_map_id(draft) == snake_map_id(map));
        play(map, data, size);
    } else {
        require_printable(&error);
        require(error.line > 0 && error.column > 0);
    }
    if (draft) {
        snake_map_check_keys(draft, warn, NULL);
        snake_map_check_edges(draft, warn, NULL);
        edit_and_save(draft, data, size);
    }
    snake_map_free(draft);
    snake_map_free(map);
    return 0;
}
