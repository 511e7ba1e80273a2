#include "helpers.h"
#include "store/files/lock.h"
#include "store/player/progress.h"
#include "store/player/streak.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <unistd.h>

#define WORLD DATA "maps/world"
#define BOARD "......\n......\n"

enum { LEVELS = 6, PAR = 100 };

static void put_pack(const char *folder)
{
    for (int32_t i = 0; i < LEVELS; i++)
        put_file(formatted("%s/%d.txt", folder, i), BOARD);
}

static bool clear(const profile *who, const char *name, int32_t index, int32_t moves)
{
    pack levels;
    problem why;
    const bool ok = pack_open(&levels, name, LEVELS_ANYWHERE, &why) &&
                    progress_save(who, &levels, (level_result){index, moves, PAR}, &why);
    pack_close(&levels);
    return ok;
}

/* free it with progress_free(). */
static progress load(const profile *who, const char *name)
{
    pack levels;
    progress made;
    problem why;
    ck_assert(pack_open(&levels, name, LEVELS_ANYWHERE, &why));
    ck_assert(progress_load(&made, who, &levels, &why));
    pack_close(&levels);
    return made;
}

/* A character for each level: its stars, 'o' if it is open, or '-'. */
static const char *picture(const profile *who, const char *name)
{
    static char text[LEVELS + 1];
    progress made = load(who, name);
    for (int32_t i = 0; i < LEVELS; i++) {
        text[i] = made.levels[i].open ? 'o' : '-';
        if (made.levels[i].cleared)
            text[i] = (char)('0' + made.levels[i].stars);
    }
    progress_free(&made);
    return text;
}

static const char *file_of_world(void)
{
    char key[FILE_KEY_SIZE];
    file_key(key, "world", "world");
    return formatted(DATA "progress/%s", key);
}

START_TEST(stars_go_by_par)
{
    static const int32_t cases[][3] = {
        {1, 100, 3},   {100, 100, 3},       {101, 100, 2}, {150, 100, 2},
        {151, 100, 1}, {INT32_MAX, 100, 1}, {500, 0, 3},   {INT32_MAX, INT32_MAX - 1, 2}};
    for (int32_t i = 0; i < COUNT(cases); i++)
        ck_assert_int_eq(progress_stars(cases[i][0], cases[i][1]), cases[i][2]);
}
END_TEST

START_TEST(no_single_level_blocks_the_way)
{
    put_pack(WORLD);
    ck_assert_str_eq(picture(&account, "world"), "ooo---");
    ck_assert(clear(&account, "world", 1, 120) && clear(&account, "world", 2, 200));
    ck_assert_str_eq(picture(&account, "world"), "o21oo-");
    put_file(WORLD "/3.txt", "#?\n");
    ck_assert_str_eq(picture(&account, "world"), "o21-oo");
}
END_TEST

START_TEST(the_next_level_is_the_next_uncleared_going_round)
{
    pack levels;
    progress made;
    problem why;
    put_pack(WORLD);
    ck_assert(pack_open(&levels, "world", LEVELS_NAMED, &why));
    ck_assert(progress_load(&made, NULL, &levels, &why));
    ck_assert_int_eq(progress_next(&made, -1), 0);
    for (int32_t i = 1; i < LEVELS; i++) {
        progress_add(&made, &levels, (level_result){i, PAR, PAR});
        ck_assert_int_eq(progress_next(&made, i), (i + 1) % LEVELS);
        ck_assert(!made.complete);
    }
    progress_add(&made, &levels, (level_result){0, 2 * PAR, PAR});
    ck_assert(made.complete && made.cleared == LEVELS && made.stars == 3 * LEVELS - 2);
    ck_assert_int_eq(progress_next(&made, 0), -1);
    ck_assert(!file_exists(DATA "progress"));
    progress_free(&made);
    pack_close(&levels);
}
END_TEST

START_TEST(progress_never_goes_back_and_only_news_is_written)
{
    put_pack(WORLD);
    ck_assert(clear(&account, "world", 0, 140) && clear(&account, "world", 0, 90));
    ck_assert(clear(&account, "world", 0, 300) && clear(&account, "world", 0, 90));
    progress made = load(&account, "world");
    ck_assert(made.levels[0].moves == 90 && made.levels[0].par == PAR);
    progress_free(&made);
    ck_assert_int_eq(count_of(get_file(file_of_world()), "\n"), 3);
}
END_TEST

