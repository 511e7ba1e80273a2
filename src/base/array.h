/* Arrays that grow at their end. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Makes space for one more item after the first `count`, in an array that is NULL or came from this
 * function. Returns the array, which may have moved; or NULL, and then the old one is still valid.
 * No capacity is stored: the space doubles whenever the count reaches a power of two. */
static inline void *array_grow(void *items, int32_t count, size_t item_size)
{
    if (count == 0)
        return realloc(items, item_size);
    const bool is_power_of_two = (count & (count - 1)) == 0;
    return is_power_of_two ? realloc(items, 2 * (size_t)count * item_size) : items;
}

#endif
