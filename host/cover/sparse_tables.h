/* Compiles an exact cover problem into the tables of kernels/cover/sparse_layout.h. The problem is
 * one that DLX can state: no option has a weight, or names an item twice. */
#ifndef POLYA_COVER_SPARSE_TABLES_H
#define POLYA_COVER_SPARSE_TABLES_H

#include "cover/problem.h"

#include "cover/sparse_layout.h"

typedef enum {
    ALL_BOUNDS,
    UPPER_BOUNDS /* Bounded items need no use. The tree is then that of the dense search. */
} sparse_bounds;

/* For the caller to free; NULL when memory runs out. `units` is left 0. */
sparse_tables *sparse_compile(const cover_problem *problem, sparse_bounds bounds);

#endif
