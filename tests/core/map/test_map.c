#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>
#include <string.h>

#define PLAIN "#####\n# > #\n#   #\n#####\n"

static const char *cells_of(const snake_map *map)
{
    static char cells[256];
    char *at = cells;
    for (snake_cell cell = 0; cell < snake_map_width(map) * snake_map_height(map); cell++) {
        if (cell > 0 && cell % snake_map_width(map) == 0)
            *at++ = '/';
        *at++ = snake_mark_char(snake_map_mark(map, cell));
    }
    *at = '\0';
    return cells;
}

static const char *key_of(const snake_map *map, const char *key)
{
    return formatted("%.*s", SPREAD(snake_map_key(map, key)));
}

static const char *const same_boards[] = {
    PLAIN,
    "#####\r\n#.>.#\r\n#...#\r\n#####",
    "#####\r#.>.#\r#...#\r#####\r",
    "\xEF\xBB\xBF"
    "11111\n10>01\n10001\n11111\n",
    "11111\n1 > 1\n1   1\n11111\n",
    "1 1 1 1 1\n\n1 0 > 0 1\n\n1 0 0 0 1\n\n1 1 1 1 1\n\n",
    "A room,,,,\n,,,,\n1,1,1,1,1\n1,0,>,0,1\n,,,,\n1,0,0,0,1\n1,1,1,1,1\n,,,,\n",
    "\"1\";\"1\";\"1\";\"1\";\"1\"\n1;0;>;0;1\n1;0;0;0;1\n1;1;1;1;1\n",
    ";1;1;1;1;1\n;1;0;>;0;1\n;1;0;0;0;1\n;1;1;1;1;1\n",
    "1\t1\t1\t1\t1\n1\t0\t>\t0\t1\n1\t0\t0\t0\t1\n1\t1\t1\t1\t1\n",
    "[[1, 1, 1, 1, 1],\n [1, 0, >, 0, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 1, 1]]\n",
    "\n  \n   #####  \n   # > #\t\n   #   #\n   #####\n \n",
    "\t#####\n\t# > #\n\t#   #\n\t#####\n",
    "#####\n#\xC2\xA0>\xC2\xA0#\xC2\xA0\n#   #\n#####\n",
    "; a remark\n# and another\n#tight\n#### Level one ####\n" PLAIN "# the end\n; really\n",
    "1001 nights\n" PLAIN,
    "```text\n" PLAIN "```\n",
    "L1\n" PLAIN,
    "\xE8\xBF\xB7\xE8\xB7\xAF\n" PLAIN,
    "NAME: Caf\xE9\nSpeed = \"6\"\nlength=2 ; short\ncolour = red\n" PLAIN "author = below\n",
    "start\n#####\n# > #\n# x #\n#####\nend\n# a remark\n",
    "start\n  #####  \n  # > #\n  #   #\n  #####\n\nEND\n",
};

START_TEST(a_board_is_the_same_however_it_is_saved)
{
    snake_map *map = map_of(same_boards[_i]);
    snake_map *plain = map_of(PLAIN);
    ck_assert_str_eq(cells_of(map), "#####/#.>.#/#...#/#####");
    ck_assert(snake_map_id(map) == snake_map_id(plain));
    snake_map_set_mark(plain, 6, SNAKE_MARK_WALL);
    ck_assert(snake_map_id(map) != snake_map_id(plain));
    snake_map_free(map);
    snake_map_free(plain);
}
END_TEST

static const struct {
    const char *text, *cells;
} drawings[] = {
    {"###\n#\n\n###\n", "###/#../.../###"},
    {"  #\n #  #\n", ".#../#..#"},
    {"start\n    \n @  \n    \nend\n", "..../.@../...."},
    {"000\n", "..."},
};

START_TEST(what_an_editor_shows_is_what_plays)
{
    snake_map *map = map_of(drawings[_i].text);
    ck_assert_str_eq(cells_of(map), drawings[_i].cells);
    snake_map_free(map);
}
END_TEST

