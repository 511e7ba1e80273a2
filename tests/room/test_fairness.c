/* Only the slow player pays for a slow link. Two players run laps in a duel, one at the console and
 * one far away, each pressing a turn when their own screen shows the head in a corner. */
#include "party.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

enum { TURNS = 16, SIDE = 14, MOVE_MS = 100, MOST_PACKETS = 256, NO_ANSWER = -1 };

/* A frame on its way to the terminal, or a key or an answer on its way back. */
typedef struct {
    nanos due;
    int64_t move;
    snake_cell head;
    snake_dir turn;
    int32_t answer;
} packet;

/* It keeps the order of its packets, as a connection does. */
typedef struct {
    packet packets[MOST_PACKETS];
    int32_t sent, taken;
} packet_queue;

typedef struct {
    room_match match;
    session game;
    terminal_link link;

    nanos round_trip, jitter; /* to the terminal */
    bool loses_answers, doubles_answers;
    packet_queue down, up;

    snake_cell last_heads[2]; /* as last shown */
    int32_t own_jumps, rival_jumps, frames_unsettled;

    snake_dir heading;
    packet meant[TURNS]; /* the frame at which each turn was pressed */
    int32_t pressed;
    nanos press_at;
} player;

static party *room;

static void send_on(packet_queue *way, const player *who, packet item)
{
    const nanos jitter = who->jitter > 0 ? next_random(&room->random) % who->jitter : 0;
    item.due = room->now + (who->round_trip + jitter) / 2;
    way->packets[way->sent++ % MOST_PACKETS] = item;
    ck_assert_int_le(way->sent - way->taken, MOST_PACKETS);
}

static const packet *take_from(packet_queue *way)
{
    const packet *first = &way->packets[way->taken % MOST_PACKETS];
    if (way->taken == way->sent || first->due > room->now)
        return NULL;
    way->taken++;
    return first;
}

static player *join(int socket, const char *name, const char *via)
{
    player *who = calloc(1, sizeof *who);
    problem why;
    const client_request request = {.name = name, .via = via, .random = next_random(&room->random)};
    match_open(&who->match, client_open_on(socket, &request, room->now), &who->game,
               seat_open_keys(0, &why), &who->link);
    link_start(&who->link, room->now);
    who->press_at = NEVER;
    who->last_heads[0] = who->last_heads[1] = SNAKE_NO_CELL;
    return who;
}

static void part(player *who)
{
    match_close(&who->match);
    session_close(&who->game);
    free(who);
}

static bool is_jump(const snake_game *game, snake_cell from, snake_cell to)
{
    const int32_t width = snake_game_width(game);
    return from != SNAKE_NO_CELL &&
           abs(from % width - to % width) + abs(from / width - to / width) > 1;
}

static void send_frame(player *who)
{
    const snake_game *shown = who->game.timeline.shown;
    packet frame = {.move = -1, .answer = NO_ANSWER};
    if (link_take_unsent(&who->link) > 0)
        frame.answer = link_newest_number(&who->link);
    if (who->match.is_on && session_people(&who->game) == 1) {
        const int32_t own = session_snake_of(&who->game, 0);
        const snake_cell heads[] = {snake_game_player(shown, own)->head,
                                    snake_game_player(shown, 1 - own)->head};
        who->own_jumps += is_jump(shown, who->last_heads[0], heads[0]);
        who->rival_jumps += is_jump(shown, who->last_heads[1], heads[1]);
        who->frames_unsettled += shown != who->game.timeline.settled;
        ck_assert_int_eq(heads[1], snake_game_player(who->game.timeline.settled, 1 - own)->head);
        memcpy(who->last_heads, heads, sizeof heads);
        frame.move = snake_game_moves(shown);
        frame.head = heads[0];
        if (frame.move == 0)
            who->heading = snake_game_player(shown, own)->heading;
    }
    send_on(&who->down, who, frame);
}

static void run_game(player *who)
{
    link_pass_time(&who->link, room->now);
    follow_match(&who->match, room->now);
    send_frame(who);
}

