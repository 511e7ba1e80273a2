#include "suites.h"
#include "support/boards.h"

#include <string.h>

static const struct {
    const char *rule, *map, *moves, *after;
    snake_hit hit;
} solos[] = {
    {"the snake moves as one", "..>..", ".", ".oo>.", 0},
    {"a turn straight back is ignored", "..>..", "<", ".oo>.", 0},
    {"also at length 2", "length=2/.>..", "<", ".o>.", 0},
    {"also at length 1", "length=1/.>..", "<", "..>.", 0},
    {"a wall kills", "...>#", ".", ".oo>#", SNAKE_HIT_WALL},
    {"also across an edge", "#...>", ".", "#.oo>", SNAKE_HIT_WALL},
    {"the right edge wraps", "...>", ".", ">.oo", 0},
    {"the left edge wraps", "<...", ".", "oo.<", 0},
    {"the top edge wraps", "^/././.", ".", "o/o/./^", 0},
    {"the bottom edge wraps", "./././v", ".", "v/./o/o", 0},
    {"a turn just after the top edge is safe", ".^./.../.../...", ".>", ".o./.../.../.o>", 0},
    {"the body kills", "length=5/....>./......", "v<^", "..ooo./...^o.", SNAKE_HIT_SELF},
    {"a head may follow its own tail", "length=4/...>./...../#####", "v<^", "..^o./..oo./#####", 0},
    {"unless the snake is growing", "length=5/#>../#.../####", ".v<^", "#oo./#^o./####",
     SNAKE_HIT_SELF},
    {"a body that does not fit unrolls", "#>....", "...", "#.oo>.", 0},
    {"the body never blocks the first move", "length=9/...>/....", "", ".oo>/....", 0},
    {"nothing moves after the end", "..>#/....", ".v", "oo>#/....", SNAKE_HIT_WALL},
    {"a portal takes one move", "portals=A/#..>A#A..#", ".", "#.ooA#A>.#", 0},
    {"and the body follows", "portals=A/#..>A#A...#", "...", "#...A#Aoo>#", 0},
    {"portals may be chained", "portals=AB/..>A#AB#B.", ".", ".ooA#AB#B>", 0},
    {"a wall beyond a portal kills", "portals=A/...>A.A#", ".", ".oo>A.A#", SNAKE_HIT_WALL},
    {"a new body lies through a portal", "portals=A/#..A#A>..#", "", "#ooA#A>..#", 0},
    {"@ faces away from a wall", "#....@#", "", "#....<#", 0},
};

START_TEST(one_snake_keeps_the_rules)
{
    snake_game *game = game_of(solos[_i].map, SNAKE_CLASSIC, 0, 1);
    steer(game, solos[_i].moves, NULL);
    ck_assert_msg(strcmp(picture_of(game), solos[_i].after) == 0, "%s: %s", solos[_i].rule,
                  picture_of(game));
    ck_assert_int_eq(snake_game_player(game, 0)->hit, solos[_i].hit);
    ck_assert_int_eq(snake_game_state(game), solos[_i].hit ? SNAKE_OVER : SNAKE_PLAYING);
    snake_game_free(game);
}
END_TEST

static const struct {
    const char *map, *first, *second;
    snake_mode mode;
    snake_hit hits[2];
    int32_t winner;
} duels[] = {
    {"..>.<..", ".", ".", SNAKE_DUEL, {SNAKE_HIT_HEAD_ON, SNAKE_HIT_HEAD_ON}, -1},
    {"length=1/.><.", ".", ".", SNAKE_DUEL, {SNAKE_HIT_HEAD_ON, SNAKE_HIT_HEAD_ON}, -1},
    {"...>./..^../...../.....", ".", ".", SNAKE_DUEL, {0, SNAKE_HIT_RIVAL}, 0},
    {"...>./.^.../...../.....", ".", ".", SNAKE_DUEL, {0, 0}, -1},
    {"...>./.^.../...../.....", ".", ".", SNAKE_BLOCKADE, {0, SNAKE_HIT_RIVAL}, 0},
    {"..>#/..>.", ".", ".", SNAKE_DUEL, {SNAKE_HIT_WALL, 0}, 1},
    {"..>#/..>#", ".", ".", SNAKE_DUEL, {SNAKE_HIT_WALL, SNAKE_HIT_WALL}, -1},
};

