#include "keys.h"
#include "suites.h"
#include "support/driver.h"

#include <string.h>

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
    {"gg" HOME "glgg", ">v.....\n.......\n...v...\n.......\n.......\n"},
    {" z\1775\t\1773\r", ".....\n.....\n...#.\n"},
    {"eMine\t\t12\r", "name = Mine\nspeed = 12\n" FIELD},
    {" l l z\1772\ruuuy", ".......\n.......\n...##..\n.......\n.......\n"},
    {"\033[<0;34;10M\033[<32;40;10M\033[<0;40;10m\033[<2;36;10M",
     "#.##...\n.......\n.......\n.......\n.......\n"},
};

START_TEST(each_tool_draws_what_it_should_and_undoes)
{
    put_file("m", FIELD);
    start("--edit m --zoom 1");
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

START_TEST(portals_are_placed_in_pairs)
{
    put_file("m", FIELD);
    start("--edit m");
    press(HOME "o");
    assert_shows("A needs its other end");
    press(SAVE);
    assert_shows("Sorry");
    press("\rllo");
    assert_shows("Portal to 1,1");
    press("jollo" SAVE);
    assert_has(get_file("m"), "portals = AB\n");
    assert_has(get_file("m"), "A.A....\n..B.B..\n");
    /* Removing one end and placing it again moves it. */
    press("ojo" SAVE);
    assert_has(get_file("m"), "A.A....\n..B....\n....B..\n");
    assert_has(run_snake("--check-map m")->out, "ok, 7x5");
}
END_TEST

START_TEST(there_are_eight_starts_and_no_ninth)
{
    put_file("m", FIELD);
    start("--edit m");
    press(HOME "gjgjgjglllgkgkgkgllg");
    assert_shows("8 starts already");
    press(SAVE);
    ck_assert_int_eq(count_of(get_file("m"), ">"), 8);
}
END_TEST

START_TEST(the_form_has_every_key_of_a_map)
{
    put_file("m", FIELD);
    start("--edit m");
    press("e");
    for (int32_t i = 0; snake_map_key_name(i); i++)
        assert_shows(snake_map_key_name(i));
    click(picture_find(picture(), "rocks "));
    press("x\r");
    assert_shows("About this map");
    press("\0253\r" SAVE);
    ck_assert_str_eq(get_file("m"), "rocks = 3\n" FIELD);
}
END_TEST

START_TEST(the_twist_is_chosen_in_the_form)
{
    put_file("m", FIELD);
    start("--edit m");
    press("e");
    click(picture_find(picture(), "twist "));
    for (int32_t i = 0; i < 10 && !strstr(picture(), "flip"); i++)
        press(RIGHT);
    press("\r" SAVE);
    ck_assert_str_eq(get_file("m"), "twist = flip\n" FIELD);
    press("t");
    assert_shows(snake_twist_about(SNAKE_FLIP));
}
END_TEST

START_TEST(the_form_leaves_a_remark_that_begins_as_a_key)
{
    put_file("m", "twist: mind the corners\n" FIELD);
    start("--edit m");
    press("eYard\r" SAVE);
    ck_assert_str_eq(get_file("m"), "twist: mind the corners\nname = Yard\n" FIELD);
}
END_TEST

START_TEST(zoom_changes_the_size_of_cells_and_the_mouse_follows)
{
    put_file("m", "#......\n" FIELD);
    start("--edit m --zoom 1");
    ck_assert_int_eq(count_of(picture(), "#"), 2);
    press("++");
    ck_assert_int_eq(count_of(picture(), "#"), 18);
    const spot corner = picture_find(picture(), "#");
    click((spot){corner.x + 6 * 2 + 5, corner.y + 3 + 2, ' '});
    press("--" SAVE);
    assert_has(get_file("m"), "#......\n..#....\n");
    ck_assert_int_eq(count_of(picture(), "#"), 4);
}
END_TEST

START_TEST(a_large_map_can_be_seen_whole_and_crossed_quickly)
{
    put_box("m", "", 400, 400, 5, 5);
    start("--edit m");
    assert_hides("####");
    press("-");
    assert_shows("####");
    press("lllllllllllllll+");
    assert_shows("at 400,201");
}
END_TEST

START_TEST(a_large_map_is_surveyed_in_the_next_pause)
{
    put_box("m", "", 400, 400, 5, 5);
    const app *ui = start("--edit m");
    press("rlljj ");
    assert_hides("sealed");
    pass(200);
    assert_shows("1 sealed");
    press(SAVE);
    pass(1000);
    ck_assert(app_due(ui) == NEVER);
}
END_TEST

START_TEST(every_hint_is_in_the_help_and_can_be_clicked)
{
    put_file("m", FIELD);
    app *ui = start("--edit m");
    app_resize(ui, 120, 50);
    click(picture_find(picture(), "o portal"));
    assert_shows("A needs");
    click(picture_find(picture(), "u undo"));
    assert_hides("A needs");
    click(picture_find(picture(), "? help"));
    static const char *const rows[] = {"Space, Enter  ", "g, @  ",   "o  ", "u, y  ",    "t  ",
                                       "v, Ctrl-S  ",    "q, Esc  ", "p  ", "i, r, f  ", "z  "};
    for (int32_t i = 0; i < COUNT(rows); i++)
        assert_shows(formatted("  %s", rows[i]));
}
END_TEST

START_TEST(a_paste_draws_and_saves_nothing)
{
    put_file("m", FIELD);
    app *ui = start("--edit m");
    for (const char *c = "a very quick word"; *c; c++)
        app_press(ui, (key){.code = *c, .pasted = true});
    assert_hides("unsaved");
    assert_shows("at 4,3");
    ck_assert_str_eq(get_file("m"), FIELD);
}
END_TEST

void add_editor_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_tool_draws_what_it_should_and_undoes, 0, COUNT(drawings));
    tcase_add_test(tests, saving_keeps_the_style_and_an_unchanged_file_its_bytes);
    tcase_add_test(tests, a_border_moves_with_the_size);
    tcase_add_test(tests, sealed_rooms_and_dead_ends_show_while_drawing);
    tcase_add_test(tests, a_test_game_records_nothing_and_one_key_returns);
    tcase_add_test(tests, portals_are_placed_in_pairs);
    tcase_add_test(tests, there_are_eight_starts_and_no_ninth);
    tcase_add_test(tests, the_form_has_every_key_of_a_map);
    tcase_add_test(tests, the_twist_is_chosen_in_the_form);
    tcase_add_test(tests, the_form_leaves_a_remark_that_begins_as_a_key);
    tcase_add_test(tests, zoom_changes_the_size_of_cells_and_the_mouse_follows);
    tcase_add_test(tests, a_large_map_can_be_seen_whole_and_crossed_quickly);
    tcase_add_test(tests, a_large_map_is_surveyed_in_the_next_pause);
    tcase_add_test(tests, every_hint_is_in_the_help_and_can_be_clicked);
    tcase_add_test(tests, a_paste_draws_and_saves_nothing);
}
