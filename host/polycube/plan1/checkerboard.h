/* The stages that count by the checkerboard method: all fixed polycubes, and those with a mirror
 * through the centres of cells. */
#ifndef POLYA_POLYCUBE_PLAN1_CHECKERBOARD_H
#define POLYA_POLYCUBE_PLAN1_CHECKERBOARD_H

#include "job/plan.h"

/* These return false when memory runs out. */
bool plan1_add_fixed_stage(plan *work, uint32_t cells, bool is_other_split);
bool plan1_add_mirrored_stage(plan *work, uint32_t cells, bool is_other_split);

/* The count for n cells. These return false if the sums cannot be right. */
bool plan1_fixed_count(mpz_t count, const sums *total, uint32_t n);
bool plan1_mirrored_count(mpz_t count, const sums *total, bool is_edge_mirror, uint32_t n);

#endif
