/* Real games and servers, and what may befall them. */
#include "room/lobby/sockets.h"
#include "room/wire/settings.h"
#include "store/files/xdg.h"
#include "suites.h"
#include "support/crowd.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

static room_address address_of(const char *room)
{
    room_address address;
    problem why;
    ck_assert(address_parse(&address, room, &why));
    ck_assert(xdg_make_folders(formatted("%s/", address.folder), &why));
    return address;
}

/* A room's socket, with the test behind it. */
static int pose_as_server(const char *room)
{
    const room_address address = address_of(room);
    problem why;
    const int listener = sockets_listen(&address, 1, &why);
    ck_assert_msg(listener >= 0, "%s", why.text);
    fcntl(listener, F_SETFD, FD_CLOEXEC);
    return listener;
}

static int pose_as_client(const char *room)
{
    const room_address address = address_of(room);
    int socket = -1;
    ck_assert_int_eq(sockets_connect(&address, 1, &socket), SOCKET_CONNECTED);
    connection peer;
    connection_open(&peer, socket, socket);
    connection_send(&peer, &(wire_message){.kind = WIRE_HELLO, .text = "Mal"});
    connection_flush(&peer);
    return socket;
}

static pty *join(const char *name)
{
    pty *term = crowd_start("snake " FEAST " --name %s", name);
    crowd_expect_that(term, has_snake(term));
    return term;
}

static const int misfortunes[] = {SIGSTOP, SIGKILL, SIGHUP, 0 /* its link stalls */};

START_TEST(the_game_goes_on_whatever_befalls_the_first_player)
{
    pty *first = join("Ada");
    pty *bob = join("Bob");
    const pid_t server = server_of(NULL);
    if (misfortunes[_i] != 0)
        kill(-first->process, misfortunes[_i]);
    else
        first->stalled = true;
    expect_moves(bob, 15);
    ck_assert_int_eq(server_of(NULL), server);
    ck_assert(!pty_shows(bob, "connection was lost"));
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_flood_or_nonsense_costs_only_its_senders_place)
{
    pty *ada = join("Ada");
    const pid_t server = server_of(NULL);
    const int socket = pose_as_client(NULL);
    uint8_t bytes[3000] = {0};
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = _i == 0 ? WIRE_READY : (uint8_t)(i * 37);
    crowd_expect_that(ada, send(socket, bytes, sizeof bytes, MSG_NOSIGNAL) < 0);
    expect_moves(ada, 10);
    ck_assert_int_eq(server_of(NULL), server);
    ck_assert_str_eq(run_snake("--who")->out, "arena: Ada\n");
    crowd_disperse(NULL);
}
END_TEST

