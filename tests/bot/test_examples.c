/* The bots that are installed, and the one in the manual. */
#include "suites.h"

#include <stdlib.h>
#include <string.h>

static void need(const char *program)
{
    if (run_line("command -v %s", program)->status != 0)
        skip_test("there is no %s", program);
}

static double mean_score(const char *command, const char *options)
{
    const outcome *result = run_line("snake --simulate 3 --seed 1 %s --bot '%s'", options, command);
    ck_assert_msg(result->status == 0, "%s", result->err);
    const char *row = strstr(result->out, "player\n") + strlen("player\n");
    return strtod(row + strlen("snake   wins"), NULL);
}

static const char *const games[] = {
    "", "--wrap", "--twist poison", "--twist rubble", "--twist flip", "--twist runner"};

START_TEST(the_python_bot_plays_decently)
{
    need("python3");
    put_box("m", "", 13, 13, 5, 5);
    ck_assert_double_ge(
        mean_score("python3 \"$SOURCES/examples/bot.py\"", formatted("-m m %s", games[_i])), 100);
}
END_TEST

START_TEST(the_c_bot_builds_and_eats)
{
    need("cc");
    ck_assert_str_eq(run_line("cc -std=c11 -Wall -Wextra -o bot \"$SOURCES/examples/bot.c\"")->err,
                     "");
    ck_assert_double_ge(mean_score("./bot", "-m box"), 150);
    ck_assert_double_ge(mean_score("./bot", "-m torus"), 150);
}
END_TEST

START_TEST(the_bot_in_the_manual_eats)
{
    need("python3");
    run_line("sed -n '/^import json/,/flush=True)$/p' \"$SOURCES/man/snake-bot.7\" >first.py");
    ck_assert_double_ge(mean_score("python3 first.py", "-m box"), 100);
}
END_TEST

static const outcome *run_bridge(int32_t count, const char *server_options)
{
    need("python3");
    put_box("m", "", 20, 9, 4, 2);
    put_file("job", formatted("\"$SNAKE\" --simulate %d -m m --timeout 5000 --bot 'python3 "
                              "\"$SOURCES/examples/battlesnake.py\" \"$URL\"'\n",
                              (int)count));
    return run_line("python3 \"$SOURCES/tests/bot/server.py\" 'sh job' %s", server_options);
}

START_TEST(the_bridge_passes_each_game_to_a_server_under_an_id_of_its_own)
{
    const outcome *result = run_bridge(2, "");
    assert_has(result->out, "games=2 won=0 mean_moves=2.0");
    assert_has(result->err, "/start /move /move /end /start /move /move ");
    run_bridge(2, "");
    ck_assert_int_eq(count_of(run_line("sort -u ids")->out, "\n"), 4);
}
END_TEST

START_TEST(the_bridge_goes_straight_on_after_a_bad_reply)
{
    const outcome *result = run_bridge(1, "breaks");
    ck_assert_int_eq(result->status, 0);
    assert_has(result->out, "games=1 won=0 mean_moves=8.0");
    assert_has(get_file(STATE "bot-1.log"), "HTTP Error 500");
}
END_TEST

void add_example_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_python_bot_plays_decently, 0, COUNT(games));
    tcase_add_test(tests, the_c_bot_builds_and_eats);
    tcase_add_test(tests, the_bot_in_the_manual_eats);
    tcase_add_test(tests, the_bridge_passes_each_game_to_a_server_under_an_id_of_its_own);
    tcase_add_test(tests, the_bridge_goes_straight_on_after_a_bad_reply);
}
