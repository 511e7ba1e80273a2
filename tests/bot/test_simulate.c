/* Bots with --simulate, and all that can be wrong with one. */
#include "suites.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *command, *told;
} faults[] = {
    {"echo oops >&2; exit 3",
     "bot 1 (echo), game 1, seed 0, move 1: it has exited, with status 3\n    oops\n"},
    {"no-such-program", "with status 127"},
    {"read -r _; echo up; read -r _", "move 2: it has exited"},
    {"while read -r _; do echo up; done | sort", "does it flush its output"},
    {"read -r _; printf up; sleep 60", "end each with a newline"},
    {"read -r _; echo up; sleep 60", "move 2: it hangs"},
    {"yes up", "floods its output"},
    {"read -r _; tr \"\\0\" x </dev/zero", "a line of over 200 bytes"},
    {"read -r _; printf \"north\\033[2J\\n\"; sleep 60", "wrote 'north\\x1b[2J', not up"},
    {"read -r _; printf \"up\\r\\r\\n\"; sleep 60", "wrote 'up\\r', not up"},
    {"yes \"$(printf \"\\033[2J\")\" >&2", "has not answered"},
};

START_TEST(each_fault_has_its_message)
{
    const outcome *result =
        run_line("snake --simulate 1 --timeout 200 --bot '%s'", faults[_i].command);
    ck_assert_int_eq(result->status, 1);
    assert_has(result->out, "games=1 won=0 ");
    assert_has(result->out, "      0       1  "); /* late answers, and faults */
    assert_has(result->err, faults[_i].told);
    assert_lacks(result->err, "\033");
}
END_TEST

START_TEST(an_answer_may_end_as_on_windows)
{
    const outcome *result =
        run_line("snake --simulate 1 --bot 'while read -r _; do printf \"up\\r\\n\"; done'");
    ck_assert_int_eq(result->status, 0);
}
END_TEST

START_TEST(a_fault_costs_one_game)
{
    put_file("once", "[ -e again ] || { touch again; read -r _; echo right; read -r _; exit 5; }\n"
                     "exec sh circler\n");
    put_file("circler", "eval " CIRCLER);
    const outcome *result =
        run_line("snake --simulate 3 --seed 7 --record g/ --bot " ALWAYS("up") " --bot 'sh once'");
    ck_assert_int_eq(result->status, 1);
    assert_has(result->out, "games=3 won=1 ");
    assert_has(result->out, "\n    2      2 ");
    assert_has(result->out, "      0       1  once   sh once\n");
    assert_has(result->err, "seed 7, move 2: it has exited, with status 5\n");
    assert_has(run_snake("--verify g/while-vs-once-seed-7.replay")->out,
               "result: while wins by forfeit; once exited at move 2\n");
}
END_TEST

START_TEST(a_bot_that_never_answers_is_started_three_times)
{
    const outcome *result = run_line("snake --simulate 50 --bot 'echo >>starts'");
    ck_assert_str_eq(get_file("starts"), "\n\n\n");
    assert_has(result->out, "games=50 won=0 ");
    assert_has(result->err, "the first of 50 faults");
    assert_has(result->err, "not started again");
}
END_TEST

START_TEST(a_fault_in_an_arena_takes_only_that_bot_out)
{
    const outcome *result =
        run_line("snake --simulate 1 --mode arena --record r --name Al --bot false");
    ck_assert_int_eq(result->status, 1);
    assert_has(run_snake("--verify r")->out, " wins; Al exited; Time ran out at move ");
}
END_TEST

