/* The status line, the scoreboard, panels and the logo. */
#include "easel.h"
#include "suites.h"

#include "support/picture.h"
#include "ui/draw/logo.h"

#include <stdio.h>
#include <string.h>

static const terminal_kind windows[] = {{THEME_GARDEN, 20, 8, 0, 0},
                                        {THEME_MONO, 40, 12, 0, 0},
                                        {THEME_GARDEN, 80, 24, 0, 0},
                                        {THEME_BLOCKS, 200, 55, 0, 0}};

static void draw_result(easel *at)
{
    panel box = {.title = "Game over", .bad_news = true};
    panel_add(&box, "Score 120, rank 2");
    panel_add(&box, "The snake hit its own body.");
    panel_add(&box, "A new best! Saved as somebody");
    panel_offer(&box, 'r', "restart");
    panel_offer(&box, 'q', "quit");
    panel_offer(&box, K_ESCAPE, "menu");
    scene_draw_panel(&at->shown, &at->out, &box);
}

START_TEST(a_panel_never_hides_the_crash_or_the_head)
{
    enum { WIDTH = 12, HEIGHT = 10 };
    static const char *const loops[] = {">v<^", ">^<v"};
    for (int32_t i = 0; i < 2 * (WIDTH - 3) * (HEIGHT - 2); i++) {
        const rect board = {1 + i / 2 % (WIDTH - 3), 1 + i / 2 / (WIDTH - 3), WIDTH, HEIGHT};
        easel *at = easel_open(box_game("length = 9", board, SNAKE_CLASSIC, 0), windows[_i]);
        steer(at->game, loops[i % 2], NULL);
        ck_assert_int_eq(snake_game_state(at->game), SNAKE_OVER);
        easel_draw_all(at);
        draw_result(at);
        const snake_player *snake = snake_game_player(at->game, 0);
        const rect card = at->out.page.card;
        ck_assert(!rects_overlap(card, easel_place(at, snake->head)));
        ck_assert(!rects_overlap(
            card, easel_place(at, snake_game_neighbour(at->game, snake->head, snake->heading))));
        assert_has(easel_text(at), "Game over");
        assert_has(easel_text(at), "Score 120");
        assert_has(easel_text(at), "r restart");
        if (windows[_i].height >= 24)
            ck_assert(!rects_overlap(card, at->shown.layout.bar));
    }
    easel_close();
}
END_TEST

START_TEST(a_prize_is_large_and_off_the_edges_wherever_the_crash_is)
{
    enum { WIDTH = 32, HEIGHT = 22 };
    panel box = {.title = "Game over", .won = {"1230", 4}};
    panel_add(&box, "Score 1230: a new best!");
    panel_add(&box, "The snake hit its own body.");
    panel_offer(&box, 'r', "again");
    panel_offer(&box, 'q', "quit");
    panel_offer(&box, K_ESCAPE, "menu");
    panel_offer(&box, 'n', "edit name");
    for (int32_t i = 0; i < (WIDTH - 3) * (HEIGHT - 3); i += 2) {
        const rect board = {1 + i % (WIDTH - 3), 1 + i / (WIDTH - 3), WIDTH, HEIGHT};
        easel *at = easel_open(box_game("length = 9", board, SNAKE_CLASSIC, 0), windows[_i]);
        steer(at->game, ">v<^", NULL);
        easel_draw_all(at);
        scene_draw_panel(&at->shown, &at->out, &box);
        const canvas *page = &at->out.page;
        const rect card = page->card;
        ck_assert_int_gt(easel_count(at, ROLE_PRIZE) + easel_count(at, ROLE_BONUS), 60);
        ck_assert(card.x > 0 && card.x + card.width < page->width);
        ck_assert(card.y > 0 && card.y + card.height < page->height);
        ck_assert(!rects_overlap(card, easel_place(at, snake_game_player(at->game, 0)->head)));
    }
    easel_close();
}
END_TEST

