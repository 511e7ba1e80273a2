/* The Friends screen, in real games on terminals of their own. A script stands in for ssh. */
#include "room/client/client.h"
#include "suites.h"
#include "support/pty.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define TO_FRIENDS "jjj\r"
#define END "\033OF"
/* The other machine has a home of its own. */
#define RUN_THERE "shift; set -- $*; shift; HOME=$HOME/far exec \"$SNAKE\" \"$@\"\n"

static pty terms[3];

static pty *start_menu(int32_t index, const char *arguments)
{
    pty_start(&terms[index], formatted("snake %s", arguments));
    pty_expect(&terms[index], "Campaign");
    return &terms[index];
}

static void end_all(void)
{
    for (int32_t i = 0; i < COUNT(terms); i++)
        if (terms[i].process)
            pty_free(&terms[i]);
}

static bool is_listed(const char *arguments, const char *line)
{
    return strstr(run_snake("--who %s", arguments)->out, line) != NULL;
}

/* Whether a row of the screen has both texts. */
static bool has_row(pty *term, const char *first, const char *second)
{
    const char *row = strstr(pty_text(term), first);
    const char *found = row ? strstr(row, second) : NULL;
    return found && found < strchr(row, '\n');
}

static void put_ssh(const char *script)
{
    put_file("far/.profile", "");
    put_file("ssh", formatted("#!/bin/sh\necho \"$1\" >>\"$HOME/calls\"\n%s", script));
    ck_assert_int_eq(chmod("ssh", 0700), 0);
    setenv("SNAKE_SSH", "./ssh", 1);
    setenv("SNAKE", snake_program(), 1);
}

START_TEST(the_open_arena_is_joined_listed_with_its_time_and_watched)
{
    pty *ada = start_menu(0, "--name Ada");
    pty_send(ada, TO_FRIENDS);
    pty_expect(ada, "nobody yet");
    pty *bob = start_menu(1, "--name Bob");
    pty_send(bob, TO_FRIENDS "\r");
    pty_expect_that(ada, has_row(ada, "Bob", " 2:5"));
    pty_send(ada, "v");
    pty_expect_that(ada, is_listed("", "Bob; watching: Ada"));
    pty *cy = start_menu(2, "");
    pty_expect(cy, "Bob playing");
    end_all();
}
END_TEST

START_TEST(a_new_room_has_its_name_mode_and_level_and_a_friend_joins_it)
{
    pty *ada = start_menu(0, "--name Ada");
    pty_send(ada, TO_FRIENDS "j\r" RIGHT "\025a/b\r");
    pty_expect(ada, "may not have a '/'");
    pty_send(ada, "\025cave\rj" RIGHT "j" RIGHT RIGHT RIGHT "\r");
    pty *bob = start_menu(1, "--name Bob");
    pty_send(bob, TO_FRIENDS);
    pty_expect_that(bob, has_row(bob, "cave", "Ada") && has_row(bob, "cave", "duel") &&
                             has_row(bob, "cave", "waiting"));
    pty_expect(bob, "Ada. The level is Gates");

    pty_send(bob, "j\r" RIGHT "\025cave\r");
    pty_expect(bob, "of that name already");
    pty_send(bob, "\033");
    pty_expect_that(bob, !pty_shows(bob, "of that name already"));
    pty_send(bob, LEFT "k\r");
    pty_expect_that(bob, is_listed("", "cave (duel): Ada, Bob"));
    ck_assert(!file_exists(STATE "menu"));
    end_all();
}
END_TEST

START_TEST(the_selection_stays_on_its_row_when_a_room_opens_above_it)
{
    pty *ada = start_menu(0, "");
    pty_send(ada, TO_FRIENDS "j");
    pty_expect(ada, "of your own");
    pty_start(&terms[1], "snake --name Bob --room den");
    pty_expect_that(ada, has_row(ada, "den", "Bob"));
    pty_send(ada, "\r");
    pty_expect(ada, "den2");
    end_all();
}
END_TEST

START_TEST(it_opens_on_the_room_where_somebody_waits)
{
    pty_start(&terms[1], "snake --name Bob --room den --mode duel");
    if (_i == 1)
        pty_start(&terms[2], "snake --name Cy --mode arena");
    pty *ada = start_menu(0, "--name Ada");
    pty_expect_that(ada, is_listed("", "Bob") && (_i == 0 || is_listed("", "Cy")));
    pty_send(ada, TO_FRIENDS);
    pty_expect(ada, "den (duel): Bob");
    pty_send(ada, "\r");
    pty_expect_that(ada, is_listed("", "den (duel): Bob, Ada"));
    end_all();
}
END_TEST

