/* Clients and servers that do not behave. */
#include "party.h"
#include "suites.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void say(connection *peer, wire_message message)
{
    connection_send(peer, &message);
    connection_flush(peer);
}

/* ---- Clients ---- */

static party *open_arena(member **ada)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    *ada = party_add(room, "Ada", false);
    return room;
}

static void pose_as_client(party *room, connection *peer, wire_message hello)
{
    const int socket = party_connect(room);
    connection_open(peer, socket, socket);
    hello.kind = WIRE_HELLO;
    say(peer, hello);
    say(peer, (wire_message){.kind = WIRE_PING});
}

static bool is_hung_up(connection *peer)
{
    wire_result result = WIRE_GOT;
    for (; result == WIRE_GOT; peer->taken = peer->arrived)
        result = connection_receive(peer);
    return result == WIRE_BROKEN;
}

static void assert_keeps_time(const party *room, const member *who)
{
    ck_assert(who->view->state == CLIENT_IN && who->view->entries == 1);
    ck_assert_int_eq(who->view->open_tick,
                     room_ticks_in(&room->settings, room->now - room->server->referee.opened_at));
}

START_TEST(a_stopped_client_delays_nobody_and_catches_up)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const member *bob = party_add(room, "Bob", false);
    ada->is_stopped = true;
    party_pass(room, 45000);
    assert_keeps_time(room, bob);
    ada->is_stopped = false;
    party_pass(room, 500);
    assert_keeps_time(room, ada);
}
END_TEST

START_TEST(a_client_that_stays_stopped_is_dropped)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    ada->is_stopped = true;
    party_pass_until(room, people_present(&room->server->referee.people) == 0);
    ada->is_stopped = false;
    party_pass_until(room, ada->view->state == CLIENT_RECONNECTING);
}
END_TEST

START_TEST(a_client_that_floods_is_dropped)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    connection peer;
    pose_as_client(room, &peer, (wire_message){.text = "Flo"});
    for (int32_t i = 0; i < 400; i++) {
        say(&peer, (wire_message){.kind = WIRE_READY});
        party_pass(room, i % 10 == 0 ? 10 : 0);
    }
    ck_assert(is_hung_up(&peer));
    assert_keeps_time(room, ada);
}
END_TEST

static const wire_message not_for_clients[] = {
    {.kind = WIRE_SETTLE}, {.kind = WIRE_TURN},
    {.kind = WIRE_LEAVE},  {.kind = WIRE_MATCH},
    {.kind = WIRE_HELLO},  {.kind = WIRE_STEER, .turn = SNAKE_LEAVE},
    {.kind = WIRE_ASK},    {.kind = WIRE_SAY, .phrase = WIRE_PHRASES + 1},
};

START_TEST(a_client_that_says_what_no_client_may_is_dropped)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    connection peer;
    pose_as_client(room, &peer, (wire_message){.text = "Mal"});
    party_pass(room, 300);
    ck_assert(!is_hung_up(&peer));
    say(&peer, not_for_clients[_i]);
    party_pass(room, 300);
    ck_assert(is_hung_up(&peer));
    assert_keeps_time(room, ada);
}
END_TEST

START_TEST(turns_for_the_far_future_and_too_many_are_dropped)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    client_steer(ada->client, UINT32_MAX, SNAKE_UP);
    for (int32_t i = 0; i < 100; i++)
        client_steer(ada->client, ada->view->open_tick + 5, SNAKE_UP);
    party_pass(room, 20000);
    ck_assert_int_eq(count_heard(ada, WIRE_TURN), SEAT_MOST_TURNS_WAITING);
}
END_TEST

START_TEST(silent_connections_keep_nobody_out)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    for (int32_t i = 0; i < SERVER_MOST_CONNECTIONS + 10; i++)
        party_connect(room);
    ck_assert(is_seated(party_add(room, "Bob", false)));
    assert_keeps_time(room, ada);
}
END_TEST

START_TEST(endless_newcomers_fill_no_table)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    for (int32_t i = 0; i < 3 * PEOPLE_SIZE; i++) {
        connection peer;
        wire_message hello = {.kind = WIRE_HELLO, .token = i};
        wire_set_text(&hello, formatted("P%d", (int)i));
        pose_as_client(room, &peer, hello);
        say(&peer, (wire_message){.kind = WIRE_READY});
        party_pass(room, 10);
        connection_close(&peer);
    }
    ck_assert(is_seated(ada));
    assert_keeps_time(room, ada);
}
END_TEST

/* These are the first bytes of release 1.1, both ways. */
START_TEST(a_client_of_another_version_is_told_the_servers)
{
    member *ada = NULL;
    party *room = open_arena(&ada);
    const int socket = party_connect(room);
    ck_assert_int_eq(write(socket, "\1\0\0051/1.1\2\0\4\0Ada", 15), 15);
    party_pass(room, 10);
    char answer[64] = {0};
    ck_assert_int_eq(read(socket, answer, sizeof answer), 3 + strlen(WIRE_VERSION_TEXT));
    ck_assert(answer[0] == 1 && answer[1] == 0 && answer[2] == strlen(WIRE_VERSION_TEXT));
    ck_assert_str_eq(answer + 3, WIRE_VERSION_TEXT);
    ck_assert_int_le(read(socket, answer, 1), 0);
}
END_TEST

