/* The autopilot among several snakes. */
#include "games.h"
#include "suites.h"

typedef struct {
    int32_t won[SNAKE_MAX_PLAYERS], eaten[SNAKE_MAX_PLAYERS];
    int32_t rounds, drawn, moves, crashes;
} result;

/* Plays a whole game, and frees it. */
static result play_out(match played)
{
    result sum = {0};
    for (; goes_on(played.game); snake_game_next_round(played.game)) {
        while (goes_on(played.game)) {
            const snake_input input = match_input(&played);
            snake_events events;
            snake_game_step(played.game, &input, &events);
            for (int32_t i = 0; i < played.count; i++)
                if (events.player[i].crashed)
                    sum.crashes++;
        }
        sum.rounds++;
        if (snake_game_winner(played.game) < 0)
            sum.drawn++;
        else
            sum.won[snake_game_winner(played.game)]++;
    }
    sum.moves = (int32_t)snake_game_moves(played.game);
    for (int32_t i = 0; i < played.count; i++)
        sum.eaten[i] = snake_game_player(played.game, i)->eaten;
    end_match(&played);
    return sum;
}

/* Frees the map. */
static snake_game *game_on(snake_map *map, snake_rules rules)
{
    snake_game *game = new_game(map, rules, 1);
    snake_map_free(map);
    return game;
}

static result play_pair(snake_mode mode, int32_t side, int32_t rounds, snake_skill first,
                        snake_skill second)
{
    snake_rules rules = snake_mode_rules(mode);
    rules.rounds = rounds;
    return play_out(start_match(game_on(walled_floor(side, side), rules), 2, first, second));
}

static result play_arena(int32_t snakes)
{
    snake_game *game = game_on(walled_floor(36, 20), snake_mode_rules(SNAKE_ARENA));
    return play_out(start_match(game, snakes, SNAKE_NORMAL, SNAKE_NORMAL));
}

/* ---- A turn depends on the state alone ---- */

/* Asks the pilots about a few moves that then never happen, as a slow link does. */
static void mislead(const match *played, rng *dice)
{
    match guess = *played;
    guess.game = snake_game_copy(played->game);
    for (int32_t moves = rng_below(dice, 10); moves > 0; moves--) {
        snake_input input = match_input(&guess);
        input.turn[rng_below(dice, guess.count)] = (snake_dir)rng_below(dice, 4);
        snake_game_try_step(guess.game, &input, NULL);
    }
    snake_game_free(guess.game);
}

/* Every so many moves, pilots that have seen the game and much else must agree with new ones. */
static void compare_with_new_pilots(snake_game *game, int32_t count, snake_skill skill,
                                    int32_t moves, int32_t every)
{
    match played = start_match(game, count, skill, skill);
    rng dice = {1};
    for (int32_t move = 0; move < moves && goes_on(game); move++) {
        if (move % every == 0)
            mislead(&played, &dice);
        const snake_input input = match_input(&played);
        for (int32_t i = 0; i < count && move % every == 0; i++) {
            snake_pilot *fresh = snake_pilot_new(game, i, skill);
            if (input.turn[i] != SNAKE_JOIN && snake_pilot_choose(fresh, game) != input.turn[i])
                ck_abort_msg("at move %d, player %d's pilots disagree", (int)move, (int)i);
            snake_pilot_free(fresh);
        }
        snake_game_step(game, &input, NULL);
        snake_game_next_round(game);
    }
    ck_assert_int_gt(snake_game_moves(game), 20);
    end_match(&played);
}

START_TEST(turn_depends_only_on_the_game_the_player_and_the_skill)
{
    snake_rules five = snake_mode_rules(SNAKE_DUEL);
    five.players = 5;
    const snake_rules rules[] = {snake_mode_rules(SNAKE_DUEL), snake_mode_rules(SNAKE_BLOCKADE),
                                 five, snake_mode_rules(SNAKE_ARENA)};
    for (size_t i = 0; i < COUNT(rules); i++) {
        const int32_t count = rules[i].respawn > 0 ? 4 : rules[i].players;
        for (snake_skill skill = SNAKE_EASY; skill < SNAKE_SKILL_COUNT; skill++)
            compare_with_new_pilots(game_on(walled_floor(16, 12), rules[i]), count, skill, 200, 2);
    }
}
END_TEST

/* Too large for the distances to food to be worked out in one move. */
static snake_map *long_way_round(void)
{
    snake_map *map = walled_floor(240, 240);
    build_wall(map, 1, 80, 220, 1);
    build_wall(map, 20, 160, 221, 1);
    return map;
}

START_TEST(turn_depends_only_on_the_state_on_a_large_map_too)
{
    snake_rules rules = snake_mode_rules(SNAKE_DUEL);
    rules.food = 6;
    compare_with_new_pilots(game_on(long_way_round(), rules), 2, SNAKE_NORMAL, 600, 7);
}
END_TEST

/* ---- Two snakes ---- */

START_TEST(normal_beats_easy_from_either_side)
{
    for (snake_mode mode = SNAKE_DUEL; mode <= SNAKE_BLOCKADE; mode++) {
        ck_assert_int_le(play_pair(mode, 16, 40, SNAKE_NORMAL, SNAKE_EASY).won[1], 25);
        ck_assert_int_le(play_pair(mode, 16, 40, SNAKE_EASY, SNAKE_NORMAL).won[0], 25);
    }
}
END_TEST

