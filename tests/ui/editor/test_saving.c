#include "keys.h"
#include "suites.h"
#include "support/driver.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Nothing is read-only to root, so root goes on as another user. */
static void become_ordinary_user(void)
{
    enum { NOBODY = 65534 };
    if (geteuid() == 0 && (chown(".", NOBODY, NOBODY) != 0 || setuid(NOBODY) != 0))
        skip_test("root cannot become another user here");
}

START_TEST(leaving_asks_before_changes_are_lost)
{
    put_file("m", FIELD);
    const app *ui = start("--edit m");
    press(" q");
    assert_shows("unsaved changes");
    escape();
    press("qn");
    ck_assert_ptr_null(ui->screens.top);
    ck_assert_str_eq(get_file("m"), FIELD);
    ck_assert_int_eq(files_in(DRAFTS), 0);

    start("--edit m");
    press("  q");
    ck_assert_ptr_null(ui->screens.top);

    start("--edit m");
    press(" q\r");
    ck_assert_ptr_null(ui->screens.top);
    assert_has(get_file("m"), "...#...");
    ck_assert_int_eq(files_in(DRAFTS), 0);
}
END_TEST

START_TEST(neither_an_unplayable_map_nor_a_changed_file_is_written_over)
{
    put_file("m", FIELD);
    start("--edit m");
    press(HOME "f" END "\033[6~ " SAVE);
    assert_shows("two floor cells");
    put_file("m", "....\n");
    press("\ru " SAVE);
    assert_shows("Something else has changed");
    press("\r");
    ck_assert_str_eq(get_file("m"), "....\n");
    press(SAVE "y");
    assert_has(get_file("m"), "......#\n");
}
END_TEST

START_TEST(a_map_that_the_game_refuses_can_be_mended)
{
    put_file("m", "#####\n#.#.#\n#####\n");
    ck_assert_int_eq(run_snake("--check-map m")->status, 1);
    start("--edit m");
    press(" " SAVE);
    ck_assert_str_eq(get_file("m"), "#####\n#...#\n#####\n");
}
END_TEST

START_TEST(a_builtin_or_new_level_is_saved_among_the_users)
{
    for (int32_t i = 0; i < 2; i++) {
        start("--edit gates");
        press(" " SAVE);
    }
    assert_has(get_file(DATA "maps/my-gates-2.txt"), "points = 100");
    open_picker();
    press("\r" SAVE "my-gates\r");
    assert_shows("already a level");
    press(CLEAR "../up\r");
    assert_shows("may not");
    press(CLEAR "den\r");
    ck_assert_int_eq(files_in(DATA "maps"), 3);
    assert_has(run_snake("--check-map den")->out, "32x22, 600 floor");
}
END_TEST

START_TEST(leaving_goes_on_once_a_name_has_been_given)
{
    open_picker();
    press("\r qy");
    escape();
    press(SAVE "den\r");
    assert_shows("Saved among");
    open_picker();
    press("\r qyyard\r");
    assert_shows("New level");
    ck_assert(file_exists(DATA "maps/yard.txt"));
}
END_TEST

START_TEST(a_read_only_map_offers_save_as)
{
    become_ordinary_user();
    put_file("m.txt", FIELD);
    ck_assert_int_eq(chmod("m.txt", 0444), 0);
    start("--edit m.txt");
    assert_shows("read-only");
    press(" " SAVE);
    assert_shows("Save as");
    press("\r");
    assert_shows("my-m");
    press("\rl " SAVE);
    assert_has(get_file(DATA "maps/my-m.txt"), "...##..");
    ck_assert_str_eq(get_file("m.txt"), FIELD);
    stop();
}
END_TEST

