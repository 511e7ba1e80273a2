/* How the link's questions travel: with the frame, through multiplexers, and never to the shell. */
#include "game.h"
#include "suites.h"
#include "support/laps.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static int32_t questions(const pty *term)
{
    return count_of(term->output, "\033[5n") + count_of(term->output, "\033[6n");
}

/* Sets off on an empty torus, and returns once the game is asking with every move. */
static void play_far_away(pty *term, const char *options)
{
    begin(term, formatted("snake -m torus --seed 1 %s", options));
    pty_expect(term, " ms");
    pty_send(term, RIGHT);
    pty_expect_that(term, questions(term) >= 5);
}

/* Counts both at a moment when the game is not writing. */
static int64_t writes_beyond_questions(pty *term)
{
    for (;;) {
        const int64_t writes = process_counter(term->process, "io", "syscw");
        pty_pump(term, clock_now() + 5 * MILLISECOND);
        if (writes < 0)
            skip_test("there is no /proc/PID/io");
        if (writes == process_counter(term->process, "io", "syscw"))
            return writes - questions(term);
    }
}

START_TEST(a_question_costs_no_write_of_its_own)
{
    enum { MOVES = 30 };
    pty term = {.round_trip = 150 * MILLISECOND};
    play_far_away(&term, "--speed 20");
    const int64_t before = writes_beyond_questions(&term);
    const int32_t first = questions(&term);
    pty_expect_that(&term, questions(&term) >= first + MOVES);
    ck_assert_int_lt(writes_beyond_questions(&term) - before, MOVES / 4);
    pty_free(&term);
}
END_TEST

START_TEST(a_full_queue_of_answers_stays_out_of_the_shell)
{
    pty term = {.round_trip = 1600 * MILLISECOND};
    play_far_away(&term, "--speed 60");
    term.stalled = true;
    pty_expect_that(&term, strstr(term.output, "Paused"));
    kill(term.process, SIGTERM);
    pty_run_for(&term, 100 * MILLISECOND);
    term.stalled = false;
    ck_assert_int_eq(pty_finish(&term), -SIGTERM);
    ck_assert_int_eq(pty_unread(&term), 0);
    ck_assert_int_gt(questions(&term), 100); /* as many as 240, unless the machine is busy */
    pty_free(&term);
}
END_TEST

START_TEST(no_answer_reaches_the_shell_during_a_suspension)
{
    pty term = {.round_trip = 300 * MILLISECOND};
    put_file("job", "set -m; \"$SNAKE\" -m torus --speed 60; echo suspended; exec sleep 9\n");
    begin(&term, "sh job");
    pty_expect(&term, " ms");
    pty_send(&term, RIGHT);
    pty_expect_that(&term, questions(&term) >= 20);
    pty_send(&term, "\032");
    pty_expect(&term, "suspended");
    pty_run_for(&term, term.round_trip);
    ck_assert_int_eq(pty_unread(&term), 0);
    pty_free(&term);
}
END_TEST

static const struct {
    const char *program, *command, *settings;
    bool passes;
} multiplexers[] = {
    {"screen", "screen -c settings", "startup_message off\nautodetach off\n", true},
    {"tmux", "tmux -S socket -f settings new",
     "set -g destroy-unattached on\nset -g allow-passthrough on\n", true},
    {"tmux", "tmux -S socket -f settings new", "set -g destroy-unattached on\n", false},
};

START_TEST(inside_a_multiplexer_the_real_terminal_is_asked)
{
    pty term = {.width = 100, .height = 30, .round_trip = 200 * MILLISECOND};
    if (run_command(formatted("which %s", multiplexers[_i].program))->status != 0)
        skip_test("there is no %s", multiplexers[_i].program);
    setenv("SCREENDIR", formatted("%s/screens", getenv("HOME")), 1);
    put_file("settings", multiplexers[_i].settings);
    put_file("job", "\"$SNAKE\" -m torus --seed 1; echo \"ended with $?\"; read -r typed\n"
                    "echo \"typed <$typed>\"; read -r _\n");
    begin(&term, formatted("%s sh job", multiplexers[_i].command));
    if (multiplexers[_i].passes)
        pty_expect(&term, " ms"); /* the round trip, which the multiplexer alone would not show */
    pty_send(&term, UP);
    pty_expect_that(&term, head_on(&term).glyph == '^');
    if (multiplexers[_i].passes) /* it asks with every move only if the answers are slow */
        pty_expect_that(&term, questions(&term) >= 6);
    else
        ck_assert_int_eq(questions(&term), 0);
    pty_send(&term, "q");
    pty_expect(&term, "ended with 0");
    pty_send(&term, "\r");
    pty_expect(&term, "typed <>");
    pty_send(&term, "\r");
    pty_finish(&term);
    pty_free(&term);
}
END_TEST

