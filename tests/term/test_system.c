/* The locale and the environment. */
#include "suites.h"
#include "support/support.h"
#include "term/description.h"
#include "term/system.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *variable, *value;
    bool utf8;
} locales[] = {
    {"LANG", "xx_XX.UTF-8", true},
    {"LANG", "xx_XX.utf8@latin", true},
    {"LANG", "xx_XX", true},
    {"LC_CTYPE", "UTF-8", true},
    {"LC_ALL", "xx_XX.UTF-8", true},
    {"LANG", "xx_XX.KOI8-R", false},
    {"LANG", "C", false},
    {"LC_ALL", "POSIX", false},
};

START_TEST(a_locale_that_the_host_lacks_is_utf8_unless_it_says_otherwise)
{
    unsetenv("LANG");
    setenv(locales[_i].variable, locales[_i].value, 1);
    setlocale(LC_CTYPE, "C");
    system_use_terminal_charset();
    ck_assert_int_eq(strcmp(nl_langinfo(CODESET), "UTF-8") == 0, locales[_i].utf8);
}
END_TEST

START_TEST(starting_curses_leaves_terminfo_as_the_user_had_it)
{
    const description_changes changes = {80, 24, ""};
    problem why;
    setenv("TERMINFO", "the-users-own", 1);
    ck_assert_ptr_nonnull(description_start_curses(&changes, &why));
    ck_assert_str_eq(getenv("TERMINFO"), "the-users-own");
    unsetenv("TERMINFO");
    ck_assert_ptr_nonnull(description_start_curses(&changes, &why));
    ck_assert_ptr_null(getenv("TERMINFO"));
}
END_TEST

START_TEST(entropy_differs_each_time)
{
    const uint64_t first = system_entropy();
    ck_assert_uint_ne(first, system_entropy());
}
END_TEST

void add_system_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_locale_that_the_host_lacks_is_utf8_unless_it_says_otherwise, 0,
                        COUNT(locales));
    tcase_add_test(tests, starting_curses_leaves_terminfo_as_the_user_had_it);
    tcase_add_test(tests, entropy_differs_each_time);
}
