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
            if (each->match.client) {
                link_pass_time(&each->link, room->now);
                follow_match(&each->match, room->now);
            }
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
    ck_assert_int_le(client_round_trip(far->match.client), MILLISECOND * PARTY_STEP_MS * 2);
    ck_assert_int_eq(view(near)->seats[view(far)->own].round_trip, 0);
    close_arena();
}
END_TEST

/* ---- The computer ---- */

static char *replay_of(const player *who)
{
    snake_replay *bare = snake_replay_copy(who->game.timeline.replay);
    snake_replay_set_note(bare, "seat", "");
    char *text = snake_replay_format(bare, &(size_t){0});
    snake_replay_free(bare);
    return text;
}

/* The computer follows the people's scores, and so must know on every client, at the same move, who
 * they are. One is there all along, one is far and runs ahead, and the others come and go. */
START_TEST(every_client_works_out_the_same_match_as_people_come_and_go)
{
    static const snake_skill skills[] = {SNAKE_EVEN, SNAKE_EVEN, SNAKE_EVEN, SNAKE_EASY};
    open_arena(20, MATCH_SECONDS, (uint64_t)_i + 1);
    room->settings.rival = skills[_i];
    player *ada = join("Ada", NULL);
    player *far = join("Far", NULL);
    link_state_lag(&far->link, 300 * MILLISECOND);
    player *guest = NULL;
    while (referee_time_left(&room->server->referee) > 4 * SECOND) {
        for (int32_t turn = 0; turn < 10; turn++) {
            turn_right(turn % 2 == 0 ? ada : far);
            pass((int32_t)(next_random(&room->random) % 400));
        }
        if (guest) {
            leave_room(guest);
            player_count--;
            guest = NULL;
        } else {
            guest = join(next_random(&room->random) % 2 == 0 ? "Bob" : "Cy", NULL);
        }
    }
    const player *late = join("Late", NULL);
    pass_until(session_is_over(&ada->game) && session_is_over(&far->game) &&
               session_is_over(&late->game));

    assert_has(late->game.plan.table, skills[_i] == SNAKE_EVEN ? "rival=even" : "rival=easy");
    char *first = replay_of(ada);
    for (const player *each = far; each <= late; each++) {
        char *other = replay_of(each);
        ck_assert_msg(strcmp(first, other) == 0, "player %d differs", (int)(each - players));
        snake_free(other);
    }
    snake_free(first);
    close_arena();
}
END_TEST

START_TEST(the_computer_is_even_in_a_persons_arena_and_normal_in_a_bots)
{
    static const struct {
        bool is_bot;
        int32_t chosen;
        snake_skill played;
    } cases[] = {{false, UNSET, SNAKE_EVEN},
                 {true, UNSET, SNAKE_NORMAL},
                 {false, RIVAL_HARD, SNAKE_HARD},
                 {true, RIVAL_EVEN, SNAKE_EVEN}};
    game_request game = {0};
    choices_init(&game.chosen);
    game.chosen.value[CHOICE_RIVAL] = cases[_i].chosen;
    problem why;
    room_client *client = client_open(
        &(client_request){.name = "Ada", .is_bot = cases[_i].is_bot, .game = &game}, &why);
    ck_assert_msg(client, "%s", why.text);
    ck_assert_int_eq(client_view(client)->settings.rival, cases[_i].played);
    client_close(client);
}
END_TEST

/* ---- The warm-up ---- */

static void open_warm_up(void)
{
    open_arena(10, MATCH_SECONDS, 1);
    room->settings.warms_up = true;
    server_init(room->server, &room->settings, 1, room->now);
}

static bool is_starter(const player *who, const player *witness)
{
    return view(who)->own != NO_SEAT && view(witness)->starter == view(who)->own;
}

START_TEST(a_warm_up_never_ends_and_gives_no_score_and_no_win)
{
    open_warm_up();
    player *ada = join("Ada", NULL);
    const int64_t first_seed = view(ada)->seed;
    for (int32_t passed = 0; passed < 2 * MATCH_SECONDS * 1000; passed += PARTY_STEP_MS) {
        if (passed % 500 == 0) {
            turn_right(ada);
            client_report_winner(ada->match.client, view(ada)->own);
        }
        pass(PARTY_STEP_MS);
        ck_assert(view(ada)->is_warm_up && ada->game.saved && !session_is_over(&ada->game));
    }
    ck_assert_int_ne(view(ada)->seed, first_seed);
    ck_assert_int_eq(ada->match.start.board, 0);
    ck_assert_int_eq(view(ada)->seats[view(ada)->own].wins, 0);
    ck_assert(is_starter(ada, ada));
    close_arena();
}
END_TEST

