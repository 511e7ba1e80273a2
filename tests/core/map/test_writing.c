#include "samples.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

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
    {"1,0,0\n", "name", "a, b", "name = a, b\n1,0,0\n"},
    {"sep=;\nYard;;\n1;0;0\n", "goal", "4", "sep=;\ngoal = 4\nYard;;\n1;0;0\n"},
    {"goal = 3;;\n1;0;0\n", "goal", "4", "goal = 4;;\n1;0;0\n"},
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

/* Each is written back to the byte, and then once more with a wall in row 2, column 3. */
static const struct {
    const char *text, *edited;
} styles[] = {
    {"1,1,1,1\n1,,,1\n1,,,1\n1,1,1,1\n", "1,1,1,1\n1,,1,1\n1,,,1\n1,1,1,1\n"},
    {"1.0,0.0,0.0\r\n1.0,0.0,0.0\r\n", "1.0,0.0,0.0\r\n1.0,0.0,1.0\r\n"},
    {"1,0;0,0;0,0\n1,0;0,0;0,0\n", "1,0;0,0;0,0\n1,0;0,0;1,0\n"},
    {"\"1\";\"0\";\"0\"\n\"1\";\"\";\"0\"\n", "\"1\";\"0\";\"0\"\n\"1\";\"\";\"1\"\n"},
    {"1, 0, 0,\n1, 0, 0,\n", "1, 0, 0,\n1, 0, 1,\n"},
    {"Yard,,\n,,\n1,0,0\n1,0,0\n", "Yard,,\n,,\n1,0,0\n1,0,1\n"},
    {"wall = 2\n2 1 2\n1 0 0\n1 0 1\n", "wall = 2\n2 1 2\n1 0 1\n1 0 1\n"},
    {"┏━━━┓\n┃▶  ┃\n┃   ┃\n┗━━━┛\n", "┏━━━┓\n┃▶━ ┃\n┃   ┃\n┗━━━┛\n"},
    {"+---+\n|   |\n|   |\n+---+\n", "+---+\n| - |\n|   |\n+---+\n"},
    {"# # # #\n# . . #\n# . . #\n# # # #\n", "# # # #\n# . # #\n# . . #\n# # # #\n"},
    {"4 2\nX--X\nX--X\n", "4 2\nX--X\nX-XX\n"},
};

START_TEST(a_file_keeps_its_style)
{
    snake_map *map = map_of(styles[_i].text);
    ck_assert_str_eq(file_of(map), styles[_i].text);
    snake_map *copy = snake_map_copy(map);
    snake_map_set_mark(copy, snake_map_width(map) + 2, SNAKE_MARK_WALL);
    ck_assert_str_eq(file_of(copy), styles[_i].edited);
    snake_map_free(copy);
    snake_map_free(map);
}
END_TEST

START_TEST(the_portals_line_follows_the_grid)
{
    snake_map *map = map_of("name = N\n....\n");
    snake_map_set_mark(map, 0, snake_mark_portal('b'));
    ck_assert_str_eq(file_of(map), "name = N\nportals = b\nb...\n");
    snake_map_free(map);

    map = map_of("Portals: B, A ; doors\nAB..AB\n");
    ck_assert_str_eq(file_of(map), "Portals: B, A ; doors\nAB..AB\n");
    snake_map_set_mark(map, 0, SNAKE_MARK_WALL);
    snake_map_set_mark(map, 4, SNAKE_MARK_WALL);
    ck_assert_str_eq(file_of(map), "portals = B\n#B..#B\n");
    snake_map_set_mark(map, 1, SNAKE_MARK_FLOOR);
    snake_map_set_mark(map, 5, SNAKE_MARK_FLOOR);
    ck_assert_str_eq(file_of(map), "#...#.\n");
    snake_map_free(map);
}
END_TEST

START_TEST(a_portal_may_take_a_letter_from_the_legend_or_the_title)
{
    snake_map *map = map_of("wall = W\nW,0,0\n");
    snake_map_set_mark(map, 1, snake_mark_portal('W'));
    ck_assert_str_eq(file_of(map), "portals = W\n1,W,0\n");
    snake_map_free(map);

    map = map_of("A\n#..\n");
    snake_map_set_mark(map, 1, snake_mark_portal('A'));
    ck_assert_str_eq(file_of(map), "portals = A\nname = A\n#A.\n");
    snake_map_free(map);
}
END_TEST

