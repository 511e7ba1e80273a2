#include "suites.h"
#include "support/driver.h"

#include <stdio.h>
#include <string.h>

START_TEST(enter_plays_at_once_with_the_last_choices)
{
    start("");
    press("jlsDj" RIGHT "\033[H\r");
    assert_shows("Pocket");
    start("");
    assert_shows("arcade");
    assert_shows("Speed      10");
    press("\r");
    assert_shows("Pocket");
    start("-m box --record r");
    stop();
    assert_has(get_file("r"), "table = classic bab7c2c1cd3b967e speed=8 ");
}
END_TEST

START_TEST(the_menus_rival_is_the_computer)
{
    start("");
    press(DOWN LEFT LEFT);
    assert_shows("Rival      normal");
    press(UP "\r" RIGHT);
    pass(10000);
    assert_shows("Rounds 0 : 1");
}
END_TEST

START_TEST(the_picker_previews_and_lists_a_broken_file_harmlessly)
{
    put_file(DATA "maps/a-hall.txt",
             "name = Hall\nauthor = Ada\nfood = 9\n#######\n#..>..#\n#######\n");
    put_file(DATA "maps/b-torn.txt", "###\n#x.\n");
    start("-m a-hall");
    press(RIGHT);
    pass(1000);
    start("");
    click(picture_find(picture(), "Level"));
    pass(0);
    assert_shows("!b-torn");
    click(picture_find(picture(), "b-torn"));
    pass(0);
    assert_shows("b-torn.txt:2:2:");
    press("\r" UP);
    pass(0);
    assert_shows("Hall   7x3   Best 20   by Ada");
    assert_shows("##############");
    press("\r\r");
    assert_shows("Score 0");
    assert_shows("Hall");
    remove(DATA "maps/a-hall.txt");
    start("");
    press("\r");
    assert_shows("Box");
}
END_TEST

START_TEST(wide_and_combining_characters_line_up)
{
    put_box("m", "name = e\xCC\x81\xE8\x9B\x87\xC2\x9B\xFF\n", 32, 22, 5, 5);
    const app *ui = start("-m m");
    const canvas_cell *title = &ui->display.page.cells[picture_find(picture(), "e%%  ?").x];
    ck_assert(title[0].accent == 0x301 && title[1].glyph == 0x86C7 && title[2].glyph == 0);
    ck_assert_int_eq(picture_find(picture(), "?").x, 70);
}
END_TEST

void add_menu_tests(TCase *tests)
{
    tcase_add_test(tests, enter_plays_at_once_with_the_last_choices);
    tcase_add_test(tests, the_menus_rival_is_the_computer);
    tcase_add_test(tests, the_picker_previews_and_lists_a_broken_file_harmlessly);
    tcase_add_test(tests, wide_and_combining_characters_line_up);
}
