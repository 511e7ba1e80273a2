#include "steps.h"
#include "suites.h"

static app *open_pack_screen(int32_t levels)
{
    put_pack(DATA "maps/halls", levels);
    app *ui = open_menu("");
    type("j" RIGHT "\t" HOME "\r");
    return ui;
}

START_TEST(the_campaign_screen_shows_stars_bests_and_totals)
{
    const app *ui = open_pack_screen(6);
    type("jj");
    assert_shows("Hall 3: eat 3");
    assert_shows("3 stars in 2 moves, 2 in 3");
    assert_shows("##############");
    press("\r");
    clear_level();
    escape();
    assert_shows("Stars 2/18   Cleared 1/6   Moves 3");
    assert_selected(ui, "1 Hall 1 ...");
    type("jj");
    assert_selected(ui, "3 Hall 3 **. 3");
    type("j");
    assert_selected(ui, "4 Hall 4 ...");
    type("j");
    ck_assert_str_eq(selected_row(ui), "5 Hall 5 ");
}
END_TEST

START_TEST(the_built_in_campaign_names_each_twist_and_explains_it)
{
    const app *ui = open_menu("");
    int32_t twisted = 0;
    type("j" RIGHT);
    for (int32_t i = 0; i < ui->campaign.pack.count; i++) {
        const pack_level *listed = &ui->campaign.pack.levels[i];
        assert_selected(ui, formatted("%d %s", (int)i + 1, listed->title));
        if (listed->twist != SNAKE_NO_TWIST) {
            assert_selected(ui, snake_twist_name(listed->twist));
            assert_shows(snake_twist_about(listed->twist));
            twisted++;
        }
        type(DOWN);
    }
    ck_assert_int_ge(twisted, 12);
}
END_TEST

static int32_t levels_read(const app *ui)
{
    int32_t count = 0;
    for (int32_t i = 0; i < ui->campaign.pack.count; i++)
        count += ui->campaign.pack.levels[i].is_read ? 1 : 0;
    return count;
}

START_TEST(of_a_large_pack_only_the_selected_level_is_read)
{
    for (int i = 1; i <= 12; i++)
        put_box(formatted(DATA "maps/huge/%d.txt", i), "name = Hall\n", 600, 600, 4, 4);
    put_file(CONFIG, "pack = huge\n");
    const app *ui = open_menu("");
    type("j" RIGHT);
    const int32_t at_first = levels_read(ui);
    ck_assert_int_le(at_first, 4);
    type(END);
    assert_selected(ui, "12 Hall");
    ck_assert_int_eq(levels_read(ui), at_first + 1);
}
END_TEST

START_TEST(a_level_that_is_not_open_cannot_be_played)
{
    open_pack_screen(5);
    type("jjj\r");
    assert_shows("Locked");
    assert_shows("Not open yet");
    press("k\r");
    assert_shows("Hall 3");
    assert_shows("Score 0");
}
END_TEST

START_TEST(tab_leads_from_a_pack_to_the_built_in_campaign)
{
    const app *ui = open_pack_screen(2);
    type("\t");
    assert_selected(ui, "halls/");
    type("j\r");
    assert_shows("Campaign");
    ui = open_menu("");
    assert_hides("halls");
    ck_assert_str_eq(ui->campaign.pack.path, "");
}
END_TEST

static app *reach_the_ending(int32_t levels)
{
    app *ui = open_pack_screen(levels);
    press("\r");
    for (int32_t i = 0; i < levels; i++) {
        clear_level();
        press("\r");
    }
    assert_shows("Pack halls complete!");
    return ui;
}

START_TEST(the_ending_tells_what_is_won_and_what_is_left)
{
    app *ui = reach_the_ending(4);
    assert_shows("9 of 12 stars");
    assert_shows("4 levels, 10 moves");
    assert_shows("Left to win: 3 stars, on Hall 3, Hall 4");
    app_resize(ui, 20, 8);
    assert_shows("9 of 12 stars");
    assert_shows("Left to win: 3");
    type("\r");
    assert_shows("Stars 9/12");
}
END_TEST

START_TEST(the_ending_celebrates_briefly_and_then_is_still)
{
    const app *ui = reach_the_ending(2);
    assert_shows("Every star is yours");
    assert_hides("******");
    pass(2000);
    assert_shows("******");
    ck_assert(app_due(ui) == NEVER);
}
END_TEST

START_TEST(a_broken_level_has_no_stars_to_win)
{
    put_pack(DATA "maps/halls", 2);
    put_file(DATA "maps/halls/2.txt", "broken");
    const app *ui = open_menu("");
    type("j" RIGHT "\t" HOME "\rj");
    assert_selected(ui, " !");
    assert_shows("2.txt:");
    assert_shows("Stars 0/3");
    press("k\r");
    clear_level();
    press("\r");
    assert_shows("3 of 3 stars");
}
END_TEST

START_TEST(a_continued_game_ends_its_own_pack_whichever_the_menu_has)
{
    put_pack("far", 1);
    put_file("far/campaign", "1 = 4 4\n");
    start("--mode campaign -m far");
    press(RIGHT);
    pass(MOVE_MS);
    stop();
    put_file(CONFIG, "mode = campaign\n");
    open_menu("");
    press("\rp");
    pass(3000);
    press("\r");
    assert_shows("Pack far complete!");
    assert_shows("3 of 3 stars");
}
END_TEST

void add_campaign_tests(TCase *tests)
{
    tcase_add_test(tests, the_campaign_screen_shows_stars_bests_and_totals);
    tcase_add_test(tests, the_built_in_campaign_names_each_twist_and_explains_it);
    tcase_add_test(tests, of_a_large_pack_only_the_selected_level_is_read);
    tcase_add_test(tests, a_level_that_is_not_open_cannot_be_played);
    tcase_add_test(tests, tab_leads_from_a_pack_to_the_built_in_campaign);
    tcase_add_test(tests, the_ending_tells_what_is_won_and_what_is_left);
    tcase_add_test(tests, the_ending_celebrates_briefly_and_then_is_still);
    tcase_add_test(tests, a_broken_level_has_no_stars_to_win);
    tcase_add_test(tests, a_continued_game_ends_its_own_pack_whichever_the_menu_has);
}
