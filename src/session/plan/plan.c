#include "session/plan/plan.h"

#include "base/dates.h"
#include "base/printable.h"

#include <inttypes.h>
#include <stdio.h>

enum { COMPUTERS_IN_ARENA = 4 };

const game_mode *plan_chosen_mode(const choices *chosen)
{
    return mode_at(choices_get(chosen, CHOICE_MODE, 0));
}

bool plan_check_options(const game_mode *mode, const choices *given, problem *why)
{
    static const choice changes[] = {CHOICE_MAP,   CHOICE_SPEED, CHOICE_FOOD,
                                     CHOICE_ROCKS, CHOICE_WRAP,  CHOICE_TWIST};
    if (mode_players(mode) > 1 &&
        choices_get(given, CHOICE_TWIST, SNAKE_NO_TWIST) != SNAKE_NO_TWIST)
        return PROBLEM(why, NULL, "--twist is for one snake, and the %s has more", mode->name);
    if (mode->freedom != RULES_FIXED)
        return true;
    for (int32_t i = 0; i < COUNT(changes); i++)
        if (choices_has(given, changes[i]) && given->value[changes[i]] != 0)
            return PROBLEM(why, NULL,
                           "--%s would change the %s game, which is the same for everyone; "
                           "leave it out, or use --mode classic",
                           choice_name(changes[i]), mode->name);
    return true;
}

/* ---- The level and the rules ---- */

static bool open_level(level *opened, const game_request *request, moment when, problem *why)
{
    const level_source source = plan_chosen_mode(&request->chosen)->level;
    if (request->campaign)
        return pack_open_level(&request->campaign->pack, request->level_index, opened, why);
    if (source == PLAYS_LEVEL_OF_DAY)
        return level_open(opened, levels_daily(date_day_of(when.wall_time)), LEVELS_BUILTIN, why);
    if (request->level && request->level[0])
        return level_open(opened, request->level, request->scope, why);
    if (source == PLAYS_ARENA_LEVELS) {
        const int32_t index = (int32_t)((when.random >> 32) % (uint64_t)levels_arena_count());
        return level_open(opened, levels_arena(index), LEVELS_BUILTIN, why);
    }
    return level_open(opened, LEVEL_DEFAULT, LEVELS_NAMED, why);
}

/* What the settings say of a rule, if the mode lets them. */
static int32_t default_of(const game_request *request, choice which, int32_t usual)
{
    const rules_freedom freedom = plan_chosen_mode(&request->chosen)->freedom;
    const bool allowed =
        freedom == RULES_OPEN || (freedom == RULES_OF_LEVEL && which == CHOICE_SPEED);
    return request->defaults && allowed ? choices_get(request->defaults, which, usual) : usual;
}

static int32_t choice_of(const game_request *request, choice which, int32_t usual)
{
    if (plan_chosen_mode(&request->chosen)->freedom == RULES_FIXED)
        return usual;
    return choices_get(&request->chosen, which, usual);
}

static bool wrap_edges(game_plan *plan, problem *why)
{
    snake_map *open = snake_map_unring(plan->map);
    if (!open)
        return PROBLEM_MEMORY(why);
    if (snake_map_width(open) != snake_map_width(plan->map)) {
        text_append(plan->level, sizeof plan->level, " (wrap)");
        plan->in_pack.earns_stars = false;
    }
    snake_map_free(plan->map);
    plan->map = open;
    return true;
}

/* The mode's preset yields to the settings, they to the map's keys, and those to what is chosen. */
static void make_rules(game_plan *plan, const game_request *request)
{
    snake_rules rules = snake_mode_rules(plan->mode->preset);
    rules.speed = default_of(request, CHOICE_SPEED, rules.speed);
    rules.rocks = default_of(request, CHOICE_ROCKS, rules.rocks);
    rules.twist = default_of(request, CHOICE_TWIST, rules.twist);
    if (rules.food > 0)
        rules.food = default_of(request, CHOICE_FOOD, rules.food);
    if (plan->in_pack.goal > 0)
        rules.goal = plan->in_pack.goal;
    snake_rules_apply_map(&rules, plan->map);

    plan->rules = rules;
    plan->rules.speed = choice_of(request, CHOICE_SPEED, rules.speed);
    plan->rules.food = choice_of(request, CHOICE_FOOD, rules.food);
    plan->rules.rocks = choice_of(request, CHOICE_ROCKS, rules.rocks);
    plan->rules.twist = choice_of(request, CHOICE_TWIST, rules.twist);
    if (plan->rules.players > 1)
        plan->rules.twist = SNAKE_NO_TWIST;
    if (plan->rules.food != rules.food || plan->rules.rocks != rules.rocks ||
        plan->rules.twist != rules.twist)
        plan->in_pack.earns_stars = false;
}