START_TEST(a_changed_level_stays_cleared_without_its_old_moves)
{
    put_pack(WORLD);
    ck_assert(clear(&account, "world", 0, 10) && clear(&account, "world", 1, 10));
    put_file(WORLD "/0.txt", BOARD BOARD);
    put_file(WORLD "/1.txt", "goal = 3\n" BOARD);
    ck_assert_str_eq(picture(&account, "world"), "11ooo-");
    ck_assert(clear(&account, "world", 0, 140));
    ck_assert_str_eq(picture(&account, "world"), "21ooo-");
}
END_TEST

START_TEST(each_pack_and_each_visitor_has_its_own_progress)
{
    const profile visitor = profile_of_player("Ada");
    put_pack(WORLD);
    put_pack("elsewhere/world");
    ck_assert_int_eq(symlink("elsewhere/world", "link"), 0);
    ck_assert(clear(&account, "world", 0, 1) && clear(&visitor, "world", 1, 1));
    ck_assert(clear(&account, "elsewhere/world", 2, 1));
    ck_assert_str_eq(picture(&visitor, "world"), "o3oo--");
    ck_assert_str_eq(picture(&account, WORLD "/"), "3ooo--");
    ck_assert_str_eq(picture(&account, WORLD "/../world/."), "3ooo--");
    ck_assert_str_eq(picture(&account, "./link/"), "oo3o--");
}
END_TEST

static bool clear_one(int32_t number)
{
    problem why;
    return clear(&account, "world", number % LEVELS, number < LEVELS ? 200 : 50) &&
           streak_save(&account, "Ada", 100 + number, &why);
}

START_TEST(games_that_end_together_lose_nothing_even_without_the_lock)
{
    problem why;
    put_pack(WORLD);
    const int held = lock_take(DATA "progress/.lock", 0, &why);
    run_together(2 * LEVELS, clear_one);
    lock_release(held);
    ck_assert_str_eq(picture(&account, "world"), "333333");
    ck_assert_int_eq(streak_load(&account, "Ada", 100 + 2 * LEVELS).days, 2L * LEVELS);
}
END_TEST

START_TEST(a_line_that_was_cut_short_counts_for_nothing)
{
    put_pack(WORLD);
    put_file(file_of_world(), "snake-progress = 2\n0\t1\t100\t10\t0123");
    ck_assert(clear(&account, "world", 1, 1));
    ck_assert_str_eq(picture(&account, "world"), "o3oo--");
}
END_TEST

START_TEST(newer_progress_is_never_changed)
{
    put_pack(WORLD);
    put_file(file_of_world(), "snake-progress = 3\n");
    ck_assert(!clear(&account, "world", 1, 1));
    ck_assert_str_eq(get_file(file_of_world()), "snake-progress = 3\n");
}
END_TEST

static const char *streak_on(const char *name, int64_t today)
{
    const streak counted = streak_load(&account, name, today);
    return formatted("%d of %d%s", counted.days, counted.longest, counted.played_today ? "!" : "");
}

START_TEST(a_streak_counts_days_in_a_row_for_one_name)
{
    static const int64_t days[] = {10, 11, 12, 12, 14, 15};
    const profile visitor = profile_of_player("Ada");
    problem why;
    for (int32_t i = 0; i < COUNT(days); i++)
        ck_assert(streak_save(&account, "Ada", days[i], &why));
    ck_assert_str_eq(streak_on("Ada", 15), "2 of 3!");
    ck_assert_str_eq(streak_on("Ada", 16), "2 of 3");
    ck_assert_str_eq(streak_on("Ada", 17), "0 of 3");
    ck_assert_str_eq(streak_on("Bob", 15), "0 of 0");
    ck_assert_int_eq(streak_load(&visitor, "Ada", 15).longest, 0);
    ck_assert(streak_save(&account, "Ada", 13, &why)); /* a game that was continued later */
    ck_assert_str_eq(streak_on("Ada", 15), "6 of 6!");
}
END_TEST

void add_progress_tests(TCase *tests)
{
    tcase_add_test(tests, stars_go_by_par);
    tcase_add_test(tests, no_single_level_blocks_the_way);
    tcase_add_test(tests, the_next_level_is_the_next_uncleared_going_round);
    tcase_add_test(tests, progress_never_goes_back_and_only_news_is_written);
    tcase_add_test(tests, a_changed_level_stays_cleared_without_its_old_moves);
    tcase_add_test(tests, each_pack_and_each_visitor_has_its_own_progress);
    tcase_add_test(tests, games_that_end_together_lose_nothing_even_without_the_lock);
    tcase_add_test(tests, a_line_that_was_cut_short_counts_for_nothing);
    tcase_add_test(tests, newer_progress_is_never_changed);
    tcase_add_test(tests, a_streak_counts_days_in_a_row_for_one_name);
}
