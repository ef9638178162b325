/* What the host and grow_frontier.cl exchange.
 * A shape is a list of cells, each x | y << 5 | z << 10, with least coordinates 0. */
#ifndef POLYA_KERNELS_FRONTIER_LAYOUT_H
#define POLYA_KERNELS_FRONTIER_LAYOUT_H

#include "portable.h"

enum {
    FRONTIER_MAX_CELLS = 20,
    FRONTIER_AXIS_BITS = 5,
    FRONTIER_MAX_CHILDREN = 4 * FRONTIER_MAX_CELLS, /* A shape of n cells has 4n + 2 free faces. */
    FRONTIER_MAX_BATCH = 1 << 19,                   /* Keeps a launch's tallies below 2^32. */
};

typedef struct {
    uint32_t cells;       /* Of each parent. */
    uint32_t next_parent; /* May overshoot parent_end. */
    uint32_t parent_end;
    uint32_t keeps_children;
    uint32_t child_count;
    uint32_t child_limit; /* No parent is begun once more children than this are kept. */

    /* The children found, in three senses. */
    uint32_t fixed, free, achiral;
} frontier_batch;

#endif
