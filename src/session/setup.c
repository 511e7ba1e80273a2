#include "session/setup.h"

#include "base/printable.h"
#include "store/campaign.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { DAY = 24 * 60 * 60 };

snake_mode setup_mode(const choices *chosen)
{
    return (snake_mode)choices_get(chosen, CHOICE_MODE, SNAKE_CLASSIC);
}

bool setup_mode_sets_level(const choices *chosen)
{
    return setup_mode(chosen) == SNAKE_CAMPAIGN || setup_mode(chosen) == SNAKE_DAILY;
}

uint64_t setup_daily_seed(int64_t wall_time)
{
    return (uint64_t)(wall_time / DAY);
}

const char *setup_level_for(snake_mode mode, int64_t wall_time, const char *usual)
{
    const int32_t count = levels_builtin_count();
    /* A prime stride visits every level, and mixes easy days with hard ones. */
    if (mode == SNAKE_DAILY)
        return levels_builtin((int32_t)(setup_daily_seed(wall_time) * 1009 % (uint64_t)count))
            ->name;
    if (mode == SNAKE_CAMPAIGN) {
        const int32_t next = campaign_cleared();
        return levels_builtin(next < count ? next : count - 1)->name;
    }
    return usual[0] ? usual : LEVEL_DEFAULT;
}

/* The daily game is the same for everyone, whatever their settings. */
static int32_t default_of(const choices *chosen, const choices *defaults, choice which,
                          int32_t usual)
{
    return defaults && setup_mode(chosen) != SNAKE_DAILY ? choices_get(defaults, which, usual)
                                                         : usual;
}

bool setup_wrap(level *opened, const choices *chosen, const choices *defaults, problem *why)
{
    if (!choices_get(chosen, CHOICE_WRAP, default_of(chosen, defaults, CHOICE_WRAP, false)))
        return true;
    snake_map *open = snake_map_unring(opened->map);
    if (!open)
        return PROBLEM_MEMORY(why);
    if (snake_map_width(open) != snake_map_width(opened->map))
        text_append(opened->title, sizeof opened->title, " (wrap)");
    snake_map_free(opened->map);
    opened->map = open;
    return true;
}

snake_rules setup_rules(const level *opened, const choices *chosen, const choices *defaults)
{
    const snake_mode mode = setup_mode(chosen);
    snake_rules rules = snake_mode_rules(mode);
    rules.speed = default_of(chosen, defaults, CHOICE_SPEED, rules.speed);
    rules.food = rules.food ? default_of(chosen, defaults, CHOICE_FOOD, rules.food) : 0;
    rules.rocks = default_of(chosen, defaults, CHOICE_ROCKS, rules.rocks);
    if (mode == SNAKE_CAMPAIGN && !opened->path[0] && levels_builtin_find(opened->name) >= 0)
        rules.goal = levels_builtin(levels_builtin_find(opened->name))->goal;
    snake_rules_apply_map(&rules, opened->map);
    rules.speed = choices_get(chosen, CHOICE_SPEED, rules.speed);
    rules.food = choices_get(chosen, CHOICE_FOOD, rules.food);
    rules.rocks = choices_get(chosen, CHOICE_ROCKS, rules.rocks);
    return rules;
}

void setup_table_prefix(char table[TABLE_KEY_SIZE], snake_mode mode, const snake_map *map)
{
    snprintf(table, TABLE_KEY_SIZE, "%s %016" PRIx64, snake_mode_name(mode), snake_map_id(map));
}

void setup_table(char table[TABLE_KEY_SIZE], snake_mode mode, const snake_map *map,
                 const snake_rules *rules, int32_t rival, int64_t wall_time)
{
    /* Stored scores hold these keys, so what goes without saying here can never change. */
    const struct {
        const char *name;
        int32_t value, unsaid;
    } parts[] = {
        {"speed", rules->speed, 0}, {"length", rules->length, 3}, {"points", rules->points, 10},
        {"food", rules->food, 1},   {"rocks", rules->rocks, 0},   {"goal", rules->goal, 0},
    };
    char date[DATE_SIZE];
    setup_table_prefix(table, mode, map);
    if (mode == SNAKE_DAILY) {
        setup_date(date, wall_time, true);
        text_append(table, TABLE_KEY_SIZE, " %.10s", date);
    }
    for (int32_t i = 0; i < COUNT(parts); i++)
        if (parts[i].value != parts[i].unsaid)
            text_append(table, TABLE_KEY_SIZE, " %s=%d", parts[i].name, (int)parts[i].value);
    if (rules->players > 1)
        text_append(table, TABLE_KEY_SIZE, " rival=%s", choice_value_name(CHOICE_RIVAL, rival));
}

void setup_date(char date[DATE_SIZE], int64_t wall_time, bool utc)
{
    const time_t when = (time_t)wall_time;
    struct tm parts = {0};
    (utc ? gmtime_r : localtime_r)(&when, &parts);
    strftime(date, DATE_SIZE, "%Y-%m-%d %H:%M:%S", &parts);
}
