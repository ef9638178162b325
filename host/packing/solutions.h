/* The packings of a puzzle, one at a time. */
#ifndef POLYA_PACKING_SOLUTIONS_H
#define POLYA_PACKING_SOLUTIONS_H

#include "packing/assembly.h"

/* Valid until the next call; NULL at the end. */
polya_status packings_next(polya_packings *packings, const packing **found);

/* How many there are, once the search has ended and not at a limit; until then UINT64_MAX. */
uint64_t packings_total(const polya_packings *packings);

/* Counts the classes by finding them, and stops at `limit`. */
polya_status packings_count_found(polya_context *ctx, uint64_t *count, const polya_puzzle *puzzle,
                                  polya_up_to up_to, uint64_t limit);

const polya_puzzle *packings_puzzle(const polya_packings *packings);

#endif
