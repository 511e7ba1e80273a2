#include "session/plan/notes.h"
#include "session/session.h"
#include "suites.h"
#include "support/support.h"

#include <string.h>

static const moment one_day = {1798848000, 7};

/* `words` are pairs of a choice and its value. */
static game_request request_of(const char *words)
{
    static char line[256];
    const char *pairs[16];
    game_request request = {.scope = LEVELS_ANYWHERE};
    problem why;
    choices_init(&request.chosen);
    snake_text_copy(snake_text_of(words), line, sizeof line);
    const int count = split_words(line, pairs, COUNT(pairs));
    for (int i = 0; i + 1 < count; i += 2)
        ck_assert(choices_set(&request.chosen, choice_find(snake_text_of(pairs[i])),
                              snake_text_of(pairs[i + 1]), &why));
    return request;
}

static game_plan plan_of(const game_request *request)
{
    game_plan plan;
    problem why;
    ck_assert_msg(plan_make(&plan, request, one_day, &why), "%s", why.text);
    return plan;
}

/* As the first release wrote them. */
static const char *const released_keys[][2] = {
    {"mode classic", "classic bab7c2c1cd3b967e speed=8"},
    {"mode arcade speed 12 food 3 rocks 4", "arcade bab7c2c1cd3b967e speed=12 food=3 rocks=4"},
    /* A day's game with a twist does not compete with the same day's from before there were any. */
    {"mode daily", "daily 05d9835fd69bce38 2027-01-02 speed=8 food=2 twist=rubble"},
    {"mode duel rival hard", "duel bab7c2c1cd3b967e speed=8 food=2 rival=hard"},
    {"mode blockade wrap yes", "blockade 6a80e5a537dac4f1 speed=8 food=0 rival=human"},
};

START_TEST(score_tables_keep_their_keys)
{
    const game_request request = request_of(released_keys[_i][0]);
    game_plan plan = plan_of(&request);
    ck_assert_str_eq(plan.table, released_keys[_i][1]);
    plan_free(&plan);
}
END_TEST

START_TEST(a_game_that_can_be_rehearsed_has_a_table_of_its_own)
{
    game_request request = request_of("mode classic");
    request.has_seed = true;
    request.seed = 42;
    game_plan plan = plan_of(&request);
    assert_has(plan.table, " speed=8 seed=42");
    plan_free(&plan);
}
END_TEST

static const struct {
    const char *words;
    bool earns_stars;
} campaign_choices[] = {{"", true},         {"speed 20", true},    {"food 9", false},
                        {"rocks 3", false}, {"twist flip", false}, {"lag 400", true},
                        {"lag 401", false}};

START_TEST(a_campaign_level_is_the_same_every_time_unless_an_option_changes_it)
{
    campaign levels = {0};
    problem why;
    ck_assert(campaign_open(&levels, "", LEVELS_BUILTIN, NULL, &why));
    const game_request settings = request_of("food 7 rocks 7 wrap yes");
    game_request request = request_of(formatted("mode campaign %s", campaign_choices[_i].words));
    request.defaults = &settings.chosen;
    request.campaign = &levels;
    game_plan plan = plan_of(&request);
    game_plan again;
    ck_assert(plan_again(&again, &plan, (moment){1, 99}, &why));
    ck_assert(again.seed == plan.seed && plan.rules.fixed_food && plan.ranks_by_moves);
    ck_assert(plan.in_pack.earns_stars == campaign_choices[_i].earns_stars);
    ck_assert(plan.rules.food != 7 && plan.rules.rocks != 7);
    plan_free(&plan);
    plan_free(&again);
    campaign_close(&levels);
}
END_TEST

