/* The autopilot alone on the board. */
#include "games.h"
#include "suites.h"

static snake_rules from_length(int32_t length)
{
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.length = length;
    return rules;
}

static void step(snake_game *game, snake_dir dir)
{
    snake_game_step(game, &(snake_input){{dir}}, NULL);
}

static bool is_fatal(const snake_game *game, snake_dir dir)
{
    return snake_game_foresee(game, &(snake_input){{dir}}, 0) != SNAKE_HIT_NOTHING;
}

typedef struct {
    int32_t won, percent_filled, least_filled, mean_moves;
} tally;

static void play_to_the_end(snake_game *game)
{
    snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_EASY);
    while (goes_on(game))
        step(game, snake_pilot_choose(pilot, game));
    snake_pilot_free(pilot);
}

/* Frees the map. */
static tally play(snake_map *map, snake_rules rules, int32_t games)
{
    tally sum = {.least_filled = 100};
    for (int32_t seed = 0; seed < games; seed++) {
        snake_game *game = new_game(map, rules, (uint64_t)seed);
        play_to_the_end(game);
        if (snake_game_state(game) == SNAKE_WON)
            sum.won++;
        const int32_t filled = 100 * snake_game_player(game, 0)->length / snake_game_room(game);
        sum.percent_filled += filled;
        if (filled < sum.least_filled)
            sum.least_filled = filled;
        sum.mean_moves += (int32_t)snake_game_moves(game);
        snake_game_free(game);
    }
    snake_map_free(map);
    return (tally){sum.won, sum.percent_filled / games, sum.least_filled, sum.mean_moves / games};
}

START_TEST(pilot_fills_10x10_in_under_930_moves)
{
    const tally result = play(walled_floor(10, 10), from_length(1), 50);
    ck_assert_int_eq(result.won, 50);
    ck_assert_int_lt(result.mean_moves, 930);
}
END_TEST

START_TEST(pilot_fills_30x30_in_under_38000_moves)
{
    const tally result = play(walled_floor(30, 30), from_length(1), 3);
    ck_assert_int_eq(result.won, 3);
    ck_assert_int_lt(result.mean_moves, 38000);
}
END_TEST

START_TEST(pilot_fills_the_box)
{
    ck_assert_int_eq(play(walled_floor(30, 20), from_length(3), 3).won, 3);
}
END_TEST

START_TEST(pilot_fills_the_torus)
{
    ck_assert_int_eq(play(snake_map_new(20, 20), from_length(3), 3).won, 3);
    ck_assert_int_eq(play(snake_map_new(2, 8), from_length(1), 10).won, 10);
}
END_TEST

START_TEST(pilot_fills_a_floor_of_blocks_wherever_it_lies)
{
    for (int32_t shift = 0; shift < 4; shift++) {
        snake_map *map = snake_map_new(15, 11);
        build_wall(map, shift % 2 * 14, 0, 1, 11);
        build_wall(map, 0, shift / 2 * 10, 15, 1);
        build_wall(map, 5 + shift % 2, 3 + shift / 2, 4, 2);
        ck_assert_int_eq(play(map, from_length(3), 8).won, 8);
    }
}
END_TEST

START_TEST(pilot_fills_the_board_with_much_food_and_bonuses)
{
    snake_rules rules = snake_mode_rules(SNAKE_ARCADE);
    rules.bonus = 1;
    for (rules.food = 1; rules.food < 100; rules.food *= 4)
        ck_assert_int_eq(play(walled_floor(8, 6), rules, 20).won, 20);
}
END_TEST

START_TEST(pilot_fills_the_board_after_unrolling)
{
    ck_assert_int_eq(play(walled_floor(12, 10), from_length(40), 10).won, 10);
}
END_TEST

START_TEST(pilot_resumes_after_a_player_has_steered)
{
    snake_map *map = snake_map_new(10, 10);
    for (uint64_t seed = 0; seed < 10; seed++) {
        snake_game *game = new_game(map, from_length(3), seed);
        snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
        rng dice = {seed};
        while (goes_on(game)) {
            const snake_dir turn = (snake_dir)rng_below(&dice, 4);
            const bool steers =
                snake_game_moves(game) < 60 && !is_fatal(game, turn) && rng_below(&dice, 3) == 0;
            /* The pilot is overruled in some games, and not even asked in the others. */
            const snake_dir advice = steers && seed % 2 ? turn : snake_pilot_choose(pilot, game);
            step(game, steers ? turn : advice);
        }
        ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
        snake_pilot_free(pilot);
        snake_game_free(game);
    }
    snake_map_free(map);
}
END_TEST

