#include "steps.h"
#include "suites.h"

#include "store/player/streak.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

START_TEST(enter_plays_at_once_with_the_last_choices)
{
    start("");
    press("jlsDj" RIGHT HOME "\r");
    assert_shows("Score 0");
    const app *ui = start("");
    const char *chosen = ui->user.chosen.map;
    ck_assert_str_ne(chosen, "");
    ck_assert_str_ne(chosen, LEVEL_DEFAULT);
    assert_shows("arcade");
    assert_shows(formatted("Level      %s", chosen));
    assert_shows("Speed      10");
    press("\r");
    assert_shows("Score 0");
    ck_assert_ptr_nonnull(strcasestr(picture(), chosen));
}
END_TEST

START_TEST(a_game_from_the_command_line_ignores_the_menus_choices)
{
    start("");
    press("jljjl");
    start("-m box --record r");
    stop();
    assert_has(get_file("r"), "table = classic bab7c2c1cd3b967e speed=8 ");
}
END_TEST

START_TEST(the_first_frame_waits_for_no_preview_and_then_the_menu_is_still)
{
    const app *ui = start("");
    assert_selected(ui, "Play");
    assert_hides("speed 8");
    pass(0);
    assert_shows("classic, speed 8");
    assert_shows("################");
    ck_assert(app_due(ui) == NEVER);
}
END_TEST

START_TEST(the_preview_has_the_rocks_and_food_of_the_game_that_enter_plays)
{
    put_file(CONFIG, "map = m\nrocks = 5\nzoom = 1\n");
    put_box(DATA "maps/m.txt", "", 14, 10, 4, 4);
    open_menu("");
    const spot corner = picture_find(picture(), "########");
    char *before = strdup(picture());
    press("\r");
    const spot played = picture_find(picture(), "########");
    for (int32_t y = 0; y < 10; y++)
        ck_assert_mem_eq(&before[(corner.y + y) * 81 + corner.x],
                         &picture()[(played.y + y) * 81 + played.x], 28);
    free(before);
}
END_TEST

START_TEST(the_menus_rival_is_the_computer)
{
    start("");
    press(DOWN LEFT LEFT);
    assert_shows("Rival      normal");
    press(UP "\r" RIGHT);
    pass(10000);
    assert_shows("Rounds 0 : 1");
}
END_TEST

START_TEST(options_are_on_a_page_of_their_own_and_are_remembered)
{
    const app *ui = open_menu("");
    assert_hides("Rocks");
    click_on("Options");
    type("ljlljlljljl");
    assert_selected(ui, "Colour < blue >");
    assert_shows("food 2, rocks 5");
    escape();
    assert_selected(ui, "Options wrap rocks food");
    ui = open_menu("--record r");
    ck_assert_int_eq(ui->display.zoom, 1);
    ck_assert_int_eq(ui->display.own_colour, COLOUR_BLUE);
    press("\r");
    assert_shows("Box (wrap)");
    stop();
    assert_has(get_file("r"), "food=2 rocks=5");
}
END_TEST

START_TEST(a_number_from_an_option_steps_to_its_neighbours)
{
    const app *ui = open_menu("--speed 7");
    type("jjjl");
    assert_selected(ui, "< 8 >");
    ui = open_menu("--speed 7");
    type("jjjh");
    assert_selected(ui, "< 6 >");
}
END_TEST

START_TEST(fixed_rules_cannot_be_changed_and_come_back_with_the_mode)
{
    const app *ui = open_menu("");
    type("jjjlkklll");
    assert_selected(ui, "daily");
    type("jl");
    assert_selected(ui, formatted("Level %s", levels_daily(NEW_YEAR_2027 / A_DAY)));
    type("jl\r");
    ck_assert_str_eq(selected_row(ui), "Speed fixed ");
    click_on("Options");
    type("l");
    ck_assert_str_eq(selected_row(ui), "Wrap fixed ");
    escape();
    type(HOME "jhhh");
    assert_shows("Speed      10");
    assert_hides("wrap");
}
END_TEST

