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

START_TEST(the_overview_has_a_row_a_mode_with_the_latest_played_first)
{
    leave_game("--name Zero --speed 5", 1);
    const app *ui = open_scores("");
    assert_shows("1 of 2");
    assert_selected(ui, "classic 2 20 2027-01-01");
    assert_shows("Third on m");
    type("j");
    assert_selected(ui, "arcade 1");
    type("k\r");
    assert_shows("1 of 2");
    assert_selected(ui, "m speed 8 30");
    assert_shows("Second on m");
    type("j");
    assert_selected(ui, "m speed 5 10");
}
END_TEST

START_TEST(tied_scores_share_a_rank)
{
    leave_game("--name Ada", 3);
    leave_game("--name Bob", 1);
    const app *ui = open_scores("");
    type("\r\r" HOME);
    assert_selected(ui, "1 Ada 30");
    type("j");
    assert_selected(ui, "1 Second 30");
    type("j");
    assert_selected(ui, "3 Third 20");
}
END_TEST

START_TEST(a_file_with_very_many_modes_loses_no_table)
{
    put_file(DATA "scores", "snake-scores = 1\n");
    FILE *file = fopen(DATA "scores", "a");
    for (int i = 0; i < 40; i++)
        fprintf(file, "mode%d 0\tBox\t10\t4\t2027-01-01 00:00:%02d\ta%d\tAda\n", i, i, i);
    fclose(file);
    const app *ui = open_menu("");
    click_on("Scores");
    type(END);
    assert_shows("16 of 16");
    assert_selected(ui, "mode24 25");
}
END_TEST

START_TEST(a_table_marks_the_newest_entry_replays_it_and_turns_to_the_next)
{
    leave_game("--name Zero --speed 5", 1);
    const app *ui = open_scores("");
    type("\r\r");
    assert_selected(ui, "2 Third 20 new");
    assert_shows("Length 5");
    press("\r");
    assert_shows("Third on m");
    escape();
    type("l");
    assert_selected(ui, "Zero");
    assert_hides("new");
    escape();
    assert_selected(ui, "speed 5");
}
END_TEST

START_TEST(a_table_that_is_ranked_by_moves_shows_moves)
{
    put_pack("halls", 3);
    put_file("halls/campaign", "3 = 3 2\n");
    start("--mode campaign -m halls --name Ada");
    clear_level();
    const app *ui = open_menu("");
    click_on("Scores");
    assert_selected(ui, "3 moves");
    type("\r\r");
    assert_selected(ui, "1 Ada 3 moves");
    assert_shows("Score 30");
}
END_TEST

START_TEST(a_replay_is_saved_under_a_name_that_means_something_and_over_no_file)
{
    const char *name = "third-m-classic-20-2027-01-01.replay";
    open_scores("");
    type("\r\rv\r");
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
    type("\r\rv");
    assert_hides("ave replay");
    assert_selected(ui, "Third");
}
END_TEST

START_TEST(a_score_without_a_replay_says_so)
{
    open_scores("");
    ck_assert_int_eq(rename(DATA "replays", "elsewhere"), 0);
    type("\r\r\r");
    assert_shows("This score has no replay");
    type("v");
    assert_shows("This score has no replay");
}
END_TEST

START_TEST(no_scores_is_said_in_words)
{
    const app *ui = open_menu("");
    click_on("Scores");
    assert_shows("No scores yet");
    assert_selected(ui, "Scores");
}
END_TEST

void add_score_tests(TCase *tests)
{
    tcase_add_test(tests, the_overview_has_a_row_a_mode_with_the_latest_played_first);
    tcase_add_test(tests, tied_scores_share_a_rank);
    tcase_add_test(tests, a_file_with_very_many_modes_loses_no_table);
    tcase_add_test(tests, a_table_marks_the_newest_entry_replays_it_and_turns_to_the_next);
    tcase_add_test(tests, a_table_that_is_ranked_by_moves_shows_moves);
    tcase_add_test(tests, a_replay_is_saved_under_a_name_that_means_something_and_over_no_file);
    tcase_add_test(tests, a_visitor_can_save_no_replay);
    tcase_add_test(tests, a_score_without_a_replay_says_so);
    tcase_add_test(tests, no_scores_is_said_in_words);
}
