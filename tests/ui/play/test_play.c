#include "suites.h"
#include "support/driver.h"

#include <stdlib.h>
#include <string.h>

#define BOX "-m box --seed 3"

static const char *const lengths[] = {"", "length = 2\n"};

START_TEST(a_turn_straight_back_is_ignored)
{
    put_box("m", lengths[_i], 32, 22, 10, 10);
    start("-m m --seed 3");
    const spot from = head();
    press(LEFT);
    pass(1000);
    assert_head(from, 0, 0, '>');
    press(RIGHT);
    pass(MOVE_MS);
    press(LEFT);
    pass(2 * MOVE_MS);
    assert_head(from, 3, 0, '>');
}
END_TEST

static const char *const up_then_left[] = {"\033[A\033[D", "wa", "WA", "kh", "KH"};

START_TEST(two_quick_turns_happen_on_successive_moves)
{
    start(BOX);
    const spot from = head();
    press(RIGHT);
    pass(MOVE_MS + 10);
    press(up_then_left[_i]);
    assert_head(from, 1, 0, '^');
    pass(MOVE_MS);
    assert_head(from, 1, -1, '<');
    pass(MOVE_MS);
    assert_head(from, 0, -1, '<');
}
END_TEST

START_TEST(holding_a_key_changes_neither_the_pace_nor_the_next_turn)
{
    start(BOX);
    const spot from = head();
    for (int32_t time = 0; time < 1000; time += 25) {
        press(RIGHT);
        assert_head(from, time / MOVE_MS, 0, '>');
        pass(25);
    }
    press(DOWN);
    pass(MOVE_MS);
    assert_head(from, 8, 1, 'v');
}
END_TEST

START_TEST(mashing_leaves_at_most_three_turns_waiting)
{
    start(BOX);
    const spot from = head();
    for (int32_t i = 0; i < 10; i++)
        press(DOWN RIGHT);
    pass(6 * MOVE_MS);
    assert_head(from, 1, 5, 'v');
}
END_TEST

START_TEST(a_pause_keeps_the_heading_and_resuming_gives_a_moment)
{
    const app *ui = start(BOX);
    const spot from = head();
    press(RIGHT);
    pass(6 * MOVE_MS);
    press("p" UP);
    assert_shows("Paused");
    assert_head(from, 6, 0, '>');
    ck_assert(app_due(ui) == NEVER);
    pass(5000);
    press(" ");
    assert_shows("Get ready");
    pass(700);
    assert_head(from, 6, 0, '>');
    pass(100);
    assert_head(from, 7, 0, '>');
}
END_TEST

START_TEST(turning_just_past_the_top_edge_is_safe)
{
    put_file("m", "....^...\n........\n........\n........\n........\n");
    start("-m m --seed 1 --zoom 1");
    const spot from = head();
    press(UP);
    pass(MOVE_MS);
    press(RIGHT);
    pass(MOVE_MS);
    assert_head(from, 1, 4, '>');
}
END_TEST

START_TEST(eating_the_last_piece_wins)
{
    put_file("m", "######\n#..>.#\n#....#\n######\n");
    start("-m m --food 5");
    press(RIGHT);
    pass(MOVE_MS);
    assert_shows("Score 10");
    assert_hides("You win");
    press(DOWN LEFT);
    pass(4 * MOVE_MS);
    assert_shows("You win");
    assert_shows("Score 50: a new best!");
}
END_TEST

START_TEST(food_is_visible_and_on_the_grid_at_any_width)
{
    for (int32_t seed = 0; seed < 60; seed++) {
        app_resize(start(formatted("-m box --theme classic --seed %d", (int)seed)), 77 + seed % 4,
                   24);
        ck_assert_int_eq(count_of(picture(), "*"), 1);
        ck_assert_int_eq((picture_find(picture(), "*").x - picture_find(picture(), "#").x) % 2, 0);
    }
}
END_TEST

