/* Counts the polycubes whose smaller colour class is a given skeleton. It lists the white cells
 * beside the skeleton, has connecting_sets.h count the sets of them that connect it, and adds that
 * polynomial to the sums by size. */
#ifndef POLYA_KERNELS_SKELETON_VALUE_H
#define POLYA_KERNELS_SKELETON_VALUE_H

#include "common/task_pool.h"
#include "connecting_sets.h"
#include "skeleton.h"

enum { FACES = 6 }; /* +x, -x, +y, -y, +z, -z */

/* Where white cells may lie. Those at a height above 0 are paired with their mirror images. */
typedef struct {
    int normal[3];
    int origin_height;
    int least_height;
} half_space;

#define WHOLE_SPACE ((half_space){{0, 0, 0}, 0, 0})

static int height_of(half_space above, point at)
{
    return above.origin_height + above.normal[0] * at.x + above.normal[1] * at.y +
           above.normal[2] * at.z;
}

/* For each cell, the other cells that touch the white cell on each of its faces. */
typedef struct {
    ALIGNED(32) short by_face[FACES][LANES];
    ALIGNED(32) short by_any[LANES];
} sharers;

/* The white cell on the +x face of a cell touches just those neighbours that have a greater x. */
#ifdef HAS_VECTOR_REGISTERS
static void find_sharers(sharers *found, __global const skeleton *shape, uint size)
{
    const points cells = cells_of(shape);
    short16 faces[FACES] = {0, 0, 0, 0, 0, 0};
    for (uint cell = 0; cell < size; cell++) {
        const point at = cell_at(shape, cell);
        const short16 bit = (squared_distances(cells, at) <= (short)AXIAL) & (short)(1 << cell);
        faces[0] |= bit & (at.x > cells.x);
        faces[1] |= bit & (at.x < cells.x);
        faces[2] |= bit & (at.y > cells.y);
        faces[3] |= bit & (at.y < cells.y);
        faces[4] |= bit & (at.z > cells.z);
        faces[5] |= bit & (at.z < cells.z);
    }
    for (uint face = 0; face < FACES; face++)
        *(short16 *)found->by_face[face] = faces[face];
    *(short16 *)found->by_any = faces[0] | faces[1] | faces[2] | faces[3] | faces[4] | faces[5];
}
#else
static void find_sharers(sharers *found, __global const skeleton *shape, uint size)
{
    for (uint cell = 0; cell < size; cell++) {
        const point own = cell_at(shape, cell);
        uint faces[FACES] = {0, 0, 0, 0, 0, 0};
        for (uint other = 0; other < size; other++) {
            const point at = cell_at(shape, other);
            const uint bit = (uint)touch(own, at) << other;
            faces[0] |= at.x > own.x ? bit : 0;
            faces[1] |= at.x < own.x ? bit : 0;
            faces[2] |= at.y > own.y ? bit : 0;
            faces[3] |= at.y < own.y ? bit : 0;
            faces[4] |= at.z > own.z ? bit : 0;
            faces[5] |= at.z < own.z ? bit : 0;
        }
        for (uint face = 0; face < FACES; face++)
            found->by_face[face][cell] = (short)faces[face];
        found->by_any[cell] =
            (short)(faces[0] | faces[1] | faces[2] | faces[3] | faces[4] | faces[5]);
    }
}
#endif

/* Of the cells within reach, the one that opens the fewest new ones: it keeps the front narrow. */
static uint next_to_sweep(const sharers *around, uint swept, uint reached)
{
    uint best = UINT_MAX;
    for (uint rest = reached & ~swept; rest; rest &= rest - 1) {
        const uint cell = lowest(rest);
        const uint neighbours = around->by_any[cell];
        best = min(best,
                   (popcount(neighbours & ~swept) + LANES - popcount(neighbours & swept)) * LANES +
                       cell);
    }
    return best % LANES;
}

/* Lists each shared white cell at the last of its black cells, and counts the unshared ones. */
static void list_whites(white_list *whites, connections *ways, __global const skeleton *shape,
                        uint size, half_space above)
{
    sharers around;
    find_sharers(&around, shape, size);
    uint count = 0;
    uint singles = 0;
    uint pairs = 0;
    uint swept = 0;
    uint reached = 1U << size >> 1;
    for (uint turn = 0; turn < size; turn++) {
        const uint cell = next_to_sweep(&around, swept, reached);
        swept |= 1U << cell;
        reached |= around.by_any[cell];
        const int own_height = height_of(above, cell_at(shape, cell));
#pragma unroll
        for (uint face = 0; face < FACES; face++) {
            const uint others = around.by_face[face][cell];
            const int height = own_height + (face % 2 ? -1 : 1) * above.normal[face / 2];
            const uint exists = height >= above.least_height;
            whites->sets[count] = (ushort)(others | 1U << cell | (height > 0 ? PAIRED : 0));
            count += exists & (others != 0) & ((others & ~swept) == 0);
            singles += exists & (others == 0) & (height == 0);
            pairs += (others == 0) & (height > 0);
        }
    }
    whites->count = count;
    whites->cells = swept;
    ways->single_whites = singles;
    ways->paired_whites = pairs;
}

/* Finds the ways to connect the first `size` cells with up to `degree` white cells, and returns
 * the steps taken. */
static int find_connections(connections *ways, sweep_space *space,
                            __global const checkerboard_tables *with,
                            __global const skeleton *shape, uint size, int degree, half_space above,
                            bool may_be_paired)
{
    white_list whites;
    list_whites(&whites, ways, shape, size, above);
    return count_connecting_sets(ways, space, with, &whites, degree, may_be_paired);
}

/* A multiple of a skeleton's polynomial: factor * x^shift * (1 + x)^whites * its terms. */
typedef struct {
    uint blacks;
    uint shift;
    uint whites;
    ulong factor;
} variant;

/* Adds twice the polycubes of each size in which the black cells are the minority, and once those
 * in which they are half: such a polycube is met in both colourings.
 * A coefficient is at most C(66, 14) < 2^47, which leaves 16 bits for the factor. */
static void add_polycubes(__global cell_sums *sums, __global const checkerboard_tables *with,
                          const connections *ways, variant of, ulong weight, uint max_cells)
{
    __global const ulong *binomials = with->binomials[of.whites];
    for (uint cells = max(2 * of.blacks, of.blacks + of.shift); cells <= max_cells; cells++) {
        const uint degree = cells - of.blacks - of.shift;
        ulong coefficient = 0;
        for (uint j = 0; j < min(ways->term_count, degree + 1); j++)
            coefficient += ways->terms[j] * binomials[degree - j];
        coefficient *= cells == 2 * of.blacks ? of.factor : 2 * of.factor;

        const ulong low = coefficient * weight;
        sums->low[cells] += low;
        sums->high[cells] += mul_hi(coefficient, weight) + (sums->low[cells] < low);
    }
}

static void flush_sums(const pool *tasks, uint first_total, __global cell_sums *sums,
                       uint max_cells)
{
    for (uint cells = 0; cells <= max_cells; cells++) {
        pool_add(tasks, first_total + cells, sums->low[cells], sums->high[cells]);
        sums->low[cells] = 0;
        sums->high[cells] = 0;
    }
}

#endif
