#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

static inline int64_t min_of_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_of_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* The smaller and the larger of two integers or times. The result has the type of their sum, and
 * each argument is evaluated once. */
#define min_of(a, b) ((__typeof__((a) + (b)))min_of_int64(a, b))
#define max_of(a, b) ((__typeof__((a) + (b)))max_of_int64(a, b))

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