START_TEST(new_pilot_finishes_a_game_that_another_began)
{
    snake_map *map = walled_floor(10, 10);
    for (int32_t length = 9; length < 100; length += 10) {
        snake_game *game = new_game(map, from_length(3), (uint64_t)length);
        snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
        while (goes_on(game) && snake_game_player(game, 0)->length < length)
            step(game, snake_pilot_choose(pilot, game));
        play_to_the_end(game);
        ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
        ck_assert_int_eq(snake_pilot_choose(pilot, game), SNAKE_AHEAD);
        snake_pilot_free(pilot);
        snake_game_free(game);
    }
    snake_map_free(map);
}
END_TEST

START_TEST(pilot_nearly_fills_boards_without_a_full_cycle)
{
    snake_rules rocky = from_length(3);
    rocky.rocks = 8;
    ck_assert_int_ge(play(walled_floor(13, 11), from_length(3), 10).percent_filled, 97);
    ck_assert_int_ge(play(snake_map_new(9, 9), from_length(3), 10).percent_filled, 95);
    ck_assert_int_ge(play(walled_floor(14, 12), rocky, 10).percent_filled, 90);
}
END_TEST

START_TEST(pilot_nearly_fills_such_a_board_with_much_food_too)
{
    snake_rules rules = from_length(3);
    rules.food = 20;
    ck_assert_int_ge(play(walled_floor(25, 25), rules, 6).percent_filled, 95);
}
END_TEST

START_TEST(pilot_leaves_itself_a_way_back_through_a_winding_passage)
{
    snake_map *map = walled_floor(25, 15);
    build_wall(map, 1, 4, 22, 1);
    build_wall(map, 4, 8, 22, 1);
    build_wall(map, 1, 12, 22, 1);
    ck_assert_int_ge(play(map, from_length(3), 4).percent_filled, 90);
}
END_TEST

/* The shortest way out of the middle cuts the corners, and so shuts the way back in. */
START_TEST(pilot_leaves_itself_a_way_back_through_passages_two_cells_wide)
{
    snake_map *map = map_of("##############################\n"
                            "#............................#\n"
                            "#............................#\n"
                            "#.#########################..#\n"
                            "#.#.......................#..#\n"
                            "#.#.......................#..#\n"
                            "#.#..###################..#..#\n"
                            "#.#..#....................#..#\n"
                            "#.#..#....................#..#\n"
                            "#.#..#..###################..#\n"
                            "#.#..#.......#...............#\n"
                            "#.#..#.......#...............#\n"
                            "#.#..#########..###########..#\n"
                            "#.#.............#............#\n"
                            "#.#.............#............#\n"
                            "#.###############............#\n"
                            "#.>..........................#\n"
                            "##############################\n");
    ck_assert_int_ge(play(map, from_length(3), 12).least_filled, 90);
}
END_TEST

/* With two cells to spare, about one such game in 500 ends with three pieces in a row that
 * land on the way to safety. */
START_TEST(run_of_food_on_its_way_out_does_not_kill_the_pilot)
{
    snake_map *map = snake_map_new(12, 10);
    snake_rules rules = from_length(3);
    build_wall(map, 0, 4, 12, 1);
    build_wall(map, 5, 0, 1, 10);
    rules.goal = 70;
    ck_assert_int_eq(play(map, rules, 1000).won, 1000);
}
END_TEST

START_TEST(starving_pilot_eats_in_a_dead_end_rather_than_circle)
{
    snake_map *map = map_of("#########\n"
                            "#..>.####\n"
                            "#.......#\n"
                            "#########\n");
    const tally result = play(map, from_length(3), 5);
    ck_assert_int_gt(result.percent_filled, 100 * 8 / 11);
}
END_TEST

START_TEST(pilot_enters_a_dead_end_for_the_winning_piece)
{
    snake_rules rules = from_length(1);
    rules.goal = 1;
    const tally result = play(map_of("########\n#>.....#\n########\n"), rules, 5);
    ck_assert_int_eq(result.won, 5);
    ck_assert_int_le(result.mean_moves, 5);
}
END_TEST

