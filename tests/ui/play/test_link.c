/* Playing over a link that is slow, changes or stalls. */
#include "suites.h"
#include "support/driver.h"

#include <string.h>

/* Starts on a terminal whose first answer takes that long. */
static app *start_on_link(const char *arguments, int32_t ms)
{
    app *ui = start(arguments);
    link_start(&ui->link, ui->clock.now);
    link_take_unsent(&ui->link);
    pass(ms);
    press(ANSWER);
    return ui;
}

static int32_t questions(app *ui)
{
    return link_take_unsent(&ui->link);
}

static void answer_newest(const app *ui)
{
    answer_question(link_newest_number(&ui->link));
}

/* Lets one move pass, and answers what it asks at once. Returns how much that was. */
static int32_t move_and_answer(app *ui)
{
    pass(MOVE_MS);
    const int32_t asked = questions(ui);
    if (asked > 0)
        answer_newest(ui);
    return asked;
}

START_TEST(at_the_console_only_a_turn_asks)
{
    put_box("m", "", 32, 22, 5, 5);
    app *ui = start_on_link("-m m --seed 3", 1);
    press(RIGHT);
    for (int32_t move = 0; move < 10; move++)
        ck_assert_int_eq(move_and_answer(ui), 0);
    press(DOWN);
    ck_assert_int_eq(questions(ui), 1);
    press(ANSWER);
    ck_assert_int_eq(move_and_answer(ui), 0);
    assert_hides("slow link");
}
END_TEST

START_TEST(a_late_turn_lands_where_the_head_was_seen)
{
    put_box("m", "", 32, 22, 5, 5);
    app *ui = start_on_link("-m m --seed 3", 300);
    assert_shows("slow link 300 ms");
    const spot from = head();
    press(RIGHT);
    pass(5 * MOVE_MS);
    ck_assert_int_eq(questions(ui), 5);
    assert_head(from, 5, 0, '>');
    press(ANSWER ANSWER DOWN);
    assert_head(from, 2, 3, 'v');
}
END_TEST

START_TEST(a_stated_lag_needs_no_questions)
{
    put_box("m", "", 32, 22, 5, 5);
    app *ui = start_on_link("-m m --seed 3 --lag 300", 0);
    const spot from = head();
    press(RIGHT);
    pass(5 * MOVE_MS);
    press(DOWN);
    assert_head(from, 2, 3, 'v');
    ck_assert_int_eq(questions(ui), 0);
    assert_shows("slow link 300 ms");
    pass(5000);
    assert_shows("Game over");
}
END_TEST

START_TEST(an_esc_that_is_decided_late_pauses_where_it_arrived)
{
    put_box("m", "", 32, 22, 30, 10);
    app *ui = start_on_link("-m m --seed 3 --lag 300", 0);
    press(RIGHT);
    pass(MOVE_MS + 290);
    ui->clock.now += 150 * MILLISECOND; /* the loop does not tick while an Esc is undecided */
    escape();
    assert_shows("Paused");
}
END_TEST

START_TEST(a_link_that_slows_down_or_recovers_is_noticed)
{
    put_box("m", "", 32, 22, 5, 2);
    app *ui = start_on_link("-m m --seed 3", 1);
    press(RIGHT);
    move_and_answer(ui);
    press(DOWN);
    ck_assert_int_eq(questions(ui), 1);
    pass(MOVE_MS);
    ck_assert_int_eq(questions(ui), 1);
    pass(MOVE_MS);
    press(ANSWER);
    assert_hides("slow link");
    pass(MOVE_MS);
    press(ANSWER);
    assert_shows("slow link 250 ms");
    for (int32_t move = 0; move < 4; move++)
        move_and_answer(ui);
    ck_assert_int_eq(move_and_answer(ui), 0);
    assert_hides("slow link");
}
END_TEST

