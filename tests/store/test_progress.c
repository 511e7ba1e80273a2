#include "base/dates.h"
#include "helpers.h"
#include "store/files/lock.h"
#include "store/player/progress.h"
#include "store/player/streak.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define WORLD DATA "maps/world"
#define BOARD "......\n......\n"

enum { LEVELS = 6, PAR = 100 };

static void put_pack(const char *folder)
{
    for (int32_t i = 0; i < LEVELS; i++)
        put_file(formatted("%s/%d.txt", folder, i), BOARD);
}

static level_result result_on(const pack *levels, int32_t index, int32_t moves, int32_t par)
{
    return (level_result){index, moves, par, levels->levels[index].goal,
                          levels->levels[index].board};
}

static bool clear_against(const profile *who, const char *name, int32_t index, int32_t moves,
                          int32_t par)
{
    pack levels;
    problem why;
    const bool ok = pack_open(&levels, name, LEVELS_ANYWHERE, &why) &&
                    progress_save(who, &levels, result_on(&levels, index, moves, par), &why);
    pack_close(&levels);
    return ok;
}

static bool clear(const profile *who, const char *name, int32_t index, int32_t moves)
{
    return clear_against(who, name, index, moves, PAR);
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
        {1, 100, 3},   {110, 100, 3},       {111, 100, 2}, {150, 100, 2},
        {151, 100, 1}, {INT32_MAX, 100, 1}, {500, 0, 3},   {INT32_MAX, INT32_MAX - 1, 3}};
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
        progress_add(&made, result_on(&levels, i, PAR, PAR));
        progress_sum_up(&made, &levels);
        ck_assert_int_eq(progress_next(&made, i), (i + 1) % LEVELS);
        ck_assert(!made.complete);
    }
    progress_add(&made, result_on(&levels, 0, 2 * PAR, PAR));
    progress_sum_up(&made, &levels);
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

START_TEST(each_pack_and_each_player_has_its_own_progress)
{
    const profile player = profile_of_player("Ada");
    put_pack(WORLD);
    put_pack("elsewhere/world");
    ck_assert_int_eq(symlink("elsewhere/world", "link"), 0);
    ck_assert(clear(&account, "world", 0, 1) && clear(&player, "world", 1, 1));
    ck_assert(clear(&account, "elsewhere/world", 2, 1));
    ck_assert_str_eq(picture(&player, "world"), "o3oo--");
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
    file_claim claim;
    ck_assert(claim_take(&claim, file_of_world(), &why));
    run_together(2 * LEVELS, clear_one);
    claim_release(&claim);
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
    const profile player = profile_of_player("Ada");
    problem why;
    for (int32_t i = 0; i < COUNT(days); i++)
        ck_assert(streak_save(&account, "Ada", days[i], &why));
    ck_assert_str_eq(streak_on("Ada", 15), "2 of 3!");
    ck_assert_str_eq(streak_on("Ada", 16), "2 of 3");
    ck_assert_str_eq(streak_on("Ada", 17), "0 of 3");
    ck_assert_str_eq(streak_on("Bob", 15), "0 of 0");
    ck_assert_int_eq(streak_load(&player, "Ada", 15).longest, 0);
    ck_assert(streak_save(&account, "Ada", 13, &why)); /* a game that was continued later */
    ck_assert_str_eq(streak_on("Ada", 15), "6 of 6!");
}
END_TEST

START_TEST(a_par_never_gets_tighter)
{
    put_pack(WORLD);
    ck_assert(clear_against(&account, "world", 0, 100, 100) &&
              clear_against(&account, "world", 0, 99, 50));
    ck_assert_str_eq(picture(&account, "world"), "3ooo--");
    put_file(WORLD "/campaign", "0 = 0 40\n1\n2\n3\n4\n5\n");
    ck_assert_str_eq(picture(&account, "world"), "3ooo--");
}
END_TEST

START_TEST(levels_with_a_twist_close_no_other)
{
    put_pack(WORLD);
    put_file(WORLD "/0.txt", "twist = flip\n" BOARD);
    put_file(WORLD "/3.txt", "twist = poison\n" BOARD);
    ck_assert_str_eq(picture(&account, "world"), "ooo-o-");
    ck_assert(clear(&account, "world", 1, 1));
    ck_assert_str_eq(picture(&account, "world"), "o3oooo");
}
END_TEST

