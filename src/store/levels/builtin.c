#include "store/levels/builtin.h"

#include "store/levels/levels.h"

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} embedded_level;

/* Made by build-aux/embed-levels. It defines embedded_levels[], the bytes of campaign_index[], and
 * the names in daily_levels[] and arena_levels[]. */
#include "levels.inc"

int32_t builtin_count(void)
{
    return COUNT(embedded_levels);
}

const char *builtin_name(int32_t number)
{
    return embedded_levels[number].name;
}

snake_text builtin_text(int32_t number)
{
    return (snake_text){(const char *)embedded_levels[number].bytes, embedded_levels[number].size};
}

int32_t builtin_find(snake_text name)
{
    for (int32_t i = 0; i < builtin_count(); i++)
        if (snake_text_is(name, builtin_name(i)))
            return i;
    return -1;
}

snake_text builtin_campaign_index(void)
{
    return (snake_text){(const char *)campaign_index, sizeof campaign_index};
}

/* From 0 to `count` - 1, also for a negative number. */
static int32_t going_round(int64_t number, int32_t count)
{
    return (int32_t)((number % count + count) % count);
}

const char *levels_daily(int64_t day)
{
    return daily_levels[going_round(day, COUNT(daily_levels))];
}

snake_twist levels_daily_twist(int64_t day)
{
    /* The twists follow each other from level to level, and each time round the list a level has
     * the twist before its last. */
    const int64_t turn = day % COUNT(daily_levels) - day / COUNT(daily_levels);
    return (snake_twist)(SNAKE_NO_TWIST + 1 + going_round(turn, SNAKE_TWIST_COUNT - 1));
}

int32_t levels_arena_count(void)
{
    return COUNT(arena_levels);
}

const char *levels_arena(int32_t index)
{
    return arena_levels[going_round(index, COUNT(arena_levels))];
}
