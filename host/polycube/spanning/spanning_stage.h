/* The stage that sums the series of skeletons by the axes that they span. It lays out the queues,
 * tables and tasks of count_spanning.cl. */
#ifndef POLYA_POLYCUBE_SPANNING_SPANNING_STAGE_H
#define POLYA_POLYCUBE_SPANNING_SPANNING_STAGE_H

#include "job/plan.h"

#include "polycube/spanning/spanning_layout.h"

/* The weight of a skeleton with no symmetry. Every division of it is checked. */
#define SPANNING_SCALE (UINT32_C(3) * 3 * 3 * 3 * 5 * 5 * 7 * 7 << 15)

/* The size of the largest skeletons. */
uint32_t spanning_largest(uint32_t cells);

/* Serves every dimension up to `most_axes`. Returns false when memory runs out. */
bool spanning_add_stage(plan *work, uint32_t cells, uint32_t most_axes, bool is_other_split);

/* One term of the sum in a series slot of spanning_layout.h. */
void spanning_term(mpz_t term, const sums *total, uint32_t slot, uint32_t axes, uint32_t whites);

#endif
