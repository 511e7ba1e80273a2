/* Guests and hosts that do not behave. */
#include "party.h"
#include "suites.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static party *open_arena(member **ada)
{
    const snake_rules rules = party_rules(SNAKE_ARENA, 180);
    party *room = party_open(SNAKE_ARENA, &rules, 38, 22, 7);
    *ada = party_add(room, "Ada", false);
    party_pass_until(room, is_on_board(*ada));
    return room;
}

static bool is_hung_up(int socket)
{
    for (;;) {
        wire_inbox inbox = {0};
        const wire_result result = wire_receive(&inbox, socket);
        if (result != WIRE_GOT)
            return result == WIRE_BROKEN;
    }
}

static void assert_keeps_time(const party *room, member *who)
{
    guest_update(&who->guest, room->now);
    ck_assert_int_eq(who->guest.trouble, GUEST_FINE);
    ck_assert_int_eq(who->guest.match.settled_tick,
                     beat_ticks(who->guest.setting.pace, room->now - REFEREE_LEAST_HOLD));
}

START_TEST(a_stopped_guest_delays_nobody_and_catches_up)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    member *bob = party_add(room, "Bob", false);
    party_pass(room, 1000);
    ada->is_stopped = true;
    party_pass(room, 45000);
    assert_keeps_time(room, bob);
    ada->is_stopped = false;
    party_pass(room, 500);
    assert_keeps_time(room, ada);
    assert_keeps_time(room, bob);
    assert_same_game(ada, bob);
}
END_TEST

START_TEST(a_guest_that_stays_stopped_is_dropped)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const int little = 1;
    setsockopt(room->host->connections[0].socket, SOL_SOCKET, SO_SNDBUF, &little, sizeof little);
    ada->is_stopped = true;
    party_pass_until(room, referee_count_visitors(&room->host->judge) == 0);
    ada->is_stopped = false;
    party_pass_until(room, ada->guest.trouble == GUEST_HOST_GONE);
}
END_TEST

START_TEST(a_guest_that_floods_is_dropped)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const int socket = party_connect(room);
    wire_send_hello(socket, PURPOSE_PLAY, "Flo");
    for (int32_t i = 0; i < 40; i++) {
        for (int32_t j = 0; j < 10; j++)
            wire_send(socket, &(wire_message){.kind = WIRE_READY});
        party_pass(room, 10);
    }
    ck_assert(is_hung_up(socket));
    assert_keeps_time(room, ada);
}
END_TEST

static const wire_message out_of_place[] = {
    {.kind = WIRE_SETTLE, .tick = 100000},       {.kind = WIRE_TURN, .seat = 0, .tick = 30},
    {.kind = WIRE_LEAVE, .seat = 0, .tick = 30}, {.kind = WIRE_MATCH},
    {.kind = WIRE_HELLO, .text = "again"},       {.kind = WIRE_STEER, .turn = SNAKE_LEAVE},
};

START_TEST(a_guest_that_says_what_no_guest_may_is_dropped)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const int socket = party_connect(room);
    wire_send_hello(socket, PURPOSE_PLAY, "Mal");
    wire_send(socket, &out_of_place[_i]);
    party_pass(room, 300);
    ck_assert(is_hung_up(socket));
    ck_assert(shown_snake(ada));
    assert_keeps_time(room, ada);
}
END_TEST

START_TEST(a_turn_for_the_far_future_is_ignored)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const room_seat *place = &room->host->judge.seats[ada->guest.match.own];
    const int64_t next_input = place->next_input;
    wire_send(ada->guest.socket, &(wire_message){.kind = WIRE_STEER, .tick = UINT32_MAX});
    party_pass(room, 10);
    ck_assert_int_eq(place->next_input, next_input);
}
END_TEST

START_TEST(silent_connections_keep_nobody_out)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    for (int32_t i = 0; i < HOST_MOST_CONNECTIONS + 10; i++)
        party_connect(room);
    const member *bob = party_add(room, "Bob", false);
    party_pass_until(room, is_on_board(bob));
    assert_keeps_time(room, ada);
}
END_TEST

