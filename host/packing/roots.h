/* Breaks the symmetry of a search. An item that all symmetries keep is covered by one placement, so
 * one placement of each orbit is enough, weighted by the orbit's size. What symmetry that placement
 * keeps is broken by the next item, and so on. */
#ifndef POLYA_PACKING_ROOTS_H
#define POLYA_PACKING_ROOTS_H

#include "packing/placements.h"

/* Fills the set's roots. There is at least one. */
polya_status roots_find(fault *why, placement_set *all);

/* The set of the symmetries that keep each of the root's placements. */
uint64_t root_symmetries(const placement_set *all, const packing_root *root);

#endif
