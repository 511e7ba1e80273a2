/* The autopilot, through the public interface. */
#include "core/rng.h"
#include "core/snakecore.h"
#include "suites.h"

#include <check.h>
#include <string.h>

enum { TOO_MANY_MOVES = 1000000 };

static snake_map *drawn(const char *text)
{
    snake_error error;
    snake_map *map = snake_map_parse(text, strlen(text), &error);
    ck_assert_msg(map, "%s", error.message);
    return map;
}

static void build_wall(snake_map *map, int32_t x, int32_t y, int32_t width, int32_t height)
{
    for (int32_t i = 0; i < width * height; i++)
        snake_map_set_mark(map, (y + i / width) * snake_map_width(map) + x + i % width,
                           SNAKE_MARK_WALL);
}

static snake_map *walled_floor(int32_t width, int32_t height)
{
    snake_map *map = snake_map_new(width + 2, height + 2);
    build_wall(map, 0, 0, width + 2, 1);
    build_wall(map, 0, height + 1, width + 2, 1);
    build_wall(map, 0, 0, 1, height + 2);
    build_wall(map, width + 1, 0, 1, height + 2);
    return map;
}

static snake_rules from_length(int32_t length)
{
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.length = length;
    return rules;
}

static snake_game *new_game(const snake_map *map, snake_rules rules, uint64_t seed)
{
    snake_error error;
    snake_game *game = snake_game_new(map, &rules, seed, &error);
    ck_assert_msg(game, "%s", error.message);
    return game;
}

static void step(snake_game *game, snake_dir first, snake_dir second)
{
    snake_events events;
    snake_game_step(game, &(snake_input){{first, second}}, &events);
}

static bool goes_on(const snake_game *game)
{
    /* Check logs every assertion that it evaluates, which is too slow for every move. */
    if (snake_game_moves(game) > TOO_MANY_MOVES)
        ck_abort_msg("the game does not end");
    return snake_game_state(game) == SNAKE_PLAYING;
}

static bool is_fatal(const snake_game *game, snake_dir dir)
{
    return snake_game_foresee(game, &(snake_input){{dir}}, 0) != SNAKE_HIT_NOTHING;
}

/* ---- One snake ---- */

typedef struct {
    int32_t won, percent_filled, mean_moves;
} record;

static void play_to_the_end(snake_game *game)
{
    snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_EASY);
    while (goes_on(game))
        step(game, snake_pilot_choose(pilot, game), SNAKE_AHEAD);
    snake_pilot_free(pilot);
}

/* Frees the map. */
static record play(snake_map *map, snake_rules rules, int32_t games)
{
    record sum = {0, 0, 0};
    for (int32_t seed = 0; seed < games; seed++) {
        snake_game *game = new_game(map, rules, (uint64_t)seed);
        play_to_the_end(game);
        sum.won += snake_game_state(game) == SNAKE_WON;
        sum.percent_filled += 100 * snake_game_player(game, 0)->length / snake_game_room(game);
        sum.mean_moves += (int32_t)snake_game_moves(game);
        snake_game_free(game);
    }
    snake_map_free(map);
    return (record){sum.won, sum.percent_filled / games, sum.mean_moves / games};
}

START_TEST(pilot_fills_10x10_in_under_930_moves)
{
    const record result = play(walled_floor(10, 10), from_length(1), 50);
    ck_assert_int_eq(result.won, 50);
    ck_assert_int_lt(result.mean_moves, 930);
}
END_TEST

START_TEST(pilot_fills_30x30_in_under_38000_moves)
{
    const record result = play(walled_floor(30, 30), from_length(1), 3);
    ck_assert_int_eq(result.won, 3);
    ck_assert_int_lt(result.mean_moves, 38000);
}
END_TEST

START_TEST(pilot_fills_the_box)
{
    ck_assert_int_eq(play(walled_floor(30, 20), from_length(3), 3).won, 3);
}
END_TEST

START_TEST(pilot_fills_the_torus)
{
    ck_assert_int_eq(play(snake_map_new(20, 20), from_length(3), 3).won, 3);
    ck_assert_int_eq(play(snake_map_new(2, 8), from_length(1), 10).won, 10);
}
END_TEST

