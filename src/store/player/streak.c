/* Each name has a file with a line for each day on which it has played. */
#include "store/player/streak.h"

#include "base/dates.h"
#include "base/fields.h"
#include "base/numbers.h"
#include "store/files/versioned.h"

#include <stdlib.h>

/* The days before this line are dates in UTC, which is all that version 1.1 wrote. */
#define LOCAL_LINE "dates = local"

static const file_format streak_format = {"snake-streak", 1};

typedef struct {
    int32_t *days; /* in order, for free() */
    int32_t count;
    bool has_local_line;
    int32_t last_in_utc;
} days_played;

static int compare_days(const void *a, const void *b)
{
    return compare_numbers(*(const int32_t *)a, *(const int32_t *)b);
}

static bool read_days(days_played *played, char path[PATH_SIZE], const profile *who,
                      const char *name, problem *why)
{
    char key[FILE_KEY_SIZE];
    file_text file;
    file_key(key, name, name);
    *played = (days_played){.last_in_utc = -1};
    if (!xdg_path(path, why, XDG_DATA, "%sstreaks/%s", who->folder, key) ||
        !versioned_read(path, &streak_format, &file, why))
        return false;
    played->days = calloc(file.size / (sizeof "day=0" - 1) + 1, sizeof *played->days);
    snake_reader lines = file_lines(file_view(file));
    for (snake_text line, word, value; played->days && snake_reader_next(&lines, &line);) {
        int32_t day = 0;
        if (snake_text_is(line, LOCAL_LINE))
            played->has_local_line = true;
        if (!snake_text_pair(line, &word, &value) || !snake_text_is(word, "day") ||
            !fields_count(value, &day))
            continue;
        played->days[played->count++] = day;
        if (!played->has_local_line)
            played->last_in_utc = max_of(played->last_in_utc, day);
    }
    free(file.bytes);
    if (!played->days)
        return PROBLEM_MEMORY(why);
    /* Yesterday's game can be finished after today's. */
    qsort(played->days, (size_t)played->count, sizeof *played->days, compare_days);
    return true;
}

/* The last day on which a game goes on with a streak that has reached `day`. East of Greenwich, the
 * last game that is dated in UTC may have been played on the morning after. */
static int64_t deadline_after(const days_played *played, int64_t day)
{
    if (day == played->last_in_utc)
        return max_of(day, date_day_of((day + 1) * SECONDS_A_DAY - 1)) + 1;
    return day + 1;
}

static streak count_streak(const days_played *played, int64_t today)
{
    /* West of Greenwich, a game of this evening may be dated tomorrow in UTC. */
    const int64_t until = played->last_in_utc == today + 1 ? today + 1 : today;
    streak counted = {0};
    int64_t last = -1;
    for (int32_t i = 0; i < played->count && played->days[i] <= until; i++) {
        const int64_t day = played->days[i];
        if (day > deadline_after(played, last))
            counted.days = 0;
        if (day > last)
            counted.days++;
        counted.longest = max_of(counted.longest, counted.days);
        counted.played_today = counted.played_today || day == today;
        last = day;
    }
    if (today > deadline_after(played, last))
        counted.days = 0;
    return counted;
}

streak streak_load(const profile *who, const char *name, int64_t today)
{
    char path[PATH_SIZE];
    problem ignored;
    days_played played;
    read_days(&played, path, who, name, &ignored);
    const streak counted = count_streak(&played, today);
    free(played.days);
    return counted;
}

bool streak_save(const profile *who, const char *name, int64_t day, problem *why)
{
    char path[PATH_SIZE];
    char lines[64];
    days_played played;
    if (!read_days(&played, path, who, name, why))
        return false;
    const bool is_noted = count_streak(&played, day).played_today;
    free(played.days);
    snprintf(lines, sizeof lines, "%sday = %lld\n", played.has_local_line ? "" : LOCAL_LINE "\n",
             (long long)day);
    return is_noted || versioned_append(path, &streak_format, lines, why);
}
