/* What is kept of a game: scores, replays, and the game itself. */
#include "suites.h"
#include "support/driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static app *score_thirty(const char *arguments)
{
    put_corridor("m");
    app *ui = start(formatted("-m m %s", arguments));
    press(RIGHT);
    pass(3 * MOVE_MS);
    return ui;
}

static int32_t games_on_offer(void)
{
    unfinished_games list;
    problem why;
    ck_assert(unfinished_list(&list, &(profile){0}, &why));
    const int32_t count = list.count;
    unfinished_games_free(&list);
    return count;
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
    start("-m other --seed 1");
    assert_shows("Best 0");
}
END_TEST

START_TEST(a_restart_knows_the_best_that_was_just_set)
{
    score_thirty("");
    press("pr");
    assert_shows("Best 30");
}
END_TEST

START_TEST(where_nothing_can_be_saved_the_game_says_so)
{
    put_file(".local", "not a folder");
    const app *ui = score_thirty("");
    pass(2000);
    assert_shows("You win");
    assert_shows("Score not saved");
    press("q");
    assert_has(ui->report.trouble.text, "Score not saved: ");
    ck_assert(!ui->report.failed);
}
END_TEST

START_TEST(a_copy_that_failed_is_forgotten_once_the_game_is_saved)
{
    put_file(".local/state", "not a folder");
    const app *ui = score_thirty("");
    press("p");
    assert_has(ui->display.notice, "Unfinished game not saved");
    ck_assert_int_eq(remove(".local/state"), 0);
    press("q");
    ck_assert_str_eq(ui->report.trouble.text, "");
    ck_assert_int_eq(games_on_offer(), 1);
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

START_TEST(a_game_without_a_move_spares_a_recording)
{
    score_thirty("--record r");
    start("-m m --record r");
    press("q");
    assert_has(run_snake("--verify r")->out, "score 30");
}
END_TEST

START_TEST(an_unfinished_game_continues_and_its_score_stands_once)
{
    score_thirty("");
    press("q");
    start("--theme classic");
    press("\r");
    assert_shows("Paused");
    assert_shows("Score 30");
    press("p");
    pass(3000);
    assert_shows("Score 90: a new best!");
    ck_assert_int_eq(count_of(get_file(DATA "scores"), "\n"), 2);
    start("");
    assert_hides("Continue");
}
END_TEST

START_TEST(continuing_and_quitting_changes_neither_date_nor_rank)
{
    score_thirty("--name First");
    press("q");
    score_thirty("--name Second");
    press("pr");
    char *before = strdup(get_file(DATA "scores"));
    start_at("", NEW_YEAR_2027 + 9 * A_DAY);
    press("\r");
    assert_shows("Paused");
    press("q");
    ck_assert_str_eq(get_file(DATA "scores"), before);
    free(before);
}
END_TEST

START_TEST(a_game_without_a_score_is_not_kept)
{
    start("-m box --seed 3");
    press(RIGHT);
    pass(2 * MOVE_MS);
    press("pq");
    ck_assert_int_eq(files_in(STATE "unfinished"), 0);
}
END_TEST

START_TEST(a_game_is_copied_within_ten_seconds_and_offered_to_nobody_meanwhile)
{
    put_file("m", "food = 40\n#..>..........................#\n");
    const app *ui = start("-m m -s 1 --record r");
    press(RIGHT);
    pass(10000);
    ck_assert_int_eq(games_on_offer(), 0);
    file_list names;
    problem why;
    ck_assert(file_list_read(STATE "unfinished", &names, &why));
    int32_t copies = 0;
    for (int32_t i = 0; i < names.count; i++)
        copies +=
            count_of(get_file(formatted(STATE "unfinished/%s", names.names[i])), "score = 80 ");
    file_list_free(&names);
    ck_assert_int_eq(copies, 1);
    press("q");
    assert_has(ui->report.farewell, "Score 100 on m, rank 1. Run snake again to continue.");
    ck_assert_int_eq(games_on_offer(), 1);
}
END_TEST

START_TEST(a_discarded_game_is_not_offered_to_the_shell)
{
    const app *ui = score_thirty("");
    escape();
    escape();
    assert_has(ui->report.farewell, "continue");
    press("\txyq");
    ck_assert_int_eq(games_on_offer(), 0);
    assert_lacks(ui->report.farewell, "continue");
}
END_TEST

START_TEST(a_game_that_ends_leaves_no_copy)
{
    score_thirty("");
    press("pp");
    pass(3000);
    assert_shows("You win");
    ck_assert_int_eq(files_in(STATE "unfinished"), 0);
}
END_TEST

START_TEST(a_continued_game_stays_until_its_score_is_saved)
{
    score_thirty("");
    press("q");
    ck_assert_int_eq(rename(DATA "scores", "scores"), 0);
    put_file(DATA "scores/a folder in the way", "");
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        ck_assert_int_eq(games_on_offer(), 1);
        start("");
        press("\rp");
        pass(3000);
        assert_shows(attempt == 0 ? "Score not saved" : "Score 90: a new best!");
        stop();
        if (attempt == 0)
            ck_assert(rename(DATA "scores", "gone") == 0 && rename("scores", DATA "scores") == 0);
    }
    ck_assert_int_eq(games_on_offer(), 0);
}
END_TEST

