/* Splits a search tree into units without listing its nodes.
 *
 * A hand has one digit for each of the first `levels` levels. At such a level it takes only the
 * children whose ticket ends in that digit; below them it takes all. A node within those levels
 * is reached by several hands, and is counted by the one whose later digits are zero. */
#ifndef POLYA_KERNELS_POLYCUBE_PLAN1_DIGIT_SHARE_H
#define POLYA_KERNELS_POLYCUBE_PLAN1_DIGIT_SHARE_H

#include "digit_share_layout.h"

/* Whether to take a child of a node at `depth`; the root has depth 0. */
static bool hand_takes(dealt_hand hand, uint depth, uint ticket)
{
    return depth >= hand.levels ||
           ((ticket ^ hand.digits >> depth * hand.digit_bits) & ((1U << hand.digit_bits) - 1)) == 0;
}

static bool hand_counts(dealt_hand hand, uint depth)
{
    return depth >= hand.levels || hand.digits >> depth * hand.digit_bits == 0;
}

/* The hand in the low bits of a unit's number. */
static dealt_hand hand_of(ulong unit, uint levels, uint digit_bits)
{
    return (dealt_hand){(uint)unit & ((1U << levels * digit_bits) - 1), levels, digit_bits};
}

#endif
