/* Players whose game runs on their own machine. "There" is the test's home; each player who comes
 * from elsewhere has a home inside it. */
#include "suites.h"
#include "support/crowd.h"
#include "support/duel.h"
#include "support/relay.h"
#include "support/sshd.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define VIA "--via 127.0.0.1 "
#define FORCED_KIOSK "ForceCommand \"$SNAKE\" --kiosk"

static sshd there;

static void start_sshd(const char *settings, const char *key_options)
{
    ck_assert_msg(sshd_start_with(&there, settings, key_options), "%s", get_file("sshd-log"));
    sshd_serve_via(there.port);
}

static void stop_sshd(void)
{
    sshd_stop(&there);
}

/* On Linux, root can give a process a clock of its own. */
static const char *with_other_clock(void)
{
    static const char *const command = "unshare --time --monotonic 987654 ";
    return run_command(formatted("%s true", command))->status == 0 ? command : "";
}

static pty *play_from_afar(pty setup, const char *options)
{
    const char *clock = with_other_clock();
    return crowd_start_on(
        setup, formatted("%senv HOME=%s/afar snake " VIA "%s", clock, getenv("HOME"), options));
}

static const char *who_is_there(void)
{
    const outcome *result = run_snake(VIA "--who");
    ck_assert_msg(result->status == 0, "%s", result->err);
    return result->out;
}

static int64_t score_on(pty *term)
{
    const char *score = strstr(pty_text(term), "Score ");
    return score ? strtoll(score + strlen("Score "), NULL, 10) : -1;
}

/* ---- Playing ---- */

