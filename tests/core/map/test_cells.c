#include "samples.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

START_TEST(only_a_whole_ring_is_cropped)
{
    static const char *const pairs[][2] = {{PLAIN, ".>./..."},
                                           {"######/######/##..##/######/######", ".."},
                                           {"####/#.../####", "####/#.../####"}};
    for (int32_t i = 0; i < COUNT(pairs); i++) {
        snake_map *map = map_of(pairs[i][0]);
        snake_map *open = snake_map_unring(map);
        ck_assert_str_eq(cells_of(open), pairs[i][1]);
        snake_map_free(open);
        snake_map_free(map);
    }
}
END_TEST

START_TEST(eight_starts_stay_in_reading_order)
{
    snake_map *map = snake_map_new(10, 1);
    static const snake_cell order[] = {5, 2, 8, 1, 7, 3, 6, 4};
    for (int32_t i = 0; i < COUNT(order); i++)
        ck_assert(snake_map_set_mark(map, order[i], SNAKE_MARK_START_ANY));
    ck_assert(!snake_map_set_mark(map, 0, SNAKE_MARK_START_ANY));
    ck_assert(snake_map_set_mark(map, 4, SNAKE_MARK_START + SNAKE_UP));
    for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++)
        ck_assert_int_eq(snake_map_start(map, player), player + 1);
    ck_assert(snake_map_set_mark(map, 2, SNAKE_MARK_WALL));
    ck_assert_int_eq(snake_map_start(map, 1), 3);
    ck_assert_int_eq(snake_map_start(map, 7), SNAKE_NO_CELL);
    snake_map_free(map);
}
END_TEST

START_TEST(a_board_keeps_the_id_that_score_files_have)
{
    snake_map *map = map_of("#^../..<#");
    ck_assert_uint_eq(snake_map_id(map), UINT64_C(0xE956C6E56D10CBC8));
    snake_map_free(map);
    map = map_of(">v.");
    ck_assert_uint_eq(snake_map_id(map), UINT64_C(0x64C738770A304B90));
    snake_map_free(map);
    map = map_of("@.#");
    ck_assert_uint_eq(snake_map_id(map), UINT64_C(0x38A92CAAC969EA42));
    snake_map_free(map);
}
END_TEST

