/* Dates, from seconds since 1970. */
#ifndef BASE_DATES_H
#define BASE_DATES_H

#include <stdint.h>

enum { DATE_SIZE = sizeof "YYYY-MM-DD HH:MM:SS", SECONDS_A_DAY = 24 * 60 * 60 };

/* The local date, as days since 1970-01-01. */
int64_t date_day_of(int64_t wall_time);
/* The first second of the next local day. */
int64_t date_next_midnight(int64_t wall_time);
/* "YYYY-MM-DD". */
void date_name_day(char date[DATE_SIZE], int64_t day);
/* "YYYY-MM-DD HH:MM:SS", in local time. */
void date_name_moment(char date[DATE_SIZE], int64_t wall_time);

#endif
