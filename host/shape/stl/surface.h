/* The surface of a set of cells, drawn back by half a gap on every side, as a closed mesh.
 *
 * Two planes stand where the lattice has one: along each axis, plane 2i is the low side of cell i,
 * and plane 2i + 1 its high side. They cut space into blocks: the cores of cells, and the joints of
 * two, four or eight. A block is solid if the set has every cell that it joins. So at any corner of
 * a core the solid blocks form a staircase, and the surface is a manifold, even where cells meet
 * only along an edge. All its rectangles are whole sides of blocks, so they meet edge to edge. */
#ifndef POLYA_SHAPE_STL_SURFACE_H
#define POLYA_SHAPE_STL_SURFACE_H

#include "shape/lattice.h"

/* In the order of cell_compare(), and with no negative coordinate. */
typedef struct {
    const cell *cells;
    size_t count;
} solid;

typedef struct {
    cell corners[4]; /* As numbers of planes; anticlockwise, seen from outside. */
    int face;        /* Where it looks, as for cell_across(). */
} rectangle;

typedef void rectangle_visitor(void *state, const rectangle *found);

/* The place of a cell among the solid's, or their number if it is absent. */
size_t solid_find(solid of, cell at);

/* Without a gap, joints have no thickness, and their rectangles are left out. */
void surface_visit(solid of, bool has_gap, rectangle_visitor *visit, void *state);

/* Whether the surface touches itself when there is no gap. It is then no manifold. */
bool surface_is_pinched(solid of);

#endif
