/* Writes a puzzle's placements as the tables of search_packings.cl, as a stage of a plan. */
#ifndef POLYA_PACKING_PACKING_STAGE_H
#define POLYA_PACKING_PACKING_STAGE_H

#include "cover/cover_stage.h"
#include "packing/placements.h"

/* By polya_up_to: the sums over all packings of the symmetries that keep each. */
extern const char *const packing_sum_keys[PACKING_TOTALS];

/* A list's records are a root, a number of placements, and then they. */
polya_status packing_add_stage(fault *why, plan *work, const placement_set *all,
                               search_purpose purpose);

#endif