START_TEST(the_status_line_grows_and_then_drops_the_least_important)
{
    easel *at =
        easel_open(box_game("goal = 5", (rect){5, 5, 32, 22}, SNAKE_CAMPAIGN, 1), windows[2]);
    scene_facts *facts = &at->shown.facts;
    facts->title = "Hourglass";
    facts->best = 300;
    snprintf(facts->items[0], sizeof facts->items[0], "Level 3");
    easel_draw_all(at);
    assert_has(easel_text(at), "Score 0   Goal 0/5   Level 3   Best 300");
    assert_has(easel_text(at), "Hourglass");
    snprintf(facts->items[1], sizeof facts->items[1], "Moves 120   slow link 150 ms");
    easel_draw_all(at);
    assert_has(easel_text(at), "slow link 150 ms");
    assert_has(easel_text(at), "Hourglass");
    assert_lacks(easel_text(at), "Best");
    easel_close();
}
END_TEST

START_TEST(the_scoreboard_lists_the_best_first)
{
    easel *at = easel_open_arena(5, windows[2]);
    for (int32_t move = 0; move < 200; move++)
        easel_step(at, easel_wander(at));
    const char *text = easel_text(at);
    assert_lacks(text, "Snake 6");
    for (int32_t a = 0; a < 5; a++)
        for (int32_t b = 0; b < 5; b++)
            if (snake_game_player(at->game, a)->score > snake_game_player(at->game, b)->score)
                ck_assert(strstr(text, at->shown.facts.players[a].name) <
                          strstr(text, at->shown.facts.players[b].name));
    assert_has(text, "Ann");
    easel_close();
}
END_TEST

START_TEST(the_scoreboard_has_whole_names_notes_a_leader_and_the_newest_news)
{
    static const scene_news news[] = {
        {{"Old", COLOUR_CYAN}, .what = "joined"},
        {{"Ben", COLOUR_BLUE}, "cut off", .whom = {"Cat", COLOUR_PINK}, .points = 50},
        {{"Cat", COLOUR_PINK}, "Nice!", .is_said = true}};
    easel *at = easel_open_arena(8, windows[2]);
    scene_facts *facts = &at->shown.facts;
    facts->players[1] = (scene_player){"Alexandra 2", "2 wins", .colour = UNSET};
    facts->news = news;
    facts->news_count = COUNT(news);
    easel_draw_all(at);
    ck_assert_int_eq(easel_count(at, ROLE_BAR_PRIZE), 0);
    while (easel_count(at, ROLE_BAR_PRIZE) == 0 && snake_game_state(at->game) == SNAKE_PLAYING)
        easel_step(at, easel_wander(at));
    ck_assert_int_gt(easel_count(at, ROLE_BAR_PRIZE), 0);
    const char *text = easel_text(at);
    assert_has(text, "Alexandra 2");
    assert_has(text, "2 wins");
    assert_has(text, "Ben +50");
    const spot said = picture_find(text, "Cat: Nice!");
    ck_assert_int_gt(said.y, picture_find(text, "+50").y);
    ck_assert_int_eq(easel_cell(at, said.x, said.y).role, role_of_snake(COLOUR_PINK, PART_TEXT));
    easel_close();
}
END_TEST

START_TEST(the_scoreboard_cuts_no_phrase_of_a_note)
{
    const int32_t players = _i == 0 ? 4 : 8;
    easel *at = easel_open_arena(players, windows[2]);
    at->shown.facts.players[1] = (scene_player){"Bob", "1 win, 1500 ms", .colour = UNSET};
    easel_draw_all(at);
    const char *text = easel_text(at);
    assert_has(text, "1 win");
    ck_assert_int_eq(count_of(text, "1 win,"), 0);
    ck_assert_int_eq(count_of(text, "1500 ms"), players == 4);
    ck_assert_int_eq(count_of(text, "1500"), players == 4);
    easel_close();
}
END_TEST

