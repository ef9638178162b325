/* The library's hash map, from byte strings to values of one size. A hash only finds the slot, and
 * the full key decides. Nothing is ever removed singly.
 *
 * Entries lie end to end in one array, in the order of their arrival, so that a set of millions of
 * short keys costs little more than the keys: a byte and 1.3 to 2.7 slots of 8 bytes for each. */
#ifndef POLYA_BASE_HASH_MAP_H
#define POLYA_BASE_HASH_MAP_H

#include <stddef.h>
#include <stdint.h>

/* Starts as zeros, but for `value_size`. Where that is 0, the map is a set. */
typedef struct {
    size_t value_size;
    size_t count;
    uint8_t *bytes; /* An entry is its key's size, its value, and its key. */
    size_t byte_count, byte_capacity;
    uint64_t *slots; /* The top bits of a hash, and where the value starts in `bytes`; or 0. */
    size_t slot_bits;
} hash_map;

/* Both leave it empty and ready for use. Resetting keeps the memory. */
void hash_map_clear(hash_map *map);
void hash_map_reset(hash_map *map);

/* The key's value, or NULL if the key is absent. */
const void *hash_map_find(const hash_map *map, const void *key, size_t key_size);

/* The key's value, which starts as zeros and moves at the next call. A new key raises `count`.
 * Returns NULL when memory runs out, or the entries pass 64 GiB. */
void *hash_map_at(hash_map *map, const void *key, size_t key_size);

/* Where in `bytes` the key of that value starts, for good. It is aligned as the value is. */
static inline size_t hash_map_key_start(const hash_map *map, const void *value)
{
    return (size_t)((const uint8_t *)value - map->bytes) + map->value_size;
}

/* The memory in use. */
uint64_t hash_map_bytes(const hash_map *map);

#endif
