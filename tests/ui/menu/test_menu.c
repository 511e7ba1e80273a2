#include "steps.h"
#include "suites.h"

#include "base/dates.h"
#include "store/player/streak.h"
#include "ui/screens/picker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

START_TEST(the_title_page_has_six_lines_that_say_where_the_player_stands)
{
    put_pack(DATA "maps/halls", 4);
    put_file(CONFIG, "pack = halls\n");
    start("--mode campaign -m halls");
    clear_level();
    const app *ui = open_menu("");
    assert_selected(ui, "Play Box, classic");
    assert_line("Campaign", "3 of 12 stars, halls");
    assert_line("Friends", "nobody playing");
    assert_line("Scores", "none yet (Box, classic)");
    assert_line("More", "garden theme");
    type(END);
    ck_assert_int_eq(((const picker *)ui->screens.top)->count, 6);
    assert_selected(ui, "More");
}
END_TEST

START_TEST(enter_plays_at_once_with_the_last_choices)
{
    start("");
    press(RIGHT "ljljl\r");
    assert_shows("Score 0");
    const app *ui = open_menu("");
    const char *chosen = ui->user.chosen.map;
    ck_assert_str_ne(chosen, "");
    ck_assert_str_ne(chosen, LEVEL_DEFAULT);
    assert_shows(formatted("arcade, speed %d", (int)ui->user.remembered.value[CHOICE_SPEED]));
    start("");
    press("\r");
    assert_shows("Score 0");
    ck_assert_ptr_nonnull(strcasestr(picture(), chosen));
}
END_TEST

START_TEST(enter_plays_from_every_line_beside_play)
{
    open_menu("");
    type(RIGHT);
    for (int32_t i = 0; i < _i; i++)
        type(DOWN);
    press("\r");
    assert_shows("Score 0");
}
END_TEST

START_TEST(a_game_from_the_command_line_ignores_the_menus_choices)
{
    start("");
    press(RIGHT "jljl");
    start("-m box --record r");
    stop();
    assert_has(get_file("r"), "table = classic bab7c2c1cd3b967e speed=8 ");
}
END_TEST

