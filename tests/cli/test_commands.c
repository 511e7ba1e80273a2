/* The commands that need no terminal, through the real program. */
#include "store/levels/levels.h"
#include "suites.h"
#include "support/support.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *const mistakes[] = {
    "--sped 5",
    "-x",
    "--speed",
    "--speed 0",
    "-s61",
    "--speed=fast",
    "--mode chess",
    "--theme pink",
    "--seed -1",
    "--food 0",
    "--wrap=maybe",
    "--kiosk=yes",
    "map.txt",
    "--scores --list-maps",
    "--simulate 0",
    "--name=",
    "--kiosk --edit x",
    "--kiosk --record x",
    "--kiosk --replay x",
    "--idle 5",
    "--replay a b",
    "--scores --record x",
    "--scores --room x",
    "--mode daily -s 9",
    "--mode daily -m box",
    "--timeout 5",
    "--bot a --timeout -1",
    "--bot a --record games/",
    "--bot a --name b --name c",
    "--simulate 1 --bot a --bot a --bot a --bot a --bot a --bot a --bot a --bot a --bot a",
    "--zoom 0",
    "--lag 9999",
    "--\033[2J",
};

START_TEST(a_mistake_gets_one_line_and_status_2)
{
    const outcome *result = run_snake("%s", mistakes[_i]);
    ck_assert_int_eq(result->status, 2);
    ck_assert_int_eq(count_of(result->err, "\n"), 1);
    assert_lacks(result->err, "\033");
    ck_assert_str_eq(result->out, "");
}
END_TEST

static const struct {
    const char *arguments, *message;
} refusals[] = {
    {"-m bad.txt", "bad.txt:2:2: '?' is not a map character"},
    {"-m nothing", "nothing: no such file or level"},
    {"--verify .", ".: this is a folder"},
    {"-m empty", "this folder has no maps"},
    {"--scores -m nothing", "nothing: no such file or level"},
    {"-m /dev/zero", "4 MiB"},
    {"-m pipe", "empty"},
    {"-m /bin/sh", "binary"},
    {"--kiosk -m ./good.txt", "no such level"},
    {"-m good.txt --record bad.txt", "not a replay"},
    {"--verify good.txt", "good.txt:1:1: this is not a replay"},
    {"--replay /dev/zero", "16 MiB"},
    {"--edit bad.txt", "bad.txt:2:2:"},
    {"--edit nowhere/new.txt", "nowhere/new.txt:"},
    {"-m good.txt", "not a terminal"},
};

START_TEST(a_bad_file_gets_its_cause_and_status_1)
{
    put_file("bad.txt", "###\n#?.\n");
    put_file("good.txt", "....\n");
    mkfifo("pipe", 0600);
    mkdir("empty", 0700);
    const outcome *result = run_snake("%s", refusals[_i].arguments);
    ck_assert_int_eq(result->status, 1);
    assert_has(result->err, refusals[_i].message);
    ck_assert_int_eq(count_of(result->err, "\n"), 1);
    ck_assert_str_eq(result->out, "");
}
END_TEST

START_TEST(checking_reports_every_map_and_warns)
{
    put_file("rooms.txt", "tint = red\n#########\n#>...#..#\n#..###..#\n#########\n");
    const outcome *result = run_snake("--check-map rooms.txt missing box");
    ck_assert_str_eq(
        result->out,
        "rooms.txt: ok, 9x4, 10 floor, 6 reachable\nbox: ok, 32x22, 600 floor, 600 reachable\n");
    ck_assert_int_eq(result->status, 1);
    assert_has(result->err, "rooms.txt:1:1: warning: the key 'tint'");
    assert_has(result->err, "4 floor cells are in a sealed room");
    assert_has(result->err, "2 floor cells are in a dead end");
    assert_has(run_snake("--wrap --check-map box")->out, "30x20");
}
END_TEST

START_TEST(listings_show_users_text_without_its_controls)
{
    put_file(DATA "maps/caf\xC3\xA9\033.txt",
             "name = \xE8\x9B\x87\033]0;x\a\xC2\x9B\xE2\x80\xAE\n....\n");
    put_file(DATA "maps/torn.txt", "#?\n");
    put_file(DATA "scores",
             "classic 1 speed=8\tBox\033[2J\t120\t15\t2027-01-02 03:04:05\t1\tZo\xC3\xAB\a\n");
    setenv("LANG", "C", 1);
    const outcome *result = run_snake("--list-maps");
    assert_has(result->out, "\nbox  ");
    assert_has(result->out, "\ncaf\xC3\xA9?  ");
    assert_has(result->out, "\xE8\x9B\x87 ]0;x   ?");
    assert_has(result->out, "broken: ");
    result = run_snake("--scores");
    assert_has(result->out, "Box?[2J: classic, speed 8\n  1.     120  Zo\xC3\xAB?");
}
END_TEST

START_TEST(the_list_has_the_hosts_levels_and_packs)
{
    put_file(HOST_DATA "maps/yard.txt", "name = The yard\n....\n");
    put_file(DATA "maps/world/10.txt", "....\n");
    put_file(DATA "maps/world/2.txt", ".....\n");
    put_file(DATA "maps/world/README", "Two levels.\n");
    assert_has(run_snake("--list-maps")->out,
               "\nyard              4x1        The yard (this host's)\n"
               "world             pack       2 levels (yours)\n");
    ck_assert_str_eq(run_snake("--list-maps -m world")->out,
                     "world/2.txt       5x1        2 (yours)\n"
                     "world/10.txt      4x1        10 (yours)\n");
}
END_TEST

