/* --via as a guest of the user's ssh. The real client is found in PATH, behind a script that gives
 * it the test's configuration. "far" is the sshd, and "beyond" is the same behind jump hosts. */
#include "suites.h"
#include "support/crowd.h"
#include "support/relay.h"
#include "support/sshd.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TO_FRIENDS "jjj\r"
#define SHARING "ControlMaster auto\nControlPath ./shared-%n\n"
#define PERSISTING SHARING "ControlPersist 3\n"
#define WANTS_PASSWORD "Match all\nPasswordAuthentication yes\nPermitRootLogin yes\n"
#define AWAITED "Waiting for ssh to log in to far"

static sshd there;

static void put_script(const char *path, const char *script)
{
    unlink(path);
    put_file(path, formatted("#!/bin/sh\n%s\n", script));
    ck_assert_int_eq(chmod(path, 0700), 0);
}

static void configure_ssh(int port, const char *settings)
{
    put_file("ssh-config", formatted("%sHost beyond\nProxyJump far\n"
                                     "Host further\nProxyJump far,beyond:%d\n"
                                     "Host *\nHostName 127.0.0.1\nPort %d\nIdentityFile user-key\n"
                                     "IdentitiesOnly yes\nIdentityAgent none\nHostKeyAlias there\n"
                                     "UserKnownHostsFile known-hosts\n",
                                     settings, port, port));
}

static void start_both(const char *sshd_settings, const char *ssh_settings)
{
    ck_assert_msg(sshd_start_with(&there, sshd_settings, ""), "%s", get_file("sshd-log"));
    configure_ssh(there.port, ssh_settings);
    put_script("near/ssh", formatted("exec \"$(PATH='%s' command -v ssh)\" -F ssh-config \"$@\"",
                                     getenv("PATH")));
    setenv("PATH", formatted("%s/near:%s", getenv("HOME"), getenv("PATH")), 1);
    unsetenv("SNAKE_SSH");
    unsetenv("SNAKE_PROGRAM");
}

static void stop_both(void)
{
    run_command("ssh -O exit beyond"); /* masters that would persist */
    run_command("ssh -O exit far");
    crowd_disperse(NULL);
    sshd_stop(&there);
}

/* An arena would wait for a player whose link has dropped. */
static void end_room(void)
{
    const pid_t server = server_of(NULL);
    if (server)
        kill(server, SIGTERM);
}

/* A shell with job control, at which that command has been typed. */
static pty *type_at_shell(const char *command)
{
    pty *term = crowd_start("env PS1=ready: ENV= sh -i");
    crowd_expect(term, "ready:");
    pty_send(term, formatted("bin/snake %s\n", command));
    return term;
}

static void open_friends(pty *term)
{
    crowd_expect(term, "Campaign");
    pty_send(term, TO_FRIENDS);
}

static pid_t id_in(const char *file)
{
    return (pid_t)strtol(get_file(file), NULL, 10);
}

/* ---- The user's other logins ---- */

static const struct {
    const char *settings, *game_host, *other_host;
} sharings[] = {
    {SHARING, "far", "far"},    {PERSISTING, "far", "far"},       {SHARING, "beyond", "beyond"},
    {SHARING, "beyond", "far"}, {PERSISTING, "beyond", "beyond"}, {SHARING, "further", "further"},
};

START_TEST(a_login_that_begins_during_the_game_outlives_it)
{
    const int32_t row = _i / 2;
    const bool by_menu = _i % 2 == 1;
    start_both("", sharings[row].settings);
    pty *game = crowd_start("snake --via %s %s", sharings[row].game_host, by_menu ? "" : FEAST);
    if (by_menu) {
        open_friends(game);
        crowd_expect(game, "nobody yet");
        pty_send(game, "\r");
    }
    crowd_expect_that(game, has_snake(game));
    pty *other = crowd_start("ssh -T %s sh", sharings[row].other_host);
    pty_send(other, "echo be''fore\n");
    crowd_expect(other, "before");
    leave(game);
    pty_run_for(other, SECOND / 2);
    pty_send(other, "echo af''ter\n");
    pty_expect(other, "after");
    stop_both();
}
END_TEST