START_TEST(in_a_room_a_name_has_one_row_and_its_rank_counts_the_others)
{
    app *ui = start("");
    game_request request = {0};
    game_plan plan;
    session game;
    problem why;
    choices_init(&request.chosen);
    request.chosen.value[CHOICE_MODE] = mode_find("duel");
    request.chosen.value[CHOICE_RIVAL] = RIVAL_HARD;
    request.chosen.value[CHOICE_FOOD] = 300;
    ck_assert(plan_make(&plan, &request, app_moment(ui), &why) &&
              session_start(&game, &plan, "Ada", &why));
    snprintf(game.ranked_names[0], PLAYER_NAME_SIZE, "Ada");
    snprintf(game.ranked_names[1], PLAYER_NAME_SIZE, "Bob");
    session_run(&game, 1000);
    for (int32_t saves = 0; saves < 2; saves++) {
        game.saved = false;
        app_save(ui, &game, SAVE_FOR_GOOD);
        app_finish_saving(ui);
        ck_assert_int_eq(ui->last_save.ranks[0], 2);
        ck_assert_int_eq(count_of(get_file(DATA "scores"), "\nduel "), 1);
    }
    session_close(&game);
}
END_TEST

static void play_at_kiosk(const char *options, const char *keys, int32_t moves)
{
    put_corridor(DATA "maps/hall.txt");
    start(formatted("--kiosk -m hall %s", options));
    press(keys);
    pass(moves * MOVE_MS);
}

START_TEST(a_kiosk_asks_a_name_shares_scores_and_keeps_nothing_else)
{
    score_thirty("");
    play_at_kiosk("--idle 60", "\r", 0);
    assert_shows("Who is playing?");
    press("Gus\r" RIGHT);
    pass(2 * MOVE_MS);
    escape();
    escape();
    assert_shows("Scores");
    assert_hides("Continue");
    assert_hides("Editor");
    press(RIGHT DOWN RIGHT);
    pass(59000);
    assert_shows("arcade");
    pass(1000);
    assert_has(run_snake("--scores")->out, "  2.      20  Gus");
    ck_assert(games_on_offer() == 1 && !file_exists(STATE "menu"));
}
END_TEST

START_TEST(at_a_kiosk_a_name_takes_one_row)
{
    for (int32_t moves = 2; moves < 5; moves++)
        play_at_kiosk("", "Keen\r" RIGHT, moves);
    play_at_kiosk("", "Keen\r" RIGHT, 1);
    stop();
    ck_assert_int_eq(count_of(run_snake("--scores")->out, "Keen"), 1);
    assert_has(run_snake("--scores")->out, "40  Keen");
}
END_TEST

START_TEST(a_row_that_was_taken_by_mistake_comes_back)
{
    play_at_kiosk("", "Ada\r" RIGHT, 3);
    play_at_kiosk("", "Ada\r" RIGHT, 30);
    press("n\025Bob\r");
    assert_has(run_snake("--scores")->out, "90  Bob");
    assert_has(run_snake("--scores")->out, "30  Ada");
    ck_assert_int_eq(files_in(DATA "replays"), 2);
}
END_TEST

START_TEST(a_known_player_has_games_of_their_own_and_one_name)
{
    play_at_kiosk("--name Ada", RIGHT, 3);
    start("--kiosk --name Bob");
    assert_hides("Continue");
    start("");
    assert_hides("Continue");
    start("--kiosk --name Ada");
    assert_shows("Continue");
    press("\rp");
    pass(4000);
    assert_shows("You win");
    assert_hides("edit name");
}
END_TEST

void add_keeping_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_score_is_kept_however_the_game_ends, 0, COUNT(endings));
    tcase_add_test(tests, a_board_is_known_by_its_cells_and_rules);
    tcase_add_test(tests, a_restart_knows_the_best_that_was_just_set);
    tcase_add_test(tests, where_nothing_can_be_saved_the_game_says_so);
    tcase_add_test(tests, a_copy_that_failed_is_forgotten_once_the_game_is_saved);
    tcase_add_test(tests, a_saved_name_can_be_edited);
    tcase_add_test(tests, a_game_without_a_move_spares_a_recording);
    tcase_add_test(tests, an_unfinished_game_continues_and_its_score_stands_once);
    tcase_add_test(tests, continuing_and_quitting_changes_neither_date_nor_rank);
    tcase_add_test(tests, a_game_without_a_score_is_not_kept);
    tcase_add_test(tests, a_game_is_copied_within_ten_seconds_and_offered_to_nobody_meanwhile);
    tcase_add_test(tests, a_discarded_game_is_not_offered_to_the_shell);
    tcase_add_test(tests, a_game_that_ends_leaves_no_copy);
    tcase_add_test(tests, in_a_room_a_name_has_one_row_and_its_rank_counts_the_others);
    tcase_add_test(tests, a_continued_game_stays_until_its_score_is_saved);
    tcase_add_test(tests, a_kiosk_asks_a_name_shares_scores_and_keeps_nothing_else);
    tcase_add_test(tests, at_a_kiosk_a_name_takes_one_row);
    tcase_add_test(tests, a_row_that_was_taken_by_mistake_comes_back);
    tcase_add_test(tests, a_known_player_has_games_of_their_own_and_one_name);
}