static bool has_been_sent(connection *peer, wire_kind kind)
{
    wire_message message;
    connection_receive(peer);
    while (connection_take(peer, &message) == WIRE_GOT)
        if (message.kind == kind)
            return true;
    return false;
}

START_TEST(a_kiosk_warns_and_ends_an_idler_but_lets_a_watcher_see_the_match_out)
{
    const bool watching = _i > 0;
    const bool is_warm_up = _i == 2; /* which has no end to see */
    party *room = party_open_usual(SNAKE_ARENA, 30);
    room->server->referee.is_warm_up = is_warm_up;
    const nanos start = room->now;
    connection peer;
    pose_as_client(room, &peer, (wire_message){.watching = watching, .milliseconds = 4000});
    if (!watching)
        say(&peer, (wire_message){.kind = WIRE_READY});
    party_pass(room, 10);
    ck_assert(has_been_sent(&peer, WIRE_WELCOME));
    room_settings settings = {0};
    ck_assert(room_settings_wait_to_take(&settings, &peer, 0));
    room_settings_free(&settings);

    while (!has_been_sent(&peer, WIRE_IDLE) && room->now < start + 100 * SECOND)
        party_pass(room, 10);
    ck_assert_int_eq((room->now - start) / SECOND, watching && !is_warm_up ? 30 : 2);
    party_pass(room, 2200);
    ck_assert(has_been_sent(&peer, WIRE_REFUSAL) && is_hung_up(&peer));
}
END_TEST

START_TEST(a_client_that_never_pings_is_dropped_whatever_else_it_says)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const int socket = party_connect(room);
    connection peer;
    connection_open(&peer, socket, socket);
    say(&peer, (wire_message){.kind = WIRE_HELLO});
    for (nanos passed = 0; passed <= SERVER_SILENCE_LIMIT; passed += SECOND) {
        say(&peer, (wire_message){.kind = WIRE_SAY, .phrase = 1});
        party_pass(room, 1000);
    }
    ck_assert(is_hung_up(&peer));
}
END_TEST

/* ---- Servers ---- */

/* The member is in, in a match without seats, and `peer` is its server. */
static member *pose_as_server(party *room, connection *peer)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    member *who = party_add_on(room, ends[0], (client_request){.name = "Ada", .watching = true});
    connection_open(peer, ends[1], ends[1]);
    say(peer, (wire_message){.kind = WIRE_WELCOME, .person = 9});
    ck_assert(room_settings_send(&room->settings, peer, &(size_t){0}));
    say(peer, (wire_message){.kind = WIRE_MATCH});
    say(peer, (wire_message){.kind = WIRE_PONG});
    party_pass_until(room, who->view->state == CLIENT_IN);
    return who;
}

START_TEST(a_client_gives_up_on_a_silent_server)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    connection peer;
    const member *ada = pose_as_server(room, &peer);
    party_pass(room, 3900);
    ck_assert_int_eq(ada->view->state, CLIENT_IN);
    party_pass(room, 200);
    ck_assert_int_eq(ada->view->state, CLIENT_RECONNECTING);
}
END_TEST

START_TEST(a_flood_of_matches_comes_through_a_few_a_second)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    connection peer;
    const member *ada = pose_as_server(room, &peer);
    for (int32_t i = 0; i < 100; i++)
        say(&peer, (wire_message){.kind = WIRE_MATCH});
    party_pass(room, 1000);
    ck_assert_int_le(count_heard(ada, WIRE_MATCH), 8);
    ck_assert_int_gt(client_due(ada->client), room->now);
    ck_assert_int_eq(client_descriptor(ada->client), NO_DESCRIPTOR);
}
END_TEST

START_TEST(a_flood_of_ticks_comes_through_in_small_parts)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    connection peer;
    const member *ada = pose_as_server(room, &peer);
    for (int32_t i = 0; i < 4000; i++)
        connection_send(&peer, &(wire_message){.kind = WIRE_SETTLE});
    connection_flush(&peer);
    party_pass(room, PARTY_STEP_MS);
    ck_assert_int_eq(count_heard(ada, WIRE_SETTLE), 256);
}
END_TEST

START_TEST(a_flood_of_new_snakes_comes_through_eight_at_a_time)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    connection peer;
    const member *ada = pose_as_server(room, &peer);
    for (int32_t i = 0; i < 100; i++) {
        connection_send(&peer, &(wire_message){.kind = WIRE_SEAT, .player = PLAYER_COMPUTER});
        connection_send(&peer, &(wire_message){.kind = WIRE_LEAVE});
    }
    connection_flush(&peer);
    party_pass(room, PARTY_STEP_MS);
    ck_assert_int_eq(count_heard(ada, WIRE_SEAT), SNAKE_MAX_PLAYERS);
}
END_TEST

