/* The games that clients build from the log: what they save, and that all have the same one. */
#include "party.h"
#include "suites.h"

#include <string.h>

enum { MOST_PLAYERS = 6, MATCH_SECONDS = 20 };

typedef struct {
    room_match match; /* without a client once they have left */
    session game;
    terminal_link link;
} player;

static party *room;
static player players[MOST_PLAYERS];
static int32_t player_count;

static void open_arena(int32_t speed, int32_t seconds, uint64_t seed)
{
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.speed = speed;
    rules.limit = seconds * speed;
    room = party_open(SNAKE_ARENA, &rules, 38, 22, seed);
    player_count = 0;
}

static void pass(int32_t milliseconds)
{
    for (int32_t passed = 0; passed < milliseconds; passed += PARTY_STEP_MS) {
        party_pass(room, PARTY_STEP_MS);
        for (player *each = players; each < players + player_count; each++)
            if (each->match.client)
                follow_match(&each->match, room->now);
    }
}

#define pass_until(condition)                                                                      \
    do {                                                                                           \
        for (int32_t steps = 0; steps < 40000 && !(condition); steps++)                            \
            pass(PARTY_STEP_MS);                                                                   \
        ck_assert_msg(condition, "never came true: %s", #condition);                               \
    } while (0)

static const client_status *view(const player *who)
{
    return match_room(&who->match);
}

static bool is_on_board(const player *who)
{
    return view(who)->state == CLIENT_IN && view(who)->own != NO_SEAT &&
           session_snake(&who->game, 0)->presence == SNAKE_ON_BOARD;
}

static room_client *open_client(const player *who, const char *name, const char *via)
{
    const client_request request = {
        .name = name, .via = via, .random = 1000 * (uint64_t)(who - players + 1)};
    return client_open_on(party_connect(room), &request, room->now);
}

/* They are on the board when this returns. With a `via`, the way is as quick as a pipe. */
static player *join(const char *name, const char *via)
{
    player *who = &players[player_count++];
    problem why;
    memset(who, 0, sizeof *who);
    match_open(&who->match, open_client(who, name, via), &who->game, seat_open_keys(0, &why),
               &who->link);
    pass_until(is_on_board(who));
    return who;
}

static void leave_room(player *who)
{
    match_close(&who->match);
    session_close(&who->game);
    who->match.client = NULL;
}

static void close_arena(void)
{
    for (player *each = players; each < players + player_count; each++)
        if (each->match.client)
            leave_room(each);
}

static void turn_right(player *who)
{
    const snake_dir heading = session_snake(&who->game, 0)->heading;
    session_steer(&who->game, 0, (snake_dir)((heading + 1) % 4), room->now);
}

/* ---- Another machine ---- */

/* The server notices nothing while the link is down, and the new connection replaces the old. */
static void lose_link(player *who, int32_t milliseconds)
{
    room_client *lost = who->match.client;
    who->match.client = NULL;
    pass(milliseconds);
    who->match.client = open_client(who, "Far", "there");
    pass_until(view(who)->state == CLIENT_IN);
    client_close(lost);
}

START_TEST(one_who_has_steered_is_saved_after_reconnecting_but_not_in_the_next_match)
{
    open_arena(10, MATCH_SECONDS, 1);
    player *far = join("Far", "there");
    pass(500);
    ck_assert(far->game.saved);
    turn_right(far);
    pass(500);
    ck_assert(!far->game.saved);

    lose_link(far, 1000);
    pass(500);
    ck_assert(!far->game.saved);
    const int64_t seed = view(far)->seed;
    pass_until(view(far)->seed != seed);
    pass(500);
    ck_assert(is_on_board(far) && far->game.saved);
    close_arena();
}
END_TEST

START_TEST(a_match_that_has_ended_while_the_link_was_down_is_saved_as_it_ended)
{
    open_arena(10, 3, 1);
    player *far = join("Far", "there");
    turn_right(far);
    pass(1000);
    lose_link(far, 2500);
    ck_assert(session_is_over(&far->game) && !far->game.saved);
    close_arena();
}
END_TEST

START_TEST(a_quick_way_to_another_machine_is_shown_as_quick_at_any_speed)
{
    static const int32_t speeds[] = {1, 2, 8};
    open_arena(speeds[_i], 180, 1);
    const player *near = join("Near", NULL);
    const player *far = join("Far", "there");
    pass(20000);
    ck_assert_int_le(client_round_trip(far->match.client), 2 * PARTY_STEP_MS * MILLISECOND);
    ck_assert_int_eq(view(near)->seats[view(far)->own].round_trip, 0);
    close_arena();
}
END_TEST

void add_match_tests(TCase *tests)
{
    tcase_add_test(tests,
                   one_who_has_steered_is_saved_after_reconnecting_but_not_in_the_next_match);
    tcase_add_test(tests, a_match_that_has_ended_while_the_link_was_down_is_saved_as_it_ended);
    tcase_add_loop_test(tests, a_quick_way_to_another_machine_is_shown_as_quick_at_any_speed, 0, 3);
}
