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

START_TEST(every_par_is_what_the_autopilot_takes)
{
    campaign levels = builtin_campaign();
    for (int32_t i = 0; i < levels.pack.count; i++)
        ck_assert_msg(
            levels.pack.levels[i].par > 0 && levels.pack.levels[i].par == learner_par(&levels, i),
            "%s takes %d moves", levels.pack.levels[i].name, (int)learner_par(&levels, i));
    campaign_close(&levels);
}
END_TEST

/* Too few games to tell one level from the next; `make bench-levels` does that. */
START_TEST(each_quarter_of_the_campaign_is_harder_and_no_level_hopeless)
{
    campaign levels = builtin_campaign();
    int32_t failures[QUARTERS] = {0};
    for (int32_t i = 0; i < levels.pack.count; i++) {
        const int32_t failed = learner_failures(&levels, i, GAMES);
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
    tcase_add_test(tests, every_par_is_what_the_autopilot_takes);
    tcase_add_test(tests, each_quarter_of_the_campaign_is_harder_and_no_level_hopeless);
    tcase_add_loop_test(tests, a_level_with_portals_needs_them, 0, COUNT(portal_levels));
}

int main(void)
{
    return run_groups("levels", &(test_group){"levels", add_levels_tests}, 1);
}
