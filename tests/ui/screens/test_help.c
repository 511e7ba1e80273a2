#include "suites.h"
#include "support/driver.h"
#include "ui/screens/help.h"

START_TEST(help_stays_aligned_when_an_action_has_no_key)
{
    put_file(CONFIG, "pause = m\n");
    help_open_game(start(""));
    ck_assert_int_eq(picture_find(picture(), "(no key)").y, picture_find(picture(), "Mute").y);
    ck_assert_int_eq(picture_find(picture(), "Mute").x, picture_find(picture(), "This help").x);
}
END_TEST

START_TEST(help_tells_of_every_mode_twist_and_thing_on_the_board)
{
    app *ui = start("");
    app_resize(ui, 100, 60);
    help_open_game(ui);
    for (snake_mode mode = 0; mode < SNAKE_MODE_COUNT; mode++)
        assert_shows(formatted("  %s  ", snake_mode_name(mode)));
    for (snake_twist twist = SNAKE_RUBBLE; twist < SNAKE_TWIST_COUNT; twist++)
        assert_shows(snake_twist_about(twist));
    assert_shows("portal");
    assert_shows("% poison");
    assert_shows("ghost");
    assert_shows("1, 2, 3, 4");
    assert_shows("pauses first");
    assert_shows("Next theme");
    assert_shows("man snake-bot");
}
END_TEST

START_TEST(help_scrolls_to_its_end_in_the_smallest_window)
{
    app *ui = start("");
    app_resize(ui, 20, 8);
    help_open_game(ui);
    assert_shows("more below");
    press(END DOWN DOWN);
    assert_hides("more below");
    press(UP);
    assert_shows("more below");
    press("\033[H");
    assert_shows("Keys");
}
END_TEST

void add_help_tests(TCase *tests)
{
    tcase_add_test(tests, help_stays_aligned_when_an_action_has_no_key);
    tcase_add_test(tests, help_tells_of_every_mode_twist_and_thing_on_the_board);
    tcase_add_test(tests, help_scrolls_to_its_end_in_the_smallest_window);
}
