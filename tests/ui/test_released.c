/* What the releases have stored can still be played. */
#include "suites.h"
#include "support/driver.h"
#include "ui/play/play.h"
#include "ui/play/state.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int32_t unfinished;
} releases[] = {{"1.0", 4}, {"1.1", 2}, {"1.2", 3}};

START_TEST(released_games_continue_in_their_own_tables)
{
    unfinished_games list;
    problem why;
    put_home_of(releases[_i].name);
    char *before = strdup(run_snake("--scores")->out);
    ck_assert(unfinished_list(&list, &(profile){0}, &why));
    ck_assert_int_eq(list.count, releases[_i].unfinished);
    for (int32_t i = 0; i < list.count; i++) {
        unfinished_describe(&list.games[i], &(profile){0});
        app *ui = start("");
        ck_assert_msg(play_continue(ui, list.games[i].id, &why), "%s", why.text);
        assert_shows("Paused");
        if (strcmp(list.games[i].mode, "campaign") != 0) /* which is ranked by its moves */
            assert_shows(formatted("Score %d", (int)list.games[i].score));
        stop();
        ck_assert_str_eq(ui->report.trouble.text, "");
    }
    ck_assert_str_eq(run_snake("--scores")->out, before);
    free(before);
    unfinished_games_free(&list);
}
END_TEST

START_TEST(released_settings_and_menu_choices_apply)
{
    put_home_of(releases[_i].name);
    const app *ui = start("");
    char remembered[1024];
    choices_format(&ui->user.remembered, remembered, sizeof remembered);
    ck_assert_str_eq(ui->display.notice, "");
    ck_assert_str_eq(ui->user.chosen.name, "Ada");
    ck_assert_str_eq(remembered, strchr(get_file(STATE "menu"), '\n') + 1);
}
END_TEST

START_TEST(a_duel_of_1_2_goes_on_against_the_rival_that_it_began_with)
{
    problem why;
    put_home_of("1.2");
    app *ui = start("");
    ck_assert_msg(play_continue(ui, "06b39276f04d1146c", &why), "%s", why.text);
    const seat_plan *rival = &((play *)ui->screens.top)->game.plan.seats[1];
    ck_assert(rival->kind == SEAT_PILOT && rival->skill == SNAKE_NORMAL);
    press("b"); /* the settings' key for the pause */
    assert_hides("Paused");
}
END_TEST

void add_released_tests(TCase *tests)
{
    tcase_add_test(tests, a_duel_of_1_2_goes_on_against_the_rival_that_it_began_with);
    tcase_add_loop_test(tests, released_games_continue_in_their_own_tables, 0, COUNT(releases));
    tcase_add_loop_test(tests, released_settings_and_menu_choices_apply, 0, COUNT(releases));
}
