/* Cycle indices that are known in part. An account stands for a coset, and holds terms: a number of
 * elements, times a type, times perhaps the index of a later account.
 *
 * Types here are reduced, so that they multiply without regard to the degree: fixed points are left
 * out, and if `counts_only`, a cycle of l points is written as l - 1 cycles of 2. */
#ifndef POLYA_ORBIT_COSETS_PARTIAL_INDEX_H
#define POLYA_ORBIT_COSETS_PARTIAL_INDEX_H

#include "base/context.h"
#include "job/sums.h"
#include "orbit/cycle_type.h"

enum { NO_ACCOUNT = 0 };

/* Starts as zeros, but for `counts_only`. Accounts are numbered from 1. */
typedef struct {
    bool counts_only;
    tally *terms; /* By account; a key is the other account, in two words, and then the type. */
    size_t count, capacity;
} accounts;

void accounts_clear(accounts *all);

polya_status accounts_open(fault *why, accounts *all, uint32_t *account);

/* Adds a term whose type is that of `element`. */
polya_status accounts_add(fault *why, accounts *all, uint32_t account, mpz_srcptr elements,
                          const uint16_t *element, uint32_t degree, uint32_t other);

/* The accounts with the device's sums added in, and multiplied out on demand. */
typedef struct {
    polya_context *ctx;
    const accounts *book;
    tally *indices;
    bool *is_settled;
} settlement;

/* Clear it even if this fails. */
polya_status settlement_start(polya_context *ctx, settlement *made, const accounts *all,
                              const sums *from_device);
void settlement_clear(settlement *self);

/* Writes a group's cycle index, in which all cycles have length 1 if `counts_only`.
 * Gives POLYA_ECHECK unless its elements add up to `order`. */
polya_status settlement_index(settlement *self, tally *index, uint32_t account, uint32_t degree,
                              mpz_srcptr order);

#endif
