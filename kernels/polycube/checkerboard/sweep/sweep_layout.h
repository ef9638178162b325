/* The tables with which sweep.h counts the sets of white cells that connect a skeleton. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_SWEEP_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SWEEP_SWEEP_LAYOUT_H

#include "common/pipeline_layout.h"
#include "polycube/checkerboard/lattice_layout.h"

enum { ORDER_STAGE = FIRST_OWN_STAGE, SWEEP_STAGE, FIRST_SEARCH_STAGE };

/* The fields of each cell of a skeleton that no sweep can take. */
enum { LINKS_FIELD, OPEN_FIELD, GRAPH_FIELDS };

enum {
    /* The variant of a sweep's queue is its front, or one of these. */
    NO_FRONT = 0,      /* No sweep can take these skeletons. */
    PACKED_FRONT = 16, /* Added to the front if the terms fit 16 bits. */
    MOST_PACKED_WHITES = 18,

    LEAST_FRONT = 2,
    MOST_PRIVATE_FRONT = 4, /* Wider ones have their states in the team's scratch memory. */
    MOST_FRONT = 7,
    MOST_SWEPT_TERMS = 20,
    MOST_TURN_WORDS = 5,

    /* Of all fronts together. */
    ALL_PARTITIONS = 1154,
    ALL_BLOCKS = 4138,
    ALL_SWAPS = 3072,

    MOST_WHITES = MOST_BLACKS * MAX_FACES,
};

/* A partition of the slots of a front is a state, and is numbered within its front. */
typedef struct {
    uint16_t alone; /* The state with slot 0 in a block of its own. */
    uint16_t first_block, block_count;
    uint16_t unused;
} front_partition;

typedef struct {
    uint16_t size;
    uint16_t joined;                   /* The state with slot 0 moved to this block. */
    uint32_t outside[MOST_TURN_WORDS]; /* The bits of a turn that belong to the other slots. */
} partition_block;

typedef struct {
    uint16_t a, b;
} state_pair;

typedef struct {
    uint32_t first_partition, partition_count;
    uint32_t swaps_end[MOST_FRONT]; /* Of the states that trade places when a slot does with 0. */
} front_layout;

/* For the skeletons of one size. */
typedef struct {
    uint32_t terms;
    uint32_t order_queue;
    uint32_t first_queue; /* For LEAST_FRONT. The wider ones follow, and then NO_FRONT. */
    uint32_t first_packed_queue;
    uint32_t widest;
    uint32_t most_shared; /* With more shared whites, a term might not fit 32 bits. */
} sweep_level;

typedef struct {
    sweep_level levels[MOST_BLACKS + 1];
    uint32_t scratch;
    uint32_t all_slots[MOST_TURN_WORDS]; /* The bits of a turn that belong to slots. */
    front_layout fronts[MOST_FRONT + 1];
    front_partition partitions[ALL_PARTITIONS];
    partition_block blocks[ALL_BLOCKS];
    state_pair swaps[ALL_SWAPS];

    /* The low and the high words of n choose k, modulo 2^64, at [k][n]. */
    uint32_t binomials[2][MOST_TERMS_IN_X][MOST_WHITES + 1];
    uint32_t first_long_binomial[MOST_TERMS_IN_X]; /* The least n that needs the high word. */
} sweep_tables;

#endif
