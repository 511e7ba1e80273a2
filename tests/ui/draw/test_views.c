/* Zoom, the rim, and previews. */
#include "easel.h"
#include "suites.h"

#include "ui/draw/map_view.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    terminal_kind kind;
    int32_t width, height; /* of the board */
    int32_t columns, rows; /* that a cell takes */
} zooms[] = {
    {{THEME_GARDEN, 80, 24, 0, 0}, 32, 22, 2, 1},  {{THEME_GARDEN, 200, 55, 0, 0}, 32, 22, 4, 2},
    {{THEME_GARDEN, 80, 24, 0, 0}, 12, 10, 4, 2},  {{THEME_GARDEN, 200, 55, 0, 0}, 12, 10, 10, 5},
    {{THEME_GARDEN, 90, 46, 0, 0}, 40, 40, 2, 1},  {{THEME_GARDEN, 80, 24, 0, 0}, 78, 21, 1, 1},
    {{THEME_GARDEN, 200, 55, 1, 0}, 32, 22, 2, 1}, {{THEME_GARDEN, 80, 24, 3, 0}, 32, 22, 6, 3},
    {{THEME_GARDEN, 80, 24, 16, 0}, 32, 22, 8, 4}, {{THEME_BLOCKS, 80, 24, 0, 0}, 40, 30, 1, 1},
    {{THEME_BLOCKS, 120, 35, 0, 0}, 32, 22, 3, 2}, {{THEME_BLOCKS, 120, 35, 1, 0}, 32, 22, 2, 1},
};

START_TEST(cells_are_as_large_as_fits_or_as_asked)
{
    const rect board = {5, 5, zooms[_i].width, zooms[_i].height};
    const easel *at = easel_open(box_game("", board, SNAKE_CLASSIC, 1), zooms[_i].kind);
    const snake_cell head = snake_game_player(at->game, 0)->head;
    ck_assert(view_shows(&at->shown.views[0], head));
    ck_assert_int_eq(easel_place(at, head).width, zooms[_i].columns);
    ck_assert_int_eq(easel_place(at, head).height, zooms[_i].rows);
    ck_assert(view_is_whole(&at->shown.views[0]) || zooms[_i].kind.zoom > 1);
    easel_close();
}
END_TEST

START_TEST(the_rim_says_how_much_is_out_of_sight)
{
    easel *at =
        easel_open(box_game("", (rect){5, 5, 40, 30}, SNAKE_CLASSIC, 0), (terminal_kind){0});
    assert_has(easel_text(at), "::: 9 more rows :::");
    for (int32_t move = 0; move < 22; move++)
        easel_turn(at, SNAKE_DOWN);
    ck_assert_int_eq(count_of(easel_text(at), "more rows"), 1);
    ck_assert_int_eq(easel_cell(at, 0, 1).glyph, ':');
    easel_close();
}
END_TEST

START_TEST(a_view_follows_in_jumps_and_points_to_food)
{
    easel *at = easel_open(box_game("", (rect){20, 20, 300, 300}, SNAKE_CLASSIC, 1),
                           (terminal_kind){THEME_GARDEN, 40, 12, 0, 0});
    assert_has(easel_text(at), "Food SE");
    ck_assert_int_eq(count_of(easel_text(at), "+"), 1);
    int32_t jumps = 0;
    for (int32_t move = 0; move < 100; move++) {
        const int32_t left = at->shown.views[0].cells.x;
        easel_turn(at, SNAKE_RIGHT);
        ck_assert(view_shows(&at->shown.views[0], snake_game_player(at->game, 0)->head + 4));
        if (at->shown.views[0].cells.x != left)
            jumps++;
    }
    ck_assert(jumps >= 2 && jumps <= 6);
    easel_close();
}
END_TEST

START_TEST(the_head_and_the_cells_next_to_it_are_never_under_the_rim)
{
    const terminal_kind kind = {_i ? THEME_BLOCKS : THEME_GARDEN, 20, 8, 0, 0};
    easel *at = easel_open(box_game("", (rect){9, 9, 60, 40}, SNAKE_CLASSIC, 2), kind);
    for (int32_t move = 0; move < 400 && snake_game_state(at->game) == SNAKE_PLAYING; move++) {
        easel_step(at, easel_wander(at));
        const snake_cell head = snake_game_player(at->game, 0)->head;
        for (snake_dir dir = SNAKE_UP; dir <= SNAKE_LEFT; dir++)
            ck_assert(view_shows(&at->shown.views[0], snake_game_neighbour(at->game, head, dir)));
    }
    easel_close();
}
END_TEST