static pty *join_namesake(const char *arguments)
{
    pty_start(&terms[1], "snake --name Ada --room den");
    pty *ada = start_menu(0, arguments);
    pty_expect_that(ada, is_listed("", "den: Ada"));
    pty_send(ada, TO_FRIENDS);
    pty_expect(ada, "den: Ada");
    pty_send(ada, "\r");
    return ada;
}

START_TEST(a_name_that_is_taken_is_asked_for_once_and_not_kept_for_the_account)
{
    const char *both = _i == 0 ? "den: Ada, Bea\n" : "den: Ada, ada 2\n";
    pty *second = join_namesake("--name ada");
    pty_expect(second, "has your name");
    pty_send(second, "ADA\r");
    pty_expect(second, "taken too");
    pty_send(second, _i == 0 ? "\025Bea\r" : "\025\r");
    pty_expect_that(second, is_listed("", both) && pty_shows(second, "Score"));

    pty_send(second, "\033");
    pty_expect(second, "Leave the room?");
    pty_send(second, "y");
    pty_expect(second, "New room");
    pty_send(second, "\033");
    pty_expect_that(second, pty_shows(second, "Campaign") && !pty_shows(second, "den: Ada"));
    pty_send(second, "\r");
    pty_expect(second, "den: Ada.");
    pty_send(second, "\r");
    pty_wait_until(second, is_listed("", both));
    assert_has(run_snake("--who")->out, both);
    assert_lacks(get_file(STATE "menu"), "Bea");
    end_all();
}
END_TEST

START_TEST(a_name_that_a_kiosk_has_given_is_not_asked_for)
{
    pty *second = join_namesake("--kiosk --name Ada");
    pty_expect_that(second, is_listed("", "den: Ada, Ada 2"));
    end_all();
}
END_TEST

static const struct {
    const char *keys, *rival;
} duels[] = {{"jj", "even"}, {"jj" LEFT, "hard"}, {"jj" RIGHT RIGHT, "normal"}, {"jjj", "human"}};

START_TEST(a_duel_with_the_computer_or_at_one_keyboard_is_one_step_away)
{
    put_file(CONFIG, "twist = poison\nmap = thimble\nspeed = 30\n");
    pty *ada = start_menu(0, "--name Ada");
    pty_send(ada, formatted(TO_FRIENDS "%s\r", duels[_i].keys));
    pty_expect(ada, "Rounds 0 : 0");
    pty_send(ada, UP "a");
    pty_expect_that(ada, pty_shows(ada, "Rounds") && !pty_shows(ada, "Rounds 0 : 0"));
    kill(ada->process, SIGTERM);
    pty_finish(ada);
    const char *replay = get_file(DATA "replays/last.replay");
    assert_has(replay, formatted("speed=30 food=2 rival=%s", duels[_i].rival));
    end_all();
}
END_TEST

START_TEST(the_empty_arena_opens_at_the_strength_that_its_row_shows)
{
    pty *ada = start_menu(0, "--name Ada");
    pty_send(ada, TO_FRIENDS);
    pty_expect(ada, "< even >");
    pty_send(ada, RIGHT);
    pty_expect(ada, "< easy >");
    pty_send(ada, "\r");
    pty_expect(ada, "Score");

    game_request game = {0};
    choices_init(&game.chosen);
    problem why;
    room_client *watcher =
        client_open(&(client_request){.name = "Bob", .watching = true, .game = &game}, &why);
    pty_expect_that(ada,
                    client_update(watcher, clock_now(), &why) && client_view(watcher)->entries > 0);
    ck_assert_int_eq(client_view(watcher)->settings.rival, SNAKE_EASY);
    client_close(watcher);
    end_all();
}
END_TEST

START_TEST(enter_joins_the_arena_if_that_is_the_mode_of_the_settings)
{
    put_file(CONFIG, "mode = arena\n");
    pty *grace = start_menu(0, "--name Grace");
    pty_send(grace, "\r");
    pty_expect_that(grace, is_listed("", "Grace"));
    end_all();
}
END_TEST

START_TEST(the_machine_is_chosen_in_the_menu_and_its_rooms_are_joined)
{
    put_ssh(RUN_THERE);
    pty *ada = start_menu(0, "--name Ada");
    pty_send(ada, TO_FRIENDS END "\r-oops\r");
    pty_expect(ada, "via must be HOST");
    pty_send(ada, "\025far\r");
    pty_expect_that(ada, has_row(ada, "Machine", "far") && pty_shows(ada, "nobody yet"));
    pty_send(ada, "\r");
    pty_expect(ada, "Score");
    ck_assert_str_eq(get_file("calls"), "far\n");

    pty *bob = start_menu(1, "--name Bob");
    pty_expect(bob, "on far");
    pty_send(bob, TO_FRIENDS);
    pty_expect_that(bob, has_row(bob, "arena", "Ada"));
    pty_send(bob, END "\r\025\r");
    pty_expect_that(bob, pty_shows(bob, "this one") && pty_shows(bob, "nobody yet"));
    end_all();
}
END_TEST

