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

static const struct {
    const char *keys, *index, *warning;
} listings[] = {
    {"goal = 3\n", "; mine\na = 5\n", "pack/campaign:2: warning: the goal of 5 has no effect"},
    {"", "a = 5 4\n", "pack/campaign:1: warning: the par of a is impossible"},
    {"goal = 9\n", "a = 0 8\n", "8 moves cannot eat 9 pieces"},
    {"", "a = 10 20\n", "pack/campaign:1: warning: the par of a may be impossible"},
    {"goal = 5\n", "a = 5 200\n", NULL},
    {"goal = 3\n", "a\n", NULL},
    {"", "a = 1000000 2000000000\n", NULL},
};

START_TEST(an_index_is_checked_against_its_maps)
{
    put_box("pack/a.txt", listings[_i].keys, 30, 20, 5, 5);
    put_file("pack/campaign", listings[_i].index);
    static const char *const names[] = {"pack", "pack/a.txt"};
    for (int32_t i = 0; i < COUNT(names); i++) {
        const outcome *result = run_snake("--check-map %s", names[i]);
        ck_assert_int_eq(result->status, 0);
        ck_assert_int_eq(count_of(result->err, "\n"), listings[_i].warning ? 1 : 0);
        if (listings[_i].warning)
            assert_has(result->err, listings[_i].warning);
    }
}
END_TEST

START_TEST(a_par_may_be_below_a_goal_that_a_full_board_cuts_short)
{
    put_file("pack/a.txt", "length = 1\nfood = 9\n#>...#\n");
    put_file("pack/campaign", "a = 10 3\n");
    assert_lacks(run_snake("--check-map pack")->err, "par");
}
END_TEST

START_TEST(an_archive_is_told_to_be_unpacked)
{
    static const char *const calls[] = {"--check-map", "--simulate 1 -m"};
    put_file("world.tar.gz", "\x1F\x8B\x08");
    put_file("world.ZIP", "PK\x03\x04");
    for (int32_t i = 0; i < COUNT(calls); i++) {
        assert_has(run_snake("%s world.tar.gz", calls[i])->err, "archive; unpack it");
        assert_has(run_snake("%s world.ZIP", calls[i])->err, "archive; unpack it");
        assert_has(run_snake("%s gone.zip", calls[i])->err, "no such file");
    }
}
END_TEST

static void add_check_map_tests(TCase *tests)
{
    tcase_add_test(tests, a_good_map_gets_its_line_and_its_warnings);
    tcase_add_test(tests, a_bad_map_gets_its_place_in_any_locale);
    tcase_add_test(tests, warnings_past_twenty_are_only_counted);
    tcase_add_test(tests, a_folder_is_checked_level_by_level);
    tcase_add_loop_test(tests, an_index_is_checked_against_its_maps, 0, COUNT(listings));
    tcase_add_test(tests, a_par_may_be_below_a_goal_that_a_full_board_cuts_short);
    tcase_add_test(tests, an_archive_is_told_to_be_unpacked);
}

int main(void)
{
    static const test_group groups[] = {{"check_map", add_check_map_tests}};
    return run_groups("cli/check_map", groups, COUNT(groups));
}
