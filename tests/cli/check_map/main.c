#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

#define PLAIN "#####\n# > #\n#   #\n#####\n"

START_TEST(a_good_map_gets_its_line_and_its_warnings)
{
    put_file("yard.txt", "portals = A\n# a  b yard #\n#.###########\n#>.A#A......#\n#..###......#\n"
                         "#############\n");
    const outcome *result = run_snake("--check-map yard.txt");
    ck_assert_int_eq(result->status, 0);
    ck_assert_str_eq(result->out, "yard.txt: ok, 13x4, 17 floor, 17 reachable\n");
    assert_has(result->err, "yard.txt:2:1: warning: the line above the grid");
    assert_has(result->err, "yard.txt: warning: the gap in the top edge at row 1, column 2");
}
END_TEST

START_TEST(a_bad_map_gets_its_place_in_any_locale)
{
    put_file("bad.txt", "####\n#é.#\n");
    setenv("LC_ALL", "C", 1);
    const outcome *result = run_snake("--check-map bad.txt");
    ck_assert_int_eq(result->status, 1);
    ck_assert_str_eq(result->out, "");
    assert_has(result->err, "bad.txt:2:2: 'é' is not a map character");
}
END_TEST

START_TEST(warnings_past_twenty_are_only_counted)
{
    char text[200] = "";
    size_t used = 0;
    for (int32_t i = 0; i < 25; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "a = 1\n");
    put_file("keys.txt", formatted("%s" PLAIN, text));
    const outcome *result = run_snake("--check-map keys.txt");
    ck_assert_int_eq(count_of(result->err, "no effect"), 20);
    assert_has(result->err, "and 5 more");
}
END_TEST

START_TEST(a_folder_is_checked_level_by_level)
{
    put_file("pack/1.txt", "#y..\n");
    put_file("pack/2.txt", PLAIN);
    const outcome *result = run_snake("--check-map pack");
    ck_assert_int_eq(result->status, 1);
    assert_has(result->out, "pack/2.txt: ok, 5x4, 6 floor, 6 reachable\n");
    assert_has(result->err, "pack/1.txt:1:2: 'y'");
    assert_has(result->err, "1 of its 2 levels");
}
END_TEST

static void add_check_map_tests(TCase *tests)
{
    tcase_add_test(tests, a_good_map_gets_its_line_and_its_warnings);
    tcase_add_test(tests, a_bad_map_gets_its_place_in_any_locale);
    tcase_add_test(tests, warnings_past_twenty_are_only_counted);
    tcase_add_test(tests, a_folder_is_checked_level_by_level);
}

int main(void)
{
    static const test_group groups[] = {{"check_map", add_check_map_tests}};
    return run_groups("cli/check_map", groups, COUNT(groups));
}
