/* Simple proofs that a puzzle has no packing: a piece that fits nowhere, a cell that nothing
 * covers, or a volume or a balance of the checkerboard's colours that the pieces cannot have. A
 * search may need years to find out the same. */
#ifndef POLYA_PACKING_OBSTACLE_H
#define POLYA_PACKING_OBSTACLE_H

#include "packing/placements.h"

/* Needs no symmetries or roots. `reason` is written only if one is found. */
polya_status obstacle_find(fault *why, fault *reason, bool *is_found, const placement_set *all);

void obstacle_note(const polya_context *ctx, const fault *reason);

#endif
