/* The twists: examples, and then what must hold after every move on random maps. */
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 150, MOST_MOVES = 400, MOST_CELLS = 15 * 12 };

static snake_game *twisted(const char *text, snake_twist twist, uint64_t seed)
{
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.twist = (int32_t)twist;
    return game_with(text, rules, seed);
}

/* The first seed that gives this picture, so that a test can draw where the food is. */
static snake_game *beginning_as(const char *text, snake_twist twist, const char *picture)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        snake_game *game = twisted(text, twist, seed);
        if (strcmp(picture_of(game), picture) == 0)
            return game;
        snake_game_free(game);
    }
    ck_abort_msg("no game begins as %s", picture);
    return NULL;
}

static int32_t count_tiles(const snake_game *game, snake_tile tile)
{
    int32_t count = 0;
    for (snake_cell cell = 0; cell < snake_game_width(game) * snake_game_height(game); cell++)
        count += snake_game_tile(game, cell) == tile;
    return count;
}

/* Straight for the food, round whatever is in the way. */
static snake_events chase(snake_game *game)
{
    const snake_player *snake = snake_game_player(game, 0);
    const int32_t width = snake_game_width(game);
    const snake_cell food = snake_game_food(game, 0);
    snake_input best = input_for(0, SNAKE_AHEAD);
    int32_t least = INT32_MAX;
    for (snake_dir dir = SNAKE_UP; dir <= SNAKE_LEFT; dir++) {
        const snake_cell cell = snake_game_neighbour(game, snake->head, dir);
        const int32_t distance =
            abs(cell % width - food % width) + abs(cell / width - food / width);
        const snake_tile tile = snake_game_tile(game, cell);
        if (distance < least && (tile <= SNAKE_TILE_BONUS || tile == SNAKE_TILE_POISON)) {
            least = distance;
            best.turn[0] = dir;
        }
    }
    snake_events events;
    snake_game_step(game, &best, &events);
    return events;
}

START_TEST(a_twist_is_for_one_snake_and_has_a_short_line)
{
    snake_map *map = map_of("......../......../........");
    snake_rules rules = snake_mode_rules(SNAKE_DUEL);
    rules.twist = _i;
    snake_error error;
    ck_assert_ptr_null(snake_game_new(map, &rules, 1, &error));
    assert_has(error.message, "plays alone");
    ck_assert_str_ne(snake_twist_name((snake_twist)_i), snake_twist_name(SNAKE_NO_TWIST));
    ck_assert_uint_le(strlen(snake_twist_about((snake_twist)_i)), 38);
    snake_map_free(map);
}
END_TEST

START_TEST(every_meal_leaves_a_rock)
{
    char *box = box_text(20, 14);
    snake_game *game = twisted(box, SNAKE_RUBBLE, 1);
    const snake_player *snake = snake_game_player(game, 0);
    while (snake->eaten < 8 && snake_game_state(game) == SNAKE_PLAYING) {
        ck_assert_int_eq(count_tiles(game, SNAKE_TILE_ROCK), snake->eaten);
        chase(game);
    }
    ck_assert_int_eq(snake_game_room(game), 18 * 12 - 8);
    snake_game_free(game);
    free(box);
}
END_TEST

START_TEST(food_runs_at_half_speed_from_a_near_head_until_it_is_cornered)
{
    snake_game *game = beginning_as("..>..........", SNAKE_RUNNER, "oo>.......*..");
    steer(game, "...", NULL);
    ck_assert_str_eq(picture_of(game), "...oo>....*..");
    steer(game, "..", NULL);
    ck_assert_str_eq(picture_of(game), ".....oo>...*.");
    steer(game, "....", NULL);
    ck_assert_str_eq(picture_of(game), ".........oo>*");
    ck_assert(steer(game, ".", NULL).ate);
    snake_game_free(game);
}
END_TEST

