/* Every screen of the menu, in windows of many sizes. */
#include "steps.h"
#include "suites.h"

static const char *const themes[] = {"garden", "classic", "mono", "lcd", "colourblind"};

static const struct {
    const char *keys; /* from the top of the menu */
    const char *selected, *hint;
} screens[] = {
    {"", "Continue", "Enter play"},
    {END, "Quit", "Enter choose"},
    {END "kkkkkk\r" END, "Back", "Enter choose"},
    {RIGHT END, "[ ]", "x discard"},
    {"jjj\r", "box", "Enter choose"},
    {END "kkkk\r" END, "Box", "Enter open"},
    {END "kkkk\r\r", "Ada", "Enter replay"},
    {"jjllj\r" HOME, "[", "Enter play"},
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
        ck_assert(app_due(ui) == NEVER);
    }
}
END_TEST

void add_size_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_selection_and_a_hint_show_at_any_size_and_all_is_ascii, 0,
                        COUNT(screens));
}
