/* An estimate of the search's work, for comparing it with a sweep.
 *
 * Single random paths, which size the search's tasks, mostly die early in a tiling, and then fall
 * short by many orders of magnitude. So this follows a whole sample of each level of the tree, and
 * draws the next sample from all their children: Rubinstein's stochastic enumeration. */
#ifndef POLYA_PACKING_MEMO_SEARCH_SIZE_H
#define POLYA_PACKING_MEMO_SEARCH_SIZE_H

#include "packing/placements.h"

/* In the unit of work.h, with no symmetry taken out. It stops once the work passes `enough`. */
polya_status search_size_estimate(fault *why, uint64_t *work, const placement_set *all,
                                  uint64_t enough);

#endif
