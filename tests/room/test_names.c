/* The names by which people are shown. */
#include "party.h"
#include "room/lobby/who.h"
#include "suites.h"

#include <stdio.h>

static const struct {
    const char *login, *claimed, *shown; /* for somebody who comes after "Alexander the Great" */
} arrivals[] = {
    {"", "Ada", "Ada"},
    {"", "Alexander the Great", "Alexande 2"},
    {"", "alexander Pope", "alexande 2"},
    {"", "Alex\u200bander the Great", "Alex\u200bande 2"},
    {"", "x), root (y", "x root y"},
    {"", "a; watching: b [bot]", "a watching b bot"},
    {"", "a\033[2J\n\tb", "a 2J b"},
    {"", " ,,\u200b", "player"},
    {"", "CPU Al", "Not CPU Al"},
    {"", "cpu zed", "Not cpu zed"},
    {"", "CPUHal", "Not CPUHal"},
    {"", "Cpuck", "Cpuck"},
    {"ada", "ada", "ada"},
    {"mal", "root", "mal (root)"},
    {"mal", "x), root (y", "mal (x root y)"},
};

START_TEST(a_name_is_plain_and_cannot_be_taken_for_anothers)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *first = party_add(room, "Alexander the Great", false);
    room_account account = {.id = 1234};
    snprintf(account.login, sizeof account.login, "%s", arrivals[_i].login);
    const member *who = party_add_on(room, party_connect_as(room, &account),
                                     (client_request){.name = arrivals[_i].claimed});
    party_pass_until(room, is_seated(who));
    ck_assert_str_eq(first->view->seats[who->view->own].name, arrivals[_i].shown);
    ck_assert(!first->view->seats[who->view->own].shares_scores);
}
END_TEST

START_TEST(eight_of_one_name_are_numbered_and_each_gets_their_own_back)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *first = party_add(room, "player", false);
    for (int32_t number = 2; number <= SNAKE_MAX_PLAYERS; number++) {
        const client_seat *seat = &first->view->seats[party_add(room, "player", false)->view->own];
        ck_assert_str_eq(seat->name, formatted("player %d", (int)number));
        ck_assert(seat->shares_scores);
    }
    party_remove(&room->members[4]);
    party_pass(room, 100);
    ck_assert_str_eq(first->view->seats[party_add(room, "player", false)->view->own].name,
                     "player 5");
}
END_TEST

START_TEST(another_account_does_not_inherit_a_leavers_seat)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *watcher = party_add(room, "Watcher", true);
    party_remove(party_add(room, "Ada", false));
    const member *other = party_add_on(room, party_connect_as(room, &(room_account){.id = 1234}),
                                       (client_request){.name = "Ada"});
    party_pass_until(room, is_seated(other));
    ck_assert_str_eq(watcher->view->seats[other->view->own].name, "Ada 2");
}
END_TEST

START_TEST(a_rooms_name_cannot_forge_a_line)
{
    who_room room = {.title = "den: root, (x)", .mode = mode_at(mode_find("duel")), .count = 3};
    room.people[0] = (who_person){.name = "Ada"};
    room.people[1] = (who_person){.name = "Cy", .watching = true};
    room.people[2] = (who_person){.name = "Bob", .is_bot = true};
    char line[WHO_LINE_SIZE];
    who_describe(&room, line);
    ck_assert_str_eq(line, "den root x (duel): Ada, Bob [bot]; watching: Cy");
}
END_TEST

void add_name_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_name_is_plain_and_cannot_be_taken_for_anothers, 0,
                        COUNT(arrivals));
    tcase_add_test(tests, eight_of_one_name_are_numbered_and_each_gets_their_own_back);
    tcase_add_test(tests, another_account_does_not_inherit_a_leavers_seat);
    tcase_add_test(tests, a_rooms_name_cannot_forge_a_line);
}