static void look_at(player *who, const packet *frame)
{
    for (int32_t copy = 0; copy < (who->doubles_answers ? 2 : 1); copy++)
        if (frame->answer != NO_ANSWER && !who->loses_answers)
            send_on(&who->up, who, (packet){.answer = frame->answer});
    const bool is_corner =
        who->pressed < TURNS && frame->move >= (int64_t)SIDE * (who->pressed + 1);
    if (is_corner && who->press_at == NEVER) {
        who->meant[who->pressed] = *frame;
        who->press_at = room->now + next_random(&room->random) % (MOVE_MS * 7 / 10) * MILLISECOND;
    } else if (is_corner) { /* jitter has brought the next frame early */
        who->meant[who->pressed] = *frame;
    }
}

static void run_terminal(player *who)
{
    for (const packet *frame; (frame = take_from(&who->down));)
        look_at(who, frame);
    if (room->now >= who->press_at) {
        who->heading = (snake_dir)((who->heading + 1) % 4);
        who->meant[who->pressed++].turn = who->heading;
        who->press_at = NEVER;
        send_on(&who->up, who, (packet){.turn = who->heading, .answer = NO_ANSWER});
    }
    for (const packet *item; (item = take_from(&who->up));) {
        if (item->answer != NO_ANSWER)
            link_take_answer(&who->link, item->answer, room->now);
        else
            session_steer(&who->game, 0, item->turn, room->now);
    }
}

static void pass_until_move(player *near, player *far, int64_t move)
{
    const nanos give_up = room->now + 60 * SECOND;
    while (!near->match.is_on || snake_game_moves(near->game.timeline.settled) < move) {
        ck_assert_int_lt(room->now, give_up);
        party_pass(room, PARTY_STEP_MS);
        run_game(near);
        run_terminal(near);
        run_game(far);
        run_terminal(far);
    }
}

/* By the witness's replay: the turns from `first` on that were made in the cell that was seen. */
static int32_t count_landed(const player *who, const player *witness, int32_t first)
{
    const snake_replay *replay = witness->game.timeline.replay;
    const int32_t own = session_snake_of(&who->game, 0);
    snake_game *game = snake_replay_begin(replay, NULL);
    int32_t landed = 0;
    for (int32_t i = first; i < who->pressed; i++) {
        const packet *meant = &who->meant[i];
        while (snake_game_moves(game) <= meant->move && snake_replay_advance(replay, game, NULL))
            continue;
        landed += snake_game_player(game, own)->head ==
                  snake_game_neighbour(game, meant->head, meant->turn);
    }
    snake_game_free(game);
    return landed;
}

static player *open_duel(int32_t seed)
{
    const snake_rules rules = party_rules(SNAKE_DUEL, 0);
    room = party_open(SNAKE_DUEL, &rules, 160, 120, (uint64_t)seed);
    return join(party_connect(room), "Near", NULL);
}

static void assert_untroubled(const player *near)
{
    ck_assert_int_eq(count_landed(near, near, 0), TURNS);
    ck_assert_int_eq(near->frames_unsettled, 0);
    ck_assert_int_eq(near->own_jumps + near->rival_jumps, 0);
}

static const int32_t round_trips_ms[] = {80, 150, 300, 600};
enum { TRIPS = COUNT(round_trips_ms), LAST_MOVE = SIDE * TURNS + SIDE };

START_TEST(every_turn_lands_through_a_slow_terminal_and_no_rival_jumps)
{
    player *near = open_duel(_i);
    player *far = join(party_connect(room), "Far", NULL);
    far->round_trip = round_trips_ms[_i % TRIPS] * MILLISECOND;
    far->jitter = _i < TRIPS ? 0 : 200 * MILLISECOND;
    pass_until_move(near, far, LAST_MOVE);
    assert_untroubled(near);
    ck_assert_int_eq(count_landed(far, near, 0), TURNS);
    ck_assert_int_eq(far->rival_jumps, 0);
    part(near);
    part(far);
}
END_TEST

