/* Everything that a release has stored opens whole. */
#include "base/printable.h"
#include "helpers.h"
#include "session/saving/save_best_run.h"
#include "store/drafts/drafts.h"
#include "store/player/settings_files.h"
#include "store/player/streak.h"
#include "store/player/unfinished.h"
#include "store/scores/replays.h"
#include "suites.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int32_t scores, unfinished;
} releases[] = {{"1.0", 11, 4}, {"1.1", 14, 2}, {"1.2", 13, 3}};

START_TEST(every_released_score_opens_with_its_replay)
{
    scores all;
    problem why;
    put_home_of(releases[_i].name);
    ck_assert(scores_load(&all, NULL, &why));
    ck_assert(all.count == releases[_i].scores && all.damaged == 0);
    for (int32_t i = 0; i < all.count; i++) {
        const score *entry = &all.entries[i];
        snake_game *end = NULL;
        snake_replay *replay = replays_load_entry(entry, &end, &why);
        ck_assert_msg(replay, "%s", why.text);
        snake_game_next_round(end); /* the blockade was left as its second round began */
        const snake_player *player = snake_game_player(
            end, snake_text_is(entry->player, "Ada (P2)") ? 1 : replays_seat(replay, end));
        ck_assert_int_eq(player->score, entry->points);
        if (entry->by_moves)
            ck_assert_int_eq(snake_game_moves(end), entry->moves);
        else if (player->presence == SNAKE_ON_BOARD)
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
    put_home_of(releases[_i].name);
    char *before = strdup(get_file(DATA "scores"));
    ck_assert_int_eq(save(score_of("zzz 0", 10, 1), SCORES_ROW_PER_NAME).rank, 1);
    const char *after = get_file(DATA "scores");
    for (const char *line = before; *line; line += strcspn(line, "\n") + 1) {
        after = strstr(after, formatted("%.*s", (int)strcspn(line, "\n") + 1, line));
        ck_assert_ptr_nonnull(after);
    }
    free(before);
}
END_TEST

START_TEST(released_scores_are_found_by_their_level)
{
    put_home_of("1.0");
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
    put_home_of(releases[_i].name);
    ck_assert(unfinished_list(&list, &account, &why));
    ck_assert_int_eq(list.count, releases[_i].unfinished);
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
    put_home_of("1.0");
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
    put_home_of("1.0");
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
    put_home_of("1.0");
    setenv("TZ", "UTC", 1);
    assert_has(run_snake("--verify " DATA "replays/top-06b38a739930ec026.replay")->out,
               " moves, player Zo\xC3\xAB, level Box, mode classic, date 2027-01-02 07:28:57");
}
END_TEST

/* The campaign as version 1.1 had it. */
static const char *const second_order[] = {
    "torus",   "box",     "gates",     "doorway",  "cross",   "quarry",   "highway",
    "thimble", "pillars", "hourglass", "quarters", "moat",    "diamond",  "gears",
    "decks",   "orchard", "keep",      "rooms",    "scree",   "cloister", "fault",
    "slalom",  "rings",   "downtown",  "spiral",   "tunnels", "comb",     "labyrinth",
};

START_TEST(every_level_that_was_open_in_1_1_is_open)
{
    unsigned short state[3] = {1, 2, 3};
    pack levels;
    problem why;
    ck_assert(pack_open(&levels, "", LEVELS_BUILTIN, &why));
    for (int32_t trial = 0; trial < 200; trial++) {
        progress made;
        int32_t were_open[3];
        int32_t uncleared = 0;
        ck_assert(progress_load(&made, NULL, &levels, &why));
        for (int32_t i = 0; i < COUNT(second_order) && uncleared < COUNT(were_open); i++) {
            const int32_t index = pack_find(&levels, second_order[i]);
            ck_assert_int_ge(index, 0);
            if (nrand48(state) % (1 + trial % 12) == 0)
                were_open[uncleared++] = index;
            else
                progress_add(&made, (level_result){.index = index});
        }
        progress_sum_up(&made, &levels);
        for (int32_t i = 0; i < uncleared; i++)
            ck_assert(made.levels[were_open[i]].open);
        progress_free(&made);
    }
    pack_close(&levels);
}
END_TEST

/* As in "box:119:3", for the name, moves and stars of each level that is cleared. */
static const char *cleared_in(const char *name, const profile *who)
{
    static char text[256];
    campaign opened = {0};
    problem why;
    ck_assert(campaign_open(&opened, name, LEVELS_NAMED, who, &why));
    text[0] = '\0';
    for (int32_t i = 0; i < opened.pack.count; i++) {
        const level_progress *made = &opened.progress.levels[i];
        if (made->cleared)
            text_append(text, sizeof text, "%s:%d:%d ", opened.pack.levels[i].name, made->moves,
                        made->stars);
    }
    campaign_close(&opened);
    return text;
}

START_TEST(stars_streaks_and_a_kiosks_player_of_1_1_open)
{
    const profile bob = profile_of_player("Bob");
    unfinished_games list;
    problem why;
    put_home_of("1.1");
    ck_assert_str_eq(cleared_in("", &account), "box:119:3 gates:48:3 quarry:52:3 ");
    ck_assert_str_eq(cleared_in("halls", &account), "one:3:3 two:3:2 ");
    ck_assert_str_eq(cleared_in("halls", &bob), "one:3:3 ");
    ck_assert_int_eq(streak_load(&account, "Ada", 20821).days, 3);
    ck_assert(streak_save(&account, "Ada", 20821, &why));
    ck_assert_int_eq(streak_load(&account, "Ada", 20821).days, 4);
    ck_assert(unfinished_list(&list, &bob, &why) && list.count == 1);
    unfinished_describe(list.games, &bob);
    ck_assert(list.games->score == 10 && strcmp(list.games->player, "Bob") == 0);
    unfinished_games_free(&list);
}
END_TEST

/* The moves of Ada's ghost on a level of the campaign, or with NULL in the daily game of the
 * fixtures' last day; 0 if she has none. */
static int64_t moves_of_ghost(const char *level_name, int32_t speed)
{
    enum { NOON_OF_LAST_DAY = 20820 * 86400 + 43200 };
    campaign levels = {0};
    game_request request = {.campaign = level_name ? &levels : NULL};
    game_plan plan;
    problem why;
    setenv("TZ", "UTC", 1);
    ck_assert(campaign_open(&levels, "", LEVELS_BUILTIN, &account, &why));
    choices_init(&request.chosen);
    request.chosen.value[CHOICE_MODE] = mode_find(level_name ? "campaign" : "daily");
    request.chosen.value[CHOICE_SPEED] = speed;
    request.level_index = level_name ? pack_find(&levels.pack, level_name) : 0;
    ck_assert(plan_make(&plan, &request, (moment){.wall_time = NOON_OF_LAST_DAY}, &why));
    snake_replay *run = best_run_load(&plan, &account, "Ada");
    const int64_t moves = run ? snake_replay_moves(run) : 0;
    snake_replay_free(run);
    plan_free(&plan);
    campaign_close(&levels);
    return moves;
}

START_TEST(a_run_of_1_1_is_its_levels_ghost)
{
    put_home_of("1.1");
    ck_assert_int_eq(moves_of_ghost("gates", 12), 48);
}
END_TEST

START_TEST(drafts_headers_and_choices_of_1_1_open)
{
    char seen[256] = "";
    draft_list list;
    problem why;
    put_home_of("1.1");
    ck_assert(drafts_list(&list, NULL, &why) && list.count == 2);
    for (int32_t i = 0; i < list.count; i++) {
        const draft_source *source = &list.drafts[i].source;
        size_t size = 0;
        snake_map *map = drafts_read(&list.drafts[i], &size, &why);
        ck_assert_msg(map, "%s", why.text);
        ck_assert_str_eq(source->name, snake_map_height(map) == 1 ? "one" : "gates");
        ck_assert(
            source->file_hash ==
            (source->path[0] ? draft_source_hash_file(DATA "maps/halls/one.txt") : DRAFT_NO_FILE));
        snake_map_free(map);
    }
    draft_list_free(&list);

    char pack_path[PATH_SIZE] = "";
    char name[LEVEL_NAME_SIZE] = "";
    file_claim claim;
    ck_assert(unfinished_claim(&claim, &account, "06b38dd9b42a44b03", &why));
    unfinished_read_pack(&claim, pack_path, name);
    claim_release(&claim);
    ck_assert_str_eq(formatted("%s %s", pack_path, name), "/tmp/ada/" DATA "maps/halls three");

    ck_assert(menu_file_read(&account, note_pair, seen, &why));
    ck_assert_str_eq(seen, "speed=10 theme=lcd map=gates ");
}
END_TEST

START_TEST(the_ghosts_of_1_2_outlast_their_entries)
{
    problem why;
    put_home_of("1.2");
    ck_assert(file_remove(DATA "scores", &why));
    ck_assert_int_eq(moves_of_ghost("box", UNSET), 113);
    ck_assert_int_eq(moves_of_ghost(NULL, UNSET), 50);
}
END_TEST

START_TEST(the_tables_of_1_2_keep_their_rivals)
{
    put_home_of("1.2");
    const char *out = run_snake("--scores")->out;
    ck_assert_int_eq(count_of(out, "rival easy\n  1.      10  Ada"), 2);
    ck_assert_int_eq(count_of(out, "rival normal\n  1.      10  Ada"), 2);
    assert_has(out, "Court: classic, speed 8\n  1.      10  Ada"); /* which was deferred */
}
END_TEST

START_TEST(a_score_that_1_2_displaced_comes_back_with_its_replay)
{
    static const char table[] = "daily 05d9835fd69bce38 2027-01-02 speed=8 food=2 twist=rubble";
    scores all;
    problem why;
    put_home_of("1.2");
    score renamed = score_of(table, 30, 0);
    renamed.id = snake_text_of("06b39274a18047e3e");
    renamed.player = snake_text_of("Grace");
    ck_assert_int_eq(save(renamed, SCORES_ROW_PER_NAME).rank, 1);
    ck_assert_str_eq(table_text(table), "Grace 30, Ada 10");
    ck_assert(scores_load(&all, table, &why));
    snake_replay *replay = replays_load_entry(&all.entries[1], NULL, &why);
    ck_assert(replay && snake_replay_moves(replay) == 8);
    snake_replay_free(replay);
    scores_free(&all);
}
END_TEST

START_TEST(stars_streaks_and_a_pack_of_1_2_open)
{
    const profile bob = profile_of_player("Bob");
    pack yards;
    problem why;
    put_home_of("1.2");
    ck_assert_str_eq(cleared_in("", &account), "box:113:3 ");
    ck_assert_str_eq(cleared_in("yards", &account), "one:12:3 two:18:3 ");
    ck_assert_str_eq(cleared_in("yards", &bob), "one:12:3 ");
    ck_assert_int_eq(streak_load(&account, "Ada", 20821).days, 2);
    ck_assert_int_eq(streak_load(&account, "Ada", 20822).days, 0); /* local dates need no grace */
    ck_assert(pack_open(&yards, "yards", LEVELS_NAMED, &why) && yards.count == 3);
    const pack_level *last = &yards.levels[2];
    ck_assert(last->goal == 9 && last->par == 60 && last->twist == SNAKE_POISON);
    pack_close(&yards);
}
END_TEST

START_TEST(the_draft_and_the_choices_of_1_2_open)
{
    char seen[256] = "";
    draft_list list;
    size_t size = 0;
    problem why;
    put_home_of("1.2");
    ck_assert(drafts_list(&list, NULL, &why) && list.count == 1);
    const draft_source *source = &list.drafts->source;
    ck_assert_str_eq(source->name, "yards/two");
    ck_assert(source->file_hash == draft_source_hash_file(DATA "maps/yards/two.txt"));
    snake_map *map = drafts_read(list.drafts, &size, &why);
    ck_assert(map && snake_map_mark(map, 3 * 10 + 5) == SNAKE_MARK_WALL);
    ck_assert(snake_text_is(snake_map_key(map, "walls"), "moss"));
    snake_map_free(map);
    draft_list_free(&list);

    ck_assert(menu_file_read(&account, note_pair, seen, &why));
    ck_assert_str_eq(seen, "mode=arcade speed=10 wrap=yes twist=rubble theme=lcd ");
}
END_TEST

void add_released_tests(TCase *tests)
{
    tcase_add_test(tests, the_ghosts_of_1_2_outlast_their_entries);
    tcase_add_test(tests, the_tables_of_1_2_keep_their_rivals);
    tcase_add_test(tests, a_score_that_1_2_displaced_comes_back_with_its_replay);
    tcase_add_test(tests, stars_streaks_and_a_pack_of_1_2_open);
    tcase_add_test(tests, the_draft_and_the_choices_of_1_2_open);
    tcase_add_test(tests, every_level_that_was_open_in_1_1_is_open);
    tcase_add_test(tests, stars_streaks_and_a_kiosks_player_of_1_1_open);
    tcase_add_test(tests, a_run_of_1_1_is_its_levels_ghost);
    tcase_add_test(tests, drafts_headers_and_choices_of_1_1_open);
    tcase_add_loop_test(tests, every_released_score_opens_with_its_replay, 0, COUNT(releases));
    tcase_add_loop_test(tests, a_save_keeps_every_released_line, 0, COUNT(releases));
    tcase_add_test(tests, released_scores_are_found_by_their_level);
    tcase_add_loop_test(tests, released_unfinished_games_are_listed_as_they_open, 0,
                        COUNT(releases));
    tcase_add_test(tests, cleared_levels_stay_cleared);
    tcase_add_test(tests, each_date_keeps_the_daily_level_that_it_had);
    tcase_add_test(tests, released_choices_settings_and_levels_open);
    tcase_add_test(tests, a_released_replay_is_dated_by_its_id);
}
