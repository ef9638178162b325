/* How many units, or tasks, to cut an exact cover search into, from an estimate of its size. */
#ifndef POLYA_COVER_TREE_SIZE_H
#define POLYA_COVER_TREE_SIZE_H

#include "cover/problem.h"

/* Stored runs depend on the result, so it follows from the problem alone, by a fixed seed and in
 * integer arithmetic. Returns 0 when memory runs out. */
uint64_t cover_choose_units(const cover_problem *problem);

typedef struct {
    double nodes;
    double solutions; /* 0 if no random path ended in one. */
} tree_size;

/* For warnings: it may be off by orders of magnitude. Gives zeros when memory runs out. */
tree_size cover_estimate_size(const cover_problem *problem);

#endif