START_TEST(the_first_frame_waits_for_no_file_and_then_the_menu_is_still)
{
    const app *ui = start("");
    ck_assert_str_eq(selected_row(ui), "Play > ");
    assert_hides("stars");
    ck_assert_int_eq(ui->campaign.pack.count, 0);
    pass(0);
    assert_shows("classic, speed 8");
    assert_shows("################");
    ck_assert(app_due(ui) > ui->clock.now + 3600 * SECOND);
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

START_TEST(the_menus_rival_is_the_computer_and_takes_the_place_of_the_twist)
{
    open_menu("");
    type(RIGHT "jjjlkk" LEFT LEFT);
    assert_line("Mode", "< duel");
    assert_line("Rival", "even");
    assert_hides("Twist");
    type("jj");
    assert_shows("as well as you do");
    press("\r" RIGHT);
    pass(10000);
    assert_shows("Rounds 0 : 1");
}
END_TEST

START_TEST(rules_and_settings_are_remembered)
{
    open_menu("");
    type(RIGHT "jjjjljljl");
    assert_line("Wrap", "yes");
    escape();
    type(END "\rljljjjljljl");
    assert_line("Colour", "blue");
    const app *ui = open_menu("--record r");
    ck_assert_int_eq(ui->display.zoom, 1);
    ck_assert_int_eq(ui->display.own_colour, COLOUR_BLUE);
    ck_assert_int_eq(ui->user.chosen.value[CHOICE_GLIDE], false);
    ck_assert_int_eq(ui->user.chosen.value[CHOICE_GHOST], false);
    press("\r");
    assert_shows("Box (wrap)");
    stop();
    assert_has(get_file("r"), "food=2 rocks=5");
}
END_TEST

START_TEST(a_number_steps_to_its_neighbours_and_past_the_end_is_the_levels_own)
{
    const app *ui = open_menu("--speed 7");
    type(RIGHT "jjl");
    assert_selected(ui, "< 8 >");
    ui = open_menu("--speed 7");
    type(RIGHT "jjh");
    assert_selected(ui, "< 6 >");
    put_box(DATA "maps/m.txt", "speed = 25\n", 14, 10, 4, 4);
    stop();
    put_file(STATE "menu", "snake-menu = 1\nmap = m\n");
    ui = open_menu("");
    type(RIGHT "jj");
    assert_selected(ui, "< 25 >");
    type("lll");
    assert_selected(ui, "< 60 >");
    type("l");
    assert_selected(ui, "< 25 >");
    ck_assert_int_eq(ui->user.chosen.value[CHOICE_SPEED], UNSET);
}
END_TEST

START_TEST(the_modes_beside_play_are_those_without_a_line_of_their_own)
{
    static const char *const offered[] = {"arcade", "duel", "blockade", "classic"};
    const app *ui = open_menu("");
    type(RIGHT "j");
    for (int32_t i = 0; i < COUNT(offered); i++) {
        type("l");
        assert_selected(ui, offered[i]);
    }
}
END_TEST

START_TEST(a_theme_shows_at_once_from_the_title_page_and_from_more)
{
    const app *ui = open_menu("");
    click_on("t try blocks theme");
    ck_assert_str_eq(ui->display.look->name, "blocks");
    assert_line("More", "blocks theme");
    assert_shows("t theme");
    click_on("More");
    type("ll");
    assert_selected(ui, "Theme < mono >");
    ck_assert_str_eq(ui->display.look->name, "mono");
    ck_assert_str_eq(start("")->display.look->name, "mono");
}
END_TEST

START_TEST(the_name_is_set_in_more_and_remembered_but_an_option_wins)
{
    open_menu("");
    type(END "\rjj\r\025\r");
    assert_shows("may not be empty");
    type("Ada L\r");
    assert_line("Name", "Ada L");
    ck_assert_str_eq(start("")->user.chosen.name, "Ada L");
    ck_assert_str_eq(start("--name Bob")->user.chosen.name, "Bob");
    press("t");
    ck_assert_str_eq(start("")->user.chosen.name, "Ada L");
}
END_TEST

static const char *const odd_names[] = {"Ada #1", "O'Hara \"Al\"", "; Ada", "a = b", "Zo\303\253"};

START_TEST(a_name_that_looks_like_a_comment_or_a_setting_is_remembered_whole)
{
    open_menu("");
    type(formatted(END "\rjj\r\025%s\r", odd_names[_i]));
    ck_assert_str_eq(start("")->user.chosen.name, odd_names[_i]);
}
END_TEST

START_TEST(the_mouse_alone_changes_a_value_plays_and_reaches_the_rest)
{
    const app *ui = open_menu("");
    click_on("Box, classic");
    click_on("Speed");
    assert_selected(ui, "< 10 >");
    click_on("< 10");
    assert_selected(ui, "< 8 >");
    click_on("Enter play");
    assert_shows("Score 0");
    static const char *const ways[][2] = {
        {"Editor", "New level"}, {"Autopilot", "Score "}, {"Help", "Steer"}};
    for (int32_t i = 0; i < COUNT(ways); i++) {
        open_menu("");
        click_on("More");
        click_on(ways[i][0]);
        assert_shows(ways[i][1]);
    }
}
END_TEST

static game_plan plan_the_daily_game(app *ui)
{
    game_plan plan;
    problem why;
    const game_request request = preferences_request_for(&ui->user, PLAYS_LEVEL_OF_DAY);
    ck_assert(plan_make(&plan, &request, app_moment(ui), &why));
    plan_free(&plan);
    return plan;
}

START_TEST(the_daily_line_has_its_level_twist_best_and_streak)
{
    const int64_t today = NEW_YEAR_2027 / A_DAY;
    problem why;
    put_file(CONFIG, "mode = daily\nname = Ada\n");
    app *ui = open_menu("");
    assert_shows("No score today");
    const game_plan plan = plan_the_daily_game(ui);
    const score entry = {snake_text_of(plan.table),
                         snake_text_of(plan.level),
                         snake_text_of("Bob"),
                         snake_text_of("2027-01-01 00:00:00"),
                         snake_text_of("abc"),
                         .points = 120,
                         .length = 15};
    ck_assert(scores_add(&entry, SCORES_ROW_PER_NAME, snake_text_of(""), &why));
    for (int64_t day = today - 3; day < today; day++)
        ck_assert(streak_save(&ui->user.who, "Ada", day, &why));
    ui = open_menu("");
    assert_selected(ui, formatted("Daily %s, ", plan.level));
    assert_selected(ui, "streak 3");
    assert_shows(formatted("2027-01-01: %s", plan.level));
    assert_shows("Best 120");
}
END_TEST

START_TEST(a_menu_left_open_wakes_once_at_local_midnight_for_the_new_daily_game)
{
    enum { HOUR = 3600 };
    setenv("TZ", "PST8", 1);
    tzset();
    app *ui = start_at("", NEW_YEAR_2027 + 7 * HOUR); /* 23:00 there */
    type("jj");
    const game_plan old = plan_the_daily_game(ui);
    assert_shows(formatted("2026-12-31: %s", old.level));
    ck_assert(app_due(ui) == ui->clock.now + HOUR * SECOND);

    ui->clock.now += HOUR * SECOND;
    ui->clock.wall_time += HOUR;
    app_tick(ui);
    const game_plan next = plan_the_daily_game(ui);
    ck_assert_str_ne(next.table, old.table);
    assert_shows(formatted("2027-01-01: %s", next.level));
    assert_selected(ui, formatted("Daily %s", next.level));
    ck_assert(app_due(ui) == ui->clock.now + A_DAY * SECOND);
}
END_TEST

static const struct {
    const char *choices, *line, *after_enter;
} stored[] = {
    {"mode = campaign\n", "Campaign", "Level 1"},
    {"mode = campaign\npack = halls\n", "Campaign", "Hall 1"},
    {"mode = campaign\npack = gone\n", "Campaign", "Level 1"},
    {"mode = daily\nspeed = 20\n", "Daily", "Score 0"},
    {"map = gone\n", "Play", "Box"},
};

START_TEST(what_an_earlier_menu_stored_selects_its_line_and_enter_plays_it)
{
    put_pack(DATA "maps/halls", 2);
    put_file(STATE "menu", formatted("snake-menu = 1\n%s", stored[_i].choices));
    const app *ui = start("");
    assert_selected(ui, stored[_i].line);
    press("\r");
    assert_shows("Score 0");
    assert_shows(stored[_i].after_enter);
}
END_TEST

START_TEST(a_stored_campaign_gives_way_once_another_game_is_played)
{
    put_file(STATE "menu", "snake-menu = 1\nmode = campaign\n");
    open_menu("");
    assert_line("Play", "Box, classic");
    press("k\r");
    assert_shows("Box");
    assert_selected(start(""), "Play");
}
END_TEST

START_TEST(a_level_that_is_gone_is_told_of)
{
    put_file(STATE "menu", "snake-menu = 1\nmap = gone\n");
    open_menu("");
    assert_shows("gone is gone");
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

START_TEST(a_kiosk_has_no_editor_no_synth_and_a_memory_only_for_a_fixed_name)
{
    const app *ui = open_menu("--kiosk --name Ada");
    type(RIGHT "jl");
    escape();
    type(END "\rjjll");
    assert_hides("Editor");
    assert_hides("Name");
    assert_selected(ui, "Sound < off >");
    assert_selected(open_menu("--kiosk --name Ada"), "arcade");
    ui = open_menu("--kiosk");
    type("Ada\r");
    assert_selected(ui, "classic");
    type("t" END "\r");
    assert_line("Name", "Ada");
    open_menu("");
    assert_line("More", "garden theme");
}
END_TEST

START_TEST(wide_and_combining_characters_line_up)
{
    put_box("m", "name = e\xCC\x81\xE8\x9B\x87\xC2\x9B\xFF\n", 32, 22, 5, 5);
    const app *ui = start("-m m");
    const canvas_cell *title = &ui->display.page.cells[picture_find(picture(), "e%%  ?").x];
    ck_assert(title[0].accent == 0x301 && title[1].glyph == 0x86C7 && title[2].glyph == 0);
    ck_assert_int_eq(picture_find(picture(), "?").x, 71);
}
END_TEST

START_TEST(without_the_half_block_t_passes_over_blocks_and_more_says_why)
{
    static const char *const shown[] = {"mono", "lcd", "colourblind", "garden", "classic"};
    app *ui = open_menu("--theme blocks");
    ui->display.has_half_block = false;
    assert_line("More", "classic theme");
    for (int32_t i = 0; i < COUNT(shown); i++) {
        assert_hides("blocks");
        type("t");
        assert_has(line_of("More"), shown[i]);
    }
    type(END "\rh");
    assert_selected(ui, "Theme < garden >");
    assert_shows("blocks theme needs");
}
END_TEST

START_TEST(without_colours_no_theme_is_offered_and_t_says_why)
{
    app *ui = open_menu("");
    ui->display.colours = 0;
    assert_hides("t theme");
    type("t");
    assert_shows("need a terminal with colours");
    ck_assert(!choices_has(&ui->user.remembered, CHOICE_THEME));
    type(END "\r");
    assert_selected(ui, "Name");
    assert_hides("Theme");
}
END_TEST

START_TEST(t_changes_the_theme_in_a_list_too)
{
    const app *ui = open_menu("");
    type("j" RIGHT "t");
    assert_shows("Cleared 0");
    ck_assert_str_eq(ui->display.look->name, "blocks");
}
END_TEST

static const struct {
    const char *theme;
    bool has_colour, has_glide;
} more_lines[] = {{"garden", true, false}, {"blocks", true, true}, {"classic", true, false},
                  {"mono", false, false},  {"lcd", false, false},  {"colourblind", true, false}};

START_TEST(more_has_only_the_lines_that_do_something_and_stays_put)
{
    app *ui = open_menu("");
    app_resize(ui, 120, 30);
    type(END "\r");
    const int32_t y = picture_find(picture(), "Theme").y;
    for (int32_t i = 0; i < COUNT(more_lines); i++) {
        assert_selected(ui, more_lines[i].theme);
        ck_assert_int_eq(count_of(picture(), "Colour"), more_lines[i].has_colour);
        ck_assert_int_eq(count_of(picture(), "Glide"), more_lines[i].has_glide);
        ck_assert_int_eq(picture_find(picture(), "Theme").y, y);
        type(RIGHT);
    }
}
END_TEST

START_TEST(the_selection_keeps_to_its_line_or_goes_to_the_one_above)
{
    const app *ui = open_menu("");
    type(END "\r" END "kkk");
    for (int32_t i = 0; i < COUNT(more_lines); i++) {
        type("t");
        assert_selected(ui, "Ghost");
    }
    type("tk");
    assert_selected(ui, "Glide");
    type("t");
    assert_selected(ui, "Zoom");
}
END_TEST

static const struct {
    const char *stored, *table;
} rivals[] = {{"mode = duel\n", "rival=even"},
              {"mode = blockade\n", "rival=even"},
              {"mode = duel\nrival = normal\n", "rival=normal"}};

START_TEST(the_rival_is_even_unless_another_was_chosen)
{
    put_file(STATE "menu", formatted("snake-menu = 1\n%s", rivals[_i].stored));
    open_menu("--record r");
    press("t\r");
    stop();
    assert_has(get_file("r"), rivals[_i].table);
    assert_lacks(get_file(STATE "menu"), "even");
}
END_TEST

START_TEST(the_autopilot_meets_the_normal_rival)
{
    put_file(STATE "menu", "snake-menu = 1\nmode = duel\n");
    open_menu("--record r");
    type(END "\r" END "k\r");
    stop();
    assert_has(get_file("r"), "rival=normal");
}
END_TEST

#define CYRILLIC_TSE "\321\206"

START_TEST(a_letter_of_another_script_gets_a_hint_unless_it_is_text_or_bound)
{
    open_menu("");
    type(CYRILLIC_TSE);
    assert_shows("Latin keyboard layout");
    type(END "\rjj\r" CYRILLIC_TSE);
    assert_hides("Latin");
    start("-m box");
    press(RIGHT CYRILLIC_TSE);
    assert_shows("Latin keyboard layout");
    put_file(CONFIG, "pause = " CYRILLIC_TSE "\n");
    start("-m box");
    press(RIGHT CYRILLIC_TSE);
    assert_shows("Paused");
    assert_hides("Latin");
}
END_TEST

void add_menu_tests(TCase *tests)
{
    tcase_add_test(tests, the_title_page_has_six_lines_that_say_where_the_player_stands);
    tcase_add_test(tests, enter_plays_at_once_with_the_last_choices);
    tcase_add_loop_test(tests, enter_plays_from_every_line_beside_play, 0, 7);
    tcase_add_test(tests, a_game_from_the_command_line_ignores_the_menus_choices);
    tcase_add_test(tests, the_first_frame_waits_for_no_file_and_then_the_menu_is_still);
    tcase_add_test(tests, the_preview_has_the_rocks_and_food_of_the_game_that_enter_plays);
    tcase_add_test(tests, the_menus_rival_is_the_computer_and_takes_the_place_of_the_twist);
    tcase_add_test(tests, rules_and_settings_are_remembered);
    tcase_add_test(tests, a_number_steps_to_its_neighbours_and_past_the_end_is_the_levels_own);
    tcase_add_test(tests, the_modes_beside_play_are_those_without_a_line_of_their_own);
    tcase_add_test(tests, a_theme_shows_at_once_from_the_title_page_and_from_more);
    tcase_add_test(tests, the_name_is_set_in_more_and_remembered_but_an_option_wins);
    tcase_add_loop_test(tests, a_name_that_looks_like_a_comment_or_a_setting_is_remembered_whole, 0,
                        COUNT(odd_names));
    tcase_add_test(tests, the_mouse_alone_changes_a_value_plays_and_reaches_the_rest);
    tcase_add_test(tests, the_daily_line_has_its_level_twist_best_and_streak);
    tcase_add_test(tests, a_menu_left_open_wakes_once_at_local_midnight_for_the_new_daily_game);
    tcase_add_loop_test(tests, what_an_earlier_menu_stored_selects_its_line_and_enter_plays_it, 0,
                        COUNT(stored));
    tcase_add_test(tests, a_stored_campaign_gives_way_once_another_game_is_played);
    tcase_add_test(tests, a_level_that_is_gone_is_told_of);
    tcase_add_test(tests, a_level_that_goes_while_the_menu_is_open_does_not_stop_enter);
    tcase_add_test(tests, a_kiosk_has_no_editor_no_synth_and_a_memory_only_for_a_fixed_name);
    tcase_add_test(tests, a_letter_of_another_script_gets_a_hint_unless_it_is_text_or_bound);
    tcase_add_test(tests, wide_and_combining_characters_line_up);
    tcase_add_test(tests, without_the_half_block_t_passes_over_blocks_and_more_says_why);
    tcase_add_test(tests, without_colours_no_theme_is_offered_and_t_says_why);
    tcase_add_test(tests, t_changes_the_theme_in_a_list_too);
    tcase_add_test(tests, more_has_only_the_lines_that_do_something_and_stays_put);
    tcase_add_test(tests, the_selection_keeps_to_its_line_or_goes_to_the_one_above);
    tcase_add_loop_test(tests, the_rival_is_even_unless_another_was_chosen, 0, COUNT(rivals));
    tcase_add_test(tests, the_autopilot_meets_the_normal_rival);
}
