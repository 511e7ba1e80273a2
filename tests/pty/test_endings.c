/* Signals, hang-ups and failures: the terminal comes back, and nothing is lost. */
#include "game.h"
#include "suites.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

START_TEST(a_signal_saves_restores_and_shows_in_the_status)
{
    pty term = {0};
    begin_scoring(&term, "");
    kill(term.process, endings[_i]);
    ck_assert_int_eq(pty_finish(&term), -endings[_i]);
    ck_assert(pty_is_restored(&term));
    assert_has(run_snake("--scores")->out, "0  tester");
    ck_assert_int_eq(files_in(STATE "unfinished"), 1);
    pty_free(&term);
}
END_TEST

START_TEST(a_crash_restores_the_terminal)
{
    pty term = {0};
    pty_start(&term, "snake");
    pty_expect_that(&term, pty_mode_is_on(&term, 1000));
    kill(term.process, SIGSEGV);
    ck_assert_int_eq(pty_finish(&term), -SIGSEGV);
    ck_assert(pty_is_restored(&term));
    pty_free(&term);
}
END_TEST

static const struct {
    const char *options, *keys, *shown, *kept;
} screens[] = {
    {"", "", "Play", NULL},
    {"", "l\t", "torus", NULL},
    {"-m corridor", RIGHT, "Score 20", DATA "scores"},
    {"-m corridor -s 60", RIGHT, "You win", DATA "scores"},
    {"-m corridor", "?", "Rules", NULL},
    {"--autopilot", "", "Score", NULL},
    {"--edit box", " q", "unsaved changes", STATE "recovered"},
};

START_TEST(a_hang_up_ends_every_screen_also_with_sighup_ignored)
{
    put_file("corridor", CORRIDOR);
    for (int32_t ignored = 0; ignored < 2; ignored++) {
        pty term = {0};
        signal(SIGHUP, ignored ? SIG_IGN : SIG_DFL);
        setenv("HOME", formatted("%s%s", getenv("HOME"), ignored ? "/again" : ""), 1);
        pty_start(&term, formatted("snake %s", screens[_i].options));
        pty_expect_that(&term, pty_mode_is_on(&term, 1004));
        pty_send(&term, screens[_i].keys);
        pty_expect(&term, screens[_i].shown);
        pty_hang_up(&term);
        const int status = pty_finish(&term);
        ck_assert(status == 0 || (status == -SIGHUP && !ignored));
        ck_assert(!screens[_i].kept ||
                  file_exists(formatted("%s/%s", getenv("HOME"), screens[_i].kept)));
        pty_free(&term);
    }
}
END_TEST

START_TEST(ctrl_z_restores_the_terminal_and_fg_returns_to_a_pause)
{
    pty term = {0};
    put_file("corridor", CORRIDOR);
    setenv("PS1", "ready: ", 1);
    pty_start(&term, "sh -im");
    pty_send(&term, "\"$SNAKE\" -m corridor\n");
    pty_expect(&term, "Score 0");
    pty_send(&term, RIGHT);
    pty_expect(&term, "Score 10");
    pty_send(&term, "\032");
    pty_expect(&term, "Stopped");
    ck_assert(!pty_mode_is_on(&term, 1049) && !pty_mode_is_on(&term, 1004));
    ck_assert(!pty_mode_is_on(&term, 2004));
    pty_send(&term, "echo raw: $(stty -a | grep -c -e -icanon -e -ixon); fg\n");
    pty_expect(&term, "Paused");
    assert_has(term.output, "raw: 0");
    ck_assert(pty_mode_is_on(&term, 2004));
    pty_send(&term, "q");
    pty_expect(&term, "Run snake again");
    pty_free(&term);
}
END_TEST

