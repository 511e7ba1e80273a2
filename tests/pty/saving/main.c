/* Saving, by the real program, when the machine is unkind. */
#include "pty/game.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static int take_score_lock(void)
{
    put_file(DATA "scores.lock", "");
    const int lock = open(DATA "scores.lock", O_RDWR | O_CLOEXEC);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    return lock;
}

START_TEST(a_stuck_lock_costs_neither_a_key_nor_a_score)
{
    pty term = {0};
    const int lock = take_score_lock();
    put_file("m", "food = 9\n#..>..#\n");
    begin(&term, "snake -m m --name Ada");
    pty_send(&term, RIGHT);
    pty_expect(&term, "a new best");
    pty_send(&term, "\003");
    ck_assert_int_eq(pty_finish(&term), -SIGINT);
    pty_free(&term);
    assert_lacks(get_file(DATA "scores"), "Ada");
    assert_has(run_snake("--scores")->out, "20  Ada");

    close(lock);
    begin_scoring(&term, "--name Bob");
    quit(&term);
    pty_free(&term);
    ck_assert_int_eq(count_of(get_file(DATA "scores"), "\tAda\n"), 1);
}
END_TEST

static bool has_unfinished_game(void)
{
    file_list names;
    problem why;
    bool found = false;
    file_list_read(STATE "unfinished", &names, &why);
    for (int32_t i = 0; i < names.count; i++)
        if (strstr(names.names[i], ".replay"))
            found = true;
    file_list_free(&names);
    return found;
}

START_TEST(a_paused_game_survives_being_killed)
{
    pty term = {0};
    begin_scoring(&term, "");
    pty_send(&term, "p");
    pty_expect_that(&term, pty_shows(&term, "Paused") && has_unfinished_game());
    pty_free(&term);

    pty_start(&term, "snake");
    pty_expect(&term, "Continue");
    pty_send(&term, "\r");
    pty_expect(&term, "Paused");
    ck_assert(!pty_shows(&term, "Score 0"));
    pty_free(&term);
}
END_TEST

static void add_saving_tests(TCase *tests)
{
    tcase_add_test(tests, a_stuck_lock_costs_neither_a_key_nor_a_score);
    tcase_add_test(tests, a_paused_game_survives_being_killed);
}

int main(void)
{
    return run_groups("pty/saving", &(test_group){"saving", add_saving_tests}, 1);
}
