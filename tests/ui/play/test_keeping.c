/* What is kept of a game: scores, replays, progress, and the game itself. */
#include "suites.h"
#include "support/driver.h"

#include <stdlib.h>
#include <string.h>

static void score_thirty(const char *arguments)
{
    put_corridor("m");
    start(formatted("-m m %s", arguments));
    press(RIGHT);
    pass(3 * MOVE_MS);
}

static const char *const endings[] = {"q", "pr", "pq", "?q", ""};

START_TEST(a_score_is_kept_however_the_game_ends)
{
    score_thirty("--name Ada");
    press(endings[_i]);
    stop();
    assert_has(run_snake("--scores")->out,
               "  1.      30  Ada               length 6      2027-01-01\n");
    assert_has(run_snake("--verify " DATA "replays/last.replay")->out, "ok, score 30, 3 moves");
}
END_TEST

START_TEST(a_board_is_known_by_its_cells_and_rules)
{
    score_thirty("");
    put_file("other",
             "Renamed\r\nfood: 20\r\n11111111111111\r\n100>0000000001\r\n11111111111111\r\n");
    start("-m other");
    assert_shows("Best 30");
    start("-m other --speed 9");
    assert_shows("Best 0");
    start("-m other --mode arcade");
    assert_shows("Best 0");
}
END_TEST

START_TEST(where_nothing_can_be_saved_the_game_says_so)
{
    put_file(".local", "not a folder");
    put_corridor("m");
    const app *ui = start("-m m");
    press(RIGHT);
    pass(2000);
    assert_shows("You win");
    assert_shows("Score not saved");
    press("q");
    assert_has(ui->report.trouble.text, "Score not saved: ");
    ck_assert(!ui->report.failed);
}
END_TEST

START_TEST(a_saved_name_can_be_edited)
{
    score_thirty("");
    pass(3000);
    assert_has(get_file(DATA "scores"), "\ttester\n");
    press("n");
    assert_shows("tester");
    press("\025\r");
    assert_shows("may not be empty");
    press("Zo\xC3\xABq\177\r");
    assert_shows("Saved as Zo%");
    ck_assert_int_eq(count_of(get_file(DATA "scores"), "\n"), 2);
    assert_has(get_file(DATA "scores"), "\tZo\xC3\xAB\n");
}
END_TEST

START_TEST(an_unfinished_game_continues_and_its_score_stands_once)
{
    score_thirty("");
    press("q");
    start("");
    assert_shows("30 points on m");
    press("\r");
    assert_shows("Paused");
    assert_shows("o=o=o=o=o=>");
    press("p");
    pass(3000);
    assert_shows("Score 90, rank 1");
    ck_assert_int_eq(count_of(get_file(DATA "scores"), "\n"), 2);
    start("");
    assert_hides("Continue");
}
END_TEST

START_TEST(two_unfinished_games_are_both_kept_until_discarded)
{
    score_thirty("");
    score_thirty("--mode arcade");
    start("");
    assert_shows("1 of 2");
    assert_shows("arcade");
    press(RIGHT);
    assert_shows("points on m, classic");
    press("x\r");
    ck_assert_int_eq(files_in(STATE "unfinished"), 2);
    press(RIGHT "xy");
    ck_assert_int_eq(files_in(STATE "unfinished"), 1);
    assert_shows("points on m, arcade");
}
END_TEST

START_TEST(a_replay_can_be_paused_stepped_and_sought)
{
    start("--autopilot -m box --seed 1 --record r");
    pass(200 * MOVE_MS - 1);
    char *last = strdup(picture());
    start("--replay r");
    pass(500 + 9 * MOVE_MS);
    assert_shows(" 10/200");
    press(" ");
    pass(1000);
    press("..,");
    assert_shows(" 11/200");
    press(RIGHT RIGHT LEFT);
    assert_shows(" 21/200");
    press("+++++ ");
    pass(1000);
    assert_shows(" 141/200");
    press(END);
    ck_assert(picture_find(picture(), "*").x == picture_find(last, "*").x &&
              head().y == picture_head(last).y);
    click((spot){picture_find(picture(), "[=").x + 1, 23, '='});
    assert_shows(" 0/200");
    free(last);
}
END_TEST

