#include "suites.h"
#include "support/driver.h"

#include <string.h>

#define SAVE "\023"
#define HOME "\033[H\033[5~"
#define FIELD ".......\n.......\n.......\n.......\n.......\n"

static const struct {
    const char *keys, *after;
} drawings[] = {
    {" " RIGHT " " LEFT " ", ".......\n.......\n....#..\n.......\n.......\n"},
    {HOME "pdds"
          "pa"
          "ps",
     "###....\n.......\n.......\n.......\n.......\n"},
    {HOME "illlllljj ", "##.....\n..###..\n.....##\n.......\n.......\n"},
    {HOME "rlljj ", "###....\n#.#....\n###....\n.......\n.......\n"},
    {HOME "flljj "
          "ihkx",
     "###....\n#.#....\n##.....\n.......\n.......\n"},
    {HOME "mmml ", ".#...#.\n.......\n.......\n.......\n.#...#.\n"},
    {HOME " jl c", "#.....#\n.#...#.\n.......\n.......\n.......\n"},
    {"gg" HOME "glg", ">......\n.......\n...v...\n.......\n.......\n"},
    {" z\1775\t\1773\r", ".....\n.....\n...#.\n"},
    {"eMine\t\t12\r", "name = Mine\nspeed = 12\n" FIELD},
    {" l l z\1772\ruuuy", ".......\n.......\n...##..\n.......\n.......\n"},
    {"\033[<0;34;10M\033[<32;40;10M\033[<0;40;10m\033[<2;36;10M",
     "#.##...\n.......\n.......\n.......\n.......\n"},
};

START_TEST(each_tool_draws_what_it_should_and_undoes)
{
    put_file("m", FIELD);
    start("--edit m");
    press(drawings[_i].keys);
    press(SAVE);
    ck_assert_str_eq(get_file("m"), drawings[_i].after);
    press("uuuuuuuu" SAVE);
    ck_assert_str_eq(get_file("m"), FIELD);
}
END_TEST

START_TEST(saving_keeps_the_style_and_an_unchanged_file_its_bytes)
{
    const char *untidy = "; mine\r\nSpeed: 6\r\n\r\n1,1,1,1 \r\n\r\n1,0,0,1\r\n1,0,0,1\n# the end";
    put_file("m", untidy);
    start("--edit m");
    press(SAVE "  " SAVE);
    ck_assert_str_eq(get_file("m"), untidy);
    press(" " SAVE);
    ck_assert_str_eq(get_file("m"),
                     "; mine\r\nSpeed: 6\r\n\r\n1,1,1,1\r\n1,0,1,1\r\n1,0,0,1\r\n# the end");
}
END_TEST

START_TEST(a_border_moves_with_the_size)
{
    start("--edit new.txt");
    press("z\0255\t\0254\r" SAVE);
    ck_assert_str_eq(get_file("new.txt"), "#####\n#   #\n#   #\n#####\n");
}
END_TEST

START_TEST(sealed_rooms_and_dead_ends_show_while_drawing)
{
    start("--edit new.txt");
    press("rlljj ");
    assert_shows("##~~##");
    assert_shows("1 sealed");
    press("k ");
    assert_shows("2 dead-end");
    assert_shows("##! ");
}
END_TEST

START_TEST(a_test_game_records_nothing_and_one_key_returns)
{
    put_corridor("m");
    start("--edit m");
    press("t" RIGHT);
    pass(3 * MOVE_MS);
    assert_shows("Score 30");
    press("t");
    assert_shows("14x3");
    ck_assert(!file_exists(".local"));
}
END_TEST

START_TEST(changes_are_never_dropped_unasked)
{
    put_file("m", FIELD);
    const app *ui = start("--edit m");
    press(" q");
    assert_shows("unsaved changes");
    escape();
    stop();
    ck_assert_str_eq(get_file("m"), FIELD);
    start("--edit m");
    press("\rq\r");
    ck_assert_ptr_null(ui->screens.top);
    assert_has(get_file("m"), "...#...");
    ck_assert_int_eq(files_in(STATE "recovered"), 0);
    start("--edit m");
    press(" qn");
    assert_has(get_file("m"), "...#...");
    ck_assert_int_eq(files_in(STATE "recovered"), 0);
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
}
END_TEST

START_TEST(a_builtin_or_new_level_is_saved_among_the_users)
{
    for (int32_t i = 0; i < 2; i++) {
        start("--edit gates");
        press(" " SAVE);
    }
    assert_has(get_file(DATA "maps/my-gates-2.txt"), "points = 100");
    start("");
    click(picture_find(picture(), "Editor"));
    press("\r" SAVE "my-gates\r");
    assert_shows("already a level");
    press("\025../up\r");
    assert_shows("may not");
    press("\025den\r");
    ck_assert_int_eq(files_in(DATA "maps"), 3);
    assert_has(run_snake("--check-map den")->out, "32x22, 600 floor");
}
END_TEST

void add_editor_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_tool_draws_what_it_should_and_undoes, 0, COUNT(drawings));
    tcase_add_test(tests, saving_keeps_the_style_and_an_unchanged_file_its_bytes);
    tcase_add_test(tests, a_border_moves_with_the_size);
    tcase_add_test(tests, sealed_rooms_and_dead_ends_show_while_drawing);
    tcase_add_test(tests, a_test_game_records_nothing_and_one_key_returns);
    tcase_add_test(tests, changes_are_never_dropped_unasked);
    tcase_add_test(tests, neither_an_unplayable_map_nor_a_changed_file_is_written_over);
    tcase_add_test(tests, a_builtin_or_new_level_is_saved_among_the_users);
}
