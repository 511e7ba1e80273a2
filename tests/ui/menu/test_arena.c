#include "suites.h"
#include "support/pty.h"

#include <string.h>

START_TEST(play_joins_the_arena_of_the_settings_and_the_next_menu_says_who_is_there)
{
    pty first = {0};
    pty second = {0};
    put_file(CONFIG, "mode = arena\n");
    pty_start(&first, "snake --name Grace");
    pty_expect(&first, "Play together");
    pty_send(&first, "\r");
    pty_expect_that(&first, strstr(run_snake("--who")->out, "Grace") != NULL);
    pty_start(&second, "snake --name Bob");
    pty_expect(&second, "Grace playing");
    pty_free(&first);
    pty_free(&second);
}
END_TEST

void add_arena_tests(TCase *tests)
{
    tcase_add_test(tests, play_joins_the_arena_of_the_settings_and_the_next_menu_says_who_is_there);
}