START_TEST(stepping_back_in_a_long_replay_shows_the_same_move)
{
    start("--autopilot -m desktop --seed 1 --record r");
    press("++++++++++++");
    pass(9000);
    start("--replay r");
    press(END ",");
    char *shown = strdup(picture());
    ck_assert_int_gt(strtol(strchr(shown, '/') + 1, NULL, 10), 1 << 15);
    press(",,..");
    ck_assert_str_eq(picture(), shown);
    press("\033[H" END ",");
    ck_assert_str_eq(picture(), shown);
    free(shown);
}
END_TEST

START_TEST(the_score_screen_pages_marks_the_newest_and_replays)
{
    score_thirty("--name First --mode arcade");
    score_thirty("--name Second");
    score_thirty("--name Third");
    start("");
    click(picture_find(picture(), "Scores"));
    assert_shows("2 of 2");
    ck_assert_int_eq(picture_find(picture(), "new").y, picture_find(picture(), "Third").y);
    press("\r");
    assert_shows("Third on m");
    escape();
    press("l");
    assert_shows("First");
    assert_hides("new");
}
END_TEST

START_TEST(the_campaign_goes_on_where_it_was_left)
{
    start("--mode campaign --food 900");
    assert_shows("Torus");
    assert_shows("Goal 0/5");
    press(RIGHT);
    pass(3000);
    assert_shows("You win");
    press("\r");
    assert_shows("Gates");
    start("--mode campaign");
    assert_shows("Gates");
}
END_TEST

START_TEST(the_daily_game_depends_on_the_utc_date_alone)
{
    start_at("--mode daily", NEW_YEAR_2027);
    char *first = strdup(picture());
    put_file(CONFIG, "food = 9\nmap = cross\nrocks = 5\nwrap = yes\n");
    setenv("TZ", "AAA-13", 1);
    start_at("--mode daily --seed 5", NEW_YEAR_2027 + A_DAY - 1);
    ck_assert_str_eq(picture(), first);
    start_at("--mode daily", NEW_YEAR_2027 + A_DAY);
    ck_assert(strcmp(picture(), first) != 0);
    free(first);
}
END_TEST

START_TEST(a_kiosk_asks_a_name_shares_scores_and_keeps_nothing_else)
{
    score_thirty("");
    put_corridor(DATA "maps/hall.txt");
    const app *ui = start("--kiosk -m hall --idle 60");
    press("\r");
    assert_shows("Who is playing?");
    press("Guest\r" RIGHT);
    pass(2 * MOVE_MS);
    escape();
    escape();
    assert_shows("Scores");
    assert_hides("Continue");
    assert_hides("Editor");
    press(DOWN RIGHT);
    pass(59000);
    ck_assert_ptr_nonnull(ui->screens.top);
    pass(1000);
    ck_assert_ptr_null(ui->screens.top);
    assert_has(run_snake("--scores")->out, "  2.      20  Guest");
    ck_assert(files_in(STATE "unfinished") == 1 && !file_exists(STATE "menu"));
}
END_TEST

void add_keeping_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_score_is_kept_however_the_game_ends, 0, COUNT(endings));
    tcase_add_test(tests, a_board_is_known_by_its_cells_and_rules);
    tcase_add_test(tests, where_nothing_can_be_saved_the_game_says_so);
    tcase_add_test(tests, a_saved_name_can_be_edited);
    tcase_add_test(tests, an_unfinished_game_continues_and_its_score_stands_once);
    tcase_add_test(tests, two_unfinished_games_are_both_kept_until_discarded);
    tcase_add_test(tests, a_replay_can_be_paused_stepped_and_sought);
    tcase_add_test(tests, stepping_back_in_a_long_replay_shows_the_same_move);
    tcase_add_test(tests, the_score_screen_pages_marks_the_newest_and_replays);
    tcase_add_test(tests, the_campaign_goes_on_where_it_was_left);
    tcase_add_test(tests, the_daily_game_depends_on_the_utc_date_alone);
    tcase_add_test(tests, a_kiosk_asks_a_name_shares_scores_and_keeps_nothing_else);
}
