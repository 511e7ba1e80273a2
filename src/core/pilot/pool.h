/* A pilot's memory. It is all taken when the pilot is made, and all given back together. */
#ifndef SNAKE_PILOT_POOL_H
#define SNAKE_PILOT_POOL_H

#include "../snakecore.h"

enum { POOL_MOST_BLOCKS = 32 };

/* A new one is zeroed. */
typedef struct {
    void *blocks[POOL_MOST_BLOCKS];
    int32_t count;
    bool ran_out; /* some request has been refused */
} pool;

/* A zeroed array. NULL if memory runs out. */
void *snake_pool_take(pool *memory, int32_t count, size_t size);
void snake_pool_free(pool *memory);

#endif
