/* Cells packed as in frontier_layout.h, and the 48 rotations and reflections of the cube. An
 * orientation's number is FLIPS * (a row of AXES) + the set of axes that are reversed first. */
#ifndef POLYA_KERNELS_POLYCUBE_FRONTIER_ORIENTATIONS_H
#define POLYA_KERNELS_POLYCUBE_FRONTIER_ORIENTATIONS_H

#include "frontier_layout.h"

enum { AXIS_ORDERS = 6, FLIPS = 8 };

/* The first three are even. */
static __constant uchar AXES[AXIS_ORDERS][3] = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1},
                                                {1, 0, 2}, {0, 2, 1}, {2, 1, 0}};

static int3 unpack(uint cell)
{
    return (int3)((int)cell) >> (int3)(0, 1, 2) * FRONTIER_AXIS_BITS & FRONTIER_AXIS_MASK;
}

static uint pack(int3 at)
{
    return at.x | at.y << FRONTIER_AXIS_BITS | at.z << 2 * FRONTIER_AXIS_BITS;
}

static int coordinate(int3 of, uint axis)
{
    return axis == 0 ? of.x : axis == 1 ? of.y : of.z;
}

static int3 reorder(int3 of, uint order)
{
    return (int3)(coordinate(of, AXES[order][0]), coordinate(of, AXES[order][1]),
                  coordinate(of, AXES[order][2]));
}

static bool is_reflection(uint orientation)
{
    return (popcount(orientation % FLIPS) + (orientation / FLIPS >= AXIS_ORDERS / 2)) % 2;
}

/* The set of the rows of AXES that make the three numbers descend. */
static uint descending_orders(int3 sizes)
{
    uint orders = 0;
#pragma unroll
    for (uint order = 0; order < AXIS_ORDERS; order++) {
        const int3 sorted = reorder(sizes, order);
        orders |= (uint)((sorted.x >= sorted.y) & (sorted.y >= sorted.z)) << order;
    }
    return orders;
}

#endif
