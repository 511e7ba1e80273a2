/* Everything that version 1.0 stored opens whole. */
#include "base/printable.h"
#include "helpers.h"
#include "store/player/progress.h"
#include "store/player/settings_files.h"
#include "store/player/unfinished.h"
#include "store/scores/replays.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

START_TEST(every_released_score_opens_with_its_replay)
{
    scores all;
    problem why;
    put_released_home();
    ck_assert(scores_load(&all, NULL, &why));
    ck_assert(all.count == 11 && all.damaged == 0);
    for (int32_t i = 0; i < all.count; i++) {
        const score *entry = &all.entries[i];
        snake_game *end = NULL;
        snake_replay *replay = replays_load_entry(entry, &end, &why);
        ck_assert_msg(replay, "%s", why.text);
        snake_game_next_round(end); /* the blockade was left as its second round began */
        const snake_player *player =
            snake_game_player(end, snake_text_is(entry->player, "Ada (P2)") ? 1 : 0);
        ck_assert_int_eq(player->score, entry->points);
        ck_assert_int_eq(player->length + player->growth, entry->length);
        ck_assert(score_board(entry) == snake_map_id(snake_replay_map(replay)));
        snake_game_free(end);
        snake_replay_free(replay);
    }
    scores_free(&all);
}
END_TEST

START_TEST(a_save_keeps_every_released_line)
{
    put_released_home();
    char *before = strdup(get_file(DATA "scores"));
    ck_assert_int_eq(save(score_of("zzz 0", 10, 1), SCORES_ROW_PER_NAME).rank, 1);
    ck_assert_mem_eq(get_file(DATA "scores"), before, strlen(before));
    free(before);
}
END_TEST

START_TEST(released_scores_are_found_by_their_level)
{
    put_released_home();
    const char *out = run_snake("--scores -m box --mode classic")->out;
    assert_has(out, "Box: classic, speed 8\n  1.      30  Zo\xC3\xAB ");
    assert_has(out, "Box (wrap): classic, speed 9, food 3\n");
    ck_assert_int_eq(count_of(out, ": classic"), 2);
    ck_assert_int_eq(count_of(run_snake("--scores -m my-box")->out, "  1. "), 1);
    ck_assert_int_eq(count_of(run_snake("--scores --mode campaign")->out, "  1. "), 2);
    ck_assert_int_eq(count_of(run_snake("--scores")->out, "  1. "), 9);
}
END_TEST

START_TEST(released_unfinished_games_are_listed_as_they_open)
{
    unfinished_games list;
    problem why;
    put_released_home();
    ck_assert(unfinished_list(&list, &account, &why));
    ck_assert_int_eq(list.count, 4);
    for (int32_t i = 0; i < list.count; i++) {
        unfinished_game *listed = &list.games[i];
        unfinished_describe(listed, &account);
        file_claim claim;
        snake_game *game = NULL;
        snake_replay *replay = unfinished_open(&claim, &account, listed->id, &game, &why);
        ck_assert_msg(replay, "%s", why.text);
        ck_assert_str_eq(listed->level, snake_replay_note(replay, "level"));
        ck_assert_str_eq(listed->mode, snake_replay_note(replay, "mode"));
        ck_assert_str_eq(listed->player, "Ada");
        ck_assert_int_eq(listed->score, snake_game_player(game, 0)->score);
        ck_assert_int_eq(listed->moves, snake_game_moves(game));
        snake_game_free(game);
        snake_replay_free(replay);
        claim_release(&claim);
    }
    unfinished_games_free(&list);
}
END_TEST

/* The campaign as version 1.0 had it. */
static const char *const released_order[] = {
    "torus",    "gates",   "box",      "pocket",  "highway",   "corners",   "orchard",
    "pillars",  "islands", "desktop",  "cross",   "gears",     "hourglass", "rooms",
    "pinwheel", "slalom",  "keep",     "diamond", "thimble",   "tunnels",   "rings",
    "weave",    "comb",    "downtown", "spiral",  "labyrinth",
};

/* Checks that the first so many of the released order are cleared, and no others. */
static void check_cleared(int32_t count)
{
    pack campaign;
    progress made;
    problem why;
    int32_t still_listed = 0;
    ck_assert(pack_open(&campaign, "", LEVELS_BUILTIN, &why));
    ck_assert(progress_load(&made, &account, &campaign, &why));
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = pack_find(&campaign, released_order[i]);
        if (index >= 0) {
            ck_assert(made.levels[index].cleared && made.levels[index].stars == 1);
            still_listed++;
        }
    }
    ck_assert_int_eq(made.cleared, still_listed);
    progress_free(&made);
    pack_close(&campaign);
}

START_TEST(cleared_levels_stay_cleared)
{
    put_released_home();
    check_cleared(2);
    for (int32_t i = 0; i < COUNT(released_order); i++) {
        put_file(DATA "campaign",
                 formatted("snake-campaign = 1\ncleared = %s\n", released_order[i]));
        check_cleared(i + 1);
    }
}
END_TEST

START_TEST(each_date_keeps_the_daily_level_that_it_had)
{
    ck_assert_str_eq(levels_daily(20820), "highway"); /* as in the fixture */
    for (int64_t day = 20000; day < 21000; day++)
        ck_assert_str_eq(levels_daily(day), released_order[day * 1009 % COUNT(released_order)]);
}
END_TEST

static void note_pair(snake_text key, snake_text value, void *seen)
{
    text_append(seen, 256, "%.*s=%.*s ", SPREAD(key), SPREAD(value));
}

static void note_settings(const settings_file *file, void *seen)
{
    text_append(seen, 256, "%.*s", SPREAD(file->text));
}

START_TEST(released_choices_settings_and_levels_open)
{
    char seen[256] = "";
    level opened;
    problem why;
    put_released_home();
    ck_assert(menu_file_read(&account, note_pair, seen, &why));
    ck_assert_str_eq(seen, "mode=arcade speed=10 theme=mono ");
    ck_assert(!settings_files_are_newer(&account));
    settings_files_read(note_settings, seen);
    assert_has(seen, "name = Ada\n");
    ck_assert(level_open(&opened, "my-box", LEVELS_NAMED, &why));
    ck_assert_int_eq(opened.origin, LEVEL_OF_USER);
    level_close(&opened);
}
END_TEST

START_TEST(a_released_replay_is_dated_by_its_id)
{
    put_released_home();
    setenv("TZ", "UTC", 1);
    assert_has(run_snake("--verify " DATA "replays/top-06b38a739930ec026.replay")->out,
               " moves, player Zo\xC3\xAB, level Box, mode classic, date 2027-01-02 07:28:57\n");
}
END_TEST

void add_released_tests(TCase *tests)
{
    tcase_add_test(tests, every_released_score_opens_with_its_replay);
    tcase_add_test(tests, a_save_keeps_every_released_line);
    tcase_add_test(tests, released_scores_are_found_by_their_level);
    tcase_add_test(tests, released_unfinished_games_are_listed_as_they_open);
    tcase_add_test(tests, cleared_levels_stay_cleared);
    tcase_add_test(tests, each_date_keeps_the_daily_level_that_it_had);
    tcase_add_test(tests, released_choices_settings_and_levels_open);
    tcase_add_test(tests, a_released_replay_is_dated_by_its_id);
}