START_TEST(the_timeout_sets_and_lifts_the_limits)
{
    put_box("m", "", 8, 8, 4, 4);
    put_file("bot", "read -r line; echo \"$line\" >seen; sleep $1; echo right\n"
                    "while read -r _; do sleep $2; echo right; done\n");
    assert_has(run_line("snake --simulate 1 -m m --timeout 20 --bot 'sh bot 0 0.2'")->err,
               "late for 2 of 3 moves");
    assert_has(get_file("seen"), "\"timeout\":20}");
    const outcome *result = run_line("snake --simulate 1 -m m --timeout 0 --bot 'sh bot 5.5 0.6'");
    ck_assert_str_eq(result->err, "");
    ck_assert_int_eq(result->status, 0);
    assert_has(get_file("seen"), "\"timeout\":500}");
}
END_TEST

START_TEST(an_interrupt_prints_the_table_so_far_even_while_a_bot_is_waited_for)
{
    put_box("m", "", 8, 8, 4, 4);
    put_file("bot", "for n in 1 2 3 4 5 6; do read -r _; echo right; done\n"
                    "read -r _; kill -s INT \"$(cat pid)\"; sleep 60\n");
    put_file("job", "echo $$ >pid; exec \"$SNAKE\" --simulate 9 -m m --timeout 0 --bot 'sh bot'\n");
    const outcome *result = run_line("sh job; echo status $?");
    assert_has(result->out, "games=2 won=0 mean_moves=3.0\n");
    assert_has(result->out, "status 130");
    assert_has(result->err, "stopped after 2 of 9 games");
}
END_TEST

START_TEST(the_log_marks_each_game_and_move)
{
    put_box("m", "", 7, 7, 4, 4);
    run_line("snake --simulate 2 -m m --bot 'while read -r _; do printf hm >&2; echo right; done'");
    ck_assert_str_eq(get_file(STATE "bot-1.log"),
                     "-- game 1, seed 0, move 1 --\nhm\n-- game 1, seed 0, move 2 --\nhm\n"
                     "-- game 2, seed 1, move 1 --\nhm\n-- game 2, seed 1, move 2 --\nhm");
}
END_TEST

START_TEST(the_end_of_standard_error_is_kept)
{
    const outcome *result = run_line("snake --simulate 1 --bot 'yes | head -c 3000000 >&2; "
                                     "while read -r _; do echo up; done; echo last >&2'");
    const char *log = get_file(STATE "bot-1.log");
    ck_assert_int_eq(result->status, 0);
    assert_has(result->err, STATE "bot-1.log");
    ck_assert_uint_eq(strlen(log), 65536);
    assert_has(log, "y\n-- game 1, seed 0, move 11 --\nlast\n");
    ck_assert_str_eq(run_line("snake --simulate 1 --bot " ALWAYS("up"))->err, "");
    ck_assert(!file_exists(STATE "bot-1.log"));
}
END_TEST

/* The first answer may take longer. The second is late, and must not count for the third move. */
START_TEST(a_late_bot_goes_straight_on)
{
    put_box("m", "", 20, 20, 5, 5);
    put_file("bot", "read -r _; sleep 1; echo right; read -r _; sleep 1; echo up\n"
                    "while read -r _; do echo right; done\n");
    const outcome *result = run_line("snake --simulate 1 -m m --bot 'sh bot'");
    assert_has(result->out, "games=1 won=0 mean_moves=14.0\n");
    assert_has(result->err, "late for 1 of 14 moves");
}
END_TEST

START_TEST(the_first_answer_of_each_game_may_be_slow)
{
    put_box("m", "", 20, 20, 5, 5);
    put_file("bot", "while read -r line; do case $line in *'\"turn\":0,'*) sleep 0.3; echo up;;\n"
                    "*) echo up;; esac; done\n");
    const outcome *result = run_line("snake --simulate 2 --timeout 200 -m m --bot 'sh bot'");
    assert_has(result->out, "games=2 won=0 mean_moves=5.0\n");
}
END_TEST