START_TEST(a_meal_flips_the_snake_which_then_stands_and_can_be_steered)
{
    snake_game *game =
        beginning_as("########/.....>../##.#####", SNAKE_FLIP, "########/...oo>*./##.#####");
    const snake_player *snake = snake_game_player(game, 0);
    ck_assert(steer(game, ".", NULL).player[0].flipped);
    ck_assert(snake->head == 11 && snake->tail == 14 && snake->heading == SNAKE_LEFT);
    ck_assert_int_eq(snake->starts_in, 6);
    steer(game, "^>v...", NULL); /* each would be a crash */
    ck_assert(snake->head == 11 && snake->heading == SNAKE_LEFT && !snake->moved);
    steer(game, ".", NULL);
    ck_assert(snake->head == 10 && snake->moved && snake->last_tail == 14);
    snake_game_free(game);
}
END_TEST

START_TEST(a_flipped_head_turns_from_a_wall_and_a_tail_without_a_way_out_stays_a_tail)
{
    snake_game *game =
        beginning_as("######/#..>.#/#.####/######", SNAKE_FLIP, "######/#oo>*#/#.####/######");
    steer(game, ".", NULL);
    ck_assert_str_eq(picture_of(game), "######/#vooo#/#*####/######");
    snake_game_free(game);
    game = beginning_as("#..>..#/#######", SNAKE_FLIP, "#oo>*.#/#######");
    ck_assert(!steer(game, ".", NULL).player[0].flipped);
    ck_assert_str_eq(picture_of(game), "#ooo>*#/#######");
    snake_game_free(game);
}
END_TEST

START_TEST(poison_lies_on_the_lazy_way_and_goes_with_the_meal)
{
    snake_game *game =
        beginning_as("..>....../........./........./........./.........", SNAKE_POISON,
                     "oo>....../......!../........./......*../.........");
    ck_assert(steer(game, "...vvv>", NULL).ate);
    ck_assert_int_ne(snake_game_tile(game, 15), SNAKE_TILE_POISON);
    snake_game_free(game);
}
END_TEST

START_TEST(poison_takes_back_two_meals)
{
    char *box = box_text(20, 14);
    snake_game *game = twisted(box, SNAKE_POISON, 1);
    const snake_player *snake = snake_game_player(game, 0);
    int32_t full_doses = 0;
    for (int32_t move = 0; move < 1000 && snake_game_state(game) == SNAKE_PLAYING; move++) {
        const int32_t before = snake->eaten;
        const int32_t length = snake->length;
        const snake_events events = chase(game);
        if (events.player[0].poisoned) {
            ck_assert_int_eq(snake->eaten, before > 2 ? before - 2 : 0);
            ck_assert_int_eq(events.player[0].lost, 10L * (before - snake->eaten));
            ck_assert_int_eq(snake->length, length > 4 ? length - 2 : 2);
            full_doses += before >= 2;
        }
        ck_assert_int_eq(snake->score, 10L * snake->eaten);
    }
    ck_assert_int_gt(full_doses, 0);
    snake_game_free(game);
    free(box);
}
END_TEST

/* The cells that a snake can reach without touching a rock or poison. */
static int32_t count_connected(const snake_game *game)
{
    snake_cell queue[MOST_CELLS] = {snake_game_player(game, 0)->head};
    bool seen[MOST_CELLS] = {false};
    int32_t count = 1;
    seen[queue[0]] = true;
    for (int32_t next = 0; next < count; next++) {
        for (snake_dir dir = SNAKE_UP; dir <= SNAKE_LEFT; dir++) {
            const snake_cell cell = snake_game_neighbour(game, queue[next], dir);
            const snake_tile tile = snake_game_tile(game, cell);
            if (!seen[cell] && (tile <= SNAKE_TILE_BONUS || tile == SNAKE_TILE_BODY)) {
                seen[cell] = true;
                queue[count++] = cell;
            }
        }
    }
    return count;
}

static bool is_reported(const snake_events *events, snake_cell cell)
{
    for (int32_t i = 0; i < events->changed_count; i++)
        if (events->changed[i] == cell)
            return true;
    return events->changed_more;
}