static const struct {
    const char *text;
    int32_t line, column;
    const char *cause;
} faults[] = {
    {"", 1, 1, "empty"},
    {"; only\n", 1, 1, "empty"},
    {"name = x\nHello there\n", 1, 1, "no grid"},
    {"####\n#.y#\n####\n", 2, 3, "'y' is not a map character"},
    {"11l1\n1001\n1111\n", 1, 3, "'l'"},
    {"1111\n1001\n1ll1\n", 3, 2, "'l'"},
    {"NaN,1,1,1,1,1\n1,0,0,0,0,1\n", 1, 1, "'N'"},
    {"####\n#..#\n####\nbye\n", 4, 1, "'b'"},
    {"####\n#.\033#\n####\n", 2, 3, "not a map character"},
    {"####\n; why\n#..#\n", 2, 1, "above the grid"},
    {"####\n#\t #\n####\n", 2, 2, "tab"},
    {"1111\n100\n1001\n1111\n", 2, 4, "3 cells"},
    {"111\n1001\n1001\n1111\n", 1, 4, "3 cells"},
    {"###\n###\n", 1, 1, "floor"},
    {"1 1\n1 1\n", 1, 1, "floor"},
    {"#####\n#.#.#\n#####\n", 1, 1, "floor"},
    {"######\n#..#@#\n######\n", 2, 5, "walled in"},
    {">>>>>>>>>.\n", 1, 9, "ninth start"},
    {"speed = 0\n" PLAIN, 1, 9, "1 to 60"},
    {"\nspeed: 61\n" PLAIN, 2, 8, "1 to 60"},
    {"goal = 99999999999999999999999\n" PLAIN, 1, 8, "whole number"},
    {"food = \033[2J\n" PLAIN, 1, 8, "'?[2J'"},
    {"speed = 5\nspeed = 6\n" PLAIN, 2, 1, "already set"},
    {"speed 6\n" PLAIN, 1, 1, "speed = 6"},
    {"start\n" PLAIN, 1, 1, "no 'end'"},
    {"start\nend\n", 2, 1, "empty"},
    {"start\n" PLAIN "end\n####\n", 7, 1, "one grid"},
    {"\xFE\xFF#", 1, 1, "UTF-8"},
};

START_TEST(a_fault_is_named_with_its_place)
{
    snake_error error;
    ck_assert_ptr_null(snake_map_parse(faults[_i].text, strlen(faults[_i].text), &error));
    assert_has(error.message, faults[_i].cause);
    ck_assert_int_eq(error.line, faults[_i].line);
    ck_assert_int_eq(error.column, faults[_i].column);
}
END_TEST

START_TEST(limits_hold)
{
    static const struct {
        int32_t width, height;
        bool fits;
    } sizes[] = {{1024, 1024, true}, {1025, 3, false}, {3, 1025, false}, {3000, 2000, false}};
    snake_error error;
    for (int32_t i = 0; i < COUNT(sizes); i++) {
        char *text = box_text(sizes[i].width, sizes[i].height);
        snake_map *map = snake_map_parse(text, strlen(text), &error);
        ck_assert_int_eq(map != NULL, sizes[i].fits);
        if (!map)
            assert_has(error.message, "at most");
        snake_map_free(map);
        free(text);
    }
    ck_assert_ptr_null(snake_map_parse("..\n.\0.", 6, &error));
    assert_has(error.message, "binary");
    ck_assert(error.line == 2 && error.column == 2);
    ck_assert_ptr_null(snake_map_new(0, 5));
}
END_TEST

static void note_warning(const snake_error *warning, void *last)
{
    *(snake_error *)last = *warning;
}

START_TEST(keys_set_the_rules)
{
    snake_map *map = map_of("The Pit,,\nSPEED: 12 # fast\nfood='4'\ntint = red\n" PLAIN);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_error warning = {0};
    snake_rules_apply_map(&rules, map);
    ck_assert(rules.speed == 12 && rules.food == 4 && rules.length == 3 && rules.points == 10);
    rules = snake_mode_rules(SNAKE_BLOCKADE);
    snake_rules_apply_map(&rules, map);
    ck_assert_int_eq(rules.food, 0);
    ck_assert_str_eq(key_of(map, "name"), "The Pit");
    ck_assert_str_eq(key_of(map, "tint"), "red");
    snake_map_check_keys(map, note_warning, &warning);
    ck_assert_int_eq(warning.line, 4);
    assert_has(warning.message, "'tint'");
    snake_map_free(map);
}
END_TEST

