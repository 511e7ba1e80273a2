#include "suites.h"
#include "support/driver.h"
#include "ui/play/state.h"

#include <stdlib.h>
#include <string.h>

/* The pilot plays every snake. */
static snake_replay *record(const char *map_text, snake_rules rules, int32_t moves)
{
    snake_map *map = snake_map_parse(map_text, strlen(map_text), NULL);
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    snake_game *game = snake_replay_begin(replay, NULL);
    snake_pilot *pilots[SNAKE_MAX_PLAYERS] = {0};
    for (int32_t player = 0; player < rules.players; player++)
        pilots[player] = snake_pilot_new(game, player, SNAKE_NORMAL);
    for (int32_t move = 0; move < moves && snake_game_state(game) == SNAKE_PLAYING; move++) {
        snake_input input;
        snake_events events;
        for (int32_t player = 0; player < SNAKE_MAX_PLAYERS; player++) {
            if (player >= rules.players)
                input.turn[player] = SNAKE_AHEAD;
            else if (snake_game_player(game, player)->presence == SNAKE_ABSENT)
                input.turn[player] = SNAKE_JOIN;
            else
                input.turn[player] = snake_pilot_choose(pilots[player], game);
        }
        if (!snake_replay_record(replay, game, &input))
            ck_abort();
        snake_game_step(game, &input, &events);
    }
    for (int32_t player = 0; player < rules.players; player++)
        snake_pilot_free(pilots[player]);
    snake_game_free(game);
    snake_map_free(map);
    return replay;
}

static snake_replay *record_in_box(int32_t width, int32_t height, snake_rules rules, int32_t moves)
{
    char *text = box_text(width, height);
    snake_replay *replay = record(text, rules, moves);
    free(text);
    return replay;
}

static void put_replay(const char *path, snake_replay *replay)
{
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    put_file(path, text);
    free(text);
    snake_replay_free(replay);
}

static void put_classic(const char *path, int32_t moves)
{
    snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    rules.speed = 1000 / MOVE_MS;
    put_replay(path, record_in_box(32, 20, rules, moves));
}

START_TEST(a_replay_can_be_paused_stepped_and_sought)
{
    put_classic("r", 200);
    start("--replay r");
    pass(500 + 9 * MOVE_MS);
    assert_shows(" 10/200");
    press(" ");
    pass(1000);
    assert_shows("Paused");
    press("..,");
    assert_shows(" 11/200");
    press(RIGHT RIGHT LEFT);
    assert_shows(" 21/200");
    press("+++++ ");
    pass(1000);
    assert_shows(" 141/200");
    press(END);
    assert_shows("End");
    const spot track = picture_find(picture(), "[=");
    click((spot){track.x + 1, track.y, '='});
    assert_shows(" 0/200");
}
END_TEST

static void assert_same_game(const app *ui, const snake_replay *replay, int64_t moves)
{
    const snake_game *shown = ((const play *)ui->screens.top)->game.timeline.shown;
    snake_game *straight = snake_replay_begin(replay, NULL);
    for (int64_t move = 0; move < moves; move++)
        snake_replay_advance(replay, straight, NULL);
    ck_assert_int_eq(snake_game_moves(shown), moves);
    for (int32_t player = 0; player < snake_game_rules(shown)->players; player++)
        ck_assert_int_eq(snake_game_player(shown, player)->head,
                         snake_game_player(straight, player)->head);
    ck_assert_int_eq(snake_game_food(shown, 0), snake_game_food(straight, 0));
    snake_game_free(straight);
}

START_TEST(a_replay_plays_to_the_end_that_was_recorded)
{
    static const snake_mode modes[] = {SNAKE_ARCADE, SNAKE_DUEL, SNAKE_ARENA};
    snake_replay *replay = record_in_box(_i == 0 ? 60 : 24, 20, snake_mode_rules(modes[_i]), 120);
    put_replay("r", snake_replay_copy(replay));
    const app *ui = start("--replay r");
    pass(30000);
    assert_same_game(ui, replay, snake_replay_moves(replay));
    ck_assert(app_due(ui) == NEVER);
    stop();
    ck_assert(!file_exists(DATA "scores") && !file_exists(DATA "replays"));
    snake_replay_free(replay);
}
END_TEST

