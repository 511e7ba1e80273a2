#include "party.h"
#include "suites.h"

#include <string.h>

static party *open_arena(int32_t seconds)
{
    const snake_rules rules = party_rules(SNAKE_ARENA, seconds);
    return party_open(SNAKE_ARENA, &rules, 38, 22, 7);
}

static party *open_duel(void)
{
    const snake_rules rules = party_rules(SNAKE_DUEL, 0);
    return party_open(SNAKE_DUEL, &rules, 30, 20, 7);
}

START_TEST(computers_keep_the_board_at_four_and_give_way_to_people)
{
    party *room = open_arena(180);
    const member *watcher = party_add(room, "Eve", true);
    for (int32_t people = 0; people <= SNAKE_MAX_PLAYERS; people++) {
        if (people > 0)
            party_add(room, "Ada", false);
        party_pass(room, 1000);
        ck_assert_int_eq(count_snakes(watcher, SEAT_ROOM), people);
        ck_assert_int_eq(count_snakes(watcher, SEAT_PILOT), people < 4 ? 4 - people : 0);
    }
    for (int32_t people = SNAKE_MAX_PLAYERS - 1; people >= 0; people--) {
        party_remove(&room->members[people + 1]);
        party_pass(room, 1000);
        ck_assert_int_eq(count_snakes(watcher, SEAT_ROOM), people);
        ck_assert_int_eq(count_snakes(watcher, SEAT_PILOT), people < 4 ? 4 - people : 0);
    }
    ck_assert_int_eq(watcher->scores, 0);
}
END_TEST

START_TEST(a_ninth_player_is_sent_on_but_may_watch)
{
    party *room = open_arena(180);
    for (int32_t i = 0; i < SNAKE_MAX_PLAYERS; i++)
        party_add(room, "Ada", false);
    const member *ninth = party_add(room, "Ivy", false);
    const member *watcher = party_add(room, "Eve", true);
    party_pass(room, 2000);
    ck_assert_int_eq(ninth->guest.trouble, GUEST_ROOM_FULL);
    ck_assert_int_eq(count_snakes(watcher, SEAT_ROOM), SNAKE_MAX_PLAYERS);
}
END_TEST

static void assert_replay_shows_score(const member *who, int32_t player)
{
    snake_game *end = NULL;
    snake_error error;
    snake_replay *replay =
        snake_replay_parse(who->scored_replay, strlen(who->scored_replay), &end, &error);
    ck_assert_msg(replay, "%s", error.message);
    ck_assert_int_eq(snake_game_player(end, player)->score, who->score);
    snake_game_free(end);
    snake_replay_free(replay);
}

START_TEST(a_match_is_scored_once_and_the_next_follows)
{
    snake_rules rules = party_rules(SNAKE_ARENA, 10);
    rules.food = 200;
    party *room = party_open(SNAKE_ARENA, &rules, 38, 22, 7);
    member *ada = party_add(room, "Ada", false);
    party_pass_until(room, ada->guest.match.stage == MATCH_OVER);
    ck_assert_int_eq(snake_game_moves(settled_game(ada)), 100);
    ck_assert_int_gt(ada->score, 0);
    assert_replay_shows_score(ada, ada->guest.match.own);

    const member *bob = party_add(room, "Bob", false);
    party_pass_until(room, ada->matches == 2 && is_on_board(ada) && is_on_board(bob));
    ck_assert_int_eq(ada->scores, 1);
    ck_assert_int_eq(bob->scores, 0);

    party_pass(room, 2000);
    const int32_t own = ada->guest.match.own;
    party_remove(ada);
    ck_assert_int_eq(ada->scores, 2);
    assert_replay_shows_score(ada, own);
}
END_TEST

START_TEST(nobody_is_credited_with_the_score_of_the_seats_last_holder)
{
    party *room = open_arena(180);
    party_add(room, "Eve", true);
    party_pass(room, 5000);
    member *ada = party_add(room, "Ada", false);
    party_pass_until(room, shown_snake(ada) != NULL);
    party_remove(ada);
    ck_assert_int_eq(ada->scores, 0);
}
END_TEST

START_TEST(a_latecomer_catches_up_before_it_gets_a_snake)
{
    party *room = open_arena(180);
    member *ada = party_add(room, "Ada", false);
    for (int32_t i = 0; i < 200; i++) {
        turn_right(ada);
        party_pass(room, 400);
    }
    member *bob = party_add(room, "Bob", false);
    party_pass_until(room, is_on_board(bob));
    party_pass(room, 100);
    guest_update(&ada->guest, room->now);
    guest_update(&bob->guest, room->now);
    ck_assert_int_ge(bob->guest.match.own_from, 800);
    ck_assert_str_eq(bob->guest.match.names[ada->guest.match.own], "Ada");
    assert_same_game(ada, bob);
}
END_TEST

