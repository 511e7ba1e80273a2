/* When ticks are settled, and at which of them a turn counts. */
#include "party.h"
#include "suites.h"

static member *add_far(party *room, nanos round_trip, nanos jitter)
{
    return party_add_on(room, party_connect_slowly(room, round_trip, jitter),
                        (client_request){.name = "Far", .via = "there"});
}

/* Sends a turn for the first tick that it can reach, and says whether it counted there. */
static bool lands_turn(party *room, member *who)
{
    const int32_t before = count_heard(who, WIRE_TURN);
    const int64_t tick = client_reachable_tick(who->client, member_now(room, who));
    ck_assert_int_gt(client_deadline(who->client, tick), member_now(room, who));
    /* The last moment is the hardest. */
    party_pass_until(room, client_deadline(who->client, tick) - member_now(room, who) <=
                               PARTY_STEP_MS * MILLISECOND);
    client_steer(who->client, tick, SNAKE_UP);
    party_pass_until(room, count_heard(who, WIRE_TURN) > before);
    return last_heard(who, WIRE_TURN)->tick == tick;
}

static const struct {
    int32_t round_trip, jitter; /* milliseconds */
    int64_t hours_ahead, drift;
} links[] = {
    {0, 0, 0, 0},           {80, 20, 5, 0},       {150, 100, 1000, 500}, {300, 200, 2, -500},
    {600, 200, 9000, 2000}, {600, 200, 1, -2000}, {400, 400, 3, 100},
};

START_TEST(every_turn_lands_whatever_the_link_and_the_clocks)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const snake_rules rules = party_rules(SNAKE_ARENA, 180);
        party *room = party_open(SNAKE_ARENA, &rules, 38, 22, seed);
        room->next_clock_ahead = links[_i].hours_ahead * 3600 * SECOND;
        member *far =
            add_far(room, links[_i].round_trip * MILLISECOND, links[_i].jitter * MILLISECOND);
        far->drift = links[_i].drift;
        party_pass_until(room, is_seated(far));
        party_pass(room, 1000); /* for which a new snake stands still */
        for (int32_t turn = 0; turn < 60; turn++)
            ck_assert_msg(lands_turn(room, far), "seed %d, turn %d", (int)seed, (int)turn);

        const nanos measured = client_round_trip(far->client) / MILLISECOND;
        ck_assert_int_ge(measured, links[_i].round_trip - 10);
        ck_assert_int_le(measured, links[_i].round_trip + links[_i].jitter + 20);
        const int64_t ahead =
            client_reachable_tick(far->client, member_now(room, far)) - far->view->open_tick;
        ck_assert_int_le(ahead, (links[_i].round_trip + links[_i].jitter) / 100 + 5);
    }
}
END_TEST

START_TEST(the_clock_follows_a_link_that_slows_down)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *far = add_far(room, 40 * MILLISECOND, 0);
    party_pass(room, 5000);
    room->links[0]->delay = 250 * MILLISECOND;
    party_pass(room, 5000);
    ck_assert(lands_turn(room, far));
}
END_TEST

START_TEST(a_slow_player_changes_nothing_for_one_at_the_console)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *ada = party_add(room, "Ada", false);
    member *far = add_far(room, 600 * MILLISECOND, 200 * MILLISECOND);
    party_pass_until(room, is_seated(far));
    client_report_round_trip(far->client, 3 * SECOND);
    const int32_t first = ada->log_size;
    for (int32_t turn = 0; turn < 30; turn++) {
        client_steer(far->client, far->view->open_tick - 5, SNAKE_LEFT);
        ck_assert_int_eq(client_reachable_tick(ada->client, room->now), ada->view->open_tick);
        const int64_t tick = ada->view->open_tick;
        client_steer(ada->client, tick, SNAKE_DOWN);
        party_pass(room, 135);
    }
    ck_assert_int_eq(client_round_trip(ada->client), 0);
    for (const heard *each = ada->log + first; each < ada->log + ada->log_size; each++)
        if (each->kind == WIRE_SETTLE)
            ck_assert_int_eq(each->at, client_deadline(ada->client, each->tick));
    ck_assert_int_ge(ada->view->seats[far->view->own].round_trip, 3600 * MILLISECOND);
}
END_TEST

START_TEST(turns_keep_their_order_and_a_late_one_counts_at_the_first_open_tick)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *ada = party_add(room, "Ada", false);
    const int64_t open = ada->view->open_tick;
    const int64_t asked[] = {open - 3, open - 3, open + 12, open + 1};
    const int64_t counted[] = {open, open + 1, open + 12, open + 13};
    for (int32_t i = 0; i < COUNT(asked); i++)
        client_steer(ada->client, asked[i], (snake_dir)i);
    for (int32_t i = 0; i < COUNT(asked); i++) {
        party_pass_until(room, count_heard(ada, WIRE_TURN) == i + 1);
        ck_assert_int_eq(last_heard(ada, WIRE_TURN)->tick, counted[i]);
        ck_assert_int_eq(last_heard(ada, WIRE_TURN)->value, i);
    }
}
END_TEST

