#include "samples.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

static void note_warning(const snake_error *warning, void *last)
{
    *(snake_error *)last = *warning;
}

START_TEST(keys_set_the_rules)
{
    snake_map *map = map_of("The Pit,,\nSPEED: 12 # fast\nfood='4'\ntint = red\nrocks = 7\n" PLAIN);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_error warning = {0};
    snake_rules_apply_map(&rules, map);
    ck_assert(rules.speed == 12 && rules.food == 4 && rules.length == 3 && rules.points == 10);
    ck_assert_int_eq(rules.rocks, 7);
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
    const char *text, *name;
} names[] = {
    {"name = Wait for it,\n" PLAIN, "Wait for it,"},
    {"Wait for it,\n" PLAIN, "Wait for it,"},
    {"name = Wait for it,\n1,0,0,1\n", "Wait for it,"},
    {"\"name = Wait for it,\",,,\n1,0,0,1\n", "Wait for it,"},
    {"\"The \"\"big\"\" one\";;;\n1;0;0;1\n", "The \"big\" one"},
    {"name = Yard,,,\n1,0,0,1\n", "Yard"},
    {"A title\nname = A key\n" PLAIN, "A key"},
    {"2048,,,\n#,.,.,#\n", "2048"},
    {"20 8\n" PLAIN, ""},
    {"8\nYard\n" PLAIN, "Yard"},
};

START_TEST(a_name_is_read_as_it_was_meant)
{
    snake_map *map = map_of(names[_i].text);
    ck_assert_str_eq(key_of(map, "name"), names[_i].name);
    snake_map_free(map);
}
END_TEST

START_TEST(any_name_survives_saving)
{
    static const char *const odd[] = {"Wait for it,", "a, b; c", "so,,",
                                      "\"quoted\"",   "it's",    "x;"};
    for (int32_t i = 0; i < COUNT(odd); i++) {
        snake_map *map = map_of(spellings[_i]);
        ck_assert(snake_map_set_key(map, "name", odd[i], NULL));
        snake_map *again = map_of(file_of(map));
        ck_assert_str_eq(key_of(again, "name"), odd[i]);
        snake_map_free(again);
        snake_map_free(map);
    }
}
END_TEST

START_TEST(every_listed_key_can_be_set)
{
    snake_map *map = map_of(PLAIN);
    int32_t count = 0;
    for (; snake_map_key_name(count); count++) {
        const char *key = snake_map_key_name(count);
        const char *value = snake_map_key_word(key, 1) ? snake_map_key_word(key, 1) : "5";
        ck_assert(snake_map_set_key(map, key, value, NULL));
        ck_assert_str_eq(key_of(map, key), value);
    }
    ck_assert_int_eq(count, 10);
    ck_assert_ptr_null(snake_map_key_name(-1));
    ck_assert(!snake_map_set_key(map, "wall", ".", NULL));
    snake_map_free(map);
}
END_TEST

START_TEST(a_twist_is_for_a_snake_that_plays_alone)
{
    snake_map *map = map_of("Twist: FLIP ; for fun\n" PLAIN);
    snake_rules alone = snake_mode_rules(SNAKE_ARCADE);
    snake_rules duel = snake_mode_rules(SNAKE_DUEL);
    snake_rules_apply_map(&alone, map);
    snake_rules_apply_map(&duel, map);
    ck_assert_int_eq(alone.twist, SNAKE_FLIP);
    ck_assert_int_eq(duel.twist, SNAKE_NO_TWIST);
    ck_assert(!snake_map_set_key(map, "twist", "flop", NULL));
    snake_map_free(map);
}
END_TEST

START_TEST(a_remark_that_begins_as_a_key_still_opens)
{
    snake_map *map = map_of("twist: mind the corners\nwalls = 12\n" PLAIN);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_error warning = {0};
    snake_rules_apply_map(&rules, map);
    ck_assert_int_eq(rules.twist, SNAKE_NO_TWIST);
    snake_map_check_keys(map, note_warning, &warning);
    ck_assert_int_eq(warning.line, 2);
    assert_has(warning.message, "no effect; walls must be one of slate, moss");
    snake_map_free(map);
}
END_TEST

START_TEST(the_keys_of_nsnake_get_no_warning)
{
    snake_map *map = map_of("date = today\ncomment = Hello\nstart\n" PLAIN "end\n");
    snake_error warning = {0};
    snake_map_check_keys(map, note_warning, &warning);
    ck_assert_str_eq(warning.message, "");
    snake_map_free(map);
}
END_TEST

void add_keys_tests(TCase *tests)
{
    tcase_add_test(tests, a_twist_is_for_a_snake_that_plays_alone);
    tcase_add_test(tests, a_remark_that_begins_as_a_key_still_opens);
    tcase_add_test(tests, the_keys_of_nsnake_get_no_warning);
    tcase_add_test(tests, keys_set_the_rules);
    tcase_add_loop_test(tests, a_name_is_read_as_it_was_meant, 0, COUNT(names));
    tcase_add_loop_test(tests, any_name_survives_saving, 0, spelling_count);
    tcase_add_test(tests, every_listed_key_can_be_set);
}