START_TEST(stepping_back_in_a_long_replay_gives_the_same_game)
{
    enum { MOVES = 70000, LEAP = MOVES / 20 };
    static const struct {
        const char *keys;
        int64_t move;
    } steps[] = {{END, MOVES},  {",", MOVES - 1},      {LEFT, MOVES - 1 - LEAP},
                 {"\033[H", 0}, {RIGHT ".", LEAP + 1}, {END ",,", MOVES - 2}};
    snake_replay *replay = record_in_box(50, 40, snake_mode_rules(SNAKE_CLASSIC), MOVES);
    put_replay("r", snake_replay_copy(replay));
    const app *ui = start("--replay r");
    for (int32_t i = 0; i < COUNT(steps); i++) {
        press(steps[i].keys);
        assert_same_game(ui, replay, steps[i].move);
    }
    snake_replay_free(replay);
}
END_TEST

START_TEST(the_title_names_player_and_level_or_else_the_file)
{
    put_classic("games/best.replay", 5);
    start("--replay games/best.replay");
    assert_shows(" best.replay");
    assert_hides(" on ");
    snake_replay *replay = record_in_box(32, 20, snake_mode_rules(SNAKE_CLASSIC), 5);
    snake_replay_set_note(replay, "player", "Ada");
    snake_replay_set_note(replay, "level", "yard");
    put_replay("r", replay);
    start("--replay r");
    assert_shows("Ada on yard");
}
END_TEST

START_TEST(points_rise_from_a_meal_while_it_plays)
{
    put_classic("r", 1000);
    start("--replay r");
    for (int32_t move = 0; move < 1000 && !strstr(picture(), "Score 10"); move++) {
        assert_hides("+10");
        pass(MOVE_MS);
    }
    assert_shows("+10");
    press("\033[H");
    assert_hides("+10");
}
END_TEST

START_TEST(an_arena_replay_names_all_eight_snakes)
{
    static const char *const names[] = {"Ada", "Bob", "Cyd", "Dee", "Eli", "Fay", "Gus", "Hal"};
    snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    rules.players = COUNT(names);
    snake_replay *replay = record_in_box(28, 20, rules, 30);
    for (int32_t i = 0; i < COUNT(names); i++)
        ck_assert(snake_replay_set_note(replay, formatted("name%c", 'a' + i), names[i]));
    put_replay("r", replay);
    start("--replay r");
    press(END "\t");
    for (int32_t i = 0; i < COUNT(names); i++)
        assert_shows(names[i]);
}
END_TEST

START_TEST(a_duel_ends_on_its_winner_and_the_cause)
{
    put_file("m", "#...>#\n#..>.#\n");
    start("-m m --mode blockade --record r");
    for (int32_t round = 0; round < 5; round++) {
        press(RIGHT);
        pass(2600);
    }
    start("--replay r");
    assert_hides("wins");
    pass(600);
    assert_shows("Player 2 takes the round");
    if (_i == 0)
        pass(20000);
    else
        press(END);
    assert_shows("Player 2 wins, 2 : 3");
    assert_shows("tester hit a wall.");
    press(",");
    assert_hides("wins");
}
END_TEST

void add_replay_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_duel_ends_on_its_winner_and_the_cause, 0, 2);
    tcase_add_test(tests, a_replay_can_be_paused_stepped_and_sought);
    tcase_add_loop_test(tests, a_replay_plays_to_the_end_that_was_recorded, 0, 3);
    tcase_add_test(tests, stepping_back_in_a_long_replay_gives_the_same_game);
    tcase_add_test(tests, the_title_names_player_and_level_or_else_the_file);
    tcase_add_test(tests, points_rise_from_a_meal_while_it_plays);
    tcase_add_test(tests, an_arena_replay_names_all_eight_snakes);
}