START_TEST(nothing_comes_of_a_move_that_is_taken_back)
{
    put_file("m", "food = 1\n#####\n#..>#\n###.#\n#####\n");
    app *ui = start_on_link("-m m", 300);
    press(RIGHT);
    pass(600);
    assert_hides("Game over");
    ck_assert_uint_eq(ui->sound.cues, 0);
    ck_assert(!file_exists(DATA "replays/last.replay"));
    press(DOWN);
    questions(ui);
    press(ANSWER);
    assert_shows("You win");
}
END_TEST

START_TEST(a_meal_counts_only_once_it_is_seen)
{
    put_corridor("m");
    app *ui = start_on_link("-m m", 300);
    press(RIGHT);
    pass(3 * MOVE_MS);
    assert_shows("Score 0");
    ck_assert_uint_eq(ui->sound.cues, 0);
    questions(ui);
    press(ANSWER "q");
    assert_has(run_snake("--verify " DATA "replays/last.replay")->out, "score 10, 1 moves");
}
END_TEST

static const int32_t round_trips[] = {0, 150, 400, 900, 1200, 2900};

START_TEST(a_crash_waits_for_the_player_and_is_no_stall)
{
    put_box("m", "", 32, 22, 30, 10);
    app *ui = start_on_link("-m m --seed 3", round_trips[_i]);
    press(RIGHT);
    pass(MOVE_MS + round_trips[_i]);
    ck_assert_int_eq(questions(ui), 1);
    assert_hides("Game over");
    assert_hides("Paused");
    press(ANSWER);
    pass(GRACE_MS - 1);
    assert_hides("Game over");
    pass(1);
    assert_shows("Game over");
}
END_TEST

/* st answers only the kind of question that has a number. */
START_TEST(a_terminal_that_answers_only_numbered_questions_counts_as_quick)
{
    put_box("m", "", 32, 22, 5, 5);
    app *ui = start("-m m --seed 3");
    link_start(&ui->link, ui->clock.now);
    questions(ui);
    pass(2000);
    for (const char *turn = "ljljljlj"; *turn; turn++) {
        press(formatted("%c", *turn));
        if (questions(ui) > 0 && link_newest_number(&ui->link) != LINK_UNNUMBERED)
            answer_newest(ui);
        pass(2 * MOVE_MS);
        ck_assert_int_eq(ui->link.state, LINK_QUICK);
        ck_assert_int_eq(questions(ui), 0);
    }
}
END_TEST

/* The frames arrive in a bunch, and are answered in one. */
static void run_at_wall_through_a_hiccup(int32_t round_trip_ms)
{
    put_box("m", "", 32, 22, 27, 10);
    app *ui = start_on_link("-m m --seed 3", round_trip_ms);
    press(RIGHT);
    pass(900);
    for (int32_t owed = questions(ui); owed > 0; owed--)
        press(ANSWER);
    pass(MOVE_MS + GRACE_MS - 1);
    assert_hides("Game over");
}

START_TEST(after_a_hiccup_the_last_cell_is_seen_for_a_whole_move)
{
    run_at_wall_through_a_hiccup(round_trips[_i]);
    pass(1);
    assert_shows("Game over");
    run_at_wall_through_a_hiccup(round_trips[_i]);
    const spot at_wall = head();
    press(DOWN);
    pass(MOVE_MS);
    assert_head(at_wall, 0, 2, 'v');
}
END_TEST

START_TEST(the_length_of_a_stall_is_not_taken_for_the_round_trip)
{
    put_box("m", "", 32, 22, 5, 2);
    app *ui = start_on_link("-m m --seed 3", 100);
    press(RIGHT);
    pass(4000);
    for (int32_t owed = questions(ui); owed > 0; owed--)
        press(ANSWER);
    ck_assert_int_eq(questions(ui), 1);
    pass(100);
    press(ANSWER);
    assert_shows("slow link 100 ms");
    assert_shows("link stalled");
}
END_TEST

