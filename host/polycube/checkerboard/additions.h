/* The factors by which added cells multiply a skeleton's series, its count of the sets of white
 * cells that connect it. A leaf, or a triangle that hangs on one cell, has the same factor on any
 * skeleton, so fixed_search.h only counts the ways to add it. See docs/polycube-method.md. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_ADDITIONS_H
#define POLYA_POLYCUBE_CHECKERBOARD_ADDITIONS_H

#include "polycube/checkerboard/bipartite.h"

#include "polycube/checkerboard/fixed_layout.h"

/* Fills the lattice's triangle_kinds additions. */
void additions_of_triangles(addition *all, const bipartite_lattice *in);

/* Fills the additions of all codes, for the nodes of one size. */
void additions_of_leaves(addition *all, const bipartite_lattice *in, const search_level *level,
                         uint32_t size);

#endif
