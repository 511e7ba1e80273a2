/* Who sits where, in which colour, and for how long. */
#include "party.h"
#include "suites.h"

static member *add_in_colour(party *room, const char *name, colour_id colour)
{
    member *who =
        party_add_on(room, party_connect(room), (client_request){.name = name, .colour = colour});
    party_pass_until(room, is_seated(who));
    return who;
}

static const client_seat *seat_of(const member *viewer, const member *who)
{
    ck_assert(is_seated(who));
    return &viewer->view->seats[who->view->own];
}

/* Keeps a player from being found idle. */
static void pass_awake(party *room, member *who, int32_t seconds)
{
    for (int32_t i = 0; i < seconds; i++) {
        client_stay(who->client);
        party_pass(room, 1000);
    }
}

/* ---- The arena ---- */

START_TEST(the_computer_makes_up_four_snakes_and_a_ninth_player_is_sent_on)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *first = party_add(room, "Ada", false);
    ck_assert_int_eq(first->view->own, 0);
    for (int32_t people = 1; people < SNAKE_MAX_PLAYERS; people++) {
        ck_assert_int_eq(count_players(first, PLAYER_PERSON), people);
        ck_assert_int_eq(count_players(first, PLAYER_COMPUTER), people < 4 ? 4 - people : 0);
        ck_assert(is_seated(party_add(room, formatted("P%d", (int)people), false)));
    }
    ck_assert(party_add(room, "Ninth", false)->has_failed);
    ck_assert(!party_add(room, "Watcher", true)->has_failed);
}
END_TEST

START_TEST(a_room_holds_thirty_two)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    for (int32_t i = 0; i < WIRE_MOST_CLIENTS; i++)
        ck_assert(!party_add(room, "Watcher", true)->has_failed);
    ck_assert(party_add(room, "One more", true)->has_failed);
}
END_TEST

START_TEST(whoever_comes_back_under_the_same_name_has_their_seat_again)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *ada = party_add(room, "Ada", false);
    member *bob = party_add(room, "Bob", false);
    const int32_t seat = bob->view->own;
    const int32_t colour = seat_of(ada, bob)->colour;
    (_i == 0 ? party_remove : party_drop)(bob);
    party_pass(room, 2000);
    ck_assert_int_eq(last_heard(ada, WIRE_LEAVE)->value, _i == 0 ? LEAVE_LEFT : LEAVE_DROPPED);

    ck_assert_int_ne(party_add(room, "Cy", false)->view->own, seat);
    ck_assert_int_eq(last_heard(ada, WIRE_SEAT)->value, false);
    bob = party_add(room, "Bob", false);
    ck_assert_int_eq(bob->view->own, seat);
    ck_assert_int_eq(last_heard(ada, WIRE_SEAT)->value, true);
    ck_assert_str_eq(seat_of(ada, bob)->name, "Bob");
    ck_assert_int_eq(seat_of(ada, bob)->colour, colour);
}
END_TEST

START_TEST(a_full_arena_keeps_a_leavers_seat_for_half_a_minute)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        party_add(room, formatted("P%d", (int)i), false);
    party_drop(&room->members[3]);
    party_pass(room, 1000);
    ck_assert(party_add(room, "New", false)->has_failed);
    party_pass(room, 30000);
    ck_assert(is_seated(party_add(room, "New", false)));
    ck_assert_int_eq(last_heard(room->members, WIRE_SEAT)->value, false);
}
END_TEST

START_TEST(a_live_players_seat_cannot_be_taken_by_naming_them)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *ada = party_add(room, "Ada", false);
    const member *other = party_add(room, "Ada", false);
    ck_assert(is_seated(ada) && is_seated(other));
    ck_assert_int_ne(ada->view->own, other->view->own);
    ck_assert_str_eq(seat_of(ada, other)->name, "Ada 2");
}
END_TEST

START_TEST(a_new_connection_with_the_token_replaces_one_that_has_died_unnoticed)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *ada = party_add(room, "Ada", false);
    const client_request request = {.name = "Far", .via = "there", .random = 12345};
    const member *far = party_add_on(room, party_connect_slowly(room, SECOND / 10, 0), request);
    party_pass_until(room, is_seated(far));
    const int32_t seat = far->view->own;
    const int32_t leavers = count_heard(ada, WIRE_LEAVE);
    room->links[0]->is_dead = true;
    party_pass_until(room, far->view->state == CLIENT_RECONNECTING);

    far = party_add_on(room, party_connect_slowly(room, SECOND / 10, 0), request);
    party_pass_until(room, is_seated(far));
    party_pass(room, 15000);
    ck_assert_int_eq(far->view->own, seat);
    ck_assert_int_eq(count_heard(ada, WIRE_LEAVE), leavers);
}
END_TEST

