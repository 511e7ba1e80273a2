/* One snake that runs ahead of the others, in a copy of the game. */
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>

/* The second snake lies across the way of the first, with its tail in the top row. */
#define CROSSING "length=4/.....#./...>.../......./....v../......."

START_TEST(only_that_snake_moves_and_its_food_is_not_replaced)
{
    snake_game *game = game_of("..>../..>..", SNAKE_DUEL, 4, 1);
    snake_events events;
    snake_game_step_alone(game, 1, SNAKE_AHEAD, 1, &events);
    ck_assert_str_eq(picture_of(game), "oo>**/xxx>*");
    ck_assert(events.player[1].ate);
    ck_assert_int_eq(snake_game_moves(game), 1);
    ck_assert_int_eq(snake_game_food_count(game), 3);
    snake_game_free(game);
}
END_TEST

START_TEST(it_waits_where_it_would_crash)
{
    snake_game *game = game_of("..>#./..>..", SNAKE_DUEL, 0, 1);
    snake_events events;
    snake_game_step_alone(game, 0, SNAKE_AHEAD, 1, &events);
    ck_assert(events.player[0].waited && !events.player[0].crashed);
    ck_assert_str_eq(picture_of(game), "oo>#./xx>..");
    ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
    snake_game_free(game);
}
END_TEST

START_TEST(a_tail_gives_way_only_if_it_will_be_gone)
{
    static const char *const after[] = {"....x#./ooo>x../....x../....v../.......",
                                        ".....#./.ooo>../....x../....v../......."};
    snake_game *game = game_of(CROSSING, SNAKE_DUEL, 0, 1);
    snake_game_step_alone(game, 0, SNAKE_AHEAD, 1 + _i, NULL);
    ck_assert_str_eq(picture_of(game), after[_i]);
    snake_game_free(game);
}
END_TEST

/* Wherever the true snake gets safely, with the same turns and no meal, the copy has got too. */
START_TEST(it_goes_where_the_true_snake_will)
{
    enum { LEAD = 3 };
    char *box = box_text(12, 9);
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.players = 4;
    rules.food = 0;
    rules.length = 6;
    snake_game *game = game_with(box, rules, 1);
    snake_game *ahead = snake_game_copy(game);
    const snake_player *own = snake_game_player(game, 0);
    uint64_t dice = 1;
    int32_t compared = 0;
    step_all(game, "JJJJ");
    while (snake_game_moves(game) + LEAD < rules.limit) {
        snake_game_assign(ahead, game);
        bool undisturbed = own->presence == SNAKE_ON_BOARD;
        for (int32_t lead = 1; lead <= LEAD; lead++) {
            snake_input input = input_for(0, SNAKE_AHEAD);
            for (int32_t i = 0; i < rules.players; i++)
                input.turn[i] = wander(game, i, &dice);
            snake_events events;
            snake_game_step(game, &input, &events);
            snake_game_step_alone(ahead, 0, input.turn[0], lead, NULL);
            for (int32_t i = 0; i < rules.players; i++)
                undisturbed = undisturbed && !events.player[i].crashed;
        }
        if (undisturbed) {
            ck_assert_int_eq(snake_game_player(ahead, 0)->head, own->head);
            compared++;
        }
    }
    ck_assert_int_gt(compared, 100);
    snake_game_free(ahead);
    snake_game_free(game);
    free(box);
}
END_TEST

void add_alone_tests(TCase *tests)
{
    tcase_add_test(tests, only_that_snake_moves_and_its_food_is_not_replaced);
    tcase_add_test(tests, it_waits_where_it_would_crash);
    tcase_add_loop_test(tests, a_tail_gives_way_only_if_it_will_be_gone, 0, 2);
    tcase_add_test(tests, it_goes_where_the_true_snake_will);
}
