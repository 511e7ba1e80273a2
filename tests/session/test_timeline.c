#include "base/numbers.h"
#include "session/timeline.h"
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>
#include <string.h>

/* With a person at the keys of the first snake. */
static game_timeline *timeline_of(snake_game *game)
{
    game_timeline *play = malloc(sizeof *play);
    problem why;
    timeline_open(play, game, NULL);
    timeline_seat(play, 0, seat_open_keys(0, &why));
    return play;
}

static void drop(game_timeline *play)
{
    timeline_close(play);
    free(play);
}

static void settle_to(game_timeline *play, int64_t moves)
{
    while (snake_game_moves(play->settled) < moves &&
           snake_game_state(play->settled) == SNAKE_PLAYING)
        timeline_settle(play);
    timeline_show(play, play->present);
}

static int64_t press_turn(game_timeline *play, snake_dir turn, int64_t seen)
{
    const int64_t move = seat_press(play->seats[0], play->settled, turn, seen);
    if (move >= 0)
        timeline_correct(play, move);
    return move;
}

#define FIELD "#######/#..>..#/#.....#/#.....#/#######"

START_TEST(a_late_turn_corrects_the_shown_game_alone)
{
    game_timeline *play = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    timeline_show(play, 2);
    ck_assert_str_eq(picture_of(play->shown), "#######/#..oo>#/#.....#/#.....#/#######");
    ck_assert_int_eq(press_turn(play, SNAKE_DOWN, 1), 1);
    timeline_show(play, 2);
    ck_assert_str_eq(picture_of(play->shown), "#######/#..oo.#/#...v.#/#.....#/#######");
    ck_assert_str_eq(picture_of(play->settled), "#######/#oo>..#/#.....#/#.....#/#######");
    drop(play);
}
END_TEST

START_TEST(the_shown_game_stops_short_of_a_crash)
{
    game_timeline *play = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    timeline_show(play, 5);
    ck_assert(timeline_is_held(play) && snake_game_state(play->shown) == SNAKE_PLAYING);
    ck_assert_int_eq(snake_game_moves(play->shown), 2);
    settle_to(play, 5);
    ck_assert(snake_game_state(play->shown) == SNAKE_OVER && !timeline_is_held(play));
    drop(play);
}
END_TEST

START_TEST(a_settled_move_takes_no_turn)
{
    game_timeline *play = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    settle_to(play, 1);
    ck_assert_int_eq(press_turn(play, SNAKE_DOWN, 0), 1);
    ck_assert_int_eq(press_turn(play, SNAKE_UP, 0), -1);
    ck_assert_int_eq(press_turn(play, SNAKE_LEFT, 0), 2);
    drop(play);
}
END_TEST

START_TEST(at_the_console_the_game_is_never_copied)
{
    game_timeline *play = timeline_of(game_of(FIELD, SNAKE_CLASSIC, 0, 1));
    settle_to(play, 1);
    press_turn(play, SNAKE_DOWN, 1);
    settle_to(play, 9);
    ck_assert(play->shown == play->settled && !play->ahead);
    drop(play);
}
END_TEST

START_TEST(a_snake_that_runs_ahead_alone_leaves_its_rival_where_it_is_settled)
{
    game_timeline *play =
        timeline_of(game_of("#########/#..>....#/#.......#/#....<..#/#########", SNAKE_DUEL, 0, 1));
    const snake_cell rival = snake_game_player(play->settled, 1)->head;
    const snake_cell own = snake_game_player(play->settled, 0)->head;
    timeline_show_alone(play, play->seats[0], 3);
    ck_assert_int_eq(snake_game_player(play->shown, 0)->head, own + 3);
    ck_assert_int_eq(snake_game_player(play->shown, 1)->head, rival);

    /* A turn that is pressed after the crash is no way out of it. */
    press_turn(play, SNAKE_DOWN, 6);
    timeline_show_alone(play, play->seats[0], 8);
    ck_assert_int_eq(snake_game_player(play->shown, 0)->head, own + 4);
    drop(play);
}
END_TEST

enum { MOVES = 300, MOST_LATE = 6 };

static game_timeline *duel_of(uint64_t seed, snake_skill skill)
{
    char *text = box_text(24, 20);
    game_timeline *play = timeline_of(game_of(text, SNAKE_DUEL, 4, seed));
    problem why;
    free(text);
    timeline_seat(play, 1, seat_open_pilot(play->settled, 1, skill, &why));
    return play;
}

/* The rival in `late` thinks about positions that are taken back; the one in `prompt` never does.
 */
START_TEST(late_turns_settle_into_the_same_game_as_prompt_ones)
{
    uint64_t dice = (uint64_t)_i;
    const snake_skill skill = _i % 2 ? SNAKE_NORMAL : SNAKE_EVEN;
    game_timeline *prompt = duel_of(dice, skill);
    game_timeline *late = duel_of(dice, skill);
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

/* The rival is about to cross the path of the first snake. It turns away only from a person. */
START_TEST(a_rival_thinks_again_when_a_seat_changes_hands)
{
    static const char board[] = "###########/#.........#/#...>.....#/#......^..#/#.........#/"
                                "#.........#/###########";
    int32_t changes = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        game_timeline *play = timeline_of(game_of(board, SNAKE_BLOCKADE, 0, seed));
        problem why;
        timeline_seat(play, 1, seat_open_pilot(play->settled, 1, SNAKE_EVEN, &why));
        timeline_seat(play, 0, seat_open_pilot(play->settled, 0, SNAKE_EVEN, &why));
        timeline_show(play, 0);
        changes += play->next.turn[1] != SNAKE_RIGHT;
        timeline_seat(play, 0, seat_open_keys(0, &why));
        timeline_show(play, 0);
        ck_assert_int_eq(play->next.turn[1], SNAKE_RIGHT);
        drop(play);
    }
    ck_assert_int_gt(changes, 0);
}
END_TEST

void add_timeline_tests(TCase *tests)
{
    tcase_add_test(tests, a_late_turn_corrects_the_shown_game_alone);
    tcase_add_test(tests, the_shown_game_stops_short_of_a_crash);
    tcase_add_test(tests, a_settled_move_takes_no_turn);
    tcase_add_test(tests, at_the_console_the_game_is_never_copied);
    tcase_add_test(tests, a_snake_that_runs_ahead_alone_leaves_its_rival_where_it_is_settled);
    tcase_add_test(tests, a_rival_thinks_again_when_a_seat_changes_hands);
    tcase_add_loop_test(tests, late_turns_settle_into_the_same_game_as_prompt_ones, 0, 8);
}
