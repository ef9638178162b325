/* Finds the greatest leaf of partition_tree.h. Only the children with the greatest key are visited.
 * Two leaves with one image give an automorphism, and children that automorphisms exchange are
 * visited once (McKay, "Practical graph isomorphism", 1981). */
#ifndef POLYA_ORBIT_CANON_PARTITION_SEARCH_H
#define POLYA_ORBIT_CANON_PARTITION_SEARCH_H

#include "base/context.h"
#include "orbit/canon/partition_tree.h"

typedef struct partition_search partition_search;

/* A search gives POLYA_ELIMIT after `most_steps`. Returns NULL when memory runs out. */
partition_search *partition_search_new(polya_context *ctx, const matrix_layout *layout,
                                       uint64_t most_steps);
void partition_search_free(partition_search *self);

/* Replaces the colouring, which is by places, by its greatest image. */
polya_status partition_search_raise(partition_search *self, uint8_t *colors);

/* How many elements keep that last colouring. The places must come by rows. */
void partition_search_count_symmetries(const partition_search *self, mpz_t symmetries);

#endif