START_TEST(the_game_uses_a_login_that_is_open_and_leaves_it_open)
{
    const char *host = _i == 0 ? "far" : "beyond";
    start_both("", SHARING);
    pty *other = crowd_start("ssh -T %s sh", host);
    pty_send(other, "echo be''fore\n");
    crowd_expect(other, "before");
    put_file("authorized-keys", "");
    pty *game = crowd_start("snake --via %s " FEAST, host);
    crowd_expect_that(game, has_snake(game));
    leave(game);
    pty_send(other, "echo af''ter\n");
    crowd_expect(other, "after");
    stop_both();
}
END_TEST

START_TEST(reconnecting_does_not_go_through_the_dead_master)
{
    const char *host = _i == 0 ? "far" : "beyond";
    start_both("", "");
    const relay link = relay_start(there.port, 0, 0);
    configure_ssh(link.port, PERSISTING);
    ck_assert_int_eq(run_command(formatted("ssh %s true", host))->status, 0);
    pty *game = crowd_start("snake --via %s " FEAST, host);
    crowd_expect_that(game, has_points(game));
    relay_freeze(link);
    crowd_expect(game, "Connection lost");
    crowd_expect(game, "You are back in the match");
    leave(game);
    relay_stop(link);
    stop_both();
}
END_TEST

START_TEST(a_stuck_ssh_ends_with_the_game)
{
    static const int endings[] = {0, SIGTERM, SIGKILL};
    start_both("", "");
    put_script("stuck", "echo $$ >stuck-id; ssh -T \"$@\"; trap '' HUP TERM; exec sleep 60");
    setenv("SNAKE_SSH", "./stuck", 1);
    pty *game = crowd_start("snake --via far " FEAST);
    crowd_expect_that(game, has_snake(game));
    if (endings[_i])
        kill(game->process, endings[_i]);
    else
        leave(game);
    pty_finish(game);
    pty_expect_that(game, is_gone(id_in("stuck-id")));
    end_room();
    stop_both();
}
END_TEST

/* ---- Passwords ---- */

static const struct {
    const char *settings, *host, *own_command;
} askers[] = {
    {"", "far", ""},
    {"LogLevel QUIET\n", "far", ""},
    {"", "beyond", ""},
    {"LogLevel QUIET\n", "far", "ssh -T"},
};

static void start_with_passwords(const char *settings)
{
    start_both(WANTS_PASSWORD, settings);
    put_file("authorized-keys", "");
}

START_TEST(no_password_is_sent_that_the_user_has_not_typed)
{
    start_with_passwords(askers[_i].settings);
    setenv("SNAKE_SSH", askers[_i].own_command, 1);
    pty *game = crowd_start("snake --via %s", askers[_i].host);
    open_friends(game);
    crowd_expect(game, "Log in");

    /* Nor without any terminal, as from cron. Not every system has setsid. */
    const outcome *result =
        run_command(formatted("setsid -w bin/snake --via %s --who", askers[_i].host));
    ck_assert(result->status == 1 || result->status == NOT_FOUND);
    assert_lacks(get_file("sshd-log"), "Failed");

    pty_send(game, "\r");
    crowd_expect(game, "password:");
    pty_send(game, "wrong\n");
    crowd_expect_that(game, count_of(pty_text(game), "password:") == 2);
    pty_send(game, "\003");
    ck_assert_int_eq(pty_finish(game), -SIGINT);
    ck_assert(pty_is_restored(game));
    ck_assert_int_eq(count_of(get_file("sshd-log"), "Failed"), 1);
    stop_both();
}
END_TEST

START_TEST(a_refusal_is_not_tried_again_however_quiet_ssh_is)
{
    start_both(WANTS_PASSWORD, "");
    const relay link = relay_start(there.port, 0, 0);
    configure_ssh(link.port, "LogLevel QUIET\n");
    pty *game = crowd_start("snake --via far " FEAST);
    crowd_expect_that(game, has_snake(game));
    put_file("authorized-keys", "");
    relay_drop(link);
    crowd_expect(game, "password:");
    assert_lacks(get_file("sshd-log"), "Failed");
    pty_send(game, "\003");
    pty_finish(game);
    relay_stop(link);
    end_room();
    stop_both();
}
END_TEST

