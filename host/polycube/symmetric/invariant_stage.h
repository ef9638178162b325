/* The stage that counts the fixed polycubes with each symmetry in searched_symmetries
 * (polycube/symmetries.h), with count_invariant.cl. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_INVARIANT_STAGE_H
#define POLYA_POLYCUBE_SYMMETRIC_INVARIANT_STAGE_H

#include "polycube/checkerboard_search.h"
#include "polycube/symmetries.h"

/* Returns false when memory runs out. */
bool invariant_add_stage(plan *work, uint32_t cells, burnside_terms needed, bool is_other_split);

/* The fixed polycubes of n cells that the stage found for one member of a class. */
void invariant_count(mpz_t count, const sums *total, symmetry_class_id id, uint32_t n);

#endif
