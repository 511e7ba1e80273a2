/* An account's rooms, and rooms with a second account, which only root can take on. */
#include "room/lobby/search.h"
#include "room/lobby/server_process.h"
#include "room/lobby/sockets.h"
#include "suites.h"
#include "support/crowd.h"

#include <poll.h>
#include <pwd.h>
#include <signal.h>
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
    const bool made = room_settings_add_board(feast, map, &rules, "Feast", &why);
    snake_map_free(map);
    return made;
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

/* ---- The rooms of one account ---- */

/* Joins the room of that name or opens it, and takes a seat. NO_DESCRIPTOR if it is refused. */
static int enter(const char *room, const char *name, bool from_afar, problem *why)
{
    static int64_t token;
    room_address address;
    room_settings feast;
    ck_assert(address_parse(&address, room, why) && make_feast(&feast));
    wire_message message = {.kind = WIRE_HELLO, .remote = from_afar, .token = ++token};
    wire_set_text(&message, name);
    room_search search;
    search_begin(&search, &address, &message, &feast);
    search_result result;
    while ((result = search_update(&search, clock_now(), &message, why)) == SEARCH_GOES_ON)
        poll(NULL, 0, 1);
    room_settings_free(&feast);
    if (result == SEARCH_FAILED)
        return NO_DESCRIPTOR;
    connection_send(&search.connection, &(wire_message){.kind = WIRE_PING});
    connection_send(&search.connection, &(wire_message){.kind = WIRE_READY});
    connection_flush(&search.connection);
    return search.connection.input;
}

START_TEST(a_room_is_joined_by_the_name_that_who_lists)
{
    problem why;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        enter(NULL, "Early", false, &why);
    enter(NULL, "Ninth", false, &why);
    enter("arena 2", "Friend", false, &why);
    put_file("ask", "\"$SNAKE\" --who --room 'arena 2'\n");
    ck_assert_str_eq(run_command("sh ask")->out, "arena 2: Ninth, Friend\n");

    enter("a:b", "Ada", false, &why);
    enter("a b", "Bob", false, &why);
    assert_has(run_snake("--who")->out, "a b: Ada, Bob\n");
}
END_TEST

START_TEST(no_two_rooms_are_listed_alike)
{
    problem why;
    enter("den 2", "Apart", false, &why);
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        enter("den", "Early", false, &why);
    enter("den", "Ninth", false, &why);
    const char *listed = run_snake("--who")->out;
    assert_has(listed, "den 2: Apart\n");
    assert_has(listed, "den 3: Ninth\n");
}
END_TEST

static int32_t count_rooms(void)
{
    room_address address;
    problem why;
    ck_assert(address_parse(&address, NULL, &why));
    return sockets_count(address.folder);
}

/* Each of them would wait for its player. */
static void open_and_drop_rooms(int32_t count)
{
    enum { AT_ONCE = 10 };
    problem why;
    for (int32_t done = 0; done < count; done += AT_ONCE) {
        int sockets[AT_ONCE];
        for (int32_t i = 0; i < AT_ONCE; i++) {
            sockets[i] = enter(formatted("dropped%d", (int)(done + i)), "Mal", true, &why);
            ck_assert_msg(sockets[i] != NO_DESCRIPTOR, "%s", why.text);
        }
        poll(NULL, 0, 100); /* a seat is given at the next move */
        for (int32_t i = 0; i < AT_ONCE; i++)
            close(sockets[i]);
    }
}

static void end_rooms(void)
{
    problem why;
    who_asker *asker = who_open(NULL, NULL, NULL, &why);
    ck_assert(who_wait(asker, &why));
    for (int32_t i = 0; i < who_rooms(asker)->count; i++)
        if (who_rooms(asker)->rooms[i].server)
            kill(who_rooms(asker)->rooms[i].server, SIGTERM);
    who_close(asker);
}

START_TEST(dropped_rooms_neither_pile_up_nor_hide_a_real_one)
{
    problem why;
    enter("real", "Ada", false, &why);
    open_and_drop_rooms(210);
    const nanos give_up = clock_now() + PATIENCE;
    while (count_rooms() > ROOM_MOST_WAITING && clock_now() < give_up)
        poll(NULL, 0, 10);
    const int32_t left = count_rooms();
    const char *listed = run_snake("--who")->out;
    end_rooms();
    ck_assert_int_le(left, ROOM_MOST_WAITING);
    ck_assert_int_gt(left, 1);
    assert_has(listed, "real: Ada\n");
}
END_TEST

START_TEST(only_rooms_with_people_count_towards_the_most_that_an_account_has)
{
    problem why;
    open_and_drop_rooms(20);
    for (int32_t i = 0; i < ROOM_MOST_WITH_PEOPLE; i++)
        ck_assert_msg(enter(formatted("den%d", (int)i), "Ada", false, &why) != NO_DESCRIPTOR, "%s",
                      why.text);
    ck_assert_int_eq(enter("one more", "Bob", false, &why), NO_DESCRIPTOR);
    assert_has(why.text, "128 rooms open");
    ck_assert_int_ne(enter("den7", "Bob", false, &why), NO_DESCRIPTOR);
    end_rooms();
}
END_TEST

void add_account_tests(TCase *tests)
{
    tcase_add_test(tests, a_room_is_joined_by_the_name_that_who_lists);
    tcase_add_test(tests, no_two_rooms_are_listed_alike);
    tcase_add_test(tests, dropped_rooms_neither_pile_up_nor_hide_a_real_one);
    tcase_add_test(tests, only_rooms_with_people_count_towards_the_most_that_an_account_has);
    tcase_add_test(tests, in_a_shared_folder_nobody_can_pass_for_another_account);
    tcase_add_test(tests, an_accounts_own_room_stays_private_even_if_its_socket_is_not);
    tcase_add_loop_test(tests, under_another_accounts_server_only_a_match_with_own_turns_is_saved,
                        0, 2);
    tcase_add_test(tests, via_reaches_a_room_of_another_account);
    tcase_add_test(tests, a_stale_socket_that_may_not_be_removed_is_passed_over);
}