START_TEST(a_room_waits_for_its_only_player_if_their_link_has_died)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *far = party_add_on(room, party_connect_slowly(room, SECOND / 10, 0),
                                     (client_request){.name = "Far", .via = "there"});
    party_pass_until(room, is_seated(far));
    room->links[0]->is_dead = true;
    party_pass(room, 11000);
    ck_assert_int_eq(people_present(&room->server->referee.people), 0);
    ck_assert(referee_is_needed(&room->server->referee, room->now));
    ck_assert(!referee_is_needed(&room->server->referee, room->now + REFEREE_RESERVATION));
}
END_TEST

START_TEST(an_idle_player_is_warned_and_then_watches)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *ada = party_add(room, "Ada", false);
    party_pass_until(room, ada->view->idle_at != NEVER);
    ck_assert_int_eq(ada->view->idle_at - room->now, SERVER_IDLE_WARNING);
    client_steer(ada->client, ada->view->open_tick, SNAKE_UP);
    party_pass(room, 45000);
    ck_assert(is_seated(ada) && ada->view->idle_at == NEVER);

    party_pass(room, 16000);
    ck_assert(!is_seated(ada) && ada->view->watching && ada->view->idle_at == NEVER);
    ck_assert_int_eq(last_heard(ada, WIRE_LEAVE)->value, LEAVE_IDLE);
    client_ready(ada->client);
    party_pass_until(room, is_seated(ada));
    ck_assert_int_eq(last_heard(ada, WIRE_SEAT)->value, true);
}
END_TEST

START_TEST(a_player_has_their_own_colour_unless_a_person_has_it)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *ada = add_in_colour(room, "Ada", COLOUR_GREEN);
    const member *bob = add_in_colour(room, "Bob", COLOUR_PURPLE); /* which a computer has */
    const member *cy = add_in_colour(room, "Cy", COLOUR_GREEN);
    ck_assert_int_eq(seat_of(cy, ada)->colour, COLOUR_GREEN);
    ck_assert_int_eq(seat_of(cy, bob)->colour, COLOUR_PURPLE);
    ck_assert_int_ne(seat_of(cy, cy)->colour, COLOUR_GREEN);
}
END_TEST

START_TEST(a_full_room_has_eight_colours_and_none_is_white)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    const member *last = NULL;
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        last = add_in_colour(room, "Ada", COLOUR_WHITE);
    bool is_worn[COLOUR_WHITE + 1] = {[COLOUR_WHITE] = true};
    for (int32_t index = 0; index < SNAKE_MAX_PLAYERS; index++) {
        ck_assert(!is_worn[last->view->seats[index].colour]);
        is_worn[last->view->seats[index].colour] = true;
    }
}
END_TEST

START_TEST(wins_go_by_majority_and_latecomers_learn_of_them)
{
    party *room = party_open_usual(SNAKE_ARENA, 10);
    member *ada = party_add(room, "Ada", false);
    member *bob = party_add(room, "Bob", false);
    member *liar = party_add(room, "Liar", false);
    client_report_winner(liar->client, liar->view->own);
    party_pass(room, 9000);
    client_report_winner(liar->client, liar->view->own);
    client_report_winner(ada->client, bob->view->own);
    client_report_winner(bob->client, bob->view->own);
    party_pass(room, 200);
    ck_assert_int_eq(seat_of(ada, bob)->wins, 1);

    party_pass_until(room, count_heard(ada, WIRE_MATCH) == 2);
    const member *late = party_add(room, "Late", true);
    ck_assert_int_eq(seat_of(late, bob)->wins, 1);
    ck_assert_int_eq(seat_of(late, liar)->wins, 0);
    ck_assert_int_eq(count_players(late, PLAYER_COMPUTER), 1);
}
END_TEST

