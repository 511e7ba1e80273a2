/* Points, the bonus, crashes and the halo. */
#include "easel.h"
#include "suites.h"

#include <string.h>

static int32_t row_of(const easel *at, const char *text)
{
    const char *all = easel_text(at);
    assert_has(all, text);
    return (int32_t)(strstr(all, text) - all) / (at->out.page.width + 1);
}

/* Food can only lie in the corridor; the open floor above it is sealed off. */
static easel *open_corridor(void)
{
    return easel_open(
        game_of("######################/#....................#/#....................#/"
                "#....................#/######################/"
                "#..>.................#/######################",
                SNAKE_CLASSIC, 1, 1),
        (terminal_kind){.zoom = 1});
}

START_TEST(points_rise_from_a_meal_and_go)
{
    easel *at = open_corridor();
    while (snake_game_player(at->game, 0)->eaten == 0 &&
           snake_game_state(at->game) == SNAKE_PLAYING)
        easel_turn(at, SNAKE_RIGHT);
    const snake_events nothing = {0};
    easel_note(at, &nothing);
    easel_note(at, &nothing);
    const int32_t row = row_of(at, "+10");
    easel_note(at, &nothing);
    easel_note(at, &nothing);
    ck_assert_int_eq(row_of(at, "+10"), row - 1);
    easel_note(at, &nothing);
    easel_note(at, &nothing);
    assert_lacks(easel_text(at), "+1");
    easel_close();
}
END_TEST

START_TEST(passing_the_best_is_marked_in_that_move)
{
    easel *at =
        easel_open(game_of("########/#..>...#/########", SNAKE_CLASSIC, 3, 1), (terminal_kind){0});
    at->shown.facts.best = 10;
    easel_turn(at, SNAKE_RIGHT);
    assert_has(easel_text(at), "Best 10");
    easel_turn(at, SNAKE_RIGHT);
    assert_has(easel_text(at), "New best");
    ck_assert_int_gt(easel_count(at, ROLE_BAR_PRIZE), 0);
    easel_close();
}
END_TEST

START_TEST(the_bonus_counts_down_and_fades)
{
    easel *at =
        easel_open(box_game("", (rect){5, 5, 32, 22}, SNAKE_ARCADE, 20), (terminal_kind){0});
    const snake_bonus *bonus = snake_game_bonus(at->game);
    while (bonus->cell == SNAKE_NO_CELL && snake_game_state(at->game) == SNAKE_PLAYING)
        easel_step(at, easel_wander(at));
    assert_has(easel_text(at), "$9");
    assert_has(easel_text(at), "[========]");
    while (bonus->moves_left > 1 && snake_game_state(at->game) == SNAKE_PLAYING)
        easel_step(at, easel_wander(at));
    assert_has(easel_text(at), "$1");
    assert_has(easel_text(at), "[=       ]");
    ck_assert_int_eq(easel_count(at, ROLE_LATE_BONUS), 2);
    easel_close();
}
END_TEST

START_TEST(a_crash_marks_the_head_and_what_it_hit)
{
    easel *at =
        easel_open(box_game("", (rect){5, 2, 32, 22}, SNAKE_CLASSIC, 0), (terminal_kind){0});
    easel_turn(at, SNAKE_UP);
    ck_assert_int_eq(easel_count(at, ROLE_CRASH), 0);
    easel_turn(at, SNAKE_UP);
    const rect wall = easel_place(at, 5);
    ck_assert_int_eq(easel_cell(at, wall.x, wall.y).role, ROLE_CRASH);
    ck_assert_int_eq(easel_cell(at, wall.x, wall.y + 1).role, ROLE_CRASH);
    assert_has(easel_text(at), "/ ^^\\");
    easel_close();
}
END_TEST

START_TEST(the_viewers_snake_appears_in_a_halo_and_its_crash_is_marked)
{
    easel *at = easel_open_arena(2, (terminal_kind){.theme = (theme_id)_i});
    const snake_player *own = snake_game_player(at->game, 0);
    ck_assert_int_ge(easel_count(at, ROLE_HALO), 8);
    while (own->starts_in > 0)
        easel_turn(at, SNAKE_AHEAD);
    ck_assert_int_eq(easel_count(at, ROLE_HALO), 0);
    while (own->presence == SNAKE_ON_BOARD)
        easel_turn(at, SNAKE_AHEAD);
    ck_assert_int_gt(easel_count(at, ROLE_CRASH), 0);
    assert_has(easel_text(at), "Back in ");
    easel_close();
}
END_TEST

START_TEST(a_flip_has_a_halo_and_poison_shows_its_cost)
{
    easel *at = easel_open(box_game("", (rect){9, 9, 32, 22}, SNAKE_CLASSIC, 0),
                           (terminal_kind){.theme = (theme_id)_i});
    easel_note(at, &(snake_events){.player[0] = {.poisoned = true, .lost = 20, .place = 200}});
    assert_has(easel_text(at), "-20");

    at = easel_open(twisted_game(SNAKE_FLIP), (terminal_kind){.theme = (theme_id)_i});
    const snake_player *own = snake_game_player(at->game, 0);
    while (own->eaten == 0 && snake_game_state(at->game) == SNAKE_PLAYING) {
        ck_assert_int_eq(easel_count(at, ROLE_HALO), 0);
        easel_step(at, easel_wander(at));
    }
    ck_assert_int_gt(easel_count(at, ROLE_HALO), 0);
    easel_close();
}
END_TEST

START_TEST(a_trace_runs_ahead_of_each_rival_as_far_as_the_lead)
{
    easel *at =
        easel_open(game_of("############/#..>.......#/#..........#/#.......<..#/############",
                           SNAKE_DUEL, 0, 1),
                   (terminal_kind){THEME_MONO, 80, 24, 1, 0});
    at->shown.facts.in_room = true;
    at->shown.facts.lead = 3;
    easel_draw_all(at);
    assert_has(easel_text(at), "##        ::::::X-x-x ##");
    assert_has(easel_text(at), "##o=o=>               ##");
    at->shown.facts.lead = 8;
    easel_draw_all(at);
    assert_has(easel_text(at), "##::                  ##");
    easel_close();
}
END_TEST

void add_effect_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_flip_has_a_halo_and_poison_shows_its_cost, 0, THEME_BLOCKS + 1);
    tcase_add_test(tests, a_trace_runs_ahead_of_each_rival_as_far_as_the_lead);
    tcase_add_test(tests, points_rise_from_a_meal_and_go);
    tcase_add_test(tests, passing_the_best_is_marked_in_that_move);
    tcase_add_test(tests, the_bonus_counts_down_and_fades);
    tcase_add_test(tests, a_crash_marks_the_head_and_what_it_hit);
    tcase_add_loop_test(tests, the_viewers_snake_appears_in_a_halo_and_its_crash_is_marked, 0,
                        THEME_BLOCKS + 1);
}
