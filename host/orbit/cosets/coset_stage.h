/* The stage that runs a list of cosets through count_cycles.cl.
 * Its sums have keys such as "1: 2^3 4^1": a number and a type, as in partial_index.h. */
#ifndef POLYA_ORBIT_COSETS_COSET_STAGE_H
#define POLYA_ORBIT_COSETS_COSET_STAGE_H

#include "job/plan.h"
#include "orbit/cosets/coset_list.h"

/* The list must outlive the plan. Returns false when memory runs out. */
bool coset_add_stage(plan *work, const coset_list *list);

#endif