START_TEST(two_snakes_keep_the_rules)
{
    snake_game *game = game_of(duels[_i].map, duels[_i].mode, 0, 1);
    steer(game, duels[_i].first, duels[_i].second);
    ck_assert_int_eq(snake_game_player(game, 0)->hit, duels[_i].hits[0]);
    ck_assert_int_eq(snake_game_player(game, 1)->hit, duels[_i].hits[1]);
    ck_assert_int_eq(snake_game_winner(game), duels[_i].winner);
    snake_game_free(game);
}
END_TEST

START_TEST(first_to_three_rounds_wins_and_starts_alternate)
{
    snake_game *game = game_of("..>#./..>..", SNAKE_DUEL, 1, 1);
    for (int32_t round = 0; round < 5; round++) {
        ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
        ck_assert_int_eq(count_of(picture_of(game), "*"), 1);
        steer(game, ".", ".");
        ck_assert_int_eq(snake_game_winner(game), (round + 1) % 2);
        snake_game_next_round(game);
    }
    ck_assert_int_eq(snake_game_state(game), SNAKE_OVER);
    ck_assert_int_eq(snake_game_player(game, 1)->rounds, 3);
    ck_assert_int_eq(snake_game_player(game, 1)->score, 300);
    snake_game_free(game);
}
END_TEST

START_TEST(a_match_of_draws_ends)
{
    snake_game *game = game_of("..>#/..>#", SNAKE_DUEL, 0, 1);
    for (; snake_game_state(game) == SNAKE_PLAYING; snake_game_next_round(game))
        steer(game, ".", ".");
    ck_assert_int_eq(snake_game_moves(game), SNAKE_MAX_ROUNDS);
    ck_assert_int_eq(snake_game_winner(game), -1);
    snake_game_free(game);
}
END_TEST

START_TEST(trails_never_shrink)
{
    snake_game *game = game_of("length=1/>..../>....", SNAKE_BLOCKADE, 0, 1);
    steer(game, "...", "...");
    ck_assert_str_eq(picture_of(game), "ooo>./xxx>.");
    ck_assert_int_eq(snake_game_player(game, 0)->score, 3);
    snake_game_free(game);
}
END_TEST

START_TEST(full_board_is_a_win)
{
    snake_game *game = game_of("######/#..>.#/#....#/######", SNAKE_CLASSIC, 5, 1);
    ck_assert_str_eq(picture_of(game), "######/#oo>*#/#****#/######");
    ck_assert(steer(game, ".", NULL).ate);
    ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
    steer(game, "v<<<", NULL);
    ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
    ck_assert_int_eq(snake_game_player(game, 0)->score, 50);
    snake_game_free(game);
}
END_TEST

START_TEST(sealed_floor_does_not_count_for_a_win)
{
    snake_game *game = game_of("#..>.#..#", SNAKE_CLASSIC, 3, 1);
    ck_assert_str_eq(picture_of(game), "#oo>*#..#");
    steer(game, ".", NULL);
    ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
    snake_game_free(game);
}
END_TEST

START_TEST(reaching_the_goal_is_a_win)
{
    snake_game *game = game_of("goal=2/points=7/..>....", SNAKE_CLASSIC, 9, 1);
    steer(game, ".", NULL);
    ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
    steer(game, ".", NULL);
    ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
    ck_assert_int_eq(snake_game_player(game, 0)->score, 14);
    snake_game_free(game);
}
END_TEST

START_TEST(food_is_uniform_and_shuns_dead_ends)
{
    enum { DRAWS = 9000, OPEN = 9 };
    int32_t counts[5 * 8] = {0};
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        snake_game *game =
            game_of("########/#..>.###/#......#/#....###/########", SNAKE_CLASSIC, 1, seed);
        counts[snake_game_food(game, 0)]++;
        snake_game_free(game);
    }
    int32_t used = 0;
    for (int32_t cell = 0; cell < COUNT(counts); cell++) {
        used += counts[cell] > 0;
        ck_assert(counts[cell] == 0 || (counts[cell] > 880 && counts[cell] < 1120)); /* 4 sigma */
    }
    ck_assert_int_eq(used, OPEN);
    snake_game *game =
        game_of("########/#..>.###/#......#/#....###/########", SNAKE_CLASSIC, OPEN + 1, 1);
    ck_assert_int_eq(snake_game_zone(game, snake_game_food(game, OPEN)), SNAKE_ZONE_DEAD_END);
    snake_game_free(game);
}
END_TEST

