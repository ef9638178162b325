/* A skeleton as vectors of coordinates, one black cell in each lane.
 *
 * Two black cells touch if they share a white neighbour: diagonally (squared distance 2, two
 * white cells) or along an axis (squared distance 4, one white cell). All tests are arithmetic on
 * whole vectors, so a worker needs no lattice in memory. */
#ifndef POLYA_KERNELS_SKELETON_H
#define POLYA_KERNELS_SKELETON_H

#include "checkerboard_layout.h"
#include "common/lanes.h"

enum { DIAGONAL = 2, AXIAL = 4, DIAGONAL_DIRECTIONS = 12, DIRECTIONS = 18 };

/* An aligned array of a worker, as vectors. */
#define VECTORS(array) ((__global short16 *)(array))

static __constant char STEPS[DIRECTIONS][3] = {
    {1, 1, 0},  {1, -1, 0},  {-1, 1, 0}, {-1, -1, 0}, {1, 0, 1},  {1, 0, -1},
    {-1, 0, 1}, {-1, 0, -1}, {0, 1, 1},  {0, 1, -1},  {0, -1, 1}, {0, -1, -1},
    {2, 0, 0},  {-2, 0, 0},  {0, 2, 0},  {0, -2, 0},  {0, 0, 2},  {0, 0, -2}};

typedef struct {
    short x, y, z;
} point;

typedef struct {
    short16 x, y, z;
} points;

static points cells_of(__global const skeleton *shape)
{
    return (points){*VECTORS(shape->x), *VECTORS(shape->y), *VECTORS(shape->z)};
}

static point cell_at(__global const skeleton *shape, uint cell)
{
    return (point){shape->x[cell], shape->y[cell], shape->z[cell]};
}

static point site_at(__global const skeleton *shape, uint site)
{
    return (point){shape->site_x[site], shape->site_y[site], shape->site_z[site]};
}

static void set_site(__global skeleton *shape, uint site, point at)
{
    shape->site_x[site] = at.x;
    shape->site_y[site] = at.y;
    shape->site_z[site] = at.z;
}

static void set_cell(__global skeleton *shape, uint cell, point at)
{
#ifdef HAS_VECTOR_REGISTERS
    /* Whole vectors are loaded next, which would stall behind a store to one lane. */
    const short16 is_lane = LANE_NUMBERS == (short)cell;
    const points old = cells_of(shape);
    *VECTORS(shape->x) = is_lane ? at.x : old.x;
    *VECTORS(shape->y) = is_lane ? at.y : old.y;
    *VECTORS(shape->z) = is_lane ? at.z : old.z;
#else
    shape->x[cell] = at.x;
    shape->y[cell] = at.y;
    shape->z[cell] = at.z;
#endif
}

static bool touch(point a, point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z) <= 2;
}

/* Of two cells that touch: they differ by 2 along one axis, and so agree in every parity. */
static bool is_axial(point a, point b)
{
    return ((a.x ^ b.x) | (a.y ^ b.y)) % 2 == 0;
}

static point step_from(point at, uint direction)
{
    return (point){(short)(at.x + STEPS[direction][0]), (short)(at.y + STEPS[direction][1]),
                   (short)(at.z + STEPS[direction][2])};
}

static short16 squared_distances(points from, point to)
{
    const short16 x = from.x - to.x;
    const short16 y = from.y - to.y;
    const short16 z = from.z - to.z;
    return x * x + y * y + z * z;
}

static short16 dot_products(points of, point with)
{
    return of.x * with.x + of.y * with.y + of.z * with.z;
}

static int sum_of_lanes(int16 values)
{
    const int8 eight = values.lo + values.hi;
    const int4 four = eight.lo + eight.hi;
    const int2 two = four.lo + four.hi;
    return two.x + two.y;
}

/* Whether a position is one of the first `size` cells, or touches one. */
static bool is_near(__global const skeleton *shape, uint size, point at)
{
#ifdef HAS_VECTOR_REGISTERS
    return lanes_where((squared_distances(cells_of(shape), at) <= (short)AXIAL) &
                       (LANE_NUMBERS < (short)size)) != 0;
#else
    bool is_found = false;
    for (uint cell = 0; cell < size; cell++)
        is_found |= touch(cell_at(shape, cell), at);
    return is_found;
#endif
}

#endif
