#include "base/dates.h"

#include <time.h>

enum { LAST_DAY = 2932896 /* 9999-12-31 */ };

static struct tm local_parts(int64_t wall_time)
{
    const time_t when = (time_t)wall_time;
    struct tm parts = {0};
    localtime_r(&when, &parts);
    return parts;
}

int64_t date_day_of(int64_t wall_time)
{
    return (wall_time + local_parts(wall_time).tm_gmtoff) / SECONDS_A_DAY;
}

int64_t date_next_midnight(int64_t wall_time)
{
    /* Where the clocks change, a day has no fixed length and may have no 00:00. They only ever
     * change, and days only begin, on a quarter of an hour. */
    enum { QUARTER = 15 * 60 };
    const int64_t today = date_day_of(wall_time);
    int64_t when = wall_time - wall_time % QUARTER;
    while (date_day_of(when) <= today)
        when += QUARTER;
    return when;
}

void date_name_day(char date[DATE_SIZE], int64_t day)
{
    const time_t when = (time_t)(day >= 0 && day <= LAST_DAY ? day * SECONDS_A_DAY : 0);
    struct tm parts = {0};
    gmtime_r(&when, &parts);
    strftime(date, DATE_SIZE, "%Y-%m-%d", &parts);
}

void date_name_moment(char date[DATE_SIZE], int64_t wall_time)
{
    const struct tm parts = local_parts(wall_time);
    strftime(date, DATE_SIZE, "%Y-%m-%d %H:%M:%S", &parts);
}