START_TEST(a_stall_pauses_at_the_last_frame_that_was_seen)
{
    put_box("m", "", 32, 22, 5, 2);
    app *ui = start_on_link("-m m --seed 3", 100);
    const spot from = head();
    press(RIGHT);
    move_and_answer(ui);
    pass(3000);
    assert_shows("link stalled");
    assert_head(from, 1, 0, '>');
    const int32_t owed = questions(ui);
    press("p"); /* typed into the stall, and so not meant to resume */
    for (int32_t i = 0; i < owed; i++)
        press(ANSWER);
    assert_shows("Paused");
    press("p");
    pass(800);
    assert_head(from, 2, 0, '>');
}
END_TEST

START_TEST(a_terminal_that_stops_answering_pauses_the_game_once)
{
    put_box("m", "", 32, 22, 29, 10);
    app *ui = start_on_link("-m m", 0);
    press(RIGHT);
    pass(_i == 0 ? 2000 : 60000);
    questions(ui);
    assert_shows("link stalled");
    press("p");
    pass(1000);
    assert_shows("Game over");
}
END_TEST

START_TEST(questions_that_were_lost_do_not_end_the_help)
{
    put_box("m", "", 32, 22, 5, 5);
    app *ui = start_on_link("-m m --seed 3", 200);
    const spot from = head();
    press(RIGHT);
    pass(20000);
    questions(ui);
    press("p");
    ck_assert_int_eq(questions(ui), 1);
    pass(200);
    answer_newest(ui);
    pass(600 + 2 * MOVE_MS);
    ck_assert_int_eq(questions(ui), 3);
    press(ANSWER DOWN);
    assert_head(from, 1, 2, 'v');
}
END_TEST

START_TEST(a_first_question_that_was_lost_is_asked_again)
{
    app *ui = start("-m box");
    link_start(&ui->link, ui->clock.now);
    questions(ui);
    pass(6000);
    press(RIGHT);
    ck_assert_int_eq(questions(ui), 1);
    pass(100);
    answer_newest(ui);
    assert_shows("slow link 100 ms");
}
END_TEST

START_TEST(an_answer_counts_for_its_own_frame_whatever_became_of_the_others)
{
    int32_t numbers[6];
    put_box("m", "", 32, 22, 5, 5);
    app *ui = start_on_link("-m m --seed 3", 300);
    const spot from = head();
    press(RIGHT);
    for (int32_t move = 0; move < COUNT(numbers); move++) {
        pass(MOVE_MS);
        questions(ui);
        numbers[move] = link_newest_number(&ui->link);
    }
    answer_question(numbers[3]); /* three were lost */
    answer_question(numbers[3]); /* it comes twice */
    answer_question(numbers[1]); /* one comes late */
    press(DOWN);
    assert_head(from, 4, 2, 'v');
}
END_TEST

/* The focus comes back with the terminal's report, or with any key. */
START_TEST(nothing_is_asked_without_the_focus)
{
    app *ui = start_on_link("-m box", 200);
    link_send_frame(&ui->link, 1, false, ui->clock.now);
    press("\033[O");
    for (int32_t frame = 2; frame < 50; frame++) { /* as in a room, which goes on */
        pass(MOVE_MS);
        link_send_frame(&ui->link, frame, false, ui->clock.now);
        ck_assert_int_eq(link_seen(&ui->link), frame);
    }
    ck_assert_int_eq(questions(ui), 0);
    ck_assert(!link_is_stalled(&ui->link));
    press(_i == 0 ? "\033[I" : "z");
    ck_assert_int_eq(questions(ui), 1);
}
END_TEST

/* OpenSSH sends keys and answers only every 20 to 24 ms. */
static const struct {
    int32_t least_ms, speed;
    bool asks;
} ticking_links[] = {{0, 8, false}, {0, 30, true}, {30, 8, true}, {150, 4, true}};