START_TEST(arcade_speeds_up_and_offers_bonuses_that_fade)
{
    uint64_t dice = 5;
    int32_t eaten = 0;
    int32_t offered = 0;
    int32_t caught = 0;
    int32_t expired = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        snake_game *game = game_of("............/............/............/............/"
                                   "............/............/............/............",
                                   SNAKE_ARCADE, 1, seed);
        const snake_player *player = snake_game_player(game, 0);
        while (snake_game_state(game) == SNAKE_PLAYING && snake_game_moves(game) < 1000) {
            const snake_bonus before = *snake_game_bonus(game);
            const int64_t score = player->score;
            const snake_events events =
                steer(game, formatted("%c", "^>v<."[wander(game, 0, &dice)]), NULL);
            const snake_bonus *after = snake_game_bonus(game);
            const int32_t bonus = events.caught_bonus ? before.worth : 0;
            ck_assert_int_eq(player->score - score, events.ate ? 10 : bonus);
            ck_assert_int_eq(player->score - score, events.player[0].points);
            if (before.cell != SNAKE_NO_CELL && after->cell == before.cell && !player->hit &&
                !events.ate)
                ck_assert(after->moves_left == before.moves_left - 1 &&
                          after->worth <= before.worth && after->worth >= 10);
            if (after->cell != SNAKE_NO_CELL && after->moves_left == after->moves_given &&
                !player->hit) {
                offered++;
                ck_assert_int_eq(after->worth, 50);
            }
            caught += events.caught_bonus;
            expired +=
                before.moves_left == 1 && after->cell == SNAKE_NO_CELL && !events.caught_bonus;
            ck_assert_int_eq(count_of(picture_of(game), "$"), after->cell != SNAKE_NO_CELL);
        }
        ck_assert_int_eq(snake_game_speed(game), 8 + player->eaten / 3);
        eaten += player->eaten;
        snake_game_free(game);
    }
    ck_assert(caught > 0 && expired > 0);
    ck_assert_msg(eaten > 4 * offered && eaten < 8 * offered, "%d pieces, %d bonuses", eaten,
                  offered);
}
END_TEST

START_TEST(a_missing_start_is_safe_and_in_the_largest_region)
{
    snake_game *game = game_of("###############/#..#..........#/#..#..........#/###############",
                               SNAKE_CLASSIC, 0, 1);
    ck_assert_int_eq(snake_game_room(game), 20);
    ck_assert_int_eq(snake_game_player(game, 0)->length, 3);
    steer(game, "......", NULL);
    ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
    snake_game_free(game);
}
END_TEST

static const char *const duel_maps[] = {
    "##############/#............#/#............#/#............#/#............#/##############",
    "##############/#..>.........#/#............#/#............#/#............#/##############",
};

START_TEST(two_starts_mirror_each_other)
{
    snake_game *game = game_of(duel_maps[_i], SNAKE_DUEL, 0, 1);
    const snake_player *first = snake_game_player(game, 0);
    ck_assert_int_eq(snake_game_player(game, 1)->head, 14 * 6 - 1 - first->head);
    ck_assert_int_eq(snake_game_player(game, 1)->heading, snake_dir_reverse(first->heading));
    snake_game_free(game);
}
END_TEST

START_TEST(rocks_never_seal_floor_or_block_the_start)
{
    snake_map *map = map_of("################/#..............#/#..............#/#......##......#/"
                            "#..............#/................/#..............#/################");
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    for (uint64_t seed = 0; seed < 200; seed++) {
        rules.rocks = seed % 2 ? 4 : 500;
        snake_game *game = snake_game_new(map, &rules, seed, NULL);
        const int32_t rocks = count_of(picture_of(game), "%");
        ck_assert(seed % 2 ? rocks == 4 : rocks > 8);
        ck_assert_int_eq(snake_game_room(game), 84 - rocks);
        for (snake_cell cell = 0; cell < 16 * 8; cell++)
            ck_assert_int_ne(snake_game_zone(game, cell), SNAKE_ZONE_DEAD_END);
        steer(game, ".....", NULL);
        ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
        snake_game_free(game);
    }
    snake_map_free(map);
}
END_TEST

START_TEST(rocks_never_block_a_portal_or_what_lies_beyond)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        snake_game *game = game_of("portals=AB/rocks=500/###############/#......#......#/"
                                   "#.>....#..A...#/#......#......#/#...A..#....B.#/"
                                   "#......#......#/#.B....#......#/#......#......#/"
                                   "###############",
                                   SNAKE_CLASSIC, 0, seed);
        const int32_t rocks = count_of(picture_of(game), "%");
        ck_assert_int_gt(rocks, 4);
        ck_assert_int_eq(snake_game_room(game), 80 - rocks);
        for (snake_cell cell = 0; cell < 15 * 9; cell++) {
            if (snake_game_tile(game, cell) != SNAKE_TILE_PORTAL)
                continue;
            const snake_cell mouths[] = {cell - 15, cell + 15, cell - 1, cell + 1};
            for (int32_t i = 0; i < COUNT(mouths); i++)
                ck_assert_int_ne(snake_game_tile(game, mouths[i]), SNAKE_TILE_ROCK);
        }
        snake_game_free(game);
    }
}
END_TEST

