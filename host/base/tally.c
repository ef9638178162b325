#include "base/tally.h"

#include "base/array.h"

#include <stdlib.h>

void tally_clear(tally *all)
{
    for (size_t i = 0; i < all->count; i++)
        mpz_clear(all->entries[i].value);
    free(all->entries);
    hash_map_clear(&all->numbers);
    *all = (tally){0};
}

size_t tally_find(const tally *all, const uint16_t *key, size_t length)
{
    const uint32_t *number = hash_map_find(&all->numbers, key, length * sizeof *key);
    return number ? *number : all->count;
}

mpz_ptr tally_at(tally *all, const uint16_t *key, size_t length)
{
    /* Room comes first, so that a failure leaves no key without an entry. */
    if (all->count == all->capacity) {
        tally_entry *entries =
            array_reserve(all->entries, &all->capacity, all->count + 1, sizeof *entries);
        if (!entries)
            return NULL;
        all->entries = entries;
        all->numbers.value_size = sizeof(uint32_t);
    }
    uint32_t *number =
        all->count < UINT32_MAX ? hash_map_at(&all->numbers, key, length * sizeof *key) : NULL;
    if (!number)
        return NULL;
    if (all->numbers.count > all->count) {
        *number = (uint32_t)all->count++;
        tally_entry *made = &all->entries[*number];
        made->start = hash_map_key_start(&all->numbers, number);
        made->length = length;
        mpz_init(made->value);
        all->word_count += length;
    }
    return all->entries[*number].value;
}

uint64_t tally_bytes(const tally *all)
{
    const size_t limbs = all->count > 0 ? mpz_size(all->entries[all->count - 1].value) + 3 : 0;
    return all->count * (sizeof(tally_entry) + limbs * sizeof(mp_limb_t)) +
           hash_map_bytes(&all->numbers);
}