START_TEST(every_letter_but_those_of_snakes_is_a_portal)
{
    for (int c = 0; c < 256; c++) {
        const bool is_letter = (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
        const snake_mark mark = snake_mark_portal((char)c);
        ck_assert_int_eq(snake_mark_is_portal(mark), is_letter && !strchr("ovxX", c));
        ck_assert_int_eq(snake_mark_char(mark), snake_mark_is_portal(mark) ? c : '.');
    }
}
END_TEST

static const struct {
    const char *row;
    snake_cell from, to; /* going right */
} moves[] = {
    {"....", 3, 0},     {".A..A.", 0, 5}, {".A..A.", 3, 2}, {".A..A", 0, 0},
    {".A.AB.B.", 0, 7}, {".A.A#", 0, 4},  {".AA.", 0, 3},   {".A.", 0, 2},
};

START_TEST(a_head_comes_out_beyond_the_other_portal)
{
    snake_map *map = draft_of(formatted("portals = AB\n%s\n", moves[_i].row));
    ck_assert_int_eq(snake_map_neighbour(map, moves[_i].from, SNAKE_RIGHT), moves[_i].to);
    snake_map_free(map);
}
END_TEST

START_TEST(every_move_can_be_retraced_and_ends_on_no_portal)
{
    uint64_t dice = 1;
    snake_map *map = snake_map_new(4, 3);
    for (int32_t round = 0; round < 300; round++) {
        snake_map_set_mark(map, roll(&dice, 12), snake_mark_portal("ABCDE.."[roll(&dice, 7)]));
        snake_map *copy = snake_map_copy(map);
        for (int32_t i = 0; i < 12 * 4; i++) {
            const snake_cell cell = i / 4;
            const snake_dir dir = (snake_dir)(i % 4);
            const snake_cell next = snake_map_neighbour(copy, cell, dir);
            if (snake_mark_is_portal(snake_map_mark(map, cell)))
                continue;
            ck_assert(!snake_mark_is_portal(snake_map_mark(map, next)) &&
                      snake_map_neighbour(map, next, snake_dir_reverse(dir)) == cell);
        }
        snake_map_free(copy);
    }
    snake_map_free(map);
}
END_TEST

START_TEST(a_survey_finds_sealed_rooms_and_dead_ends)
{
    snake_map *map = map_of("##########/#.....#..#/#..####.##/##########");
    snake_survey *survey = snake_survey_new(map, 1);
    ck_assert(survey->floor == 10 && survey->reachable == 7 && survey->dead_ends == 3);
    ck_assert_int_eq(survey->zones[13], SNAKE_ZONE_DEAD_END);
    ck_assert_int_eq(survey->zones[17], SNAKE_ZONE_SEALED);
    snake_survey_free(survey);
    snake_map_free(map);
}
END_TEST

START_TEST(what_lies_beyond_a_portal_is_reachable)
{
    snake_map *map = map_of("portals = A/#########/#>.A#A..#/#..###..#/#########");
    snake_survey *survey = snake_survey_new(map, 1);
    ck_assert(survey->floor == 8 && survey->reachable == 8 && survey->dead_ends == 0);
    snake_survey_free(survey);
    ck_assert(!snake_map_set_mark(map, 10, snake_mark_portal('A')));
    snake_map_set_mark(map, 14, SNAKE_MARK_WALL);
    survey = snake_survey_new(map, 1);
    ck_assert_int_eq(survey->reachable, 4);
    snake_survey_free(survey);
    snake_map_free(map);
}
END_TEST

static const struct {
    const char *board, *warning;
} edges[] = {
    {"#####/#...#/#..../#####", "right edge at row 3, column 5"},
    {"#.###/#...#/#...#/###.#", "bottom edge at row 4, column 4"},
    {"#..##/#...#/#...#/#.###", "top edge at row 1, column 3"},
    {"#####/#...#/...../#####", NULL},
    {"..#../..#../...../.....", NULL},
    {"portals = R/#######/#R.#R.#/#..#..#/#######", "portal 'R' at row 2, column 2"},
    {"portals = R/#######/#R.#.R#/#..#..#/#######", NULL},
    {".####/##..#/#...#/#####", NULL},
};

static void keep_warning(const snake_error *warning, void *last)
{
    *(snake_error *)last = *warning;
}

START_TEST(a_gap_or_portal_that_leads_into_a_wall_is_warned_of)
{
    snake_map *map = map_of(edges[_i].board);
    snake_error last = {0};
    snake_map_check_edges(map, keep_warning, &last);
    if (edges[_i].warning)
        assert_has(last.message, edges[_i].warning);
    else
        ck_assert_str_eq(last.message, "");
    snake_map_free(map);
}
END_TEST

void add_cells_tests(TCase *tests)
{
    tcase_add_test(tests, only_a_whole_ring_is_cropped);
    tcase_add_test(tests, eight_starts_stay_in_reading_order);
    tcase_add_test(tests, a_board_keeps_the_id_that_score_files_have);
    tcase_add_test(tests, every_letter_but_those_of_snakes_is_a_portal);
    tcase_add_loop_test(tests, a_head_comes_out_beyond_the_other_portal, 0, COUNT(moves));
    tcase_add_test(tests, every_move_can_be_retraced_and_ends_on_no_portal);
    tcase_add_test(tests, a_survey_finds_sealed_rooms_and_dead_ends);
    tcase_add_test(tests, what_lies_beyond_a_portal_is_reachable);
    tcase_add_loop_test(tests, a_gap_or_portal_that_leads_into_a_wall_is_warned_of, 0,
                        COUNT(edges));
}