START_TEST(if_the_server_dies_the_clients_keep_their_scores_and_meet_again)
{
    pty *ada = join("Ada");
    pty *bob = crowd_start("snake --mode arena --name Bob");
    crowd_expect_that(bob, has_points(ada) && has_points(bob));
    const pid_t server = server_of(NULL);
    kill(server, SIGKILL);
    crowd_expect(ada, "connection was lost");
    crowd_expect(bob, "connection was lost");
    crowd_expect_that(bob, scores_of("Ada") == 1 && scores_of("Bob") == 1);
    const char *rooms = run_snake("--who")->out;
    ck_assert_msg(count_of(rooms, "\n") == 1 && count_of(rooms, ", ") == 1, "%s", rooms);

    /* Whichever of them has opened the new room, its rules are the old one's. */
    crowd_expect_that(bob, count_of(pty_text(bob), "*") > 100);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(the_server_holds_nothing_of_its_first_players)
{
    int inherited[2];
    ck_assert_int_eq(pipe(inherited), 0);
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < 5000 ? limit.rlim_max : 5000;
    setrlimit(RLIMIT_NOFILE, &limit);
    const int high = fcntl(inherited[1], F_DUPFD, (int)limit.rlim_cur - 1);
    pty *first = join("Ada");
    close(inherited[1]);
    close(high);
    join("Bob");
    ck_assert_int_ne(getsid(server_of(NULL)), first->process);
    leave(first);
    char byte = 0;
    ck_assert_int_eq(read(inherited[0], &byte, 1), 0);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_stale_socket_is_replaced_even_while_a_stopped_player_holds_the_lock)
{
    close(pose_as_server(NULL));
    ck_assert_str_eq(run_snake("--who")->out, "");
    const int folder = open(address_of(NULL).folder, O_RDONLY | O_CLOEXEC);
    if (_i == 1)
        ck_assert_int_eq(flock(folder, LOCK_EX), 0);
    join("Ada");
    ck_assert_str_eq(run_snake("--who")->out, "arena: Ada\n");
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_server_that_does_not_answer_is_passed_over)
{
    const int listener = pose_as_server(NULL);
    join("Ada");
    ck_assert_str_eq(run_snake("--who")->out, "arena: does not answer\narena 2: Ada\n");
    close(listener);
    crowd_disperse(NULL);
}
END_TEST

static void answer_as_another_version(pty *term, int listener)
{
    int socket = -1;
    fcntl(listener, F_SETFL, O_NONBLOCK);
    crowd_expect_that(term, socket >= 0 || (socket = accept(listener, NULL, NULL)) >= 0);
    ck_assert_int_eq(write(socket, "\1\0\0051/1.1", 8), 8); /* as release 1.1 does */
    close(socket);
}

START_TEST(a_named_room_of_another_version_is_refused_with_the_reason)
{
    const int listener = pose_as_server("den");
    pty *term = crowd_start("snake --room den");
    answer_as_another_version(term, listener);
    ck_assert_int_eq(pty_finish(term), 1);
    assert_has(term->output, "the room 'den' runs another version of the game");
    close(listener);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(beside_an_arena_of_another_version_a_second_one_opens)
{
    const int listener = pose_as_server(NULL);
    pty *term = crowd_start("snake --mode arena");
    answer_as_another_version(term, listener);
    crowd_expect(term, "Another version");
    crowd_expect_that(term, has_snake(term));
    close(listener);
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_long_home_path_is_no_obstacle)
{
    setenv("HOME", formatted("%s/%0200d/%0200d", getenv("HOME"), 1, 2), 1);
    join("Ada");
    join("Bob");
    ck_assert_str_eq(run_snake("--who")->out, "arena: Ada, Bob\n");
    crowd_disperse(NULL);
}
END_TEST

START_TEST(a_server_that_does_not_start_is_told)
{
    setenv("SNAKE_PROGRAM", "true", 1);
    pty *term = crowd_start("snake --mode arena");
    ck_assert_int_eq(pty_finish(term), 1);
    assert_has(term->output, "the room's server does not start");
    crowd_disperse(NULL);
}
END_TEST

/* The boards are the largest, so that each takes time to set up. */
START_TEST(a_flood_of_matches_does_not_keep_a_client_from_its_keys)
{
    snake_map *map = snake_map_new(SNAKE_MAX_SIDE, SNAKE_MAX_SIDE);
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.limit = 1000;
    room_settings huge = {.mode = mode_find("arena")};
    problem why;
    ck_assert(room_settings_add_board(&huge, map, &rules, "Huge", &why));
    snake_map_free(map);

    const int listener = pose_as_server("den");
    pty *term = crowd_start("snake --room den --watch");
    const int socket = accept(listener, NULL, NULL);
    connection peer;
    connection_open(&peer, socket, socket);
    connection_send(&peer, &(wire_message){.kind = WIRE_WELCOME});
    for (size_t done = 0; !room_settings_send(&huge, &peer, &done);)
        ck_assert(connection_wait_to_flush(&peer, PATIENCE));
    for (int32_t i = 0; i < 5000; i++) {
        connection_send(&peer, &(wire_message){.kind = WIRE_MATCH, .seed = i});
        if (i % 100 == 0)
            connection_send(&peer, &(wire_message){.kind = WIRE_PONG});
        if (i % 100 == 0)
            connection_flush(&peer);
    }
    crowd_expect(term, "Huge");
    pty_send(term, "q");
    ck_assert_int_eq(pty_finish(term), 0);
    room_settings_free(&huge);
    close(listener);
    crowd_disperse(NULL);
}
END_TEST

void add_trouble_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_game_goes_on_whatever_befalls_the_first_player, 0,
                        COUNT(misfortunes));
    tcase_add_loop_test(tests, a_flood_or_nonsense_costs_only_its_senders_place, 0, 2);
    tcase_add_test(tests, if_the_server_dies_the_clients_keep_their_scores_and_meet_again);
    tcase_add_test(tests, the_server_holds_nothing_of_its_first_players);
    tcase_add_loop_test(
        tests, a_stale_socket_is_replaced_even_while_a_stopped_player_holds_the_lock, 0, 2);
    tcase_add_test(tests, a_server_that_does_not_answer_is_passed_over);
    tcase_add_test(tests, a_named_room_of_another_version_is_refused_with_the_reason);
    tcase_add_test(tests, beside_an_arena_of_another_version_a_second_one_opens);
    tcase_add_test(tests, a_server_that_does_not_start_is_told);
    tcase_add_test(tests, a_flood_of_matches_does_not_keep_a_client_from_its_keys);
    tcase_add_test(tests, a_long_home_path_is_no_obstacle);
}
