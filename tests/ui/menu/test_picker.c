#include "steps.h"
#include "suites.h"

#define HALL "name = Hall\nauthor = Ada\nfood = 9\n#######\n#..>..#\n#######\n"

START_TEST(the_picker_previews_a_level_with_the_players_own_best)
{
    put_file(DATA "maps/a-hall.txt", HALL);
    start("-m a-hall --name Bob");
    press(RIGHT);
    pass(1000);
    open_menu("--name Cy");
    type("jj\r" HOME);
    assert_shows("Hall   7x3   by Ada");
    const app *ui = open_menu("--name Bob");
    click_on("Level");
    assert_selected(ui, "box");
    click_on("a-hall");
    assert_shows("Hall   7x3   Best 20   by Ada");
    assert_shows("##############");
    type("\r");
    assert_selected(ui, "Play");
    press("\r");
    assert_shows("Score 0");
    assert_shows("Hall");
}
END_TEST

START_TEST(a_broken_file_is_marked_explained_and_cannot_be_chosen)
{
    put_file(DATA "maps/torn.txt", "####\n#.%.\n####\n");
    app *ui = open_menu("");
    type("jj\r" HOME "j");
    assert_shows("!torn");
    press("k\r");
    assert_shows(" torn.txt:2:3: '%'");
    assert_selected(ui, "!torn");
    app_resize(ui, 20, 8);
    assert_shows("torn.txt:2:3:");
    ck_assert_str_eq(ui->user.chosen.map, "");
}
END_TEST

START_TEST(the_hosts_levels_and_packs_are_listed)
{
    put_file(HOST_DATA "maps/lobby.txt", HALL);
    put_pack(HOST_DATA "maps/tour", 2);
    const app *ui = open_menu("--kiosk --name Ada");
    type("jj\r" HOME);
    assert_selected(ui, "lobby host");
    type("j");
    assert_selected(ui, "tour/ pack");
    assert_shows("Pack of 2");
    type("\r");
    assert_selected(ui, "[ ] 1 Hall 1");
    start("--kiosk --name Ada");
    press("\r");
    assert_shows("Hall 1");
}
END_TEST

START_TEST(choosing_a_level_leaves_the_daily_game_and_says_so)
{
    put_file(CONFIG, "mode = daily\n");
    const app *ui = open_menu("");
    type("jj\r");
    assert_selected(ui, levels_daily(NEW_YEAR_2027 / A_DAY));
    assert_shows("leave the daily mode");
    escape();
    assert_shows("Mode       daily");
    type("\r\r");
    assert_shows("Mode is now classic, not daily");
    assert_shows("Mode       classic");
}
END_TEST

START_TEST(a_key_waits_for_no_more_than_one_file)
{
    for (int i = 0; i < 60; i++)
        put_file(formatted(DATA "maps/%d.txt", i), "####\n#.%.\n####\n");
    app *ui = open_menu("");
    press("jj\r" HOME);
    assert_hides("!");
    for (int32_t read = 1; read <= 22; read++) {
        app_tick(ui);
        ck_assert_int_eq(count_of(picture(), "\n!"), read);
    }
    ck_assert(app_due(ui) == NEVER);
}
END_TEST

void add_picker_tests(TCase *tests)
{
    tcase_add_test(tests, the_picker_previews_a_level_with_the_players_own_best);
    tcase_add_test(tests, a_broken_file_is_marked_explained_and_cannot_be_chosen);
    tcase_add_test(tests, the_hosts_levels_and_packs_are_listed);
    tcase_add_test(tests, choosing_a_level_leaves_the_daily_game_and_says_so);
    tcase_add_test(tests, a_key_waits_for_no_more_than_one_file);
}