START_TEST(a_plan_survives_the_notes_of_its_replay)
{
    game_request request = request_of("mode duel rival even");
    game_plan plan = plan_of(&request);
    session game;
    problem why;
    plan.in_pack = (campaign_level){.name = "two", .earns_stars = true, .par = 31};
    ck_assert(session_start(&game, &plan, "Ada", &why));
    notes_write(game.timeline.replay, &game.plan, "Ada", "today");

    game_plan read;
    ck_assert(notes_read(&read, game.timeline.replay, game.timeline.settled, &why));
    ck_assert(read.mode == game.plan.mode && read.seed == game.plan.seed && read.ranked);
    plan_seat(&read, false);
    ck_assert(read.rival == RIVAL_EVEN && read.seats[1].skill == SNAKE_EVEN);
    ck_assert_str_eq(read.table, game.plan.table);
    ck_assert_str_eq(read.in_pack.name, "two");
    ck_assert_int_eq(read.in_pack.par, 31);
    plan_free(&read);
    session_close(&game);
}
END_TEST

static const struct {
    const char *words, *part; /* of the table's key; NULL if it is the plain game's */
} table_choices[] = {{"lag 400", NULL},
                     {"lag auto", NULL},
                     {"twist none", NULL},
                     {"lag 3000", " lag=3000"},
                     {"mode daily lag 401", " lag=401"},
                     {"twist poison", " twist=poison"},
                     {"mode arena rival easy", " stakes="},
                     {"mode arena rival easy", " rival=easy"},
                     {"mode duel rival even", " rival=even"}};

START_TEST(a_long_lag_a_twist_and_the_stakes_each_have_tables_of_their_own)
{
    const game_request usual = request_of("");
    const game_request request = request_of(table_choices[_i].words);
    game_plan plain = plan_of(&usual);
    game_plan plan = plan_of(&request);
    game_plan again;
    problem why;
    ck_assert(plan_again(&again, &plan, (moment){1, 99}, &why));
    if (table_choices[_i].part) {
        assert_has(plan.table, table_choices[_i].part);
        assert_has(again.table, table_choices[_i].part);
    } else {
        ck_assert_str_eq(plan.table, plain.table);
    }
    plan_free(&plain);
    plan_free(&plan);
    plan_free(&again);
}
END_TEST

START_TEST(the_arena_has_even_rivals_for_a_person_and_normal_ones_otherwise)
{
    game_request request = request_of("mode arena");
    request.autopilot = _i == 1;
    game_plan plan = plan_of(&request);
    ck_assert_int_eq(plan.seats[3].skill, request.autopilot ? SNAKE_NORMAL : SNAKE_EVEN);
    assert_has(plan.table, request.autopilot ? " rival=normal" : " rival=even");
    plan_free(&plan);
}
END_TEST

START_TEST(every_mode_can_be_played_by_pilots)
{
    for (int32_t index = 0; mode_at(index); index++) {
        game_request request = request_of(formatted("mode %s", mode_at(index)->name));
        request.autopilot = true;
        game_plan plan = plan_of(&request);
        session game;
        problem why;
        ck_assert(session_start_unrecorded(&game, &plan, &why));
        session_run(&game, 300);
        ck_assert_msg(snake_game_player(game.timeline.settled, 0)->score > 0, "%s",
                      mode_at(index)->name);
        session_close(&game);
    }
}
END_TEST

void add_plan_tests(TCase *tests)
{
    tcase_add_loop_test(tests, score_tables_keep_their_keys, 0, COUNT(released_keys));
    tcase_add_test(tests, a_game_that_can_be_rehearsed_has_a_table_of_its_own);
    tcase_add_loop_test(tests, a_campaign_level_is_the_same_every_time_unless_an_option_changes_it,
                        0, COUNT(campaign_choices));
    tcase_add_loop_test(tests, the_arena_has_even_rivals_for_a_person_and_normal_ones_otherwise, 0,
                        2);
    tcase_add_test(tests, a_plan_survives_the_notes_of_its_replay);
    tcase_add_loop_test(tests, a_long_lag_a_twist_and_the_stakes_each_have_tables_of_their_own, 0,
                        COUNT(table_choices));
    tcase_add_test(tests, every_mode_can_be_played_by_pilots);
}
