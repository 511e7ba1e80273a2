#include "suites.h"
#include "support/driver.h"
#include "ui/screens/form.h"

#include <string.h>

static form_field accepted[2];
static int32_t acceptances;

static bool accept(screen *asker, app *ui, const form_field *fields, problem *why)
{
    (void)asker;
    (void)ui;
    if (strcmp(fields[0].value, "bad") == 0)
        return PROBLEM(why, "some/path", "that will not do");
    memcpy(accepted, fields, sizeof accepted);
    acceptances++;
    return true;
}

static app *open_form(void)
{
    app *ui = start("");
    form_open(ui, &(form){.title = "Ask",
                          .fields = {{"first", ""}, {"second", "two"}},
                          .count = 2,
                          .accept = accept});
    return ui;
}

static const struct {
    const char *keys, *first, *second;
} typings[] = {
    {"quick\tx", "quick", "twox"},
    {"Zo\303\253 \346\227\245", "Zo\303\253 \346\227\245", "two"},
    {"a\303\253\346\227\245\177\177b", "ab", "two"},
    {"\303\253c" LEFT LEFT "a" RIGHT "b" END "d", "a\303\253bcd", "two"},
    {"abc\033[H\033[3~" UP "\025", "bc", ""},
    {"8624", "8624", "two"},
};

START_TEST(what_is_typed_is_what_is_accepted)
{
    open_form();
    press(typings[_i].keys);
    press("\r");
    ck_assert_str_eq(accepted[0].value, typings[_i].first);
    ck_assert_str_eq(accepted[1].value, typings[_i].second);
}
END_TEST

START_TEST(a_paste_goes_into_the_field_and_nothing_in_it_is_a_command)
{
    static const int32_t codes[] = {'q',         K_ENTER,        K_TAB,  K_ESCAPE, 0xEB,
                                    K_BACKSPACE, K_CONTROL('u'), K_LEFT, '!'};
    app *ui = open_form();
    for (int32_t i = 0; i < COUNT(codes); i++)
        app_press(ui, (key){.code = codes[i], .pasted = true});
    press("\033[200~ a\rword\033[201~");
    ck_assert_int_eq(acceptances, 0);
    press("\r");
    assert_has(accepted[0].value, "q\303\253! a");
    assert_has(accepted[0].value, "word");
}
END_TEST

START_TEST(a_full_field_ends_with_a_whole_letter_and_shows_its_end)
{
    app *ui = open_form();
    app_resize(ui, 20, 8);
    for (int32_t i = 0; i < FORM_VALUE_SIZE; i++)
        app_press(ui, (key){.code = 0xEB, .pasted = true});
    press("z");
    assert_shows("%z");
    press("\r");
    ck_assert_uint_eq(strlen(accepted[0].value), FORM_VALUE_SIZE - 1);
}
END_TEST

START_TEST(a_field_of_words_goes_round_them_and_takes_no_text)
{
    static const char *const words[] = {"flip", "poison", NULL};
    form_open(
        start(""),
        &(form){.title = "Ask", .fields = {{"twist", "", words}}, .count = 1, .accept = accept});
    press("x" RIGHT);
    assert_shows("< flip >");
    press(LEFT "\033[200~y\033[201~");
    assert_shows("< - >");
    press(LEFT "\r");
    ck_assert_str_eq(accepted[0].value, "poison");
}
END_TEST

START_TEST(a_refused_form_stays_open_and_says_why)
{
    open_form();
    press("bad\r");
    assert_shows("that will not do");
    escape();
    assert_hides("second");
    ck_assert_int_eq(acceptances, 0);
}
END_TEST

void add_form_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_is_typed_is_what_is_accepted, 0, COUNT(typings));
    tcase_add_test(tests, a_paste_goes_into_the_field_and_nothing_in_it_is_a_command);
    tcase_add_test(tests, a_full_field_ends_with_a_whole_letter_and_shows_its_end);
    tcase_add_test(tests, a_field_of_words_goes_round_them_and_takes_no_text);
    tcase_add_test(tests, a_refused_form_stays_open_and_says_why);
}
