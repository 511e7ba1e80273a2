#include "session/timeline.h"
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>
#include <string.h>

static timeline *timeline_of(snake_game *game)
{
    timeline *line = malloc(sizeof *line);
    problem why;
    ck_assert(timeline_open(line, game, NULL, &why));
    return line;
}

static void drop(timeline *line)
{
    timeline_close(line);
    free(line);
}

static void settle_to(timeline *line, int64_t moves)
{
    snake_events events;
    while (timeline_settle(line, moves, &events))
        continue;
    timeline_show(line, line->present);
}

#define FIELD "#######/#..>..#/#.....#/#.....#/#######"

START_TEST(a_late_turn_corrects_the_shown_game_alone)
{
    timeline *line = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    timeline_show(line, 2);
    ck_assert_str_eq(picture_of(line->shown), "#######/#..oo>#/#.....#/#.....#/#######");
    ck_assert_int_eq(timeline_steer(line, 0, SNAKE_DOWN, 1), 1);
    timeline_show(line, 2);
    ck_assert_str_eq(picture_of(line->shown), "#######/#..oo.#/#...v.#/#.....#/#######");
    ck_assert_str_eq(picture_of(line->settled), "#######/#oo>..#/#.....#/#.....#/#######");
    ck_assert(line->changes.anywhere);
    drop(line);
}
END_TEST

START_TEST(the_shown_game_stops_short_of_a_crash)
{
    timeline *line = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    timeline_show(line, 5);
    ck_assert(timeline_is_held(line) && snake_game_state(line->shown) == SNAKE_PLAYING);
    ck_assert_int_eq(snake_game_moves(line->shown), 2);
    settle_to(line, 5);
    ck_assert(snake_game_state(line->shown) == SNAKE_OVER && !timeline_is_held(line));
    drop(line);
}
END_TEST

START_TEST(a_settled_move_takes_no_turn)
{
    timeline *line = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    settle_to(line, 1);
    ck_assert(!timeline_put(line, 0, SNAKE_DOWN, 0));
    ck_assert(!timeline_put(line, 0, SNAKE_DOWN, 1 + TIMELINE_SIZE));
    ck_assert_int_eq(timeline_steer(line, 0, SNAKE_DOWN, 0), 1);
    ck_assert_int_eq(timeline_steer(line, 0, SNAKE_UP, 0), -1);
    ck_assert_int_eq(timeline_steer(line, 0, SNAKE_LEFT, 0), 2);
    drop(line);
}
END_TEST

enum { MOVES = 300, PEOPLE = 3, SNAKES = 5, MOST_LATE = 6 };

static timeline *arena_of(uint64_t seed)
{
    char *text = box_text(14, 10);
    timeline *line = timeline_of(game_of(text, SNAKE_ARENA, 4, seed));
    problem why;
    free(text);
    for (int32_t player = 0; player < SNAKES; player++) {
        const seat taken = {player < PEOPLE ? SEAT_ROOM : SEAT_PILOT, SNAKE_NORMAL};
        ck_assert(timeline_seat(line, player, taken, &why));
        timeline_put(line, player, SNAKE_JOIN, 0);
    }
    return line;
}

START_TEST(turns_in_any_order_settle_into_the_same_game)
{
    static snake_dir turns[MOVES][PEOPLE];
    static int32_t lateness[MOVES][PEOPLE];
    uint64_t dice = (uint64_t)_i;
    timeline *prompt = arena_of(dice);
    timeline *late = arena_of(dice);
    for (int32_t now = 1; now < MOVES; now++) {
        settle_to(prompt, now > MOST_LATE ? now - MOST_LATE : 0);
        for (int32_t person = 0; person < PEOPLE; person++) {
            turns[now][person] = roll(&dice, 4) == 0 ? (snake_dir)roll(&dice, 4) : SNAKE_AHEAD;
            lateness[now][person] = roll(&dice, MOST_LATE);
            timeline_put(prompt, person, turns[now][person], now);
            for (int32_t move = now; move > 0 && move > now - MOST_LATE; move--)
                if (move + lateness[move][person] == now)
                    ck_assert(timeline_put(late, person, turns[move][person], move));
        }
        timeline_show(late, now);
        settle_to(late, snake_game_moves(prompt->settled));

        /* `prompt` is never shown ahead, so its pilots look at the settled game alone. */
        char *expected = strdup(picture_of(prompt->settled));
        ck_assert_str_eq(picture_of(late->settled), expected);
        free(expected);
        for (int32_t player = 0; player < SNAKES; player++)
            if (snake_game_player(late->settled, player)->presence == SNAKE_ON_BOARD)
                ck_assert(snake_game_player(late->shown, player)->presence == SNAKE_ON_BOARD);
    }
    drop(prompt);
    drop(late);
}
END_TEST

void add_timeline_tests(TCase *tests)
{
    tcase_add_test(tests, a_late_turn_corrects_the_shown_game_alone);
    tcase_add_test(tests, the_shown_game_stops_short_of_a_crash);
    tcase_add_test(tests, a_settled_move_takes_no_turn);
    tcase_add_loop_test(tests, turns_in_any_order_settle_into_the_same_game, 0, 8);
}
