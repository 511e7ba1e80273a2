/* Bots with --simulate, and all that can be wrong with one. */
#include "suites.h"

#include <stdlib.h>
#include <string.h>

#define ALWAYS(word) "'while read -r _; do echo " word "; done'"

static const struct {
    const char *command, *told;
} faults[] = {
    {"echo oops >&2; exit 3", "bot 1 has exited, with status 3\n    oops\n"},
    {"no-such-program", "with status 127"},
    {"read -r _; echo up; read -r _", "has exited"},
    {"while read -r _; do echo up; done | sort", "does it flush its output"},
    {"read -r _; printf up; sleep 60", "end each with a newline"},
    {"read -r _; echo up; sleep 60", "bot 1 hangs"},
    {"yes up", "floods its output"},
    {"read -r _; tr \"\\0\" x </dev/zero", "a line of over 200 bytes"},
    {"read -r _; printf \"north\\033[2J\\n\"; sleep 60", "wrote 'north\\x1b[2J', not up"},
    {"yes \"$(printf \"\\033[2J\")\" >&2", "has not answered"},
};

START_TEST(each_fault_has_its_message)
{
    const outcome *result = run_line("snake --simulate 3 --bot '%s'", faults[_i].command);
    ck_assert_int_eq(result->status, 1);
    ck_assert_str_eq(result->out, "");
    assert_has(result->err, faults[_i].told);
    assert_lacks(result->err, "\033");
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
    assert_has(log, "y\nlast\n");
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
    tcase_add_test(tests, the_end_of_standard_error_is_kept);
    tcase_add_test(tests, a_late_bot_goes_straight_on);
    tcase_add_test(tests, two_bots_play_a_duel_whose_replay_verifies_and_has_no_score);
    tcase_add_test(tests, the_computer_takes_the_other_seats);
    tcase_add_test(tests, a_game_that_gets_nowhere_is_stopped);
    tcase_add_test(tests, a_request_may_be_larger_than_a_pipe_but_a_board_has_a_limit);
    tcase_add_test(tests, only_an_owners_command_line_names_a_bot);
}
