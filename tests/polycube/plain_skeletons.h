/* What a task of the fixed count must sum to, from the definitions alone: every skeleton that holds
 * the root is traced back through its parents, and evaluated by the plain recurrence over subsets.
 * Nothing is pruned, and no factor is used for a leaf or a triangle. Of the lattice, only the
 * faces are read. */
#ifndef POLYA_TESTS_POLYCUBE_PLAIN_SKELETONS_H
#define POLYA_TESTS_POLYCUBE_PLAIN_SKELETONS_H

#include "polycube/checkerboard/roots.h"

enum { PLAIN_MOST_FACES = 8 };

typedef struct {
    /* By the size of the skeleton: its series as a polynomial in y = 1 + x, times its weight. */
    int64_t in_y[MOST_BLACKS + 1][PLAIN_MOST_FACES * MOST_BLACKS + 1];
    uint64_t skeletons;
} plain_sums;

/* For the skeletons of up to `most` cells, in a search whose largest have `largest`. */
void plain_task(plain_sums *total, const bipartite_lattice *in, const search_root *root,
                uint32_t weight, uint32_t most, uint32_t largest);

#endif
