/* What the host and greatest_colorings.cl exchange: a group's stabiliser chain, a batch of
 * colourings to test, and the state of a test that outlasts its launch. */
#ifndef POLYA_KERNELS_ORBIT_COLORINGS_LAYOUT_H
#define POLYA_KERNELS_ORBIT_COLORINGS_LAYOUT_H

#include "common/portable.h"
#include "common/receipt_layout.h"

/* A level of a stabiliser chain. Choosing one of its permutations decides the colours of the points
 * base..end-1. The first permutation is the identity. */
typedef struct {
    uint32_t base, end;
    uint32_t size;
    uint32_t start; /* In permutations. */
} coloring_level;

typedef struct {
    launch_receipt receipt;
    uint32_t count;
    uint32_t next; /* May overshoot. */
    uint32_t finished;
    uint32_t steps; /* That each worker may take in this launch, in points. */
    uint32_t degree, level_count;
    uint32_t state_stride;
} coloring_batch;

/* The next choice of each level follows, in 16 bits, and then a colouring for each level. */
typedef struct {
    uint32_t is_busy;
    uint32_t candidate;
    uint32_t top; /* Earlier levels choose the identity. */
    uint32_t level;
    uint32_t has_sibling; /* The level's colouring is that of an earlier choice. */
} coloring_search;

#endif
