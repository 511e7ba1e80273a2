/* Boyer and Moore's majority vote. If most of the values are the same, that value ends up as the
 * leader: each vote for another one cancels only one vote for it. */
#ifndef SNAKE_MAJORITY_H
#define SNAKE_MAJORITY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t leader; /* 0 before the first vote */
    int32_t lead;
    bool is_contested; /* not all votes were the same */
} majority;

/* `value` is not 0. */
static inline void majority_add(majority *vote, uint32_t value)
{
    if (value == vote->leader) {
        vote->lead++;
        return;
    }
    if (vote->leader != 0)
        vote->is_contested = true;
    if (vote->lead > 0) {
        vote->lead--;
    } else {
        vote->leader = value;
        vote->lead = 1;
    }
}

#endif