START_TEST(phrases_come_at_a_limited_rate_and_only_from_players)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *ada = party_add(room, "Ada", false);
    member *watcher = party_add(room, "Watcher", true);
    for (int32_t i = 0; i < 50; i++) {
        client_say(ada->client, 3);
        client_say(watcher->client, 1);
        party_pass(room, 100);
    }
    ck_assert_int_eq(count_heard(watcher, WIRE_PHRASE), 3);
    ck_assert_int_eq(last_heard(watcher, WIRE_PHRASE)->value, 3);
}
END_TEST

static void assert_one_input_a_tick(const member *who)
{
    bool has_input[SNAKE_MAX_PLAYERS] = {false};
    for (const heard *each = who->log; each < who->log + who->log_size; each++) {
        const bool is_input =
            each->kind == WIRE_SEAT || each->kind == WIRE_LEAVE || each->kind == WIRE_TURN;
        ck_assert(!is_input || !has_input[each->seat]);
        has_input[each->seat] = has_input[each->seat] || is_input;
        for (int32_t seat = 0; each->kind == WIRE_SETTLE && seat < SNAKE_MAX_PLAYERS; seat++)
            has_input[seat] = false;
    }
}

static void assert_colours_differ(const client_seat *seats)
{
    for (int32_t one = 0; one < SNAKE_MAX_PLAYERS; one++)
        for (int32_t other = 0; other < one; other++)
            if (seats[one].is_taken && seats[other].is_taken &&
                seats[one].colour == seats[other].colour)
                ck_abort_msg("two snakes have one colour");
}

START_TEST(however_people_come_and_go_the_log_makes_sense)
{
    const bool is_arena = _i % 2 == 0;
    party *room = party_open_usual(is_arena ? SNAKE_ARENA : SNAKE_DUEL, 8);
    member *watcher = party_add(room, "Watcher", true);
    uint64_t random = (uint64_t)_i;
    while (room->count < PARTY_MOST_MEMBERS) {
        member *who = &room->members[next_random(&random) % (uint32_t)room->count];
        const uint32_t act = next_random(&random) % 16;
        const client_request request = {.name = formatted("P%d", (int)(next_random(&random) % 12)),
                                        .colour = (int32_t)(next_random(&random) % WIRE_COLOURS)};
        if (act == 0)
            party_add_on(room, party_connect(room), request);
        else if (who != watcher && who->client && act < 3)
            party_remove(who);
        else if (who != watcher && who->client && act < 6)
            client_ready(who->client);
        else if (who != watcher && who->client && act < 8)
            client_report_winner(who->client, 0);
        else if (who->client)
            client_steer(who->client, who->view->open_tick + act - 10, SNAKE_UP);
        party_pass(room, (int32_t)(next_random(&random) % 120));
        assert_colours_differ(watcher->view->seats);
    }
    ck_assert(!watcher->has_failed && watcher->view->entries == 1);
    ck_assert_int_gt(count_heard(watcher, WIRE_MATCH), 1);
    if (is_arena)
        assert_one_input_a_tick(watcher);
}
END_TEST

/* ---- Duels ---- */

START_TEST(whoever_waits_for_a_duel_is_shown_in_their_seat)
{
    party *room = party_open_usual(SNAKE_DUEL, 0);
    member *ada = party_add(room, "Ada", false);
    party_pass(room, 120000);
    const member *watcher = party_add(room, "Watcher", true);
    ck_assert_str_eq(seat_of(watcher, ada)->name, "Ada");
    ck_assert_int_eq(count_heard(ada, WIRE_SETTLE), 0);
    ck_assert_int_eq(client_due(ada->client), NEVER);

    const member *bob = party_add(room, "Bob", false);
    ck_assert_int_eq(count_heard(watcher, WIRE_MATCH), 1);
    ck_assert(is_seated(bob) && !ada->view->is_ready);
    ck_assert_int_eq(last_heard(bob, WIRE_SEAT)->tick, last_heard(bob, WIRE_MATCH)->tick + 30);
}
END_TEST

