/* Tables and worker state of count_cycles.cl. */
#ifndef POLYA_KERNELS_CYCLES_LAYOUT_H
#define POLYA_KERNELS_CYCLES_LAYOUT_H

#include "task_pool_layout.h"

enum { MAX_CYCLE_LEVELS = 63 }; /* Each at least doubles the order, which is below 2^63. */

/* The group as a product of levels: each element is one product of a permutation from each, with
 * the last level's applied first. Element numbers are in mixed radix, the last level lowest. */
typedef struct {
    uint64_t order;
    uint64_t unit_elements; /* Below 2^32. */
    uint32_t degree;
    uint32_t level_count;
    uint32_t level_sizes[MAX_CYCLE_LEVELS];
    uint32_t level_starts[MAX_CYCLE_LEVELS]; /* In permutations. */
} cycle_tables;

#define LEVEL_IMAGES(tables) ARRAY_AFTER(uint16_t, tables)

/* A tally of degree + 1 32-bit entries follows, and then three arrays of `degree` 16-bit points. */
typedef struct {
    pool_slot slot;
    uint64_t next, end; /* Element numbers. */
    uint32_t inner;     /* The last level's digit of `next`. */
    uint32_t unused;
} cycle_worker;

#endif
