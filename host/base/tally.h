/* A hash map from strings of 16-bit words to big integers, such as a cycle index. Entries are
 * numbered from 0 in the order of their first use, so a walk over them is reproducible, and a tally
 * also serves to number distinct keys. */
#ifndef POLYA_BASE_TALLY_H
#define POLYA_BASE_TALLY_H

#include "base/hash_map.h"

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t start;  /* Of the key, in the map's bytes. */
    size_t length; /* In words. */
    mpz_t value;
} tally_entry;

/* All zeros is the empty tally. */
typedef struct {
    tally_entry *entries;
    size_t count, capacity;
    size_t word_count; /* Of all keys. */
    hash_map numbers;  /* From a key to its entry's number. */
} tally;

void tally_clear(tally *all);

/* The number of the key's entry, or all->count if it has none. */
size_t tally_find(const tally *all, const uint16_t *key, size_t length);

/* The key's value, which starts as 0 and moves at the next call. NULL when memory runs out. */
mpz_ptr tally_at(tally *all, const uint16_t *key, size_t length);

static inline const uint16_t *tally_key(const tally *all, size_t entry)
{
    return (const uint16_t *)(all->numbers.bytes + all->entries[entry].start);
}

/* An estimate, which takes the last value as typical. */
uint64_t tally_bytes(const tally *all);

#endif
