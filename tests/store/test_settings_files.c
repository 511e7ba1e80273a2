#include "base/printable.h"
#include "helpers.h"
#include "store/player/settings_files.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <utime.h>

enum { SEEN_SIZE = 256 };

static void note_file(const settings_file *file, void *seen)
{
    text_append(seen, SEEN_SIZE, "[%.*s%s]", SPREAD(file->text), file->unreadable ? "?" : "");
}

static void note_pair(snake_text key, snake_text value, void *seen)
{
    text_append(seen, SEEN_SIZE, "[%.*s %.*s]", SPREAD(key), SPREAD(value));
}

START_TEST(the_hosts_settings_come_first_and_each_file_once)
{
    char seen[SEEN_SIZE] = "";
    const char *home = getenv("HOME");
    put_file("site/snake/config", "site");
    put_file("vendor/snake/config", "vendor");
    put_file("odd/snake/config/file", "");
    put_file(CONFIG, "mine");
    setenv("XDG_CONFIG_DIRS",
           formatted("%s/site:%s/.config:%s/none:%s/odd:%s/vendor", home, home, home, home, home),
           1);
    settings_files_read(note_file, seen);
    ck_assert_str_eq(seen, "[vendor][?][site][mine]");
}
END_TEST

START_TEST(each_profile_has_its_own_menu_choices)
{
    char seen[SEEN_SIZE] = "";
    const profile player = profile_of_player("Ada");
    problem why;
    ck_assert(menu_file_save(&account, "speed = 9\n", &why));
    ck_assert(menu_file_read(&player, note_pair, seen, &why));
    ck_assert(menu_file_save(&player, "theme = lcd\n", &why));
    ck_assert(menu_file_read(&player, note_pair, seen, &why));
    ck_assert_str_eq(seen, "[theme lcd]");
    ck_assert_str_eq(get_file(STATE "menu"), "snake-menu = 1\nspeed = 9\n");
}
END_TEST

START_TEST(newer_menu_choices_are_never_overwritten)
{
    problem why;
    put_file(STATE "menu", "snake-menu = 2\n");
    ck_assert(!menu_file_save(&account, "speed = 9\n", &why) && why.code == PROBLEM_NEWER);
    ck_assert_str_eq(get_file(STATE "menu"), "snake-menu = 2\n");
}
END_TEST

START_TEST(settings_are_newer_once_they_are_changed)
{
    put_file(STATE "menu", "snake-menu = 1\n");
    utime(STATE "menu", &(struct utimbuf){1000, 1000});
    ck_assert(!settings_files_are_newer(&account));
    put_file(CONFIG, "");
    ck_assert(settings_files_are_newer(&account));
}
END_TEST

void add_settings_files_tests(TCase *tests)
{
    tcase_add_test(tests, the_hosts_settings_come_first_and_each_file_once);
    tcase_add_test(tests, each_profile_has_its_own_menu_choices);
    tcase_add_test(tests, newer_menu_choices_are_never_overwritten);
    tcase_add_test(tests, settings_are_newer_once_they_are_changed);
}