START_TEST(a_restart_begins_afresh)
{
    start("-m box --mode arcade --food 500 --seed 1");
    const spot from = head();
    press(RIGHT "r");
    pass(1500);
    assert_hides("Score 0");
    press(UP LEFT DOWN);
    pass(3000);
    assert_shows("Game over");
    assert_shows("hit its own body");
    press(UP);
    pass(300);
    press("r");
    assert_shows("Score 0");
    press(RIGHT);
    pass(MOVE_MS - 1);
    assert_head(from, 0, 0, '>');
    pass(MOVE_MS + 1);
    assert_head(from, 2, 0, '>');
}
END_TEST

START_TEST(keys_mashed_at_the_crash_do_not_dismiss_the_panel)
{
    put_box("m", "", 32, 22, 29, 10);
    start("-m m");
    for (int32_t time = 0; time < 1000; time += 50) {
        press(time % 100 ? RIGHT : "r\r");
        pass(50);
    }
    assert_shows("Game over");
    assert_shows("hit a wall");
    pass(300);
    click((spot){1, 1, ' '});
    assert_hides("Game over");
}
END_TEST

START_TEST(missed_moves_are_not_made_up)
{
    app *ui = start(BOX);
    const spot from = head();
    press(RIGHT);
    ui->clock.now += 2 * SECOND;
    pass(MOVE_MS - 1);
    assert_head(from, 1, 0, '>');
}
END_TEST

START_TEST(the_autopilot_plays_on_and_is_never_ranked)
{
    const app *ui = start("--autopilot -m thimble");
    press("++++++++++++");
    ck_assert(app_due(ui) - ui->clock.now >= SECOND / 60);
    for (int32_t i = 0; i < 100 && !strstr(picture(), "You win"); i++)
        pass(100);
    assert_shows("not ranked");
    press("----------");
    pass(3000);
    assert_hides("You win");
    press(UP LEFT);
    assert_hides("take control");
    pass(10000);
    assert_shows("Game over");
    stop();
    ck_assert(!file_exists(DATA "scores"));
}
END_TEST

static const struct {
    const char *options;
    int32_t least, most; /* frames in a second */
} glides[] = {{"--theme blocks", 24, 60},
              {"--theme blocks -s 25", 50, 60},
              {"--theme blocks --glide=no", 8, 8},
              {"--theme blocks --lag 100", 8, 16},
              {"--theme garden", 8, 8}};

START_TEST(the_snake_glides_only_where_it_is_wanted_and_at_60_frames_at_most)
{
    put_box("m", "", 40, 20, 4, 4);
    app *ui = start(formatted("-m m --seed 1 %s", glides[_i].options));
    app_resize(ui, 200, 55);
    picture();
    press(RIGHT);
    pass(MOVE_MS);
    int32_t frames = 0;
    for (const nanos end = ui->clock.now + SECOND; app_due(ui) <= end; frames++) {
        ui->clock.now = app_due(ui);
        app_tick(ui);
        app_draw(ui);
    }
    ck_assert_msg(frames >= glides[_i].least && frames <= glides[_i].most, "%d frames",
                  (int)frames);
    press("p");
    pass(SECOND / MILLISECOND);
    ck_assert(app_due(ui) == NEVER);
}
END_TEST

void add_play_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_turn_straight_back_is_ignored, 0, COUNT(lengths));
    tcase_add_loop_test(tests, two_quick_turns_happen_on_successive_moves, 0, COUNT(up_then_left));
    tcase_add_test(tests, holding_a_key_changes_neither_the_pace_nor_the_next_turn);
    tcase_add_test(tests, mashing_leaves_at_most_three_turns_waiting);
    tcase_add_test(tests, a_pause_keeps_the_heading_and_resuming_gives_a_moment);
    tcase_add_test(tests, turning_just_past_the_top_edge_is_safe);
    tcase_add_test(tests, eating_the_last_piece_wins);
    tcase_add_test(tests, food_is_visible_and_on_the_grid_at_any_width);
    tcase_add_test(tests, a_restart_begins_afresh);
    tcase_add_test(tests, keys_mashed_at_the_crash_do_not_dismiss_the_panel);
    tcase_add_loop_test(tests, the_snake_glides_only_where_it_is_wanted_and_at_60_frames_at_most, 0,
                        COUNT(glides));
    tcase_add_test(tests, missed_moves_are_not_made_up);
    tcase_add_test(tests, the_autopilot_plays_on_and_is_never_ranked);
}
