/* Reproducible random numbers, for the host and the kernels: SplitMix64 (Steele, Lea and Flood,
 * 2014). Any value is a state, and the nth number after it needs none of those before. */
#ifndef POLYA_KERNELS_COMMON_RANDOM_H
#define POLYA_KERNELS_COMMON_RANDOM_H

#include "portable.h"

#define RANDOM_STEP 0x9E3779B97F4A7C15U

static inline uint64_t random_next(uint64_t *state)
{
    uint64_t mixed = *state += RANDOM_STEP;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

/* The state of one of many streams, which are unrelated for any seeds. */
static inline uint64_t random_stream(uint64_t seed, uint64_t stream)
{
    uint64_t state = random_next(&seed) + stream * RANDOM_STEP;
    return random_next(&state);
}

/* Takes a number below `bound` from the top of `bits`, and leaves the rest for further draws. It is
 * uniform to within the product of all the bounds, over 2^64. */
static inline uint32_t random_take(uint64_t *bits, uint32_t bound)
{
    const uint64_t high = (*bits >> 32) * bound + ((*bits & 0xFFFFFFFFU) * bound >> 32);
    *bits *= bound;
    return (uint32_t)(high >> 32);
}

#endif
