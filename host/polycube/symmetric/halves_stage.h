/* The stage that counts the animals with a mirror through the centres of cells, with
 * halves_search.h. It takes the cubic lattices of three and four axes, and the body-centred one. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_HALVES_STAGE_H
#define POLYA_POLYCUBE_SYMMETRIC_HALVES_STAGE_H

#include "polycube/checkerboard/bipartite.h"
#include "polycube/checkerboard/colorings.h"

/* As sets. A face mirror negates an axis, and an edge mirror swaps two. */
enum { OF_FACE_MIRROR = 1, OF_EDGE_MIRROR = 2, BOTH_MIRRORS = 3 };

/* The most black cells that the stage goes to. */
uint32_t halves_largest(uint32_t cells);

/* Returns false when memory runs out. */
bool halves_add_stage(plan *work, const bipartite_lattice *in, uint32_t mirrors, uint32_t cells,
                      bool is_other_split);

coloring_table halves_colorings(bool is_edge_mirror);

#endif
