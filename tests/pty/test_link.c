/* A slow link, with real delays. */
#include "game.h"
#include "suites.h"

#include <signal.h>

/* Sets off toward a wall at four moves a second, and returns once the head is seen next to it. */
static void run_at_wall(pty *term)
{
    put_box("m", "speed = 4\n", 32, 22, 27, 10);
    begin(term, "snake -m m --seed 3 --theme classic");
    pty_send(term, RIGHT);
    pty_expect(term, "> ##");
}

static const int32_t round_trips[] = {0, 150, 400};

START_TEST(a_turn_at_a_wall_is_in_time_at_any_distance)
{
    pty term = {.round_trip = round_trips[_i] * MILLISECOND};
    run_at_wall(&term);
    pty_run_for(&term, 110 * MILLISECOND);
    pty_send(&term, DOWN);
    pty_expect_that(&term, head_on(&term).y >= 14);
    ck_assert(!pty_shows(&term, "Game over"));
    ck_assert(round_trips[_i] == 0 || pty_shows(&term, "slow link"));
    pty_expect(&term, "Game over");
    quit(&term);
    pty_free(&term);
}
END_TEST

START_TEST(a_terminal_that_never_answers_plays_as_usual)
{
    pty term = {.round_trip = 400 * MILLISECOND, .mute = true};
    run_at_wall(&term);
    pty_send(&term, DOWN);
    pty_expect(&term, "Game over");
    ck_assert_int_le(count_of(term.output, "\033[6n"), 3); /* with a key, and never with a move */
    quit(&term);
    pty_free(&term);
}
END_TEST

START_TEST(a_stall_ends_in_a_pause_and_a_living_snake)
{
    pty term = {0};
    begin(&term, "snake -m box --seed 3");
    pty_send(&term, RIGHT);
    pty_expect_that(&term, head_on(&term).x > 24);
    term.stalled = true;
    pty_run_for(&term, 5 * SECOND);
    term.stalled = false;
    pty_expect(&term, "link stalled");
    pty_send(&term, "p" DOWN);
    pty_expect_that(&term, head_on(&term).y >= 15);
    ck_assert(!pty_shows(&term, "Game over"));
    pty_free(&term);
}
END_TEST

START_TEST(no_answer_lands_in_the_shell)
{
    pty term = {.round_trip = 400 * MILLISECOND};
    pty_start(&term, "snake -m box");
    quit(&term);
    pty_free(&term);

    term = (pty){.round_trip = 400 * MILLISECOND};
    put_box("m", "speed = 4\n", 32, 22, 27, 10);
    begin(&term, "snake -m m");
    pty_send(&term, RIGHT);
    pty_expect_that(&term, count_of(term.output, "\033[6n") >= 1);
    kill(term.process, SIGTERM);
    ck_assert_int_eq(pty_finish(&term), -SIGTERM);
    ck_assert_int_eq(pty_unread(&term), 0);
    pty_free(&term);
}
END_TEST

void add_link_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_turn_at_a_wall_is_in_time_at_any_distance, 0, COUNT(round_trips));
    tcase_add_test(tests, a_terminal_that_never_answers_plays_as_usual);
    tcase_add_test(tests, a_stall_ends_in_a_pause_and_a_living_snake);
    tcase_add_test(tests, no_answer_lands_in_the_shell);
}
