/* examples/tiny.c, played on a terminal. */
#include "game.h"
#include "suites.h"

#include <signal.h>
#include <stdlib.h>

#define BEST DATA "tiny-best"

static const char *tiny(const char *options)
{
    return formatted("%s %s", built_program("examples/tiny"), options);
}

static void score_in_corridor(pty *term)
{
    put_file("corridor", CORRIDOR);
    begin(term, tiny("-m corridor"));
    pty_send(term, RIGHT);
    pty_expect_that(term, !pty_shows(term, "Score 0"));
}

START_TEST(it_waits_for_a_key_and_ends_at_the_wall)
{
    pty term = {0};
    begin(&term, tiny(""));
    const spot start = head_on(&term);
    pty_run_for(&term, SECOND / 3);
    ck_assert_int_eq(head_on(&term).x, start.x);
    pty_send(&term, UP);
    pty_expect(&term, "Game over");
    ck_assert_int_eq(head_on(&term).y, 2);
    quit(&term);
    pty_free(&term);
}
END_TEST

START_TEST(two_quick_turns_make_a_u_turn)
{
    pty term = {0};
    put_box("m", "speed = 20\n", 12, 8, 6, 3);
    begin(&term, tiny("-m m"));
    const spot start = head_on(&term);
    pty_send(&term, DOWN LEFT);
    pty_expect(&term, "Game over");
    ck_assert(head_on(&term).glyph == '<' && head_on(&term).y == start.y + 1);
    ck_assert_int_eq(head_on(&term).x, 2);
    pty_free(&term);
}
END_TEST

START_TEST(the_best_score_is_kept_in_a_file_of_its_own)
{
    setenv("XDG_DATA_HOME", formatted("%s/a/b", getenv("HOME")), 1);
    const char *const maps[] = {"food = 9\nspeed = 30\n#..>...#\n", "food = 9\n#..>.#\n"};
    for (int32_t i = 0; i < COUNT(maps); i++) {
        pty term = {0};
        put_file("m", maps[i]);
        begin(&term, tiny("-m m"));
        pty_expect(&term, i == 0 ? "Best 0" : "Best 30");
        pty_send(&term, RIGHT);
        pty_expect(&term, "You win");
        quit(&term);
        ck_assert_str_eq(get_file("a/b/snake/tiny-best"), "30\n");
        ck_assert_int_eq(files_in("a/b/snake"), 1);
        pty_free(&term);
    }
}
END_TEST

static const int endings[] = {SIGINT, SIGHUP, SIGTERM, SIGQUIT};

START_TEST(a_signal_leaves_the_terminal_as_it_was)
{
    pty term = {0};
    score_in_corridor(&term);
    kill(term.process, endings[_i]);
    ck_assert_int_eq(pty_finish(&term), -endings[_i]);
    ck_assert(pty_is_restored(&term));
    assert_has(get_file(BEST), "0\n");
    pty_free(&term);
}
END_TEST

START_TEST(a_hang_up_ends_it)
{
    pty term = {0};
    score_in_corridor(&term);
    pty_hang_up(&term);
    const int status = pty_finish(&term);
    ck_assert(status == -SIGHUP || status == 0);
    assert_has(get_file(BEST), "0\n");
    pty_free(&term);
}
END_TEST

START_TEST(a_bad_map_is_refused_with_its_place)
{
    put_file("bad\033.txt", "#####\n#...#\n#.?.#\n#...#\n#####\n");
    const outcome *result = run_command(tiny("-m bad\033.txt"));
    ck_assert_int_eq(result->status, 1);
    assert_has(result->err, "bad .txt:3:3: ");
    assert_has(run_command(tiny("-m none"))->err, "none: No such file");
    ck_assert_int_eq(run_command(tiny("-x"))->status, 2);
}
END_TEST

void add_tiny_tests(TCase *tests)
{
    tcase_add_test(tests, it_waits_for_a_key_and_ends_at_the_wall);
    tcase_add_test(tests, two_quick_turns_make_a_u_turn);
    tcase_add_test(tests, the_best_score_is_kept_in_a_file_of_its_own);
    tcase_add_loop_test(tests, a_signal_leaves_the_terminal_as_it_was, 0, COUNT(endings));
    tcase_add_test(tests, a_hang_up_ends_it);
    tcase_add_test(tests, a_bad_map_is_refused_with_its_place);
}
