#include "store/levels/builtin.h"

#include "store/levels/level_index.h"
#include "store/levels/levels.h"

#include <assert.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} embedded_level;

/* Made by build-aux/embed-levels. It defines embedded_levels[], and the bytes of campaign_index[],
 * daily_index[] and arena_index[]. */
#include "levels.inc"

#define TEXT_OF(bytes) ((snake_text){(const char *)(bytes), sizeof(bytes)})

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
    return TEXT_OF(campaign_index);
}

static int32_t count_lines(snake_text index)
{
    snake_reader reader = {index, 0};
    int32_t count = 0;
    for (index_line line; level_index_next(&reader, &line);)
        count++;
    return count;
}

/* The level at that place in an index, going round past its end. */
static const char *level_at(snake_text index, int64_t place)
{
    snake_reader reader = {index, 0};
    index_line line = {0};
    const int32_t count = count_lines(index);
    assert(count > 0);
    for (int64_t left = (place % count + count) % count; left >= 0; left--)
        level_index_next(&reader, &line);
    const int32_t number = builtin_find(line.name);
    assert(number >= 0);
    return builtin_name(number);
}

const char *levels_daily(int64_t day)
{
    return level_at(TEXT_OF(daily_index), day);
}

snake_twist levels_daily_twist(int64_t day)
{
    /* The twists follow each other from level to level, and each time round the list a level has
     * the twist before its last. */
    const int32_t twists = SNAKE_TWIST_COUNT - 1;
    const int32_t levels = count_lines(TEXT_OF(daily_index));
    const int64_t turn = day % levels - day / levels;
    return (snake_twist)(1 + (turn % twists + twists) % twists);
}

int32_t levels_arena_count(void)
{
    return count_lines(TEXT_OF(arena_index));
}

const char *levels_arena(int32_t index)
{
    return level_at(TEXT_OF(arena_index), index);
}