/* The rule that a step from `before` has broken, or NULL. */
static const char *check_step(const snake_game *before, const snake_game *game,
                              const snake_events *events)
{
    const snake_player *snake = snake_game_player(game, 0);
    if (count_connected(game) + count_tiles(game, SNAKE_TILE_POISON) != snake_game_room(game))
        return "no floor is cut off";
    if (count_tiles(game, SNAKE_TILE_BODY) != snake->length ||
        count_tiles(game, SNAKE_TILE_FOOD) != snake_game_food_count(game))
        return "the board and the counts agree";
    for (int32_t part = 1; part < snake->length; part++) {
        const snake_cell cell = snake_game_segment(game, 0, part);
        const snake_cell nearer = snake_game_segment(game, 0, part - 1);
        if (snake_game_neighbour(game, cell, snake_game_link(game, cell)) != nearer ||
            snake_game_stripe(game, nearer) != (snake_game_stripe(game, cell) + 1) % 32)
            return "links and stripes lead to the head";
    }
    const snake_cell ahead = snake_game_neighbour(game, snake->head, snake->heading);
    const snake_tile met = snake_game_tile(game, ahead);
    if ((met == SNAKE_TILE_ROCK || met == SNAKE_TILE_POISON) &&
        snake_game_tile(before, ahead) != met)
        return "nothing appears just ahead";
    if (events->player[0].flipped && met > SNAKE_TILE_BONUS)
        return "a flipped head has a way to go";
    for (snake_cell cell = 0; cell < snake_game_width(game) * snake_game_height(game); cell++)
        if (snake_game_tile(before, cell) != snake_game_tile(game, cell) &&
            !is_reported(events, cell))
            return "every change is reported";
    return NULL;
}

/* `other` strays after each move, so it shows too that assigning takes back all that a twist does.
 */
static void play_and_check(snake_game *game, uint64_t *dice)
{
    snake_game *other = snake_game_copy(game);
    while (snake_game_state(game) == SNAKE_PLAYING && snake_game_moves(game) < MOST_MOVES) {
        const snake_input input = input_for(0, wander(game, 0, dice));
        snake_events events;
        snake_game_assign(other, game);
        snake_game_step(game, &input, &events);
        const char *broken = check_step(other, game, &events);
        if (snake_game_try_step(other, &input, NULL)) {
            const char *tried = formatted("%s", picture_of(other));
            if (strcmp(tried, picture_of(game)) != 0 ||
                snake_game_room(other) != snake_game_room(game))
                broken = "a trial is the step";
        }
        if (broken)
            ck_abort_msg("%s: %s", broken, picture_of(game));
        for (int32_t i = 0; i < 3; i++)
            snake_game_step(other, &(snake_input){{wander(other, 0, dice)}}, NULL);
    }
    snake_game_free(other);
}

START_TEST(a_twist_keeps_the_board_whole)
{
    uint64_t dice = (uint64_t)_i;
    int32_t meals = 0;
    for (int32_t number = 0; number < GAMES; number++) {
        snake_map *map = number % 2 ? random_map(&dice) : snake_map_new(15, 12);
        add_random_portals(map, roll(&dice, 3), &dice);
        snake_rules rules = snake_mode_rules(SNAKE_ARCADE);
        rules.twist = _i;
        rules.length = 1 + roll(&dice, 6);
        rules.food = 1 + roll(&dice, 12);
        rules.rocks = roll(&dice, 20);
        snake_game *game = snake_game_new(map, &rules, (uint64_t)number, NULL);
        if (game) {
            play_and_check(game, &dice);
            meals += snake_game_player(game, 0)->eaten;
        }
        snake_game_free(game);
        snake_map_free(map);
    }
    ck_assert_int_gt(meals, GAMES);
}
END_TEST

void add_twists_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_twist_is_for_one_snake_and_has_a_short_line, 1, SNAKE_TWIST_COUNT);
    tcase_add_test(tests, every_meal_leaves_a_rock);
    tcase_add_test(tests, food_runs_at_half_speed_from_a_near_head_until_it_is_cornered);
    tcase_add_test(tests, a_meal_flips_the_snake_which_then_stands_and_can_be_steered);
    tcase_add_test(tests,
                   a_flipped_head_turns_from_a_wall_and_a_tail_without_a_way_out_stays_a_tail);
    tcase_add_test(tests, poison_lies_on_the_lazy_way_and_goes_with_the_meal);
    tcase_add_test(tests, poison_takes_back_two_meals);
    tcase_add_loop_test(tests, a_twist_keeps_the_board_whole, 1, SNAKE_TWIST_COUNT);
}
