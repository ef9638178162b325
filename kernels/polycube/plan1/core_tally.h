/* Skeletons whose polynomial is their core's times constants, and so need no evaluation.
 *
 * A piece that hangs from one cell multiplies the polynomial by a factor. With y = 1 + x:
 *
 *     an axial leaf             x y^4
 *     a diagonal leaf           x y^2 (1 + y)
 *     an equilateral triangle   x y^6 + 3 x^2 y^3 + x^3 y^3
 *     a right triangle          x y^7 + x^2 y^5
 *
 * A core tallies its descendants by the pieces that they add, and multiplies out once. */
#ifndef POLYA_KERNELS_CORE_TALLY_H
#define POLYA_KERNELS_CORE_TALLY_H

#include "skeleton_value.h"

/* Coefficient, power of x, power of y. */
static __constant uchar TRIANGLE_FACTORS[TRIANGLE_TYPES][3][3] = {
    [EQUILATERAL] = {{1, 1, 6}, {3, 2, 3}, {1, 3, 3}}, [RIGHT_ANGLED] = {{1, 1, 7}, {1, 2, 5}}};

/* The factor is at most 3 * 48 * C(7, 3) < 2^13. */
static void add_with_leaves(__global cell_sums *sums, __global const skeleton_tables *tables,
                            const connections *ways, variant of, uint leaves, uint axial,
                            ulong weight)
{
    for (uint i = 0; weight != 0 && of.factor != 0 && i <= leaves - axial; i++) {
        const variant term = {of.blacks + leaves, of.shift + leaves,
                              of.whites + 2 * (leaves + axial) + i,
                              of.factor * tables->common.binomials[leaves - axial][i]};
        add_polycubes(sums, &tables->common, ways, term, weight, tables->cells);
    }
}

/* Adds the polycubes of a core of `size` cells and of its descendants, and clears its tally. */
static void add_descendants(__global skeleton_worker *self, __global const skeleton_tables *tables,
                            __global skeleton_core *core, uint size)
{
    const connections ways = core->ways;
    const uint growth = min(tables->cells / 2 - size, (uint)MAX_GROWTH);
    for (uint leaves = 0; leaves <= growth; leaves++) {
        for (uint axial = 0; axial <= leaves; axial++) {
            add_with_leaves(&self->sums, tables, &ways,
                            (variant){size, 0, ways.single_whites, self->copies}, leaves, axial,
                            core->with_leaves[leaves][axial]);
            core->with_leaves[leaves][axial] = 0;
        }
    }
    for (uint axial = 0; axial + 2 <= growth; axial++) {
        for (uint type = 0; type < TRIANGLE_TYPES; type++) {
            for (uint i = 0; i < 3; i++) {
                __constant const uchar *term = TRIANGLE_FACTORS[type][i];
                const variant of = {size + 2, term[1], ways.single_whites + term[2],
                                    (ulong)term[0] * self->copies};
                add_with_leaves(&self->sums, tables, &ways, of, growth - 2, axial,
                                core->with_triangle[type][axial]);
            }
            core->with_triangle[type][axial] = 0;
        }
    }
}

#endif