START_TEST(sigstop_and_sigcont_return_to_a_pause)
{
    pty term = {0};
    begin_scoring(&term, "");
    kill(term.process, SIGSTOP);
    pty_run_for(&term, 600 * MILLISECOND);
    const int32_t length = count_of(pty_text(&term), "o=");
    tcsetattr(term.slave, TCSANOW, &term.modes);
    kill(term.process, SIGCONT);
    pty_expect(&term, "Paused");
    pty_expect_that(&term, count_of(pty_text(&term), "o=") == length);
    quit(&term);
    pty_free(&term);
}
END_TEST

START_TEST(a_kiosk_cannot_be_suspended)
{
    pty term = {0};
    struct termios modes;
    begin(&term, "snake --kiosk --name Guest -m box");
    tcgetattr(term.slave, &modes);
    ck_assert_int_eq(modes.c_cc[VSUSP], _POSIX_VDISABLE);
    kill(term.process, SIGTSTP);
    pty_send(&term, "\032" UP);
    pty_expect_that(&term, head_on(&term).glyph == '^');
    ck_assert_int_eq(count_of(term.output, "\033[?1049l"), 1);
    pty_free(&term);
}
END_TEST

START_TEST(a_terminal_that_stops_reading_cannot_cost_the_score)
{
    pty term = {0};
    begin_scoring(&term, "");
    tcflow(term.slave, TCOOFF);
    pty_run_for(&term, 600 * MILLISECOND);
    kill(term.process, SIGTERM);
    ck_assert_int_eq(pty_finish(&term), -SIGTERM);
    assert_has(run_snake("--scores")->out, "0  tester");
    pty_free(&term);
}
END_TEST

/* The first frame of so large a window is more than a terminal's buffer takes, so the game is
 * blocked in write(). With the output stopped, it finds out before it writes. */
START_TEST(a_terminal_that_stops_reading_holds_up_neither_idling_nor_a_signal)
{
    const bool is_kiosk = _i < 2;
    pty term = {.width = 1000, .height = 250};
    int status = 0;
    begin(&term,
          is_kiosk ? "snake --kiosk --name Ada --idle 2 -m labyrinth" : "snake -m labyrinth");
    if (_i == 0)
        tcflow(term.slave, TCOOFF);
    for (int32_t repaints = 0; repaints < 4; repaints++) {
        ck_assert_int_eq(write(term.master, "\f", 1), 1);
        usleep(100000);
    }
    if (!is_kiosk)
        kill(term.process, SIGTERM);
    const nanos give_up = clock_now() + PATIENCE;
    while (waitpid(term.process, &status, WNOHANG) == 0 && clock_now() < give_up)
        usleep(10000);
    term.ended = clock_now() < give_up;
    ck_assert(term.ended);
    ck_assert_int_eq(WTERMSIG(status), is_kiosk ? SIGALRM : SIGTERM);
    pty_free(&term);
}
END_TEST

START_TEST(a_still_screen_costs_nothing)
{
    static const char *const keys[] = {"", "l", "\r", "lp", "?", "xp", "\033[F"};
    pty term = {0};
    pty_start(&term, "snake --speed 60");
    pty_expect(&term, "Play");
    for (int32_t i = 0; i < COUNT(keys); i++) {
        pty_send(&term, keys[i]);
        if (strcmp(keys[i], "xp") == 0)
            pty_expect(&term, "Game over");
        /* Once it has settled, a quarter of a second passes without a single wake-up. */
        int64_t before = -2;
        int64_t after = -3;
        for (int32_t tries = 0; tries < 20 && before != after; tries++) {
            before = process_counter(term.process, "status", "voluntary_ctxt_switches");
            pty_run_for(&term, 250 * MILLISECOND);
            after = process_counter(term.process, "status", "voluntary_ctxt_switches");
        }
        ck_assert_int_eq(before, after);
        assert_lacks(get_file(formatted("/proc/%d/status", (int)term.process)), "(running)");
    }
    pty_free(&term);
}
END_TEST

typedef struct {
    const char *options, *keys, *done;
} scene;

