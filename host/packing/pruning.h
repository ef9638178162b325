/* Prepares the search of a burr: large pieces that interlock, with room to spare inside.
 *
 * It drops each placement that leaves no way to cover some cell or to place some piece, which may
 * be most of them. The rule knows no direction, so every symmetry keeps the rest. And it has the
 * search avoid branching on optional cells: leaving one empty decides next to nothing, the more so
 * the more holes there may be. Stored plans rest on both rules. */
#ifndef POLYA_PACKING_PRUNING_H
#define POLYA_PACKING_PRUNING_H

#include "packing/placements.h"

/* Whether the figure has both optional and required cells. */
bool placements_suit_pruning(const placement_set *all);

/* The set has no symmetries yet. It stops after a fixed amount of work, between two rounds. */
polya_status placements_prune(fault *why, placement_set *all);

#endif
