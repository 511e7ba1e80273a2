/* On how many days in a row a name has played the daily game. Days are as date_day_of() counts. */
#ifndef STORE_STREAK_H
#define STORE_STREAK_H

#include "store/player/profile.h"

typedef struct {
    int32_t days; /* up to today, or up to yesterday while today's game is still to come */
    int32_t longest;
    bool played_today;
} streak;

/* All zero if the file cannot be read. */
streak streak_load(const profile *who, const char *name, int64_t today);
/* Notes that the game of `day` was played. */
bool streak_save(const profile *who, const char *name, int64_t day, problem *why);

#endif