static void move_to(const char *zone)
{
    setenv("TZ", zone, 1);
    tzset();
}

#define CALIFORNIA "PST8PDT,M3.2.0,M11.1.0"
#define JAPAN "JST-9"

enum { AN_HOUR = 60 * 60, JAN_1_2027 = 20819 };

START_TEST(the_day_turns_at_local_midnight)
{
    static const struct {
        const char *zone;
        int32_t day, minutes; /* at which that day begins, after midnight in UTC */
    } cases[] = {{"UTC0", JAN_1_2027, 0},
                 {CALIFORNIA, JAN_1_2027, 8 * 60},
                 {CALIFORNIA, JAN_1_2027 + 73, 7 * 60}, /* after a day of 23 hours */
                 {JAPAN, JAN_1_2027, -9 * 60},
                 {"NPT-5:45", JAN_1_2027, -345}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        const int64_t midnight = (int64_t)cases[i].day * SECONDS_A_DAY + cases[i].minutes * 60L;
        move_to(cases[i].zone);
        ck_assert_int_eq(date_day_of(midnight - 1), cases[i].day - 1);
        ck_assert_int_eq(date_day_of(midnight), cases[i].day);
        ck_assert_int_eq(date_next_midnight(midnight - 1), midnight);
        ck_assert_int_eq(date_next_midnight(midnight - 23L * AN_HOUR), midnight);
    }
}
END_TEST

/* Three games on days running, at one time of day, are dated in UTC. Then two are dated locally. */
START_TEST(a_streak_that_was_dated_in_utc_goes_on_in_any_zone)
{
    static const char *const zones[] = {"UTC0", CALIFORNIA, JAPAN, "LINT-14", "SST11"};
    char key[FILE_KEY_SIZE];
    problem why;
    file_key(key, "Ada", "Ada");
    move_to(zones[_i]);
    for (int64_t hour = 0; hour < 24; hour++) {
        const int64_t today = date_day_of((int64_t)JAN_1_2027 * SECONDS_A_DAY + hour * AN_HOUR);
        put_file(formatted(DATA "streaks/%s", key),
                 formatted("snake-streak = 1\nday = %d\nday = %d\nday = %d\n", JAN_1_2027 - 2,
                           JAN_1_2027 - 1, JAN_1_2027));
        ck_assert_int_eq(streak_load(&account, "Ada", today).days, 3);
        ck_assert_int_eq(streak_load(&account, "Ada", today + 1).days, 3);
        ck_assert_int_eq(streak_load(&account, "Ada", JAN_1_2027 + 3).days, 0);
        ck_assert(streak_save(&account, "Ada", today + 1, &why) &&
                  streak_save(&account, "Ada", today + 2, &why));
        /* In the west, one date can have been played under both ways of counting. */
        ck_assert_int_eq(streak_load(&account, "Ada", today + 3).days, today < JAN_1_2027 ? 4 : 5);
        ck_assert_int_eq(streak_load(&account, "Ada", today + 4).days, 0);
    }
}
END_TEST

void add_progress_tests(TCase *tests)
{
    tcase_add_test(tests, a_par_never_gets_tighter);
    tcase_add_test(tests, levels_with_a_twist_close_no_other);
    tcase_add_test(tests, the_day_turns_at_local_midnight);
    tcase_add_loop_test(tests, a_streak_that_was_dated_in_utc_goes_on_in_any_zone, 0, 5);
    tcase_add_test(tests, stars_go_by_par);
    tcase_add_test(tests, no_single_level_blocks_the_way);
    tcase_add_test(tests, the_next_level_is_the_next_uncleared_going_round);
    tcase_add_test(tests, progress_never_goes_back_and_only_news_is_written);
    tcase_add_test(tests, a_changed_level_stays_cleared_without_its_old_moves);
    tcase_add_test(tests, each_pack_and_each_player_has_its_own_progress);
    tcase_add_test(tests, games_that_end_together_lose_nothing_even_without_the_lock);
    tcase_add_test(tests, a_line_that_was_cut_short_counts_for_nothing);
    tcase_add_test(tests, newer_progress_is_never_changed);
    tcase_add_test(tests, a_streak_counts_days_in_a_row_for_one_name);
}