START_TEST(every_character_of_a_cell_leads_back_to_it)
{
    const easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1),
                                 (terminal_kind){THEME_GARDEN, 120, 40, _i, 0});
    for (snake_cell cell = 0; cell < 14 * 8; cell++) {
        const rect place = easel_place(at, cell);
        ck_assert_int_eq(view_cell_at(&at->shown.views[0], place.x, place.y), cell);
        ck_assert_int_eq(view_cell_at(&at->shown.views[0], place.x + place.width - 1,
                                      place.y + place.height - 1),
                         cell);
    }
    easel_close();
}
END_TEST

START_TEST(a_preview_stays_in_its_space)
{
    static const int32_t sides[] = {4, 12, 33, 200};
    easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1),
                           (terminal_kind){.theme = _i ? THEME_BLOCKS : THEME_GARDEN});
    for (int32_t trial = 0; trial < 60; trial++) {
        char *text = box_text(sides[roll(&at->dice, 4)], sides[roll(&at->dice, 4)]);
        snake_error error;
        snake_map *map = snake_map_parse(text, strlen(text), &error);
        const rect space = {5, 2, 1 + roll(&at->dice, 70), 1 + roll(&at->dice, 20)};
        canvas_clear(&at->out.page);
        const rect area = map_view_preview(&at->out, space, map);
        const role corner = easel_cell(at, area.x, area.y).role;
        ck_assert(corner == ROLE_FIRST_WALL || corner == role_lit(ROLE_FIRST_WALL));
        for (int32_t i = 0; i < 80 * 24; i++)
            if (at->out.page.cells[i].role != ROLE_TEXT && !rect_holds(space, i % 80, i / 80))
                ck_abort_msg("drawn at %d, %d:\n%s", i % 80, i / 80, easel_text(at));
        snake_map_free(map);
        free(text);
    }
    easel_close();
}
END_TEST

START_TEST(a_shrunk_preview_keeps_thin_walls_and_doors)
{
    easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1), (terminal_kind){0});
    snake_map *map =
        map_of("########/#..#...#/#..#...#/#......#/#......#/#..#.###/#..#...#/########");
    canvas_clear(&at->out.page);
    map_view_preview(&at->out, (rect){0, 0, 8, 4}, map);
    assert_has(easel_text(at), "\n#  #   # ");
    assert_has(easel_text(at), "\n#    ### ");
    snake_map_free(map);
    easel_close();
}
END_TEST

START_TEST(a_much_shrunk_preview_keeps_thin_walls_both_ways)
{
    enum { SIDE = 300, MIDDLE = 151 };
    easel *at = easel_open(game_of(GARDEN_MAP, SNAKE_CLASSIC, 0, 1), (terminal_kind){0});
    snake_map *map = snake_map_new(SIDE, SIDE);
    for (int32_t i = 0; i < SIDE; i++) {
        snake_map_set_mark(map, i * SIDE + MIDDLE, SNAKE_MARK_WALL);
        snake_map_set_mark(map, MIDDLE * SIDE + i, SNAKE_MARK_WALL);
    }
    canvas_clear(&at->out.page);
    const rect area = map_view_preview(&at->out, (rect){0, 0, 60, 20}, map);
    ck_assert_int_eq(count_of(easel_text(at), "#"), area.width + area.height - 1);
    snake_map_free(map);
    easel_close();
}
END_TEST

START_TEST(a_shrunk_game_keeps_its_head_and_food)
{
    easel *at =
        easel_open(box_game("", (rect){50, 41, 100, 80}, SNAKE_CLASSIC, 1), (terminal_kind){0});
    canvas_clear(&at->out.page);
    scene_thumbnail(&at->out, (rect){0, 0, 46, 12}, at->game, NULL);
    ck_assert_int_eq(count_of(easel_text(at), ">"), 1);
    ck_assert_int_eq(count_of(easel_text(at), "*"), 1);
    assert_lacks(easel_text(at), "Score");
    easel_close();
}
END_TEST

static bool is_wall_or_beyond(uint8_t part)
{
    return part == ROLE_FIRST_WALL || part == ROLE_PAGE;
}