START_TEST(pilot_finds_food_far_beyond_its_sight)
{
    snake_map *map = walled_floor(301, 301);
    snake_rules rules = from_length(3);
    rules.goal = 6;
    build_wall(map, 1, 100, 280, 1);
    build_wall(map, 20, 200, 282, 1);
    const tally result = play(map, rules, 1);
    ck_assert_int_eq(result.won, 1);
    ck_assert_int_lt(result.mean_moves, 6000);
}
END_TEST

/* ---- Large floors ---- */

static int32_t length_after(snake_map *map, snake_rules rules, int32_t moves)
{
    rules.limit = moves;
    snake_game *game = new_game(map, rules, 1);
    play_to_the_end(game);
    ck_assert_int_eq(snake_game_player(game, 0)->hit, SNAKE_HIT_NOTHING);
    const int32_t length = snake_game_player(game, 0)->length;
    snake_game_free(game);
    snake_map_free(map);
    return length;
}

START_TEST(long_snake_keeps_eating_on_a_large_rocky_floor)
{
    snake_rules rules = from_length(3);
    rules.food = 200;
    rules.rocks = 4000;
    ck_assert_int_gt(length_after(walled_floor(201, 201), rules, 20000), 1200);
}
END_TEST

START_TEST(pilot_fills_a_large_floor_of_blocks_with_much_food)
{
    snake_rules rules = from_length(3);
    rules.food = 100;
    ck_assert_int_eq(play(walled_floor(96, 96), rules, 1).won, 1);
}
END_TEST

/* ---- Goals and bonuses ---- */

START_TEST(pilot_takes_the_shortest_way_to_a_small_goal)
{
    snake_map *map = walled_floor(20, 20);
    snake_rules rules = from_length(3);
    rules.goal = 1;
    snake_map_set_mark(map, 1 * 22 + 1, (snake_mark)(SNAKE_MARK_START + SNAKE_RIGHT));
    for (uint64_t seed = 0; seed < 30; seed++) {
        snake_game *game = new_game(map, rules, seed);
        const snake_cell food = snake_game_food(game, 0);
        play_to_the_end(game);
        ck_assert_int_eq(snake_game_moves(game), food % 22 - 1 + food / 22 - 1);
        snake_game_free(game);
    }
    snake_map_free(map);
}
END_TEST

/* Of the bonuses that appear during the first hundred meals. Frees the map. */
static int32_t percent_of_bonuses_caught(snake_map *map)
{
    snake_game *game = new_game(map, snake_mode_rules(SNAKE_ARCADE), 1);
    snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
    int32_t ended = 0;
    int32_t caught = 0;
    while (goes_on(game) && snake_game_player(game, 0)->eaten < 100) {
        const bool offered = snake_game_bonus(game)->cell != SNAKE_NO_CELL;
        snake_events events;
        snake_game_step(game, &(snake_input){{snake_pilot_choose(pilot, game)}}, &events);
        if (offered && snake_game_bonus(game)->cell == SNAKE_NO_CELL)
            ended++;
        if (events.caught_bonus)
            caught++;
    }
    ck_assert_int_ge(ended, 15);
    snake_pilot_free(pilot);
    snake_game_free(game);
    snake_map_free(map);
    return ended > 0 ? 100 * caught / ended : 0;
}

START_TEST(pilot_catches_most_bonuses_with_lanes_without_and_far_away)
{
    ck_assert_int_ge(percent_of_bonuses_caught(walled_floor(30, 20)), 80);
    ck_assert_int_ge(percent_of_bonuses_caught(walled_floor(31, 21)), 80);
    ck_assert_int_ge(percent_of_bonuses_caught(walled_floor(201, 201)), 80);
}
END_TEST

/* ---- Portals ---- */

START_TEST(pilot_reaches_food_where_only_a_portal_leads)
{
    snake_rules rules = from_length(3);
    rules.goal = 12;
    snake_map *map = map_of("portals = A\n"
                            "###############\n"
                            "#......#......#\n"
                            "#.>....#......#\n"
                            "#......#......#\n"
                            "#......#......A\n"
                            "A......#......#\n"
                            "#......#......#\n"
                            "###############\n");
    ck_assert_int_eq(play(map, rules, 20).won, 20);
}
END_TEST

