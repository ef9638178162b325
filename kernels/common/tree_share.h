/* Splits a search tree among any number of units of work, without listing its nodes: each unit
 * finds its own part from its number.
 *
 * A node belongs to `units` units, of which this one is number `own`. If they are at least as many
 * as its children, they go to the children in turn. Otherwise the children go to them in turn,
 * whole. A leaf is counted by the first of its units. */
#ifndef POLYA_KERNELS_COMMON_TREE_SHARE_H
#define POLYA_KERNELS_COMMON_TREE_SHARE_H

#include "portable.h"

typedef struct {
    uint64_t own, units;
} tree_share;

/* This unit takes the children first, first + stride, ... */
typedef struct {
    uint32_t first, stride;
    tree_share of_each;
} child_range;

static inline child_range share_children(tree_share share, uint32_t children)
{
    if (share.units < children || share.units == 1)
        return (child_range){(uint32_t)share.own, (uint32_t)share.units, {0, 1}};
    const uint32_t first = (uint32_t)(share.own % children);
    return (child_range){
        first, children, {share.own / children, (share.units - first - 1) / children + 1}};
}

#endif
