/* Who stands where. Each rule holds the same for scores that had to be deferred. */
#include "helpers.h"
#include "suites.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <unistd.h>

#define BY_MOVES "campaign 0123 goal=5 by=moves seed=1"

static const bool with_lock[] = {true, false};

/* A folder in the place of the lock's file fails at once, as a file system without locks does. */
static void allow_lock(bool allowed)
{
    remove(DATA "scores.lock");
    if (allowed)
        return;
    put_file(DATA "scores.lock/file", "");
    unlink(DATA "scores.lock/file");
}

static score_standing save_as(const char *name, int64_t points, int32_t id, score_rows rows)
{
    score entry = score_of(TABLE, points, id);
    entry.player = snake_text_of(name);
    return save(entry, rows);
}

static const char *date_of_best(void)
{
    scores all;
    problem why;
    ck_assert(scores_load(&all, TABLE, &why) && all.count > 0);
    const char *date = formatted("%.*s", SPREAD(score_day(all.entries)));
    scores_free(&all);
    return date;
}

START_TEST(a_game_keeps_its_date_and_place_unless_its_score_changes)
{
    allow_lock(with_lock[_i]);
    save_as("Ada", 20, 1, SCORES_ROW_PER_GAME);
    save_as("Bob", 20, 2, SCORES_ROW_PER_GAME);
    score again = score_of(TABLE, 20, 1);
    again.date = snake_text_of("2030-01-01 00:00:00");
    again.player = snake_text_of("Eve");
    ck_assert_int_eq(save(again, SCORES_ROW_PER_GAME).rank, 1);
    ck_assert_str_eq(table_text(TABLE), "Eve 20, Bob 20");
    ck_assert_str_eq(date_of_best(), "2027-01-02");
    again.points = 30;
    save(again, SCORES_ROW_PER_GAME);
    ck_assert_str_eq(table_text(TABLE), "Eve 30, Bob 20");
    ck_assert_str_eq(date_of_best(), "2030-01-01");
    save_as("Eve", 5, 1, SCORES_ROW_PER_GAME); /* with the first date: it has only come late */
    ck_assert_str_eq(table_text(TABLE), "Eve 30, Bob 20");
    again.points = 10;
    again.id = snake_text_of("1");
    ck_assert_int_eq(save(again, SCORES_ROW_PER_GAME).rank, 2);
    ck_assert_str_eq(table_text(TABLE), "Bob 20, Eve 10");
    again.points = 0;
    ck_assert_int_eq(save(again, SCORES_ROW_PER_GAME).rank, 0);
    ck_assert_str_eq(table_text(TABLE), "Bob 20");
}
END_TEST

START_TEST(a_score_that_falls_gives_back_the_row_that_it_took)
{
    allow_lock(with_lock[_i]);
    save_as("Ada", 100, 1, SCORES_ROW_PER_NAME);
    save_as("Ada", 150, 2, SCORES_ROW_PER_NAME);
    save_as("Ada", 160, 2, SCORES_ROW_PER_NAME);
    ck_assert_str_eq(table_text(TABLE), "Ada 160");
    const score_standing standing = save_as("Ada", 40, 2, SCORES_ROW_PER_NAME);
    ck_assert(standing.rank == 0 && standing.name_rank == 1);
    ck_assert_str_eq(table_text(TABLE), "Ada 100");
    ck_assert_str_eq(get_file(DATA "replays/top-1.replay"), "a replay");

    for (int32_t i = 0; i < SCORES_KEPT - 1; i++)
        save_as("Bob", 200, 10 + i, SCORES_ROW_PER_GAME);
    save_as("Eve", 150, 3, SCORES_ROW_PER_GAME);
    assert_lacks(table_text(TABLE), "Ada");
    save_as("Eve", 0, 3, SCORES_ROW_PER_GAME);
    assert_has(table_text(TABLE), "Bob 200, Ada 100");
}
END_TEST