START_TEST(ctrl_z_at_the_prompt_stops_the_game_and_fg_asks_again)
{
    start_both("", "");
    ck_assert_int_eq(run_command("ssh-keygen -p -N sesame -f user-key")->status, 0);
    pty *term = type_at_shell(_i == 0 ? "--via far" : "--via far " FEAST);
    if (_i == 0) {
        open_friends(term);
        crowd_expect(term, "Log in");
        pty_send(term, "\r");
    }
    crowd_expect(term, "passphrase");
    pty_send(term, "ses\032");
    crowd_expect(term, "Stopped");
    pty_send(term, "echo al''ive\n");
    crowd_expect(term, "al''ive");
    crowd_expect(term, "alive");
    pty_send(term, "fg\n");
    crowd_expect_that(term, count_of(pty_text(term), "passphrase") == 2);
    pty_send(term, "sesame\n");
    if (_i == 0) {
        crowd_expect(term, "nobody yet");
        pty_send(term, "\r");
    }
    crowd_expect_that(term, has_snake(term));
    assert_lacks(term->output, "sesame");
    pty_send(term, "qy");
    crowd_expect(term, "alive");
    stop_both();
}
END_TEST

START_TEST(a_signal_at_the_prompt_of_friends_ends_the_game)
{
    static const int endings[] = {SIGTERM, SIGHUP, SIGQUIT};
    start_with_passwords("");
    pty *game = crowd_start("snake --via far");
    open_friends(game);
    crowd_expect(game, "Log in");
    pty_send(game, "\r");
    crowd_expect(game, "password:");
    if (endings[_i] == SIGQUIT)
        pty_send(game, "\034");
    else
        kill(game->process, endings[_i]);
    ck_assert_int_eq(pty_finish(game), -endings[_i]);
    ck_assert(pty_is_restored(game));
    assert_lacks(get_file("sshd-log"), "Failed");
    stop_both();
}
END_TEST

/* In the second case ssh has had the terminal, and so is the one that gets Ctrl-C. */
START_TEST(a_far_shell_that_never_answers_is_told_and_can_be_left)
{
    start_both("ForceCommand exec sh\n", "");
    if (_i == 1)
        put_file("known-hosts", "");
    pty *game = crowd_start("snake --via far " FEAST);
    crowd_expect(game, AWAITED);
    ck_assert(pty_shows(game, "security key"));
    if (_i == 1) {
        crowd_expect(game, "Are you sure");
        pty_send(game, "yes\n");
        crowd_expect_that(game, strstr(get_file("sshd-log"), "Accepted"));
        pty_run_for(game, SECOND / 2);
    }
    pty_send(game, "\003");
    ck_assert_int_eq(pty_finish(game), -SIGINT);
    ck_assert(pty_is_restored(game));
    stop_both();
}
END_TEST

/* ---- Configurations that were written for logins ---- */

static const char *const for_logins[] = {
    "RemoteCommand tmux attach\nRequestTTY force\n",
    "PermitLocalCommand yes\nLocalCommand touch disturbed; echo hello\n",
    "LocalForward ./disturbed ./nothing\n",
    "RemoteForward ./no/such/folder ./nothing\nExitOnForwardFailure yes\n",
    "IgnoreUnknown SessionType\nSessionType none\n",
    "IgnoreUnknown StdinNull\nStdinNull yes\n",
    "IgnoreUnknown ForkAfterAuthentication\nForkAfterAuthentication yes\n",
    "IgnoreUnknown UseKeychain\nUseKeychain yes\n",
};

START_TEST(what_is_set_for_logins_does_not_disturb_the_game)
{
    start_both("", for_logins[_i]);
    pty *game = crowd_start("snake --via far " FEAST);
    crowd_expect_that(game, has_snake(game) || game->ended);
    ck_assert_msg(!game->ended, "%s", game->output);
    ck_assert(!file_exists("disturbed"));
    leave(game);
    stop_both();
}
END_TEST

static const char *const greetings[] = {"echo", "printf 'Hello\\001\\033[2J\\001'",
                                        "yes 'A fortune' | head -n 3000"};

START_TEST(a_greeting_of_the_far_shell_is_skipped)
{
    start_both("", "");
    put_script("bin/" INSTALLED_NAME, formatted("%s; exec \"$SNAKE\" \"$@\"", greetings[_i]));
    pty *game = crowd_start("snake --via far --name Far " FEAST);
    crowd_expect_that(game, has_snake(game));
    const outcome *result = run_snake("--via far --who");
    ck_assert_str_eq(result->out, "arena: Far\n");
    ck_assert_str_eq(result->err, "");
    leave(game);
    stop_both();
}
END_TEST