static const scene starved[] = {
    {"-m short --rocks 1 --record r", RIGHT, "You win"},
    {"-m box --mode duel --rival hard -s 60", RIGHT, "the round"},
    {"--edit short", "z\0259\rexy\r\023", "Saved"},
    {"", "jjjj\r\r\r\r", "Replay"},
};

/* Plays the scene with one allocation failing, and says whether it came to that one. */
static bool play_starved(const scene *act, int32_t allocation)
{
    pty term = {0};
    remove("starved");
    setenv("STARVE_AT", formatted("%d", (int)allocation), 1);
    pty_start(&term, formatted("starved-snake %s", act->options));
    pty_wait_until(&term, term.ended || pty_mode_is_on(&term, 1004));
    pty_send(&term, act->keys);
    pty_expect_that(&term, term.ended || file_exists("starved") || pty_shows(&term, act->done));
    if (!term.ended)
        kill(term.process, SIGTERM);
    const int status = pty_finish(&term);
    ck_assert_msg(status == -SIGTERM || (status == 1 && strstr(term.output, "memory")),
                  "allocation %d: status %d\n%s", allocation, status, pty_text(&term));
    ck_assert(pty_is_restored(&term));
    pty_free(&term);
    return file_exists("starved");
}

START_TEST(any_allocation_may_fail)
{
    pty term = {0};
    if (!file_exists(starved_program()))
        skip_test("this linker cannot make allocations fail");
    put_file("short", "food = 9\nspeed = 60\n#..>...#\n");
    begin(&term, "snake -m short --name Earlier --food 8");
    pty_send(&term, RIGHT);
    pty_expect(&term, "You win");
    quit(&term);
    pty_free(&term);
    int32_t allocation = 1;
    for (bool reached = true; reached; allocation++) {
        put_file("short", "food = 9\nspeed = 60\n#..>...#\n");
        run_command("rm -rf " STATE);
        reached = play_starved(&starved[_i], allocation);
        assert_has(run_snake("--scores")->out, "30  Earlier");
        ck_assert_int_eq(run_snake("--check-map short")->status, 0);
    }
    ck_assert_int_gt(allocation, 10);
}
END_TEST

START_TEST(a_failing_write_is_reported_and_loses_nothing)
{
    pty term = {0};
    const char *old = "snake-scores = 1\nt 1\tBox\t10\t4\t2027-01-02 03:04:05\t1\tAda\n";
    put_file(DATA "scores", old);
    put_file("corridor", CORRIDOR);
    put_file("limited", "ulimit -f 0; exec \"$SNAKE\" -m corridor -s 60 --record r\n");
    begin(&term, "sh limited");
    pty_send(&term, RIGHT);
    pty_expect(&term, "not saved");
    pty_send(&term, "q");
    ck_assert_int_eq(pty_finish(&term), 1);
    ck_assert(pty_is_restored(&term));
    pty_expect(&term, "Replay not saved: r: ");
    ck_assert_str_eq(get_file(DATA "scores"), old);
    pty_free(&term);
}
END_TEST

void add_endings_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_signal_saves_restores_and_shows_in_the_status, 0, COUNT(endings));
    tcase_add_test(tests, a_crash_restores_the_terminal);
    tcase_add_loop_test(tests, a_hang_up_ends_every_screen_also_with_sighup_ignored, 0,
                        COUNT(screens));
    tcase_add_test(tests, ctrl_z_restores_the_terminal_and_fg_returns_to_a_pause);
    tcase_add_test(tests, sigstop_and_sigcont_return_to_a_pause);
    tcase_add_test(tests, a_kiosk_cannot_be_suspended);
    tcase_add_test(tests, a_terminal_that_stops_reading_cannot_cost_the_score);
    tcase_add_loop_test(tests, a_terminal_that_stops_reading_holds_up_neither_idling_nor_a_signal,
                        0, 3);
    tcase_add_test(tests, a_still_screen_costs_nothing);
    tcase_add_loop_test(tests, any_allocation_may_fail, 0, COUNT(starved));
    tcase_add_test(tests, a_failing_write_is_reported_and_loses_nothing);
}
