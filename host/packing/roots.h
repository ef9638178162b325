/* Breaks the symmetry of a packing search, by starting it from roots: a few forced placements, with
 * a weight. An item, a cell or a piece, that all symmetries keep is covered by one placement, so
 * one placement of each orbit is enough, weighted by the orbit's size. What symmetry that placement
 * keeps is broken by the next item, and so on. */
#ifndef POLYA_PACKING_ROOTS_H
#define POLYA_PACKING_ROOTS_H

#include "packing/placements.h"

/* Adds the symmetries that `up_to` allows, and at least one root. */
polya_status placements_add_roots(fault *why, placement_set *all, polya_up_to up_to);

/* The same after placements_find(). Clear it even if this fails. */
polya_status placements_with_roots(polya_context *ctx, placement_set *all,
                                   const polya_puzzle *puzzle, polya_up_to up_to);

/* The set of the symmetries that keep each of the root's placements. */
uint64_t root_symmetries(const placement_set *all, const packing_root *root);

#endif
