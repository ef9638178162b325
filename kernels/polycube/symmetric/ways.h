/* The distance and direction from one cell of the cubic lattice to another. A cell is a word with a
 * byte for each axis, and all axes are done at once. The cells lie less than 128 steps apart, so no
 * byte carries into the next. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_WAYS_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_WAYS_H

#include "common/simd.h"

enum { EACH_BYTE = 0x01010101 };

/* `rises` and `falls` have a 1 in the byte of each axis whose coordinate does so. */
typedef struct {
    lanes length, rises, falls;
} way;

INLINE way way_between(lanes from, lanes to)
{
    const lanes forth = to - from + 0x80U * EACH_BYTE;
    const lanes back = from - to + 0x80U * EACH_BYTE;
    const lanes falls = ~forth >> 7 & EACH_BYTE;
    const lanes steps = ((forth ^ ((falls << 7) - falls)) & 0x7FU * EACH_BYTE) + falls;
    return (way){steps * EACH_BYTE >> 24, ~back >> 7 & EACH_BYTE, falls};
}

/* A heading holds the two faces of each axis in the low bits of its byte. These are the faces of
 * the way's start that lead nearer to its end. */
INLINE lanes heading_forth(way along)
{
    return along.rises + 2 * along.falls;
}

INLINE lanes heading_back(way along)
{
    return along.falls + 2 * along.rises;
}

/* The product gathers the pairs of bits in its top byte. */
INLINE lanes faces_of(lanes heading)
{
    return heading * (1U << 24 | 1U << 18 | 1U << 12 | 1U << 6) >> 24;
}

#endif
