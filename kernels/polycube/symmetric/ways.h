/* The distance and direction from one cell to another. A cell is a word with a byte for each axis,
 * and all axes are done at once. The cells lie less than 128 apart on each axis, and less than 256
 * steps, so no byte carries into the next.
 *
 * A step changes one coordinate by 1, or on the body-centred lattice all three. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_WAYS_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_WAYS_H

#include "common/simd.h"

enum { EACH_BYTE = 0x01010101 };

/* `forth` is the heading of the start's faces that lead nearer to the end, and `back` the reverse.
 * A heading holds the two faces of each axis in the low bits of its byte. On the body-centred
 * lattice it is just a set of faces. */
typedef struct {
    lanes length, forth, back;
} way;

/* Only the axes on which the way is longest bind its direction. */
INLINE way centered_way(lanes steps, lanes falls)
{
    const lanes length = greatest(greatest(steps & 0xFF, steps >> 8 & 0xFF), steps >> 16);
    way found = {length, 0xFF, 0xFF};
    UNROLL (axis, 3) {
        const uint rising = 0x0F3355 >> 8 * axis & 0xFF;
        const condition binds = (steps >> 8 * axis & 0xFF) == length;
        const lanes along = choose(has_bit(falls, 8 * axis), ~rising, rising);
        found.forth &= choose(binds, along, UINT_MAX);
        found.back &= choose(binds, ~along, UINT_MAX);
    }
    return found;
}

INLINE way way_between(bool is_centered, lanes from, lanes to)
{
    const lanes falls = ~(to - from + 0x80U * EACH_BYTE) >> 7 & EACH_BYTE;
    const lanes rises = ~(from - to + 0x80U * EACH_BYTE) >> 7 & EACH_BYTE;
    const lanes steps = bytes_apart(from, to);
    if (is_centered)
        return centered_way(steps, falls);
    return (way){sum_bytes(steps), rises + 2 * falls, falls + 2 * rises};
}

/* The product gathers the pairs of bits in its top byte. */
INLINE lanes faces_of(bool is_centered, lanes heading)
{
    return is_centered ? heading : heading * (1U << 24 | 1U << 18 | 1U << 12 | 1U << 6) >> 24;
}

#endif
