/* A move that would crash a person's snake waits a moment for a turn that saves it. */
#include "suites.h"
#include "support/driver.h"
#include "ui/play/state.h"

static const snake_player *snake_of(const app *ui, int32_t player)
{
    return snake_game_player(((const play *)ui->screens.top)->game.timeline.settled, player);
}

static int64_t moves_of(const app *ui)
{
    return snake_game_moves(((const play *)ui->screens.top)->game.timeline.settled);
}

/* Heads right into the top right corner, and returns when the move into the wall is due. */
static app *run_into_corner(const char *options, int32_t move_ms)
{
    put_box("m", "", 32, 22, 29, 1);
    app *ui = start(formatted("-m m --seed 3 --theme classic %s", options));
    press(RIGHT);
    pass(2 * move_ms);
    ck_assert_int_eq(moves_of(ui), 1);
    return ui;
}

static const struct {
    const char *options;
    int32_t move_ms;
} paces[] = {{"-s 2", 500}, {"-s 8", 125}, {"-s 50", 20}, {"--lag 0", 125}};

START_TEST(a_crash_comes_100_ms_late_at_any_speed)
{
    run_into_corner(paces[_i].options, paces[_i].move_ms);
    pass(GRACE_MS - 1);
    assert_hides("Game over");
    pass(1);
    assert_shows("Game over");
}
END_TEST

START_TEST(a_safe_turn_is_made_at_once_and_the_pace_goes_on_from_it)
{
    const app *ui = run_into_corner(paces[_i].options, paces[_i].move_ms);
    const spot corner = head();
    pass(GRACE_MS - 1);
    press(DOWN);
    assert_head(corner, 0, 1, 'v');
    pass(paces[_i].move_ms - 1);
    ck_assert_int_eq(moves_of(ui), 2);
    pass(1);
    assert_head(corner, 0, 2, 'v');
}
END_TEST

START_TEST(keys_that_do_not_save_do_not_prolong_the_hold)
{
    run_into_corner("", MOVE_MS);
    for (int32_t ms = 0; ms < GRACE_MS; ms += 10) {
        assert_hides("Game over");
        press(RIGHT UP LEFT "z");
        pass(10);
    }
    assert_shows("Game over");
}
END_TEST

START_TEST(a_safe_turn_takes_the_place_of_a_fatal_one)
{
    run_into_corner("", MOVE_MS);
    const spot corner = head();
    press(UP DOWN);
    assert_head(corner, 0, 1, 'v');

    /* So does going straight on, and before the hold as well as in it. */
    press(RIGHT);
    pass(_i == 0 ? 10 : MOVE_MS + 50);
    press(DOWN);
    pass(_i == 0 ? MOVE_MS - 10 : 0);
    assert_head(corner, 0, 2, 'v');
}
END_TEST

START_TEST(a_body_is_waited_for_like_a_wall)
{
    put_box("m", "length = 9\n", 32, 22, 15, 10);
    const app *ui = start("-m m --seed 3");
    press(RIGHT);
    pass(9 * MOVE_MS);
    press(DOWN LEFT UP);
    pass(3 * MOVE_MS + 50);
    ck_assert_int_eq(moves_of(ui), 11);
    press(DOWN);
    ck_assert_int_eq(moves_of(ui), 12);
    assert_hides("Game over");
}
END_TEST

START_TEST(either_of_two_people_may_dodge_the_other)
{
    put_file("m", "#######\n#.....#\n#.>.<.#\n#.....#\n#######\n");
    const app *ui = start("-m m --mode blockade");
    press(RIGHT);
    pass(800 + 50);
    ck_assert_int_eq(moves_of(ui), 0);
    press(_i == 0 ? UP : "w");
    ck_assert_int_eq(moves_of(ui), 1);
    ck_assert_int_eq(snake_of(ui, _i)->heading, SNAKE_UP);
    ck_assert_int_eq(snake_of(ui, 0)->hit, SNAKE_HIT_NOTHING);
}
END_TEST

START_TEST(the_computers_crash_waits_for_nobody)
{
    put_file("m", "##########\n#.>......#\n##########\n######>.##\n##########\n");
    const app *ui = start("-m m --mode blockade --rival hard");
    press(RIGHT);
    pass(2 * MOVE_MS);
    ck_assert_int_ne(snake_of(ui, 1)->hit, SNAKE_HIT_NOTHING);
}
END_TEST

START_TEST(a_stated_lag_adds_to_the_grace)
{
    put_box("m", "", 32, 22, 30, 10);
    start("-m m --seed 3 --lag 300");
    const spot from = head();
    press(RIGHT);
    pass(MOVE_MS + 300 + GRACE_MS - 1);
    if (_i == 0) {
        press(DOWN);
        assert_head(from, 0, 1, 'v');
    } else {
        assert_hides("Game over");
        pass(1);
        assert_shows("Game over");
    }
}
END_TEST

START_TEST(the_head_braces_only_while_it_is_held)
{
    put_box("m", "", 32, 22, 30, 10);
    start("-m m --seed 3");
    press(RIGHT);
    pass(MOVE_MS - 1);
    assert_shows(":>");
    pass(1);
    assert_shows("@>");
    press(DOWN LEFT);
    pass(MOVE_MS);
    assert_shows("<:");
}
END_TEST

void add_grace_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_crash_comes_100_ms_late_at_any_speed, 0, COUNT(paces));
    tcase_add_loop_test(tests, a_safe_turn_is_made_at_once_and_the_pace_goes_on_from_it, 0,
                        COUNT(paces));
    tcase_add_test(tests, keys_that_do_not_save_do_not_prolong_the_hold);
    tcase_add_loop_test(tests, a_safe_turn_takes_the_place_of_a_fatal_one, 0, 2);
    tcase_add_test(tests, a_body_is_waited_for_like_a_wall);
    tcase_add_loop_test(tests, either_of_two_people_may_dodge_the_other, 0, 2);
    tcase_add_test(tests, the_computers_crash_waits_for_nobody);
    tcase_add_loop_test(tests, a_stated_lag_adds_to_the_grace, 0, 2);
    tcase_add_test(tests, the_head_braces_only_while_it_is_held);
}