/* The board is full of food, so there is some beside every piece of wall. */
START_TEST(a_shrunk_game_shows_nothing_inside_a_wall)
{
    easel *at = easel_open(box_game("", (rect){3, 1, 32, 22}, SNAKE_CLASSIC, 590),
                           (terminal_kind){.theme = _i ? THEME_BLOCKS : THEME_GARDEN});
    for (int32_t rows = 4; rows < 22; rows++) {
        canvas_clear(&at->out.page);
        const rect area = scene_thumbnail(&at->out, (rect){0, 0, 40, rows}, at->game, NULL);
        const int32_t bottom = area.y + area.height - 1;
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const canvas_cell low = easel_cell(at, x, bottom);
            ck_assert(is_wall_or_beyond(easel_cell(at, x, area.y).role));
            ck_assert(is_wall_or_beyond(_i && low.under != ROLE_PAGE ? low.under : low.role));
        }
        for (int32_t y = area.y; y <= bottom; y++) {
            ck_assert(is_wall_or_beyond(easel_cell(at, area.x, y).role));
            ck_assert(is_wall_or_beyond(easel_cell(at, area.x + area.width - 1, y).role));
        }
        ck_assert_int_gt(easel_count(at, ROLE_FOOD), 0);
        ck_assert(_i || count_of(easel_text(at), ">") == 1);
    }
    easel_close();
}
END_TEST

/* Sanitizers find what is drawn beyond the canvas. */
START_TEST(any_game_shows_its_score_and_its_head_in_any_window)
{
    uint64_t dice = (uint64_t)_i + 1;
    for (int32_t trial = 0; trial < 25; trial++) {
        const terminal_kind kind = {(theme_id)_i, LEAST_WIDTH + roll(&dice, 120),
                                    LEAST_HEIGHT + roll(&dice, 40), roll(&dice, 2) * roll(&dice, 6),
                                    8 << roll(&dice, 2) * 5};
        const char *keys = trial % 2 ? "length = 1" : "twist = poison";
        snake_game *game =
            trial % 3 == 0 ? box_game(keys, (rect){4, 2, 7 + roll(&dice, 90), 5 + roll(&dice, 60)},
                                      SNAKE_ARCADE, 9)
                           : twisted_game((snake_twist)roll(&dice, SNAKE_TWIST_COUNT));
        easel *at = easel_open(game, kind);
        at->shown.facts.in_room = roll(&dice, 2) == 0;
        at->shown.facts.advice = trial % 4 == 0 ? snake_twist_about(SNAKE_POISON) : NULL;
        for (int32_t move = 0; move < 30 && snake_game_state(game) == SNAKE_PLAYING; move++) {
            at->shown.facts.glides[0] =
                (glide){roll(&dice, 12) - 8, (snake_dir)roll(&dice, 4), roll(&dice, 3),
                        (snake_dir)roll(&dice, 4), roll(&dice, 2)};
            easel_step(at, easel_wander(at));
            ck_assert(view_shows(&at->shown.views[0], snake_game_player(game, 0)->head));
        }
        assert_has(easel_text(at), "Score ");
    }
    easel_close();
}
END_TEST

void add_view_tests(TCase *tests)
{
    tcase_add_loop_test(tests, cells_are_as_large_as_fits_or_as_asked, 0, COUNT(zooms));
    tcase_add_test(tests, the_rim_says_how_much_is_out_of_sight);
    tcase_add_test(tests, a_view_follows_in_jumps_and_points_to_food);
    tcase_add_loop_test(tests, the_head_and_the_cells_next_to_it_are_never_under_the_rim, 0, 2);
    tcase_add_loop_test(tests, every_character_of_a_cell_leads_back_to_it, 1, 5);
    tcase_add_loop_test(tests, a_preview_stays_in_its_space, 0, 2);
    tcase_add_test(tests, a_much_shrunk_preview_keeps_thin_walls_both_ways);
    tcase_add_loop_test(tests, a_shrunk_game_shows_nothing_inside_a_wall, 0, 2);
    tcase_add_loop_test(tests, any_game_shows_its_score_and_its_head_in_any_window, 0,
                        THEME_BLOCKS + 1);
    tcase_add_test(tests, a_shrunk_game_keeps_its_head_and_food);
    tcase_add_test(tests, a_shrunk_preview_keeps_thin_walls_and_doors);
}
