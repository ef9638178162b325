/* Finds the braids that take a failed trial to its contradiction. A rating applies every braid that
 * it meets, and most of those play no part. */
#ifndef POLYA_RATING_REFUTATION_H
#define POLYA_RATING_REFUTATION_H

#include "rating/rules.h"

/* Each of these in turn has a braid, and is deleted. Singles then fail after the last. */
typedef struct {
    size_t count;
    uint16_t targets[CANDIDATES];
} refutation;

/* Braids of up to `limit` variables must refute `trial`, a state that singles do not change. No
 * target of the result can be left out. */
void find_refutation(searcher *self, refutation *found, const state *trial, uint32_t limit);

/* As find_braid(), but the braid is a shortest one. */
bool find_shortest_braid(searcher *self, const state *base, uint32_t target, uint32_t limit);

#endif
