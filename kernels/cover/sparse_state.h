/* A partial exact cover that is changed in place, for the host and for search_sparse.cl on CPUs.
 *
 * Taking an option removes those that conflict with it, and each removal lowers the keys of that
 * option's items. Stacks record both, so going back costs what going on did, and nothing is spent
 * on the rest of the problem. Columns are never reordered: the state after some choices is the same
 * whatever was tried before, as tasks require.
 *
 * `work` counts steps of about a nanosecond. The number of tasks follows from it, so its terms are
 * part of plan 2 of covers. */
#ifndef POLYA_KERNELS_COVER_SPARSE_STATE_H
#define POLYA_KERNELS_COVER_SPARSE_STATE_H

#include "common/unrolling.h"
#include "sparse_layout.h"

#ifndef __OPENCL_C_VERSION__
#include <stdbool.h>
#endif

enum { WORK_OF_LOOP = 4 }; /* Besides its turns. */

typedef struct {
    DEVICE_MEMORY const sparse_tables *tables;
    DEVICE_MEMORY const sparse_item *items;
    DEVICE_MEMORY const uint32_t *starts, *entries, *columns;
    DEVICE_MEMORY int32_t *keys;
    DEVICE_MEMORY sparse_level *levels;
    DEVICE_MEMORY int32_t *block_keys; /* The least of each block, or 0 if that has changed. */
    DEVICE_MEMORY uint32_t *uses, *removed, *taken, *urgent;
    DEVICE_MEMORY uint8_t *is_removed;
    uint32_t block_bits;
    uint32_t most_free; /* SPARSE_MOST_FREE, or 0 to visit each solution. */
    uint64_t work;
    sparse_position at; /* For the caller to store in the worker. */
} sparse_search;

INLINE sparse_search sparse_open(DEVICE_MEMORY const sparse_tables *tables,
                                 DEVICE_MEMORY sparse_worker *worker, bool is_listing)
{
    sparse_search self = {.tables = tables,
                          .items = TABLE_AT(sparse_item, tables, items),
                          .starts = TABLE_AT(uint32_t, tables, starts),
                          .entries = TABLE_AT(uint32_t, tables, entries),
                          .columns = TABLE_AT(uint32_t, tables, columns),
                          .keys = ARRAY_AFTER(int32_t, worker),
                          .block_bits = tables->block_bits,
                          .most_free = is_listing ? 0 : SPARSE_MOST_FREE,
                          .at = worker->position};
    self.levels =
        (DEVICE_MEMORY sparse_level *)(self.keys + (tables->block_count << tables->block_bits));
    self.block_keys = (DEVICE_MEMORY int32_t *)(self.levels + tables->most_depth);
    self.uses = (DEVICE_MEMORY uint32_t *)(self.block_keys + tables->block_count);
    self.removed = self.uses + tables->item_count;
    self.taken = self.removed + tables->option_count + 1;
    self.urgent = self.taken + tables->most_taken;
    self.is_removed = (DEVICE_MEMORY uint8_t *)(self.urgent + tables->most_urgent);
    return self;
}

INLINE uint32_t sparse_options_left(const sparse_search *self)
{
    return self->tables->option_count - self->at.top.removed;
}

INLINE bool sparse_is_ready(const sparse_search *self)
{
    return self->at.ready_keys == self->tables->block_count << self->block_bits;
}

/* Gives one more block its first keys. */
INLINE void sparse_prepare(sparse_search *self)
{
    for (uint32_t i = 0; i < 1U << self->block_bits; i++) {
        const uint32_t item = self->at.ready_keys++;
        int32_t key = SPARSE_MET;
        if (item < self->tables->item_count) {
            const sparse_item own = self->items[item];
            key = (int32_t)(self->items[item + 1].column - own.column) +
                  (own.least > 0 ? -(int32_t)own.least : SPARSE_MET);
        }
        self->keys[item] = key;
        if (key <= 0)
            self->urgent[self->at.top.urgent++] = item;
    }
    self->work += 1U << self->block_bits;
}

/* Removes the option that lies just above the stack of removed ones, and is marked already. Returns
 * false if one of its items has too few options then. */
INLINE bool sparse_remove_next(sparse_search *self)
{
    const uint32_t option = self->removed[self->at.top.removed++];
    const uint32_t first = self->starts[option];
    const uint32_t end = self->starts[option + 1];
    const uint32_t block_bits = self->block_bits;
    uint32_t urgent = self->at.top.urgent;
    uint32_t signs = 0;
    for (uint32_t entry = first; entry < end; entry++) {
        const uint32_t item = self->entries[entry];
        const int32_t key = --self->keys[item];
        self->block_keys[item >> block_bits] = 0;
        self->urgent[urgent] = item;
        urgent += key == 0;
        signs |= (uint32_t)key;
    }
    self->at.top.urgent = urgent;
    self->work += WORK_OF_LOOP + end - first;
    return signs >> 31 == 0;
}