static void choose_seed(game_plan *plan, moment when)
{
    if (plan->mode->seed == SEED_FROM_DAY)
        plan->seed = (uint64_t)date_day_of(when.wall_time);
    else if (plan->has_seed)
        plan->in_pack.earns_stars = false;
    else if (plan->mode->seed == SEED_FROM_LEVEL)
        plan->seed = snake_map_id(plan->map);
    else
        plan->seed = when.random;
}

/* ---- Seats and labels ---- */

rival_kind plan_rival_of(snake_skill skill)
{
    static const rival_kind rivals[] = {[SNAKE_EASY] = RIVAL_EASY,
                                        [SNAKE_NORMAL] = RIVAL_NORMAL,
                                        [SNAKE_HARD] = RIVAL_HARD,
                                        [SNAKE_EVEN] = RIVAL_EVEN};
    return rivals[skill];
}

void plan_seat(game_plan *plan, bool autopilot)
{
    static const seat_plan rivals[] = {
        [RIVAL_EVEN] = {.kind = SEAT_PILOT, .skill = SNAKE_EVEN},
        [RIVAL_EASY] = {.kind = SEAT_PILOT, .skill = SNAKE_EASY},
        [RIVAL_NORMAL] = {.kind = SEAT_PILOT, .skill = SNAKE_NORMAL},
        [RIVAL_HARD] = {.kind = SEAT_PILOT, .skill = SNAKE_HARD},
        [RIVAL_HUMAN] = {.kind = SEAT_KEYS},
    };
    const int32_t snakes = plan->mode->needs_room ? COMPUTERS_IN_ARENA : plan->rules.players;
    if (plan->rival == RIVAL_HUMAN && plan->mode->needs_room)
        plan->rival = autopilot ? RIVAL_NORMAL : RIVAL_EVEN;
    if (plan->rival == RIVAL_HUMAN && autopilot)
        plan->rival = RIVAL_HARD;
    plan->seats[0] = rivals[autopilot ? RIVAL_HARD : RIVAL_HUMAN];
    for (int32_t player = 1; player < snakes; player++)
        plan->seats[player] = rivals[plan->rival];
}

static bool seat_bots(game_plan *plan, const game_request *request, problem *why)
{
    const int32_t first = request->autopilot ? 0 : 1;
    const int32_t seats = plan->rules.players - first;
    if (!request->bots || request->bots->count == 0)
        return true;
    if (request->bots->count > seats)
        return PROBLEM(why, NULL, "this game has no seat for bot %d; --mode arena has %d",
                       (int)seats + 1, SNAKE_MAX_PLAYERS);
    plan->bots = request->bots;
    plan->ranked = plan->may_continue = false;
    for (int32_t i = 0; i < plan->bots->count; i++)
        plan->seats[first + i] = (seat_plan){.kind = SEAT_PROGRAM, .program = plan->bots->each[i]};
    return true;
}

void plan_name_table(game_plan *plan)
{
    /* Stored scores hold these keys, so what goes without saying here can never change. */
    const snake_rules *rules = &plan->rules;
    const struct {
        const char *name;
        int32_t value, unsaid;
    } parts[] = {
        {"speed", rules->speed, 0},   {"length", rules->length, 3}, {"points", rules->points, 10},
        {"food", rules->food, 1},     {"rocks", rules->rocks, 0},   {"goal", rules->goal, 0},
        {"stakes", rules->stakes, 0}, {"lag", plan->lag_ms, 0},
    };
    char *table = plan->table;
    snprintf(table, TABLE_KEY_SIZE, "%s %016" PRIx64, plan->mode->name, snake_map_id(plan->map));
    if (plan->mode->seed == SEED_FROM_DAY) {
        char date[DATE_SIZE];
        date_name_day(date, (int64_t)plan->seed);
        text_append(table, TABLE_KEY_SIZE, " %s", date);
    }
    for (int32_t i = 0; i < COUNT(parts); i++)
        if (parts[i].value != parts[i].unsaid)
            text_append(table, TABLE_KEY_SIZE, " %s=%d", parts[i].name, (int)parts[i].value);
    if (rules->twist != SNAKE_NO_TWIST)
        text_append(table, TABLE_KEY_SIZE, " twist=%s",
                    snake_twist_name((snake_twist)rules->twist));
    if (rules->players > 1)
        text_append(table, TABLE_KEY_SIZE, " rival=%s",
                    choice_value_name(CHOICE_RIVAL, (int32_t)plan->rival));
    if (plan->has_seed)
        text_append(table, TABLE_KEY_SIZE, " seed=%" PRIu64, plan->seed);
    if (plan->ranks_by_moves)
        text_append(table, TABLE_KEY_SIZE, " by=moves");
}

