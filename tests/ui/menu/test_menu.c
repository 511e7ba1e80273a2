#include "suites.h"
#include "support/driver.h"

#include "core/rng.h"

#include <stdio.h>
#include <string.h>
#include <utime.h>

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
    assert_shows("!b-torn");
    click(picture_find(picture(), "b-torn"));
    assert_shows("b-torn.txt:2:2: 'x'");
    press("\r" UP);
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
        start(formatted("%s --record r", cases[i][0]));
        stop();
        assert_has(get_file("r"), cases[i][1]);
    }
}
END_TEST

static const struct {
    const char *text, *complaint;
} bad_settings[] = {
    {"\nspeed = 99", "c:2: speed must be a whole number from 1 to 60"},
    {"sped = 9", "c:1: 'sped' is not a setting"},
    {"fast please", "c:1: this is not a setting"},
    {"up = i\ndown2 = i", "c:2: 'i' is already the key for up"},
    {"up = F13", "c:1: 'F13' is not a key"},
    {"up =", "c:1: up needs a key"},
    {"left2 = q", "c: quit has no key left"},
    {"\xFF\xFEs", "c:1:1: this is UTF-16"},
};

static void keep_complaint(const problem *complaint, const char *path, void *last)
{
    (void)path;
    *(problem *)last = *complaint;
}

START_TEST(a_bad_setting_is_named_with_its_line)
{
    settings set;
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
    assert_shows("arcade");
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

static const char *const monkey_starts[] = {"", "--kiosk", "--edit thimble",
                                            "--mode duel -m thimble", "--autopilot --theme blocks"};

/* Under the sanitizers this finds what no scripted path does. */
START_TEST(random_use_breaks_nothing)
{
    static const char *const keys[] = {
        UP,     DOWN, LEFT,     RIGHT, UP,  DOWN, "\r", "\r", " ", END, "\033[5~",
        "\177", "\t", "\033\r", "p",   "r", "?",  "n",  "y",  "x", "e", "z",
        "t",    "u",  "g",      "i",   "m", "c",  "v",  "1",  "+", ".", ","};
    rng dice = {(uint64_t)_i};
    app *ui = start(monkey_starts[_i]);
    for (int32_t step = 0; step < 6000; step++) {
        const int32_t kind = rng_below(&dice, 40);
        if (kind == 0)
            app_resize(ui, 18 + rng_below(&dice, 90), 7 + rng_below(&dice, 24));
        else if (kind == 1)
            escape();
        else if (kind < 6)
            press(formatted("\033[<%d;%d;%dM", kind == 2 ? 32 : 0, rng_below(&dice, 100),
                            rng_below(&dice, 30)));
        else if (kind < 10)
            pass(rng_below(&dice, 600));
        else
            press(keys[rng_below(&dice, COUNT(keys))]);
        ck_assert(!ui->report.failed);
        ui = ui->screens.top ? ui : start(monkey_starts[_i]);
        if (strspn(picture(), " \n") == strlen(picture()))
            ck_abort_msg("the screen is blank at step %d", step);
    }
    stop();
    ck_assert_str_eq(run_snake("--scores")->err, "");
}
END_TEST

void add_menu_tests(TCase *tests)
{
    tcase_add_test(tests, enter_plays_at_once_with_the_last_choices);
    tcase_add_test(tests, the_menus_rival_is_the_computer);
    tcase_add_test(tests, the_picker_previews_and_lists_a_broken_file_harmlessly);
    tcase_add_test(tests, settings_apply_despite_a_bad_line_and_hints_follow_them);
    tcase_add_test(tests, the_command_line_wins_over_a_map_and_that_over_the_settings);
    tcase_add_loop_test(tests, a_bad_setting_is_named_with_its_line, 0, COUNT(bad_settings));
    tcase_add_test(tests, newer_settings_win_over_the_menus_memory);
    tcase_add_test(tests, wide_and_combining_characters_line_up);
    tcase_add_loop_test(tests, random_use_breaks_nothing, 0, COUNT(monkey_starts));
}
