/* As much of OpenCL C as the host needs to compile the rules of kernels/sudoku. Include it before
 * them, and only in a .c file. */
#ifndef POLYA_KERNELS_COMMON_OPENCL_C_H
#define POLYA_KERNELS_COMMON_OPENCL_C_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The host uses only some of the helpers in those headers. */
#pragma GCC diagnostic ignored "-Wunused-function"

#define __global  /* NOLINT(bugprone-reserved-identifier) */
#define __private /* NOLINT(bugprone-reserved-identifier) */

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

typedef struct {
    uchar x, y, z, w;
} uchar4;

typedef struct {
    uint s0, s1, s2, s3;
} uint4;

static inline uint popcount(ulong set)
{
    return (uint)__builtin_popcountl(set);
}

static inline uint clz(uint set)
{
    return set == 0 ? 32 : (uint)__builtin_clz(set);
}

static inline uint min(uint a, uint b)
{
    return a < b ? a : b;
}

static inline uint as_uint(float value)
{
    uint bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

#endif