START_TEST(the_results_have_everyone_or_at_least_the_viewer)
{
    easel *at = easel_open_arena(8, windows[_i]);
    panel box = {.title = "Time is up"};
    at->shown.facts.own = 7;
    easel_draw_all(at);
    canvas_clear(&at->out.page);
    scene_add_results(&at->shown, &box);
    panel_offer(&box, 'q', "quit");
    scene_draw_panel(&at->shown, &at->out, &box);
    assert_has(easel_text(at), "Ann");
    assert_has(easel_text(at), "Hal");
    assert_has(easel_text(at), "q quit");
    if (windows[_i].width >= 80) {
        assert_has(easel_text(at), "Points  Cut-offs   Crashes");
        assert_has(easel_text(at), "Gus                  0         0         0");
    }
    easel_close();
}
END_TEST

START_TEST(a_free_seat_has_no_snake_on_the_board)
{
    easel *at = easel_open(box_game("", (rect){5, 5, 32, 22}, SNAKE_DUEL, 0),
                           (terminal_kind){.theme = THEME_MONO});
    at->shown.facts.in_room = true;
    at->shown.facts.players[1].is_vacant = true;
    easel_draw_all(at);
    assert_has(easel_text(at), "Free seat");
    assert_has(easel_text(at), "o=o=>");
    assert_lacks(easel_text(at), "X");
    easel_close();
}
END_TEST

START_TEST(advice_shows_whole_and_never_covers_the_board)
{
    easel *at = easel_open(box_game("", (rect){5, 5, 32, 22}, SNAKE_CLASSIC, 1), windows[_i]);
    const rect without = at->shown.views[0].area;
    at->shown.facts.advice = "Every meal leaves a rock behind";
    easel_draw_all(at);
    const rect board = at->shown.views[0].area;
    ck_assert_int_ge(picture_find(easel_text(at), "Every meal").y, board.y + board.height);
    assert_has(easel_text(at), "rock behind");
    ck_assert(windows[_i].height < 24 || board.y == without.y);
    easel_close();
}
END_TEST

START_TEST(without_room_for_a_scoreboard_the_status_line_has_the_places)
{
    const easel *at = easel_open_arena(5, (terminal_kind){THEME_GARDEN, 66, 24, 0, 0});
    assert_has(easel_text(at), "Score 0   1st of 5   Ben 0   Cat 0");
    easel_close();
}
END_TEST

START_TEST(the_logo_takes_the_rows_that_it_says)
{
    easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1), windows[_i]);
    const canvas *page = &at->out.page;
    canvas_clear(&at->out.page);
    logo_draw(&at->out, (rect){0, 0, page->width, page->height});
    int32_t rows = 0;
    for (int32_t i = 0; i < page->width * page->height; i++)
        if (page->cells[i].role != ROLE_TEXT)
            rows = i / page->width + 1;
    ck_assert_int_eq(rows, logo_height(page->width, page->height));
    easel_close();
}
END_TEST

void add_chrome_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_panel_never_hides_the_crash_or_the_head, 0, COUNT(windows));
    tcase_add_test(tests, the_status_line_grows_and_then_drops_the_least_important);
    tcase_add_test(tests, the_scoreboard_lists_the_best_first);
    tcase_add_test(tests, the_scoreboard_has_whole_names_notes_a_leader_and_the_newest_news);
    tcase_add_loop_test(tests, the_results_have_everyone_or_at_least_the_viewer, 0, COUNT(windows));
    tcase_add_loop_test(tests, the_scoreboard_cuts_no_phrase_of_a_note, 0, 2);
    tcase_add_loop_test(tests, a_prize_is_large_and_off_the_edges_wherever_the_crash_is, 2,
                        COUNT(windows));
    tcase_add_test(tests, a_free_seat_has_no_snake_on_the_board);
    tcase_add_loop_test(tests, advice_shows_whole_and_never_covers_the_board, 0, COUNT(windows));
    tcase_add_test(tests, without_room_for_a_scoreboard_the_status_line_has_the_places);
    tcase_add_loop_test(tests, the_logo_takes_the_rows_that_it_says, 0, COUNT(windows));
}
