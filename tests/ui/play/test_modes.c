/* The campaign, the daily game, and games for two. */
#include "suites.h"
#include "support/driver.h"
#include "ui/play/state.h"

#include <stdlib.h>
#include <string.h>

/* Presses the keys that the autopilot would, until the game has so many points or has ended. */
static void play_well(const app *ui, int64_t points)
{
    static const char *const ways[] = {UP, RIGHT, DOWN, LEFT};
    const play *game = (const play *)ui->screens.top;
    const snake_player *snake = snake_game_player(game->game.timeline.shown, 0);
    snake_pilot *pilot = snake_pilot_new(game->game.timeline.shown, 0, SNAKE_HARD);
    while (snake->score < points && !play_has_ended(game)) {
        const snake_dir turn = snake_pilot_choose(pilot, game->game.timeline.shown);
        press(ways[turn == SNAKE_AHEAD ? snake->heading : turn]);
        pass((int32_t)((app_due(ui) - ui->clock.now) / MILLISECOND) + 1);
    }
    snake_pilot_free(pilot);
}

START_TEST(clearing_the_last_level_alone_completes_nothing)
{
    const app *ui = start("--mode campaign");
    start(formatted("--mode campaign --food 900 -m %s",
                    ui->campaign.pack.levels[ui->campaign.pack.count - 1].name));
    play_well(ui, INT64_MAX);
    assert_shows("With options, a level earns one star.");
    assert_hides("complete");
    start("--mode campaign");
    assert_shows("Level 1 ");
}
END_TEST

START_TEST(the_daily_game_depends_on_the_utc_date_alone)
{
    start_at("--mode daily", NEW_YEAR_2027);
    assert_shows("Daily 2027-01-01");
    char *first = strdup(picture());
    put_file(CONFIG, "food = 9\nmap = cross\nrocks = 5\nwrap = yes\nspeed = 30\n");
    setenv("TZ", "AAA-13", 1);
    start_at("--mode daily --seed 5", NEW_YEAR_2027 + A_DAY - 1);
    ck_assert_str_eq(picture(), first);
    start_at("--mode daily", NEW_YEAR_2027 + A_DAY);
    ck_assert(strcmp(picture(), first) != 0);
    free(first);
}
END_TEST

static app *score_daily(const char *options, int64_t wall_time, int64_t points)
{
    app *ui = start_at(formatted("--mode daily %s", options), wall_time);
    play_well(ui, points);
    return ui;
}

START_TEST(a_restart_after_midnight_is_the_new_days_game)
{
    start_at("--mode daily", NEW_YEAR_2027 + A_DAY);
    char *today = strdup(picture());
    app *ui = score_daily("", NEW_YEAR_2027, 10);
    if (_i == 0) {
        ui->clock.wall_time += A_DAY;
        press("p");
    } else {
        start_at("", NEW_YEAR_2027 + A_DAY);
        press("\r");
        assert_shows("Daily 2027-01-01");
    }
    press("r");
    ck_assert_str_eq(picture(), today);
    free(today);
}
END_TEST

START_TEST(the_daily_game_keeps_a_row_a_name_a_streak_and_a_line_to_share)
{
    score_daily("", NEW_YEAR_2027 - A_DAY, 10);
    score_daily("", NEW_YEAR_2027, 30);
    score_daily("--name Bob", NEW_YEAR_2027 + 1, 10);
    const app *ui = score_daily("", NEW_YEAR_2027 + 2, 20);
    press("q");
    assert_has(ui->report.for_a_friend, "Snake daily 2027-01-01: Score 30 [");
    assert_has(ui->report.for_a_friend, "], 2 days in a row");
    ck_assert_int_eq(count_of(get_file(DATA "scores"), " 2027-01-01 speed"), 2);
    assert_has(run_snake("--scores")->out, "30  tester");
}
END_TEST

START_TEST(the_line_to_share_is_of_the_best_daily_game_whatever_follows)
{
    app *ui = score_daily("", NEW_YEAR_2027, 30);
    press("pr");
    play_well(ui, 10);
    press("prq");
    assert_has(ui->report.for_a_friend, "Score 30 [");
    ck_assert_str_eq(ui->report.farewell, "");
}
END_TEST

