#include "party.h"
#include "suites.h"

#include <stdlib.h>

/* A person behind a link, who now and then turns while a frame is before their eyes. */
typedef struct {
    member *who;
    int32_t round_trip_ms, jitter_ms;
    int64_t last_frame;

    bool key_is_on_its_way;
    nanos key_arrives_at;
    int64_t seen_tick;
    snake_player seen;
    snake_dir turn;

    int64_t move_to_check; /* or -1 */
    int32_t landed, turns;
} player;

static void look_at_frame(player *person, nanos now, uint64_t *random)
{
    const room_match *match = &person->who->guest.match;
    const int64_t frame = match_shown_tick(match);
    if (frame == person->last_frame)
        return;
    person->last_frame = frame;
    const int32_t trip_ms =
        person->round_trip_ms + (int32_t)(next_random(random) % (uint32_t)(person->jitter_ms + 1));
    guest_note_round_trip(&person->who->guest, trip_ms * MILLISECOND, now);
    if (person->key_is_on_its_way || person->move_to_check >= 0 || !is_on_board(person->who) ||
        shown_snake(person->who)->starts_in > 0 || match->stage != MATCH_RUNNING ||
        next_random(random) % 2 == 0)
        return;
    /* The frame stays on their screen for 100 ms, and they press at any moment of that. */
    person->key_is_on_its_way = true;
    person->key_arrives_at = now + (trip_ms + next_random(random) % 95) * MILLISECOND;
    person->seen_tick = frame;
    person->seen = *shown_snake(person->who);
    person->turn = (snake_dir)((person->seen.heading + 1 + 2 * (next_random(random) % 2)) % 4);
}

static void deliver_key(player *person, nanos now)
{
    if (!person->key_is_on_its_way || now < person->key_arrives_at)
        return;
    person->key_is_on_its_way = false;
    guest_update(&person->who->guest, now);
    guest_steer(&person->who->guest, person->turn, person->seen_tick);
    person->move_to_check = person->seen_tick - person->who->guest.match.idle_ticks;
}

/* A turn counts if the snake really was where they saw it, and survived that move. */
static void check_turn(player *person)
{
    const member *who = person->who;
    const int64_t move = person->move_to_check;
    if (move < 0 || snake_game_moves(settled_game(who)) <= move)
        return;
    person->move_to_check = -1;
    const snake_player *before = &who->settled[move - 1];
    const snake_player *after = &who->settled[move];
    if (before->head != person->seen.head || before->heading != person->seen.heading ||
        after->presence != SNAKE_ON_BOARD)
        return;
    person->turns++;
    const snake_cell aim = snake_game_neighbour(settled_game(who), before->head, person->turn);
    if (after->head == aim)
        person->landed++;
}

START_TEST(at_0_150_and_300_ms_all_turns_land_and_all_have_the_same_game)
{
    uint64_t random = (uint64_t)_i;
    const snake_rules rules = party_rules(SNAKE_ARENA, 60);
    party *room = party_open(SNAKE_ARENA, &rules, 38, 22, random);
    const int32_t jitter_ms = _i % 2 == 0 ? 0 : 100;
    player people[3];
    for (int32_t i = 0; i < COUNT(people); i++)
        people[i] = (player){.who = party_add(room, "Ada", false),
                             .round_trip_ms = 150 * i,
                             .jitter_ms = i == 0 ? 0 : jitter_ms,
                             .move_to_check = -1};

    while (people[0].who->guest.match.stage != MATCH_OVER) {
        party_pass(room, PARTY_STEP_MS);
        for (int32_t i = 0; i < COUNT(people); i++) {
            look_at_frame(&people[i], room->now, &random);
            deliver_key(&people[i], room->now);
            check_turn(&people[i]);
        }
    }
    party_pass(room, 200);
    for (int32_t i = 0; i < COUNT(people); i++) {
        ck_assert_int_ge(people[i].turns, 20);
        ck_assert_int_eq(people[i].landed, people[i].turns);
        assert_same_game(people[0].who, people[i].who);
    }
}
END_TEST