START_TEST(save_as_makes_a_new_file_and_overwrites_none)
{
    put_file("m", FIELD);
    put_file("other.txt", "precious");
    start("--edit m");
    press(" " SAVE_AS CLEAR "other.txt\r");
    assert_shows("already a file");
    press(CLEAR "./nowhere/m\r");
    assert_shows("No such file");
    press(CLEAR "~/copy\rl " SAVE);
    assert_has(get_file("copy"), "...##..");
    ck_assert_str_eq(get_file("other.txt"), "precious");
    ck_assert_str_eq(get_file("m"), FIELD);
}
END_TEST

START_TEST(a_csv_stays_a_csv)
{
    put_file("m.csv", "1,1,1,1\r\n1,0,0,1\r\n1,0,0,1\r\n1,1,1,1\r\n");
    const char *after = "1,1,1,1\r\n1,0,0,1\r\n1,0,1,1\r\n1,1,1,1\r\n";
    start("--edit m.csv");
    press(" ");
    start("--edit m.csv");
    press("y" SAVE);
    ck_assert_str_eq(get_file("m.csv"), after);
    press(SAVE_AS "\r");
    ck_assert_str_eq(get_file(DATA "maps/my-m.csv"), after);
}
END_TEST

START_TEST(a_level_is_saved_into_a_pack)
{
    put_file("m", FIELD);
    if (_i == 0) {
        open_picker();
        press("\r " SAVE "mypack/one\r");
    } else if (_i == 1) {
        start("--edit m");
        press(SAVE_AS CLEAR "mypack/one\r");
    } else if (_i == 2) {
        start("--edit mypack/one");
        press(SAVE);
    } else {
        start("--edit mypack/");
        press(SAVE "one\r");
    }
    assert_shows("mypack/one");
    assert_has(run_snake("--check-map mypack")->out, DATA "maps/mypack/one.txt: ok");
}
END_TEST

START_TEST(a_folder_that_is_here_wins_over_a_pack)
{
    put_file("here/m", FIELD);
    start("--edit here/m");
    press(SAVE_AS CLEAR "here/copy\r");
    ck_assert_str_eq(get_file("here/copy"), FIELD);
}
END_TEST

static const struct {
    const char *arguments, *folder;
} packs[] = {{"--edit mypack", DATA "maps/mypack"},
             {"--edit mypack/", DATA "maps/mypack"},
             {"--edit some/folder", "some/folder"},
             {NULL, DATA "maps/mypack"}};

START_TEST(a_pack_lists_its_levels_and_takes_a_new_one)
{
    const char *folder = packs[_i].folder;
    put_file(formatted("%s/one.txt", folder), FIELD);
    put_file(formatted("%s/campaign", folder), "one\n");
    if (packs[_i].arguments) {
        start(packs[_i].arguments);
    } else {
        open_picker();
        press(DOWN DOWN "\r" HOME);
        assert_shows("mypack");
        press("\r");
    }
    press(DOWN "\r " SAVE "q");
    assert_has(get_file(formatted("%s/one.txt", folder)), "...#...");
    press(UP "\r" SAVE "two\rq");
    assert_shows("two");
    assert_has(run_snake("--check-map %s", folder)->out, "ok, 32x22");
}
END_TEST

void add_saving_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_level_is_saved_into_a_pack, 0, 4);
    tcase_add_test(tests, a_folder_that_is_here_wins_over_a_pack);
    tcase_add_loop_test(tests, a_pack_lists_its_levels_and_takes_a_new_one, 0, COUNT(packs));
    tcase_add_test(tests, leaving_asks_before_changes_are_lost);
    tcase_add_test(tests, neither_an_unplayable_map_nor_a_changed_file_is_written_over);
    tcase_add_test(tests, a_map_that_the_game_refuses_can_be_mended);
    tcase_add_test(tests, a_builtin_or_new_level_is_saved_among_the_users);
    tcase_add_test(tests, leaving_goes_on_once_a_name_has_been_given);
    tcase_add_test(tests, a_read_only_map_offers_save_as);
    tcase_add_test(tests, save_as_makes_a_new_file_and_overwrites_none);
    tcase_add_test(tests, a_csv_stays_a_csv);
}
