/* The built-in levels, and the campaign that is made of them. */
#include "support/learner.h"
#include "support/support.h"

enum { WIDEST = 40, HIGHEST = 22, QUARTERS = 4, GAMES = 20 };

static campaign builtin_campaign(void)
{
    campaign levels = {0};
    problem why;
    ck_assert_msg(campaign_open(&levels, "", LEVELS_BUILTIN, NULL, &why), "%s", why.text);
    return levels;
}

static snake_map *map_named(const char *name)
{
    level opened;
    problem why;
    ck_assert_msg(level_open(&opened, name, LEVELS_BUILTIN, &why), "%s", why.text);
    return opened.map;
}

static void assert_fits_80x24(const char *name)
{
    snake_map *map = map_named(name);
    ck_assert_msg(snake_map_width(map) <= WIDEST && snake_map_height(map) <= HIGHEST, "%s", name);
    snake_map_free(map);
}

START_TEST(the_levels_of_the_campaign_and_the_arena_fit_80x24)
{
    campaign levels = builtin_campaign();
    for (int32_t i = 0; i < levels.pack.count; i++)
        assert_fits_80x24(levels.pack.levels[i].name);
    for (int32_t i = 0; i < levels_arena_count(); i++)
        assert_fits_80x24(levels_arena(i));
    campaign_close(&levels);
}
END_TEST

START_TEST(every_level_passes_the_check_without_a_warning)
{
    level_list list;
    problem why;
    ck_assert(levels_list(&list, &why));
    for (int32_t i = 0; i < list.count; i++) {
        const outcome *checked = run_snake("--check-map %s", list.entries[i].name);
        ck_assert_int_eq(checked->status, 0);
        ck_assert_str_eq(checked->err, "");
    }
    level_list_free(&list);
}
END_TEST

/* Pars are data. Neither player need match one, but one of them must earn its three stars. */
START_TEST(every_par_can_be_reached)
{
    campaign levels = builtin_campaign();
    for (int32_t i = 0; i < levels.pack.count; i++) {
        const pack_level *listed = &levels.pack.levels[i];
        snake_game *game = learner_game(&levels, i);
        int32_t moves = autopilot_moves(game);
        ck_assert_msg(listed->par > 0, "%s has no par", listed->name);
        if (moves == 0 || progress_stars(moves, listed->par) < 3)
            moves = learner_try(game, GAMES).fewest_moves;
        ck_assert_msg(progress_stars(moves, listed->par) == 3, "%s takes %d moves", listed->name,
                      (int)moves);
        snake_game_free(game);
    }
    campaign_close(&levels);
}
END_TEST

START_TEST(the_campaign_has_three_levels_for_each_twist_and_the_first_early)
{
    campaign levels = builtin_campaign();
    int32_t counts[SNAKE_TWIST_COUNT] = {0};
    for (int32_t i = 0; i < levels.pack.count; i++) {
        snake_game *game = learner_game(&levels, i);
        counts[snake_game_rules(game)->twist]++;
        snake_game_free(game);
        if (i == 4)
            ck_assert_int_lt(counts[SNAKE_NO_TWIST], 5);
    }
    for (int32_t twist = SNAKE_RUBBLE; twist < SNAKE_TWIST_COUNT; twist++)
        ck_assert_int_eq(counts[twist], 3);
    campaign_close(&levels);
}
END_TEST

/* The daily game pairs any of its levels with any twist. */
START_TEST(every_level_can_be_played_with_the_twist)
{
    level_list list;
    problem why;
    ck_assert(levels_list(&list, &why));
    for (int32_t i = 0; i < list.count; i++) {
        snake_map *map = map_named(list.entries[i].name);
        snake_rules rules = snake_mode_rules(SNAKE_DAILY);
        snake_rules_apply_map(&rules, map);
        rules.twist = _i;
        rules.goal = 8;
        snake_game *game = snake_game_new(map, &rules, 1, NULL);
        ck_assert_msg(learner_try(game, GAMES).failures < GAMES, "%s", list.entries[i].name);
        snake_game_free(game);
        snake_map_free(map);
    }
    level_list_free(&list);
}
END_TEST

/* Too few games to tell one level from the next; `make bench-levels` does that. */
START_TEST(each_quarter_of_the_campaign_is_harder_and_no_level_hopeless)
{
    campaign levels = builtin_campaign();
    int32_t failures[QUARTERS] = {0};
    for (int32_t i = 0; i < levels.pack.count; i++) {
        snake_game *game = learner_game(&levels, i);
        const int32_t failed = learner_try(game, GAMES).failures;
        snake_game_free(game);
        ck_assert_msg(failed <= GAMES * 3 / 4, "%s", levels.pack.levels[i].name);
        failures[i * QUARTERS / levels.pack.count] += failed;
    }
    for (int32_t quarter = 1; quarter < QUARTERS; quarter++)
        ck_assert_int_gt(failures[quarter], failures[quarter - 1]);
    campaign_close(&levels);
}
END_TEST

static const char *const portal_levels[] = {"doorway", "quarters", "moat",
                                            "decks",   "cloister", "fault"};

START_TEST(a_level_with_portals_needs_them)
{
    snake_map *map = map_named(portal_levels[_i]);
    snake_survey *with = snake_survey_new(map, 1);
    for (snake_cell cell = 0; cell < snake_map_width(map) * snake_map_height(map); cell++)
        if (snake_mark_is_portal(snake_map_mark(map, cell)))
            snake_map_set_mark(map, cell, SNAKE_MARK_WALL);
    snake_survey *without = snake_survey_new(map, 1);
    ck_assert_int_eq(with->reachable, with->floor);
    ck_assert_int_lt(without->reachable, with->reachable * 3 / 4);
    snake_survey_free(with);
    snake_survey_free(without);
    snake_map_free(map);
}
END_TEST

static void add_levels_tests(TCase *tests)
{
    tcase_add_test(tests, the_levels_of_the_campaign_and_the_arena_fit_80x24);
    tcase_add_test(tests, every_level_passes_the_check_without_a_warning);
    tcase_add_test(tests, every_par_can_be_reached);
    tcase_add_test(tests, the_campaign_has_three_levels_for_each_twist_and_the_first_early);
    tcase_add_loop_test(tests, every_level_can_be_played_with_the_twist, 1, SNAKE_TWIST_COUNT);
    tcase_add_test(tests, each_quarter_of_the_campaign_is_harder_and_no_level_hopeless);
    tcase_add_loop_test(tests, a_level_with_portals_needs_them, 0, COUNT(portal_levels));
}

int main(void)
{
    return run_groups("levels", &(test_group){"levels", add_levels_tests}, 1);
}
