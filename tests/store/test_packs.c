#include "base/printable.h"
#include "session/plan/campaign.h"
#include "store/drafts/draft_source.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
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

/* A map of which two are too many to be read at once. */
static void put_large_map(const char *path, const char *keys)
{
    enum { ROW = 1000, SIZE = 600 * ROW };
    static char text[SIZE + 1];
    memset(text, '.', SIZE);
    for (int32_t i = ROW - 1; i < SIZE; i += ROW)
        text[i] = '\n';
    problem why;
    ck_assert(file_store_after(path, keys, snake_text_of(text), &why));
}

START_TEST(the_levels_of_a_large_pack_are_read_when_they_are_needed)
{
    campaign world = {0};
    problem why;
    put_large_map("world/1.txt", "name = First\n");
    put_large_map("world/2.txt", "#?\n");
    put_large_map("world/3", "name = Third\ngoal = 7\n");
    put_large_map("world/4.txt", "name = Fourth\n");
    put_file("world/NOTES", "Four fields.\n");
    put_large_map("world/picture.png", "\xFF\xFE");
    ck_assert(campaign_open(&world, "world", LEVELS_ANYWHERE, NULL, &why));
    const pack_level *listed = world.pack.levels;
    ck_assert(world.pack.count == 4 && listed[0].is_read && !listed[1].is_read &&
              !listed[2].is_read);
    ck_assert_str_eq(listed[2].title, "3");

    campaign_level first = {.name = "1", .board = listed[0].board, .goal = listed[0].goal};
    memcpy(first.pack_path, world.pack.path, PATH_SIZE);
    campaign_count(&world, &first, 10);
    ck_assert(listed[1].broken && campaign_first_level(&world) == 2 && listed[2].goal == 7);
    ck_assert(!listed[3].is_read && world.progress.levels[3].open);
    campaign_read_level(&world, 3);
    ck_assert_str_eq(listed[3].title, "Fourth");
    campaign_close(&world);
}
END_TEST

static bool save_level(const char *name)
{
    draft_source source = {0};
    problem why;
    return draft_source_save(&source, SAVE_AS_LEVEL, name, snake_text_of(BOARD), &why);
}

START_TEST(a_level_is_saved_into_a_pack_and_its_index)
{
    opened_source opened;
    problem why;
    ck_assert(draft_source_open(&opened, "mine/one", LEVELS_ANYWHERE, &why) && !opened.map);
    ck_assert(draft_source_save(&opened.source, SAVE_IN_PLACE, "", snake_text_of(BOARD), &why));
    ck_assert(save_level("mine/two") && !save_level("mine/two"));
    ck_assert_str_eq(levels_of("mine"), "one two");
    char name[LEVEL_NAME_SIZE];
    draft_source_suggest_name(&opened.source, name);
    ck_assert_str_eq(name, "mine/one-2");
    put_file(DATA "maps/mine/campaign", "two = 3\nfour");
    ck_assert(save_level("mine/three") && save_level("mine/four"));
    ck_assert_str_eq(get_file(DATA "maps/mine/campaign"), "two = 3\nfour\nthree\n");

    ck_assert(!draft_source_save(&opened.source, SAVE_AS_FILE, DATA "maps/mine/a=b.txt",
                                 snake_text_of(BOARD), &why));
    ck_assert_str_eq(levels_of("mine"), "two four three");

    put_file(HOST_DATA "maps/theirs/1.txt", BOARD);
    static const char *const refused[] = {"theirs/2", "mine/",   "/one",     "mine/a/b",
                                          "../a",     "mine/.a", "mine/a=b", "mine/;a"};
    for (int32_t i = 0; i < COUNT(refused); i++)
        ck_assert_msg(!save_level(refused[i]), "%s", refused[i]);
}
END_TEST

static void play_as(const char *name, const profile *who)
{
    campaign opened = {0};
    problem why;
    ck_assert(campaign_open(&opened, name, LEVELS_ANYWHERE, who, &why));
    campaign_close(&opened);
}

/* The last names of the remembered folders. */
static const char *remembered(void)
{
    static char text[256];
    level_list list = {0};
    problem why;
    ck_assert(levels_list_remembered(&list, &why));
    text[0] = '\0';
    for (int32_t i = 0; i < list.count; i++) {
        ck_assert(list.entries[i].is_pack && file_is_folder(list.entries[i].name));
        text_append(text, sizeof text, "%s;", file_name_of(list.entries[i].name));
    }
    level_list_free(&list);
    return text;
}

START_TEST(a_folder_that_its_owner_has_played_is_remembered_while_it_is_there)
{
    const profile owner = {0};
    const profile visitor = profile_of_player("Bob");
    put_file("my world/1.txt", BOARD);
    put_file("other/1.txt", BOARD);
    put_file(DATA "maps/named/1.txt", BOARD);
    play_as("other", NULL);
    play_as("other", &visitor);
    play_as(DATA "maps/named", &owner);
    ck_assert_str_eq(remembered(), "");
    play_as("my world", &owner);
    play_as("other", &owner);
    play_as("./my world/", &owner);
    ck_assert_str_eq(remembered(), "my world;other;");
    ck_assert_int_eq(rename("my world", "away"), 0);
    ck_assert_str_eq(remembered(), "other;");
    ck_assert_int_eq(rename("away", "my world"), 0);
    ck_assert_str_eq(remembered(), "my world;other;");
}
END_TEST

void add_packs_tests(TCase *tests)
{
    tcase_add_test(tests, a_folder_that_its_owner_has_played_is_remembered_while_it_is_there);
    tcase_add_test(tests, the_levels_of_a_large_pack_are_read_when_they_are_needed);
    tcase_add_test(tests, a_level_is_saved_into_a_pack_and_its_index);
    tcase_add_test(tests, a_pack_is_a_folders_maps_in_natural_order);
    tcase_add_test(tests, an_index_gives_the_order_the_goals_and_the_pars);
    tcase_add_loop_test(tests, a_bad_index_is_refused_with_its_cause, 0, COUNT(bad_indexes));
    tcase_add_test(tests, a_pack_has_a_limit);
    tcase_add_test(tests, a_folder_does_not_hide_a_level_of_its_name);
    tcase_add_test(tests, the_folder_of_the_builtin_levels_is_the_same_pack_as_the_campaign);
}
