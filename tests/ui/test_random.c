/* Seeded random keys, clicks, answers and resizes over every screen. Under the sanitizers this
 * finds what no scripted path does. */
#include "core/rng.h"
#include "suites.h"
#include "support/driver.h"

#include <string.h>

static const char *const beginnings[] = {
    "",
    "--kiosk",
    "--kiosk --name Ada --theme lcd",
    "--edit thimble",
    "--mode duel -m thimble --lag 200",
    "--mode campaign --food 500",
    "--mode daily --zoom 3",
    "--autopilot --theme blocks",
    "--autopilot --mode arena --theme mono",
    ("--replay " DATA "replays/last.replay"),
};

enum { STEPS = 2500 };

static app *begin(int32_t index)
{
    app *ui = start(beginnings[index]);
    link_start(&ui->link, ui->clock.now);
    return ui;
}

static void do_something(app *ui, rng *dice)
{
    static const char *const keys[] = {
        UP,  DOWN,      LEFT,   RIGHT, UP,  DOWN, "\r", "\r", " ",
        END, "\033[5~", "\177", "\t",  "p", "r",  "?",  "n",  "y",
        "x", "e",       "z",    "t",   "u", "g",  "i",  "m",  "c",
        "v", "1",       "+",    ".",   ",", "o",  "s",  "a",  "\033[200~a\rq\033[201~"};
    const int32_t kind = rng_below(dice, 44);
    link_take_unsent(&ui->link);
    if (kind == 0)
        app_resize(ui, 18 + rng_below(dice, 120), 7 + rng_below(dice, 40));
    else if (kind == 1)
        escape();
    else if (kind < 6)
        press(formatted("\033[<%d;%d;%dM", kind == 2 ? 32 : 0, rng_below(dice, 100),
                        rng_below(dice, 30)));
    else if (kind < 10)
        pass(rng_below(dice, 600));
    else if (kind < 14)
        press(ANSWER ANSWER ANSWER);
    else
        press(keys[rng_below(dice, COUNT(keys))]);
}

START_TEST(random_use_breaks_nothing)
{
    rng dice = {(uint64_t)_i};
    put_released_home();
    app *ui = begin(_i);
    for (int32_t step = 0; step < STEPS; step++) {
        do_something(ui, &dice);
        if (ui->report.failed)
            ck_abort_msg("step %d fails: %s", (int)step, ui->report.trouble.text);
        if (!ui->screens.top)
            ui = begin(_i);
        const char *shown = picture();
        if (strspn(shown, " \n") == strlen(shown))
            ck_abort_msg("the screen is blank at step %d", (int)step);
    }
    stop();
    ck_assert_str_eq(run_snake("--scores")->err, "");
}
END_TEST

void add_random_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_use_breaks_nothing, 0, COUNT(beginnings));
}
