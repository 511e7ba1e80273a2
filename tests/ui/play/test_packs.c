/* A folder of maps as a campaign. */
#include "suites.h"
#include "support/driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BROKEN "###\n#?#\n"

/* Levels that are cleared by going straight on for three moves. */
static void put_pack(void)
{
    static const char *const names[] = {"1", "2", "10"};
    for (int32_t i = 0; i < COUNT(names); i++)
        put_file(formatted("pack/%s.txt", names[i]),
                 formatted("name = Hall %s\ngoal = 3\nfood = 20\n#..>....%.*s#\n", names[i], (int)i,
                           ".."));
    put_file("pack/README", "Three halls.\n");
}

static void clear_level(void)
{
    press(RIGHT);
    pass(2000);
    assert_shows("You win");
}

START_TEST(a_pack_goes_on_where_it_was_left_and_ends)
{
    put_pack();
    start("--mode campaign -m pack");
    assert_shows("Level 1");
    clear_level();
    assert_shows("3 moves. Three stars!");
    press("\r");
    assert_shows("Hall 2");
    start("-m pack");
    assert_shows("Hall 2");
    clear_level();
    press("\r");
    assert_shows("Level 3");
    clear_level();
    assert_shows("The campaign is complete");
    press("\r");
    assert_shows("9 of 9");
    start("--mode campaign");
    assert_shows("Level 1 ");
}
END_TEST

START_TEST(a_level_of_a_pack_can_be_continued_from_anywhere)
{
    put_pack();
    start("-m pack");
    press(RIGHT);
    pass(MOVE_MS);
    press("q");
    assert_lacks(get_file(DATA "replays/last.replay"), getenv("HOME"));
    assert_has(run_snake("--scores")->out, "No scores");
    start("");
    press("\rp");
    pass(3000);
    assert_shows("Enter next level");
    press("\r");
    assert_shows("Level 2");
    assert_shows("Moves 0");
    start("-m pack");
    assert_shows("Hall 2");
}
END_TEST

static void leave_first_level(const char *pack_name)
{
    start(formatted("-m %s", pack_name));
    press(RIGHT);
    pass(MOVE_MS);
    press("q");
}

static void continue_and_win(void)
{
    start("");
    press("\rp");
    pass(3000);
    assert_shows("You win");
}

START_TEST(a_pack_and_its_levels_may_have_any_name)
{
    char folder[900];
    memset(folder, 'd', sizeof folder);
    for (size_t i = 200; i < sizeof folder; i += 200)
        folder[i] = '/';
    snprintf(folder + 810, sizeof folder - 810, "%s", " 100% caf\xE9;\n ");
    put_corridor(formatted("%s/ a ;b .txt", folder));
    ck_assert_int_eq(symlink(folder, "link"), 0);
    leave_first_level("link");
    continue_and_win();
    assert_shows("The campaign is complete");
    assert_hides("not saved");
}
END_TEST

START_TEST(moves_on_a_level_that_was_edited_meanwhile_earn_no_stars)
{
    put_pack();
    leave_first_level("pack");
    put_file("pack/1.txt", _i == 0 ? "goal = 3\n#..>..........#\n" : "goal = 4\n#..>....#\n");
    continue_and_win();
    assert_hides("stars");
    const app *ui = start("-m pack");
    const level_progress *first = &ui->campaign.progress.levels[0];
    ck_assert(first->cleared && first->stars == 1 && first->moves == 0 && first->par == 0);
}
END_TEST

START_TEST(a_long_stated_lag_earns_one_star_and_no_ghost)
{
    put_pack();
    start("-m pack --lag 401");
    press(RIGHT);
    pass(3000);
    assert_shows("You win");
    const app *ui = start("-m pack");
    ck_assert(ui->campaign.progress.levels[0].stars == 1 && files_in(DATA "ghosts") == 0);
    assert_has(run_snake("--scores")->out, "lag 401 ms");
}
END_TEST

START_TEST(a_pack_that_has_moved_is_named_as_the_cause)
{
    put_pack();
    leave_first_level("pack");
    ck_assert_int_eq(rename("pack", "moved"), 0);
    continue_and_win();
    assert_shows("has been moved");
    assert_has(run_snake("--scores")->out, "tester");
    ck_assert_int_eq(rename("moved", "pack"), 0); /* the game has been kept for this */
    continue_and_win();
    start("-m pack");
    assert_shows("Hall 2");
}
END_TEST

START_TEST(a_pack_that_is_complete_opens_though_its_last_level_is_broken)
{
    put_corridor("pack/1.txt");
    put_file("pack/2.txt", BROKEN);
    for (int32_t game = 0; game < 2; game++) {
        start("-m pack");
        clear_level();
    }
    press("\r");
    assert_shows("Score 0");
}
END_TEST

START_TEST(the_autopilot_passes_over_a_level_that_is_or_becomes_broken)
{
    put_pack();
    if (_i == 0)
        put_file("pack/2.txt", BROKEN);
    start("-m pack --autopilot");
    put_file("pack/2.txt", BROKEN);
    pass(_i == 0 ? 2000 : 3500);
    assert_shows("Hall 10");
}
END_TEST

START_TEST(a_simulation_does_not_depend_on_the_players_progress)
{
    put_pack();
    put_corridor("pack/2.txt");
    start("-m pack");
    clear_level();
    assert_has(run_snake("--simulate 1 -m pack")->out, "mean_moves=3.0");
}
END_TEST

void add_packs_tests(TCase *tests)
{
    tcase_add_test(tests, a_pack_goes_on_where_it_was_left_and_ends);
    tcase_add_test(tests, a_level_of_a_pack_can_be_continued_from_anywhere);
    tcase_add_test(tests, a_pack_and_its_levels_may_have_any_name);
    tcase_add_loop_test(tests, moves_on_a_level_that_was_edited_meanwhile_earn_no_stars, 0, 2);
    tcase_add_test(tests, a_long_stated_lag_earns_one_star_and_no_ghost);
    tcase_add_test(tests, a_pack_that_has_moved_is_named_as_the_cause);
    tcase_add_test(tests, a_pack_that_is_complete_opens_though_its_last_level_is_broken);
    tcase_add_loop_test(tests, the_autopilot_passes_over_a_level_that_is_or_becomes_broken, 0, 2);
    tcase_add_test(tests, a_simulation_does_not_depend_on_the_players_progress);
}
