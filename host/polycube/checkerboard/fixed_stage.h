/* The stage that counts fixed animals, the connected sets of a lattice's cells up to translation.
 * It lays out the queues, tables and tasks of fixed_search.h. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_FIXED_STAGE_H
#define POLYA_POLYCUBE_CHECKERBOARD_FIXED_STAGE_H

#include "polycube/checkerboard/colorings.h"
#include "polycube/checkerboard/roots.h"

/* Beyond five, a lattice's tables would take too much memory, and its weights too many bits. */
enum { MOST_FIXED_DIMENSION = 5 };

/* How the search is cut into tasks. */
typedef struct {
    uint32_t largest; /* The size of the largest skeletons. */
    uint32_t root_size, core_root_size;
    uint32_t digits;
} fixed_split;

uint32_t fixed_largest(const bipartite_lattice *in, uint32_t cells);
fixed_split fixed_split_for(const bipartite_lattice *in, uint32_t cells, bool is_other_split);

/* These return false when memory runs out. The second takes the roots as given: their units are
 * numbered in that order, and they have at most largest - size leaves. */
bool fixed_add_stage(plan *work, const bipartite_lattice *in, fixed_split split);
bool fixed_add_stage_of_roots(plan *work, const bipartite_lattice *in, fixed_split split,
                              const search_root *roots, size_t count);

coloring_table fixed_colorings(const bipartite_lattice *in);

#endif
