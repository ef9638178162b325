/* Helpers for short16 vectors, whose sixteen elements are called lanes. They turn a comparison of
 * whole vectors into a set of bits. */
#ifndef POLYA_KERNELS_COMMON_LANES_H
#define POLYA_KERNELS_COMMON_LANES_H

#include "portable.h"

#define LANE_NUMBERS ((short16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
#define LANE_BITS ((short16)(1) << LANE_NUMBERS)

/* The lanes where a comparison holds, as a set. */
static uint lanes_where(short16 holds)
{
#if defined(HAS_VECTOR_REGISTERS) && defined(__AVX2__)
    typedef char bytes __attribute__((vector_size(16)));
    return __builtin_ia32_pmovmskb128(__builtin_convertvector(holds, bytes));
#else
    const uint8 eight = as_uint8(holds & LANE_BITS);
    const uint4 four = eight.lo | eight.hi;
    const uint2 two = four.lo | four.hi;
    const uint one = two.x | two.y;
    return (one | one >> 16) & 0xFFFF;
#endif
}

#endif
