/* The symmetries of a puzzle: those of its figure that keep its optional cells, its colours and
 * its pre-placed pieces, and reflections only if the pieces are their own mirror image. If pieces
 * do not flip, neither does the figure. */
#ifndef POLYA_PACKING_SYMMETRY_H
#define POLYA_PACKING_SYMMETRY_H

#include "packing/placements.h"

/* Fills the set's images and their counts. */
polya_status symmetries_find(fault *why, placement_set *all, polya_up_to up_to);

#endif