static void add_score(const char *mode, const char *map, const char *player)
{
    level opened;
    problem why;
    ck_assert(level_open(&opened, map, LEVELS_ANYWHERE, &why));
    const char *line = formatted("%s %016" PRIx64 "\tLevel\t10\t4\t2027-01-02 03:04:05\t1\t%s\n",
                                 mode, snake_map_id(opened.map), player);
    ck_assert(file_append(DATA "scores", snake_text_of(line), &why));
    level_close(&opened);
}

static const struct {
    const char *arguments, *players;
} filters[] = {
    {"", "ABCD"},
    {"-m box", "AB"},
    {"--mode arcade", "BC"},
    {"--mode arcade -m box", "B"},
    {"-m world", "CD"},
    {"--mode campaign -m world/", "D"},
    {"-m world/1.txt", "C"},
    {"-m box --wrap", ""},
    {"--mode duel", ""},
};

START_TEST(scores_are_only_those_of_the_level_and_mode)
{
    put_file("world/1.txt", "....\n");
    put_file("world/2.txt", ".....\n");
    put_file(DATA "scores", "snake-scores = 1\n");
    add_score("classic", "box", "<A>");
    add_score("arcade", "box", "<B>");
    add_score("arcade", "world/1.txt", "<C>");
    add_score("campaign", "world/2.txt", "<D>");
    const outcome *result = run_snake("--scores %s", filters[_i].arguments);
    ck_assert_int_eq(result->status, 0);
    ck_assert_int_eq(count_of(result->out, "<"), (int32_t)strlen(filters[_i].players));
    for (const char *player = filters[_i].players; *player; player++)
        assert_has(result->out, formatted("<%c>", *player));
}
END_TEST

START_TEST(help_begins_with_ten_options_and_examples_and_fits_80_columns)
{
    char help[sizeof((outcome *)NULL)->out];
    memcpy(help, run_snake("--help")->out, sizeof help);
    snake_reader lines = file_lines(snake_text_of(help));
    for (snake_text line; snake_reader_next(&lines, &line);)
        ck_assert_uint_lt(line.size, 80);
    assert_has(help, "\nExamples:\n");
    *strstr(help, "\nExamples:\n") = '\0';
    ck_assert_int_eq(count_of(help, " --"), 10);
}
END_TEST

static const struct {
    const char *replay, *result;
} results[] = {
    {"arcade-rocks", "autopilot hit a rock at move 3997"},
    {"arena-stakes", "Player 4 wins; Time ran out at move 600"},
    {"blockade", "autopilot wins, 3 : 0; Player 2 hit its own body at move 148"},
    {"campaign-goal", "autopilot wins; The goal is reached at move 102"},
    {"classic-won", "autopilot wins; The board is full at move 650"},
    {"duel-forfeit", "Player 1 wins by forfeit; Player 2 gave up at move 41"},
    {"duel", "Nobody wins, 2 : 0; The game was stopped at move 4000"},
};

START_TEST(verifying_tells_who_won_and_how)
{
    put_file("r", get_file(source_path(formatted("tests/replays/%s.replay", results[_i].replay))));
    assert_has(run_snake("--verify r")->out, formatted(", result: %s\n", results[_i].result));
}
END_TEST

START_TEST(simulating_is_repeatable)
{
    char first[128];
    snake_text_copy(snake_text_of(run_snake("--simulate 5 -m thimble --seed 7")->out), first,
                    sizeof first);
    assert_has(first, "games=5 won=5 mean_moves=");
    const outcome *again = run_snake("--simulate 5 -m thimble --seed 7");
    ck_assert_int_eq(strncmp(again->out, first, strlen(first) - 1), 0);
    ck_assert_str_eq(again->err, "");
    ck_assert_int_ne(
        strncmp(run_snake("--simulate 5 -m thimble --seed 70")->out, first, strlen(first) - 1), 0);
}
END_TEST

START_TEST(simulating_ends_on_a_board_too_large_to_fill)
{
    put_box("vast", "", 170, 170, 5, 5);
    ck_assert_str_eq(run_snake("--simulate 1 -m vast")->out, "games=1 won=0 mean_moves=200000.0\n");
}
END_TEST

START_TEST(nsnakes_levels_open_where_it_is_installed)
{
    file_list list;
    problem why;
    ck_assert(file_list_read("/usr/share/games/nsnake/levels", &list, &why));
    if (list.count == 0)
        skip_test("nsnake is not installed");
    for (int32_t i = 0; i < list.count; i++)
        assert_has(run_snake("--check-map /usr/share/games/nsnake/levels/%s", list.names[i])->out,
                   ": ok, ");
    file_list_free(&list);
}
END_TEST

void add_commands_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mistake_gets_one_line_and_status_2, 0, COUNT(mistakes));
    tcase_add_loop_test(tests, a_bad_file_gets_its_cause_and_status_1, 0, COUNT(refusals));
    tcase_add_test(tests, checking_reports_every_map_and_warns);
    tcase_add_test(tests, listings_show_users_text_without_its_controls);
    tcase_add_test(tests, the_list_has_the_hosts_levels_and_packs);
    tcase_add_loop_test(tests, scores_are_only_those_of_the_level_and_mode, 0, COUNT(filters));
    tcase_add_test(tests, help_begins_with_ten_options_and_examples_and_fits_80_columns);
    tcase_add_loop_test(tests, verifying_tells_who_won_and_how, 0, COUNT(results));
    tcase_add_test(tests, simulating_is_repeatable);
    tcase_add_test(tests, simulating_ends_on_a_board_too_large_to_fill);
    tcase_add_test(tests, nsnakes_levels_open_where_it_is_installed);
}