START_TEST(hard_beats_normal_from_either_side)
{
    for (snake_mode mode = SNAKE_DUEL; mode <= SNAKE_BLOCKADE; mode++) {
        ck_assert_int_le(play_pair(mode, 8, 8, SNAKE_HARD, SNAKE_NORMAL).won[1], 3);
        ck_assert_int_le(play_pair(mode, 8, 8, SNAKE_NORMAL, SNAKE_HARD).won[0], 3);
    }
}
END_TEST

START_TEST(equal_rivals_do_not_mirror_each_other_into_draws)
{
    for (snake_skill skill = SNAKE_EASY; skill < SNAKE_SKILL_COUNT; skill++) {
        const result sum = play_pair(SNAKE_BLOCKADE, 12, 3, skill, skill);
        ck_assert_int_le(sum.drawn, sum.rounds / 2);
    }
}
END_TEST

START_TEST(easy_rival_lasts_hundreds_of_moves_in_a_duel)
{
    const result sum = play_pair(SNAKE_DUEL, 20, 5, SNAKE_EASY, SNAKE_EASY);
    ck_assert_int_gt(sum.moves / sum.rounds, 200);
}
END_TEST

START_TEST(rivals_do_not_circle_one_piece_of_food_for_long)
{
    snake_rules rules = snake_mode_rules(SNAKE_DUEL);
    rules.food = 1;
    rules.limit = 3000;
    for (snake_skill skill = SNAKE_EASY; skill < SNAKE_SKILL_COUNT; skill++) {
        const result sum =
            play_out(start_match(game_on(walled_floor(12, 12), rules), 2, skill, skill));
        ck_assert_int_lt(sum.moves / (1 + sum.eaten[0] + sum.eaten[1]), 60);
    }
}
END_TEST

START_TEST(rivals_find_food_far_away_behind_walls)
{
    snake_rules rules = snake_mode_rules(SNAKE_DUEL);
    rules.food = 1;
    rules.limit = 8000;
    const result sum =
        play_out(start_match(game_on(long_way_round(), rules), 2, SNAKE_NORMAL, SNAKE_NORMAL));
    ck_assert_int_lt(sum.moves / (1 + sum.eaten[0] + sum.eaten[1]), 600);
}
END_TEST

/* ---- More snakes ---- */

START_TEST(two_to_eight_rivals_finish_their_game_on_any_board)
{
    rng dice = {2};
    for (int32_t i = 0; i < 400; i++) {
        const int32_t players = i % 2 ? 2 : 3 + rng_below(&dice, SNAKE_MAX_PLAYERS - 2);
        snake_game *game = odd_game(&dice, players);
        if (game)
            ck_assert_int_gt(play_out(start_match(game, players, SNAKE_NORMAL, SNAKE_EASY)).moves,
                             0);
    }
}
END_TEST

START_TEST(arena_snakes_all_eat_and_seldom_crash)
{
    const result sum = play_arena(4);
    for (int32_t i = 0; i < 4; i++)
        ck_assert_int_gt(sum.eaten[i], 60);
    ck_assert_int_le(sum.crashes, 16);
}
END_TEST

START_TEST(snake_left_alone_in_the_arena_plays_on)
{
    ck_assert_int_gt(play_arena(1).eaten[0], 60);
}
END_TEST

START_TEST(snake_that_is_not_on_the_board_makes_no_turn)
{
    match played = start_match(game_on(walled_floor(20, 20), snake_mode_rules(SNAKE_ARENA)), 1,
                               SNAKE_HARD, SNAKE_HARD);
    ck_assert_int_eq(snake_pilot_choose(played.pilots[0], played.game), SNAKE_AHEAD);
    end_match(&played);
}
END_TEST

START_TEST(there_is_no_pilot_for_an_unknown_player_or_skill)
{
    snake_game *game = game_on(walled_floor(4, 4), snake_mode_rules(SNAKE_CLASSIC));
    ck_assert_ptr_null(snake_pilot_new(game, 1, SNAKE_EASY));
    ck_assert_ptr_null(snake_pilot_new(game, -1, SNAKE_EASY));
    ck_assert_ptr_null(snake_pilot_new(game, 0, SNAKE_SKILL_COUNT));
    snake_game_free(game);
}
END_TEST

void add_rival_tests(TCase *tests)
{
    tcase_add_test(tests, turn_depends_only_on_the_game_the_player_and_the_skill);
    tcase_add_test(tests, turn_depends_only_on_the_state_on_a_large_map_too);
    tcase_add_test(tests, normal_beats_easy_from_either_side);
    tcase_add_test(tests, hard_beats_normal_from_either_side);
    tcase_add_test(tests, equal_rivals_do_not_mirror_each_other_into_draws);
    tcase_add_test(tests, easy_rival_lasts_hundreds_of_moves_in_a_duel);
    tcase_add_test(tests, rivals_do_not_circle_one_piece_of_food_for_long);
    tcase_add_test(tests, rivals_find_food_far_away_behind_walls);
    tcase_add_test(tests, two_to_eight_rivals_finish_their_game_on_any_board);
    tcase_add_test(tests, arena_snakes_all_eat_and_seldom_crash);
    tcase_add_test(tests, snake_left_alone_in_the_arena_plays_on);
    tcase_add_test(tests, snake_that_is_not_on_the_board_makes_no_turn);
    tcase_add_test(tests, there_is_no_pilot_for_an_unknown_player_or_skill);
}
