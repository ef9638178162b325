/* Splitting the tree below one root into many tasks.
 *
 * A task has a digit for each of the first levels below its root, and follows only the children
 * whose hash has that digit. A node that many tasks pass is counted by the one whose remaining
 * digits are zeros. A node carries those digits in one word, the next one lowest, under a set bit
 * that marks their end. */
#ifndef POLYA_KERNELS_COMMON_DIGITS_H
#define POLYA_KERNELS_COMMON_DIGITS_H

#include "simd.h"

/* `bits` is the length of all the digits together, below 32. */
INLINE lanes digits_of(lanes unit, lanes bits)
{
    const lanes end = (lanes)1 << bits;
    return end | (unit & (end - 1));
}

INLINE condition is_counted_here(lanes digits)
{
    return (digits & (digits - 1)) == 0;
}

/* Whether the task follows the child with this name. Leaves the child's digits. */
INLINE condition follow_digit(lanes *digits, lanes name, uint digit_bits)
{
    const lanes mixed = name * 0x9E3779B1U;
    const lanes hash = (mixed ^ mixed >> 15) * 0x85EBCA6BU >> (32 - digit_bits);
    const condition is_split = *digits > 1;
    const condition follows = !is_split | (hash == (*digits & ((1U << digit_bits) - 1)));
    *digits = choose(is_split, *digits >> digit_bits, *digits);
    return follows;
}

#endif
