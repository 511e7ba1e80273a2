/* A paused game with a bot goes on move by move. */
#include "suites.h"
#include "support/driver.h"
#include "ui/play/play.h"
#include "ui/play/state.h"

#include <poll.h>

/* Serves the bot, as the terminal's loop would, until the screen has that text. */
static void await(app *ui, const char *text)
{
    for (int32_t i = 0; i < 200 && count_of(picture(), text) == 0; i++) {
        struct pollfd waits[BOT_PIPES];
        bot_list_waits(ui->bots.each[0], waits);
        poll(waits, BOT_PIPES, 20);
        app_tick(ui);
    }
    assert_shows(text);
}

START_TEST(each_step_waits_for_the_bots_own_answer)
{
    put_box("m", "", 20, 20, 5, 5);
    put_file("bot.sh", "for way in down left; do read -r _; echo $way; done; sleep 9\n");
    app *ui = start("-m m --seed 1");
    const bot_timing timing = {.timeout_ms = BOT_USUAL_TIMEOUT_MS};
    ui->bots = (bot_list){{bot_new("sh bot.sh", "ada", 1, timing)}, 1};
    game_request request = preferences_request(&ui->user);
    request.autopilot = true;
    request.bots = &ui->bots;
    problem why;
    ck_assert(play_open(ui, &request, &why));
    assert_shows("ada");

    const snake_player *snake = session_snake(&((play *)ui->screens.top)->game, 0);
    const snake_cell first = snake->head;
    press("p..");
    assert_shows("Paused after move 0   . waiting for the bot");
    await(ui, "after move 2");
    ck_assert_int_eq(snake->head, first + 20 - 1);
    pass(1000);
    assert_shows("Paused after move 2");

    bot *program = ui->bots.each[0];
    stop();
    bot_free(program);
}
END_TEST

START_TEST(a_game_without_a_bot_takes_no_steps)
{
    start("-m box");
    press(RIGHT "p");
    const spot before = head();
    press(".");
    assert_hides("one move on");
    assert_head(before, 0, 0, '>');
}
END_TEST

void add_steps_tests(TCase *tests)
{
    tcase_add_test(tests, each_step_waits_for_the_bots_own_answer);
    tcase_add_test(tests, a_game_without_a_bot_takes_no_steps);
}
