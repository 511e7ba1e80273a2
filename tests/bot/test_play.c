/* Bots on a terminal and in a room. */
#include "pty/game.h"
#include "suites.h"

#include <signal.h>

static void begin_with(pty *term, const char *options)
{
    put_box("m", "", 20, 20, 5, 5);
    put_file("job", formatted("exec \"$SNAKE\" --theme mono -m m --seed 1 %s\n", options));
    begin(term, "sh job");
}

START_TEST(a_bot_is_watched_and_its_replay_verifies_but_has_no_score)
{
    pty term = {0};
    begin_with(
        &term,
        "--food 300 --record r --bot 'while read -r _; do echo chatter >&2; echo down; done'");
    pty_expect(&term, "Game over");
    assert_lacks(term.output, "chatter");
    quit(&term);
    assert_has(run_snake("--verify r")->out, "r: ok, score ");
    assert_lacks(run_snake("--verify r")->out, "score 0");
    assert_has(get_file(STATE "bot-1.log"), "chatter");
    ck_assert(file_exists(DATA "replays/last.replay"));
    ck_assert(!file_exists(DATA "scores"));
    pty_free(&term);
}
END_TEST

START_TEST(a_person_plays_a_duel_against_it)
{
    pty term = {.round_trip = 200 * MILLISECOND * _i};
    begin_with(&term, "--mode duel --bot " CIRCLER);
    pty_send(&term, UP);
    pty_expect(&term, "takes the round");
    quit(&term);
    ck_assert_int_eq(files_in(STATE "unfinished"), 0);
    pty_free(&term);
}
END_TEST

START_TEST(without_a_time_limit_a_watched_game_waits_for_the_bot_and_keys_still_work)
{
    pty term = {0};
    begin_with(&term, "-s 30 --timeout 0 --bot 'while read -r _; do "
                      "until rm go 2>/dev/null; do sleep 0.02; done; echo down; done'");
    const spot from = head_on(&term);
    pty_run_for(&term, 3 * SECOND / 2);
    ck_assert(head_on(&term).x == from.x && head_on(&term).y == from.y);
    put_file("go", "");
    pty_expect_that(&term, head_on(&term).y == from.y + 1);
    pty_run_for(&term, SECOND / 4);
    ck_assert(head_on(&term).x == from.x && head_on(&term).y == from.y + 1);
    quit(&term);
    pty_free(&term);
}
END_TEST

static const struct {
    const char *command, *told;
} faults[] = {
    {"exit 3", "has exited"},
    {"yes up", "floods"},
    {"yes >&2", "flush"},
    {"sleep 60", "flush"}, /* by then the game is over, and the screen still */
};

START_TEST(a_faulty_bot_holds_up_no_frame_or_key)
{
    pty term = {0};
    begin_with(&term, formatted("--bot '%s'", faults[_i].command));
    const spot from = head_on(&term);
    pty_expect_that(&term, head_on(&term).x > from.x + 6);
    pty_expect(&term, faults[_i].told);
    quit(&term);
    pty_expect(&term, "snake: bot 1 ");
    pty_free(&term);
}
END_TEST

START_TEST(a_failed_bot_is_named_in_the_replay_and_started_again_for_the_next_game)
{
    pty term = {0};
    begin_with(&term, "-s 30 --name Robby --record r --bot 'echo >>starts'");
    pty_expect(&term, "Robby exited");
    pty_expect_that(&term, strstr(run_snake("--verify r")->out,
                                  "result: Robby exited, and then hit a wall at move "));
    pty_send(&term, "r");
    pty_expect_that(&term, count_of(get_file("starts"), "\n") >= 2);
    quit(&term);
    pty_free(&term);
}
END_TEST

/* It has no terminal: its output is a file. */
static void start_in_room(pty *holder, const char *options)
{
    put_file("bots", formatted("exec \"$SNAKE\" --room den --name Robby %s </dev/null >told 2>&1\n",
                               options));
    pty_start(holder, "sh bots");
}

START_TEST(in_a_room_it_is_marked_as_a_bot)
{
    pty holder = {0};
    start_in_room(&holder, "--mode arena --bot " CIRCLER);
    pty_expect_that(&holder, strstr(run_snake("--who")->out, "Robby"));
    assert_has(run_snake("--who")->out, "bot");
    kill(holder.process, SIGTERM);
    ck_assert_int_eq(pty_finish(&holder), -SIGTERM);
    pty_free(&holder);
}
END_TEST

START_TEST(two_bots_play_duel_after_duel_in_a_room)
{
    pty holder = {0};
    put_box("m", "rounds = 1\n", 20, 20, 5, 5);
    start_in_room(&holder, "--mode duel -m m -s 20 --record r --bot " CIRCLER
                           " --bot 'while read -r _; do echo up; done'");
    for (const nanos until = clock_now() + 6 * PATIENCE;
         count_of(get_file("told"), " won\n") < 4 && clock_now() < until;)
        pty_run_for(&holder, SECOND / 10);
    kill(holder.process, SIGINT);
    ck_assert_int_eq(pty_finish(&holder), -SIGINT);
    ck_assert_msg(count_of(get_file("told"), "and Robby 1 won\n") >= 4, "%s", get_file("told"));
    assert_has(run_snake("--verify r")->out, "r: ok");
    ck_assert(!file_exists(DATA "scores"));
    pty_free(&holder);
}
END_TEST

void add_play_tests(TCase *tests)
{
    tcase_add_test(tests,
                   without_a_time_limit_a_watched_game_waits_for_the_bot_and_keys_still_work);
    tcase_add_test(tests, a_bot_is_watched_and_its_replay_verifies_but_has_no_score);
    tcase_add_loop_test(tests, a_person_plays_a_duel_against_it, 0, 2);
    tcase_add_loop_test(tests, a_faulty_bot_holds_up_no_frame_or_key, 0, COUNT(faults));
    tcase_add_test(tests, a_failed_bot_is_named_in_the_replay_and_started_again_for_the_next_game);
    tcase_add_test(tests, in_a_room_it_is_marked_as_a_bot);
    tcase_add_test(tests, two_bots_play_duel_after_duel_in_a_room);
}
