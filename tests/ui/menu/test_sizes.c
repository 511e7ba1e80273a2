/* Every screen of the menu, in windows of many sizes and under random keys. */
#include "steps.h"
#include "suites.h"

#include "core/rng.h"

#include <string.h>

enum { SEEDS = 4 };

static const char *const themes[] = {"garden", "classic", "mono", "lcd", "colourblind"};

static const struct {
    const char *keys; /* from the top of the menu */
    const char *selected, *hint;
} screens[] = {
    {"", "Continue", "Enter continue"},      {END, "More", "Enter open"},
    {END "\r" END, "Help", "Enter open"},    {RIGHT END, "Rocks", "Enter play"},
    {"\t" END, "0", "Enter continue"},       {RIGHT "\t", "box", "Enter choose"},
    {END "k\r\t", "Gate", "Enter open"},     {END "k\r", "Ada", "Enter replay"},
    {"j" RIGHT HOME, "Torus", "Enter play"},
};

START_TEST(the_selection_and_a_hint_show_at_any_size_and_all_is_ascii)
{
    static const int32_t widths[] = {20, 29, 36, 41, 55, 63, 80, 120, 200};
    static const int32_t heights[] = {8, 12, 17, 20, 23, 24, 30, 55};
    put_released_home();
    put_file(STATE "menu", "snake-menu = 1\n");
    app *ui = open_menu("");
    type(screens[_i].keys);
    for (int32_t i = 0; i < COUNT(widths) * COUNT(heights); i++) {
        ui->user.chosen.value[CHOICE_THEME] =
            choice_value_find(CHOICE_THEME, snake_text_of(themes[i % COUNT(themes)]));
        app_resize(ui, widths[i % COUNT(widths)], heights[i / COUNT(widths)]);
        assert_selected(ui, screens[_i].selected);
        assert_shows(screens[_i].hint);
        /* A player in the released home is called Zoë. */
        ck_assert_int_eq(count_of(picture(), "%"), count_of(picture(), "Zo%"));
        pass(0);
        ck_assert(app_due(ui) > ui->clock.now + 3600 * SECOND);
    }
}
END_TEST

/* No time passes, so that it stays among the lists and out of games. */
START_TEST(random_keys_in_the_lists_break_nothing)
{
    static const char *const keys[] = {UP,   DOWN, DOWN, LEFT, RIGHT, "\r", "\r",
                                       "\t", HOME, END,  " ",  "t",   "x",  "y"};
    rng dice = {(uint64_t)_i};
    put_released_home();
    put_pack(DATA "maps/halls", 5);
    put_file(DATA "maps/halls/2.txt", "broken");
    put_file(DATA "maps/wreck/1.txt", "broken");
    put_file(STATE "unfinished/abc.replay", "broken");
    app *ui = open_menu("");
    for (int32_t step = 0; step < 1500; step++) {
        const int32_t kind = rng_below(&dice, 20);
        if (kind == 0)
            app_resize(ui, 20 + rng_below(&dice, 100), 8 + rng_below(&dice, 30));
        else if (kind < 4)
            escape();
        else if (kind < 7)
            pass(0);
        else if (!ui->screens.top->below && strstr(selected_row(ui), "Friends"))
            press(UP); /* it would open a room */
        else
            press(keys[rng_below(&dice, COUNT(keys))]);
        ck_assert_str_eq(ui->report.trouble.text, "");
        if (!ui->screens.top)
            ui = open_menu("");
    }
}
END_TEST

void add_size_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_selection_and_a_hint_show_at_any_size_and_all_is_ascii, 0,
                        COUNT(screens));
    tcase_add_loop_test(tests, random_keys_in_the_lists_break_nothing, 0, SEEDS);
}
