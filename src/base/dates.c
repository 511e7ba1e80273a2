#include "base/dates.h"

#include <time.h>

enum { SECONDS_A_DAY = 24 * 60 * 60, LAST_DAY = 2932896 /* 9999-12-31 */ };

int64_t date_day_of(int64_t wall_time)
{
    return wall_time / SECONDS_A_DAY;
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
    const time_t when = (time_t)wall_time;
    struct tm parts = {0};
    localtime_r(&when, &parts);
    strftime(date, DATE_SIZE, "%Y-%m-%d %H:%M:%S", &parts);
}
