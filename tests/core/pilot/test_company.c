/* The computer against modelled people. The bounds leave space for the chance in so few matches. */
#include "games.h"
#include "suites.h"

enum { SNAKES_IN_ARENA = 4 };

static modelled_record play(snake_mode mode, snake_skill skill, const modelled_player *who,
                            int32_t people, int32_t matches)
{
    snake_map *map = walled_floor(30, 20);
    const int32_t snakes = mode == SNAKE_ARENA ? SNAKES_IN_ARENA : 2;
    modelled_record sum = {0};
    for (uint64_t seed = 0; seed < (uint64_t)matches; seed++)
        play_modelled(
            start_match(new_game(map, snake_mode_rules(mode), seed), snakes, skill, skill), who,
            people, seed, &sum);
    snake_map_free(map);
    return sum;
}

static const snake_mode modes[] = {SNAKE_ARENA, SNAKE_DUEL, SNAKE_BLOCKADE};

START_TEST(even_rival_can_be_beaten_and_skill_pays)
{
    const modelled_record beginner = play(modes[_i], SNAKE_EVEN, &modelled_beginner, 1, 24);
    const modelled_record skilled = play(modes[_i], SNAKE_EVEN, &modelled_skilled, 1, 24);
    ck_assert_int_ge(beginner.won, 1);
    ck_assert_int_le(beginner.won, 14);
    ck_assert_int_ge(skilled.won, 15);
    ck_assert_int_eq(beginner.rival_blunders + skilled.rival_blunders, 0);
}
END_TEST

START_TEST(casual_player_wins_most_matches_against_easy)
{
    const modelled_record sum = play(modes[_i], SNAKE_EASY, &modelled_casual, 1, 12);
    ck_assert_int_ge(sum.won, 9);
    ck_assert_int_eq(sum.rival_blunders, 0);
}
END_TEST

/* A rival of fixed strength would score more against the weak player, who leaves it more food. */
START_TEST(even_rival_follows_the_score_of_the_person)
{
    const modelled_player slow = {"slow", 5, 3, 15, 40, 6};
    const modelled_record weak = play(SNAKE_ARENA, SNAKE_EVEN, &slow, 1, 8);
    const modelled_record strong = play(SNAKE_ARENA, SNAKE_EVEN, &modelled_skilled, 1, 8);
    ck_assert_int_lt(weak.rival_score, 2 * weak.score);
    ck_assert_int_gt(4 * strong.rival_score, 3 * strong.score);
    ck_assert_int_gt(5 * strong.rival_score, 6 * weak.rival_score);
}
END_TEST

START_TEST(even_rival_seldom_cuts_in_unseen)
{
    const modelled_record even = play(SNAKE_ARENA, SNAKE_EVEN, &modelled_casual, 1, 8);
    const modelled_record normal = play(SNAKE_ARENA, SNAKE_NORMAL, &modelled_casual, 1, 8);
    ck_assert_int_le(even.unseen_crashes / even.matches, 2);
    ck_assert_int_ge(normal.unseen_crashes / normal.matches, 5);
}
END_TEST

START_TEST(even_rival_leaves_the_match_to_several_people)
{
    for (int32_t people = 2; people < SNAKES_IN_ARENA; people++)
        ck_assert_int_ge(play(SNAKE_ARENA, SNAKE_EVEN, &modelled_beginner, people, 12).won, 11);
}
END_TEST

START_TEST(each_fixed_strength_scores_a_quarter_more_than_the_last)
{
    const modelled_record easy = play(SNAKE_ARENA, SNAKE_EASY, &modelled_casual, 1, 4);
    const modelled_record normal = play(SNAKE_ARENA, SNAKE_NORMAL, &modelled_casual, 1, 4);
    const modelled_record hard = play(SNAKE_ARENA, SNAKE_HARD, &modelled_casual, 1, 4);
    ck_assert_int_gt(4 * normal.rival_score, 5 * easy.rival_score);
    ck_assert_int_gt(4 * hard.rival_score, 5 * normal.rival_score);
}
END_TEST

/* The second snake is about to cross the row of the first, three cells ahead of its head. */
static snake_dir turn_at_crossing(bool first_is_computer, uint64_t seed)
{
    snake_game *game = game_of("###########/"
                               "#.........#/"
                               "#...>.....#/"
                               "#......^..#/"
                               "#.........#/"
                               "#.........#/"
                               "###########",
                               SNAKE_BLOCKADE, 0, seed);
    snake_pilot *pilot = snake_pilot_new(game, 1, SNAKE_EVEN);
    snake_pilot_set_computer(pilot, 0, first_is_computer);
    const snake_dir turn = snake_pilot_choose(pilot, game);
    snake_pilot_free(pilot);
    snake_game_free(game);
    return turn;
}

START_TEST(even_rival_turns_away_from_a_person_but_not_from_the_computer)
{
    int32_t crossings = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        ck_assert_int_eq(turn_at_crossing(false, seed), SNAKE_RIGHT);
        crossings += turn_at_crossing(true, seed) == SNAKE_UP;
    }
    ck_assert_int_gt(crossings, 0);
}
END_TEST

/* Without food, nothing else differs from one game to the next. */
START_TEST(even_rival_opens_each_blockade_in_its_own_way)
{
    snake_map *map = walled_floor(30, 20);
    snake_cell heads[8];
    int32_t repeats = 0;
    for (uint64_t seed = 0; seed < COUNT(heads); seed++) {
        snake_game *game = new_game(map, snake_mode_rules(SNAKE_BLOCKADE), seed);
        match played = start_match(game, 2, SNAKE_EVEN, SNAKE_EVEN);
        for (int32_t move = 0; move < 15; move++) {
            const snake_input input = input_for(1, match_turn(&played, 1));
            snake_game_step(game, &input, NULL);
        }
        heads[seed] = snake_game_player(game, 1)->head;
        repeats += seed > 0 && heads[seed] == heads[0];
        end_match(&played);
    }
    snake_map_free(map);
    ck_assert_int_le(repeats, 2);
}
END_TEST

void add_company_tests(TCase *tests)
{
    tcase_add_loop_test(tests, even_rival_can_be_beaten_and_skill_pays, 0, COUNT(modes));
    tcase_add_loop_test(tests, casual_player_wins_most_matches_against_easy, 0, COUNT(modes));
    tcase_add_test(tests, even_rival_follows_the_score_of_the_person);
    tcase_add_test(tests, even_rival_seldom_cuts_in_unseen);
    tcase_add_test(tests, even_rival_leaves_the_match_to_several_people);
    tcase_add_test(tests, each_fixed_strength_scores_a_quarter_more_than_the_last);
    tcase_add_test(tests, even_rival_turns_away_from_a_person_but_not_from_the_computer);
    tcase_add_test(tests, even_rival_opens_each_blockade_in_its_own_way);
}