static party *open_with_one_on_board(member **who)
{
    const snake_rules rules = party_rules(SNAKE_ARENA, 180);
    party *room = party_open(SNAKE_ARENA, &rules, 80, 80, 1);
    *who = party_add(room, "Ada", false);
    /* People who never steer leave her alone, as the computer would not. */
    for (int32_t i = 1; i < REFEREE_LEAST_SNAKES; i++)
        party_add(room, "Bystander", false);
    party_pass_until(room, is_on_board(*who) && shown_snake(*who)->age >= 12);
    return room;
}

START_TEST(the_own_head_turns_before_the_host_has_heard)
{
    member *ada = NULL;
    open_with_one_on_board(&ada);
    const snake_dir heading = shown_snake(ada)->heading;
    turn_right(ada);
    ck_assert_int_eq(match_next_turn(&ada->guest.match), (heading + 1) % 4);
}
END_TEST

START_TEST(a_turn_that_comes_too_late_counts_at_the_first_open_move_for_everyone)
{
    member *ada = NULL;
    party *room = open_with_one_on_board(&ada);
    member *bob = party_add(room, "Bob", true);
    const snake_dir heading = shown_snake(ada)->heading;
    ada->is_stopped = true;
    party_pass(room, 250);
    const int64_t first_open = room->host->judge.settled - ada->guest.match.idle_ticks;
    ck_assert_int_gt(first_open, snake_game_moves(ada->guest.match.line.shown));

    turn_right(ada);
    ada->is_stopped = false;
    party_pass(room, 350);
    ck_assert_int_eq(ada->settled[first_open - 1].heading, heading);
    ck_assert_int_eq(ada->settled[first_open].heading, (heading + 1) % 4);
    ck_assert_int_eq(ada->guest.match.unconfirmed_count, 0);
    assert_same_game(ada, bob);
}
END_TEST

/* How long after the snake has met a wall it is shown to have crashed. */
static nanos time_until_crash_shows(nanos round_trip)
{
    member *ada = NULL;
    party *room = open_with_one_on_board(&ada);
    guest_note_round_trip(&ada->guest, round_trip, room->now);
    nanos moved_at = room->now;
    snake_cell head = SNAKE_NO_CELL;
    while (is_on_board(ada)) {
        if (shown_snake(ada)->head != head)
            moved_at = room->now;
        head = shown_snake(ada)->head;
        party_pass(room, PARTY_STEP_MS);
    }
    ck_assert_int_eq(snake_game_player(settled_game(ada), ada->guest.match.own)->presence,
                     SNAKE_OFF_BOARD);
    return room->now - moved_at - SECOND / 10;
}

START_TEST(a_crash_shows_once_it_is_settled_and_no_later_than_the_links_demand)
{
    ck_assert_int_eq(time_until_crash_shows(0), 40 * MILLISECOND);
    ck_assert_int_eq(time_until_crash_shows(100 * MILLISECOND), 190 * MILLISECOND);
    ck_assert_int_eq(time_until_crash_shows(60 * SECOND), 450 * MILLISECOND);
}
END_TEST

/* Lets the snake run up to a wall, and returns the tick of that frame. */
static int64_t run_to_wall(party *room, const member *who)
{
    const snake_game *game = who->guest.match.line.shown;
    const snake_player *snake = shown_snake(who);
    while (snake_game_tile(game, snake_game_neighbour(game, snake->head, snake->heading)) !=
           SNAKE_TILE_WALL)
        party_pass(room, PARTY_STEP_MS);
    return match_shown_tick(&who->guest.match);
}

static party *open_slow_room(snake_mode mode, member **who)
{
    party *room = NULL;
    if (mode == SNAKE_ARENA) {
        room = open_with_one_on_board(who);
    } else {
        const snake_rules rules = party_rules(mode, 0);
        room = party_open(mode, &rules, 30, 20, 1);
        *who = party_add(room, "Ada", false);
        party_add(room, "Bob", false);
        party_pass_until(room, is_on_board(*who));
        turn_right(*who); /* towards a nearer wall than the rival's */
    }
    guest_note_round_trip(&(*who)->guest, 300 * MILLISECOND, room->now);
    return room;
}

