#include "suites.h"
#include "support/driver.h"

#include <stdio.h>
#include <utime.h>

static const struct {
    const char *text, *complaint;
} bad_settings[] = {
    {"\nspeed = 99", "c:2: speed must be a whole number from 1 to 60"},
    {"sped = 9", "c:1: 'sped' is not a setting"},
    {"fast please", "c:1: this is not a setting"},
    {"up = i\ndown2 = i", "c:2: 'i' is already the key for up"},
    {"up = F13", "c:1: 'F13' is not a key"},
    {"zoom = big", "c:1: zoom must be auto or a whole number from 1 to 16"},
    {"up =", "c:1: up needs a key"},
    {"left2 = q", "c: quit has no key left"},
    {"\xFF\xFEs", "c:1:1: this is UTF-16"},
};

static void keep_complaint(const problem *complaint, const char *path, void *last)
{
    (void)path;
    *(problem *)last = *complaint;
}

START_TEST(settings_apply_despite_a_bad_line_and_hints_follow_them)
{
    put_file(CONFIG, "\xEF\xBB\xBF# mine\r\nSpeed: 4 # slow\r\ntheme = pink\r\nname = \"A # B\"\r\n"
                     "up = i\r\nleft = J\r\ndown = k\r\nright = l\r\npause = ;, Tab\r\n");
    const app *ui = start("-m box --seed 3");
    const spot from = head();
    assert_shows("config:3: theme must be");
    ck_assert_str_eq(ui->user.chosen.name, "A # B");
    press(UP);
    assert_shows("ijkl to start   ; pause");
    press("I");
    pass(500);
    assert_head(from, 0, -2, '^');
    press("p?");
    assert_shows(";, Tab");
    start("-m box --speed 8 --seed 3");
    press("i");
    pass(500);
    assert_head(from, 0, -4, '^');
}
END_TEST

START_TEST(the_command_line_wins_over_a_map_and_that_over_the_settings)
{
    static const char *const cases[][2] = {{"-m box", "speed=20 food=3 rocks=2 "},
                                           {"-m torus", "speed=4 food=3"},
                                           {"-m torus -s 9 --food 2 --rocks 0", "speed=9 food=2 "},
                                           {"-m box", "Box (wrap)"},
                                           {"-m box --wrap=no", "width = 32"}};
    put_file(CONFIG, "speed = 20\nfood = 3\nrocks = 2\nwrap = on\n");
    for (int32_t i = 0; i < COUNT(cases); i++) {
        remove("r");
        start(formatted("%s --record r", cases[i][0]));
        stop();
        assert_has(get_file("r"), cases[i][1]);
    }
}
END_TEST

START_TEST(a_bad_setting_is_named_with_its_line)
{
    user_settings set;
    problem last = {0};
    settings_init(&set);
    settings_parse(&set, snake_text_of(bad_settings[_i].text), "c", keep_complaint, &last);
    assert_has(last.text, bad_settings[_i].complaint);
}
END_TEST

START_TEST(newer_settings_win_over_the_menus_memory)
{
    put_file(STATE "menu", "snake-menu = 1\ntheme = lcd\nmode = arcade\n");
    put_file(CONFIG, "theme = mono\n");
    utime(CONFIG, &(struct utimbuf){1, 2});
    ck_assert_str_eq(start("")->display.look->name, "lcd");
    utime(STATE "menu", &(struct utimbuf){1, 1});
    ck_assert_str_eq(start("")->display.look->name, "mono");
    pass(0);
    assert_shows("arcade");
}
END_TEST

START_TEST(the_users_settings_win_over_the_hosts)
{
    put_file(HOST_CONFIG, "theme = lcd\nlag = 200\npause = i\n");
    put_file(CONFIG, "theme = mono\nup = i\npause = o\ncolor = pink\n");
    const app *ui = start("-m box");
    ck_assert_str_eq(ui->display.look->name, "mono");
    ck_assert_str_eq(ui->display.notice, "");
    ck_assert_int_eq(ui->user.chosen.value[CHOICE_COLOUR], COLOUR_PINK);
    assert_shows("slow link 200 ms");
    start("-m box --lag auto");
    assert_hides("slow link");
}
END_TEST

void add_settings_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_setting_is_named_with_its_line, 0, COUNT(bad_settings));
    tcase_add_test(tests, settings_apply_despite_a_bad_line_and_hints_follow_them);
    tcase_add_test(tests, the_command_line_wins_over_a_map_and_that_over_the_settings);
    tcase_add_test(tests, newer_settings_win_over_the_menus_memory);
    tcase_add_test(tests, the_users_settings_win_over_the_hosts);
}
