/* The tables of count_spanning.cl, and the rows of its sums. */
#ifndef POLYA_KERNELS_POLYCUBE_SPANNING_SPANNING_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_SPANNING_SPANNING_LAYOUT_H

#include "polycube/checkerboard/sweep/sweep_layout.h"

enum { SURVEY_STAGE = FIRST_SEARCH_STAGE, LEAF_CHILD_STAGE, CORE_CHILD_STAGE };

enum {
    MOST_SPANNING_BLACKS = 9,
    WALL_BITS = 16,

    /* Of any skeleton that is visited: a path of eight cells has so many, and so has a core of nine
     * with a triangle at each end. */
    MOST_WALLS = 14,
    SPANNING_TERMS = 2 * MOST_SPANNING_BLACKS + 1,

    /* A skeleton of the largest size is shared equally among its leaves. Any number of them
     * divides this. */
    LEAF_SHARES = 840,

    SPANNING_CELL_FIELDS = 2,
    SPANNING_EXTRAS = 2, /* After the cells: the frame and the weight. */
};

/* What is counted on the skeletons one short of the largest. */
enum {
    AXIAL_LEAVES,    /* Two steps along one of its axes. */
    DIAGONAL_LEAVES, /* A step along each of two. */
    FREE_WHITES,     /* Each bears a leaf that takes one new axis. */
    BEARERS,         /* Each cell bears those that take only new axes. */
    LEAF_COUNTS
};

/* A series is summed by the axes that the skeleton spans, and in a series slot: its size less 1, or
 * one of the counts above, with that as a further factor. Row 0 is FAULT_ROW. */
enum {
    FIRST_LEAF_SLOT = MOST_SPANNING_BLACKS,
    ROWS_OF_A_SLOT = (MOST_WALLS + 1) * SPANNING_TERMS,
    SPANNING_ROWS = 1 + (FIRST_LEAF_SLOT + LEAF_COUNTS) * ROWS_OF_A_SLOT,
};

typedef struct {
    uint32_t node_queue, leaf_child_queue, core_child_queue;
} spanning_level;

typedef struct {
    pipeline_tables pipeline;
    sweep_tables sweep;
    spanning_level levels[MOST_SPANNING_BLACKS];

    uint32_t largest;           /* The size of the largest skeletons. */
    uint32_t most_axes;         /* Skeletons that span more are left out. */
    uint32_t root_size;         /* All skeletons up to this are roots. */
    uint32_t root_words, roots; /* A root is its size and then its fields. The last is an offset. */
} spanning_tables;

#endif
