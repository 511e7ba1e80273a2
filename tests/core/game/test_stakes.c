/* What a crash in the arena costs and earns, and what leaving does. */
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>

/* Two snakes side by side, with food on every other cell, so each move is worth 10. After ten moves
 * both have 100 points, and there is open floor only ahead of them. */
static snake_game *race(int32_t stakes, int32_t limit)
{
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.players = 2;
    rules.speed = 1;
    rules.respawn = 3;
    rules.food = SNAKE_MAX_FOOD;
    rules.stakes = stakes;
    rules.limit = limit;
    snake_game *game = game_with("########################/"
                                 "#..>...................#/"
                                 "#..>...................#/"
                                 "########################",
                                 rules, 1);
    steer(game, "J...........", "J...........");
    ck_assert_int_eq(snake_game_player(game, 0)->score, 100);
    return game;
}

START_TEST(a_cut_off_costs_a_share_and_earns_a_reward)
{
    snake_game *game = race(25, 0);
    const snake_events events = step_all(game, "v.");
    const snake_player_events *victim = &events.player[0];
    ck_assert(victim->crashed && victim->was_cut_off && victim->cut_off_by == 1);
    ck_assert_int_eq(victim->lost, 20); /* in whole pieces */
    ck_assert_int_eq(victim->reward, 50);
    ck_assert_int_eq(events.player[1].points, 60);
    ck_assert_int_eq(snake_game_player(game, 0)->score, 80);
    ck_assert_int_eq(snake_game_player(game, 0)->crashes, 1);
    ck_assert_int_eq(snake_game_player(game, 1)->score, 160);
    ck_assert_int_eq(snake_game_player(game, 1)->cutoffs, 1);
    snake_game_free(game);
}
END_TEST

START_TEST(without_stakes_a_cut_off_is_only_counted)
{
    snake_game *game = race(0, 0);
    step_all(game, "v.");
    ck_assert_int_eq(snake_game_player(game, 0)->score, 100);
    ck_assert_int_eq(snake_game_player(game, 1)->score, 110);
    ck_assert_int_eq(snake_game_player(game, 1)->cutoffs, 1);
    snake_game_free(game);
}
END_TEST

START_TEST(a_rival_who_is_leaving_is_not_foreseen_as_a_crash)
{
    snake_game *game = race(25, 0);
    const snake_input stays = input_of("v.");
    const snake_input leaves = input_of("vL");
    ck_assert_int_eq(snake_game_foresee(game, &stays, 0), SNAKE_HIT_RIVAL);
    ck_assert_int_eq(snake_game_foresee(game, &leaves, 0), SNAKE_HIT_NOTHING);
    snake_game_free(game);
}
END_TEST

START_TEST(a_wall_costs_as_much_and_earns_nobody_anything)
{
    snake_game *game = race(25, 0);
    ck_assert(!step_all(game, "^.").player[0].was_cut_off);
    ck_assert_int_eq(snake_game_player(game, 0)->score, 80);
    ck_assert_int_eq(snake_game_player(game, 1)->score, 110);
    snake_game_free(game);
}
END_TEST

START_TEST(what_is_spilled_lies_on_the_board)
{
    char *box = box_text(32, 22);
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.players = 1;
    rules.stakes = 100;
    snake_game *game = game_with(box, rules, 1);
    const snake_player *snake = snake_game_player(game, 0);
    uint64_t dice = 1;
    step_all(game, "J");
    while (snake->score < 100 && snake_game_state(game) == SNAKE_PLAYING)
        snake_game_step(game, &(snake_input){{wander(game, 0, &dice)}}, NULL);
    snake_events events = {0};
    int32_t before = 0;
    while (!events.player[0].crashed && snake_game_state(game) == SNAKE_PLAYING) {
        before = snake_game_food_count(game);
        events = step_all(game, "");
    }
    ck_assert_int_ge(events.player[0].lost, 100);
    ck_assert_int_eq(snake->score, 0);
    ck_assert_int_eq(snake_game_food_count(game) - before, events.player[0].lost / rules.points);
    snake_game_free(game);
    free(box);
}
END_TEST

START_TEST(a_player_who_returns_has_their_points_and_waits_as_after_a_crash)
{
    snake_game *game = race(25, 0);
    const snake_player *snake = snake_game_player(game, 1);
    step_all(game, "v.");
    steer(game, "..", "L.");
    ck_assert(snake->presence == SNAKE_ABSENT && snake->score == 160 && snake->crashes == 0);
    steer(game, "L.", "R.");
    ck_assert(snake->presence == SNAKE_OFF_BOARD && snake->returns_in == 1);
    ck_assert(steer(game, ".", ".").player[1].appeared);
    ck_assert(snake->score == 160 && snake->cutoffs == 1);
    step_all(game, ".J");
    ck_assert(snake->score == 0 && snake->cutoffs == 0);
    snake_game_free(game);
}
END_TEST

START_TEST(leaving_when_shut_in_or_missing_the_end_costs_one_crash)
{
    static const struct {
        int32_t limit;
        const char *first, *second;
        int64_t score;
    } cases[] = {
        {100, "L", ".", 100},
        {14, "L", ".", 80},
        {15, "LR", "..", 80},
        {14, "LR", "..", 80},
        {100, "......L", ".......", 120},
        {100, "......R", ".......", 120},
    };
    snake_game *game = race(25, cases[_i].limit);
    steer(game, cases[_i].first, cases[_i].second);
    ck_assert_int_eq(snake_game_player(game, 0)->score, cases[_i].score);
    ck_assert_int_eq(snake_game_player(game, 0)->crashes, _i > 0);
    snake_game_free(game);
}
END_TEST

void add_stakes_tests(TCase *tests)
{
    tcase_add_test(tests, a_cut_off_costs_a_share_and_earns_a_reward);
    tcase_add_test(tests, without_stakes_a_cut_off_is_only_counted);
    tcase_add_test(tests, a_rival_who_is_leaving_is_not_foreseen_as_a_crash);
    tcase_add_test(tests, a_wall_costs_as_much_and_earns_nobody_anything);
    tcase_add_test(tests, what_is_spilled_lies_on_the_board);
    tcase_add_test(tests, a_player_who_returns_has_their_points_and_waits_as_after_a_crash);
    tcase_add_loop_test(tests, leaving_when_shut_in_or_missing_the_end_costs_one_crash, 0, 6);
}