START_TEST(a_silent_machine_keeps_no_key_waiting_and_plain_play_starts_no_ssh)
{
    put_ssh("exec cat >/dev/null\n");
    put_file(CONFIG, "via = far\n");
    pty *ada = start_menu(0, "");
    pty_expect(ada, "on far");
    pty_send(ada, "\r");
    pty_expect(ada, "Score 0");
    ck_assert(!file_exists("calls"));

    pty *bob = start_menu(1, "");
    pty_send(bob, TO_FRIENDS);
    pty_expect_that(bob, file_exists("calls"));
    pty_send(bob, "j");
    pty_expect(bob, "of your own");
    ck_assert(pty_shows(bob, "asking..."));
    pty_send(bob, "k");
    pty_expect(bob, "security key");
    pty_send(bob, "q");
    ck_assert_int_eq(pty_finish(bob), 0);
    end_all();
}
END_TEST

START_TEST(a_failed_machine_is_explained_and_tried_again_only_on_enter)
{
    put_ssh("echo 'ssh: connect to host far port 22: No route to host' >&2; exit 255\n");
    pty *ada = start_menu(0, "--via far");
    pty_send(ada, TO_FRIENDS);
    pty_expect(ada, "No route");
    pty_run_for(ada, 1200 * MILLISECOND);
    ck_assert_str_eq(get_file("calls"), "far\n");
    put_ssh(RUN_THERE);
    pty_send(ada, "\r");
    pty_expect(ada, "nobody yet");
    end_all();
}
END_TEST

START_TEST(a_password_is_asked_for_only_on_enter_and_only_once)
{
    put_ssh("(printf 'Password: ' >/dev/tty && read -r word </dev/tty) 2>/dev/null ||\n"
            "    { echo 'far: Permission denied (password).' >&2; exit 255; }\n" RUN_THERE);
    pty *ada = start_menu(0, "--via far");
    pty_send(ada, TO_FRIENDS);
    pty_expect(ada, "Log in");
    pty_send(ada, "\r");
    pty_expect(ada, "Password:");
    pty_send(ada, "secret\n");
    pty_expect(ada, "nobody yet");
    pty_send(ada, "\r");
    pty_expect(ada, "Score");
    ck_assert_str_eq(get_file("calls"), "far\nfar\n");
    end_all();
}
END_TEST

START_TEST(a_kiosk_has_no_other_machine)
{
    put_ssh(RUN_THERE);
    put_file(CONFIG, "via = far\n");
    pty *ada = start_menu(0, "--kiosk --name Ada");
    pty_send(ada, TO_FRIENDS END);
    pty_expect(ada, "Outlive your friend");
    ck_assert(!pty_shows(ada, "Machine") && !file_exists("calls"));
    end_all();
}
END_TEST

void add_friends_tests(TCase *tests)
{
    tcase_add_test(tests, the_open_arena_is_joined_listed_with_its_time_and_watched);
    tcase_add_test(tests, a_new_room_has_its_name_mode_and_level_and_a_friend_joins_it);
    tcase_add_test(tests, the_selection_stays_on_its_row_when_a_room_opens_above_it);
    tcase_add_loop_test(tests, it_opens_on_the_room_where_somebody_waits, 0, 2);
    tcase_add_loop_test(tests, a_name_that_is_taken_is_asked_for_once_and_not_kept_for_the_account,
                        0, 2);
    tcase_add_test(tests, a_name_that_a_kiosk_has_given_is_not_asked_for);
    tcase_add_loop_test(tests, a_duel_with_the_computer_or_at_one_keyboard_is_one_step_away, 0,
                        COUNT(duels));
    tcase_add_test(tests, the_empty_arena_opens_at_the_strength_that_its_row_shows);
    tcase_add_test(tests, enter_joins_the_arena_if_that_is_the_mode_of_the_settings);
    tcase_add_test(tests, the_machine_is_chosen_in_the_menu_and_its_rooms_are_joined);
    tcase_add_test(tests, a_silent_machine_keeps_no_key_waiting_and_plain_play_starts_no_ssh);
    tcase_add_test(tests, a_failed_machine_is_explained_and_tried_again_only_on_enter);
    tcase_add_test(tests, a_password_is_asked_for_only_on_enter_and_only_once);
    tcase_add_test(tests, a_kiosk_has_no_other_machine);
}
