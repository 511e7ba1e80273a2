/* The game's own generator (SplitMix64), and the hash (FNV-1a) behind ids and checks.
 * Stored replays and score tables depend on every bit of both. */
#ifndef SNAKE_RNG_H
#define SNAKE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} rng;

static inline uint64_t rng_next(rng *generator)
{
    uint64_t z = generator->state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
    return z ^ (z >> 31);
}

/* From 0 to count - 1. The top of a 64 by 32 bit product needs no retry: its bias is below
 * one part in 2^32. */
static inline int32_t rng_below(rng *generator, int32_t count)
{
    const uint64_t bits = rng_next(generator);
    const uint64_t low = (bits & UINT32_MAX) * (uint64_t)count;
    return (int32_t)(((bits >> 32) * (uint64_t)count + (low >> 32)) >> 32);
}

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * UINT64_C(0x100000001B3);
}

#endif
