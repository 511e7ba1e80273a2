#include "helpers.h"
#include "store/files/lock.h"
#include "suites.h"
#include "support/support.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LINE(points, id) TABLE "\tBox\t" #points "\t4\t2027-01-02 03:04:05\t" #id "\tAda\n"

static int32_t submit_to(const char *table, int64_t points, int32_t id)
{
    return save(score_of(table, points, id), SCORES_ROW_PER_GAME).rank;
}

static int32_t submit(int64_t points, int32_t id)
{
    return submit_to(TABLE, points, id);
}

static int32_t entry_count(void)
{
    scores all;
    problem why;
    ck_assert(scores_load(&all, NULL, &why));
    ck_assert_int_eq(all.damaged, 0);
    const int32_t count = all.count;
    scores_free(&all);
    return count;
}

START_TEST(the_file_is_versioned_text_with_the_best_first)
{
    ck_assert_int_eq(submit(10, 1), 1);
    ck_assert_int_eq(submit(30, 2), 1);
    ck_assert_int_eq(submit(10, 3), 2);
    ck_assert_str_eq(get_file(DATA "scores"),
                     "snake-scores = 1\n" LINE(30, 2) LINE(10, 1) LINE(10, 3));
    ck_assert_int_eq(scores_best(TABLE), 30);
    ck_assert_int_eq(scores_best("classic 0123"), 0);
}
END_TEST

START_TEST(a_table_keeps_ten_and_their_replays)
{
    put_file(DATA "replays/mine.replay", "the user's");
    submit_to("duel 0123", 1, 99);
    for (int32_t i = 1; i <= 12; i++)
        ck_assert_int_eq(submit(10L * i, i), 1);
    ck_assert_int_eq(submit(30, 50), 0);
    ck_assert_int_eq(entry_count(), 11);
    ck_assert_int_eq(files_in(DATA "replays"), 12);
    ck_assert(file_exists(DATA "replays/top-3.replay") &&
              !file_exists(DATA "replays/top-2.replay"));
}
END_TEST

START_TEST(a_game_stands_once_and_is_raised)
{
    submit(20, 1);
    ck_assert_int_eq(submit(10, 2), 2);
    ck_assert_int_eq(submit(40, 2), 1);
    ck_assert_str_eq(get_file(DATA "scores"), "snake-scores = 1\n" LINE(40, 2) LINE(20, 1));
}
END_TEST

static bool end_a_game(int32_t number)
{
    return submit_to(number % 2 ? TABLE : "other", number + 1, number) >= 1;
}

START_TEST(twenty_games_that_end_together_lose_nothing)
{
    run_together(20, end_a_game);
    ck_assert_int_eq(entry_count(), 20);
    ck_assert_int_eq(files_in(DATA "replays"), 20);
}
END_TEST

START_TEST(a_score_that_cannot_get_the_lock_counts_at_once_and_is_merged_later)
{
    problem why;
    submit(10, 1);
    const int lock = lock_take(DATA "scores.lock", 0, &why);
    const score_standing standing = save(score_of(TABLE, 30, 2), SCORES_ROW_PER_GAME);
    ck_assert_int_eq(standing.rank, 1);
    ck_assert_str_eq(get_file(DATA "scores"), "snake-scores = 1\n" LINE(10, 1));
    ck_assert_str_eq(get_file(DATA "replays/top-2.replay"), "a replay");
    ck_assert_int_eq(scores_best(TABLE), 30);
    assert_has(run_snake("--scores")->out, "  1.      30  Ada");
    lock_release(lock);
    ck_assert_int_eq(submit(20, 3), 2);
    ck_assert_str_eq(get_file(DATA "scores"),
                     "snake-scores = 1\n" LINE(30, 2) LINE(20, 3) LINE(10, 1));
    ck_assert_int_eq(files_in(DATA "scores.deferred"), 0);
}
END_TEST

START_TEST(a_merge_that_was_cut_off_enters_nothing_twice)
{
    put_file(DATA "scores", "snake-scores = 1\n" LINE(30, 2));
    put_file(DATA "scores.deferred/1-2", "snake-scores = 1\n" LINE(30, 2));
    put_file(DATA "scores.deferred/2-5", "snake-scores = 2\n" LINE(50, 5));
    ck_assert_int_eq(entry_count(), 1);
    submit(20, 3);
    ck_assert_str_eq(get_file(DATA "scores"), "snake-scores = 1\n" LINE(30, 2) LINE(20, 3));
    ck_assert_str_eq(run_command("ls " DATA "scores.deferred")->out, "2-5\n");
}
END_TEST

START_TEST(no_name_can_add_a_field_or_a_line)
{
    static const char *const names[] = {"a\tb", "a\nb", "a\rb", ""};
    for (int32_t i = 0; i < COUNT(names); i++) {
        score entry = score_of(TABLE, 10, 1);
        entry.player = snake_text_of(names[i]);
        ck_assert_int_eq(save(entry, SCORES_ROW_PER_GAME).rank, -1);
    }
    ck_assert_int_eq(entry_count(), 0);
}
END_TEST

static void check_every_entry_has_its_replay(void)
{
    scores all;
    problem why;
    ck_assert(scores_load(&all, NULL, &why));
    for (int32_t i = 0; i < all.count; i++)
        ck_assert_str_eq(
            get_file(formatted(DATA "replays/top-%.*s.replay", SPREAD(all.entries[i].id))),
            "a replay");
    scores_free(&all);
}

static bool has_temporary_files(void)
{
    return strstr(run_command("ls -A " DATA " " DATA "replays")->out, ".snake-") != NULL;
}