START_TEST(pilot_fills_a_floor_of_blocks_wherever_it_lies)
{
    for (int32_t shift = 0; shift < 4; shift++) {
        snake_map *map = snake_map_new(15, 11);
        build_wall(map, shift % 2 * 14, 0, 1, 11);
        build_wall(map, 0, shift / 2 * 10, 15, 1);
        build_wall(map, 5 + shift % 2, 3 + shift / 2, 4, 2);
        ck_assert_int_eq(play(map, from_length(3), 8).won, 8);
    }
}
END_TEST

START_TEST(pilot_fills_the_board_with_much_food_and_bonuses)
{
    snake_rules rules = snake_mode_rules(SNAKE_ARCADE);
    rules.bonus = 1;
    for (rules.food = 1; rules.food < 100; rules.food *= 4)
        ck_assert_int_eq(play(walled_floor(8, 6), rules, 20).won, 20);
}
END_TEST

START_TEST(pilot_fills_the_board_after_unrolling)
{
    ck_assert_int_eq(play(walled_floor(12, 10), from_length(40), 10).won, 10);
}
END_TEST

START_TEST(pilot_resumes_after_a_player_has_steered)
{
    snake_map *map = snake_map_new(10, 10);
    for (uint64_t seed = 0; seed < 10; seed++) {
        snake_game *game = new_game(map, from_length(3), seed);
        snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
        rng dice = {seed};
        while (goes_on(game)) {
            const snake_dir whim = (snake_dir)rng_below(&dice, 4);
            const bool steers =
                snake_game_moves(game) < 60 && !is_fatal(game, whim) && rng_below(&dice, 3) == 0;
            /* The pilot is overruled in some games, and not even asked in the others. */
            const snake_dir advice = steers && seed % 2 ? whim : snake_pilot_choose(pilot, game);
            step(game, steers ? whim : advice, SNAKE_AHEAD);
        }
        ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
        snake_pilot_free(pilot);
        snake_game_free(game);
    }
    snake_map_free(map);
}
END_TEST

START_TEST(new_pilot_finishes_a_game_that_another_began)
{
    snake_map *map = walled_floor(10, 10);
    for (int32_t length = 9; length < 100; length += 10) {
        snake_game *game = new_game(map, from_length(3), (uint64_t)length);
        snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
        while (goes_on(game) && snake_game_player(game, 0)->length < length)
            step(game, snake_pilot_choose(pilot, game), SNAKE_AHEAD);
        play_to_the_end(game);
        ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
        ck_assert_int_eq(snake_pilot_choose(pilot, game), SNAKE_AHEAD);
        snake_pilot_free(pilot);
        snake_game_free(game);
    }
    snake_map_free(map);
}
END_TEST

START_TEST(pilot_nearly_fills_boards_without_a_full_cycle)
{
    snake_rules rocky = from_length(3);
    rocky.rocks = 8;
    ck_assert_int_ge(play(walled_floor(13, 11), from_length(3), 10).percent_filled, 97);
    ck_assert_int_ge(play(snake_map_new(9, 9), from_length(3), 10).percent_filled, 95);
    ck_assert_int_ge(play(walled_floor(14, 12), rocky, 10).percent_filled, 90);
}
END_TEST

START_TEST(pilot_leaves_itself_a_way_back_through_a_winding_passage)
{
    snake_map *map = walled_floor(25, 15);
    build_wall(map, 1, 4, 22, 1);
    build_wall(map, 4, 8, 22, 1);
    build_wall(map, 1, 12, 22, 1);
    ck_assert_int_ge(play(map, from_length(3), 4).percent_filled, 90);
}
END_TEST

START_TEST(starving_pilot_eats_in_a_dead_end_rather_than_circle)
{
    snake_map *map = drawn("#########\n"
                           "#..>.####\n"
                           "#.......#\n"
                           "#########\n");
    const record result = play(map, from_length(3), 5);
    ck_assert_int_gt(result.percent_filled, 100 * 8 / 11);
}
END_TEST