START_TEST(players_by_ssh_by_via_and_at_the_console_share_one_match)
{
    start_sshd("", "");
    ck_assert_str_eq(who_is_there(), "");
    pty *far = play_from_afar((pty){0}, FEAST " --name Far");
    crowd_expect_that(far, has_snake(far));
    pty *near = crowd_start_on((pty){.width = 120, .height = 30}, "snake --mode arena --name Near");
    crowd_expect(near, "Far");
    pty *ssh = crowd_start("%s snake --mode arena --name Ssh", sshd_client(&there));
    crowd_expect(near, "Ssh");
    ck_assert_str_eq(who_is_there(), "arena: Far, Near, Ssh\n");

    pty_send(far, UP LEFT DOWN RIGHT);
    crowd_expect_that(far, has_points(far) && has_snake(ssh));
    leave(far);
    crowd_expect(near, "Far left");
    assert_has(get_file("afar/" DATA "scores"), "\tFar\n");
    ck_assert_int_eq(scores_of("Far"), 0);
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

START_TEST(the_far_end_sleeps_while_the_server_plays)
{
    start_sshd("ForceCommand echo $$ >\"$HOME/far-end\"; exec snake --kiosk\n", "");
    pty *far = play_from_afar((pty){0}, "--mode arena --speed 20");
    crowd_expect_that(far, has_snake(far));
    const pid_t far_end = (pid_t)strtol(get_file("far-end"), NULL, 10);
    const int64_t before = process_counter(far_end, "status", "voluntary_ctxt_switches");
    if (before < 0)
        skip_test("it needs /proc");
    pty_send(far, UP LEFT);
    expect_moves(far, 20);
    ck_assert_int_eq(process_counter(far_end, "status", "voluntary_ctxt_switches"), before);
    leave(far);
    crowd_expect_that(far, is_gone(far_end));
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

START_TEST(turns_land_behind_a_slow_link_with_the_clocks_apart)
{
    start_sshd("", "");
    const relay slow = relay_start(there.port, 400 * MILLISECOND, 200 * MILLISECOND);
    sshd_serve_via(slow.port);
    duel_put_field();
    pty *near = crowd_start_on(duel_terminal(0), "snake " DUEL_OPTIONS " --name Near");
    crowd_expect(near, "Waiting for a rival");
    pty *far = play_from_afar(duel_terminal(0), "--room den --theme mono --name Far");
    duel_result results[2];
    duel_run((pty *[]){near, far}, 6, results);
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_int_eq(results[i].landed, 6);
        /* A busy machine may show two frames as one. A correction would come with every turn. */
        ck_assert_int_le(results[i].own_jumps + results[i].rival_jumps, 2);
    }
    crowd_disperse(NULL);
    relay_stop(slow);
    stop_sshd();
}
END_TEST

/* The player is alone there, so the room has to wait for them too. */
START_TEST(after_a_dropped_link_the_points_are_still_there)
{
    start_sshd("", "");
    const relay link = relay_start(there.port, 20 * MILLISECOND, 0);
    sshd_serve_via(link.port);
    pty *far = play_from_afar((pty){0}, FEAST " --speed 8 --name Far");
    crowd_expect_that(far, score_on(far) >= 60);
    const int64_t before = score_on(far);
    (_i == 0 ? relay_drop : relay_freeze)(link);
    crowd_expect(far, "Connection lost");
    crowd_expect(far, "You are back in the match");
    crowd_expect_that(far, has_snake(far) || score_on(far) > 0);
    ck_assert_int_ge(score_on(far), before * 3 / 5); /* the snake may have crashed meanwhile */
    ck_assert_str_eq(run_snake("--who")->out, "arena: Far\n");
    leave(far);
    crowd_disperse(NULL);
    relay_stop(link);
    stop_sshd();
}
END_TEST

START_TEST(ssh_may_ask_before_the_screen_is_taken)
{
    start_sshd("", "");
    put_file("known-hosts", "");
    pty *far = play_from_afar((pty){0}, FEAST);
    crowd_expect(far, "Are you sure");
    pty_send(far, "yes\r");
    crowd_expect_that(far, has_snake(far));
    leave(far);
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

START_TEST(a_level_and_a_rooms_name_travel_as_they_are)
{
    start_sshd("", "");
    put_box("mine.txt", "name = Mine\n", 30, 20, 5, 5);
    pty *far =
        play_from_afar((pty){0}, "--room -oX=$(touch${IFS}run)`id`' -m ./mine.txt --name Far");
    crowd_expect_that(far, has_snake(far));
    ck_assert_str_eq(who_is_there(), "-oX=$ touch${IFS}run `id`': Far\n");
    ck_assert(!file_exists("run"));
    leave(far);
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

START_TEST(the_setting_names_the_machine_too)
{
    start_sshd("", "");
    pty *near = crowd_start("snake " FEAST " --name Near");
    crowd_expect_that(near, has_snake(near));
    put_file("afar/" CONFIG, "via = 127.0.0.1\n");
    ck_assert_str_eq(run_command(formatted("env HOME=%s/afar snake --who", getenv("HOME")))->out,
                     "arena: Near\n");
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

/* ---- Kiosks ---- */

static void start_kiosk(bool knows_keys, const char *options)
{
    if (knows_keys)
        start_sshd("", formatted("restrict,pty,command=\"%s --kiosk --name Ada %s\"",
                                 snake_program(), options));
    else
        start_sshd(formatted(FORCED_KIOSK " %s\n", options), "");
}

static void assert_refused(const char *options, const char *reason)
{
    pty *far = play_from_afar((pty){0}, options);
    ck_assert_int_eq(pty_finish(far), 1);
    assert_has(far->output, reason);
}

START_TEST(a_kiosk_gives_its_own_name_levels_and_limits)
{
    const bool knows_keys = _i == 1;
    start_kiosk(knows_keys, "");
    put_box("secret.txt", "", 30, 20, 5, 5);
    put_box("afar/" DATA "maps/homemade.txt", "", 30, 20, 5, 5);
    put_box(DATA "maps/theirs.txt", "", 24, 16, 5, 5);
    assert_refused("--room ./afar", "a room in a kiosk cannot be a folder");
    assert_refused("--room den -m homemade", "homemade");
    assert_refused(formatted("--room den -m %s/secret.txt", getenv("HOME")), "secret.txt");
    ck_assert_str_eq(who_is_there(), "");

    pty *far = play_from_afar((pty){0}, "--room den --mode duel -m theirs --name Mal");
    crowd_expect(far, "Waiting for a rival");
    ck_assert_str_eq(who_is_there(), knows_keys ? "den (duel): Ada\n" : "den (duel): Mal\n");
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

START_TEST(a_kiosk_ends_an_idler_after_a_warning)
{
    start_kiosk(false, "--idle 3");
    pty *far = play_from_afar((pty){0}, "--mode arena");
    crowd_expect(far, "Still there?");
    ck_assert_int_eq(pty_finish(far), 1);
    assert_has(far->output, "the kiosk has ended the game");
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

START_TEST(settings_that_trickle_in_do_not_outlast_a_kiosks_limit)
{
    enum { BYTES = 100 };
    start_kiosk(false, "--idle 2");
    problem why;
    ssh_tunnel *tunnel = ssh_start(&(ssh_target){"127.0.0.1", "snake", false}, clock_now(), &why);
    while (ssh_check_login(tunnel, clock_now(), &why) == WIRE_NOT_YET)
        poll(NULL, 0, 10);
    connection *far = &tunnel->connection;
    connection_send(far, &(wire_message){.kind = WIRE_HELLO, .text = "Mal"});
    connection_send(
        far, &(wire_message){
                 .kind = WIRE_SETTINGS, .mode = mode_find("duel"), .speed = 8, .size = BYTES});
    int32_t sent = 0;
    for (; sent < BYTES && !connection_wait_to_receive(far, SECOND / 5); sent++) {
        connection_send_bytes(far, "x", 1);
        connection_flush(far);
    }
    wire_message answer;
    ck_assert_int_lt(sent, BYTES);
    ck_assert_int_eq(connection_take(far, &answer), WIRE_GOT);
    ck_assert_str_eq(answer.text, WIRE_IDLE_REFUSAL);
    ssh_close(tunnel);
    stop_sshd();
}
END_TEST

START_TEST(a_kiosk_runs_no_command_that_only_resembles_the_far_end)
{
    start_kiosk(false, "");
    put_file("ask", formatted("ssh -T %s 127.0.0.1 'snake " VIA_OPTION "; touch %s/run'\n",
                              sshd_options(there.port), getenv("HOME")));
    assert_has(run_command("sh ask")->err, "not a terminal");
    ck_assert(!file_exists("run"));
    stop_sshd();
}
END_TEST

/* ---- Trouble ---- */

static const struct {
    const char *far_end; /* a script in place of the game, or NULL for nothing at all */
    const char *message;
} troubles[] = {
    {NULL, "there is no " INSTALLED_NAME " on that machine"},
    {"echo \"snake: unknown option '$1'; --help lists them\" >&2; exit 2", "another version"},
    {"echo 'snake: standard input is not a terminal; over SSH, use ssh -t' >&2; exit 1",
     "another version"},
    {"printf '\\001\\000\\0063/9.99'; cat >/dev/null", "another version of snake, 9.99"},
    {"printf 'Welcome\\033[2J home'; exec yes", "too long a greeting ('Welcome [2J home"},
    {"echo 'This account is closed.'", "(This account is closed.)"},
    {"v=" WIRE_VERSION_TEXT
     "; printf \"\\\\001\\\\000\\\\$(printf %03o ${#v})$v\"; head -c 1 >/dev/null",
     "the link has dropped"},
};

START_TEST(whatever_is_wrong_at_the_far_end_is_told)
{
    start_sshd("", "");
    ck_assert_int_eq(unlink("bin/" INSTALLED_NAME), 0);
    if (troubles[_i].far_end) {
        put_file("bin/" INSTALLED_NAME, formatted("#!/bin/sh\n%s\n", troubles[_i].far_end));
        chmod("bin/" INSTALLED_NAME, 0700);
    }
    const outcome *result = run_snake(VIA "--who");
    ck_assert_int_eq(result->status, 1);
    assert_has(result->err, troubles[_i].message);
    assert_refused("--mode arena", troubles[_i].message);
    crowd_disperse(NULL);
    stop_sshd();
}
END_TEST

START_TEST(a_refused_login_is_told)
{
    start_sshd("", "");
    put_file("authorized-keys", "");
    assert_refused("--mode arena", "the login was refused");
    crowd_disperse(NULL);
    stop_sshd();
    assert_has(run_snake(VIA "--who")->err, "Connection refused");
}
END_TEST

void add_via_tests(TCase *tests)
{
    tcase_add_test(tests, players_by_ssh_by_via_and_at_the_console_share_one_match);
    tcase_add_test(tests, the_far_end_sleeps_while_the_server_plays);
    tcase_add_test(tests, turns_land_behind_a_slow_link_with_the_clocks_apart);
    tcase_add_loop_test(tests, after_a_dropped_link_the_points_are_still_there, 0, 2);
    tcase_add_test(tests, ssh_may_ask_before_the_screen_is_taken);
    tcase_add_test(tests, a_level_and_a_rooms_name_travel_as_they_are);
    tcase_add_test(tests, the_setting_names_the_machine_too);
    tcase_add_loop_test(tests, a_kiosk_gives_its_own_name_levels_and_limits, 0, 2);
    tcase_add_test(tests, a_kiosk_ends_an_idler_after_a_warning);
    tcase_add_test(tests, settings_that_trickle_in_do_not_outlast_a_kiosks_limit);
    tcase_add_test(tests, a_kiosk_runs_no_command_that_only_resembles_the_far_end);
    tcase_add_loop_test(tests, whatever_is_wrong_at_the_far_end_is_told, 0, COUNT(troubles));
    tcase_add_test(tests, a_refused_login_is_told);
}
