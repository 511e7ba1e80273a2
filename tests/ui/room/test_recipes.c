/* The recipes, as they stand in snake-host(7), through a real sshd. */
#include "suites.h"
#include "support/crowd.h"
#include "support/sshd.h"

#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define INSTALLED "/usr/local/bin/snake"

/* The manual's text from `first` up to `last`, with the game under test for the installed one. */
static void read_recipe(char recipe[PATH_SIZE], const char *first, const char *last)
{
    if (!sshd_is_installed())
        skip_test("it needs OpenSSH's server and client");
    const char *start = strstr(get_file(source_path("man/snake-host.7")), first);
    ck_assert(start);
    const char *program = strstr(start, INSTALLED);
    const char *rest = program + strlen(INSTALLED);
    snprintf(recipe, PATH_SIZE, "%.*s%s%.*s", (int)(program - start), start, snake_program(),
             (int)(strstr(rest, last) - rest), rest);
}

/* Even one who asks for a command gets the game. */
static pty *log_in(const sshd *server)
{
    return crowd_start("%s echo shell", sshd_client(server));
}

static void assert_cannot_forward(const sshd *server)
{
    const char *after_ssh = strchr(sshd_client(server), ' ');
    const outcome *result =
        run_command(formatted("ssh -W 127.0.0.1:%d%s", server->port, after_ssh));
    ck_assert_int_ne(result->status, 0);
    assert_has(result->err, "prohibited");
}

static void choose_arena(pty *term)
{
    crowd_expect(term, "Friends");
    const spot entry = picture_find(pty_text(term), "Friends");
    pty_send(term, formatted("\033[<0;%d;%dM", (int)entry.x + 1, (int)entry.y + 1));
    crowd_expect(term, "New room");
    pty_send(term, "\r");
    crowd_expect_that(term, has_snake(term));
}

START_TEST(two_players_in_a_kiosk_meet_in_the_arena)
{
    char recipe[PATH_SIZE];
    read_recipe(recipe, "\n    ForceCommand ", ".Ed");
    sshd server;
    const char *settings = formatted("Match User %s%s", getpwuid(getuid())->pw_name, recipe);
    ck_assert_msg(sshd_start_with(&server, settings, ""), "%s", get_file("sshd-log"));
    assert_cannot_forward(&server);

    pty *ada = log_in(&server);
    crowd_expect(ada, "Who is playing?");
    pty_send(ada, "Ada\r");
    crowd_expect_that(ada, !pty_shows(ada, "Who is playing?"));
    choose_arena(ada);

    pty *bob = log_in(&server);
    crowd_expect(bob, "Who is playing?");
    pty_send(bob, "Bob\r");
    crowd_expect_that(bob, !pty_shows(bob, "Who is playing?"));
    crowd_expect(bob, "Ada");
    choose_arena(bob);
    ck_assert_str_eq(run_snake("--who")->out, "arena: Ada, Bob\n");
    crowd_disperse(NULL);
    sshd_stop(&server);
}
END_TEST

START_TEST(a_player_is_known_by_their_key)
{
    char recipe[PATH_SIZE];
    read_recipe(recipe, "restrict,", " KEY");
    sshd server;
    ck_assert_msg(sshd_start_with(&server, "", recipe), "%s", get_file("sshd-log"));
    assert_cannot_forward(&server);

    pty *ada = log_in(&server);
    choose_arena(ada);
    ck_assert_str_eq(run_snake("--who")->out, "arena: Ada\n");
    crowd_disperse(NULL);
    sshd_stop(&server);
}
END_TEST

void add_recipe_tests(TCase *tests)
{
    tcase_add_test(tests, two_players_in_a_kiosk_meet_in_the_arena);
    tcase_add_test(tests, a_player_is_known_by_their_key);
}
