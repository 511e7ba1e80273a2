/* Players who come by ssh -t. */
#include "pty/game.h"
#include "suites.h"
#include "support/laps.h"
#include "support/relay.h"
#include "support/sshd.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { PLAYERS = 50, LEVELS = 5 };

static bool has_scores(int32_t count)
{
    return count_of(get_file(DATA "scores"), "\n") == 1 + count;
}

START_TEST(a_dropped_connection_keeps_the_score_and_the_game)
{
    sshd server;
    pty term = {0};
    put_file(DATA "maps/corridor.txt", CORRIDOR);
    put_file(CONFIG, "map = corridor\n");
    ck_assert_msg(sshd_start(&server, "\"$SNAKE\" --name Far"), "%s", get_file("sshd-log"));
    pty_start(&term, sshd_client(&server));
    pty_expect(&term, "Play");
    pty_send(&term, "\r" RIGHT);
    pty_expect(&term, "Score 20");
    kill(term.process, SIGKILL);
    pty_expect_that(&term, has_scores(1) && files_in(STATE "unfinished") == 1);
    pty_free(&term);

    pty_start(&term, sshd_client(&server));
    pty_expect(&term, "Continue");
    pty_send(&term, "\r");
    pty_expect(&term, "Paused");
    ck_assert(!pty_shows(&term, "Score 0"));
    quit(&term);
    assert_has(run_snake("--scores")->out, "0  Far");
    ck_assert(has_scores(1));
    pty_free(&term);
    sshd_stop(&server);
}
END_TEST

/* A table holds ten, so fifty players go to five levels. */
START_TEST(fifty_players_at_a_kiosk_lose_no_score)
{
    static pty terms[PLAYERS];
    sshd server;
    for (int level = 0; level < LEVELS; level++)
        put_file(formatted(DATA "maps/%d.txt", level),
                 formatted("food = 9\npoints = %d\n#..>..#\n", level + 1));
    ck_assert_msg(sshd_start(&server, "\"$SNAKE\" --kiosk -m \"$SSH_ORIGINAL_COMMAND\""), "%s",
                  get_file("sshd-log"));
    for (int i = 0; i < PLAYERS; i++) {
        terms[i].mute = true; /* they are read one at a time, which would pass for a stall */
        pty_start(&terms[i], formatted("%s %d", sshd_client(&server), i % LEVELS));
    }
    for (int i = 0; i < PLAYERS; i++) {
        pty_expect(&terms[i], "Who is playing?");
        pty_send(&terms[i], formatted("kiosk-%02d\r", i));
    }
    for (int i = 0; i < PLAYERS; i++)
        pty_expect(&terms[i], "Score 0");
    for (int i = 0; i < PLAYERS; i++)
        pty_send(&terms[i], RIGHT);
    for (int i = 0; i < PLAYERS; i++)
        pty_expect(&terms[i], "You win");
    pty_wait_until(&terms[0], count_of(run_snake("--scores")->out, "kiosk-") == PLAYERS);
    const char *tables = run_snake("--scores")->out;
    for (int i = 0; i < PLAYERS; i++) {
        ck_assert_int_eq(count_of(tables, formatted("kiosk-%02d", i)), 1);
        pty_free(&terms[i]);
    }
    sshd_stop(&server);
}
END_TEST

START_TEST(turns_land_through_sshd_on_a_slow_link)
{
    sshd server;
    pty term = {.width = 90, .height = 46};
    laps_put_field();
    ck_assert_msg(sshd_start(&server, "\"$SNAKE\" -m field --seed 1"), "%s", get_file("sshd-log"));
    const relay slow = relay_start(server.port, 250 * MILLISECOND, 0);
    pty_start(&term, sshd_client(&(sshd){.port = slow.port}));
    pty_expect(&term, "slow link");
    lap_course course = laps_on_field(&term, 6);
    course.turns = 6;
    ck_assert_int_eq(laps_run(&term, &course), course.turns);
    quit(&term);
    pty_free(&term);
    relay_stop(slow);
    sshd_stop(&server);
}
END_TEST

void add_terminal_tests(TCase *tests)
{
    tcase_add_test(tests, turns_land_through_sshd_on_a_slow_link);
    tcase_add_test(tests, a_dropped_connection_keeps_the_score_and_the_game);
    tcase_add_test(tests, fifty_players_at_a_kiosk_lose_no_score);
}
