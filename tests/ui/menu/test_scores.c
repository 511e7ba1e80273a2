#include "steps.h"
#include "suites.h"

#include <stdio.h>

static app *open_scores(const char *arguments)
{
    leave_game("--name First --mode arcade", 4);
    leave_game("--name Second", 3);
    leave_game("--name Third", 2);
    app *ui = open_menu(arguments);
    click_on("Scores");
    return ui;
}

START_TEST(scores_open_on_an_overview_with_the_latest_played_first)
{
    const app *ui = open_scores("");
    assert_shows("1 of 2");
    assert_selected(ui, "m classic, speed 8, food 20 30 Second 2027-01-01");
    type("j");
    assert_selected(ui, "arcade");
    assert_selected(ui, "First");
}
END_TEST

START_TEST(a_table_marks_the_newest_entry_replays_it_and_turns_to_the_next)
{
    const app *ui = open_scores("");
    type("\r");
    assert_selected(ui, "2 20 Third 5 2027-01-01 new");
    press("\r");
    assert_shows("Third on m");
    escape();
    type("l");
    assert_selected(ui, "First");
    assert_hides("new");
    escape();
    assert_selected(ui, "arcade");
}
END_TEST

START_TEST(a_table_that_is_ranked_by_moves_shows_moves)
{
    put_pack("tour", 3);
    put_file("tour/campaign", "3 = 3 2\n");
    start("--mode campaign -m tour --name Ada");
    clear_level();
    const app *ui = open_menu("");
    click_on("Scores");
    assert_selected(ui, "3 moves Ada");
    type("\r");
    assert_shows("Moves  Player");
    assert_selected(ui, "1 3 Ada 30");
}
END_TEST

START_TEST(a_replay_is_saved_under_a_name_that_means_something_and_over_no_file)
{
    const char *name = "third-m-classic-20-2027-01-01.replay";
    open_scores("");
    type("\rv\r");
    assert_shows(formatted("Saved %s", name));
    assert_has(run_snake("--verify %s", name)->out, "ok, score 20, 2 moves");
    put_file("mine.replay", "precious");
    type("v\025mine\r");
    assert_shows("Save replay");
    ck_assert_str_eq(get_file("mine.replay"), "precious");
}
END_TEST

START_TEST(a_visitor_can_save_no_replay)
{
    const app *ui = open_scores("--kiosk --name Ada");
    type("\rv");
    assert_hides("ave replay");
    assert_selected(ui, "Third");
}
END_TEST

START_TEST(a_score_without_a_replay_says_so)
{
    open_scores("");
    ck_assert_int_eq(rename(DATA "replays", "elsewhere"), 0);
    type("\r\r");
    assert_shows("This score has no replay");
    type("v");
    assert_shows("This score has no replay");
}
END_TEST

START_TEST(no_scores_is_said_in_words)
{
    const app *ui = open_menu("");
    click_on("Scores");
    type("jl" END);
    assert_shows("No scores yet");
    type("\r");
    assert_selected(ui, "Scores");
}
END_TEST

void add_score_tests(TCase *tests)
{
    tcase_add_test(tests, scores_open_on_an_overview_with_the_latest_played_first);
    tcase_add_test(tests, a_table_marks_the_newest_entry_replays_it_and_turns_to_the_next);
    tcase_add_test(tests, a_table_that_is_ranked_by_moves_shows_moves);
    tcase_add_test(tests, a_replay_is_saved_under_a_name_that_means_something_and_over_no_file);
    tcase_add_test(tests, a_visitor_can_save_no_replay);
    tcase_add_test(tests, a_score_without_a_replay_says_so);
    tcase_add_test(tests, no_scores_is_said_in_words);
}