/* Makes the last removed option possible again. Returns how many keys rose from 0. */
INLINE uint32_t sparse_restore_last(sparse_search *self)
{
    const uint32_t option = self->removed[--self->at.top.removed];
    const uint32_t first = self->starts[option];
    const uint32_t end = self->starts[option + 1];
    const uint32_t block_bits = self->block_bits;
    uint32_t relieved = 0;
    self->is_removed[option] = false;
    for (uint32_t entry = first; entry < end; entry++) {
        const uint32_t item = self->entries[entry];
        relieved += self->keys[item]++ == 0;
        self->block_keys[item >> block_bits] = 0;
    }
    self->work += WORK_OF_LOOP + end - first;
    return relieved;
}

/* Marks up to `wanted` possible options of the item, but for those of the colour, if that is not 0.
 * It lays them above the stack of removed ones, and returns where they end. */
INLINE uint32_t sparse_gather(sparse_search *self, uint32_t item, uint32_t color, uint32_t wanted)
{
    DEVICE_MEMORY const uint32_t *colors = TABLE_AT(uint32_t, self->tables, column_colors);
    const uint32_t first = self->items[item].column;
    const uint32_t end = self->items[item + 1].column;
    const uint32_t full = self->at.top.removed + wanted;
    uint32_t top = self->at.top.removed;
    uint32_t place = first;
    for (; place < end && top < full; place++) {
        if (color != 0 && colors[place] == color)
            continue;
        const uint32_t option = self->columns[place];
        self->removed[top] = option;
        top += !self->is_removed[option];
        self->is_removed[option] = true;
    }
    self->work += WORK_OF_LOOP + place - first;
    return top;
}

/* Adds a use to each item of the option if `change` is 1, and takes it back if that is -1. */
INLINE void sparse_use_items(sparse_search *self, uint32_t option, int32_t change)
{
    const uint32_t first = self->starts[option];
    const uint32_t end = self->starts[option + 1];
    for (uint32_t entry = first; entry < end; entry++) {
        const uint32_t item = self->entries[entry];
        const uint32_t least = self->items[item].least;
        const uint32_t with_option = self->uses[item] + (change > 0);
        self->uses[item] += (uint32_t)change;
        self->keys[item] += change * ((with_option <= least) + (with_option == least) * SPARSE_MET);
        self->block_keys[item >> self->block_bits] = 0;
    }
    self->work += WORK_OF_LOOP + end - first;
}

/* For an item that has just been filled, or given its colour. Stops at a failure. */
INLINE void sparse_clear_column(sparse_search *self, uint32_t item, uint32_t color)
{
    const uint32_t end =
        sparse_gather(self, item, color, (uint32_t)(self->keys[item] - SPARSE_MET));
    bool is_possible = true;
    while (is_possible && self->at.top.removed < end)
        is_possible = sparse_remove_next(self);
    for (uint32_t place = self->at.top.removed; place < end; place++)
        self->is_removed[self->removed[place]] = false;
    self->at.has_failed = !is_possible;
}

/* Adds a possible or hidden option to the solution, and removes those that conflict with it. */
INLINE void sparse_take(sparse_search *self, uint32_t option)
{
    DEVICE_MEMORY const uint32_t *colors = TABLE_AT(uint32_t, self->tables, entry_colors);
    self->taken[self->at.top.taken++] = option;
    sparse_use_items(self, option, 1);
    if (!self->is_removed[option]) {
        self->is_removed[option] = true;
        self->removed[self->at.top.removed] = option;
        self->at.has_failed = !sparse_remove_next(self);
    }
    const uint32_t end = self->starts[option + 1];
    for (uint32_t entry = self->starts[option]; entry < end && !self->at.has_failed; entry++) {
        const uint32_t item = self->entries[entry];
        if (self->keys[item] > SPARSE_MET && self->uses[item] == self->items[item].most)
            sparse_clear_column(self, item, self->items[item].has_colors ? colors[entry] : 0);
    }
}

INLINE bool sparse_has_urgent(const sparse_search *self)
{
    return self->at.next_urgent < self->at.top.urgent && !self->at.has_failed;
}

/* Looks at the next urgent item. If it still has no option to spare, this takes them all. */
INLINE void sparse_force_next(sparse_search *self)
{
    const uint32_t item = self->urgent[self->at.next_urgent++];
    const uint32_t first = self->items[item].column;
    uint32_t place = first;
    for (; self->keys[item] == 0 && !self->at.has_failed; place++)
        if (!self->is_removed[self->columns[place]])
            sparse_take(self, self->columns[place]);
    self->at.has_failed |= self->keys[item] < 0;
    self->work += WORK_OF_LOOP + place - first;
}

INLINE void sparse_go_back(sparse_search *self, sparse_heights to)
{
    while (self->at.top.taken > to.taken)
        sparse_use_items(self, self->taken[--self->at.top.taken], -1);
    while (self->at.top.removed > to.removed)
        sparse_restore_last(self);
    self->at.top.urgent = self->at.next_urgent = to.urgent;
    self->at.has_failed = false;
}

#endif
