#include "base/printable.h"
#include "store/levels/pack.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <unistd.h>

#define BOARD "......\n......\n"

/* As in "1 2 3(broken)", or the problem. */
static const char *levels_of(const char *name)
{
    static char text[512];
    pack opened;
    problem why;
    if (!pack_open(&opened, name, LEVELS_ANYWHERE, &why))
        return formatted("%s", why.text);
    text[0] = '\0';
    for (int32_t i = 0; i < opened.count; i++) {
        level one;
        text_append(text, sizeof text, "%s%s%s", i > 0 ? " " : "", opened.levels[i].name,
                    opened.levels[i].broken ? "(broken)" : "");
        ck_assert(pack_open_level(&opened, i, &one, &why) != opened.levels[i].broken);
        ck_assert(opened.levels[i].broken || pack_find(&opened, one.name) == i);
        level_close(&one);
    }
    pack_close(&opened);
    return text;
}

START_TEST(a_pack_is_a_folders_maps_in_natural_order)
{
    static const char *const maps[] = {"10.txt",  "2.txt",    "2.csv", "1",
                                       "End.TXT", "news.txt", "9.gnl"};
    static const char *const others[] = {"README", "ReadMe.txt", "LICENSE.txt", "notes.md",
                                         "2.txt~", ".hidden",    "1.bak",       "more/1.txt"};
    for (int32_t i = 0; i < COUNT(maps); i++)
        put_file(formatted("world/%s", maps[i]), BOARD);
    for (int32_t i = 0; i < COUNT(others); i++)
        put_file(formatted("world/%s", others[i]), BOARD);
    put_file("world/NOTES.txt", "These are my levels.\n");
    put_file("world/picture.png", "\x89PNG\r\n");
    put_file("world/3.txt", "##\n#?\n");
    ck_assert_str_eq(levels_of("world"), "1 2 2.txt 3(broken) 9.gnl 10 End news");
}
END_TEST

START_TEST(an_index_gives_the_order_the_goals_and_the_pars)
{
    pack opened;
    problem why;
    put_file("world/a.txt", "name = First\n" BOARD);
    put_file("world/b.txt", "goal = 2\n" BOARD);
    put_file("world/my c.txt", BOARD);
    put_file("world/unlisted.txt", BOARD);
    put_file("world/campaign",
             "\xEF\xBB\xBF; Mine\r\nmy c\r\n\r\nb = 5\r\n a=4\t30 ; remark\r\ngone = 1\r\n");
    ck_assert_str_eq(levels_of("world"), "my c b a gone(broken)");
    ck_assert(pack_open(&opened, "world", LEVELS_ANYWHERE, &why));
    ck_assert_int_eq(opened.levels[0].goal, snake_mode_rules(SNAKE_CAMPAIGN).goal);
    ck_assert(opened.levels[1].goal == 2 && opened.levels[1].par == 0);
    ck_assert(opened.levels[2].goal == 4 && opened.levels[2].par == 30);
    ck_assert_str_eq(opened.levels[2].title, "First");
    pack_close(&opened);
}
END_TEST

static const struct {
    const char *index, *message;
} bad_indexes[] = {
    {"a\na = five\n", "campaign:2: write a level as"},
    {"a = 1 2 3\n", "campaign:1: write a level as"},
    {"../a\n", "campaign:1: write a level as"},
    {"a\na\n", "has the level 'a' twice"},
    {"\xFF\xFE"
     "a",
     "UTF-16"},
    {"; nothing\n", "has no maps"},
    {"gone\n", "has no level 'gone'"},
};

START_TEST(a_bad_index_is_refused_with_its_cause)
{
    put_file("world/a.txt", BOARD);
    put_file("world/campaign", bad_indexes[_i].index);
    assert_has(levels_of("world"), bad_indexes[_i].message);
}
END_TEST

START_TEST(a_pack_has_a_limit)
{
    put_file("world/README", "");
    assert_has(levels_of("world"), "has no maps");
    put_file("world/0", BOARD);
    for (int32_t i = 1; i < PACK_MAX_LEVELS; i++)
        ck_assert_int_eq(symlink("0", formatted("world/%d", i)), 0);
    assert_has(levels_of("world"), "0 1 2 3 4 5 6 7 8 9 10 11");
    put_file("world/last", BOARD);
    assert_has(levels_of("world"), "at most 1000 levels");
}
END_TEST

START_TEST(a_folder_does_not_hide_a_level_of_its_name)
{
    put_file("box/1.txt", BOARD);
    put_file("world/1.txt", BOARD);
    ck_assert(!pack_is_named("box", LEVELS_ANYWHERE) && pack_is_named("box/", LEVELS_ANYWHERE));
    ck_assert(pack_is_named("world", LEVELS_ANYWHERE) && !pack_is_named("world", LEVELS_NAMED));
    ck_assert(!pack_is_named("", LEVELS_ANYWHERE) && !pack_is_named("none", LEVELS_ANYWHERE));
}
END_TEST

START_TEST(the_folder_of_the_builtin_levels_is_the_same_pack_as_the_campaign)
{
    pack builtin;
    pack folder;
    problem why;
    ck_assert(pack_open(&builtin, "", LEVELS_BUILTIN, &why));
    ck_assert(pack_open(&folder, source_path("maps"), LEVELS_ANYWHERE, &why));
    ck_assert_int_eq(builtin.count, folder.count);
    for (int32_t i = 0; i < builtin.count; i++) {
        const pack_level *a = &builtin.levels[i];
        const pack_level *b = &folder.levels[i];
        ck_assert_str_eq(a->name, b->name);
        ck_assert(!a->broken && a->goal > 0);
        ck_assert(a->goal == b->goal && a->par == b->par && a->board == b->board);
    }
    pack_close(&builtin);
    pack_close(&folder);
}
END_TEST

void add_packs_tests(TCase *tests)
{
    tcase_add_test(tests, a_pack_is_a_folders_maps_in_natural_order);
    tcase_add_test(tests, an_index_gives_the_order_the_goals_and_the_pars);
    tcase_add_loop_test(tests, a_bad_index_is_refused_with_its_cause, 0, COUNT(bad_indexes));
    tcase_add_test(tests, a_pack_has_a_limit);
    tcase_add_test(tests, a_folder_does_not_hide_a_level_of_its_name);
    tcase_add_test(tests, the_folder_of_the_builtin_levels_is_the_same_pack_as_the_campaign);
}
