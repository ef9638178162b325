/* The packings of a puzzle, one at a time. */
#ifndef POLYA_PACKING_SOLUTIONS_H
#define POLYA_PACKING_SOLUTIONS_H

#include "packing/assembly.h"

/* Valid until the next call; NULL at the end. */
polya_status packings_next(polya_packings *packings, const packing **found);

const polya_puzzle *packings_puzzle(const polya_packings *packings);

#endif
