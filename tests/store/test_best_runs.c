/* The runs that become ghosts, and the daily game's line for a friend. */
#include "helpers.h"
#include "session/saving/save_best_run.h"
#include "suites.h"
#include "support/driver.h"

#include <stdlib.h>
#include <string.h>

/* A plan for the first level of the built-in campaign, or for a daily game. */
static game_plan plan_of(const char *mode, int32_t speed, int64_t wall_time)
{
    static campaign levels;
    game_request request = {0};
    game_plan plan;
    problem why;
    choices_init(&request.chosen);
    request.chosen.value[CHOICE_MODE] = mode_find(mode);
    request.chosen.value[CHOICE_SPEED] = speed;
    ck_assert(campaign_open(&levels, "", LEVELS_BUILTIN, NULL, &why));
    if (strcmp(mode, "campaign") == 0)
        request.campaign = &levels;
    ck_assert_msg(plan_make(&plan, &request, (moment){wall_time, 1}, &why), "%s", why.text);
    return plan;
}

/* The autopilot's run, of at most so many moves. */
static snake_replay *run_of(const game_plan *plan, int32_t moves)
{
    snake_replay *run = snake_replay_new(plan->map, &plan->rules, plan->seed);
    snake_game *game = snake_replay_begin(run, NULL);
    snake_pilot *pilot = snake_pilot_new(game, 0, SNAKE_HARD);
    for (int32_t i = 0; i < moves && snake_game_state(game) == SNAKE_PLAYING; i++) {
        const snake_input input = {{snake_pilot_choose(pilot, game)}};
        ck_assert(snake_replay_record(run, game, &input));
        snake_game_step(game, &input, NULL);
    }
    snake_pilot_free(pilot);
    snake_game_free(game);
    return run;
}

static void save_run(const game_plan *plan, const profile *who, const char *name, int32_t moves)
{
    snake_replay *run = run_of(plan, moves);
    file_text text;
    problem why;
    text.bytes = snake_replay_format(run, &text.size);
    ck_assert(best_run_save(plan, who, name, run, file_view(text), &why));
    free(text.bytes);
    snake_replay_free(run);
}

/* Of the best run; 0 if there is none. */
static int64_t moves_of(const game_plan *plan, const profile *who, const char *name)
{
    snake_replay *run = best_run_load(plan, who, name);
    const int64_t moves = best_run_outline(run).moves;
    snake_replay_free(run);
    return moves;
}

START_TEST(a_level_keeps_each_profiles_shortest_run_for_any_speed)
{
    const profile player = profile_of_player("Bob");
    game_plan plan = plan_of("campaign", 8, NEW_YEAR_2027);
    game_plan faster = plan_of("campaign", 12, NEW_YEAR_2027);
    save_run(&plan, &account, "Ada", 12);
    save_run(&plan, &account, "Ada", 10);
    save_run(&plan, &account, "Ada", 11);
    ck_assert_int_eq(moves_of(&faster, &account, "Ada"), 10);
    ck_assert(moves_of(&plan, &player, "Bob") == 0 && moves_of(&plan, NULL, "Ada") == 0);
    plan.rules.food++;
    ck_assert_int_eq(moves_of(&plan, &account, "Ada"), 0);
    plan_free(&plan);
    plan_free(&faster);
}
END_TEST

START_TEST(the_daily_game_keeps_one_file_for_each_names_best_of_the_last_day)
{
    game_plan yesterday = plan_of("daily", UNSET, NEW_YEAR_2027 - A_DAY);
    game_plan today = plan_of("daily", UNSET, NEW_YEAR_2027);
    save_run(&yesterday, &account, "Ada", 300);
    ck_assert_int_eq(moves_of(&today, &account, "Ada"), 0);
    save_run(&today, &account, "Ada", 100);
    save_run(&today, &account, "Ada", 200);
    save_run(&today, &account, "Ada", 50);
    save_run(&yesterday, &account, "Ada", 400);
    ck_assert(moves_of(&today, &account, "Ada") == 200 && moves_of(&today, &account, "Bob") == 0);
    ck_assert_int_eq(files_in(DATA "ghosts"), 1);
    plan_free(&yesterday);
    plan_free(&today);
}
END_TEST

START_TEST(a_level_that_is_cleared_in_play_leaves_a_run)
{
    put_corridor("pack/1.txt");
    start("-m pack");
    press(RIGHT);
    pass(3000);
    assert_shows("You win");
    ck_assert_int_eq(files_in(DATA "ghosts"), 1);
}
END_TEST

START_TEST(the_line_for_a_friend_is_of_the_days_best_unless_the_lag_is_long)
{
    game_plan today = plan_of("daily", UNSET, NEW_YEAR_2027);
    save_run(&today, &account, "Ada", 200);
    snake_replay *run = run_of(&today, 200);
    const run_outline best = best_run_outline(run);
    snake_replay_free(run);
    const app *ui =
        start(_i == 0 ? "--mode daily --name Ada --lag 400" : "--mode daily --name Ada --lag 401");
    press(UP LEFT);
    pass(1500);
    stop();
    if (_i == 0)
        assert_has(ui->report.for_a_friend,
                   formatted("Score %d [%s]", (int)best.points, best.picture));
    else
        ck_assert(!ui->report.for_a_friend[0] && strstr(ui->report.farewell, "Score "));
    plan_free(&today);
}
END_TEST

START_TEST(a_run_is_drawn_as_a_snake_of_bounded_length)
{
    static const char board[] = "#..>...................................#\n";
    game_plan plan = {.map = snake_map_parse(board, strlen(board), NULL),
                      .rules = snake_mode_rules(SNAKE_CLASSIC)};
    plan.rules.food = 100;
    static const struct {
        int32_t moves;
        const char *picture;
    } cases[] = {{1, "o>"}, {2, "O>"}, {21, "Oo>"}, {100, "OO!"}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        snake_replay *run = run_of(&plan, cases[i].moves);
        ck_assert_str_eq(best_run_outline(run).picture, cases[i].picture);
        snake_replay_free(run);
    }
    plan_free(&plan);

    plan = plan_of("classic", UNSET, NEW_YEAR_2027);
    for (int32_t moves = 590; moves < 640; moves++) {
        snake_replay *run = run_of(&plan, moves);
        const run_outline outline = best_run_outline(run);
        ck_assert(outline.moves == moves && strlen(outline.picture) > RUN_PICTURE_SIZE - 4 &&
                  strlen(outline.picture) < RUN_PICTURE_SIZE);
        snake_replay_free(run);
    }
    plan_free(&plan);
}
END_TEST

void add_best_runs_tests(TCase *tests)
{
    tcase_add_test(tests, a_level_keeps_each_profiles_shortest_run_for_any_speed);
    tcase_add_test(tests, the_daily_game_keeps_one_file_for_each_names_best_of_the_last_day);
    tcase_add_test(tests, a_level_that_is_cleared_in_play_leaves_a_run);
    tcase_add_loop_test(tests, the_line_for_a_friend_is_of_the_days_best_unless_the_lag_is_long, 0,
                        2);
    tcase_add_test(tests, a_run_is_drawn_as_a_snake_of_bounded_length);
}
