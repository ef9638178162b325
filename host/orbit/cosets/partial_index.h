/* The cycle indices of cosets, while only a part of each is known. The host's search finds that
 * part, and the device's sums supply the rest.
 *
 * A partial index is a numbered list of terms. A term is a number of elements, times a cycle type,
 * times perhaps the whole index of another coset, so that an index which recurs is found once.
 *
 * Types here are reduced, so that they multiply without regard to the degree: fixed points are left
 * out, and if `counts_only`, a cycle of l points is written as l - 1 cycles of 2. */
#ifndef POLYA_ORBIT_COSETS_PARTIAL_INDEX_H
#define POLYA_ORBIT_COSETS_PARTIAL_INDEX_H

#include "base/context.h"
#include "job/sums.h"
#include "orbit/cycle_type.h"

enum { NO_INDEX = 0 };

/* Starts as zeros, but for `counts_only`. Indices are numbered from 1. */
typedef struct {
    bool counts_only;
    tally *terms; /* By number. A key is the other index's number, in two words, and the type. */
    size_t count, capacity;
} partial_indices;

void partial_indices_clear(partial_indices *all);

polya_status partial_index_new(fault *why, partial_indices *all, uint32_t *number);

/* Adds a term whose type is that of `element`, times the index `other` or NO_INDEX. */
polya_status partial_index_add(fault *why, partial_indices *all, uint32_t number,
                               mpz_srcptr elements, const uint16_t *element, uint32_t degree,
                               uint32_t other);

/* The partial indices with the device's sums added in, and multiplied out on demand. */
typedef struct {
    polya_context *ctx;
    const partial_indices *partial;
    tally *indices;
    bool *is_expanded;
} index_expansion;

/* Clear it even if this fails. */
polya_status expansion_start(polya_context *ctx, index_expansion *made, const partial_indices *all,
                             const sums *from_device);
void expansion_clear(index_expansion *self);

/* Writes a group's cycle index, in which all cycles have length 1 if `counts_only`.
 * Gives POLYA_ECHECK unless its elements add up to `order`. */
polya_status expansion_index(index_expansion *self, tally *index, uint32_t number, uint32_t degree,
                             mpz_srcptr order);

#endif