START_TEST(a_slow_players_turn_at_the_wall_saves_the_snake)
{
    member *ada = NULL;
    party *room = open_slow_room(_i == 0 ? SNAKE_ARENA : SNAKE_DUEL, &ada);
    const int64_t seen = run_to_wall(room, ada);
    const int64_t move = seen - ada->guest.match.idle_ticks;
    const snake_player at_wall = *shown_snake(ada);
    party_pass(room, 390);
    ck_assert_int_eq(shown_snake(ada)->head, at_wall.head);
    ck_assert_int_eq(shown_snake(ada)->hit, SNAKE_HIT_NOTHING);

    guest_steer(&ada->guest, (snake_dir)((at_wall.heading + 1) % 4), seen);
    party_pass_until(room, snake_game_moves(settled_game(ada)) > move);
    ck_assert_int_eq(ada->settled[move].hit, SNAKE_HIT_NOTHING);
}
END_TEST

START_TEST(the_wait_for_a_slow_player_gives_the_others_no_more_time_at_a_wall)
{
    member *ada = NULL;
    party *room = open_slow_room(_i == 0 ? SNAKE_ARENA : SNAKE_DUEL, &ada);
    const int64_t move = run_to_wall(room, ada) - ada->guest.match.idle_ticks;
    const snake_cell at_wall = shown_snake(ada)->head;
    party_pass(room, 110);
    turn_right(ada);
    party_pass(room, 300);
    ck_assert_int_eq(shown_snake(ada)->head, at_wall);
    party_pass_until(room, snake_game_moves(settled_game(ada)) > move);
    ck_assert_int_eq(ada->settled[move].hit, SNAKE_HIT_WALL);
}
END_TEST

/* People come, go, stall, and press keys as of any frame. */
START_TEST(whatever_the_guests_do_they_end_with_the_same_game)
{
    uint64_t random = (uint64_t)_i;
    const snake_mode mode = _i % 2 == 0 ? SNAKE_ARENA : SNAKE_BLOCKADE;
    const snake_rules rules = party_rules(mode, 15);
    party *room = party_open(mode, &rules, 24, 16, random);
    member *first = party_add(room, "Ada", false);
    party_add(room, "Bob", false);
    for (int32_t step = 0; step < 1500; step++) {
        member *who = &room->members[next_random(&random) % (uint32_t)room->count];
        const uint32_t what = next_random(&random) % 200;
        if (what == 0 && room->count < PARTY_MOST_GUESTS - 1)
            party_add(room, "Cy", false);
        else if (what == 1 && who > first + 1)
            party_remove(who);
        else if (what < 20)
            who->is_stopped = what < 5;
        else if (who->is_present && who->guest.stage == GUEST_IS_IN && what < 30)
            guest_ask_to_play(&who->guest);
        else if (who->is_present && who->guest.stage == GUEST_IS_IN)
            guest_steer(&who->guest, (snake_dir)(what % 4),
                        match_shown_tick(&who->guest.match) - next_random(&random) % 6);
        party_pass(room, 20);
    }
    member *latecomer = party_add(room, "Di", true);
    for (int32_t i = 0; i < room->count; i++)
        room->members[i].is_stopped = false;
    party_pass(room, 1000);
    party_pass_until(room, snake_game_moves(settled_game(latecomer)) > 10);
    for (int32_t i = 0; i < room->count; i++) {
        member *who = &room->members[i];
        if (!who->is_present || who->guest.trouble == GUEST_ROOM_FULL)
            continue;
        guest_update(&who->guest, room->now);
        guest_update(&latecomer->guest, room->now);
        ck_assert_int_eq(who->guest.trouble, GUEST_FINE);
        assert_same_game(latecomer, who);
    }
}
END_TEST

void add_fairness_tests(TCase *tests)
{
    tcase_add_loop_test(tests, at_0_150_and_300_ms_all_turns_land_and_all_have_the_same_game, 0, 6);
    tcase_add_test(tests, the_own_head_turns_before_the_host_has_heard);
    tcase_add_test(tests, a_turn_that_comes_too_late_counts_at_the_first_open_move_for_everyone);
    tcase_add_test(tests, a_crash_shows_once_it_is_settled_and_no_later_than_the_links_demand);
    tcase_add_loop_test(tests, a_slow_players_turn_at_the_wall_saves_the_snake, 0, 2);
    tcase_add_loop_test(tests, the_wait_for_a_slow_player_gives_the_others_no_more_time_at_a_wall,
                        0, 2);
    tcase_add_loop_test(tests, whatever_the_guests_do_they_end_with_the_same_game, 0, 8);
}
