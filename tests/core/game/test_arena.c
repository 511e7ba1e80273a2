/* Snakes that come and go. */
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>

/* For two, who stand for two moves and are back after three. */
static snake_rules small_arena(int32_t food)
{
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.players = 2;
    rules.speed = 2;
    rules.respawn = 3;
    rules.food = food;
    rules.stakes = 0;
    return rules;
}

START_TEST(a_new_snake_stands_and_can_be_steered_but_not_into_its_neck)
{
    snake_game *game = game_with("...../..>../...../..>..", small_arena(0), 1);
    ck_assert_int_eq(snake_game_player(game, 0)->presence, SNAKE_ABSENT);
    ck_assert(step_all(game, "J").player[0].appeared);
    steer(game, "v<", NULL);
    ck_assert_str_eq(picture_of(game), "...../oov../...../.....");
    step_all(game, "^");
    ck_assert_str_eq(picture_of(game), "..^../.oo../...../.....");
    ck_assert(step_all(game, "L").changed_more);
    ck_assert_str_eq(picture_of(game), "...../...../...../.....");
    ck_assert_int_eq(snake_game_player(game, 0)->presence, SNAKE_ABSENT);
    snake_game_free(game);
}
END_TEST

START_TEST(a_crash_keeps_the_score_and_joining_clears_it)
{
    snake_game *game = game_with("#..>...#...../............./............./"
                                 "............./.............",
                                 small_arena(SNAKE_MAX_FOOD), 1);
    const snake_player *player = snake_game_player(game, 0);
    ck_assert(steer(game, "J......", NULL).player[0].crashed);
    ck_assert_int_eq(player->score, 30);
    ck_assert_int_eq(player->hit, SNAKE_HIT_WALL);
    ck_assert_int_eq(player->returns_in, 3);
    steer(game, "..", NULL);
    ck_assert_int_eq(player->presence, SNAKE_OFF_BOARD);
    /* Every cell holds food, which is no reason to stay away. */
    ck_assert(step_all(game, "").player[0].appeared);
    ck_assert_int_eq(player->score, 30);
    step_all(game, "J");
    ck_assert_int_eq(player->score, 0);
    snake_game_free(game);
}
END_TEST

START_TEST(the_highest_score_present_wins_at_the_limit)
{
    static const struct {
        const char *first, *second;
        int32_t winner;
    } matches[] = {{"J....", "..J..", 0}, {"J....", "J....", -1}, {"J...L", "...J.", 1}};
    for (int32_t i = 0; i < COUNT(matches); i++) {
        snake_rules rules = small_arena(SNAKE_MAX_FOOD);
        rules.limit = 5;
        snake_game *game = game_with("..>........./............/..>.........", rules, 1);
        steer(game, matches[i].first, matches[i].second);
        ck_assert_int_eq(snake_game_state(game), SNAKE_OVER);
        ck_assert_int_eq(snake_game_winner(game), matches[i].winner);
        snake_game_free(game);
    }
}
END_TEST

static void assert_safely_placed(const snake_game *game, int32_t index)
{
    const snake_player *player = snake_game_player(game, index);
    snake_cell cell = player->head;
    for (int32_t i = 0; i < 5; i++) {
        cell = snake_game_neighbour(game, cell, player->heading);
        const snake_tile tile = snake_game_tile(game, cell);
        ck_assert(tile == SNAKE_TILE_FLOOR || tile == SNAKE_TILE_FOOD);
    }
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
        const snake_cell other = snake_game_player(game, i)->head;
        if (i != index && other != SNAKE_NO_CELL)
            ck_assert_int_ge(
                abs(player->head % 32 - other % 32) + abs(player->head / 32 - other / 32), 5);
    }
}

START_TEST(snakes_return_safely_and_soon_and_the_food_stays_bounded)
{
    char *box = box_text(32, 22);
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.stakes = 0;
    snake_game *game = game_with(box, rules, 1);
    int64_t crashed_at[SNAKE_MAX_PLAYERS] = {0};
    int32_t returns = 0;
    int32_t most_food = 0;
    step_all(game, "JJJJJJJJ");
    while (snake_game_state(game) == SNAKE_PLAYING) {
        const snake_events events = step_all(game, "");
        if (snake_game_food_count(game) > most_food)
            most_food = snake_game_food_count(game);
        for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++) {
            if (events.player[i].crashed)
                crashed_at[i] = snake_game_moves(game);
            if (!events.player[i].appeared)
                continue;
            const int64_t late = snake_game_moves(game) - crashed_at[i] - rules.respawn;
            ck_assert(late >= 0 && late <= 5);
            assert_safely_placed(game, i);
            returns++;
        }
    }
    ck_assert_int_eq(snake_game_moves(game), 1800);
    ck_assert_int_gt(returns, 200);
    ck_assert_int_eq(most_food, rules.food + 600 / 20);
    snake_game_free(game);
    free(box);
}
END_TEST

START_TEST(a_snake_comes_on_even_where_no_place_is_ideal)
{
    snake_game *game = game_with("######/#....#/#....#/######", small_arena(1), 1);
    steer(game, ".J", NULL);
    while (snake_game_player(game, 0)->presence != SNAKE_ON_BOARD && snake_game_moves(game) < 30)
        step_all(game, "");
    ck_assert_int_eq(snake_game_player(game, 0)->presence, SNAKE_ON_BOARD);
    snake_game_free(game);
}
END_TEST

void add_arena_tests(TCase *tests)
{
    tcase_add_test(tests, a_new_snake_stands_and_can_be_steered_but_not_into_its_neck);
    tcase_add_test(tests, a_crash_keeps_the_score_and_joining_clears_it);
    tcase_add_test(tests, the_highest_score_present_wins_at_the_limit);
    tcase_add_test(tests, snakes_return_safely_and_soon_and_the_food_stays_bounded);
    tcase_add_test(tests, a_snake_comes_on_even_where_no_place_is_ideal);
}