START_TEST(from_another_machine_not_even_the_own_snake_jumps)
{
    player *near = open_duel(_i);
    const nanos jitter = _i < TRIPS ? 0 : 200 * MILLISECOND;
    player *far = join(party_connect_slowly(room, round_trips_ms[_i % TRIPS] * MILLISECOND, jitter),
                       "Far", "far");
    pass_until_move(near, far, LAST_MOVE);
    assert_untroubled(near);
    ck_assert_int_eq(count_landed(far, near, 0), TURNS);
    ck_assert_int_eq(far->own_jumps + far->rival_jumps, 0);
    part(near);
    part(far);
}
END_TEST

START_TEST(after_lost_or_doubled_answers_turns_land_from_the_second_on)
{
    player *near = open_duel(_i);
    player *far = join(party_connect(room), "Far", NULL);
    far->round_trip = round_trips_ms[_i % TRIPS] * MILLISECOND;
    pass_until_move(near, far, 1);
    far->loses_answers = _i < 2 * TRIPS;
    far->doubles_answers = !far->loses_answers;
    pass_until_move(near, far, _i < TRIPS ? 4 : 3 * SIDE);
    far->loses_answers = far->doubles_answers = false;
    const int32_t second = far->pressed + 1;
    pass_until_move(near, far, LAST_MOVE);
    assert_untroubled(near);
    ck_assert_int_eq(count_landed(far, near, second), TURNS - second);
    part(near);
    part(far);
}
END_TEST

START_TEST(a_stated_lag_changes_nothing_for_the_others)
{
    player *near = open_duel(1);
    player *far = join(party_connect(room), "Far", NULL);
    link_state_lag(&far->link, 3 * SECOND);
    far->pressed = TURNS;
    pass_until_move(near, far, SIDE + SIDE);
    ck_assert_int_eq(count_landed(near, near, 0), 1);
    ck_assert_int_eq(near->frames_unsettled + near->own_jumps + near->rival_jumps, 0);
    part(near);
    part(far);
}
END_TEST

/* The key crosses the server's word on its move. */
START_TEST(a_turn_that_is_just_too_late_counts_at_the_next_move_and_keeps_its_order)
{
    player *near = open_duel(1);
    player *far = join(party_connect(room), "Far", NULL);
    near->pressed = far->pressed = TURNS;
    pass_until_move(near, far, 3);
    const snake_player *snake = session_snake(&near->game, 0);
    const snake_dir heading = snake->heading;
    party_pass(room, MOVE_MS + PARTY_STEP_MS);
    session_steer(&near->game, 0, (snake_dir)((heading + 1) % 4), room->now);
    run_game(near);
    ck_assert_int_eq(snake->heading, heading);
    session_steer(&near->game, 0, snake_dir_reverse(heading), room->now);
    pass_until_move(near, far, 5);
    ck_assert_int_eq(snake->heading, (heading + 1) % 4);
    pass_until_move(near, far, 6);
    ck_assert_int_eq(snake->heading, snake_dir_reverse(heading));
    part(near);
    part(far);
}
END_TEST

START_TEST(one_who_leaves_a_duel_has_lost_it_in_their_own_game_too)
{
    player *near = open_duel(1);
    player *far = join(party_connect(room), "Far", NULL);
    pass_until_move(near, far, 3);
    match_give_up(&far->match);
    ck_assert(session_is_over(&far->game));
    ck_assert_int_eq(snake_game_winner(far->game.timeline.settled),
                     session_snake_of(&near->game, 0));
    part(near);
    part(far);
}
END_TEST

void add_fairness_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_turn_lands_through_a_slow_terminal_and_no_rival_jumps, 0,
                        4 * TRIPS);
    tcase_add_loop_test(tests, from_another_machine_not_even_the_own_snake_jumps, 0, 4 * TRIPS);
    tcase_add_loop_test(tests, after_lost_or_doubled_answers_turns_land_from_the_second_on, 0,
                        3 * TRIPS);
    tcase_add_test(tests, one_who_leaves_a_duel_has_lost_it_in_their_own_game_too);
    tcase_add_test(tests, a_stated_lag_changes_nothing_for_the_others);
    tcase_add_test(tests, a_turn_that_is_just_too_late_counts_at_the_next_move_and_keeps_its_order);
}
