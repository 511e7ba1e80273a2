/* Names, standings and the folder of games. */
#include "cli/bots.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *bots[3], *names[3], *expected;
} namings[] = {
    {{"python3 ann.py", "./bob --deep 3", "/usr/bin/python3 -u class/cy.v2.py"},
     {0},
     "ann|bob|cy.v2|"},
    {{"python3 class/ann/bot.py", "class/bob/bot", "./cy"}, {0}, "ann|bob|cy|"},
    {{"python3 'Ann Lee/src/main.py'", "python3 Bob\\ Roe/src/main.py"}, {0}, "Ann Lee|Bob Roe|"},
    {{"/usr/bin/python3 /home/ann/bin/bot.py", "python3 /home/bob/bin/bot.py"}, {0}, "ann|bob|"},
    {{"cd class/ann && python3 bot.py", "cd class/bob/; ./bot"}, {0}, "ann|bob|"},
    {{"./bot", "./bot --deep", "true 2>/dev/null"}, {0}, "bot 1|bot 2|true|"},
    {{"./a", "./b", "./c"}, {"Zo\xC3\xAB\033", " c "}, "Zo\xC3\xAB|c 2|c 3|"},
    {{"./a", "./a", "./b"}, {"Ann"}, "Ann|a|b|"},
    {{"./a", "./a", "./b"}, {"a", "a", "a 1"}, "a 1 1|a 2|a 1 3|"},
};

START_TEST(bots_are_named_after_their_files_and_all_differ)
{
    options given = {0};
    put_file("ann.py", "");
    for (int32_t i = 0; i < 3; i++) {
        given.bots[i] = namings[_i].bots[i];
        given.names[i] = namings[_i].names[i];
        given.bot_count += given.bots[i] != NULL;
        given.name_count += given.names[i] != NULL;
    }
    char names[MOST_BOTS][BOT_NAME_SIZE];
    bots_choose_names(&given, names);
    const char *joined = "";
    for (int32_t i = 0; i < given.bot_count; i++)
        joined = formatted("%s%s|", joined, names[i]);
    ck_assert_str_eq(joined, namings[_i].expected);
}
END_TEST

/* On this map both snakes face right, in rows of their own. `sh after N` goes straight on for N
 * moves of a round and then turns into the wall, so the higher number wins. */
static void put_race(void)
{
    put_file("m", "############\n#>.........#\n############\n"
                  "#>.........#\n############\n");
    put_file("after", "while read -r line; do case $line in\n"
                      "*'\"you\"'*'\"head\":{\"x\":'$1,*) echo up;; *) echo right;; esac; done\n");
}

#define RACE "snake --mode duel -m m "

START_TEST(every_pair_plays_from_both_sides_and_the_best_is_on_top)
{
    put_race();
    const outcome *result =
        run_line(RACE "--simulate 4 --seed 5 --record a/b/ --name slow --bot 'sh after 0' "
                      "--name best --bot 'sh after 2' --name mid --bot 'sh after 1'");
    ck_assert_int_eq(result->status, 0);
    assert_has(result->out, "faults\n   1  best     8.0      8      0       0 ");
    assert_has(result->out, "\n   2  mid      4.0      4      0       4 ");
    assert_has(result->out, "   1  best  -  4  4\n   2  mid   0  -  4\n   3  slow  0  0  -\n");
    ck_assert_int_eq(files_in("a/b"), 12);
    ck_assert(file_exists("a/b/best-vs-mid-seed-5.replay"));
    assert_has(run_snake("--verify a/b/mid-vs-best-seed-6.replay")->out,
               "snake 1 mid, snake 2 best, result: best wins, 0 : 3; mid hit a wall at move 6\n");
}
END_TEST

START_TEST(equal_bots_share_a_rank_and_two_that_fail_both_lose)
{
    put_race();
    const outcome *result = run_line(
        RACE "--simulate 2 --record g/ --bot false --bot true --name x --name y --name a --name b "
             "--bot 'sh after 0' --bot 'sh after 0'");
    ck_assert_int_eq(result->status, 1);
    assert_has(result->out, "\n   1  a        5.0      4      2       0 ");
    assert_has(result->out, "\n   1  b        5.0      4      2       0 ");
    assert_has(result->out, "\n   3  x        0.0      0      0       6 ");
    assert_has(result->out, "\n   3  y        0.0      0      0       6 ");
    assert_has(run_snake("--verify g/x-vs-y-seed-0.replay")->out,
               "result: Nobody wins, 0 : 0; x exited; y exited at move 1\n");
}
END_TEST

START_TEST(the_same_command_gives_the_same_table_and_files_and_no_game_is_replaced)
{
    static const char line[] = RACE "--simulate 1 --record %s --name ../a --name 'b: *' --name c "
                                    "--bot 'sh after 0' --bot 'sh after 1' --bot 'sh after %d'";
    put_race();
    char *first = strdup(run_line(line, "g/", 2)->out);
    ck_assert_str_eq(run_line(line, "g", 2)->out, first);
    ck_assert_int_eq(files_in("g"), 3);
    run_line(line, "g/", 0);
    ck_assert_int_eq(files_in("g"), 5);
    assert_has(run_snake("--verify g/b-vs-c-seed-0.replay")->out, "c wins");
    assert_has(run_snake("--verify g/b-vs-c-seed-0-run-2.replay")->out, "b: * wins");
    assert_has(run_line(line, "m/", 0)->err, "m: this is not a folder");
    free(first);
}
END_TEST

/* Only the first start has floor above it, so the first snake wins three of five rounds. */
START_TEST(thirty_two_bots_play_if_their_files_may_be_opened)
{
    put_file("m", "####\n#..#\n#>.#\n##.#\n#>.#\n####\n");
    put_file("job", "for n in $(seq $N); do set -- \"$@\" --bot " ALWAYS(
                        "up") "; done\n"
                              "exec \"$SNAKE\" --mode duel -m m --simulate 1 "
                              "--timeout 0 \"$@\"\n");
    const outcome *result = run_line("ulimit -S -n 64; N=32 sh job");
    ck_assert_str_eq(result->err, "");
    ck_assert_int_eq(count_of(result->out, " 16.0     16      0      15 "), 16);
    ck_assert_int_eq(count_of(result->out, " 15.0     15      0      16 "), 16);
    assert_has(run_line("ulimit -n 64; N=32 sh job")->err, "160 open files are needed for 32 bots");
    ck_assert_int_eq(run_line("N=33 sh job")->status, 2);
}
END_TEST

void add_tournament_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bots_are_named_after_their_files_and_all_differ, 0, COUNT(namings));
    tcase_add_test(tests, every_pair_plays_from_both_sides_and_the_best_is_on_top);
    tcase_add_test(tests, equal_bots_share_a_rank_and_two_that_fail_both_lose);
    tcase_add_test(tests, the_same_command_gives_the_same_table_and_files_and_no_game_is_replaced);
    tcase_add_test(tests, thirty_two_bots_play_if_their_files_may_be_opened);
}
