#include "session/plan/modes.h"

#include "base/problem.h"

#include <assert.h>
#include <string.h>

enum { ARENA_SECONDS = 180 };

static void fix_the_food(snake_rules *rules)
{
    rules->fixed_food = 1;
}

static void last_three_minutes(snake_rules *rules)
{
    rules->limit = ARENA_SECONDS * rules->speed;
}

static const game_mode modes[] = {
    {.name = "classic", .about = "Eat, grow, and do not crash", .preset = SNAKE_CLASSIC},
    {.name = "arcade",
     .about = "Faster as you grow, with bonuses to catch in time",
     .preset = SNAKE_ARCADE},
    {.name = "campaign",
     .about = "Level after level; the fewer moves, the more stars",
     .preset = SNAKE_CAMPAIGN,
     .adjust = fix_the_food,
     .freedom = RULES_OF_LEVEL,
     .level = PLAYS_PACK,
     .seed = SEED_FROM_LEVEL,
     .ranks_by_moves = true},
    {.name = "daily",
     .about = "Today's level and food, the same for everyone",
     .preset = SNAKE_DAILY,
     .freedom = RULES_FIXED,
     .level = PLAYS_LEVEL_OF_DAY,
     .seed = SEED_FROM_DAY,
     .one_row_a_name = true},
    {.name = "duel", .about = "Two snakes; the first to win three rounds", .preset = SNAKE_DUEL},
    {.name = "blockade",
     .about = "Two trails that never shrink; the first to win three rounds",
     .preset = SNAKE_BLOCKADE},
    {.name = "arena",
     .about = "Up to eight snakes, each from its own terminal; three minutes a match",
     .preset = SNAKE_ARENA,
     .adjust = last_three_minutes,
     .freedom = RULES_OF_LEVEL,
     .level = PLAYS_ARENA_LEVELS,
     .needs_room = true},
};

const game_mode *mode_at(int32_t index)
{
    return index < COUNT(modes) ? &modes[index] : NULL;
}

int32_t mode_find(const char *name)
{
    for (int32_t i = 0; i < COUNT(modes); i++)
        if (strcmp(modes[i].name, name) == 0)
            return i;
    return -1;
}

int32_t mode_that_plays(level_source source)
{
    int32_t index = 0;
    while (modes[index].level != source) {
        index++;
        assert(index < COUNT(modes));
    }
    return index;
}

int32_t mode_players(const game_mode *mode)
{
    return snake_mode_rules(mode->preset).players;
}