static const char *const unplayable[] = {"###\n#>#\n###\n", "#\n", "portals = A\nA..\n",
                                         "portals = A\n..\n"};

START_TEST(a_draft_need_not_be_playable)
{
    const char *text = unplayable[_i];
    ck_assert_ptr_null(snake_map_parse(text, strlen(text), NULL));
    snake_map *map = draft_of(text);
    ck_assert_str_eq(file_of(map), _i == 3 ? "..\n" : text);
    snake_map_free(map);
}
END_TEST

static void scribble(snake_map *map, uint64_t *dice)
{
    const int32_t cells = snake_map_width(map) * snake_map_height(map);
    const int32_t walls = roll(dice, 5); /* in four cells */
    for (snake_cell cell = 0; cell < cells; cell++)
        snake_map_set_mark(map, cell, roll(dice, 4) < walls ? SNAKE_MARK_WALL : SNAKE_MARK_FLOOR);
    for (int32_t left = roll(dice, 4); left > 0; left--)
        snake_map_set_mark(map, roll(dice, cells), (snake_mark)(SNAKE_MARK_START + roll(dice, 5)));
    for (int32_t left = roll(dice, 4); left > 0; left--)
        snake_map_set_mark(map, roll(dice, cells), snake_mark_portal("AWLaend"[roll(dice, 7)]));
}

START_TEST(any_board_survives_saving_in_any_style)
{
    uint64_t dice = (uint64_t)_i;
    snake_map *styled = map_of(spellings[_i]);
    const bool is_csv = strstr(file_of(styled), "\n1,1,") != NULL;
    for (int32_t round = 0; round < 150; round++) {
        const int32_t width = 1 + roll(&dice, 7);
        snake_map *map = snake_map_crop(styled, 0, 0, width, 1 + roll(&dice, 5));
        scribble(map, &dice);
        const char *text = file_of(map);
        if (is_csv && width > 1)
            assert_has(text, ",");
        snake_map *again = draft_of(text);
        ck_assert_msg(snake_map_id(again) == snake_map_id(map), "%s", text);
        snake_map_free(again);
        snake_map_free(map);
    }
    snake_map_free(styled);
}
END_TEST

START_TEST(a_sheet_loses_its_decimals_sooner_than_pass_the_size_limit)
{
    snake_map *small = map_of("1.00,0.00,0.00\n");
    snake_map *map = snake_map_crop(small, 0, 0, SNAKE_MAX_SIDE, 820);
    size_t size = 0;
    char *text = snake_map_format(map, &size);
    ck_assert_uint_eq(size, (size_t)2 * SNAKE_MAX_SIDE * 820);
    ck_assert_mem_eq(text, "1,0,0,0,", 8);
    free(text);
    snake_map_free(map);
    snake_map_free(small);
}
END_TEST

START_TEST(comments_give_way_if_the_file_has_no_room_for_the_grid)
{
    const char *end = "\nspeed = 5\n#..\n";
    const size_t comment_size = SNAKE_MAX_MAP_BYTES - strlen(end);
    char *text = malloc(SNAKE_MAX_MAP_BYTES + 1);
    ck_assert_ptr_nonnull(text);
    memset(text, 'a', comment_size);
    text[0] = ';';
    memcpy(text + comment_size, end, strlen(end) + 1);
    snake_map *full = draft_of(text);
    snake_map *wider = snake_map_crop(full, 0, 0, 4, 1);
    ck_assert_str_eq(file_of(wider), "speed = 5\n#...\n");
    snake_map_free(wider);
    snake_map_free(full);
    free(text);
}
END_TEST

void add_writing_tests(TCase *tests)
{
    tcase_add_test(tests, comments_give_way_if_the_file_has_no_room_for_the_grid);
    tcase_add_loop_test(tests, saving_keeps_keys_comments_and_style, 0, COUNT(edits));
    tcase_add_loop_test(tests, a_file_keeps_its_style, 0, COUNT(styles));
    tcase_add_test(tests, the_portals_line_follows_the_grid);
    tcase_add_test(tests, a_portal_may_take_a_letter_from_the_legend_or_the_title);
    tcase_add_loop_test(tests, a_draft_need_not_be_playable, 0, COUNT(unplayable));
    tcase_add_loop_test(tests, any_board_survives_saving_in_any_style, 0, spelling_count);
    tcase_add_test(tests, a_sheet_loses_its_decimals_sooner_than_pass_the_size_limit);
}
