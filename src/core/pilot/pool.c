#include "pool.h"

#include <assert.h>
#include <stdlib.h>

void *snake_pool_take(pool *memory, int32_t count, size_t size)
{
    assert(memory->count < POOL_MOST_BLOCKS);
    void *block = calloc((size_t)count, size);
    if (!block)
        memory->ran_out = true;
    memory->blocks[memory->count++] = block;
    return block;
}

void snake_pool_free(pool *memory)
{
    while (memory->count > 0)
        free(memory->blocks[--memory->count]);
}
