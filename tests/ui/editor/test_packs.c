/* A pack is finished in the editor: its order and its pars. */
#include "keys.h"
#include "suites.h"
#include "ui/play/state.h"

#include <string.h>

#define OWN DATA "maps/own/"
/* Every move to the right eats, so a goal of n takes n moves. */
#define LANE "length = 1\nfood = 20\n#>..............#\n"

static void clear_in_test(void)
{
    press("t" RIGHT);
    pass(20 * MOVE_MS);
    assert_shows("You win");
    pass(2000);
    press("t");
}

START_TEST(moving_a_level_writes_the_order_down)
{
    put_file(OWN "2.txt", FIELD);
    put_file(OWN "10.TXT", FIELD);
    put_file(OWN "a.txt", FIELD);
    start("--edit own");
    press("<" DOWN "<"); /* "New level" stays on top */
    ck_assert(!file_exists(OWN "campaign"));
    press(">>>");
    assert_has(get_file(OWN "campaign"), "map.\n10.TXT\na\n2\n");
    press("<");
    assert_has(get_file(OWN "campaign"), "map.\n10.TXT\n2\na\n");
    press("\r " SAVE);
    assert_has(get_file(OWN "2.txt"), "#");
}
END_TEST

START_TEST(the_index_keeps_all_that_its_author_wrote)
{
    put_file("world/a.txt", LANE);
    put_file("world/b.txt", FIELD);
    put_file("world/campaign", "\xEF\xBB\xBF; Mine\r\nb=5 80 # easy\r\n\r\n; Hard\r\n  gone\r\n"
                               "a = 3\t; short");
    start("--edit world");
    press(END "<<\r");
    clear_in_test();
    press("y");
    assert_shows("is 3");
    ck_assert_str_eq(get_file("world/campaign"),
                     "\xEF\xBB\xBF; Mine\r\na = 3 3\t; short\r\n\r\n; Hard\r\nb=5 80 # easy\r\n"
                     "  gone");
    press(SAVE_AS CLEAR "world/c.txt\r");
    assert_has(get_file("world/campaign"), "  gone\r\nc\r\n");
}
END_TEST

START_TEST(a_name_that_no_index_can_hold_is_told_and_not_lost)
{
    put_file(OWN "a.txt", FIELD);
    put_file(OWN "b = c.txt", FIELD);
    start("--edit own");
    press(DOWN ">");
    assert_shows("first rename");
    ck_assert(!file_exists(OWN "campaign"));
}
END_TEST

START_TEST(the_test_of_a_level_is_the_campaigns_game)
{
    put_box(OWN "a.txt", "rocks = 4\nfood = 2\ntwist = poison\n", 20, 12, 3, 3);
    put_file(OWN "campaign", "a = 7 90\n");
    const app *ui = start("-m own");
    const game_plan real = ((play *)ui->screens.top)->game.plan;
    ui = start("--edit own/a");
    press("t");
    const game_plan *trial = &((play *)ui->screens.top)->game.plan;
    ck_assert(trial->seed == real.seed && trial->rules.goal == 7 && trial->in_pack.par == 90);
    ck_assert_mem_eq(&trial->rules, &real.rules, sizeof real.rules);
}
END_TEST

START_TEST(a_par_is_set_only_with_the_map_that_it_was_played_on)
{
    put_file("world/a.txt", LANE);
    start("--edit world");
    press(DOWN "\r" HOME " ");
    clear_in_test();
    assert_shows("10 moves");
    press("\r");
    ck_assert(!file_exists("world/campaign"));
    ck_assert_str_eq(get_file("world/a.txt"), LANE);

    clear_in_test();
    assert_shows("Save, and");
    press("y");
    assert_has(get_file("world/campaign"), "\na = 0 10\n");
    assert_has(get_file("world/a.txt"), ".>....");
    assert_lacks(run_snake("--check-map world")->err, "campaign");
    ck_assert_int_eq(files_in(DATA), 0); /* no score, replay or progress */
    press(" " SAVE);
    assert_shows("par of 10 may no longer fit");
}
END_TEST

START_TEST(a_new_level_of_a_pack_is_named_and_then_gets_its_par)
{
    put_file(OWN "a.txt", FIELD);
    start("--edit own");
    press("\rz" CLEAR "14\t" CLEAR "3\r" HOME DOWN RIGHT "g");
    press("e\t\t\t\t\t20\t2\r"); /* food and goal */
    clear_in_test();
    press("y");
    assert_shows("Save as");
    press("b\r");
    assert_has(get_file(OWN "campaign"), "\na\nb = 0 2\n");
}
END_TEST

START_TEST(a_map_by_itself_or_a_lost_test_gets_no_par)
{
    put_file("m", "goal = 3\n" LANE);
    start("--edit m");
    clear_in_test();
    assert_hides("par");

    put_file(OWN "a.txt", "#>#\n#.#\n#.#\n#.#\n#.#\n#.#\n");
    start("--edit own/a");
    press("t" UP RIGHT);
    pass(4000);
    assert_shows("Game over");
    press("t");
    assert_hides("par");
}
END_TEST

void add_packs_tests(TCase *tests)
{
    tcase_add_test(tests, moving_a_level_writes_the_order_down);
    tcase_add_test(tests, the_index_keeps_all_that_its_author_wrote);
    tcase_add_test(tests, a_name_that_no_index_can_hold_is_told_and_not_lost);
    tcase_add_test(tests, the_test_of_a_level_is_the_campaigns_game);
    tcase_add_test(tests, a_par_is_set_only_with_the_map_that_it_was_played_on);
    tcase_add_test(tests, a_new_level_of_a_pack_is_named_and_then_gets_its_par);
    tcase_add_test(tests, a_map_by_itself_or_a_lost_test_gets_no_par);
}
