/* Turns the sums of the spanning stage into those of one dimension, as the fixed stage would give
 * them there. */
#ifndef POLYA_POLYCUBE_SPANNING_SPANNING_SUMS_H
#define POLYA_POLYCUBE_SPANNING_SPANNING_SUMS_H

#include "polycube/checkerboard/colorings.h"

/* Describes what spanning_sums_in() gives. */
coloring_table spanning_colorings(void);

/* Fills `found`, which starts empty, and checks its balance. The stage must have served this
 * dimension. */
polya_status spanning_sums_in(fault *why, sums *found, const sums *total, uint32_t cells,
                              uint32_t dimension);

#endif
