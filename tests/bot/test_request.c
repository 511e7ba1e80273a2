/* The line that a bot reads. */
#include "bot/request.h"
#include "suites.h"
#include "support/boards.h"

#include <stdlib.h>

static const char *request_for(snake_game *game, int32_t player)
{
    static bot_request out;
    request_write(&out, (bot_position){game, player, 7, 125});
    out.bytes[out.size] = '\0';
    snake_game_free(game);
    return out.bytes;
}

START_TEST(the_ring_is_left_off_and_cells_count_from_the_bottom_left)
{
    snake_game *game = game_of("#######/#..>..#/#.....#/#....##/#######", SNAKE_CLASSIC, 0, 1);
    const char *line = request_for(game, 0);
    assert_has(line, "{\"game\":{\"id\":\"7\",\"ruleset\":{\"name\":\"standard\",");
    assert_has(line, "\"timeout\":125},\"turn\":0,\"board\":{\"width\":5,\"height\":3,");
    assert_has(line, "\"hazards\":[{\"x\":4,\"y\":0}]");
    assert_has(line, "\"you\":{\"id\":\"1\",\"name\":\"1\",\"health\":100,\"length\":3,"
                     "\"head\":{\"x\":2,\"y\":2},"
                     "\"body\":[{\"x\":2,\"y\":2},{\"x\":1,\"y\":2},{\"x\":0,\"y\":2}]");
    ck_assert_int_eq(count_of(line, "\n"), 1);
}
END_TEST

static const struct {
    const char *map, *has;
} boards[] = {
    {"..>../.....", "\"name\":\"wrapped\""},
    {"#####/..>../#####", "\"width\":5,\"height\":3"},
    {"######/...>.#/#....#/######", "\"name\":\"standard\""},
    {"########/########/##..>.##/##....##/########/########", "\"width\":4,\"height\":2"},
    {"#####/#>..#/#...#/#####", "\"body\":[{\"x\":0,\"y\":1},{\"x\":0,\"y\":1}]"},
    {"portals = A\n#######/#..>.A#/#.A...#/#######",
     "\"portals\":[{\"x\":1,\"y\":0,\"name\":\"A\"},{\"x\":4,\"y\":1,\"name\":\"A\"}]"},
};

START_TEST(edges_portals_and_a_growing_tail_are_told)
{
    assert_has(request_for(game_of(boards[_i].map, SNAKE_CLASSIC, 0, 1), 0), boards[_i].has);
}
END_TEST

START_TEST(health_falls_with_hunger_to_a_floor)
{
    static const int32_t cases[][2] = {{1, 99}, {84, 16}, {85, 15}, {500, 15}};
    snake_game *game = game_of("..>......./..........", SNAKE_CLASSIC, 0, 1);
    for (int32_t move = 0; move < cases[_i][0]; move++)
        steer(game, ".", NULL);
    assert_has(request_for(game, 0), formatted("\"health\":%d,", (int)cases[_i][1]));
}
END_TEST

START_TEST(a_snake_of_one_cell_lists_it_twice)
{
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.length = 1;
    assert_has(
        request_for(game_with("..>..\n.....\n", rules, 1), 0),
        "\"length\":2,\"head\":{\"x\":2,\"y\":1},\"body\":[{\"x\":2,\"y\":1},{\"x\":2,\"y\":1}]");
}
END_TEST

START_TEST(rocks_and_poison_are_hazards)
{
    char *text = box_text(20, 20);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.rocks = 5;
    rules.twist = SNAKE_POISON;
    snake_game *game = game_with(text, rules, 1);
    const int32_t poison = count_of(picture_of(game), "!");
    const char *line = request_for(game, 0);
    const char *hazards = strstr(line, "\"hazards\"");
    ck_assert_int_gt(poison, 0);
    ck_assert_int_eq(count_of(hazards, "\"x\"") - count_of(strstr(line, "\"snakes\""), "\"x\""),
                     5 + poison);
    ck_assert_int_eq(count_of(strstr(line, "\"poison\":"), "\"x\"") -
                         count_of(strstr(line, "\"you\""), "\"x\""),
                     poison);
    free(text);
}
END_TEST

START_TEST(the_largest_board_fits_even_when_the_snake_fills_it)
{
    problem why;
    char *text = box_text(BOT_MOST_SIDE + 2, BOT_MOST_SIDE + 2);
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.food = SNAKE_MAX_FOOD;
    snake_game *game = game_with(text, rules, 1);
    snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
    while (snake_game_state(game) == SNAKE_PLAYING &&
           snake_game_player(game, 0)->length < BOT_MOST_SIDE * BOT_MOST_SIDE - 1) {
        const snake_input input = input_for(0, snake_pilot_choose(pilot, game));
        snake_game_step(game, &input, NULL);
    }
    ck_assert(request_fits(game, &why));
    ck_assert_uint_gt(strlen(request_for(game, 0)), 500000);
    snake_pilot_free(pilot);
    free(text);
}
END_TEST

void add_request_tests(TCase *tests)
{
    tcase_add_test(tests, the_ring_is_left_off_and_cells_count_from_the_bottom_left);
    tcase_add_loop_test(tests, edges_portals_and_a_growing_tail_are_told, 0, COUNT(boards));
    tcase_add_loop_test(tests, health_falls_with_hunger_to_a_floor, 0, 4);
    tcase_add_test(tests, a_snake_of_one_cell_lists_it_twice);
    tcase_add_test(tests, rocks_and_poison_are_hazards);
    tcase_add_test(tests, the_largest_board_fits_even_when_the_snake_fills_it);
}
