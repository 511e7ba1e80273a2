/* Drawing only what has changed. */
#include "easel.h"
#include "suites.h"

#include <string.h>

static const terminal_kind kinds[] = {
    {THEME_GARDEN, 80, 24, 0, 256},  {THEME_GARDEN, 20, 8, 0, 256}, {THEME_GARDEN, 60, 20, 3, 16},
    {THEME_CLASSIC, 80, 24, 1, 256}, {THEME_LCD, 40, 12, 0, 256},   {THEME_BLOCKS, 20, 8, 0, 256},
    {THEME_BLOCKS, 90, 30, 0, 8},    {THEME_MONO, 160, 48, 0, 8},
};

static void assert_same_as_drawn_afresh(easel *at)
{
    static canvas_cell before[160 * 48];
    const canvas *page = &at->out.page;
    memcpy(before, page->cells, (size_t)page->width * (size_t)page->height * sizeof *before);
    easel_draw_all(at);
    for (int32_t i = 0; i < page->width * page->height; i++)
        if (!canvas_cells_equal(before[i], page->cells[i]))
            ck_abort_msg("move %d has '%c' at %d, %d:\n%s", (int)snake_game_moves(at->game),
                         (char)before[i].glyph, i % page->width, i / page->width, easel_text(at));
}

static void play_and_compare(easel *at, int32_t moves)
{
    for (int32_t move = 0; move < moves && snake_game_state(at->game) == SNAKE_PLAYING; move++) {
        const snake_input input = easel_wander(at);
        at->shown.facts.next.turn[0] = input.turn[0];
        scene_update(&at->shown, &at->out, &(timeline_changes){0});
        easel_step(at, input);
        assert_same_as_drawn_afresh(at);
    }
}

START_TEST(drawing_only_the_changes_gives_the_same_picture)
{
    static const snake_mode modes[] = {SNAKE_ARCADE, SNAKE_DUEL, SNAKE_BLOCKADE};
    for (int32_t i = 0; i < COUNT(modes); i++) {
        easel *at = easel_open(game_of(GARDEN_MAP, modes[i], 3, (uint64_t)_i), kinds[_i]);
        at->shown.facts.best = 20;
        at->shown.facts.two_at_keyboard = modes[i] == SNAKE_DUEL;
        easel_draw_all(at);
        play_and_compare(at, 150);
    }
    play_and_compare(easel_open(box_game("", (rect){9, 9, 70, 50}, SNAKE_ARCADE, 4), kinds[_i]),
                     150);
    play_and_compare(easel_open_arena(4 + 4 * (_i % 2), kinds[_i]), 150);
    easel_close();
}
END_TEST

START_TEST(a_correction_gives_the_same_picture)
{
    easel *at = easel_open_arena(6, kinds[_i]);
    snake_game *settled = snake_game_copy(at->game);
    at->shown.facts.settled = settled;
    for (int32_t round = 0; round < 60; round++) {
        /* Each guess starts from the settled game, and goes its own way. */
        snake_game_assign(at->game, settled);
        snake_input input = easel_wander(at);
        snake_game_step(at->game, &input, NULL);
        snake_game_assign(settled, at->game);
        for (int32_t move = 0; move < 4; move++) {
            input = easel_wander(at);
            snake_game_try_step(at->game, &input, NULL);
        }
        scene_update(&at->shown, &at->out, &(timeline_changes){.anywhere = true});
        if (at->out.stale)
            easel_draw_all(at);
        /* Two rounds in three build on the last update, not on a fresh drawing. */
        if (round % 3 == 2)
            assert_same_as_drawn_afresh(at);
    }
    snake_game_free(settled);
    easel_close();
}
END_TEST

/* Counts the characters between the first and the last change of each row, and forgets them. */
static int32_t take_changes(easel *at)
{
    int32_t count = 0;
    for (int32_t y = 0; y < at->out.page.height; y++) {
        count += at->out.page.changed[y].to - at->out.page.changed[y].from;
        at->out.page.changed[y] = (span){0};
    }
    return count;
}

START_TEST(a_move_touches_few_characters_and_a_still_game_none)
{
    easel *at = easel_open(box_game("", (rect){5, 5, 32, 22}, SNAKE_CLASSIC, 0), kinds[0]);
    take_changes(at);
    scene_update(&at->shown, &at->out, &(timeline_changes){.anywhere = true});
    ck_assert_int_eq(take_changes(at), 0);
    for (int32_t move = 0; move < 10; move++) {
        easel_turn(at, move < 5 ? SNAKE_RIGHT : SNAKE_DOWN);
        const int32_t changes = take_changes(at);
        ck_assert(changes > 0 && changes <= 8);
    }
    easel_close();
}
END_TEST

START_TEST(the_score_comes_from_the_settled_game)
{
    easel *at = easel_open(game_of("########/#..>...#/########", SNAKE_CLASSIC, 3, 1), kinds[0]);
    snake_game *settled = snake_game_copy(at->game);
    at->shown.facts.settled = settled;
    steer(at->game, ">", NULL);
    scene_update(&at->shown, &at->out, &(timeline_changes){.anywhere = true});
    assert_has(easel_text(at), "Score 0 ");
    steer(settled, ">", NULL);
    scene_update(&at->shown, &at->out, &(timeline_changes){0});
    assert_has(easel_text(at), "Score 10 ");
    snake_game_free(settled);
    easel_close();
}
END_TEST

void add_update_tests(TCase *tests)
{
    tcase_add_loop_test(tests, drawing_only_the_changes_gives_the_same_picture, 0, COUNT(kinds));
    tcase_add_loop_test(tests, a_correction_gives_the_same_picture, 0, COUNT(kinds));
    tcase_add_test(tests, a_move_touches_few_characters_and_a_still_game_none);
    tcase_add_test(tests, the_score_comes_from_the_settled_game);
}
