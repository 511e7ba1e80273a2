/* Three snakes and more, and steps on trial. */
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>

static snake_game *duel_of(int32_t players, const char *map)
{
    snake_rules rules = snake_mode_rules(SNAKE_DUEL);
    rules.players = players;
    rules.food = 0;
    return game_with(map, rules, 1);
}

START_TEST(a_crashed_snake_leaves_and_the_last_one_wins)
{
    snake_game *game = duel_of(3, "..>#../..>.#./..>...");
    const snake_events events = step_all(game, "...");
    ck_assert_str_eq(picture_of(game), "...#../.xx>#./.33>..");
    ck_assert(events.player[0].crashed && !events.player[1].crashed && events.changed_more);
    ck_assert_int_eq(events.player[0].place, 2);
    ck_assert_int_eq(snake_game_player(game, 0)->presence, SNAKE_OFF_BOARD);
    step_all(game, "...");
    ck_assert_str_eq(picture_of(game), "...#../.xx>#./.33>..");
    ck_assert_int_eq(snake_game_state(game), SNAKE_ROUND_OVER);
    ck_assert_int_eq(snake_game_winner(game), 2);
    ck_assert_int_eq(snake_game_player(game, 2)->score, 100);
    snake_game_next_round(game);
    ck_assert_str_eq(picture_of(game), "33>#../oo>.#./xx>...");
    snake_game_free(game);
}
END_TEST

START_TEST(on_trial_a_snake_waits_and_so_does_one_behind_it)
{
    snake_game *game = duel_of(3, "#..>..>#/#..>....");
    const snake_input input = input_of("...");
    snake_events events;
    ck_assert(snake_game_try_step(game, &input, &events));
    ck_assert_str_eq(picture_of(game), "#oo>xx>#/#.33>...");
    ck_assert(events.player[0].waited && events.player[1].waited && !events.player[2].waited);
    ck_assert_int_eq(snake_game_player(game, 1)->hit, SNAKE_HIT_NOTHING);
    snake_game_free(game);
}
END_TEST

START_TEST(starts_are_spread_and_safe)
{
    char *box = box_text(32, 22);
    snake_game *game = duel_of(_i, box);
    for (int32_t i = 0; i < _i; i++) {
        const snake_cell head = snake_game_player(game, i)->head;
        ck_assert_int_eq(snake_game_player(game, i)->length, 3);
        for (int32_t j = 0; j < i; j++) {
            const snake_cell other = snake_game_player(game, j)->head;
            ck_assert_int_ge(abs(head % 32 - other % 32) + abs(head / 32 - other / 32), 48 / _i);
        }
    }
    for (int32_t move = 0; move < 6; move++)
        ck_assert(!step_all(game, "").changed_more);
    ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
    snake_game_free(game);
    free(box);
}
END_TEST

START_TEST(leaving_a_duel_gives_it_up_even_when_ahead)
{
    snake_game *game = game_of("..>...../......../..>#....", SNAKE_DUEL, 0, 1);
    step_all(game, "");
    snake_game_next_round(game);
    ck_assert_int_eq(snake_game_player(game, 0)->rounds, 1);
    const snake_input input = input_of("L");
    ck_assert(!snake_game_try_step(game, &input, NULL));
    snake_game_step(game, &input, NULL);
    ck_assert_int_eq(snake_game_state(game), SNAKE_OVER);
    ck_assert_int_eq(snake_game_winner(game), 1);
    ck_assert_int_eq(snake_game_player(game, 0)->presence, SNAKE_ABSENT);
    snake_game_free(game);
}
END_TEST

void add_many_snakes_tests(TCase *tests)
{
    tcase_add_test(tests, leaving_a_duel_gives_it_up_even_when_ahead);
    tcase_add_test(tests, a_crashed_snake_leaves_and_the_last_one_wins);
    tcase_add_test(tests, on_trial_a_snake_waits_and_so_does_one_behind_it);
    tcase_add_loop_test(tests, starts_are_spread_and_safe, 3, SNAKE_MAX_PLAYERS + 1);
}
