#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

static inline int32_t min_of(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_of(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* `low` wins if the bounds cross. */
static inline int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return max_of(low, min_of(value, high));
}

/* Negative, zero or positive, as qsort() wants it. */
static inline int compare_numbers(int64_t a, int64_t b)
{
    if (a == b)
        return 0;
    return a < b ? -1 : 1;
}

#endif
