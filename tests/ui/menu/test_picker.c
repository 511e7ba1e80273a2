#include "steps.h"
#include "suites.h"

#define HALL "name = Hall\nauthor = Ada\nfood = 9\n#######\n#..>..#\n#######\n"

START_TEST(the_picker_previews_a_level_with_its_best_score)
{
    put_file(DATA "maps/a-hall.txt", HALL);
    start("-m a-hall --name Bob");
    press(RIGHT);
    pass(1000);
    const app *ui = open_menu("--name Bob");
    type(RIGHT);
    click_on("box");
    assert_selected(ui, "box");
    click_on("a-hall");
    assert_shows("Hall   7x3   Best 20   by Ada");
    assert_shows("##############");
    type("\r");
    assert_selected(ui, "Level < a-hall >");
    press("\r");
    assert_shows("Score 0");
    assert_shows("Hall");
}
END_TEST

START_TEST(a_broken_file_is_explained_and_cannot_be_chosen)
{
    put_file(DATA "maps/torn.txt", "####\n#.%.\n####\n");
    app *ui = open_menu("");
    type(RIGHT "\t");
    press(HOME "\r");
    assert_shows(" torn.txt:2:3: '%'");
    assert_selected(ui, "torn");
    app_resize(ui, 20, 8);
    assert_shows("torn.txt:2:3:");
    ck_assert_str_eq(ui->user.chosen.map, "");
}
END_TEST

START_TEST(the_hosts_levels_and_packs_are_listed)
{
    put_file(HOST_DATA "maps/lobby.txt", HALL);
    put_pack(HOST_DATA "maps/halls", 2);
    const app *ui = open_menu("--kiosk --name Ada");
    type(RIGHT "\t" HOME);
    assert_selected(ui, "lobby");
    assert_shows("from this machine");
    assert_hides("halls");
    escape();
    escape();
    type("j" RIGHT "\t" HOME);
    assert_selected(ui, "halls/");
    assert_shows("Levels 2");
    type("\r");
    assert_selected(ui, "1 Hall 1");
    start("--kiosk --name Ada");
    press("j\r");
    assert_shows("Hall 1");
}
END_TEST

START_TEST(a_folder_that_was_played_is_among_the_packs_but_not_in_a_kiosk)
{
    put_pack("far/halls", 2);
    start("-m far/halls");
    assert_shows("Hall 1");
    open_menu("--kiosk --name Ada");
    type("j" RIGHT "\t");
    assert_shows("campaign");
    assert_hides("halls");
    const app *ui = open_menu("");
    type("j" RIGHT "\t" HOME);
    ck_assert_str_eq(selected_row(ui), "halls/ ");
    assert_shows("Levels 2");
    type("\r");
    assert_selected(ui, "1 Hall 1");
    open_menu("");
    assert_line("Campaign", "0 of 6 stars, halls");
}
END_TEST

void add_picker_tests(TCase *tests)
{
    tcase_add_test(tests, the_picker_previews_a_level_with_its_best_score);
    tcase_add_test(tests, a_broken_file_is_explained_and_cannot_be_chosen);
    tcase_add_test(tests, the_hosts_levels_and_packs_are_listed);
    tcase_add_test(tests, a_folder_that_was_played_is_among_the_packs_but_not_in_a_kiosk);
}