/* Where the first pieces lie for a snake that wanders by these dice. */
static void find_meals(uint64_t dice, snake_cell *meals, int32_t count)
{
    snake_rules rules = snake_mode_rules(SNAKE_CAMPAIGN);
    rules.fixed_food = 1;
    rules.length = 1;
    snake_game *game = game_with("..../..../..../..../..../..../..../....", rules, 1);
    const snake_player *player = snake_game_player(game, 0);
    while (player->eaten < count) {
        ck_assert_int_eq(snake_game_state(game), SNAKE_PLAYING);
        meals[player->eaten] = snake_game_food(game, 0);
        const snake_input input = input_for(0, wander(game, 0, &dice));
        snake_game_step(game, &input, NULL);
    }
    snake_game_free(game);
}

START_TEST(fixed_food_does_not_depend_on_the_way_taken)
{
    /* A piece lands elsewhere only when the snake lies on its cell. */
    snake_cell first[3];
    int32_t same = 0;
    find_meals(0, first, COUNT(first));
    for (uint64_t dice = 1; dice <= 50; dice++) {
        snake_cell meals[COUNT(first)];
        find_meals(dice, meals, COUNT(meals));
        if (memcmp(first, meals, sizeof meals) == 0)
            same++;
    }
    ck_assert_int_ge(same, 40);
}
END_TEST

START_TEST(the_library_knows_its_version)
{
    ck_assert_int_eq(snake_version(), SNAKE_VERSION);
}
END_TEST

START_TEST(a_copy_plays_on_alike_and_by_itself)
{
    snake_game *game = game_of("........./........./.........", SNAKE_ARCADE, 6, 1);
    steer(game, "...v", NULL);
    snake_game *copy = snake_game_copy(game);
    steer(game, ">......v>...", NULL);
    const char *expected = formatted("%s", picture_of(game));
    snake_game_free(game);
    ck_assert_int_eq(snake_game_moves(copy), 4);
    steer(copy, ">......v>...", NULL);
    ck_assert_str_eq(picture_of(copy), expected);
    snake_game_free(copy);
}
END_TEST

START_TEST(impossible_games_are_refused)
{
    snake_map *map = map_of("#..#");
    snake_rules rules = snake_mode_rules(SNAKE_DUEL);
    snake_error error;
    ck_assert_ptr_null(snake_game_new(map, &rules, 1, &error));
    assert_has(error.message, "two snakes");
    rules.players = 9;
    ck_assert_ptr_null(snake_game_new(map, &rules, 1, &error));
    assert_has(error.message, "players");
    snake_map_free(map);
}
END_TEST

void add_rules_tests(TCase *tests)
{
    tcase_add_loop_test(tests, one_snake_keeps_the_rules, 0, COUNT(solos));
    tcase_add_loop_test(tests, two_snakes_keep_the_rules, 0, COUNT(duels));
    tcase_add_test(tests, first_to_three_rounds_wins_and_starts_alternate);
    tcase_add_test(tests, a_match_of_draws_ends);
    tcase_add_test(tests, trails_never_shrink);
    tcase_add_test(tests, full_board_is_a_win);
    tcase_add_test(tests, sealed_floor_does_not_count_for_a_win);
    tcase_add_test(tests, reaching_the_goal_is_a_win);
    tcase_add_test(tests, food_is_uniform_and_shuns_dead_ends);
    tcase_add_test(tests, arcade_speeds_up_and_offers_bonuses_that_fade);
    tcase_add_test(tests, a_missing_start_is_safe_and_in_the_largest_region);
    tcase_add_loop_test(tests, two_starts_mirror_each_other, 0, COUNT(duel_maps));
    tcase_add_test(tests, rocks_never_seal_floor_or_block_the_start);
    tcase_add_test(tests, rocks_never_block_a_portal_or_what_lies_beyond);
    tcase_add_test(tests, fixed_food_does_not_depend_on_the_way_taken);
    tcase_add_test(tests, the_library_knows_its_version);
    tcase_add_test(tests, a_copy_plays_on_alike_and_by_itself);
    tcase_add_test(tests, impossible_games_are_refused);
}