START_TEST(there_is_no_line_to_share_of_the_autopilot_or_of_no_points)
{
    const app *ui = start(_i == 0 ? "--mode daily --autopilot" : "--mode daily");
    pass(20000);
    press("q");
    ck_assert_str_eq(ui->report.for_a_friend, "");
    assert_has(ui->report.farewell, "Score ");
    assert_lacks(ui->report.farewell, "--mode daily");
}
END_TEST

static const snake_game *ghost_on_screen(const app *ui)
{
    picture();
    return ((const play *)ui->screens.top)->picture.facts.ghost;
}

START_TEST(the_ghost_of_the_best_run_keeps_step_and_changes_nothing)
{
    const char *mode = _i == 0 ? "--mode daily" : "--mode campaign -m box";
    app *ui = start_at(mode, NEW_YEAR_2027);
    ck_assert_ptr_null(ghost_on_screen(ui));
    play_well(ui, 10);
    const snake_cell first_meal = session_snake(&((play *)ui->screens.top)->game, 0)->head;
    play_well(ui, _i == 0 ? 30 : INT64_MAX);

    ui = start_at(mode, NEW_YEAR_2027);
    play_well(ui, 10);
    ck_assert_int_eq(snake_game_player(ghost_on_screen(ui), 0)->head, first_meal);
    ck_assert_int_eq(session_snake(&((play *)ui->screens.top)->game, 0)->head, first_meal);

    ck_assert_ptr_null(ghost_on_screen(start_at(formatted("%s --ghost=no", mode), NEW_YEAR_2027)));
    ck_assert_ptr_null(ghost_on_screen(start_at("-m box", NEW_YEAR_2027)));
}
END_TEST

START_TEST(the_ghost_is_named_once_and_each_meal_is_compared_with_it)
{
    put_file("pack/1.txt", "goal = 2\nfood = 1\n..>.......\n..........\n..........\n..........\n");
    const app *ui = start("-m pack");
    assert_hides("ghost");
    press(UP); /* a detour */
    pass(6 * MOVE_MS);
    play_well(ui, INT64_MAX);
    const int64_t slow = snake_game_moves(((play *)ui->screens.top)->game.timeline.settled);
    pass(1000);
    press("r");
    assert_shows("The ghost is your best run.");
    play_well(ui, INT64_MAX);
    const int64_t quick = snake_game_moves(((play *)ui->screens.top)->game.timeline.settled);
    ck_assert_int_lt(quick, slow);
    assert_shows(formatted("%d ahead", (int)(slow - quick)));
    assert_shows("a new best!");
    pass(1000);
    press("r");
    assert_hides("ghost");
    play_well(ui, 10);
    assert_shows("tied");
    press("pr" UP);
    pass(6 * MOVE_MS);
    play_well(ui, INT64_MAX);
    assert_shows(formatted("%d behind", (int)(slow - quick)));
}
END_TEST

START_TEST(the_daily_result_shows_the_streak_and_a_line_that_fits_80_columns)
{
    for (int32_t day = 0; day < 3; day++) {
        const app *ui = score_daily("", NEW_YEAR_2027 + day / 2 * A_DAY + day, 300);
        for (int32_t i = 0; i < 400 && !strstr(picture(), "Game over"); i++) {
            press(i % 2 ? (i % 4 == 1 ? LEFT : RIGHT) : (i % 4 ? DOWN : UP));
            pass(MOVE_MS);
        }
        ck_assert_int_lt(strlen(ui->report.for_a_friend), 80);
        assert_has(ui->report.for_a_friend, day == 2 ? "2 days in a row" : "snake --mode daily");
        assert_shows(ui->report.for_a_friend);
        pass(200);
        ck_assert_int_eq(ui->screens.top->mouse, MOUSE_OFF);
        ck_assert_int_eq(count_of(picture(), "days in a row!"), day == 2);
    }
}
END_TEST

START_TEST(a_twist_is_explained_until_the_first_move_and_can_be_played)
{
    const snake_twist twist = (snake_twist)(SNAKE_NO_TWIST + 1 + _i / 2);
    const char *name = snake_twist_name(twist);
    put_box("m", _i % 2 ? formatted("twist = %s\n", name) : "", 24, 16, 5, 5);
    const app *ui =
        start(formatted("-m m --seed 1 %s%s", _i % 2 ? "" : "--twist ", _i % 2 ? "" : name));
    assert_shows(snake_twist_about(twist));
    play_well(ui, 50);
    assert_shows("Score 50");
    assert_hides(snake_twist_about(twist));
    stop();
    assert_has(get_file(DATA "scores"), formatted(" twist=%s ", name));
    assert_has(run_snake("--verify " DATA "replays/last.replay")->out, "ok, score 50,");
}
END_TEST