START_TEST(pilot_fills_rooms_that_portals_side_by_side_join)
{
    snake_map *map = map_of("portals = AB\n"
                            "##########\n"
                            "#>...#####\n"
                            "#....#####\n"
                            "#....A####\n"
                            "#....B####\n"
                            "##########\n"
                            "##########\n"
                            "####A....#\n"
                            "####B....#\n"
                            "##########\n");
    ck_assert_int_eq(play(map, from_length(3), 30).won, 30);
}
END_TEST

START_TEST(pilot_fills_a_floor_of_blocks_with_a_portal_in_its_wall)
{
    snake_map *map = walled_floor(12, 10);
    snake_map_set_mark(map, 3 * 14, snake_mark_portal('A'));
    snake_map_set_mark(map, 8 * 14 + 13, snake_mark_portal('A'));
    ck_assert_int_eq(play(map, from_length(3), 20).won, 20);
}
END_TEST

/* A cell in the wall round a floor, other than a corner. */
static snake_cell cell_in_wall(int32_t side, rng *dice)
{
    const int32_t along = 1 + rng_below(dice, side - 2);
    const int32_t edge = rng_below(dice, 2) * (side - 1);
    return rng_below(dice, 2) ? edge * side + along : along * side + edge;
}

START_TEST(no_portals_in_the_walls_make_the_lanes_unsafe)
{
    rng dice = {3};
    for (int32_t i = 0; i < 300; i++) {
        snake_map *map = walled_floor(4, 4);
        for (const char *letter = "ABCDEF"; *letter; letter++) {
            const snake_cell ends[] = {cell_in_wall(6, &dice), cell_in_wall(6, &dice)};
            if (ends[0] == ends[1] || snake_map_mark(map, ends[0]) != SNAKE_MARK_WALL ||
                snake_map_mark(map, ends[1]) != SNAKE_MARK_WALL)
                continue;
            snake_map_set_mark(map, ends[0], snake_mark_portal(*letter));
            snake_map_set_mark(map, ends[1], snake_mark_portal(*letter));
        }
        ck_assert_int_eq(play(map, from_length(1), 2).won, 2);
    }
}
END_TEST

START_TEST(pilot_nearly_fills_a_floor_with_portals_in_the_open)
{
    snake_map *map = walled_floor(14, 12);
    snake_map_set_mark(map, 4 * 16 + 4, snake_mark_portal('A'));
    snake_map_set_mark(map, 9 * 16 + 11, snake_mark_portal('A'));
    ck_assert_int_ge(play(map, from_length(3), 10).percent_filled, 95);
}
END_TEST

/* ---- Twists ---- */

static snake_rules with_twist(snake_twist twist, int32_t goal)
{
    snake_rules rules = from_length(3);
    rules.twist = (int32_t)twist;
    rules.goal = goal;
    return rules;
}

static snake_map *floor_with_walls(void)
{
    snake_map *map = walled_floor(30, 20);
    build_wall(map, 1, 7, 24, 1);
    build_wall(map, 7, 14, 24, 1);
    return map;
}

START_TEST(pilot_clears_a_level_with_any_twist)
{
    for (snake_twist twist = SNAKE_RUBBLE; twist < SNAKE_TWIST_COUNT; twist++) {
        const tally walled = play(floor_with_walls(), with_twist(twist, 20), 20);
        const tally wrapping = play(snake_map_new(20, 20), with_twist(twist, 20), 20);
        ck_assert_int_eq(walled.won + wrapping.won, 40);
        ck_assert_int_lt(walled.mean_moves, 900);
        ck_assert_int_lt(wrapping.mean_moves, 440);
    }
}
END_TEST

START_TEST(pilot_eats_only_when_its_tail_can_lead_after_the_flip)
{
    ck_assert_int_ge(play(walled_floor(12, 10), with_twist(SNAKE_FLIP, 60), 40).won, 38);
}
END_TEST

