/* Rooms and a second account, which only root can take on. */
#include "room/lobby/search.h"
#include "room/lobby/server_process.h"
#include "room/lobby/sockets.h"
#include "suites.h"
#include "support/crowd.h"

#include <poll.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static room_address open_hall(void)
{
    if (geteuid() != 0 || !getpwnam("nobody"))
        skip_test("it needs root, to act as the account 'nobody'");
    room_address address;
    problem why;
    ck_assert(chmod(".", 0755) == 0 && mkdir("hall", 0700) == 0 && chmod("hall", 01777) == 0);
    ck_assert(address_parse(&address, "./hall", &why));
    /* The build folder may be closed to other accounts. */
    ck_assert_int_eq(run_command("cp snake game")->status, 0);
    chmod("game", 0755);
    setenv("SNAKE_PROGRAM", "./game", 1);
    return address;
}

/* Does something as nobody, in a process of its own. */
static bool as_nobody(bool (*act)(const room_address *), const room_address *address)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(setuid(getpwnam("nobody")->pw_uid) == 0 && act(address) ? 0 : 1);
    int status = 1;
    return waitpid(child, &status, 0) == child && status == 0;
}

static bool make_feast(room_settings *feast)
{
    snake_map *map = snake_map_new(20, 20);
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.food = 200;
    rules.speed = 20;
    *feast = (room_settings){.mode = mode_find("arena")};
    problem why;
    return room_settings_add_board(feast, map, &rules, "Feast", &why);
}

static bool start_feast(const room_address *address)
{
    room_settings feast;
    problem why;
    return make_feast(&feast) && server_process_start(address, 1, &feast, &why);
}

/* Comes to watch as "root", without asking whose the server is. -1 unless it answers. */
static int come_in(const room_address *address)
{
    room_address anybodys = *address;
    anybodys.shared = true;
    int socket = -1;
    if (sockets_connect(&anybodys, 1, &socket) != SOCKET_CONNECTED)
        return -1;
    connection line;
    connection_open(&line, socket, socket);
    connection_send(&line, &(wire_message){.kind = WIRE_HELLO, .watching = true, .text = "root"});
    connection_flush(&line);
    return connection_wait_to_receive(&line, PATIENCE) ? socket : -1;
}

static bool is_answered(const room_address *address)
{
    return close(come_in(address)) == 0;
}

static bool is_shown_as_nobody(const room_address *address)
{
    problem why;
    who_asker *asker = who_open(address->folder, NULL, NULL, &why);
    if (come_in(address) < 0 || !who_wait(asker, &why) || who_rooms(asker)->count != 1)
        return false;
    char line[WHO_LINE_SIZE];
    who_describe(who_rooms(asker)->rooms, line);
    return strstr(line, "watching: nobody (root)") != NULL;
}

START_TEST(in_a_shared_folder_nobody_can_pass_for_another_account)
{
    const room_address hall = open_hall();
    pty *ada = crowd_start("snake --room ./hall");
    crowd_expect_that(ada, has_snake(ada));
    ck_assert(as_nobody(is_shown_as_nobody, &hall));
    chmod("hall", 0700);
    ck_assert(!as_nobody(is_answered, &hall));
    crowd_disperse("./hall");
}
END_TEST

START_TEST(an_accounts_own_room_stays_private_even_if_its_socket_is_not)
{
    open_hall();
    pty *ada = crowd_start("snake --mode arena");
    crowd_expect_that(ada, has_snake(ada));
    room_address own;
    problem why;
    ck_assert(address_parse(&own, NULL, &why));
    ck_assert_int_eq(run_command("chmod -R a+rwx .local")->status, 0);
    ck_assert(is_answered(&own));
    ck_assert(!as_nobody(is_answered, &own));
    crowd_disperse(NULL);
}
END_TEST

START_TEST(under_another_accounts_server_only_a_match_with_own_turns_is_saved)
{
    const bool steers = _i == 1;
    const room_address hall = open_hall();
    ck_assert(as_nobody(start_feast, &hall));
    pty *ada = crowd_start("snake --room ./hall --name Ada");
    crowd_expect_that(ada, has_snake(ada));
    if (steers)
        pty_send(ada, UP LEFT DOWN RIGHT);
    crowd_expect_that(ada, has_points(ada));
    leave(ada);
    ck_assert_int_eq(scores_of("Ada"), steers ? 1 : 0);
    ck_assert(file_exists(DATA) == steers);
    crowd_disperse("./hall");
}
END_TEST

static bool opens_second_room(const room_address *address)
{
    static room_search search;
    room_settings feast;
    problem why;
    wire_message welcome;
    if (!make_feast(&feast))
        return false;
    search_begin(&search, address, &(wire_message){.kind = WIRE_HELLO, .text = "Bob"}, &feast);
    return search_update(&search, clock_now(), &welcome, &why) == SEARCH_GOES_ON &&
           search.has_opened && search.number == 2;
}

START_TEST(a_stale_socket_that_may_not_be_removed_is_passed_over)
{
    const room_address hall = open_hall();
    problem why;
    close(sockets_listen(&hall, 1, &why));
    ck_assert(as_nobody(opens_second_room, &hall));
    for (const nanos give_up = clock_now() + PATIENCE;
         files_in("hall") > 1 && clock_now() < give_up;)
        poll(NULL, 0, 10);
    ck_assert_int_eq(files_in("hall"), 1);
}
END_TEST

/* The far end cannot hand its pipes to such a server, and copies the bytes. */
START_TEST(via_reaches_a_room_of_another_account)
{
    const room_address hall = open_hall();
    ck_assert(as_nobody(start_feast, &hall));
    setenv("SNAKE_SSH", "./game " VIA_OPTION, 1);
    pty *ada = crowd_start("snake --via there --room ./hall --name Ada");
    crowd_expect_that(ada, has_points(ada));
    ck_assert_str_eq(run_snake("--via there --who --room ./hall")->out, "hall: root (Ada)\n");
    leave(ada);
    crowd_disperse("./hall");
}
END_TEST

void add_account_tests(TCase *tests)
{
    tcase_add_test(tests, in_a_shared_folder_nobody_can_pass_for_another_account);
    tcase_add_test(tests, an_accounts_own_room_stays_private_even_if_its_socket_is_not);
    tcase_add_loop_test(tests, under_another_accounts_server_only_a_match_with_own_turns_is_saved,
                        0, 2);
    tcase_add_test(tests, via_reaches_a_room_of_another_account);
    tcase_add_test(tests, a_stale_socket_that_may_not_be_removed_is_passed_over);
}