START_TEST(no_clock_puts_a_client_far_ahead)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    connection peer;
    const member *ada = pose_as_server(room, &peer);
    for (int32_t i = 0; i < 20; i++)
        say(&peer, (wire_message){.kind = WIRE_PONG, .arrived = INT64_MAX / 8 / MICROSECOND});
    party_pass(room, 10);
    ck_assert_int_eq(client_reachable_tick(ada->client, room->now), 20);
}
END_TEST

static const wire_message not_for_servers[] = {
    {.kind = WIRE_TURN, .seat = 1},
    {.kind = WIRE_LEAVE, .seat = 1},
    {.kind = WIRE_SEAT, .seat = 0, .person = 3},
    {.kind = WIRE_SEAT, .seat = 1, .person = 9},
    {.kind = WIRE_SEAT, .seat = 2, .person = 3},
    {.kind = WIRE_MATCH, .first = 100000},
    {.kind = WIRE_PONG, .sent = INT64_MAX / 8 / MICROSECOND},
    {.kind = WIRE_WELCOME},
    {.kind = WIRE_STEER},
};

START_TEST(a_server_that_says_what_no_server_may_is_left)
{
    party *room = party_open_usual(SNAKE_DUEL, 0);
    connection peer;
    const member *ada = pose_as_server(room, &peer);
    say(&peer, (wire_message){.kind = WIRE_SEAT, .person = 9});
    party_pass(room, 10);
    ck_assert(is_seated(ada));
    const int32_t before = ada->log_size;
    say(&peer, not_for_servers[_i]);
    party_pass(room, 300);
    ck_assert(ada->has_failed && ada->log_size == before);
}
END_TEST

START_TEST(a_board_with_moves_or_other_rules_is_no_good)
{
    party *room = party_open_usual(SNAKE_DUEL, 0);
    snake_replay *replay = room_settings_start_replay(&room->settings, 0, 1);
    ck_assert_str_eq(snake_replay_note(replay, "level"), "Box");
    room->settings.speed++;
    ck_assert(!room_settings_start_replay(&room->settings, 0, 1));

    snake_error error;
    snake_game *game = snake_replay_begin(replay, &error);
    const snake_input input = {{SNAKE_AHEAD, SNAKE_AHEAD}};
    ck_assert(snake_replay_record(replay, game, &input));
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    const room_settings played = {
        .speed = 10, .boards = (char *)formatted("Box\n%s", text), .board_bytes = size + 5};
    ck_assert(!room_settings_start_replay(&played, 0, 1));
    snake_free(text);
    snake_game_free(game);
    snake_replay_free(replay);
}
END_TEST

START_TEST(a_message_may_arrive_a_byte_at_a_time)
{
    const wire_message sent = {
        .kind = WIRE_SEAT, .seat = 7, .person = UINT32_MAX, .text = "Zo\303\253"};
    uint8_t bytes[WIRE_MOST_BYTES];
    const size_t size = wire_write(&sent, bytes);
    wire_message got;
    size_t used = 0;
    for (size_t part = 0; part < size; part++)
        ck_assert_int_eq(wire_read(bytes, part, &got, &used), WIRE_NOT_YET);
    ck_assert_int_eq(wire_read(bytes, size, &got, &used), WIRE_GOT);
    ck_assert(used == size && got.seat == 7 && got.person == UINT32_MAX);
    ck_assert_str_eq(got.text, sent.text);
}
END_TEST

void add_manners_tests(TCase *tests)
{
    tcase_add_test(tests, a_stopped_client_delays_nobody_and_catches_up);
    tcase_add_test(tests, a_client_that_stays_stopped_is_dropped);
    tcase_add_test(tests, a_client_that_floods_is_dropped);
    tcase_add_loop_test(tests, a_client_that_says_what_no_client_may_is_dropped, 0,
                        COUNT(not_for_clients));
    tcase_add_test(tests, turns_for_the_far_future_and_too_many_are_dropped);
    tcase_add_test(tests, silent_connections_keep_nobody_out);
    tcase_add_test(tests, endless_newcomers_fill_no_table);
    tcase_add_test(tests, a_client_of_another_version_is_told_the_servers);
    tcase_add_loop_test(tests, a_kiosk_warns_and_ends_an_idler_but_lets_a_watcher_see_the_match_out,
                        0, 3);
    tcase_add_test(tests, a_client_that_never_pings_is_dropped_whatever_else_it_says);
    tcase_add_test(tests, a_client_gives_up_on_a_silent_server);
    tcase_add_test(tests, a_flood_of_matches_comes_through_a_few_a_second);
    tcase_add_test(tests, a_flood_of_ticks_comes_through_in_small_parts);
    tcase_add_test(tests, a_flood_of_new_snakes_comes_through_eight_at_a_time);
    tcase_add_test(tests, no_clock_puts_a_client_far_ahead);
    tcase_add_loop_test(tests, a_server_that_says_what_no_server_may_is_left, 0,
                        COUNT(not_for_servers));
    tcase_add_test(tests, a_board_with_moves_or_other_rules_is_no_good);
    tcase_add_test(tests, a_message_may_arrive_a_byte_at_a_time);
}
