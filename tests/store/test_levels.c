#include "base/printable.h"
#include "store/levels/pack.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *title_of(const char *name, level_scope scope)
{
    level opened;
    problem why;
    if (!level_open(&opened, name, scope, &why))
        return why.code == PROBLEM_MISSING ? "missing" : "broken";
    level_close(&opened);
    return formatted("%s", opened.title);
}

/* All that is listed but not built in, as in "mine host's:theirs pack:world". */
static const char *listed(void)
{
    static char text[512];
    level_list list;
    problem why;
    ck_assert(levels_list(&list, &why));
    text[0] = '\0';
    for (int32_t i = 0; i < list.count; i++) {
        const level_entry *entry = &list.entries[i];
        if (entry->origin != LEVEL_BUILTIN)
            text_append(text, sizeof text, "%s%s%s%s", text[0] ? " " : "",
                        entry->origin == LEVEL_OF_HOST ? "host:" : "",
                        entry->is_pack ? "pack:" : "", entry->name);
        ck_assert(pack_is_named(entry->name, LEVELS_NAMED) == entry->is_pack);
        for (int32_t j = 0; j < i; j++)
            ck_assert_str_ne(list.entries[j].name, entry->name);
    }
    level_list_free(&list);
    return text;
}

START_TEST(a_file_wins_over_the_users_level_the_hosts_and_the_builtin)
{
    put_file(HOST_DATA "maps/box.txt", "Theirs\n....\n");
    ck_assert_str_eq(title_of("box", LEVELS_ANYWHERE), "Theirs");
    put_file(DATA "maps/box.csv", "Mine\n....\n");
    put_file("box", "Here\n....\n");
    ck_assert_str_eq(title_of("box", LEVELS_BUILTIN), "Box");
    ck_assert_str_eq(title_of("box", LEVELS_NAMED), "Mine");
    ck_assert_str_eq(title_of("box", LEVELS_ANYWHERE), "Here");
}
END_TEST

START_TEST(no_name_leads_out_of_a_maps_folder)
{
    static const char *const names[] = {
        "../secret", "world/../../secret", "./../secret", "..", "../", "."};
    pack opened;
    problem why;
    put_file(DATA "secret.txt", "Secret\n....\n");
    put_file(DATA "maps/world/1.txt", "One\n....\n");
    ck_assert_str_eq(title_of("world/1", LEVELS_NAMED), "One");
    ck_assert_str_eq(title_of(formatted("%s/" DATA "secret.txt", getenv("HOME")), LEVELS_NAMED),
                     "missing");
    for (int32_t i = 0; i < COUNT(names); i++) {
        ck_assert_str_eq(title_of(names[i], LEVELS_NAMED), "missing");
        ck_assert(!pack_open(&opened, names[i], LEVELS_NAMED, &why));
    }
    ck_assert(!pack_open(&opened, DATA "maps/world", LEVELS_NAMED, &why));
}
END_TEST

START_TEST(every_listed_name_opens_its_own_file)
{
    put_file(DATA "maps/a.txt", "");
    put_file(DATA "maps/a.csv", "");
    put_file(DATA "maps/a.txt~", "");
    put_file(DATA "maps/a/1.txt", "");
    put_file(DATA "maps/box.txt", "");
    put_file(DATA "maps/README", "");
    put_file(DATA "maps/empty/README.md", "");
    put_file(DATA "maps/level10.txt", "");
    mkfifo(DATA "maps/pipe.txt", 0600);
    put_file(HOST_DATA "maps/a.txt", "");
    put_file(HOST_DATA "maps/level2.txt", "");
    put_file(HOST_DATA "maps/world/1.txt", "");
    put_file(HOST_DATA "examples/other.txt", "");
    setenv("XDG_DATA_DIRS", formatted("%s:%s", getenv("XDG_DATA_DIRS"), getenv("XDG_DATA_DIRS")),
           1);
    ck_assert_str_eq(listed(), "a a.csv box host:level2 level10 pack:a/ host:pack:world");
}
END_TEST

START_TEST(a_new_level_takes_no_name_that_is_in_use)
{
    static const char *const taken[] = {"box", "mine", "mine.csv", "theirs"};
    char path[PATH_SIZE];
    problem why;
    put_file(DATA "maps/mine.txt", "");
    put_file(HOST_DATA "maps/theirs.txt", "");
    for (int32_t i = 0; i < COUNT(taken); i++)
        ck_assert(!levels_new_path(path, taken[i], &why) && why.code == PROBLEM_EXISTS);
    ck_assert(!levels_new_path(path, "../up", &why) && !levels_new_path(path, "readme", &why));
    ck_assert(levels_new_path(path, "new", &why));
    assert_has(path, DATA "maps/new.txt");
}
END_TEST

START_TEST(builtin_levels_are_the_files_in_maps)
{
    level_list list;
    problem why;
    ck_assert(levels_list(&list, &why));
    ck_assert_int_eq(files_in(source_path("maps")), list.count + 3);
    for (int32_t i = 0; i < list.count; i++) {
        level builtin;
        level file;
        ck_assert(level_open(&builtin, list.entries[i].name, LEVELS_BUILTIN, &why));
        ck_assert(
            level_open_file(&file, source_path(formatted("maps/%s.txt", builtin.name)), &why));
        ck_assert(snake_map_id(builtin.map) == snake_map_id(file.map));
        ck_assert_str_eq(builtin.title, file.title);
        level_close(&builtin);
        level_close(&file);
    }
    level_list_free(&list);
    ck_assert_int_gt(levels_arena_count(), 0);
    for (int32_t i = 0; i < levels_arena_count(); i++)
        ck_assert(level_exists(levels_arena(i), LEVELS_BUILTIN));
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

START_TEST(no_daily_game_repeats_within_a_season)
{
    enum { SEASON = 92 };
    for (int64_t day = 20800; day < 20800 + 2 * SEASON; day++) {
        const snake_twist twist = levels_daily_twist(day);
        ck_assert(twist > SNAKE_NO_TWIST && twist < SNAKE_TWIST_COUNT &&
                  twist != levels_daily_twist(day + 1));
        for (int64_t later = day + 1; later <= day + SEASON; later++)
            ck_assert(levels_daily_twist(later) != twist ||
                      strcmp(levels_daily(later), levels_daily(day)) != 0);
    }
}
END_TEST

void add_levels_tests(TCase *tests)
{
    tcase_add_test(tests, no_daily_game_repeats_within_a_season);
    tcase_add_test(tests, a_file_wins_over_the_users_level_the_hosts_and_the_builtin);
    tcase_add_test(tests, no_name_leads_out_of_a_maps_folder);
    tcase_add_test(tests, every_listed_name_opens_its_own_file);
    tcase_add_test(tests, a_new_level_takes_no_name_that_is_in_use);
    tcase_add_test(tests, builtin_levels_are_the_files_in_maps);
    tcase_add_loop_test(tests, the_classics_have_their_sizes_and_rules, 0, COUNT(classics));
}