static void tell_tmux(const char *command)
{
    ck_assert_int_eq(run_command(formatted("tmux -S socket %s", command))->status, 0);
}

/* With the settings that the manual gives. */
static void begin_in_tmux(pty *term, const char *options)
{
    if (run_command("which tmux")->status != 0)
        skip_test("there is no tmux");
    put_file("settings", "set -g allow-passthrough on\nset -g focus-events on\n"
                         "set -g destroy-unattached on\n");
    put_file("job", formatted("exec \"$SNAKE\" --theme mono --seed 1 %s\n", options));
    begin(term, "tmux -S socket -f settings new sh job");
    pty_expect(term, " ms");
}

/* tmux drops every question while it shows a message. */
START_TEST(turns_land_after_tmux_has_shown_a_message)
{
    pty term = {.width = 90, .height = 46, .round_trip = 150 * MILLISECOND};
    laps_put_field();
    begin_in_tmux(&term, "-m field -s 6");
    lap_course course = laps_on_field(&term, 10);
    course.turns = 4;
    course.least_reaction = course.most_reaction = 60 * MILLISECOND;
    pty_send(&term, RIGHT);
    pty_expect_that(&term, head_on(&term).x > course.top_left.x);
    tell_tmux("display-message -d 400 hello");
    pty_expect(&term, "hello");
    pty_expect_that(&term, !pty_shows(&term, "hello"));
    ck_assert_int_eq(laps_run(&term, &course), course.turns);
    pty_free(&term);
}
END_TEST

START_TEST(a_room_asks_nothing_while_another_pane_has_the_focus)
{
    pty term = {.width = 200, .height = 50, .round_trip = 100 * MILLISECOND};
    begin_in_tmux(&term, "--mode arena");
    pty_expect_that(&term, questions(&term) >= 5);
    tell_tmux("split-window -h cat");
    pty_run_for(&term, SECOND / 2);
    const int32_t asked = questions(&term);
    pty_run_for(&term, 2 * SECOND);
    ck_assert_int_eq(questions(&term), asked);
    tell_tmux("select-pane -L");
    pty_expect_that(&term, questions(&term) >= asked + 5);
    pty_free(&term);
}
END_TEST

static const char *const ways_out[] = {"q", "\032", "\003"};

START_TEST(leaving_a_terminal_that_has_stopped_answering_keeps_what_is_typed)
{
    pty term = {.round_trip = 60 * MILLISECOND};
    put_file("job",
             "set -m; trap : INT; \"$SNAKE\" -m torus; read -r typed; echo \"typed <$typed>\"\n");
    begin(&term, "sh job");
    pty_expect(&term, " ms");
    term.mute = true;
    pty_send(&term, RIGHT);
    pty_expect(&term, "link stalled");
    pty_send(&term, ways_out[_i]);
    pty_run_for(&term, SECOND);
    pty_send(&term, "ls\r");
    pty_expect(&term, "typed <ls>");
    pty_free(&term);
}
END_TEST

void add_questions_tests(TCase *tests)
{
    tcase_add_test(tests, a_question_costs_no_write_of_its_own);
    tcase_add_test(tests, turns_land_after_tmux_has_shown_a_message);
    tcase_add_test(tests, a_room_asks_nothing_while_another_pane_has_the_focus);
    tcase_add_loop_test(tests, leaving_a_terminal_that_has_stopped_answering_keeps_what_is_typed, 0,
                        COUNT(ways_out));
    tcase_add_test(tests, a_full_queue_of_answers_stays_out_of_the_shell);
    tcase_add_test(tests, no_answer_reaches_the_shell_during_a_suspension);
    tcase_add_loop_test(tests, inside_a_multiplexer_the_real_terminal_is_asked, 0,
                        COUNT(multiplexers));
}
