#include "steps.h"
#include "suites.h"

#include "store/player/unfinished.h"

#define FOLDER STATE "unfinished"

static app *list_four_games(void)
{
    for (int32_t moves = 1; moves <= 4; moves++)
        leave_game("", moves);
    app *ui = open_menu("");
    assert_selected(ui, "Continue m, 40 points");
    type("\t");
    assert_shows("1 of 4");
    return ui;
}

START_TEST(enter_continues_the_latest_game_even_before_its_preview)
{
    leave_game("", 1);
    leave_game("", 3);
    start("");
    press("\r");
    assert_shows("Paused");
    assert_shows("Score 30");
}
END_TEST

START_TEST(a_damaged_file_does_not_take_the_place_of_a_game)
{
    leave_game("", 3);
    put_file(FOLDER "/ffff.replay", "junk\n");
    start("");
    press("\r");
    assert_shows("Score 30");
}
END_TEST

START_TEST(continue_shows_the_game_as_it_was_left)
{
    leave_game("", 3);
    const app *ui = open_menu("");
    assert_selected(ui, "Continue");
    assert_shows("30 points on m, classic");
    assert_shows("##o=o=o=o=o=:>");
    type(DOWN);
    assert_hides("30 points on");
}
END_TEST

START_TEST(the_list_previews_and_continues_any_game)
{
    const app *ui = list_four_games();
    type("jj");
    assert_selected(ui, "20 m classic");
    assert_shows("##o=o=o=o=:>");
    press("\r");
    assert_shows("Score 20");
    escape();
    assert_selected(ui, "Continue");
}
END_TEST

START_TEST(a_game_is_discarded_only_after_a_yes)
{
    const app *ui = list_four_games();
    type("jx");
    assert_shows("Discard this game?");
    type("\r");
    ck_assert_int_eq(files_in(FOLDER), 4);
    type("xy");
    ck_assert_int_eq(files_in(FOLDER), 3);
    assert_selected(ui, "20 m");
    type("k");
    assert_selected(ui, "40 m");
}
END_TEST

START_TEST(discarding_the_last_game_leads_back_to_play_and_the_scores_stay)
{
    const app *ui = list_four_games();
    type("xyxyxyxy");
    ck_assert_int_eq(files_in(FOLDER), 0);
    assert_hides("Continue");
    assert_selected(ui, "Play");
    ck_assert_int_eq(count_of(get_file(DATA "scores"), "\n"), 5);
}
END_TEST

START_TEST(a_game_that_another_terminal_has_taken_is_not_discarded)
{
    const app *ui = list_four_games();
    unfinished_games left;
    file_claim claim;
    problem why;
    ck_assert(unfinished_list(&left, &ui->user.who, &why));
    ck_assert(unfinished_claim(&claim, &ui->user.who, left.games[0].id, &why));
    type("xy");
    assert_shows("Not discarded");
    ck_assert_int_eq(files_in(FOLDER), 4);
    claim_release(&claim);
    unfinished_games_free(&left);
}
END_TEST

START_TEST(a_new_game_is_one_step_from_continue)
{
    leave_game("", 2);
    open_menu("");
    press(RIGHT "\r");
    assert_shows("Score 0");
    ck_assert_int_eq(files_in(FOLDER), 1);
}
END_TEST

START_TEST(a_damaged_game_is_listed_and_can_be_discarded)
{
    put_file(FOLDER "/abc.replay", "damaged");
    const app *ui = open_menu("");
    assert_shows("A damaged game");
    type("\t");
    assert_selected(ui, "damaged");
    type("xy");
    assert_selected(ui, "Play");
}
END_TEST

/* Goes from a game with a score to the menu, and does not wait for the game to be saved. */
static app *leave_for_the_menu(void)
{
    put_corridor(DATA "maps/m.txt");
    put_file(CONFIG, "map = m\n");
    app *ui = open_menu("");
    press("\r" RIGHT);
    pass(2 * MOVE_MS);
    press("p");
    app_press(ui, (key){.code = K_ESCAPE});
    return ui;
}

START_TEST(the_game_just_left_is_offered_once_it_is_saved)
{
    app *ui = leave_for_the_menu();
    app_finish_saving(ui);
    assert_selected(ui, "Continue");
}
END_TEST

void add_unfinished_tests(TCase *tests)
{
    tcase_add_test(tests, enter_continues_the_latest_game_even_before_its_preview);
    tcase_add_test(tests, continue_shows_the_game_as_it_was_left);
    tcase_add_test(tests, the_list_previews_and_continues_any_game);
    tcase_add_test(tests, a_game_is_discarded_only_after_a_yes);
    tcase_add_test(tests, discarding_the_last_game_leads_back_to_play_and_the_scores_stay);
    tcase_add_test(tests, a_game_that_another_terminal_has_taken_is_not_discarded);
    tcase_add_test(tests, a_new_game_is_one_step_from_continue);
    tcase_add_test(tests, a_damaged_game_is_listed_and_can_be_discarded);
    tcase_add_test(tests, the_game_just_left_is_offered_once_it_is_saved);
    tcase_add_test(tests, a_damaged_file_does_not_take_the_place_of_a_game);
}
