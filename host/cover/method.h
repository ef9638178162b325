/* Which of the two searches suits an exact cover problem. The dense one, of cover_stage.h, spends
 * little on each option that is left at a node. The sparse one, of sparse_stage.h, spends more, but
 * only on those that go. The choice depends on the problem alone. */
#ifndef POLYA_COVER_METHOD_H
#define POLYA_COVER_METHOD_H

#include "cover/problem.h"

#define DENSE_METHOD "search"
#define SPARSE_METHOD "sparse"

/* Whether the dense search takes the problem as it stands. */
bool cover_suits_dense(const cover_problem *problem);

/* For a count, by a short trial. */
polya_status cover_choose_method(fault *why, const char **method, const cover_problem *problem);

#endif
