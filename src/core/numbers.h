/* The smaller and the larger of two numbers. The library cannot use the program's src/base. */
#ifndef SNAKE_NUMBERS_H
#define SNAKE_NUMBERS_H

#include <stdint.h>

static inline int32_t min_of(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_of(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

#endif
