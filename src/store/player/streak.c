/* Each name has a file with a line for each day on which it has played. */
#include "store/player/streak.h"

#include "base/array.h"
#include "base/fields.h"
#include "base/numbers.h"
#include "store/files/versioned.h"

#include <inttypes.h>
#include <stdio.h>

static const file_format streak_format = {"snake-streak", 1};

typedef struct {
    int32_t *days;
    int32_t count;
    bool out_of_memory;
} day_list;

static bool streak_path(char path[PATH_SIZE], const profile *who, const char *name, problem *why)
{
    char key[FILE_KEY_SIZE];
    file_key(key, name, name);
    return xdg_path(path, why, XDG_DATA, "%sstreaks/%s", who->folder, key);
}

static void take_day(snake_text line, void *context)
{
    day_list *played = context;
    snake_text key;
    snake_text value;
    int32_t day = 0;
    if (!snake_text_pair(line, &key, &value) || !snake_text_is(key, "day") ||
        !fields_count(value, &day))
        return;
    int32_t *days = array_grow(played->days, played->count, sizeof *days);
    if (!days) {
        played->out_of_memory = true;
        return;
    }
    played->days = days;
    days[played->count++] = day;
}

static int compare_days(const void *a, const void *b)
{
    return compare_numbers(*(const int32_t *)a, *(const int32_t *)b);
}

/* The days may be in any order, since yesterday's game can be finished after today's. */
static streak count_streak(day_list *played, int64_t today)
{
    streak counted = {0};
    int32_t in_a_row = 0;
    int64_t last = INT32_MIN;
    qsort(played->days, (size_t)played->count, sizeof *played->days, compare_days);
    for (int32_t i = 0; i < played->count && played->days[i] <= today; i++) {
        if (played->days[i] == last)
            continue;
        in_a_row = played->days[i] == last + 1 ? in_a_row + 1 : 1;
        last = played->days[i];
        counted.longest = max_of(counted.longest, in_a_row);
    }
    counted.played_today = last == today;
    if (last >= today - 1)
        counted.days = in_a_row;
    return counted;
}

streak streak_load(const profile *who, const char *name, int64_t today)
{
    char path[PATH_SIZE];
    problem ignored;
    day_list played = {0};
    streak counted = {0};
    if (streak_path(path, who, name, &ignored) &&
        versioned_read(path, &streak_format, take_day, &played, &ignored) && played.count > 0 &&
        !played.out_of_memory)
        counted = count_streak(&played, today);
    free(played.days);
    return counted;
}

bool streak_save(const profile *who, const char *name, int64_t day, problem *why)
{
    char path[PATH_SIZE];
    char line[32];
    if (streak_load(who, name, day).played_today)
        return true;
    snprintf(line, sizeof line, "day = %" PRId64 "\n", day);
    return streak_path(path, who, name, why) && versioned_append(path, &streak_format, line, why);
}