START_TEST(two_bots_play_a_duel_whose_replay_verifies_and_has_no_score)
{
    const outcome *result =
        run_line("snake --simulate 4 --record r --bot " ALWAYS("up") " --bot " CIRCLER);
    assert_has(result->out, "games=4 won=0 ");
    assert_has(result->out, "\n    1      0 ");
    assert_has(result->out, "\n    2      4 ");
    assert_has(result->out, "  while read -r _; do echo up; done\n");
    assert_has(run_snake("--verify r")->out, "r: ok");
    ck_assert(!file_exists(DATA "scores"));
}
END_TEST

START_TEST(the_computer_takes_the_other_seats)
{
    assert_has(run_line("snake --simulate 2 --rival easy --bot " ALWAYS("up"))->out,
               "the computer, easy");
    ck_assert_int_eq(count_of(run_line("snake --simulate 1 --mode arena --bot " ALWAYS("up"))->out,
                              "the computer"),
                     3);
}
END_TEST

START_TEST(a_game_that_gets_nowhere_is_stopped)
{
    put_box("m", "", 13, 13, 5, 5);
    assert_has(run_line("snake --simulate 1 -m m --seed 1 --bot " CIRCLER)->out,
               "won=0 mean_moves=1211.0");
    put_file("mirror", "#########\n#..>.<..#\n#.......#\n#########\n");
    assert_has(
        run_line("snake --simulate 1 -m mirror --bot " ALWAYS("up") " --bot " ALWAYS("up"))->out,
        "won=0 mean_moves=99.0");
}
END_TEST

START_TEST(a_request_may_be_larger_than_a_pipe_but_a_board_has_a_limit)
{
    put_box("m", "", 130, 130, 5, 5);
    const outcome *result = run_line("snake --simulate 1 -m m --rocks 6000 --bot " ALWAYS("up"));
    ck_assert_int_eq(result->status, 0);
    put_box("m", "", 131, 20, 5, 5);
    result = run_line("snake --simulate 1 -m m --bot " ALWAYS("up"));
    ck_assert_int_eq(result->status, 1);
    assert_has(result->err, "this board is 129x18, and a bot's can be 128x128 at most");
}
END_TEST

START_TEST(only_an_owners_command_line_names_a_bot)
{
    ck_assert_int_eq(run_line("snake --kiosk --bot 'touch ran'")->status, 2);
    put_file(CONFIG, "bot = touch ran\n");
    put_box("m", "bot = touch ran\n", 8, 8, 4, 4);
    assert_has(run_line("snake --simulate 1 -m m")->out, "games=1");
    assert_has(run_line("snake --simulate 1 --mode arcade --bot cat --bot cat")->err, "seat");
    ck_assert(!file_exists("ran"));
}
END_TEST

void add_simulate_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_fault_has_its_message, 0, COUNT(faults));
    tcase_add_test(tests, an_answer_may_end_as_on_windows);
    tcase_add_test(tests, a_fault_costs_one_game);
    tcase_add_test(tests, a_bot_that_never_answers_is_started_three_times);
    tcase_add_test(tests, a_fault_in_an_arena_takes_only_that_bot_out);
    tcase_add_test(tests, the_timeout_sets_and_lifts_the_limits);
    tcase_add_test(tests, an_interrupt_prints_the_table_so_far_even_while_a_bot_is_waited_for);
    tcase_add_test(tests, the_log_marks_each_game_and_move);
    tcase_add_test(tests, the_end_of_standard_error_is_kept);
    tcase_add_test(tests, a_late_bot_goes_straight_on);
    tcase_add_test(tests, two_bots_play_a_duel_whose_replay_verifies_and_has_no_score);
    tcase_add_test(tests, the_computer_takes_the_other_seats);
    tcase_add_test(tests, a_game_that_gets_nowhere_is_stopped);
    tcase_add_test(tests, a_request_may_be_larger_than_a_pipe_but_a_board_has_a_limit);
    tcase_add_test(tests, only_an_owners_command_line_names_a_bot);
    tcase_add_test(tests, the_first_answer_of_each_game_may_be_slow);
}
