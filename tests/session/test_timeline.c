#include "base/numbers.h"
#include "session/timeline.h"
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>
#include <string.h>

/* With a person at the keys of the first snake. */
static timeline *timeline_of(snake_game *game)
{
    timeline *line = malloc(sizeof *line);
    problem why;
    timeline_open(line, game, NULL);
    timeline_seat(line, 0, seat_open_keys(0, &why));
    return line;
}

static void drop(timeline *line)
{
    timeline_close(line);
    free(line);
}

static void settle_to(timeline *line, int64_t moves)
{
    while (snake_game_moves(line->settled) < moves &&
           snake_game_state(line->settled) == SNAKE_PLAYING)
        timeline_settle(line);
    timeline_show(line, line->present);
}

static int64_t press_turn(timeline *line, snake_dir turn, int64_t seen)
{
    const int64_t move = seat_press(line->seats[0], line->settled, turn, seen);
    if (move >= 0)
        timeline_correct(line, move);
    return move;
}

#define FIELD "#######/#..>..#/#.....#/#.....#/#######"

START_TEST(a_late_turn_corrects_the_shown_game_alone)
{
    timeline *line = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    timeline_show(line, 2);
    ck_assert_str_eq(picture_of(line->shown), "#######/#..oo>#/#.....#/#.....#/#######");
    ck_assert_int_eq(press_turn(line, SNAKE_DOWN, 1), 1);
    timeline_show(line, 2);
    ck_assert_str_eq(picture_of(line->shown), "#######/#..oo.#/#...v.#/#.....#/#######");
    ck_assert_str_eq(picture_of(line->settled), "#######/#oo>..#/#.....#/#.....#/#######");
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
    ck_assert_int_eq(press_turn(line, SNAKE_DOWN, 0), 1);
    ck_assert_int_eq(press_turn(line, SNAKE_UP, 0), -1);
    ck_assert_int_eq(press_turn(line, SNAKE_LEFT, 0), 2);
    drop(line);
}
END_TEST

START_TEST(at_the_console_the_game_is_never_copied)
{
    timeline *line = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    settle_to(line, 1);
    press_turn(line, SNAKE_DOWN, 1);
    settle_to(line, 9);
    ck_assert(line->shown == line->settled && !line->ahead);
    drop(line);
}
END_TEST

START_TEST(a_snake_that_runs_ahead_alone_leaves_its_rival_where_it_is_settled)
{
    timeline *line =
        timeline_of(game_of("#########/#..>....#/#.......#/#....<..#/#########", SNAKE_DUEL, 0, 1));
    const snake_cell rival = snake_game_player(line->settled, 1)->head;
    const snake_cell own = snake_game_player(line->settled, 0)->head;
    timeline_show_alone(line, line->seats[0], 3);
    ck_assert_int_eq(snake_game_player(line->shown, 0)->head, own + 3);
    ck_assert_int_eq(snake_game_player(line->shown, 1)->head, rival);

    /* A turn that is pressed after the crash is no way out of it. */
    press_turn(line, SNAKE_DOWN, 6);
    timeline_show_alone(line, line->seats[0], 8);
    ck_assert_int_eq(snake_game_player(line->shown, 0)->head, own + 4);
    drop(line);
}
END_TEST

enum { MOVES = 300, MOST_LATE = 6 };

static timeline *duel_of(uint64_t seed)
{
    char *text = box_text(24, 20);
    timeline *line = timeline_of(game_of(text, SNAKE_DUEL, 4, seed));
    problem why;
    free(text);
    timeline_seat(line, 1, seat_open_pilot(line->settled, 1, SNAKE_NORMAL, &why));
    return line;
}

/* The rival in `late` thinks about positions that are taken back; the one in `prompt` never does.
 */
START_TEST(late_turns_settle_into_the_same_game_as_prompt_ones)
{
    uint64_t dice = (uint64_t)_i;
    timeline *prompt = duel_of(dice);
    timeline *late = duel_of(dice);
    snake_pilot *person = snake_pilot_new(prompt->settled, 0, SNAKE_HARD);
    int32_t turns = 0;
    for (int32_t move = 0; move < MOVES && snake_game_state(prompt->settled) == SNAKE_PLAYING;
         move++) {
        timeline_show(late, max_of(late->present, move + roll(&dice, MOST_LATE)));
        const snake_dir turn = snake_pilot_choose(person, prompt->settled);
        if (turn != SNAKE_AHEAD && press_turn(prompt, turn, move) >= 0) {
            ck_assert_int_eq(press_turn(late, turn, move), move);
            turns++;
        }
        settle_to(prompt, move + 1);
        settle_to(late, move + 1);
        char *expected = strdup(picture_of(prompt->settled));
        ck_assert_str_eq(picture_of(late->settled), expected);
        free(expected);
    }
    ck_assert_int_gt(turns, 3);
    snake_pilot_free(person);
    drop(prompt);
    drop(late);
}
END_TEST

void add_timeline_tests(TCase *tests)
{
    tcase_add_test(tests, a_late_turn_corrects_the_shown_game_alone);
    tcase_add_test(tests, the_shown_game_stops_short_of_a_crash);
    tcase_add_test(tests, a_settled_move_takes_no_turn);
    tcase_add_test(tests, at_the_console_the_game_is_never_copied);
    tcase_add_test(tests, a_snake_that_runs_ahead_alone_leaves_its_rival_where_it_is_settled);
    tcase_add_loop_test(tests, late_turns_settle_into_the_same_game_as_prompt_ones, 0, 8);
}
