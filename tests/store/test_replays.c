#include "helpers.h"
#include "store/scores/replays.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>

START_TEST(recording_spares_a_file_that_is_no_replay)
{
    problem why;
    put_file("map.txt", "....\n");
    put_file("old", "snake-replay = 1\n");
    ck_assert(!replays_check_target("map.txt", &why) && why.code == PROBLEM_EXISTS);
    ck_assert(!replays_check_target("nowhere/new", &why) && why.code == PROBLEM_MISSING);
    ck_assert(replays_check_target("old", &why) && replays_check_target("new", &why));
    ck_assert(!replays_record("map.txt", snake_text_of("snake-replay = 1\n"), 5, &why));
    ck_assert_str_eq(get_file("map.txt"), "....\n");
}
END_TEST

START_TEST(a_replay_without_moves_never_replaces_another)
{
    char *empty = replay_text("Box", 0);
    char *good = replay_text("Box", 3);
    problem why;
    ck_assert(replays_record("best", snake_text_of(empty), 0, &why));
    ck_assert_str_eq(get_file("best"), empty);
    ck_assert(replays_record("best", snake_text_of(good), 3, &why));
    ck_assert(replays_record("best", snake_text_of(empty), 0, &why));
    ck_assert_str_eq(get_file("best"), good);
    free(empty);
    free(good);
}
END_TEST

START_TEST(verifying_gives_the_score_of_the_replays_own_seat)
{
    static const char *const cases[][2] = {
        {"", "score 1004,"}, {"b", "score 4,"}, {"c", "score 1004,"}};
    problem why;
    put_released_home();
    snake_replay *blockade = replays_load(DATA "replays/last.replay", NULL, &why);
    for (int32_t i = 0; i < COUNT(cases); i++) {
        file_text file;
        snake_replay_set_note(blockade, "seat", cases[i][0]);
        snake_replay_set_note(blockade, "date", "2030-01-02 03:04:05");
        file.bytes = snake_replay_format(blockade, &file.size);
        ck_assert(file_replace("seated", file_view(file), &why));
        free(file.bytes);
        const char *out = run_snake("--verify seated")->out;
        assert_has(out, cases[i][1]);
        assert_has(out, " moves, scores 1004 4, ");
        assert_has(out, "mode blockade, date 2030-01-02 03:04:05");
    }
    snake_replay_free(blockade);
}
END_TEST

START_TEST(a_rooms_names_and_seat_are_the_notes_that_the_manual_gives)
{
    problem why;
    put_released_home();
    snake_replay *replay = replays_load(DATA "replays/last.replay", NULL, &why);
    replays_set_name(replay, 0, "Ada");
    replays_set_name(replay, SNAKE_MAX_PLAYERS - 1, "Grace");
    replays_set_seat(replay, 1);
    ck_assert_str_eq(snake_replay_note(replay, "namea"), "Ada");
    ck_assert_str_eq(snake_replay_note(replay, "nameh"), "Grace");
    ck_assert_str_eq(snake_replay_note(replay, "seat"), "b");
    ck_assert_str_eq(replays_name(replay, SNAKE_MAX_PLAYERS - 1), "Grace");
    ck_assert_str_eq(replays_name(replay, 2), "");
    snake_replay_free(replay);
}
END_TEST

START_TEST(an_exported_replay_has_a_telling_name_and_overwrites_nothing)
{
    char name[128];
    char saved[PATH_SIZE];
    problem why;
    score entry = score_of(TABLE, 120, 1);
    entry.level = snake_text_of("../Wait for it,\033");
    ck_assert(!replays_export(&entry, "x", saved, &why) && why.code == PROBLEM_MISSING);
    save(entry, SCORES_ROW_PER_GAME);

    replays_suggest_name(&entry, name, sizeof name);
    ck_assert_str_eq(name, "ada-wait-for-it-classic-120-2027-01-02.replay");
    put_file(name, "mine");
    ck_assert(!replays_export(&entry, name, saved, &why) && why.code == PROBLEM_EXISTS);
    ck_assert_str_eq(get_file(name), "mine");

    replays_suggest_name(&entry, name, sizeof name);
    ck_assert_str_eq(name, "ada-wait-for-it-classic-120-2027-01-02-2.replay");
    ck_assert(replays_export(&entry, "~/best", saved, &why));
    ck_assert(saved[0] == '/' && file_is_same(saved, "best.replay"));
    ck_assert_str_eq(get_file(saved), "a replay");
}
END_TEST

void add_replays_tests(TCase *tests)
{
    tcase_add_test(tests, recording_spares_a_file_that_is_no_replay);
    tcase_add_test(tests, a_replay_without_moves_never_replaces_another);
    tcase_add_test(tests, verifying_gives_the_score_of_the_replays_own_seat);
    tcase_add_test(tests, a_rooms_names_and_seat_are_the_notes_that_the_manual_gives);
    tcase_add_test(tests, an_exported_replay_has_a_telling_name_and_overwrites_nothing);
}