START_TEST(a_domain_reaches_sshd_as_part_of_the_users_name)
{
    start_both("", "");
    assert_has(run_snake("--via CORP\\ada@far --who")->err, "the login was refused");
    assert_has(get_file("sshd-log"), "Invalid user CORP\\");
    stop_both();
}
END_TEST

/* ---- The program's name ---- */

START_TEST(via_program_names_the_far_end_also_for_reconnecting)
{
    start_both("", "");
    const relay link = relay_start(there.port, 0, 0);
    configure_ssh(link.port, "");
    ck_assert_int_eq(rename("bin/" INSTALLED_NAME, "bin/other-name"), 0);
    assert_has(run_snake("--via far --who")->err, "name it with --via-program");
    ck_assert_int_eq(run_snake("--via far --via-program ~/bin/other-name --who")->status, 0);

    put_file(CONFIG, "via = far\nvia-program = other-name\n");
    pty *game = crowd_start("snake --theme mono");
    open_friends(game);
    crowd_expect(game, "nobody yet");
    pty_send(game, "\r");
    crowd_expect_that(game, has_snake(game));
    relay_drop(link);
    crowd_expect(game, "You are back in the match");
    leave(game);
    relay_stop(link);
    stop_both();
}
END_TEST

START_TEST(a_kiosk_admits_the_game_under_any_name)
{
    start_both("ForceCommand \"$SNAKE\" --kiosk\n", "");
    const outcome *result = run_snake("--via far --via-program /opt/games/tty-snake --who");
    ck_assert_msg(result->status == 0, "%s", result->err);
    stop_both();
}
END_TEST

START_TEST(snake_ssh_gets_its_two_arguments_and_no_more)
{
    put_script("own", "printf '%s\\n' \"$@\" >arguments");
    setenv("SNAKE_SSH", "./own", 1);
    run_snake("--via ada@far --who");
    ck_assert_str_eq(get_file("arguments"), "ada@far\n" INSTALLED_NAME " --internal-via\n");
}
END_TEST

START_TEST(a_jump_host_that_is_down_is_told)
{
    start_both("", "");
    stop_both();
    assert_has(run_snake("--via beyond --who")->err, "Connection refused)");
}
END_TEST

START_TEST(a_missing_ssh_is_told)
{
    unsetenv("SNAKE_SSH");
    setenv("PATH", "/nonexistent", 1);
    assert_has(run_snake("--via far --who")->err, "--via needs ssh");
}
END_TEST

void add_guest_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_login_that_begins_during_the_game_outlives_it, 0,
                        2 * COUNT(sharings));
    tcase_add_loop_test(tests, the_game_uses_a_login_that_is_open_and_leaves_it_open, 0, 2);
    tcase_add_loop_test(tests, reconnecting_does_not_go_through_the_dead_master, 0, 2);
    tcase_add_loop_test(tests, a_stuck_ssh_ends_with_the_game, 0, 3);
    tcase_add_loop_test(tests, no_password_is_sent_that_the_user_has_not_typed, 0, COUNT(askers));
    tcase_add_test(tests, a_refusal_is_not_tried_again_however_quiet_ssh_is);
    tcase_add_loop_test(tests, ctrl_z_at_the_prompt_stops_the_game_and_fg_asks_again, 0, 2);
    tcase_add_loop_test(tests, a_signal_at_the_prompt_of_friends_ends_the_game, 0, 3);
    tcase_add_loop_test(tests, a_far_shell_that_never_answers_is_told_and_can_be_left, 0, 2);
    tcase_add_loop_test(tests, what_is_set_for_logins_does_not_disturb_the_game, 0,
                        COUNT(for_logins));
    tcase_add_loop_test(tests, a_greeting_of_the_far_shell_is_skipped, 0, COUNT(greetings));
    tcase_add_test(tests, a_domain_reaches_sshd_as_part_of_the_users_name);
    tcase_add_test(tests, via_program_names_the_far_end_also_for_reconnecting);
    tcase_add_test(tests, a_kiosk_admits_the_game_under_any_name);
    tcase_add_test(tests, snake_ssh_gets_its_two_arguments_and_no_more);
    tcase_add_test(tests, a_jump_host_that_is_down_is_told);
    tcase_add_test(tests, a_missing_ssh_is_told);
}