START_TEST(pilot_enters_a_dead_end_for_the_winning_piece)
{
    snake_rules rules = from_length(1);
    rules.goal = 1;
    const record result = play(drawn("########\n#>.....#\n########\n"), rules, 5);
    ck_assert_int_eq(result.won, 5);
    ck_assert_int_le(result.mean_moves, 5);
}
END_TEST

START_TEST(pilot_finds_food_far_beyond_its_sight)
{
    snake_map *map = walled_floor(301, 301);
    snake_rules rules = from_length(3);
    rules.goal = 6;
    build_wall(map, 1, 100, 280, 1);
    build_wall(map, 20, 200, 282, 1);
    const record result = play(map, rules, 1);
    ck_assert_int_eq(result.won, 1);
    ck_assert_int_lt(result.mean_moves, 6000);
}
END_TEST

/* NULL if the walls leave too little floor. */
static snake_game *odd_game(rng *dice, int32_t players)
{
    snake_map *map = snake_map_new(1 + rng_below(dice, 7), 1 + rng_below(dice, 7));
    const int32_t cells = snake_map_width(map) * snake_map_height(map);
    for (int32_t walls = rng_below(dice, 2) * rng_below(dice, cells); walls > 0; walls--)
        snake_map_set_mark(map, rng_below(dice, cells), SNAKE_MARK_WALL);
    snake_rules rules = from_length(1 + rng_below(dice, 8));
    rules.players = players;
    rules.food = 1 + rng_below(dice, 3);
    rules.bonus = rng_below(dice, 3);
    rules.trail = rng_below(dice, 8) == 0;
    snake_error error;
    snake_game *game = snake_game_new(map, &rules, rng_next(dice), &error);
    snake_map_free(map);
    return game;
}

START_TEST(on_any_board_the_game_ends_and_pilot_crashes_only_when_it_must)
{
    rng dice = {1};
    for (int32_t i = 0; i < 1500; i++) {
        snake_game *game = odd_game(&dice, 1);
        snake_pilot *pilot = game ? snake_pilot_new(game, 0, SNAKE_HARD) : NULL;
        while (game && goes_on(game)) {
            const snake_dir choice = snake_pilot_choose(pilot, game);
            for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD && is_fatal(game, choice); dir++)
                ck_assert_msg(is_fatal(game, dir), "board %d: a needless crash", (int)i);
            step(game, choice, SNAKE_AHEAD);
        }
        snake_pilot_free(pilot);
        snake_game_free(game);
    }
}
END_TEST

/* ---- Two snakes ---- */

typedef struct {
    int32_t won[SNAKE_MAX_PLAYERS], drawn, moves;
} score;

/* Plays a whole game with one pair of pilots, and frees it. */
static score play_match(snake_game *game, snake_skill first, snake_skill second)
{
    snake_pilot *pilots[] = {snake_pilot_new(game, 0, first), snake_pilot_new(game, 1, second)};
    score result = {{0, 0}, 0, 0};
    for (; goes_on(game); snake_game_next_round(game)) {
        while (goes_on(game))
            step(game, snake_pilot_choose(pilots[0], game), snake_pilot_choose(pilots[1], game));
        const int32_t winner = snake_game_winner(game);
        if (winner < 0)
            result.drawn++;
        else
            result.won[winner]++;
    }
    result.moves = (int32_t)snake_game_moves(game);
    snake_pilot_free(pilots[0]);
    snake_pilot_free(pilots[1]);
    snake_game_free(game);
    return result;
}

static snake_game *new_match(snake_mode mode, int32_t side, int32_t rounds)
{
    snake_map *map = walled_floor(side, side);
    snake_rules rules = snake_mode_rules(mode);
    rules.rounds = rounds;
    snake_game *game = new_game(map, rules, 1);
    snake_map_free(map);
    return game;
}

START_TEST(normal_beats_easy_from_either_side)
{
    for (snake_mode mode = SNAKE_DUEL; mode <= SNAKE_BLOCKADE; mode++) {
        ck_assert_int_le(play_match(new_match(mode, 16, 20), SNAKE_NORMAL, SNAKE_EASY).won[1], 10);
        ck_assert_int_le(play_match(new_match(mode, 16, 20), SNAKE_EASY, SNAKE_NORMAL).won[0], 10);
    }
}
END_TEST