START_TEST(a_kill_in_mid_save_leaves_the_file_whole)
{
    for (int32_t round = 0; round < 25; round++) {
        const int32_t before = entry_count();
        const pid_t saver = fork();
        for (int32_t i = 0; saver == 0 && i < 100000; i++)
            submit_to(formatted("table %d %d", round, i), 10, 100000 * round + i);
        if (saver == 0)
            _exit(0);
        while (entry_count() == before) /* until it is saving one game after another */
            poll(NULL, 0, 1);
        poll(NULL, 0, round % 5);
        kill(saver, SIGKILL);
        int status = 0;
        waitpid(saver, &status, 0);
        ck_assert(WIFSIGNALED(status));
        ck_assert_int_gt(entry_count(), before);
        check_every_entry_has_its_replay();
    }
    ck_assert_int_eq(submit(10, 0xFFFFFFF), 1);
    ck_assert(!has_temporary_files());
}
END_TEST

static void die_at_once(int number)
{
    (void)number;
    raise(SIGKILL);
}

/* Saves 20 points with a replay of so many bytes, in a process whose files may have `limit` bytes.
 * `at_limit` is what becomes of it there. Returns its status. */
static int save_within(rlim_t limit, size_t replay_size, void (*at_limit)(int))
{
    static const char replay[1000];
    if (fork() == 0) {
        const score entry = score_of(TABLE, 20, 2);
        problem why;
        signal(SIGXFSZ, at_limit);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
        _exit(!scores_add(&entry, SCORES_ROW_PER_GAME, (snake_text){replay, replay_size}, &why));
    }
    int status = 0;
    wait(&status);
    return status;
}

/* It dies in the middle of the replay, or of the score file. */
START_TEST(the_next_save_clears_up_after_a_kill)
{
    submit(10, 1);
    const int status =
        _i == 0 ? save_within(500, 1000, die_at_once) : save_within(80, 8, die_at_once);
    ck_assert(WIFSIGNALED(status) && has_temporary_files());
    check_every_entry_has_its_replay();
    ck_assert_int_eq(submit(30, 3), 1);
    ck_assert(!has_temporary_files());
}
END_TEST

START_TEST(only_the_temporary_files_of_the_dead_are_cleared)
{
    char living[PATH_SIZE];
    snprintf(living, sizeof living, DATA ".snake-%ld-0", (long)getppid());
    put_file(living, "");
    put_file(DATA ".snake-999999999-0", "");
    put_file(DATA ".snake-999999999-0.mine", "");
    submit(10, 1);
    ck_assert(file_exists(living) && file_exists(DATA ".snake-999999999-0.mine"));
    ck_assert(!file_exists(DATA ".snake-999999999-0"));
}
END_TEST

START_TEST(a_replay_that_does_not_fit_costs_no_score)
{
    ck_assert_int_eq(save_within(500, 1000, SIG_IGN), 0);
    ck_assert_int_eq(scores_best(TABLE), 20);
}
END_TEST

START_TEST(a_full_disk_leaves_the_file_whole)
{
    submit(10, 1);
    const int status = save_within(80, 8, SIG_IGN);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    ck_assert_str_eq(get_file(DATA "scores"), "snake-scores = 1\n" LINE(10, 1));
    ck_assert_int_eq(files_in(DATA "replays"), 1);
    ck_assert(!has_temporary_files());
}
END_TEST

START_TEST(damaged_lines_are_set_aside)
{
    put_file(DATA "scores", "snake-sc\xFFres = 1\r\n" LINE(10, 1) LINE(ten, 2)
                                LINE(5, ../ x) "\n" LINE(30, 3) "half a li");
    ck_assert_int_eq(scores_best(TABLE), 30);
    ck_assert_int_eq(submit(20, 4), 2);
    ck_assert_str_eq(get_file(DATA "scores"),
                     "snake-scores = 1\n" LINE(30, 3) LINE(20, 4) LINE(10, 1));
    ck_assert_str_eq(get_file(DATA "scores.damaged"),
                     "snake-sc\xFFres = 1\n" LINE(ten, 2) LINE(5, ../ x) "half a li\n");
}
END_TEST

START_TEST(a_newer_file_is_never_overwritten)
{
    scores all;
    problem why;
    put_file(DATA "scores", "snake-scores = 2\nwho knows\n");
    ck_assert_int_eq(submit(10, 1), -1);
    ck_assert(!scores_load(&all, NULL, &why) && why.code == PROBLEM_NEWER);
    ck_assert_str_eq(get_file(DATA "scores"), "snake-scores = 2\nwho knows\n");
}
END_TEST

void add_scores_tests(TCase *tests)
{
    tcase_add_test(tests, the_file_is_versioned_text_with_the_best_first);
    tcase_add_test(tests, a_table_keeps_ten_and_their_replays);
    tcase_add_test(tests, a_game_stands_once_and_is_raised);
    tcase_add_test(tests, twenty_games_that_end_together_lose_nothing);
    tcase_add_test(tests, a_score_that_cannot_get_the_lock_counts_at_once_and_is_merged_later);
    tcase_add_test(tests, a_merge_that_was_cut_off_enters_nothing_twice);
    tcase_add_test(tests, no_name_can_add_a_field_or_a_line);
    tcase_add_test(tests, a_kill_in_mid_save_leaves_the_file_whole);
    tcase_add_loop_test(tests, the_next_save_clears_up_after_a_kill, 0, 2);
    tcase_add_test(tests, only_the_temporary_files_of_the_dead_are_cleared);
    tcase_add_test(tests, a_replay_that_does_not_fit_costs_no_score);
    tcase_add_test(tests, a_full_disk_leaves_the_file_whole);
    tcase_add_test(tests, damaged_lines_are_set_aside);
    tcase_add_test(tests, a_newer_file_is_never_overwritten);
}