START_TEST(only_the_last_rows_that_were_pushed_out_are_kept)
{
    for (int32_t i = 1; i < 40; i++)
        save_as("Ada", i, i, SCORES_ROW_PER_NAME);
    ck_assert_int_eq(files_in(DATA "scores.displaced"), 32);
}
END_TEST

START_TEST(equal_results_share_a_rank)
{
    static const int32_t points[] = {30, 20, 20, 10};
    static const int32_t ranks[] = {1, 2, 2, 4};
    for (int32_t i = 0; i < COUNT(points); i++)
        ck_assert_int_eq(save_as("Ada", points[i], i, SCORES_ROW_PER_GAME).rank, ranks[i]);
    const char *out = run_snake("--scores")->out;
    ck_assert_int_eq(count_of(out, "  2.      20  Ada"), 2);
    assert_has(out, "  4.      10  Ada");
}
END_TEST

START_TEST(a_rank_counts_the_others_of_a_match_whoever_saves_first)
{
    const score match[] = {score_of(TABLE, 10, 1), score_of(TABLE, 30, 2)};
    for (int32_t saved = 0; saved < COUNT(match); saved++) {
        score_standing standings[COUNT(match)];
        save(match[(saved + _i) % COUNT(match)], SCORES_ROW_PER_GAME);
        scores_standings(TABLE, match, COUNT(match), SCORES_ROW_PER_GAME, standings);
        ck_assert(standings[0].rank == 2 && standings[1].rank == 1);
    }
}
END_TEST

START_TEST(a_tables_key_is_described_for_people)
{
    char text[128];
    const score entry = score_of("daily 01 2027-01-02 speed=8 twist=flip stakes=1 lag=600", 1, 1);
    score_describe_table(&entry, text, sizeof text);
    ck_assert_str_eq(text, "daily, 2027-01-02, speed 8, with flip, with stakes, lag 600 ms");
}
END_TEST

START_TEST(a_name_takes_one_row_and_older_rows_stay)
{
    allow_lock(with_lock[_i]);
    save_as("Ada", 10, 1, SCORES_ROW_PER_GAME);
    save_as("Ada", 20, 2, SCORES_ROW_PER_GAME);
    save_as("Bob", 30, 3, SCORES_ROW_PER_NAME);
    const score_standing worse = save_as("Ada", 15, 4, SCORES_ROW_PER_NAME);
    ck_assert(worse.rank == 0 && worse.name_rank == 2);
    ck_assert_int_eq(save_as("Ada", 20, 5, SCORES_ROW_PER_NAME).rank, 0);
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_int_eq(save_as("Ada", 40, 6, SCORES_ROW_PER_NAME).rank, 1);
        ck_assert_str_eq(table_text(TABLE), "Ada 40, Bob 30, Ada 10");
    }
    ck_assert_int_eq(save_as("Ada", 30, 3, SCORES_ROW_PER_NAME).rank, 0); /* Bob's, renamed */
    ck_assert_str_eq(table_text(TABLE), "Ada 40, Ada 10");
}
END_TEST

START_TEST(a_table_by_moves_has_the_fewest_first)
{
    allow_lock(with_lock[_i]);
    for (int32_t i = 0; i < 12; i++) {
        score entry = score_of(BY_MOVES, 50 + i, i);
        entry.by_moves = true;
        entry.moves = 100 + i * 5 % 12;
        ck_assert_int_ge(save(entry, SCORES_ROW_PER_GAME).rank, 0);
    }
    ck_assert_str_eq(table_text(BY_MOVES), "Ada 100, Ada 101, Ada 102, Ada 103, Ada 104, Ada 105, "
                                           "Ada 106, Ada 107, Ada 108, Ada 109");
    ck_assert_int_eq(scores_best(BY_MOVES), 100);
    assert_has(run_snake("--scores")->out,
               "by moves, seed 1\n  1.      50  Ada               moves 100 ");
}
END_TEST