START_TEST(names_stay_text)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const int socket = party_connect(room);
    wire_send(socket, &(wire_message){.kind = WIRE_VERSION, .text = WIRE_VERSION_TEXT});
    wire_send(socket, &(wire_message){.kind = WIRE_HELLO, .text = "a\033[2J\n\tb"});
    wire_send(socket, &(wire_message){.kind = WIRE_READY});
    party_pass(room, 1000);
    const room_visitor *visitor = &room->host->judge.visitors[1];
    ck_assert_str_eq(ada->guest.match.names[visitor->seat], "a [2J  b");
}
END_TEST

START_TEST(a_guest_of_another_version_is_told_the_hosts)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const int socket = party_connect(room);
    wire_send(socket, &(wire_message){.kind = WIRE_VERSION, .text = "0/0.1"});
    party_pass(room, 10);
    wire_inbox inbox = {0};
    wire_message answer;
    ck_assert_int_eq(wire_receive(&inbox, socket), WIRE_GOT);
    ck_assert_int_eq(wire_take(&inbox, &answer), WIRE_GOT);
    ck_assert(wire_is_our_version(&answer));
    ck_assert(is_hung_up(socket));
}
END_TEST

START_TEST(a_guest_stops_guessing_and_then_gives_up_on_a_silent_host)
{
    member *ada = NULL;
    const party *room = open_arena(&ada);
    guest_update(&ada->guest, room->now);
    guest_update(&ada->guest, room->now + 3 * SECOND);
    ck_assert_int_eq(ada->guest.trouble, GUEST_FINE);
    ck_assert_int_le(match_shown_tick(&ada->guest.match), ada->guest.match.settled_tick + 11);
    guest_update(&ada->guest, room->now + GUEST_SILENCE_PATIENCE);
    ck_assert_int_eq(ada->guest.trouble, GUEST_HOST_SILENT);
}
END_TEST

START_TEST(a_host_cannot_make_a_guest_run_without_end)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    wire_send(room->host->connections[0].socket,
              &(wire_message){.kind = WIRE_SETTLE, .tick = UINT32_MAX});
    guest_update(&ada->guest, room->now);
    ck_assert_int_eq(ada->guest.trouble, GUEST_NONSENSE);
}
END_TEST

START_TEST(a_message_may_arrive_a_byte_at_a_time)
{
    const wire_message sent = {
        .kind = WIRE_SEAT, .seat = 7, .tick = UINT32_MAX, .visitor = 9, .text = "Zo\303\253"};
    wire_inbox inbox = {0};
    const size_t size = wire_write(&sent, inbox.bytes);
    wire_message got;
    for (inbox.end = 0; inbox.end < size; inbox.end++)
        ck_assert_int_eq(wire_take(&inbox, &got), WIRE_NOT_YET);
    ck_assert_int_eq(wire_take(&inbox, &got), WIRE_GOT);
    ck_assert_int_eq(got.seat, 7);
    ck_assert_int_eq(got.tick, UINT32_MAX);
    ck_assert_int_eq(got.visitor, 9);
    ck_assert_str_eq(got.text, sent.text);
}
END_TEST

void add_manners_tests(TCase *tests)
{
    tcase_add_test(tests, a_stopped_guest_delays_nobody_and_catches_up);
    tcase_add_test(tests, a_guest_that_stays_stopped_is_dropped);
    tcase_add_test(tests, a_guest_that_floods_is_dropped);
    tcase_add_loop_test(tests, a_guest_that_says_what_no_guest_may_is_dropped, 0,
                        COUNT(out_of_place));
    tcase_add_test(tests, a_turn_for_the_far_future_is_ignored);
    tcase_add_test(tests, silent_connections_keep_nobody_out);
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, a_guest_of_another_version_is_told_the_hosts);
    tcase_add_test(tests, a_guest_stops_guessing_and_then_gives_up_on_a_silent_host);
    tcase_add_test(tests, a_host_cannot_make_a_guest_run_without_end);
    tcase_add_test(tests, a_message_may_arrive_a_byte_at_a_time);
}