START_TEST(leaving_a_duel_forfeits_it_and_the_next_in_line_sits_down)
{
    party *room = party_open_usual(SNAKE_DUEL, 0);
    member *ada = party_add(room, "Ada", false);
    member *bob = party_add(room, "Bob", false);
    const member *cy = party_add(room, "Cy", false);
    ck_assert(!is_seated(cy));
    client_report_winner(bob->client, bob->view->own);
    party_remove(bob);
    party_pass_until(room, count_heard(ada, WIRE_LEAVE) == 1);
    const heard *leave = last_heard(ada, WIRE_LEAVE);
    ck_assert(leave[1].kind == WIRE_SETTLE && leave[2].kind == WIRE_WAIT);

    client_report_winner(ada->client, ada->view->own);
    party_pass(room, 2000);
    ck_assert(is_seated(cy));
    ck_assert_int_eq(seat_of(cy, ada)->wins, 1);
    ck_assert_int_eq(count_heard(cy, WIRE_MATCH), 1);
    client_ready(ada->client);
    party_pass_until(room, count_heard(cy, WIRE_MATCH) == 2);
}
END_TEST

START_TEST(a_link_that_drops_forfeits_a_duel_only_if_it_stays_down)
{
    party *room = party_open_usual(SNAKE_DUEL, 0);
    const member *ada = party_add(room, "Ada", false);
    const client_request request = {.name = "Far", .via = "there", .random = 12345};
    member *far = party_add_on(room, party_connect(room), request);
    party_pass_until(room, count_heard(ada, WIRE_MATCH) == 1);
    party_drop(far);
    party_pass(room, 4000);
    far = party_add_on(room, party_connect(room), request);
    party_pass(room, 4000);
    ck_assert(is_seated(far) && count_heard(ada, WIRE_LEAVE) == 0);
    party_drop(far);
    party_pass(room, 5200);
    ck_assert_int_eq(last_heard(ada, WIRE_LEAVE)->value, LEAVE_DROPPED);
}
END_TEST

START_TEST(a_duel_stops_when_it_is_over_and_starts_when_both_ask)
{
    party *room = party_open_usual(SNAKE_DUEL, 0);
    member *ada = party_add(room, "Ada", false);
    member *bob = party_add(room, "Bob", false);
    client_report_winner(ada->client, bob->view->own);
    client_report_winner(bob->client, bob->view->own);
    party_pass(room, 100);
    const int32_t ticks = count_heard(ada, WIRE_SETTLE);
    client_ready(ada->client);
    pass_awake(room, bob, 100);
    ck_assert_int_eq(count_heard(ada, WIRE_SETTLE), ticks);
    ck_assert(seat_of(bob, ada)->is_eager && seat_of(ada, bob)->wins == 1);
    client_ready(bob->client);
    party_pass(room, 50);
    ck_assert_int_eq(count_heard(ada, WIRE_MATCH), 2);
    ck_assert_int_eq(ada->view->entries, 1);
}
END_TEST

void add_seat_tests(TCase *tests)
{
    tcase_add_test(tests, the_computer_makes_up_four_snakes_and_a_ninth_player_is_sent_on);
    tcase_add_test(tests, a_room_holds_thirty_two);
    tcase_add_loop_test(tests, whoever_comes_back_under_the_same_name_has_their_seat_again, 0, 2);
    tcase_add_test(tests, a_full_arena_keeps_a_leavers_seat_for_half_a_minute);
    tcase_add_test(tests, a_live_players_seat_cannot_be_taken_by_naming_them);
    tcase_add_test(tests, a_new_connection_with_the_token_replaces_one_that_has_died_unnoticed);
    tcase_add_test(tests, a_room_waits_for_its_only_player_if_their_link_has_died);
    tcase_add_test(tests, an_idle_player_is_warned_and_then_watches);
    tcase_add_test(tests, a_player_has_their_own_colour_unless_a_person_has_it);
    tcase_add_test(tests, a_full_room_has_eight_colours_and_none_is_white);
    tcase_add_test(tests, wins_go_by_majority_and_latecomers_learn_of_them);
    tcase_add_test(tests, phrases_come_at_a_limited_rate_and_only_from_players);
    tcase_add_loop_test(tests, however_people_come_and_go_the_log_makes_sense, 0, 8);
    tcase_add_test(tests, whoever_waits_for_a_duel_is_shown_in_their_seat);
    tcase_add_test(tests, leaving_a_duel_forfeits_it_and_the_next_in_line_sits_down);
    tcase_add_test(tests, a_link_that_drops_forfeits_a_duel_only_if_it_stays_down);
    tcase_add_test(tests, a_duel_stops_when_it_is_over_and_starts_when_both_ask);
}