START_TEST(the_overview_has_the_latest_table_first)
{
    scores all;
    score_overview overview;
    problem why;
    put_file(DATA "scores", "a 1\tA\t20\t4\t2020-01-01 00:00:00\t1\tAda\n"
                            "b 1\tB\t20\t4\t2019-01-01 00:00:00\t2\tAda\n"
                            "b 1\tB\t10\t4\t2022-01-01 00:00:00\t3\tAda\n"
                            "c 1\tC\t20\t4\t2021-01-01 00:00:00\t4\tAda\n");
    ck_assert(scores_load(&all, NULL, &why) && scores_overview(&all, &overview, &why));
    const score_table expected[] = {
        {1, 2, &all.entries[2]}, {3, 1, &all.entries[3]}, {0, 1, &all.entries[0]}};
    ck_assert_int_eq(overview.count, COUNT(expected));
    for (int32_t i = 0; i < COUNT(expected); i++) {
        const score_table table = overview.tables[i];
        ck_assert(table.first == expected[i].first && table.count == expected[i].count);
        ck_assert_ptr_eq(table.newest, expected[i].newest);
    }
    free(overview.tables);
    scores_free(&all);
}
END_TEST

/* Saves a random row of games in a new home, and returns all that it saw and left. free() it. */
static char *play_out(uint64_t seed, bool lock_comes_and_goes)
{
    static const char *const names[] = {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"};
    char *seen = NULL;
    size_t size = 0;
    FILE *log = open_memstream(&seen, &size);
    unsigned short state[3] = {(unsigned short)seed, 1, 2};
    run_command("rm -rf " DATA);
    for (int32_t i = 0; i < 40; i++) {
        const bool locked = nrand48(state) % 4 == 0;
        const char *name = names[nrand48(state) % COUNT(names)];
        const int64_t points = 1 + nrand48(state) % 20;
        const int32_t id = (int32_t)(nrand48(state) % 30);
        const score_rows rows = nrand48(state) % 2 ? SCORES_ROW_PER_NAME : SCORES_ROW_PER_GAME;
        allow_lock(locked || !lock_comes_and_goes);
        const score_standing standing = save_as(name, points, id, rows);
        fprintf(log, "%d %d: %s\n", standing.rank, standing.name_rank, table_text(TABLE));
    }
    allow_lock(true);
    save(score_of("other 1", 1, 999), SCORES_ROW_PER_GAME);
    fputs(get_file(DATA "scores"), log);
    fputs(run_command("ls " DATA "replays")->out, log);
    fclose(log);
    return seen;
}

START_TEST(deferring_changes_no_rank_no_table_and_no_replay)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        char *at_once = play_out(seed, false);
        char *deferred = play_out(seed, true);
        ck_assert_str_eq(deferred, at_once);
        ck_assert_int_eq(files_in(DATA "scores.deferred"), 0);
        free(at_once);
        free(deferred);
    }
}
END_TEST

void add_ranking_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_game_keeps_its_date_and_place_unless_its_score_changes, 0,
                        COUNT(with_lock));
    tcase_add_loop_test(tests, a_name_takes_one_row_and_older_rows_stay, 0, COUNT(with_lock));
    tcase_add_loop_test(tests, a_table_by_moves_has_the_fewest_first, 0, COUNT(with_lock));
    tcase_add_loop_test(tests, a_score_that_falls_gives_back_the_row_that_it_took, 0,
                        COUNT(with_lock));
    tcase_add_test(tests, only_the_last_rows_that_were_pushed_out_are_kept);
    tcase_add_test(tests, equal_results_share_a_rank);
    tcase_add_loop_test(tests, a_rank_counts_the_others_of_a_match_whoever_saves_first, 0, 2);
    tcase_add_test(tests, a_tables_key_is_described_for_people);
    tcase_add_test(tests, the_overview_has_the_latest_table_first);
    tcase_add_test(tests, deferring_changes_no_rank_no_table_and_no_replay);
}
