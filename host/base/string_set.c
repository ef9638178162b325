#include "base/string_set.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* A slot's 28 bits of hash place it in any table up to 2^28 slots, and spread it in larger ones. */
enum { START_BITS = 36, FIRST_SLOT_BITS = 8 };

static const uint64_t START_MASK = (UINT64_C(1) << START_BITS) - 1;

void string_set_clear(string_set *set)
{
    free(set->bytes);
    free(set->slots);
    *set = (string_set){0};
}

static size_t slot_count(const string_set *set)
{
    return set->slots ? (size_t)1 << set->slot_bits : 0;
}

static size_t home_of(uint64_t slot, size_t slot_bits)
{
    return (slot & ~START_MASK) >> (64 - slot_bits);
}

static bool double_slots(string_set *set)
{
    const size_t bits = larger(set->slot_bits + 1, FIRST_SLOT_BITS);
    uint64_t *slots = calloc((size_t)1 << bits, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < slot_count(set); i++) {
        size_t place = home_of(set->slots[i], bits);
        while (set->slots[i] && slots[place])
            place = (place + 1) & (((size_t)1 << bits) - 1);
        slots[place] |= set->slots[i];
    }
    free(set->slots);
    set->slots = slots;
    set->slot_bits = bits;
    return true;
}

bool string_set_add(string_set *set, bool *is_new, const uint8_t *string, size_t length)
{
    /* The room after the members also makes comparing any of them safe. */
    uint8_t *bytes = array_reserve(set->bytes, &set->byte_capacity, set->byte_count + length, 1);
    set->bytes = bytes ? bytes : set->bytes;
    if (!bytes || set->byte_count >= START_MASK ||
        (4 * set->count >= 3 * slot_count(set) && !double_slots(set)))
        return false;
    memcpy(bytes + set->byte_count, string, length);
    const uint64_t hash = crc32_z(0, string, length) * UINT64_C(0x9E3779B97F4A7C15) & ~START_MASK;
    size_t place = home_of(hash, set->slot_bits);
    for (; set->slots[place]; place = (place + 1) & (slot_count(set) - 1)) {
        if ((set->slots[place] & ~START_MASK) == hash &&
            memcmp(bytes + (set->slots[place] & START_MASK) - 1, string, length) == 0) {
            *is_new = false;
            return true;
        }
    }
    set->slots[place] = hash | (set->byte_count + 1);
    set->byte_count += length;
    set->count++;
    *is_new = true;
    return true;
}

uint64_t string_set_bytes(const string_set *set)
{
    return set->byte_count + slot_count(set) * sizeof *set->slots;
}
