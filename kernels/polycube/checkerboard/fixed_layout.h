/* The tables of fixed_search.h, whose opening defines the terms: its stages and queues for each
 * size of skeleton, and the skeletons from which tasks start. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_FIXED_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_FIXED_LAYOUT_H

#include "polycube/checkerboard/sweep/sweep_layout.h"

enum {
    SURVEY_STAGE = FIRST_SEARCH_STAGE,
    LEAF_CHILD_STAGE,
    CORE_CHILD_STAGE,
    PICK_STAGE,
    PAIR_STAGE,
    TALLY_STAGE,
};

/* The variants of the queues of leaf_sets.h, by how many of the picks left are bound to a leaf. */
enum { ALL_BOUND, SOME_BOUND, NONE_BOUND };

enum { SKELETON_DIGIT = 4 }; /* Bits. */

/* Cells that hang on a skeleton multiply its series by a factor that depends on them alone. */
typedef struct {
    uint32_t cells;
    uint32_t degree;
    uint64_t factor[MOST_TERMS_IN_X]; /* Modulo 2^64. */
} addition;

/* For the nodes of one size. */
typedef struct {
    uint32_t node_queue, leaf_child_queue, core_child_queue, tally_queue;

    /* A code gives the numbers of added leaves of each kind, as its digits. */
    uint32_t code_count;
    uint32_t code_steps[MAX_LEAF_KINDS];
    uint32_t first_addition; /* That of code 0. */

    /* In the team's memory, for each code and each node of a batch: the ways to add such leaves.
     * The low words come first, and then the high words. */
    uint32_t ways, batch;
} search_level;

typedef struct {
    pipeline_tables pipeline;
    sweep_tables sweep;
    search_level levels[MOST_BLACKS];
    uint32_t pick_queues[MOST_BLACKS][NONE_BOUND + 1]; /* By the picks left. */

    uint32_t largest;                   /* The size of the largest skeletons: 4, or from 6. */
    uint32_t root_size, core_root_size; /* All nodes, and all cores, up to these are roots. */
    uint32_t digit_bits;                /* Of a unit, below the number of its root. */
    uint32_t root_words;                /* Its size, its weight and its cells. */

    uint32_t lattice, additions, roots; /* Offsets. The triangles are the first additions. */
} fixed_tables;

#endif