START_TEST(an_idle_player_gives_up_the_seat_and_can_have_one_again)
{
    party *room = open_arena(180);
    member *ada = party_add(room, "Ada", false);
    party_pass(room, 59000);
    ck_assert(shown_snake(ada));
    party_pass(room, 2000);
    ck_assert(!shown_snake(ada));
    ck_assert_int_eq(ada->scores, 1);
    ck_assert_int_eq(count_snakes(ada, SEAT_PILOT), 4);
    guest_ask_to_play(&ada->guest);
    party_pass_until(room, is_on_board(ada));
}
END_TEST

START_TEST(the_largest_map_reaches_a_guest)
{
    const snake_rules rules = party_rules(SNAKE_DUEL, 0);
    party *room = party_open(SNAKE_DUEL, &rules, SNAKE_MAX_SIDE, SNAKE_MAX_SIDE, 7);
    const member *ada = party_add(room, "Ada", false);
    party_pass_until(room, ada->guest.stage == GUEST_IS_IN);
    ck_assert_int_eq(snake_game_height(settled_game(ada)), SNAKE_MAX_SIDE);
}
END_TEST

/* One snake circles on the spot, while the other runs into a wall. */
static void let_win(party *room, member *winner)
{
    for (int32_t i = 0; i < 1000 && winner->guest.match.stage != MATCH_OVER; i++) {
        turn_right(winner);
        party_pass(room, 200);
    }
    ck_assert_int_eq(snake_game_winner(settled_game(winner)), winner->guest.match.own);
}

START_TEST(a_duel_waits_for_two_plays_its_rounds_and_begins_again_when_both_ask)
{
    party *room = open_duel();
    member *ada = party_add(room, "Ada", false);
    party_pass(room, 70000);
    ck_assert_int_eq(ada->guest.match.stage, MATCH_AWAITED);
    member *bob = party_add(room, "Bob", false);
    party_pass(room, 2000);
    ck_assert_int_gt(match_countdown(&ada->guest.match, room->now), 0);
    ck_assert_int_eq(snake_game_moves(ada->guest.match.line.shown), 0);

    let_win(room, bob);
    ck_assert_int_eq(shown_snake(bob)->rounds, 3);
    assert_same_game(ada, bob);
    guest_ask_to_play(&bob->guest);
    party_pass(room, 5000);
    ck_assert_int_eq(bob->matches, 1);
    guest_ask_to_play(&ada->guest);
    party_pass(room, 100);
    let_win(room, ada);
    ck_assert_int_eq(bob->matches, 2);
    ck_assert_int_eq(bob->scores, 2);
}
END_TEST

START_TEST(a_third_visitor_watches_a_duel_and_takes_the_next_free_seat)
{
    party *room = open_duel();
    member *ada = party_add(room, "Ada", false);
    member *bob = party_add(room, "Bob", false);
    party_pass(room, 3500);
    const member *cy = party_add(room, "Cy", false);
    party_pass(room, 300);
    ck_assert(!shown_snake(cy));
    ck_assert_int_eq(cy->guest.match.stage, MATCH_RUNNING);

    party_remove(ada);
    party_pass(room, 200);
    ck_assert_int_eq(bob->guest.match.stage, MATCH_ABANDONED);
    ck_assert_str_eq(bob->guest.match.names[bob->guest.match.leaver], "Ada");
    guest_ask_to_play(&bob->guest);
    party_pass_until(room, is_on_board(cy));
    ck_assert_int_eq(bob->scores, 1);
}
END_TEST

START_TEST(the_log_is_a_ring_and_a_duel_that_outgrows_it_starts_afresh)
{
    party *room = open_duel();
    referee *judge = &room->host->judge;
    judge->log.end = judge->match_position = LOG_SIZE - 10;
    const member *ada = party_add(room, "Ada", false);
    const member *bob = party_add(room, "Bob", false);
    party_pass(room, 4000);
    assert_same_game(ada, bob);

    judge->match_position -= LOG_SIZE / 2;
    party_pass(room, 200);
    ck_assert_int_eq(ada->matches, 2);
    ck_assert_int_eq(ada->scores, 1);
}
END_TEST

void add_seat_tests(TCase *tests)
{
    tcase_add_test(tests, computers_keep_the_board_at_four_and_give_way_to_people);
    tcase_add_test(tests, a_ninth_player_is_sent_on_but_may_watch);
    tcase_add_test(tests, a_match_is_scored_once_and_the_next_follows);
    tcase_add_test(tests, nobody_is_credited_with_the_score_of_the_seats_last_holder);
    tcase_add_test(tests, a_latecomer_catches_up_before_it_gets_a_snake);
    tcase_add_test(tests, an_idle_player_gives_up_the_seat_and_can_have_one_again);
    tcase_add_test(tests, the_largest_map_reaches_a_guest);
    tcase_add_test(tests, a_duel_waits_for_two_plays_its_rounds_and_begins_again_when_both_ask);
    tcase_add_test(tests, the_log_is_a_ring_and_a_duel_that_outgrows_it_starts_afresh);
    tcase_add_test(tests, a_third_visitor_watches_a_duel_and_takes_the_next_free_seat);
}