START_TEST(the_daily_entry_has_its_date_level_best_and_streak)
{
    const int64_t today = NEW_YEAR_2027 / A_DAY;
    problem why;
    put_file(CONFIG, "mode = daily\nname = Ada\n");
    app *ui = open_menu("");
    assert_shows("No score today");
    game_plan plan;
    const game_request request = preferences_request(&ui->user);
    ck_assert(plan_make(&plan, &request, app_moment(ui), &why));
    const score entry = {snake_text_of(plan.table),
                         snake_text_of(plan.level),
                         snake_text_of("Bob"),
                         snake_text_of("2027-01-01 00:00:00"),
                         snake_text_of("abc"),
                         .points = 120,
                         .length = 15};
    ck_assert(
        scores_save(&entry, SCORES_ROW_PER_NAME, snake_text_of(""), &(score_standing){0}, &why));
    for (int64_t day = today - 3; day < today; day++)
        ck_assert(streak_save(&ui->user.who, "Ada", day, &why));
    ui = open_menu("");
    assert_shows(formatted("2027-01-01, %s", plan.level));
    assert_shows("Best 120, streak 3 days");
    app_resize(ui, 20, 8);
    assert_shows("2027-01-01");
    assert_shows("Best 120, streak 3");
    ui->clock.wall_time += A_DAY;
    type("jk");
    assert_shows("2027-01-02");
    plan_free(&plan);
}
END_TEST

START_TEST(the_arena_has_one_entry_and_is_a_mode_only_by_the_settings)
{
    const app *ui = open_menu("");
    ck_assert_int_eq(count_of(picture(), "Arena"), 1);
    type("j");
    for (int32_t i = 0; mode_at(i); i++) {
        type("l");
        assert_lacks(selected_row(ui), "arena");
    }
    stop();
    remove(STATE "menu");
    put_file(CONFIG, "mode = arena\n");
    ui = open_menu("");
    assert_hides("Rival");
    assert_shows("Up to eight snakes");
    assert_shows("xx");
    type("jlh");
    assert_selected(ui, "arena");
}
END_TEST

START_TEST(a_level_or_pack_that_is_gone_does_not_stop_enter)
{
    put_file(STATE "menu", "snake-menu = 1\nmap = gone\n");
    start("");
    assert_shows("gone is gone");
    press("\r");
    assert_shows("Box");
    stop();
    put_file(STATE "menu", "snake-menu = 1\nmode = campaign\npack = gone\n");
    start("");
    press("\r");
    assert_shows("Level 1");
}
END_TEST

START_TEST(a_level_that_goes_while_the_menu_is_open_does_not_stop_enter)
{
    put_corridor(DATA "maps/m.txt");
    put_file(STATE "menu", "snake-menu = 1\nmap = m\n");
    open_menu("");
    remove(DATA "maps/m.txt");
    press("\r");
    assert_shows("Score 0");
}
END_TEST

START_TEST(a_visitor_gets_no_editor_no_synth_and_a_memory_only_if_known)
{
    const app *ui = open_menu("--kiosk --name Ada");
    assert_hides("Editor");
    type("jljjjjll");
    assert_selected(ui, "Sound < off >");
    open_menu("--kiosk --name Ada");
    assert_shows("Mode       arcade");
    open_menu("--kiosk");
    type("Ada\r");
    assert_shows("Mode       classic");
    type("jll");
    open_menu("");
    assert_shows("Mode       classic");
}
END_TEST

START_TEST(wide_and_combining_characters_line_up)
{
    put_box("m", "name = e\xCC\x81\xE8\x9B\x87\xC2\x9B\xFF\n", 32, 22, 5, 5);
    const app *ui = start("-m m");
    const canvas_cell *title = &ui->display.page.cells[picture_find(picture(), "e%%  ?").x];
    ck_assert(title[0].accent == 0x301 && title[1].glyph == 0x86C7 && title[2].glyph == 0);
    ck_assert_int_eq(picture_find(picture(), "?").x, 70);
}
END_TEST

void add_menu_tests(TCase *tests)
{
    tcase_add_test(tests, enter_plays_at_once_with_the_last_choices);
    tcase_add_test(tests, a_game_from_the_command_line_ignores_the_menus_choices);
    tcase_add_test(tests, the_first_frame_waits_for_no_preview_and_then_the_menu_is_still);
    tcase_add_test(tests, the_preview_has_the_rocks_and_food_of_the_game_that_enter_plays);
    tcase_add_test(tests, the_menus_rival_is_the_computer);
    tcase_add_test(tests, options_are_on_a_page_of_their_own_and_are_remembered);
    tcase_add_test(tests, a_number_from_an_option_steps_to_its_neighbours);
    tcase_add_test(tests, fixed_rules_cannot_be_changed_and_come_back_with_the_mode);
    tcase_add_test(tests, the_daily_entry_has_its_date_level_best_and_streak);
    tcase_add_test(tests, the_arena_has_one_entry_and_is_a_mode_only_by_the_settings);
    tcase_add_test(tests, a_level_or_pack_that_is_gone_does_not_stop_enter);
    tcase_add_test(tests, a_level_that_goes_while_the_menu_is_open_does_not_stop_enter);
    tcase_add_test(tests, a_visitor_gets_no_editor_no_synth_and_a_memory_only_if_known);
    tcase_add_test(tests, wide_and_combining_characters_line_up);
}
