#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>
#include <string.h>

#define YARD "###..####/#.......#/........./#...#...#/#.......#/###..####"

static const struct {
    snake_mode mode;
    int32_t players;
    const char *map;
} games[] = {
    {SNAKE_ARCADE, 1, YARD},
    {SNAKE_DUEL, 2, YARD},
    {SNAKE_CLASSIC, 1, YARD},
    {SNAKE_CAMPAIGN, 1, YARD},
    {SNAKE_BLOCKADE, 2, YARD},
    {SNAKE_DUEL, 3, YARD},
    {SNAKE_BLOCKADE, 7, YARD},
    {SNAKE_ARENA, 8, YARD},
    {SNAKE_ARENA, 1, YARD},
    {SNAKE_CLASSIC, 1, "portals=Az/.A.....z./........./.z.....A."},
    {SNAKE_CLASSIC, 1, "..>...>../........./..>......"},
};

/* Records a random game of one of those kinds, and returns its text and its last picture. */
static char *record(int32_t kind, uint64_t seed, char *picture, size_t capacity)
{
    snake_map *map = map_of(games[kind].map);
    snake_rules rules = snake_mode_rules(games[kind].mode);
    rules.players = games[kind].players;
    rules.rocks = 1;
    if (games[kind].mode == SNAKE_CLASSIC)
        rules.twist = (int32_t)(seed % SNAKE_TWIST_COUNT);
    snake_replay *replay = snake_replay_new(map, &rules, seed);
    snake_game *game = snake_replay_begin(replay, NULL);
    ck_assert(snake_replay_set_note(replay, "player", " Zo\xC3\xAB\n"));
    for (; snake_game_state(game) == SNAKE_PLAYING && snake_game_moves(game) < 700;
         snake_game_next_round(game)) {
        const snake_input input = wander_all(game, &seed);
        if (!snake_replay_record(replay, game, &input))
            ck_abort_msg("a move was not recorded");
        snake_game_step(game, &input, NULL);
        snake_text_copy(snake_text_of(picture_of(game)), picture, capacity);
    }
    /* Writing a copy shows that it does not depend on its original. */
    snake_replay *copy = snake_replay_copy(replay);
    snake_replay_free(replay);
    size_t size = 0;
    char *text = snake_replay_format(copy, &size);
    snake_game_free(game);
    snake_replay_free(copy);
    snake_map_free(map);
    return text;
}

START_TEST(a_replay_is_the_game)
{
    for (uint64_t seed = 0; seed < 15; seed++) {
        char picture[128];
        char *text = record(_i, seed, picture, sizeof picture);
        snake_game *end = NULL;
        snake_error error;
        snake_replay *replay = snake_replay_parse(text, strlen(text), &end, &error);
        ck_assert_msg(replay, "%d: %s", (int)error.line, error.message);
        ck_assert_str_eq(picture_of(end), picture);
        ck_assert_str_eq(snake_replay_note(replay, "player"), "Zo\xC3\xAB");
        ck_assert_int_eq(snake_map_width(snake_replay_map(replay)), 9);
        ck_assert_uint_eq(snake_replay_seed(replay), seed);
        size_t size = 0;
        char *again = snake_replay_format(replay, &size);
        ck_assert_str_eq(again, text);
        snake_free(again);
        free(text);
        snake_game_free(end);
        snake_replay_free(replay);
    }
}
END_TEST

START_TEST(any_change_is_refused_on_its_line)
{
    char picture[128];
    char *text = record(0, 3, picture, sizeof picture);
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
    char *text = record(1, 3, picture, sizeof picture);
    snake_error error;
    for (size_t size = 0; size + 1 < strlen(text); size++)
        ck_assert_ptr_null(snake_replay_parse(text, size, NULL, &error));
    ck_assert_ptr_null(
        snake_replay_parse(text, (size_t)(strstr(text, "score =") - text), NULL, &error));
    assert_has(error.message, "cut short after move");
    const char *longer = formatted("%s%s", text, text);
    ck_assert_ptr_null(snake_replay_parse(longer, strlen(longer), NULL, &error));
    text[strlen("snake-replay = ")] = '4';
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
    snake_map *map = map_of(YARD);
    const snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    ck_assert(!snake_replay_set_note(replay, "seed", "1"));
    ck_assert(!snake_replay_set_note(replay, "two words", "1"));
    for (int i = 0; i < 25; i++)
        ck_assert_int_eq(snake_replay_set_note(replay, formatted("%c", 'a' + i), "x"), i < 24);
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    snake_replay *read = snake_replay_parse(text, size, NULL, NULL);
    ck_assert_str_eq(snake_replay_note(read, "x"), "x");
    ck_assert_str_eq(snake_replay_note(read, "z"), "");
    snake_free(text);
    snake_replay_free(read);
    snake_replay_free(replay);
    snake_map_free(map);
}
END_TEST

START_TEST(a_forfeit_is_recorded)
{
    snake_map *map = map_of(YARD);
    const snake_rules rules = snake_mode_rules(SNAKE_DUEL);
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    snake_game *game = snake_replay_begin(replay, NULL);
    snake_input input = input_of(".L");
    ck_assert(snake_replay_record(replay, game, &input));
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    snake_game *end = NULL;
    snake_replay *read = snake_replay_parse(text, size, &end, NULL);
    ck_assert_int_eq(snake_game_winner(end), 0);
    input = input_of("^^");
    ck_assert(snake_replay_input(read, game, &input));
    ck_assert(input.turn[0] == SNAKE_AHEAD && input.turn[1] == SNAKE_LEAVE);
    ck_assert(!snake_replay_input(read, end, &input));
    snake_free(text);
    snake_game_free(game);
    snake_game_free(end);
    snake_replay_free(read);
    snake_replay_free(replay);
    snake_map_free(map);
}
END_TEST

START_TEST(a_start_has_no_moves)
{
    snake_map *map = map_of(YARD);
    const snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    snake_game *game = snake_replay_begin(replay, NULL);
    if (_i == 1)
        snake_replay_record(replay, game, &(snake_input){{SNAKE_AHEAD}});
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    snake_replay *read = snake_replay_parse_start(text, size, NULL, NULL);
    ck_assert_int_eq(read != NULL, _i == 0);
    snake_free(text);
    snake_game_free(game);
    snake_replay_free(read);
    snake_replay_free(replay);
    snake_map_free(map);
}
END_TEST

START_TEST(rules_out_of_range_are_refused)
{
    snake_map *map = map_of(YARD);
    ck_assert_ptr_null(snake_replay_new(map, &(snake_rules){0}, 1));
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
    ck_assert_int_ge(count, 16);
    free(expected);
}
END_TEST

void add_replay_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_replay_is_the_game, 0, COUNT(games));
    tcase_add_test(tests, any_change_is_refused_on_its_line);
    tcase_add_test(tests, a_cut_or_a_second_replay_is_refused);
    tcase_add_test(tests, ten_minutes_at_top_speed_take_under_16_kb);
    tcase_add_test(tests, notes_have_limits);
    tcase_add_test(tests, a_forfeit_is_recorded);
    tcase_add_loop_test(tests, a_start_has_no_moves, 0, 2);
    tcase_add_test(tests, rules_out_of_range_are_refused);
    tcase_add_test(tests, stored_replays_pin_the_rules);
}
