/* The coloured animals of any bipartite lattice, by visiting each of them. */
#ifndef POLYA_TESTS_POLYCUBE_NAIVE_COLORINGS_H
#define POLYA_TESTS_POLYCUBE_NAIVE_COLORINGS_H

#include "polycube/checkerboard/bipartite.h"

enum { NAIVE_MOST_COLORED = 11 };

typedef struct {
    uint64_t of[NAIVE_MOST_COLORED + 1]
               [NAIVE_MOST_COLORED + 1]; /* By blacks, from 1, and whites. */
} naive_table;

/* Uses only the lattice's faces. */
naive_table naive_colorings(const bipartite_lattice *in, uint32_t cells);

#endif
