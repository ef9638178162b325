#include "base/tally.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

void tally_clear(tally *all)
{
    for (size_t i = 0; i < all->count; i++)
        mpz_clear(all->entries[i].value);
    free(all->entries);
    free(all->words);
    free(all->slots);
    *all = (tally){0};
}

static uint64_t hash_key(const uint16_t *key, size_t length)
{
    enum { CHUNK = sizeof(uint64_t) / sizeof *key };
    const uint64_t multiplier = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = length;
    size_t at = 0;
    for (uint64_t chunk = 0; at + CHUNK <= length; at += CHUNK) {
        memcpy(&chunk, key + at, sizeof chunk);
        hash = (hash ^ hash >> 29 ^ chunk) * multiplier;
    }
    for (; at < length; at++)
        hash = (hash ^ hash >> 29 ^ key[at]) * multiplier;
    return (hash ^ hash >> 29) * multiplier >> 32;
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *find_slot(const tally *all, const uint16_t *key, size_t length)
{
    for (uint64_t probe = hash_key(key, length);; probe++) {
        uint32_t *slot = &all->slots[probe & (all->slot_count - 1)];
        if (*slot == 0 || (all->entries[*slot - 1].length == length &&
                           memcmp(tally_key(all, *slot - 1), key, length * sizeof *key) == 0))
            return slot;
    }
}

size_t tally_find(const tally *all, const uint16_t *key, size_t length)
{
    const uint32_t slot = all->count > 0 ? *find_slot(all, key, length) : 0;
    return slot > 0 ? slot - 1 : all->count;
}

static bool double_slots(tally *all)
{
    const size_t count = larger(2 * all->slot_count, 4);
    uint32_t *slots = count <= UINT32_MAX ? calloc(count, sizeof *slots) : NULL;
    if (!slots)
        return false;
    free(all->slots);
    all->slots = slots;
    all->slot_count = count;
    for (size_t i = 0; i < all->count; i++)
        *find_slot(all, tally_key(all, i), all->entries[i].length) = (uint32_t)i + 1;
    return true;
}

mpz_ptr tally_at(tally *all, const uint16_t *key, size_t length)
{
    if (2 * all->count >= all->slot_count && !double_slots(all))
        return NULL;
    uint32_t *slot = find_slot(all, key, length);
    if (*slot > 0)
        return all->entries[*slot - 1].value;

    uint16_t *words =
        array_reserve(all->words, &all->word_capacity, all->word_count + length + 1, sizeof *words);
    if (!words)
        return NULL;
    all->words = words;
    tally_entry *entries =
        array_reserve(all->entries, &all->capacity, all->count + 1, sizeof *entries);
    if (!entries)
        return NULL;
    all->entries = entries;

    tally_entry *made = &entries[all->count++];
    *made = (tally_entry){.start = all->word_count, .length = length};
    mpz_init(made->value);
    memcpy(words + all->word_count, key, length * sizeof *key);
    all->word_count += length;
    *slot = (uint32_t)all->count;
    return made->value;
}

uint64_t tally_bytes(const tally *all)
{
    const size_t limbs = all->count > 0 ? mpz_size(all->entries[all->count - 1].value) + 3 : 0;
    return all->count * (sizeof(tally_entry) + limbs * sizeof(mp_limb_t)) +
           all->word_count * sizeof *all->words + all->slot_count * sizeof *all->slots;
}
