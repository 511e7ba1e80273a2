#include "suites.h"
#include "support/driver.h"
#include "ui/screens/dialog.h"

static int32_t heard;

static void hear(screen *asker, app *ui, int32_t code)
{
    ck_assert_ptr_eq(asker, ui->screens.top);
    heard = code;
}

static app *ask(void)
{
    static const answer ways[] = {{'n', "No, thanks"}, {'y', "Yes, please"}};
    app *ui = start("");
    heard = 0;
    dialog_open(ui, "Tea", "Would you like some, or is it too late in the day for that by now?",
                ways, COUNT(ways), hear);
    return ui;
}

START_TEST(an_answer_is_chosen_by_key_by_enter_or_by_a_click)
{
    ask();
    press("Y");
    ck_assert_int_eq(heard, 'y');
    ask();
    press("\r");
    ck_assert_int_eq(heard, 'n');
    ask();
    press(DOWN "\r");
    ck_assert_int_eq(heard, 'y');
    app_resize(ask(), 20, 8);
    click(picture_find(picture(), "Yes, please"));
    ck_assert_int_eq(heard, 'y');
}
END_TEST

START_TEST(neither_esc_nor_a_paste_nor_another_key_answers)
{
    app_press(ask(), (key){.code = 'y', .pasted = true});
    press("qz ");
    assert_shows("Would you");
    escape();
    assert_hides("Would you");
    ck_assert_int_eq(heard, 0);
}
END_TEST

START_TEST(a_long_path_never_crowds_out_the_cause)
{
    problem why;
    app *ui = start("");
    problem_set(&why, formatted("%01500d", 0), "the disk is full");
    dialog_tell(ui, &why);
    assert_shows("the disk is full");
}
END_TEST

void add_dialog_tests(TCase *tests)
{
    tcase_add_test(tests, an_answer_is_chosen_by_key_by_enter_or_by_a_click);
    tcase_add_test(tests, neither_esc_nor_a_paste_nor_another_key_answers);
    tcase_add_test(tests, a_long_path_never_crowds_out_the_cause);
}