START_TEST(a_bots_late_turn_is_dropped)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *bot =
        party_add_on(room, party_connect(room), (client_request){.name = "x", .is_bot = true});
    party_pass(room, 1020);
    client_steer(bot->client, bot->view->open_tick - 1, SNAKE_UP);
    client_steer(bot->client, bot->view->open_tick, SNAKE_DOWN);
    party_pass(room, 500);
    ck_assert_int_eq(count_heard(bot, WIRE_TURN), 1);
    ck_assert_int_eq(last_heard(bot, WIRE_TURN)->value, SNAKE_DOWN);
    ck_assert_int_eq(count_players(bot, PLAYER_BOT), 1);
}
END_TEST

START_TEST(a_move_is_one_small_packet)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *far = add_far(room, 50 * MILLISECOND, 0);
    member *others[7];
    for (int32_t i = 0; i < 7; i++)
        others[i] = party_add(room, "Ada", false);
    const party_queue before = room->links[0]->down;
    for (int32_t turn = 0; turn < 200; turn++) { /* 20 a second, for ten seconds */
        member *who = turn % 8 == 7 ? far : others[turn % 8];
        client_steer(who->client, who->view->open_tick, SNAKE_UP);
        client_say(who->client, 1);
        party_pass(room, 50);
    }
    const party_queue *after = &room->links[0]->down;
    ck_assert_int_eq(after->packets_carried - before.packets_carried, 100);
    ck_assert_int_le(after->bytes_carried - before.bytes_carried, 1000); /* ten a move */
}
END_TEST

START_TEST(a_latecomer_reads_the_same_log)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    member *ada = party_add(room, "Ada", false);
    for (int32_t turn = 0; turn < 1000; turn++) {
        client_steer(ada->client, ada->view->open_tick, (snake_dir)(turn % 4));
        party_pass(room, 150);
    }
    const member *bob = party_add(room, "Bob", true);
    ck_assert_int_eq(ada->log[0].kind, WIRE_WAIT);
    ck_assert_int_eq(bob->log_size, ada->log_size - 1);
    for (int32_t i = 0; i < bob->log_size; i++) {
        const heard *first = &ada->log[i + 1];
        ck_assert(bob->log[i].kind == first->kind && bob->log[i].tick == first->tick &&
                  bob->log[i].seat == first->seat && bob->log[i].value == first->value);
    }
}
END_TEST

START_TEST(the_log_goes_round_its_ring)
{
    party *room = party_open_usual(SNAKE_ARENA, 180);
    room_referee *referee = &room->server->referee;
    referee->log.end = referee->latest_start = LOG_SIZE - 100;
    log_add(&referee->log, &(wire_message){.kind = WIRE_WAIT});
    const member *ada = party_add(room, "Ada", false);
    party_pass(room, 10000);
    ck_assert_int_gt(referee->log.end, LOG_SIZE);
    const member *bob = party_add(room, "Bob", false);
    ck_assert(is_seated(ada) && is_seated(bob));
    ck_assert_int_eq(count_heard(bob, WIRE_SETTLE), referee->open_tick);
}
END_TEST

START_TEST(a_duel_that_fills_half_the_log_starts_afresh)
{
    party *room = party_open_usual(SNAKE_DUEL, 0);
    const member *ada = party_add(room, "Ada", false);
    party_add(room, "Bob", false);
    room->server->referee.latest_start -= LOG_SIZE / 2;
    party_pass(room, 200);
    ck_assert_int_eq(count_heard(ada, WIRE_MATCH), 2);
}
END_TEST

void add_timing_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_turn_lands_whatever_the_link_and_the_clocks, 0, COUNT(links));
    tcase_add_test(tests, the_clock_follows_a_link_that_slows_down);
    tcase_add_test(tests, a_slow_player_changes_nothing_for_one_at_the_console);
    tcase_add_test(tests, turns_keep_their_order_and_a_late_one_counts_at_the_first_open_tick);
    tcase_add_test(tests, a_bots_late_turn_is_dropped);
    tcase_add_test(tests, a_move_is_one_small_packet);
    tcase_add_test(tests, a_latecomer_reads_the_same_log);
    tcase_add_test(tests, the_log_goes_round_its_ring);
    tcase_add_test(tests, a_duel_that_fills_half_the_log_starts_afresh);
}
