#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>
#include <string.h>

/* Records a random game, and returns its text and its last picture. */
static char *record(snake_mode mode, uint64_t seed, char *picture, size_t capacity)
{
    snake_map *map = map_of("###..####/#.......#/........./#...#...#/#.......#/###..####");
    snake_rules rules = snake_mode_rules(mode);
    rules.rocks = 1;
    snake_replay *replay = snake_replay_new(map, &rules, seed);
    snake_game *game = snake_replay_begin(replay, NULL);
    ck_assert(snake_replay_set_note(replay, "player", " Zo\xC3\xAB\n"));
    for (; snake_game_state(game) == SNAKE_PLAYING && snake_game_moves(game) < 700;
         snake_game_next_round(game)) {
        const snake_input input = {
            {wander(game, 0, &seed), wander(game, rules.players - 1, &seed)}};
        snake_events events;
        ck_assert(snake_replay_record(replay, game, &input));
        snake_game_step(game, &input, &events);
        snake_text_copy(snake_text_of(picture_of(game)), picture, capacity);
    }
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    snake_game_free(game);
    snake_replay_free(replay);
    snake_map_free(map);
    return text;
}

static const snake_mode modes[] = {SNAKE_CLASSIC, SNAKE_ARCADE, SNAKE_CAMPAIGN, SNAKE_DUEL,
                                   SNAKE_BLOCKADE};

START_TEST(a_replay_is_the_game)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        char picture[128];
        char *text = record(modes[_i], seed, picture, sizeof picture);
        snake_game *end = NULL;
        snake_error error;
        snake_replay *replay = snake_replay_parse(text, strlen(text), &end, &error);
        ck_assert_msg(replay, "%d: %s", (int)error.line, error.message);
        ck_assert_str_eq(picture_of(end), picture);
        ck_assert_str_eq(snake_replay_note(replay, "player"), "Zo\xC3\xAB");
        ck_assert_int_eq(snake_map_width(snake_replay_map(replay)), 9);
        size_t size = 0;
        char *again = snake_replay_format(replay, &size);
        ck_assert_str_eq(again, text);
        free(again);
        free(text);
        snake_game_free(end);
        snake_replay_free(replay);
    }
}
END_TEST

START_TEST(any_change_is_refused_on_its_line)
{
    char picture[128];
    char *text = record(SNAKE_ARCADE, 3, picture, sizeof picture);
    const size_t size = strlen(text);
    int32_t line = 1;
    for (size_t i = 0; i < size; line += text[i++] == '\n') {
        snake_error error;
        const char was = text[i];
        text[i] = was == '7' ? '8' : '7';
        ck_assert_msg(!snake_replay_parse(text, size, NULL, &error), "byte %zu", i);
        ck_assert_int_eq(error.line, line);
        text[i] = was;
    }
    free(text);
}
END_TEST

START_TEST(a_cut_or_a_second_replay_is_refused)
{
    char picture[128];
    char *text = record(SNAKE_DUEL, 3, picture, sizeof picture);
    snake_error error;
    for (size_t size = 0; size + 1 < strlen(text); size++)
        ck_assert_ptr_null(snake_replay_parse(text, size, NULL, &error));
    ck_assert_ptr_null(
        snake_replay_parse(text, (size_t)(strstr(text, "score =") - text), NULL, &error));
    assert_has(error.message, "cut short after move");
    const char *longer = formatted("%s%s", text, text);
    ck_assert_ptr_null(snake_replay_parse(longer, strlen(longer), NULL, &error));
    text[strlen("snake-replay = ")] = '3';
    ck_assert_ptr_null(snake_replay_parse(text, strlen(text), NULL, &error));
    assert_has(error.message, "newer");
    free(text);
}
END_TEST

START_TEST(ten_minutes_at_top_speed_take_under_16_kb)
{
    char *text = box_text(32, 22);
    snake_map *map = map_of(text);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.food = 0;
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    snake_game *game = snake_replay_begin(replay, NULL);
    for (int32_t move = 0; move < 600 * SNAKE_MAX_SPEED; move++) {
        const snake_input input = {{(snake_dir)((move + 2) % 4), SNAKE_AHEAD}};
        snake_events events;
        snake_replay_record(replay, game, &input);
        snake_game_step(game, &input, &events);
    }
    size_t size = 0;
    free(snake_replay_format(replay, &size));
    ck_assert_int_eq(snake_replay_moves(replay), 36000);
    ck_assert_uint_lt(size, 16000);
    free(text);
    snake_game_free(game);
    snake_replay_free(replay);
    snake_map_free(map);
}
END_TEST

START_TEST(notes_have_limits)
{
    snake_map *map = map_of("....");
    const snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    ck_assert(!snake_replay_set_note(replay, "seed", "1"));
    ck_assert(!snake_replay_set_note(replay, "two words", "1"));
    for (int i = 0; i < 13; i++)
        ck_assert_int_eq(snake_replay_set_note(replay, formatted("%c", 'a' + i), "x"), i < 12);
    ck_assert_str_eq(snake_replay_note(replay, "z"), "");
    snake_replay_free(replay);
    snake_map_free(map);
}
END_TEST

/* Replays that users have stored must go on giving these results. */
START_TEST(stored_replays_pin_the_rules)
{
    char *expected = strdup(get_file(source_path("tests/replays/expected")));
    int32_t count = 0;
    for (char *line = strtok(expected, "\n"); line; line = strtok(NULL, "\n"), count++) {
        const int name = (int)strcspn(line, ":");
        const char *text = get_file(source_path(formatted("tests/replays/%.*s", name, line)));
        snake_game *end = NULL;
        snake_error error;
        snake_replay *replay = snake_replay_parse(text, strlen(text), &end, &error);
        ck_assert_msg(replay, "%s: %s", line, error.message);
        ck_assert_str_eq(line + name, formatted(": ok, score %d, %d moves",
                                                (int)snake_game_player(end, 0)->score,
                                                (int)snake_game_moves(end)));
        snake_game_free(end);
        snake_replay_free(replay);
    }
    ck_assert_int_ge(count, 5);
    free(expected);
}
END_TEST

void add_replay_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_replay_is_the_game, 0, COUNT(modes));
    tcase_add_test(tests, any_change_is_refused_on_its_line);
    tcase_add_test(tests, a_cut_or_a_second_replay_is_refused);
    tcase_add_test(tests, ten_minutes_at_top_speed_take_under_16_kb);
    tcase_add_test(tests, notes_have_limits);
    tcase_add_test(tests, stored_replays_pin_the_rules);
}
