/* Rooms and a second account, which only root can take on. */
#include "crowd.h"
#include "room/host_process.h"
#include "room/sockets.h"
#include "room/visit.h"
#include "suites.h"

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

static bool make_feast(room_terms *terms)
{
    snake_map *map = snake_map_new(20, 20);
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.food = 200;
    rules.speed = 20;
    *terms = (room_terms){.mode = mode_find("arena")};
    problem why;
    return terms_add_board(terms, map, &rules, "Feast", &why);
}

static bool start_feast(const room_address *address)
{
    room_terms terms;
    problem why;
    return make_feast(&terms) && host_process_start(address, 1, &terms, 1, &why);
}

/* Comes to watch under the name "root", without asking who the host is. -1 unless it answers. */
static int come_in(const room_address *address)
{
    room_address anybodys = *address;
    anybodys.shared = true;
    int socket = -1;
    if (sockets_knock(&anybodys, 1, &socket) != KNOCK_CONNECTED)
        return -1;
    wire_send_hello(socket, PURPOSE_WATCH, "root");
    poll(&(struct pollfd){socket, POLLIN, 0}, 1, 10000);
    return wire_receive(&(wire_inbox){0}, socket) == WIRE_GOT ? socket : -1;
}

static bool is_answered(const room_address *address)
{
    return close(come_in(address)) == 0;
}

static bool is_shown_as_nobody(const room_address *address)
{
    who_list list;
    problem why;
    if (come_in(address) < 0 || !who_ask(address->folder, 10000, &list, &why) || list.count != 1)
        return false;
    char line[WHO_LINE_SIZE];
    who_describe(list.rooms, line);
    free(list.rooms);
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

START_TEST(under_another_accounts_host_only_a_match_with_own_turns_is_saved)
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
    static room_visit visit;
    room_terms terms;
    problem why;
    if (!make_feast(&terms))
        return false;
    visit_begin(&visit, address, &(guest_request){.name = "Bob"}, &terms, 1);
    return visit_update(&visit, clock_now(), &why) && visit.is_connected && visit.number == 2;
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

void add_account_tests(TCase *tests)
{
    tcase_add_test(tests, in_a_shared_folder_nobody_can_pass_for_another_account);
    tcase_add_test(tests, an_accounts_own_room_stays_private_even_if_its_socket_is_not);
    tcase_add_loop_test(tests, under_another_accounts_host_only_a_match_with_own_turns_is_saved, 0,
                        2);
    tcase_add_test(tests, a_stale_socket_that_may_not_be_removed_is_passed_over);
}
