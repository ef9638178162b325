/* The rule that gives each skeleton one parent, so that a search meets it once.
 *
 * The parent lacks the skeleton's last cell. Of the cells whose removal leaves it connected, that
 * is the one with the fewest neighbours; of those, the one farthest from the centre; of those,
 * the greatest in lexicographic order. Only the third test depends on how the skeleton is turned.
 * So one node of the search stands for all 48 orientations, and a tie merely splits the set of
 * orientations among the tied cells. No canonical form is needed. */
#ifndef POLYA_KERNELS_SKELETON_PARENT_H
#define POLYA_KERNELS_SKELETON_PARENT_H

#include "common/bits.h"
#include "skeleton.h"

/* With n cells whose sum is s, n times the squared distance of v from the centre is
 * n v.v - 2 v.s, plus a constant. This gives it with the parent's sum, for any n: a child has
 * n = size + 1, and for its new cell c the further -2 v.c makes that size - 1.
 * Coordinates are within 24 of zero, so it fits 16 bits. */
static short16 remoteness_of(points cells, __global const skeleton_frame *frame, short n)
{
    return cells.x * (n * cells.x - (short)(2 * frame->sum_x)) +
           cells.y * (n * cells.y - (short)(2 * frame->sum_y)) +
           cells.z * (n * cells.z - (short)(2 * frame->sum_z));
}

/* Whether the child stays connected without `cell`. Its new cell touches the set `touching`. */
static bool is_removable(__global const skeleton_frame *parent, uint size, uint touching, uint cell)
{
    const short16 neighbours = *VECTORS(parent->neighbours);
    const uint rest = (1U << size) - 1 & ~(1U << cell);
    uint reached = touching & rest;
    for (uint before = 0; reached != before && reached != rest;) {
        before = reached;
        reached |= lanes_where((neighbours & (short)reached) != (short)0) & rest;
    }
    return reached == rest;
}

static uint sign_index(int value)
{
    return 1 + (value > 0) - (value < 0);
}

/* The orientations of the parent in which a cell added at `at` is the child's last. */
static ulong orientations_if_added(__global const skeleton_tables *tables,
                                   __global const skeleton *shape,
                                   __global const skeleton_frame *parent, uint size, point at,
                                   uint touching)
{
    const points cells = cells_of(shape);
    const short own = (short)(at.x * ((int)(size - 1) * at.x - 2 * parent->sum_x) +
                              at.y * ((int)(size - 1) * at.y - 2 * parent->sum_y) +
                              at.z * ((int)(size - 1) * at.z - 2 * parent->sum_z));
    const short16 lead = (*VECTORS(parent->remoteness) - own - (short)2 * dot_products(cells, at)) *
                         (short)tables->outward;
    const short16 surplus = *VECTORS(parent->degrees) -
                            ((LANE_BITS & (short)touching) != (short)0) - (short)popcount(touching);
    const uint all = (1U << size) - 1;
    const uint ahead =
        lanes_where((surplus < (short)0) | ((surplus == (short)0) & (lead > (short)0))) & all;
    const uint tied = lanes_where((surplus | lead) == (short)0) & all;

    /* A leaf of the parent that is ahead or tied does not carry the new cell alone. */
    if (ahead & parent->leaves)
        return 0;
    for (uint rest = ahead; rest; rest &= rest - 1)
        if (is_removable(parent, size, touching, lowest(rest)))
            return 0;

    ulong orientations = parent->orientations;
    for (uint rest = tied; rest; rest &= rest - 1) {
        const uint rival = lowest(rest);
        const point other = cell_at(shape, rival);
        if (parent->leaves >> rival & 1 || is_removable(parent, size, touching, rival))
            orientations &= tables->forward[sign_index(at.x - other.x)][sign_index(at.y - other.y)]
                                           [sign_index(at.z - other.z)];
    }
    return orientations;
}

#endif
