/* Open addressing with linear probing, at most three quarters full. A slot keeps 28 bits of its
 * key's hash, so neither growing nor passing over another key reads the entries. Those bits place
 * it in any table of up to 2^28 slots, and spread it evenly in a larger one. */
#include "base/hash_map.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { START_BITS = 36, FIRST_SLOT_BITS = 2, WORD = sizeof(uint64_t) };

/* The byte before a value is the key's size, or LONG_KEY with the size in a size_t before it. */
enum { LONG_KEY = UINT8_MAX };

static const uint64_t START_MASK = (UINT64_C(1) << START_BITS) - 1;

static size_t slot_count(const hash_map *map)
{
    return map->slots ? (size_t)1 << map->slot_bits : 0;
}

void hash_map_clear(hash_map *map)
{
    free(map->bytes);
    free(map->slots);
    *map = (hash_map){.value_size = map->value_size};
}

void hash_map_reset(hash_map *map)
{
    if (map->slots)
        memset(map->slots, 0, slot_count(map) * sizeof *map->slots);
    map->count = map->byte_count = 0;
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static uint64_t word_at(const uint8_t *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* The bits that a slot keeps. The last word of a key may overlap the one before. */
static inline uint64_t hash_key(const uint8_t *key, size_t size)
{
    uint64_t hash = mix(0, size);
    for (size_t at = 0; at + WORD < size; at += WORD)
        hash = mix(hash, word_at(key + at));
    uint64_t last = size >= WORD ? word_at(key + size - WORD) : 0;
    for (size_t at = 0; size < WORD && at < size; at++)
        last = last << 8 | key[at];
    return mix(mix(hash, last), 0) & ~START_MASK;
}

/* Most keys are a word or two, for which a call of memcmp() costs as much as the search. */
static bool are_equal(const uint8_t *a, const uint8_t *b, size_t size)
{
    if (size < WORD || size > (size_t)2 * WORD)
        return memcmp(a, b, size) == 0;
    return word_at(a) == word_at(b) && word_at(a + size - WORD) == word_at(b + size - WORD);
}

static size_t key_size_before(const uint8_t *value)
{
    size_t size = value[-1];
    if (size == LONG_KEY)
        memcpy(&size, value - 1 - sizeof size, sizeof size);
    return size;
}

static size_t home_of(uint64_t slot, size_t slot_bits)
{
    return (slot & ~START_MASK) >> (64 - slot_bits);
}

/* The slot that holds the key, or the empty one where it belongs. */
static inline uint64_t *find_slot(const hash_map *map, uint64_t hash, const void *key, size_t size)
{
    const size_t last = ((size_t)1 << map->slot_bits) - 1;
    for (size_t place = home_of(hash, map->slot_bits);; place = (place + 1) & last) {
        uint64_t *slot = &map->slots[place];
        if (*slot == 0)
            return slot;
        if ((*slot & ~START_MASK) != hash)
            continue;
        const uint8_t *value = map->bytes + (*slot & START_MASK);
        if (key_size_before(value) == size && are_equal(value + map->value_size, key, size))
            return slot;
    }
}

const void *hash_map_find(const hash_map *map, const void *key, size_t key_size)
{
    const uint64_t slot = map->slots ? *find_slot(map, hash_key(key, key_size), key, key_size) : 0;
    return slot ? map->bytes + (slot & START_MASK) : NULL;
}

static bool double_slots(hash_map *map)
{
    const size_t old_count = slot_count(map);
    const size_t bits = larger(map->slot_bits + 1, FIRST_SLOT_BITS);
    uint64_t *slots = calloc((size_t)1 << bits, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < old_count; i++) {
        if (map->slots[i] == 0)
            continue;
        size_t place = home_of(map->slots[i], bits);
        while (slots[place])
            place = (place + 1) & (((size_t)1 << bits) - 1);
        slots[place] = map->slots[i];
    }
    free(map->slots);
    map->slots = slots;
    map->slot_bits = bits;
    return true;
}

/* Returns where the value starts, which is never 0, or else 0 when there is no room. */
static size_t append_entry(hash_map *map, const void *key, size_t key_size)
{
    /* A type's alignment divides its size, so the size's lowest bit serves. */
    const size_t alignment = larger(map->value_size & -map->value_size, 1);
    const size_t header = key_size < LONG_KEY ? 1 : 1 + sizeof key_size;
    const size_t start = (map->byte_count + header + alignment - 1) & -alignment;
    const size_t end = start + map->value_size + key_size;
    uint8_t *bytes =
        start <= START_MASK ? array_reserve(map->bytes, &map->byte_capacity, end, 1) : NULL;
    if (!bytes)
        return 0;
    if (key_size >= LONG_KEY)
        memcpy(bytes + start - header, &key_size, sizeof key_size);
    bytes[start - 1] = (uint8_t)smaller(key_size, LONG_KEY);
    memset(bytes + start, 0, map->value_size);
    memcpy(bytes + start + map->value_size, key, key_size);
    map->bytes = bytes;
    map->byte_count = end;
    return start;
}

void *hash_map_at(hash_map *map, const void *key, size_t key_size)
{
    if (4 * map->count >= 3 * slot_count(map) && !double_slots(map))
        return NULL;
    const uint64_t hash = hash_key(key, key_size);
    uint64_t *slot = find_slot(map, hash, key, key_size);
    if (*slot == 0) {
        const size_t start = append_entry(map, key, key_size);
        if (start == 0)
            return NULL;
        *slot = hash | start;
        map->count++;
    }
    return map->bytes + (*slot & START_MASK);
}

uint64_t hash_map_bytes(const hash_map *map)
{
    return map->byte_count + slot_count(map) * sizeof *map->slots;
}