START_TEST(a_link_with_ticks_is_asked_only_if_need_be_and_its_label_is_steady)
{
    const int32_t least_ms = ticking_links[_i].least_ms;
    const int32_t move_ms = 1000 / ticking_links[_i].speed;
    terminal_link link = {0};
    char first[32] = "";
    char label[32] = "";
    int32_t asked = 0;
    nanos now = SECOND;
    link_start(&link, now);
    for (int32_t move = 0; move < 200; move++, now += move_ms * MILLISECOND) {
        link_send_frame(&link, move, false, now);
        if (move % 10 == 0)
            link_send_turn(&link, now);
        if (link_take_unsent(&link) == 0)
            continue;
        asked++;
        const int32_t ms = least_ms + (move % 10 == 0 ? 24 : move * 7 % 24);
        link_take_answer(&link, link_newest_number(&link), now + ms * MILLISECOND);
        link_describe(&link, move == 0 ? first : label, sizeof label);
        ck_assert(move == 0 || strcmp(label, first) == 0);
    }
    ck_assert(ticking_links[_i].asks ? asked > 150 : asked == 20);
}
END_TEST

START_TEST(an_idle_player_is_warned_and_a_watcher_sees_the_match_out)
{
    app *ui = start("--kiosk --name Ada -m box --idle 60");
    pass(49000);
    assert_hides("Still there?");
    pass(1000);
    assert_shows("Still there?");
    press("z");
    ui->screens.top->watching = true;
    pass(200000);
    assert_hides("Still there?");
    ui->screens.top->watching = false;
    pass(9000);
    assert_shows("Still there?");
    pass(1000);
    ck_assert_ptr_null(ui->screens.top);
}
END_TEST

START_TEST(a_correction_just_before_a_move_is_shown_with_it)
{
    put_box("m", "", 32, 22, 5, 5);
    start_on_link("-m m --seed 3 --lag 300", 0);
    const spot from = head();
    press(RIGHT);
    pass(6 * MOVE_MS - 10);
    press(DOWN);
    assert_head(from, 5, 0, '>');
    pass(10);
    assert_head(from, 3, 3, 'v');
}
END_TEST

void add_link_tests(TCase *tests)
{
    tcase_add_test(tests, a_correction_just_before_a_move_is_shown_with_it);
    tcase_add_test(tests, a_first_question_that_was_lost_is_asked_again);
    tcase_add_test(tests, an_answer_counts_for_its_own_frame_whatever_became_of_the_others);
    tcase_add_loop_test(tests, nothing_is_asked_without_the_focus, 0, 2);
    tcase_add_loop_test(tests, a_link_with_ticks_is_asked_only_if_need_be_and_its_label_is_steady,
                        0, COUNT(ticking_links));
    tcase_add_test(tests, an_idle_player_is_warned_and_a_watcher_sees_the_match_out);
    tcase_add_test(tests, a_terminal_that_answers_only_numbered_questions_counts_as_quick);
    tcase_add_test(tests, at_the_console_only_a_turn_asks);
    tcase_add_test(tests, a_late_turn_lands_where_the_head_was_seen);
    tcase_add_test(tests, a_stated_lag_needs_no_questions);
    tcase_add_test(tests, an_esc_that_is_decided_late_pauses_where_it_arrived);
    tcase_add_test(tests, a_link_that_slows_down_or_recovers_is_noticed);
    tcase_add_test(tests, nothing_comes_of_a_move_that_is_taken_back);
    tcase_add_test(tests, a_meal_counts_only_once_it_is_seen);
    tcase_add_loop_test(tests, a_crash_waits_for_the_player_and_is_no_stall, 0, COUNT(round_trips));
    tcase_add_loop_test(tests, after_a_hiccup_the_last_cell_is_seen_for_a_whole_move, 0, 2);
    tcase_add_test(tests, the_length_of_a_stall_is_not_taken_for_the_round_trip);
    tcase_add_test(tests, a_stall_pauses_at_the_last_frame_that_was_seen);
    tcase_add_loop_test(tests, a_terminal_that_stops_answering_pauses_the_game_once, 0, 2);
    tcase_add_test(tests, questions_that_were_lost_do_not_end_the_help);
}
