/* The tables of halves_search.h, which grows the half of a shape that lies on or above a
 * mirror. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_HALVES_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_HALVES_LAYOUT_H

#include "growth_layout.h"

enum {
    HEIGHT_SHIFT = 24,
    HALF_SPACES = 4,
};

/* A mirror, and the height of the lowest black cell: 0 or 1. */
typedef struct {
    uint32_t is_edge; /* It swaps x and y. Otherwise it negates the last axis. */
    uint32_t root, root_height, digit_bits;
    uint32_t steps[32];

    /* A linear form that ranks cells by height, and then in an order that sliding along the mirror
     * keeps; and its values at the root and at the steps. */
    uint32_t rank_form[AXES_PER_WORD];
    uint32_t root_rank, step_ranks[32];

    /* By height: a cell's usable faces, as order.h takes them, and its sites in the mirror. */
    uint32_t faces[32], mirror_sites[32];
} half_space;

typedef struct {
    pipeline_tables pipeline;
    sweep_tables sweep;
    half_space spaces[HALF_SPACES]; /* One for each group of tasks. */
    uint32_t queues[MOST_BLACKS + 1];
    uint32_t largest; /* The most black cells of a whole shape. */
    uint32_t lattice; /* An offset. */
} halves_tables;

#endif