START_TEST(only_the_opener_starts_the_match_which_counts_down_and_then_counts)
{
    open_warm_up();
    player *ada = join("Ada", NULL);
    player *bob = join("Bob", NULL);
    player *cy = join("Cy", NULL);
    client_start(bob->match.client);
    pass(1000);
    ck_assert(view(bob)->is_warm_up && is_starter(ada, bob));

    client_start(ada->match.client);
    pass_until(!view(bob)->is_warm_up);
    ck_assert_int_eq(whole_seconds(match_countdown(&bob->match)), 3);
    ck_assert_int_eq(bob->match.start.board, 0);
    /* Whoever comes and goes in the countdown does so at the first move. */
    leave_room(ada);
    leave_room(cy);
    pass(700);
    join("Ada", NULL);
    pass_until(is_on_board(bob));
    ck_assert(!bob->game.saved && view(bob)->starter == NO_SEAT);

    pass_until(session_is_over(&bob->game));
    ck_assert_int_eq(snake_game_moves(bob->game.timeline.settled), room->settings.limit);
    char *text = replay_of(bob);
    snake_error error;
    snake_replay *read = snake_replay_parse(text, strlen(text), NULL, &error);
    ck_assert_msg(read, "%s", error.message);
    snake_replay_free(read);
    snake_free(text);
    pass_until(bob->match.start.board == 1);
    ck_assert(!view(bob)->is_warm_up && !view(bob)->settings.warms_up);
    close_arena();
}
END_TEST

START_TEST(while_the_opener_is_away_or_idle_the_next_person_may_start)
{
    open_warm_up();
    player *ada = join("Ada", NULL);
    player *bob = join("Bob", NULL);
    const player *cy = join("Cy", NULL);
    leave_room(ada);
    pass_until(is_starter(bob, cy));
    ada = join("Ada", NULL);
    ck_assert(is_starter(ada, cy));

    while (!view(ada)->watching) {
        client_stay(bob->match.client);
        pass(1000);
    }
    ck_assert(is_starter(bob, ada));
    client_start(bob->match.client);
    pass_until(!view(ada)->is_warm_up);
    close_arena();
}
END_TEST

START_TEST(an_opener_who_waits_alone_is_not_idle)
{
    open_warm_up();
    const player *ada = join("Ada", NULL);
    for (int32_t second = 0; second < 90; second++)
        pass(1000);
    ck_assert(!view(ada)->watching && is_starter(ada, ada));
    close_arena();
}
END_TEST

START_TEST(bots_start_no_match_until_they_are_left_alone)
{
    open_warm_up();
    player *ada = join("Ada", NULL);
    member *bot =
        party_add_on(room, party_connect(room), (client_request){.name = "x", .is_bot = true});
    pass_until(is_seated(bot));
    leave_room(ada);
    pass(1000);
    client_start(bot->client);
    pass(1000);
    ck_assert(bot->view->is_warm_up && bot->view->starter == NO_SEAT);
    const nanos left_at = room->now;
    pass_until(!bot->view->is_warm_up);
    ck_assert_int_le(room->now - left_at, REFEREE_RESERVATION);
}
END_TEST

void add_match_tests(TCase *tests)
{
    tcase_add_test(tests,
                   one_who_has_steered_is_saved_after_reconnecting_but_not_in_the_next_match);
    tcase_add_test(tests, a_match_that_has_ended_while_the_link_was_down_is_saved_as_it_ended);
    tcase_add_loop_test(tests, a_quick_way_to_another_machine_is_shown_as_quick_at_any_speed, 0, 3);
    tcase_add_loop_test(tests, every_client_works_out_the_same_match_as_people_come_and_go, 0, 4);
    tcase_add_loop_test(tests, the_computer_is_even_in_a_persons_arena_and_normal_in_a_bots, 0, 4);
    tcase_add_test(tests, a_warm_up_never_ends_and_gives_no_score_and_no_win);
    tcase_add_test(tests, only_the_opener_starts_the_match_which_counts_down_and_then_counts);
    tcase_add_test(tests, while_the_opener_is_away_or_idle_the_next_person_may_start);
    tcase_add_test(tests, bots_start_no_match_until_they_are_left_alone);
    tcase_add_test(tests, an_opener_who_waits_alone_is_not_idle);
}
