/* What is said before the first move. */
#include "suites.h"
#include "support/driver.h"

#define PORTALS "Portal B leads to the other B."
#define EDGES "Open edges lead to the far side."
#define LEVEL "goal = 2\nfood = 40\n"
#define WALLED "##########\n#..>.....#\n##########\n"

static const struct {
    const char *map, *lesson;
} levels[] = {
    {LEVEL "portals = B\n##########\n#..>...B.#\n#B.......#\n##########\n", PORTALS},
    {LEVEL "##########\n...>......\n##########\n", EDGES},
    {LEVEL "######.###\n#..>.....#\n######.###\n", EDGES},
    {LEVEL "rocks = 1\n##########\n#..>.....#\n#........#\n#........#\n##########\n", "Rocks are"},
    {LEVEL WALLED, "Eat 2 to clear the level."},
};

static void clear_level(void)
{
    press(RIGHT);
    pass(2000);
    assert_shows("You win");
}

START_TEST(a_feature_is_explained_until_a_level_with_it_is_cleared)
{
    put_file("pack/1.txt", levels[_i].map);
    put_file("pack/2.txt", levels[_i].map);
    start("-m pack");
    assert_shows(levels[_i].lesson);
    press(RIGHT);
    assert_hides(levels[_i].lesson);
    press("pr");
    assert_shows(levels[_i].lesson);
    clear_level();
    press("\r");
    assert_shows("Level 2");
    assert_hides(levels[_i].lesson);
    start("-m pack");
    assert_hides(levels[_i].lesson);
}
END_TEST

START_TEST(a_level_without_the_feature_does_not_teach_it)
{
    put_file("pack/1.txt", LEVEL WALLED);
    put_file("pack/2.txt", levels[0].map);
    start("-m pack");
    assert_hides("Portal");
    clear_level();
    press("\r");
    assert_shows(PORTALS);
}
END_TEST

START_TEST(what_the_built_in_campaign_has_taught_is_known_everywhere)
{
    put_file("m", levels[1].map);
    start("-m m");
    assert_shows(EDGES);
    start("--mode campaign -m torus --food 900");
    assert_shows(EDGES);
    clear_level();
    start("-m m");
    assert_hides(EDGES);
}
END_TEST

START_TEST(an_edge_that_leads_nowhere_is_not_open)
{
    put_file("m", _i == 0 ? "##########\n#..>......\n##########\n"
                          : "..........\n.########.\n.#..>...#.\n.########.\n..........\n");
    start("-m m");
    assert_hides(EDGES);
}
END_TEST

START_TEST(a_speed_is_told_if_it_differs_from_the_last_levels)
{
    put_file("pack/1.txt", LEVEL "speed = 6\n" WALLED);
    put_file("pack/2.txt", LEVEL "speed = 9\n" WALLED);
    put_file("pack/3.txt", LEVEL "speed = 9\n" WALLED);
    put_file("pack/4.txt", LEVEL "speed = 4\n" WALLED);
    static const char *const told[] = {NULL, "Faster: speed 9.", NULL, "Slower: speed 4."};
    start("-m pack");
    for (int32_t i = 0; i < COUNT(told); i++) {
        if (_i == 1)
            start("-m pack");
        if (told[i])
            assert_shows(told[i]);
        else
            assert_hides("speed");
        clear_level();
        press("\r");
    }
}
END_TEST

START_TEST(every_danger_is_told_though_that_takes_two_rows)
{
    put_file("m", "twist = flip\nportals = B\n..>..B....\n.B........\n");
    start("-m m");
    assert_shows(snake_twist_about(SNAKE_FLIP));
    assert_shows(PORTALS);
    assert_shows("far side.");
}
END_TEST

START_TEST(a_duel_says_that_it_waits_and_who_is_who)
{
    start(_i == 0 ? "--mode duel --rival human" : "--mode duel --rival easy");
    assert_shows("Steer to start");
    assert_shows(_i == 0 ? "arrows tester (green)" : "arrows steer green");
    press(UP);
    pass(900);
    assert_hides("to start");
}
END_TEST

void add_lessons_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_feature_is_explained_until_a_level_with_it_is_cleared, 0,
                        COUNT(levels));
    tcase_add_test(tests, a_level_without_the_feature_does_not_teach_it);
    tcase_add_test(tests, what_the_built_in_campaign_has_taught_is_known_everywhere);
    tcase_add_loop_test(tests, an_edge_that_leads_nowhere_is_not_open, 0, 2);
    tcase_add_loop_test(tests, a_speed_is_told_if_it_differs_from_the_last_levels, 0, 2);
    tcase_add_test(tests, every_danger_is_told_though_that_takes_two_rows);
    tcase_add_loop_test(tests, a_duel_says_that_it_waits_and_who_is_who, 0, 2);
}