START_TEST(hard_beats_normal_from_either_side)
{
    for (snake_mode mode = SNAKE_DUEL; mode <= SNAKE_BLOCKADE; mode++) {
        ck_assert_int_le(play_match(new_match(mode, 8, 4), SNAKE_HARD, SNAKE_NORMAL).won[1], 2);
        ck_assert_int_le(play_match(new_match(mode, 8, 4), SNAKE_NORMAL, SNAKE_HARD).won[0], 2);
    }
}
END_TEST

START_TEST(equal_rivals_do_not_mirror_each_other_into_draws)
{
    for (snake_skill skill = SNAKE_EASY; skill <= SNAKE_HARD; skill++) {
        const score result = play_match(new_match(SNAKE_BLOCKADE, 12, 3), skill, skill);
        ck_assert_int_le(result.drawn, result.won[0] + result.won[1]);
    }
}
END_TEST

START_TEST(easy_rival_lasts_hundreds_of_moves_in_a_duel)
{
    const score result = play_match(new_match(SNAKE_DUEL, 20, 5), SNAKE_EASY, SNAKE_EASY);
    ck_assert_int_gt(result.moves / (result.won[0] + result.won[1] + result.drawn), 200);
}
END_TEST

START_TEST(rivals_finish_their_game_on_any_board)
{
    rng dice = {2};
    for (int32_t i = 0; i < 200; i++) {
        snake_game *game = odd_game(&dice, 2);
        if (game)
            ck_assert_int_gt(play_match(game, SNAKE_NORMAL, SNAKE_EASY).moves, 0);
    }
}
END_TEST

START_TEST(there_is_no_pilot_for_an_absent_player_or_unknown_skill)
{
    snake_game *game = new_match(SNAKE_CLASSIC, 4, 1);
    ck_assert_ptr_null(snake_pilot_new(game, 1, SNAKE_EASY));
    ck_assert_ptr_null(snake_pilot_new(game, -1, SNAKE_EASY));
    ck_assert_ptr_null(snake_pilot_new(game, 0, (snake_skill)(SNAKE_HARD + 1)));
    snake_game_free(game);
}
END_TEST

void add_pilot_tests(TCase *tests)
{
    tcase_add_test(tests, pilot_fills_10x10_in_under_930_moves);
    tcase_add_test(tests, pilot_fills_30x30_in_under_38000_moves);
    tcase_add_test(tests, pilot_fills_the_box);
    tcase_add_test(tests, pilot_fills_the_torus);
    tcase_add_test(tests, pilot_fills_a_floor_of_blocks_wherever_it_lies);
    tcase_add_test(tests, pilot_fills_the_board_with_much_food_and_bonuses);
    tcase_add_test(tests, pilot_fills_the_board_after_unrolling);
    tcase_add_test(tests, pilot_resumes_after_a_player_has_steered);
    tcase_add_test(tests, new_pilot_finishes_a_game_that_another_began);
    tcase_add_test(tests, pilot_nearly_fills_boards_without_a_full_cycle);
    tcase_add_test(tests, pilot_leaves_itself_a_way_back_through_a_winding_passage);
    tcase_add_test(tests, starving_pilot_eats_in_a_dead_end_rather_than_circle);
    tcase_add_test(tests, pilot_enters_a_dead_end_for_the_winning_piece);
    tcase_add_test(tests, pilot_finds_food_far_beyond_its_sight);
    tcase_add_test(tests, on_any_board_the_game_ends_and_pilot_crashes_only_when_it_must);
    tcase_add_test(tests, normal_beats_easy_from_either_side);
    tcase_add_test(tests, hard_beats_normal_from_either_side);
    tcase_add_test(tests, equal_rivals_do_not_mirror_each_other_into_draws);
    tcase_add_test(tests, easy_rival_lasts_hundreds_of_moves_in_a_duel);
    tcase_add_test(tests, rivals_finish_their_game_on_any_board);
    tcase_add_test(tests, there_is_no_pilot_for_an_absent_player_or_unknown_skill);
}