static const struct {
    const char *before, *key, *value, *after;
} edits[] = {
    {"; hi\r\nspeed: 5 ; ok\r\n\r\n1,0,0\r\n; bye", "speed", "9",
     "; hi\r\nspeed: 9 ; ok\r\n\r\n1,0,0\r\n; bye"},
    {"x = 1\n\n  #  #\n", "goal", "4", "x = 1\ngoal = 4\n\n  #  #\n"},
    {"\xEF\xBB\xBF"
     "100\n",
     "name", "N", "\xEF\xBB\xBFname = N\n100\n"},
    {"food=2\nfood=2\n#..\n", "food", "3", "food=3\n#..\n"},
    {"Mixed\r100\r\n\n; ends", "name", "N", "name = N\r100\r\n; ends"},
    {"Old title\n#..\n", "name", "New", "name = New\n#..\n"},
    {"food = 2\nstart\n####\n#  #\n####\nend\n", "food", "", "start\n####\n#  #\n####\nend\n"},
    {"1 0 0\nauthor = me", "author", "you", "1 0 0\nauthor = you\n"},
};

START_TEST(saving_keeps_keys_comments_and_style)
{
    snake_map *map = map_of(edits[_i].before);
    size_t size = 0;
    ck_assert(snake_map_set_key(map, edits[_i].key, edits[_i].value, NULL));
    ck_assert(!snake_map_set_key(map, "speed", "99", NULL));
    ck_assert(!snake_map_set_key(map, "tint", "red", NULL));
    ck_assert(!snake_map_set_key(map, "name", "a\n###", NULL));
    char *text = snake_map_format(map, &size);
    ck_assert_str_eq(text, edits[_i].after);
    free(text);
    snake_map_free(map);
}
END_TEST

START_TEST(any_map_survives_saving_in_any_style)
{
    uint64_t dice = 1;
    snake_map *styled = map_of(same_boards[_i]);
    for (int32_t round = 0; round < 100; round++) {
        snake_map *cells = random_map(&dice);
        snake_map *map =
            snake_map_crop(styled, 99, 99, snake_map_width(cells), snake_map_height(cells));
        for (snake_cell cell = 0; cell < snake_map_width(map) * snake_map_height(map); cell++)
            snake_map_set_mark(map, cell, snake_map_mark(cells, cell));
        snake_map_set_mark(
            map, 1, round % 2 ? SNAKE_MARK_FLOOR : (snake_mark)(SNAKE_MARK_START + roll(&dice, 5)));
        size_t size = 0;
        char *text = snake_map_format(map, &size);
        snake_map *again = map_of(text);
        ck_assert_msg(snake_map_id(again) == snake_map_id(map), "%s", text);
        free(text);
        snake_map_free(again);
        snake_map_free(map);
        snake_map_free(cells);
    }
    snake_map_free(styled);
}
END_TEST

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

START_TEST(starts_stay_in_reading_order)
{
    snake_map *map = map_of("...>");
    ck_assert(snake_map_set_mark(map, 1, SNAKE_MARK_START_ANY));
    ck_assert(snake_map_start(map, 0) == 1 && snake_map_start(map, 1) == 3);
    ck_assert(snake_map_set_mark(map, 1, SNAKE_MARK_WALL));
    ck_assert(snake_map_start(map, 0) == 3 && snake_map_start(map, 1) == SNAKE_NO_CELL);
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

START_TEST(copied_text_is_whole_and_free_of_controls)
{
    char copy[8];
    snake_text_copy(snake_text_of("a\033\xC2\x9B"
                                  "bc\xC3\xA9"),
                    copy, sizeof copy);
    ck_assert_str_eq(copy, "a   bc");
}
END_TEST

void add_map_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_board_is_the_same_however_it_is_saved, 0, COUNT(same_boards));
    tcase_add_loop_test(tests, what_an_editor_shows_is_what_plays, 0, COUNT(drawings));
    tcase_add_loop_test(tests, a_fault_is_named_with_its_place, 0, COUNT(faults));
    tcase_add_test(tests, limits_hold);
    tcase_add_test(tests, keys_set_the_rules);
    tcase_add_loop_test(tests, saving_keeps_keys_comments_and_style, 0, COUNT(edits));
    tcase_add_loop_test(tests, any_map_survives_saving_in_any_style, 0, COUNT(same_boards));
    tcase_add_test(tests, only_a_whole_ring_is_cropped);
    tcase_add_test(tests, starts_stay_in_reading_order);
    tcase_add_test(tests, a_survey_finds_sealed_rooms_and_dead_ends);
    tcase_add_test(tests, copied_text_is_whole_and_free_of_controls);
}
