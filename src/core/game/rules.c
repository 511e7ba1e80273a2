/* The range of each rule, and the rules of each mode. */
#include "rules.h"

#include "../text/text.h"

#define FIELD(name) #name, offsetof(snake_rules, name)

/* In the order in which a replay lists them. */
const rule_field snake_rule_fields[RULE_COUNT] = {
    {FIELD(players), 1, SNAKE_MAX_PLAYERS},
    {FIELD(speed), 1, SNAKE_MAX_SPEED},
    {FIELD(length), 1, 1000000},
    {FIELD(points), 1, 100000},
    {FIELD(food), 0, SNAKE_MAX_FOOD},
    {FIELD(rocks), 0, SNAKE_MAX_ROCKS},
    {FIELD(goal), 0, 1000000},
    {FIELD(speedup), 0, 1000},
    {FIELD(bonus), 0, 1000},
    {FIELD(trail), 0, 1},
    {FIELD(rounds), 1, SNAKE_MAX_ROUNDS},
    {FIELD(respawn), 0, 10000},
    {FIELD(limit), 0, SNAKE_MAX_REPLAY_MOVES},
    {FIELD(fixed_food), 0, 1},
    {FIELD(twist), 0, SNAKE_TWIST_COUNT - 1},
    {FIELD(stakes), 0, 100},
};

#define USUAL .speed = 8, .length = 3, .points = 10

static const struct {
    const char *name;
    snake_rules rules;
} modes[SNAKE_MODE_COUNT] = {
    [SNAKE_CLASSIC] = {"classic", {USUAL, .players = 1, .rounds = 1, .food = 1}},
    [SNAKE_ARCADE] = {"arcade",
                      {USUAL, .players = 1, .rounds = 1, .food = 1, .speedup = 3, .bonus = 5}},
    [SNAKE_CAMPAIGN] = {"campaign", {USUAL, .players = 1, .rounds = 1, .food = 1, .goal = 10}},
    [SNAKE_DAILY] = {"daily", {USUAL, .players = 1, .rounds = 1, .food = 1}},
    [SNAKE_DUEL] = {"duel", {USUAL, .players = 2, .rounds = 3, .food = 2}},
    [SNAKE_BLOCKADE] = {"blockade", {USUAL, .players = 2, .rounds = 3, .trail = 1}},
    [SNAKE_ARENA] = {"arena",
                     {.players = SNAKE_MAX_PLAYERS,
                      .speed = 10,
                      .length = 3,
                      .points = 10,
                      .food = 8,
                      .rounds = 1,
                      .respawn = 20,
                      .limit = 1800,
                      .stakes = 20}},
};

const char *snake_mode_name(snake_mode mode)
{
    return modes[mode].name;
}

snake_rules snake_mode_rules(snake_mode mode)
{
    return modes[mode].rules;
}

const rule_field *snake_rule_find(snake_text name)
{
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (snake_text_is(name, snake_rule_fields[i].name))
            return &snake_rule_fields[i];
    return NULL;
}

bool snake_rules_check(snake_rules rules, snake_error *error)
{
    for (size_t i = 0; i < RULE_COUNT; i++) {
        const rule_field *field = &snake_rule_fields[i];
        if (*rule_in(&rules, field) < field->min || *rule_in(&rules, field) > field->max)
            return FAIL(error, 0, 0, "the rule '%s' must be from %d to %d", field->name,
                        (int)field->min, (int)field->max);
    }
    if (rules.twist != SNAKE_NO_TWIST && (rules.players > 1 || rules.respawn > 0 || rules.trail))
        return FAIL(error, 0, 0, "a twist is only for a snake that plays alone");
    return true;
}