static void complete(game_plan *plan, moment when)
{
    if (plan->mode->adjust)
        plan->mode->adjust(&plan->rules);
    if (plan->mode->level == PLAYS_LEVEL_OF_DAY)
        plan->rules.twist = (int32_t)levels_daily_twist(date_day_of(when.wall_time));
    choose_seed(plan, when);
    /* Nine digits of the time, so that ids sort by age, and eight at random. */
    snprintf(plan->id, sizeof plan->id, "%09" PRIx64 "%08" PRIx64,
             (uint64_t)when.wall_time & 0xFFFFFFFFF, when.random >> 32);
    plan->ranks_by_moves = plan->mode->ranks_by_moves;
    plan_name_table(plan);
}

/* ---- Plans ---- */

static void enter_level(game_plan *plan, const game_request *request)
{
    const pack *levels = &request->campaign->pack;
    const pack_level *listed = &levels->levels[request->level_index];
    campaign_level *in_pack = &plan->in_pack;
    snake_rules rules = {.goal = listed->goal};
    snake_rules_apply_map(&rules, plan->map);

    *in_pack =
        (campaign_level){.board = snake_map_id(plan->map), .goal = rules.goal, .earns_stars = true};
    snprintf(in_pack->name, sizeof in_pack->name, "%s", listed->name);
    snprintf(in_pack->pack_path, sizeof in_pack->pack_path, "%s", levels->path);
    in_pack->par = campaign_par(request->campaign, in_pack);
}

bool plan_make(game_plan *plan, const game_request *request, moment when, problem *why)
{
    const game_mode *mode = plan_chosen_mode(&request->chosen);
    level opened;
    *plan = (game_plan){
        .mode = mode,
        .seed = request->seed,
        .has_seed = request->has_seed && mode->freedom != RULES_FIXED,
        .rival = (rival_kind)choices_get(&request->chosen, CHOICE_RIVAL, RIVAL_HUMAN),
        .ranked = !request->autopilot,
        .may_continue = !request->autopilot && !mode->needs_room,
    };
    if (!open_level(&opened, request, when, why))
        return false;
    plan->map = opened.map;
    snprintf(plan->level, sizeof plan->level, "%s", opened.title);
    if (request->campaign)
        enter_level(plan, request);
    const bool wraps = choice_of(request, CHOICE_WRAP, default_of(request, CHOICE_WRAP, false));
    if (wraps && !wrap_edges(plan, why)) {
        plan_free(plan);
        return false;
    }
    make_rules(plan, request);
    if (request->chosen.value[CHOICE_LAG] > FAIR_LAG_MS && !mode->needs_room) {
        plan->lag_ms = request->chosen.value[CHOICE_LAG];
        plan->in_pack.earns_stars = false;
    }
    plan_seat(plan, request->autopilot);
    if (!seat_bots(plan, request, why)) {
        plan_free(plan);
        return false;
    }
    complete(plan, when);
    return true;
}

bool plan_trial(game_plan *plan, const snake_map *map, const campaign_level *in_pack, int32_t speed,
                moment when, problem *why)
{
    const bool for_two = snake_map_start(map, 1) != SNAKE_NO_CELL;
    game_request request = {0};
    choices_init(&request.chosen);
    request.chosen.value[CHOICE_MODE] =
        in_pack ? mode_that_plays(PLAYS_PACK) : mode_find(for_two ? "duel" : "classic");
    request.chosen.value[CHOICE_SPEED] = speed;

    *plan = (game_plan){.mode = plan_chosen_mode(&request.chosen),
                        .map = snake_map_copy(map),
                        .rival = RIVAL_EASY,
                        .level = "Test"};
    if (!plan->map)
        return PROBLEM_MEMORY(why);
    if (in_pack)
        plan->in_pack = *in_pack;
    make_rules(plan, &request);
    plan_seat(plan, false);
    complete(plan, when);
    return true;
}

bool plan_again(game_plan *plan, const game_plan *before, moment when, problem *why)
{
    const bool autopilot = before->seats[0].kind != SEAT_KEYS;
    if (before->mode->level == PLAYS_LEVEL_OF_DAY) {
        game_request request = {.autopilot = autopilot, .bots = before->bots};
        choices_init(&request.chosen);
        request.chosen.value[CHOICE_MODE] = mode_find(before->mode->name);
        request.chosen.value[CHOICE_LAG] = before->lag_ms;
        return plan_make(plan, &request, when, why);
    }
    if (!plan_copy(plan, before, why))
        return false;
    if (autopilot) /* or a screensaver would repeat one game */
        plan->seed++;
    /* A game that was taken over from the autopilot is not ranked, but the next one is. */
    plan->ranked = before->may_continue;
    complete(plan, when);
    return true;
}

bool plan_copy(game_plan *copy, const game_plan *plan, problem *why)
{
    *copy = *plan;
    copy->map = snake_map_copy(plan->map);
    if (!copy->map)
        return PROBLEM_MEMORY(why);
    return true;
}

void plan_free(game_plan *plan)
{
    snake_map_free(plan->map);
    plan->map = NULL;
}
