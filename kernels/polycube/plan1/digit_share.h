/* Splits a search tree into units of work without listing its nodes.
 *
 * A unit's share of the tree has one digit for each of the first `levels` levels. At such a level
 * it takes only the children whose label, a number that the kernel gives them, ends in that digit;
 * below them it takes all. A node within those levels is reached by several units, and is counted
 * by the one whose later digits are zero. */
#ifndef POLYA_KERNELS_POLYCUBE_PLAN1_DIGIT_SHARE_H
#define POLYA_KERNELS_POLYCUBE_PLAN1_DIGIT_SHARE_H

#include "digit_share_layout.h"

/* Whether to take a child of a node at `depth`; the root has depth 0. */
static bool share_takes(digit_share share, uint depth, uint label)
{
    return depth >= share.levels || ((label ^ share.digits >> depth * share.digit_bits) &
                                     ((1U << share.digit_bits) - 1)) == 0;
}

static bool share_counts(digit_share share, uint depth)
{
    return depth >= share.levels || share.digits >> depth * share.digit_bits == 0;
}

/* The share that is in the low bits of a unit's number. */
static digit_share share_of(ulong unit, uint levels, uint digit_bits)
{
    return (digit_share){(uint)unit & ((1U << levels * digit_bits) - 1), levels, digit_bits};
}

#endif