START_TEST(a_game_that_is_continued_gets_no_longer_lag_than_its_table_allows)
{
    put_box("m", "food = 200\n", 32, 22, 5, 5);
    start(_i == 0 ? "-m m --seed 1" : "-m m --seed 1 --lag 900");
    press(RIGHT);
    pass(20 * MOVE_MS);
    const app *ui = start("--lag 3000");
    press("\r");
    assert_shows("Paused");
    ck_assert_int_eq(link_round_trip(&ui->link), (_i == 0 ? FAIR_LAG_MS : 900) * MILLISECOND);
    escape(); /* whatever comes next, such as a room, has all of it again */
    ck_assert_int_eq(link_round_trip(&ui->link), 3000 * MILLISECOND);
}
END_TEST

START_TEST(one_players_keys_cannot_crowd_out_the_others)
{
    put_file(
        "m",
        "..>.........\n............\n............\n............\n............\n.........<..\n");
    start("-m m --mode duel --food 1 --seed 2 --theme classic --zoom 1");
    assert_shows("o=o=>");
    assert_shows("<-x-x");
    for (int32_t i = 0; i < 20; i++)
        press(DOWN RIGHT);
    press("w");
    pass(800);
    ck_assert_int_eq(picture_find_any(picture(), "^").y, picture_find(picture(), "x-x").y - 1);
}
END_TEST

START_TEST(a_duel_goes_to_three_rounds_and_both_scores_count)
{
    put_file("m", "#...>#\n#..>.#\n");
    start("-m m --mode blockade");
    for (int32_t round = 0; round < 5; round++) {
        press(RIGHT);
        pass(900);
        assert_shows(round == 4 ? "Player 2 wins, 2 : 3" : "takes the round");
        pass(1500);
    }
    assert_shows("Game over");
    assert_shows("Best 300");
    assert_shows("tester hit a wall.");
    assert_hides("rank");
    assert_has(run_snake("--scores")->out, "300  tester (P2)");
    assert_has(run_snake("--scores")->out, "200  tester ");
}
END_TEST

static const int32_t moments_ms[] = {-1, 100, 1000};

START_TEST(when_two_play_quit_pauses_first)
{
    put_file("m", "#...>#\n#..>.#\n");
    const app *ui = start("-m m --mode blockade");
    if (moments_ms[_i] >= 0) {
        press(RIGHT);
        pass(moments_ms[_i]);
    }
    press("q");
    assert_shows("Paused");
    press("p");
    assert_hides("Paused");
    press("qq");
    ck_assert_ptr_null(ui->screens.top);
}
END_TEST

void add_modes_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_restart_after_midnight_is_the_new_days_game, 0, 2);
    tcase_add_loop_test(tests, when_two_play_quit_pauses_first, 0, COUNT(moments_ms));
    tcase_add_test(tests, clearing_the_last_level_alone_completes_nothing);
    tcase_add_test(tests, the_daily_game_depends_on_the_utc_date_alone);
    tcase_add_test(tests, the_daily_game_keeps_a_row_a_name_a_streak_and_a_line_to_share);
    tcase_add_test(tests, the_line_to_share_is_of_the_best_daily_game_whatever_follows);
    tcase_add_loop_test(tests, there_is_no_line_to_share_of_the_autopilot_or_of_no_points, 0, 2);
    tcase_add_loop_test(tests, the_ghost_of_the_best_run_keeps_step_and_changes_nothing, 0, 2);
    tcase_add_loop_test(tests, a_twist_is_explained_until_the_first_move_and_can_be_played, 0,
                        2 * (SNAKE_TWIST_COUNT - 1));
    tcase_add_loop_test(tests, a_game_that_is_continued_gets_no_longer_lag_than_its_table_allows, 0,
                        2);
    tcase_add_test(tests, the_ghost_is_named_once_and_each_meal_is_compared_with_it);
    tcase_add_test(tests, the_daily_result_shows_the_streak_and_a_line_that_fits_80_columns);
    tcase_add_test(tests, one_players_keys_cannot_crowd_out_the_others);
    tcase_add_test(tests, a_duel_goes_to_three_rounds_and_both_scores_count);
}
