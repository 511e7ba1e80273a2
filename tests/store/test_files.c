#include "helpers.h"
#include "store/files/header.h"
#include "store/files/lock.h"
#include "suites.h"
#include "support/support.h"

#include <fcntl.h>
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

START_TEST(the_hosts_folders_are_absolute_and_have_defaults)
{
    char path[PATH_SIZE];
    setenv("XDG_DATA_DIRS", "relative::/opt", 1);
    ck_assert_int_eq(xdg_place_count(XDG_DATA), 4);
    ck_assert(!xdg_place_path(path, XDG_DATA, 1, "x") && !xdg_place_path(path, XDG_DATA, 2, "x"));
    ck_assert(xdg_place_path(path, XDG_DATA, 3, "x"));
    ck_assert_str_eq(path, "/opt/snake/x");
    setenv("XDG_DATA_DIRS", "", 1);
    ck_assert(xdg_place_path(path, XDG_DATA, 2, "x"));
    ck_assert_str_eq(path, "/usr/share/snake/x");
    unsetenv("XDG_CONFIG_DIRS");
    ck_assert(xdg_place_path(path, XDG_CONFIG, 1, "x"));
    ck_assert_str_eq(path, "/etc/xdg/snake/x");
}
END_TEST

START_TEST(replacing_keeps_links_and_permissions)
{
    umask(027);
    put_file("real", "old");
    ck_assert_int_eq(permissions_of("real"), 0640);
    chmod("real", 0664);
    ck_assert_int_eq(symlink("real", "link"), 0);
    put_file("link", "new");
    ck_assert_str_eq(get_file("real"), "new");
    ck_assert_int_eq(permissions_of("real"), 0664);
}
END_TEST

START_TEST(a_problem_has_the_code_of_its_cause)
{
    file_text file;
    problem why;
    put_file("five", "12345");
    ck_assert(!file_read("nothing", 5, &file, &why) && why.code == PROBLEM_MISSING);
    ck_assert(!file_read("five", 4, &file, &why) && why.code == PROBLEM_TOO_LARGE);
    ck_assert(!file_read("/dev/zero", 4, &file, &why) && why.code == PROBLEM_TOO_LARGE);
    ck_assert(!file_create("five", snake_text_of("x"), &why) && why.code == PROBLEM_EXISTS);
    assert_has(why.text, "five: there is already a file");
    ck_assert(file_read("five", 5, &file, &why));
    ck_assert_mem_eq(file.bytes, "12345", 5);
    free(file.bytes);
}
END_TEST

START_TEST(a_read_only_file_is_denied)
{
    problem why;
    if (geteuid() == 0)
        skip_test("root may write to any file");
    put_file("kept", "old");
    chmod("kept", 0444);
    ck_assert(!file_check_writable("kept", &why) && why.code == PROBLEM_DENIED);
    ck_assert(!file_replace("kept", snake_text_of("new"), &why) && why.code == PROBLEM_DENIED);
}
END_TEST

START_TEST(a_header_carries_any_words_and_leaves_the_rest)
{
    static const char odd[] = " 100% caf\xE9;\n ";
    static char line[HEADER_SIZE];
    file_header header;
    header_format(line, "snake-test", (const char *[]){"", odd, NULL});
    put_file("file", formatted("%srest", line));
    snake_text text = snake_text_of(get_file("file"));
    ck_assert(!header_take(&text, "snake-other", &header) &&
              header_take(&text, "snake-test", &header));
    ck_assert(snake_text_is(text, "rest") && header_read("file", "snake-test", &header));
    ck_assert_str_eq(header.words[1], odd);
    ck_assert(!header.words[0][0] && !header.words[2][0]);
}
END_TEST

START_TEST(natural_order_counts_numbers_and_ignores_case)
{
    static const char *const names[] = {
        "01.txt",
        "1.txt",
        "2.txt",
        "10.txt",
        "99999999999999999999",
        "100000000000000000000",
        "apple",
        "Banana",
        "banana",
        "maze",
        "maze.txt",
        "maze-2.txt",
        "maze-10.txt",
        "\xC3\xA9",
    };
    for (int32_t i = 0; i < COUNT(names); i++) {
        ck_assert_int_eq(file_name_compare(names[i], names[i]), 0);
        for (int32_t j = i + 1; j < COUNT(names); j++)
            ck_assert_msg(file_name_compare(names[i], names[j]) < 0 &&
                              file_name_compare(names[j], names[i]) > 0,
                          "%s is not before %s", names[i], names[j]);
    }
}
END_TEST

START_TEST(any_players_name_gives_a_harmless_folder_of_its_own)
{
    static const char *const names[] = {
        "Ada",
        "ada",
        "a d a",
        "../../ada",
        "..",
        ".",
        "/",
        "\xE8\x9B\x87",
        "\xE9\xBE\x8D",
        "-rf\033",
        "a name that is a good deal longer than any folder's, number 1",
        "a name that is a good deal longer than any folder's, number 2",
    };
    ck_assert_str_eq(profile_of_player("a").folder, "visitors/a-af63dc4c8601ec8c/");
    for (int32_t i = 0; i < COUNT(names); i++) {
        const profile player = profile_of_player(names[i]);
        const char *key = player.folder + strlen("visitors/");
        ck_assert_str_eq(key + strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-"), "/");
        ck_assert(key[0] != '-' && key[0] != '/');
        for (int32_t j = 0; j < i; j++)
            ck_assert_str_ne(profile_of_player(names[j]).folder, player.folder);
    }
}
END_TEST

/* Each process makes a folder that nobody else may have made, and removes the lock's file. */
static bool take_turns(int32_t number)
{
    problem why;
    (void)number;
    for (int32_t i = 0; i < 50; i++) {
        const int lock = lock_take("lock", 60000, &why);
        if (lock < 0 || mkdir("mine", 0700) != 0 || rmdir("mine") != 0 || unlink("lock") != 0)
            return false;
        lock_release(lock);
    }
    return true;
}

START_TEST(a_lock_has_one_owner_even_if_its_file_is_removed)
{
    problem why;
    const int lock = lock_take("lock", 0, &why);
    ck_assert(lock >= 0 && (fcntl(lock, F_GETFD) & FD_CLOEXEC));
    ck_assert(lock_take("lock", 0, &why) < 0 && why.code == PROBLEM_BUSY);
    lock_release(lock);
    run_together(6, take_turns);
}
END_TEST

void add_files_tests(TCase *tests)
{
    tcase_add_test(tests, folders_follow_the_xdg_rules);
    tcase_add_test(tests, the_hosts_folders_are_absolute_and_have_defaults);
    tcase_add_test(tests, replacing_keeps_links_and_permissions);
    tcase_add_test(tests, a_problem_has_the_code_of_its_cause);
    tcase_add_test(tests, a_read_only_file_is_denied);
    tcase_add_test(tests, a_header_carries_any_words_and_leaves_the_rest);
    tcase_add_test(tests, natural_order_counts_numbers_and_ignores_case);
    tcase_add_test(tests, any_players_name_gives_a_harmless_folder_of_its_own);
    tcase_add_test(tests, a_lock_has_one_owner_even_if_its_file_is_removed);
}
