/* Shortens the visit of a group's elements for its cycle index. Conjugate cosets have the same
 * cycle types, so it splits the group into cosets and keeps one of each conjugate set, with a
 * weight. */
#ifndef POLYA_ORBIT_COSETS_COSET_SEARCH_H
#define POLYA_ORBIT_COSETS_COSET_SEARCH_H

#include "orbit/cosets/coset_list.h"
#include "orbit/cosets/partial_index.h"

/* Takes over `whole`. The partial index `index_number` is its cycle index, once the device has
 * visited the cosets that this adds to `list`. */
polya_status coset_search(polya_context *ctx, partial_indices *partial, coset_list *list,
                          chain *whole, uint32_t index_number);

#endif
