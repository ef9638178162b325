#include "grid/cell_set.h"

#include <stdlib.h>

struct cell_entry {
    cell_set key;
    uint64_t value;
};

cell_set cells_image(cell_set of, const cell_set *images)
{
    cell_set image = {0, 0};
    for (; of.low; of.low &= of.low - 1)
        image = cells_union(image, images[__builtin_ctzll(of.low)]);
    for (; of.high; of.high &= of.high - 1)
        image = cells_union(image, images[64 + __builtin_ctzll(of.high)]);
    return image;
}

void cell_table_clear(cell_table *table)
{
    free(table->entries);
    *table = (cell_table){0};
}

static bool is_used(const struct cell_entry *entry)
{
    return (entry->key.low | entry->key.high) != 0;
}

static struct cell_entry *entry_for(const cell_table *table, cell_set key)
{
    const uint64_t mixed = (key.low ^ key.low >> 29) * UINT64_C(0x9E3779B97F4A7C15) +
                           key.high * UINT64_C(0xC2B2AE3D27D4EB4F);
    for (size_t place = mixed >> 36;; place++) {
        struct cell_entry *entry = &table->entries[place & (table->capacity - 1)];
        if (!is_used(entry) || cells_are_equal(entry->key, key))
            return entry;
    }
}

const uint64_t *cell_table_find(const cell_table *table, cell_set key)
{
    const struct cell_entry *entry = table->count > 0 ? entry_for(table, key) : NULL;
    return entry && is_used(entry) ? &entry->value : NULL;
}

uint64_t *cell_table_at(cell_table *table, cell_set key)
{
    if (2 * table->count >= table->capacity) {
        const size_t capacity = table->capacity > 0 ? 4 * table->capacity : 256;
        const cell_table grown = {calloc(capacity, sizeof *table->entries), table->count, capacity};
        if (!grown.entries)
            return NULL;
        for (size_t i = 0; i < table->capacity; i++)
            if (is_used(&table->entries[i]))
                *entry_for(&grown, table->entries[i].key) = table->entries[i];
        free(table->entries);
        *table = grown;
    }
    struct cell_entry *entry = entry_for(table, key);
    table->count += !is_used(entry);
    entry->key = key;
    return &entry->value;
}
