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

START_TEST(scores_open_on_the_last_table_and_one_list_has_the_others)
{
    leave_game("--name Zero --speed 5", 1);
    const app *ui = open_scores("");
    assert_selected(ui, "2 Third 20 new");
    type("\t");
    assert_shows("1 of 3");
    assert_selected(ui, "m classic, speed 8");
    assert_selected(ui, "30 Second");
    type("j");
    assert_selected(ui, "m arcade");
    type("j\r");
    assert_selected(ui, "1 Zero 10");
    assert_hides("new");
    type("\t");
    assert_selected(ui, "speed 5");
    type(HOME);
    escape();
    assert_selected(ui, "Zero");
    escape();
    assert_selected(ui, "Scores");
}
END_TEST

START_TEST(the_last_game_counts_although_it_got_no_entry)
{
    for (int i = 0; i < SCORES_KEPT; i++)
        leave_game("--name Ada", 2);
    leave_game("--name Bob --speed 5", 1);
    leave_game("--name Cy", 1);
    const app *ui = open_menu("");
    click_on("Scores");
    assert_selected(ui, "Ada 20");
    assert_hides("Cy");
    ui = open_menu("--kiosk --name Di");
    click_on("Scores");
    assert_selected(ui, "Bob 10");
}
END_TEST

START_TEST(tied_scores_share_a_rank)
{
    leave_game("--name Ada", 3);
    leave_game("--name Bob", 1);
    const app *ui = open_scores("");
    type(HOME);
    assert_selected(ui, "1 Ada 30");
    type("j");
    assert_selected(ui, "1 Second 30");
    type("j");
    assert_selected(ui, "3 Third 20");
}
END_TEST

START_TEST(the_oldest_of_ten_thousand_tables_can_be_reached)
{
    put_file(DATA "scores", "snake-scores = 1\n");
    FILE *file = fopen(DATA "scores", "a");
    for (int i = 0; i < 10000; i++)
        fprintf(file, "mode%d 0\tBox\t10\t4\t2027-01-01 00:00:00\ta%05d\tAda%d\n", i, i, i);
    fclose(file);
    const app *ui = open_menu("");
    click_on("Scores");
    assert_selected(ui, "Ada9999");
    type("\t" END);
    assert_shows("10000 of 10000");
    type("\r");
    assert_selected(ui, "Ada0");
}
END_TEST

START_TEST(a_table_marks_the_newest_entry_and_replays_it)
{
    const app *ui = open_scores("");
    assert_selected(ui, "2 Third 20 new");
    assert_shows("Length 5");
    press("\r");
    assert_shows("Third on m");
    assert_hides("Player");
    escape();
    assert_selected(ui, "Third");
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
    assert_selected(ui, "1 Ada 3 moves");
    assert_shows("Score 30");
}
END_TEST

START_TEST(a_replay_is_saved_under_a_name_that_means_something_and_over_no_file)
{
    const char *name = "third-m-classic-20-2027-01-01.replay";
    open_scores("");
    type("v\r");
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
    type("v");
    assert_hides("ave replay");
    assert_selected(ui, "Third");
}
END_TEST

START_TEST(a_score_without_a_replay_says_so)
{
    open_scores("");
    ck_assert_int_eq(rename(DATA "replays", "elsewhere"), 0);
    type("\r");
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

START_TEST(one_move_is_not_called_moves)
{
    put_pack("halls", 1);
    start("--mode campaign -m halls --name Ada");
    clear_level();
    const app *ui = open_menu("");
    click_on("Scores");
    assert_selected(ui, "Ada 1 move new");
}
END_TEST

void add_score_tests(TCase *tests)
{
    tcase_add_test(tests, scores_open_on_the_last_table_and_one_list_has_the_others);
    tcase_add_test(tests, the_last_game_counts_although_it_got_no_entry);
    tcase_add_test(tests, tied_scores_share_a_rank);
    tcase_add_test(tests, the_oldest_of_ten_thousand_tables_can_be_reached);
    tcase_add_test(tests, a_table_marks_the_newest_entry_and_replays_it);
    tcase_add_test(tests, a_table_that_is_ranked_by_moves_shows_moves);
    tcase_add_test(tests, a_replay_is_saved_under_a_name_that_means_something_and_over_no_file);
    tcase_add_test(tests, a_visitor_can_save_no_replay);
    tcase_add_test(tests, a_score_without_a_replay_says_so);
    tcase_add_test(tests, no_scores_is_said_in_words);
    tcase_add_test(tests, one_move_is_not_called_moves);
}
