#include "store/campaign.h"
#include "store/levels.h"
#include "store/replays.h"
#include "store/xdg.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static mode_t permissions_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_mode & 0777;
}

START_TEST(folders_follow_the_xdg_rules)
{
    static const char *const cases[][2] = {{"/data", "/data/snake/x"},
                                           {"", "/me/.local/share/snake/x"},
                                           {"relative", "/me/.local/share/snake/x"}};
    char path[PATH_SIZE];
    problem why;
    put_file(DATA "x", "");
    ck_assert_int_eq(permissions_of(DATA), 0700);
    setenv("HOME", "/me", 1);
    for (int32_t i = 0; i < COUNT(cases); i++) {
        setenv("XDG_DATA_HOME", cases[i][0], 1);
        ck_assert(xdg_path(path, &why, XDG_DATA, "x"));
        ck_assert_str_eq(path, cases[i][1]);
    }
    unsetenv("HOME");
    ck_assert(!xdg_path(path, &why, XDG_DATA, "x"));
}
END_TEST

START_TEST(replacing_keeps_links_and_permissions)
{
    put_file("real", "old");
    chmod("real", 0640);
    ck_assert_int_eq(symlink("real", "link"), 0);
    put_file("link", "new");
    ck_assert_str_eq(get_file("real"), "new");
    ck_assert_int_eq(permissions_of("real"), 0640);
}
END_TEST

START_TEST(a_file_wins_over_a_users_level_and_that_over_a_builtin)
{
    static const char *const titles[] = {
        [LEVELS_BUILTIN] = "Box", [LEVELS_NAMED] = "Mine", [LEVELS_ANYWHERE] = "Here"};
    put_file(DATA "maps/box.txt", "Mine\n....\n");
    put_file("box", "Here\n....\n");
    for (int32_t scope = 0; scope < COUNT(titles); scope++) {
        level opened;
        problem why;
        ck_assert(level_open(&opened, "box", (level_scope)scope, &why));
        ck_assert_str_eq(opened.title, titles[scope]);
        level_close(&opened);
        ck_assert(!level_open(&opened, "../../../../box", LEVELS_NAMED, &why));
    }
}
END_TEST

START_TEST(every_listed_name_opens_its_own_file)
{
    file_list list;
    problem why;
    put_file(DATA "maps/a.txt", "");
    put_file(DATA "maps/a.csv", "");
    put_file(DATA "maps/a.txt~", "");
    put_file(DATA "maps/folder/b.txt", "");
    mkfifo(DATA "maps/pipe.txt", 0600);
    ck_assert(levels_list_own(&list, &why));
    ck_assert(list.count == 2 && file_list_has(&list, "a") && file_list_has(&list, "a.csv"));
    file_list_free(&list);
}
END_TEST

static const struct {
    const char *name;
    int32_t width, height, speed, length, points;
} classics[] = {
    {"box", 32, 22, 8, 3, 10},   {"cross", 32, 22, 8, 3, 10},  {"gates", 16, 15, 4, 3, 100},
    {"torus", 20, 20, 4, 3, 10}, {"pocket", 38, 30, 8, 4, 10}, {"desktop", 40, 30, 10, 5, 1},
};

START_TEST(the_classics_have_their_sizes_and_rules)
{
    level opened;
    problem why;
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    ck_assert(level_open(&opened, classics[_i].name, LEVELS_BUILTIN, &why));
    snake_rules_apply_map(&rules, opened.map);
    ck_assert(snake_map_width(opened.map) == classics[_i].width &&
              snake_map_height(opened.map) == classics[_i].height);
    ck_assert(rules.speed == classics[_i].speed && rules.length == classics[_i].length &&
              rules.points == classics[_i].points && rules.goal == 0);
    level_close(&opened);
}
END_TEST

START_TEST(campaign_progress_only_grows_and_spares_a_newer_file)
{
    problem why;
    ck_assert_int_eq(campaign_cleared(), 0);
    ck_assert(campaign_clear(2, &why) && campaign_clear(0, &why));
    ck_assert_int_eq(campaign_cleared(), 3);
    ck_assert_str_eq(get_file(DATA "campaign"), "snake-campaign = 1\ncleared = box\n");
    put_file(DATA "campaign", "snake-campaign = 2\n");
    ck_assert(!campaign_clear(5, &why));
    ck_assert_str_eq(get_file(DATA "campaign"), "snake-campaign = 2\n");
}
END_TEST

START_TEST(recording_spares_a_file_that_is_no_replay)
{
    problem why;
    put_file("map.txt", "....\n");
    put_file("old", "snake-replay = 1\n");
    ck_assert(!replays_check_target("map.txt", &why));
    ck_assert(!replays_check_target("nowhere/new", &why));
    ck_assert(replays_check_target("old", &why) && replays_check_target("new", &why));
}
END_TEST

void add_files_tests(TCase *tests)
{
    tcase_add_test(tests, folders_follow_the_xdg_rules);
    tcase_add_test(tests, replacing_keeps_links_and_permissions);
    tcase_add_test(tests, a_file_wins_over_a_users_level_and_that_over_a_builtin);
    tcase_add_test(tests, every_listed_name_opens_its_own_file);
    tcase_add_loop_test(tests, the_classics_have_their_sizes_and_rules, 0, COUNT(classics));
    tcase_add_test(tests, campaign_progress_only_grows_and_spares_a_newer_file);
    tcase_add_test(tests, recording_spares_a_file_that_is_no_replay);
}
