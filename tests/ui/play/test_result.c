/* What is said, and how large, when a game has ended or is paused. */
#include "suites.h"
#include "support/driver.h"

static int64_t count_gold(const app *ui)
{
    const canvas *page = &ui->display.page;
    int32_t gold = 0;
    picture();
    for (int32_t i = 0; i < page->width * page->height; i++)
        gold += page->cells[i].role == ROLE_PRIZE && page->cells[i].glyph == L'*';
    return gold;
}

/* Clears the first of two levels in so many moves, and returns at that very moment. */
static app *clear_level(int32_t moves, int32_t par)
{
    put_corridor("pack/1.txt");
    put_corridor("pack/2.txt");
    put_file("pack/campaign", formatted("1 = %d %d\n2 = 3\n", (int)moves, (int)par));
    app *ui = start("-m pack");
    press(RIGHT);
    pass(moves * MOVE_MS);
    assert_shows("You win");
    return ui;
}

START_TEST(stars_light_one_by_one_and_then_the_screen_is_still)
{
    static const struct {
        int32_t moves, par, stars;
        const char *sentence;
    } cases[] = {{8, 8, 3, "8 moves. Three stars!"},
                 {8, 6, 2, "8 moves. 6 earn the third star."},
                 {8, 4, 1, "8 moves. 6 earn the second star."},
                 {1, 1, 3, "1 move. Three"}};
    const app *ui = clear_level(cases[_i].moves, cases[_i].par);
    const int64_t one_star = count_gold(ui);
    ck_assert_int_gt(one_star, 20);
    assert_shows(cases[_i].sentence);
    assert_shows("Enter next level   r again   Esc menu");
    assert_hides("rank");
    assert_hides("Saved");
    for (int32_t lit = 2; lit <= cases[_i].stars; lit++) {
        pass(300);
        ck_assert_int_eq(count_gold(ui), lit * one_star);
    }
    pass(200);
    ck_assert(ui->screens.top->due == NEVER);
    press("q");
    assert_lacks(ui->report.farewell, " 1 moves");
}
END_TEST

START_TEST(a_key_lights_all_the_stars_and_acts_unless_it_is_mashed)
{
    const app *ui = clear_level(8, 8);
    const int64_t one_star = count_gold(ui);
    pass(_i == 0 ? 50 : 450);
    press("\r");
    if (_i == 0) {
        ck_assert_int_eq(count_gold(ui), 3 * one_star);
        ck_assert(ui->screens.top->due == NEVER);
    } else {
        assert_shows("Level 2");
    }
}
END_TEST

START_TEST(the_smallest_window_has_the_stars_in_a_row)
{
    app *ui = clear_level(8, 6);
    pass(1000);
    app_resize(ui, 20, 8);
    assert_shows("You win");
    assert_shows("* * .");
    assert_shows("8 moves.");
    assert_shows("Enter next level");
}
END_TEST

static void crash_with(int32_t meals)
{
    press(RIGHT);
    pass(meals * MOVE_MS);
    press(UP);
    pass(3000);
    assert_shows("Game over");
}

START_TEST(only_a_new_best_is_said_large)
{
    put_box("m", "food = 1000\n", 32, 22, 5, 1);
    const app *ui = start("-m m");
    crash_with(3);
    assert_shows("Score 30: a new best!");
    ck_assert_int_gt(count_gold(ui), 20);
    press("r");
    crash_with(2);
    assert_shows("Score 20, rank 2");
    ck_assert_int_eq(count_gold(ui), 0);
}
END_TEST

START_TEST(the_first_few_games_point_to_the_campaign)
{
    put_corridor("m");
    for (int32_t game = 0; game < 4; game++) {
        if (game == 0 || _i == 0)
            start("-m m");
        else
            press("r");
        crash_with(_i == 0 ? 1 : 0);
        ck_assert_int_eq(count_of(picture(), "c campaign"), game < 3);
    }
    press("c");
    assert_shows("Game over");
}
END_TEST

START_TEST(the_key_for_the_campaign_begins_it)
{
    put_corridor("m");
    start("-m m");
    crash_with(1);
    press("c");
    assert_shows("Level 1 ");
    assert_shows("Goal 0/");
    assert_hides("Game over");
}
END_TEST

START_TEST(the_theme_changes_in_a_pause_and_only_there)
{
    const app *ui = start("-m box");
    press(RIGHT "t");
    ck_assert_str_eq(ui->display.look->name, "garden");
    press("p");
    assert_shows("t theme");
    press("t");
    ck_assert_str_eq(ui->display.look->name, "blocks");
    assert_shows("Paused");
}
END_TEST

void add_result_tests(TCase *tests)
{
    tcase_add_loop_test(tests, stars_light_one_by_one_and_then_the_screen_is_still, 0, 4);
    tcase_add_loop_test(tests, a_key_lights_all_the_stars_and_acts_unless_it_is_mashed, 0, 2);
    tcase_add_test(tests, the_smallest_window_has_the_stars_in_a_row);
    tcase_add_test(tests, only_a_new_best_is_said_large);
    tcase_add_loop_test(tests, the_first_few_games_point_to_the_campaign, 0, 2);
    tcase_add_test(tests, the_key_for_the_campaign_begins_it);
    tcase_add_test(tests, the_theme_changes_in_a_pause_and_only_there);
}