/* Two bad fruit can leave one way into a corner, but they go when the good one is eaten. */
START_TEST(pilot_goes_round_poison_and_into_the_corners_that_it_guards)
{
    snake_map *map = walled_floor(10, 10);
    for (uint64_t seed = 0; seed < 50; seed++) {
        snake_game *game = new_game(map, with_twist(SNAKE_POISON, 15), seed);
        snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
        while (goes_on(game)) {
            snake_events events;
            snake_game_step(game, &(snake_input){{snake_pilot_choose(pilot, game)}}, &events);
            if (events.player[0].poisoned || snake_game_player(game, 0)->hunger > 100)
                ck_abort_msg("seed %d: it ate poison, or starves", (int)seed);
        }
        ck_assert_int_eq(snake_game_state(game), SNAKE_WON);
        snake_pilot_free(pilot);
        snake_game_free(game);
    }
    snake_map_free(map);
}
END_TEST

/* ---- Anything ---- */

START_TEST(on_any_board_the_game_ends_and_pilot_crashes_only_when_it_must)
{
    rng dice = {1};
    for (int32_t i = 0; i < 3000; i++) {
        snake_game *game = odd_game(&dice, 1);
        snake_pilot *pilot = game ? snake_pilot_new(game, 0, SNAKE_HARD) : NULL;
        while (game && goes_on(game)) {
            const snake_dir choice = snake_pilot_choose(pilot, game);
            for (snake_dir dir = SNAKE_UP; dir < SNAKE_AHEAD && is_fatal(game, choice); dir++)
                ck_assert_msg(is_fatal(game, dir), "board %d: a needless crash", (int)i);
            step(game, choice);
        }
        snake_pilot_free(pilot);
        snake_game_free(game);
    }
}
END_TEST

void add_alone_tests(TCase *tests)
{
    tcase_add_test(tests, pilot_fills_10x10_in_under_930_moves);
    tcase_add_test(tests, pilot_fills_30x30_in_under_38000_moves);
    tcase_add_test(tests, pilot_fills_the_box);
    tcase_add_test(tests, pilot_fills_the_torus);
    tcase_add_test(tests, pilot_fills_a_floor_of_blocks_wherever_it_lies);
    tcase_add_test(tests, pilot_fills_the_board_with_much_food_and_bonuses);
    tcase_add_test(tests, pilot_fills_the_board_after_unrolling);
    tcase_add_test(tests, pilot_resumes_after_a_player_has_steered);
    tcase_add_test(tests, new_pilot_finishes_a_game_that_another_began);
    tcase_add_test(tests, pilot_nearly_fills_boards_without_a_full_cycle);
    tcase_add_test(tests, pilot_nearly_fills_such_a_board_with_much_food_too);
    tcase_add_test(tests, pilot_leaves_itself_a_way_back_through_a_winding_passage);
    tcase_add_test(tests, pilot_leaves_itself_a_way_back_through_passages_two_cells_wide);
    tcase_add_test(tests, run_of_food_on_its_way_out_does_not_kill_the_pilot);
    tcase_add_test(tests, starving_pilot_eats_in_a_dead_end_rather_than_circle);
    tcase_add_test(tests, pilot_enters_a_dead_end_for_the_winning_piece);
    tcase_add_test(tests, pilot_finds_food_far_beyond_its_sight);
    tcase_add_test(tests, long_snake_keeps_eating_on_a_large_rocky_floor);
    tcase_add_test(tests, pilot_fills_a_large_floor_of_blocks_with_much_food);
    tcase_add_test(tests, pilot_takes_the_shortest_way_to_a_small_goal);
    tcase_add_test(tests, pilot_catches_most_bonuses_with_lanes_without_and_far_away);
    tcase_add_test(tests, pilot_reaches_food_where_only_a_portal_leads);
    tcase_add_test(tests, pilot_fills_rooms_that_portals_side_by_side_join);
    tcase_add_test(tests, pilot_fills_a_floor_of_blocks_with_a_portal_in_its_wall);
    tcase_add_test(tests, no_portals_in_the_walls_make_the_lanes_unsafe);
    tcase_add_test(tests, pilot_nearly_fills_a_floor_with_portals_in_the_open);
    tcase_add_test(tests, pilot_clears_a_level_with_any_twist);
    tcase_add_test(tests, pilot_eats_only_when_its_tail_can_lead_after_the_flip);
    tcase_add_test(tests, pilot_goes_round_poison_and_into_the_corners_that_it_guards);
    tcase_add_test(tests, on_any_board_the_game_ends_and_pilot_crashes_only_when_it_must);
}
