#include "base/printable.h"
#include "helpers.h"
#include "store/player/unfinished.h"
#include "suites.h"
#include "support/support.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static void claim_and_save(file_claim *claim, const profile *who, const char *id, int32_t moves)
{
    problem why;
    char *text = replay_text("Box", moves);
    ck_assert(claim->taken || unfinished_claim(claim, who, id, &why));
    ck_assert(unfinished_save(claim, who, snake_text_of(text), "", "", &why));
    free(text);
}

static void leave_game(const profile *who, const char *id, time_t when)
{
    file_claim claim = {0};
    claim_and_save(&claim, who, id, 2);
    utime(claim.path, &(struct utimbuf){when, when});
    claim_release(&claim);
}

/* As in "a:2 b:0", for ids and moves. */
static const char *offered(const profile *who)
{
    static char text[256];
    unfinished_games list;
    problem why;
    ck_assert(unfinished_list(&list, who, &why));
    ck_assert(unfinished_any(who) == (list.count > 0));
    text[0] = '\0';
    for (int32_t i = 0; i < list.count; i++) {
        unfinished_describe(&list.games[i], who);
        text_append(text, sizeof text, "%s%s:%d", i > 0 ? " " : "", list.games[i].id,
                    (int)list.games[i].moves);
    }
    unfinished_games_free(&list);
    return text;
}

START_TEST(games_are_listed_latest_first_and_a_damaged_one_too)
{
    leave_game(&account, "a", 2000);
    leave_game(&account, "b", 1000);
    leave_game(&account, "c", 3000);
    put_file(STATE "unfinished/d.replay", "snake-replay = 1\nmoves = 1");
    put_file(STATE "unfinished/notes.txt", "");
    put_file(STATE "unfinished/e.replay~", "");
    ck_assert_str_eq(offered(&account), "d:0 c:2 a:2 b:2");
}
END_TEST

START_TEST(a_stray_replay_hides_no_game)
{
    for (int32_t i = 0; i < 50; i++) /* whatever order the folder has, one of them comes first */
        put_file(formatted(STATE "unfinished/backup%d.replay", i), "");
    ck_assert_str_eq(offered(&account), "");
    leave_game(&account, "a", 2000);
    ck_assert_str_eq(offered(&account), "a:2");
}
END_TEST

START_TEST(the_list_has_a_levels_whole_title)
{
    static const char *const titles[] = {
        "Wait for it,", "\"A = B\" ; #1",
        "A title so long that its line is well past the 72 columns at which mail wraps a text"};
    for (int32_t i = 0; i < COUNT(titles); i++) {
        unfinished_games list;
        problem why;
        char *text = replay_text(titles[i], 1);
        put_file(STATE "unfinished/a.replay", text);
        ck_assert(unfinished_list(&list, &account, &why) && list.count == 1);
        unfinished_describe(list.games, &account);
        ck_assert_str_eq(list.games[0].level, titles[i]);
        unfinished_games_free(&list);
        free(text);
    }
}
END_TEST

START_TEST(a_claimed_game_cannot_be_continued_or_discarded_elsewhere)
{
    file_claim claim = {0};
    file_claim other;
    problem why;
    leave_game(&account, "b", 1000);
    for (int32_t moves = 1; moves <= 2; moves++) { /* the claim outlasts each rewriting */
        claim_and_save(&claim, &account, "a", moves);
        ck_assert_str_eq(offered(&account), "b:2");
        ck_assert(!unfinished_open(&other, &account, "a", NULL, &why) && why.code == PROBLEM_BUSY);
    }
    ck_assert(!unfinished_discard(&account, "a", &why) && why.code == PROBLEM_BUSY);
    ck_assert(unfinished_discard(&account, "b", &why));
    claim_release(&claim);
    ck_assert_str_eq(offered(&account), "a:2");
    ck_assert(!unfinished_open(&other, &account, "b", NULL, &why) && why.code == PROBLEM_MISSING);
    assert_lacks(run_command("ls -A " STATE "unfinished")->out, ".lock");
}
END_TEST

START_TEST(a_game_is_offered_once_its_process_is_killed)
{
    int status = 0;
    const pid_t player = fork();
    if (player == 0) {
        file_claim claim = {0};
        claim_and_save(&claim, &account, "a", 3);
        raise(SIGSTOP);
        _exit(EXIT_FAILURE);
    }
    ck_assert(waitpid(player, &status, WUNTRACED) == player && WIFSTOPPED(status));
    ck_assert_str_eq(offered(&account), "");
    kill(player, SIGKILL);
    waitpid(player, NULL, 0);
    ck_assert_str_eq(offered(&account), "a:3");
    assert_lacks(run_command("ls -A " STATE "unfinished")->out, ".lock");
}
END_TEST

START_TEST(a_game_can_be_continued_where_there_can_be_no_lock)
{
    file_claim claim;
    problem why;
    leave_game(&account, "a", 1000);
    put_file(STATE "unfinished/.a.replay.lock/a folder in the way", "");
    ck_assert_str_eq(offered(&account), "a:2");
    snake_replay *replay = unfinished_open(&claim, &account, "a", NULL, &why);
    ck_assert(replay && claim_remove(&claim, &why));
    claim_release(&claim);
    snake_replay_free(replay);
    ck_assert_str_eq(offered(&account), "");
}
END_TEST

START_TEST(a_kiosks_player_sees_only_their_own_games)
{
    const profile player = profile_of_player("Ada");
    file_claim claim;
    problem why;
    leave_game(&account, "a", 1000);
    leave_game(&player, "b", 1000);
    ck_assert_str_eq(offered(&account), "a:2");
    ck_assert_str_eq(offered(&player), "b:2");
    ck_assert(!unfinished_open(&claim, &player, "../../../unfinished/a", NULL, &why));
    ck_assert(why.code == PROBLEM_INVALID && !claim.taken);
}
END_TEST

START_TEST(a_kiosks_player_keeps_the_last_ten_games_and_the_account_keeps_all)
{
    const profile player = profile_of_player("Ada");
    for (int32_t i = 1; i <= 13; i++) {
        leave_game(&player, formatted("%x", i), 1000 + i);
        leave_game(&account, formatted("%x", i), 1000 + i);
    }
    ck_assert_str_eq(offered(&player), "d:2 c:2 b:2 a:2 9:2 8:2 7:2 6:2 5:2 4:2");
    ck_assert_int_eq(files_in(STATE "unfinished"), 13);
}
END_TEST

void add_unfinished_tests(TCase *tests)
{
    tcase_add_test(tests, a_kiosks_player_keeps_the_last_ten_games_and_the_account_keeps_all);
    tcase_add_test(tests, games_are_listed_latest_first_and_a_damaged_one_too);
    tcase_add_test(tests, a_stray_replay_hides_no_game);
    tcase_add_test(tests, the_list_has_a_levels_whole_title);
    tcase_add_test(tests, a_claimed_game_cannot_be_continued_or_discarded_elsewhere);
    tcase_add_test(tests, a_game_is_offered_once_its_process_is_killed);
    tcase_add_test(tests, a_game_can_be_continued_where_there_can_be_no_lock);
    tcase_add_test(tests, a_kiosks_player_sees_only_their_own_games);
}
