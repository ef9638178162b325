/* The tree of the sparse search, for the host and for CPUs; wave_tree.h has it for GPUs. It is
 * Knuth's Algorithm M (The Art of Computer Programming, 7.2.2.1), on the counters of sparse_state.h
 * in place of links.
 *
 * A node first takes every forced option. It then branches on the first needy item of least key:
 * each child takes one of the item's options and does without those of later children, so no set of
 * options comes twice. Once no item is needy, it branches on those that could still be overfilled,
 * with a further child that takes nothing. Any subset of the options left after that will do. */
#ifndef POLYA_KERNELS_COVER_SPARSE_TREE_H
#define POLYA_KERNELS_COVER_SPARSE_TREE_H

#include "sparse_state.h"

#define SPARSE_NO_ITEM 0xFFFFFFFFU

typedef enum {
    SPARSE_GOES_ON,
    SPARSE_HAS_BRANCHED,  /* There is a new level, and none of its children has been entered. */
    SPARSE_HAS_SOLUTIONS, /* The taken options, with any subset of those that are left. */
    SPARSE_IS_DONE
} sparse_event;

#ifdef HAS_VECTOR_REGISTERS
INLINE int32_t sparse_least_key(__global const int32_t *keys, uint32_t count)
{
    int16 least = SPARSE_MET;
    for (uint i = 0; i < count / SPARSE_KEY_GROUP; i++)
        least = min(least, ((__global const int16 *)keys)[i]);
    const int8 eight = min(least.lo, least.hi);
    const int4 four = min(eight.lo, eight.hi);
    return min(min(four.x, four.y), min(four.z, four.w));
}
#else
INLINE int32_t sparse_least_key(DEVICE_MEMORY const int32_t *keys, uint32_t count)
{
    int32_t least = SPARSE_MET;
    for (uint32_t i = 0; i < count; i++)
        least = keys[i] < least ? keys[i] : least;
    return least;
}
#endif

/* Nothing is forced, so no key is below 1. Only the blocks that have changed are read. */
INLINE uint32_t sparse_neediest_item(sparse_search *self)
{
    const uint32_t block_size = 1U << self->block_bits;
    int32_t least = SPARSE_MET;
    uint32_t item = SPARSE_NO_ITEM;
    uint32_t block = 0;
    for (; block < self->tables->block_count && least > 1; block++) {
        const uint32_t first = block * block_size;
        if (self->block_keys[block] == 0) {
            self->block_keys[block] = sparse_least_key(self->keys + first, block_size);
            self->work += WORK_OF_LOOP + block_size / SPARSE_KEY_GROUP;
        }
        item = self->block_keys[block] < least ? first : item;
        least = self->block_keys[block] < least ? self->block_keys[block] : least;
    }
    while (item != SPARSE_NO_ITEM && self->keys[item] != least)
        item++;
    self->work += WORK_OF_LOOP + block + block_size / 2;
    return item;
}

/* Whether some of the options left to an item that is not needy exclude each other. */
INLINE bool sparse_is_binding(const sparse_search *self, uint32_t item)
{
    const uint32_t most = self->items[item].most;
    return self->uses[item] < most &&
           (uint32_t)(self->keys[item] - SPARSE_MET) > most - self->uses[item];
}

/* When none is needy: the first item that is binding, or while the options are too many to count at
 * once, that has any. One that a node has passed over cannot qualify below it. */
INLINE uint32_t sparse_optional_item(sparse_search *self)
{
    const uint32_t left = sparse_options_left(self);
    if (left == 0)
        return SPARSE_NO_ITEM;
    uint32_t item = 0;
    if (self->at.depth > 0 && self->levels[self->at.depth - 1].is_optional)
        item = self->levels[self->at.depth - 1].item;
    for (; item < self->tables->item_count; item++, self->work++)
        if (left > self->most_free ? self->keys[item] > SPARSE_MET : sparse_is_binding(self, item))
            return item;
    return SPARSE_NO_ITEM;
}

INLINE void sparse_branch(sparse_search *self, uint32_t item)
{
    const bool is_optional = self->keys[item] >= SPARSE_MET;
    const uint32_t children = (uint32_t)self->keys[item] % SPARSE_MET + 1;
    const child_range own = share_children(self->at.share, children);
    const sparse_heights before = self->at.top;
    for (const uint32_t end = sparse_gather(self, item, 0, children - is_optional);
         self->at.top.removed < end;)
        sparse_remove_next(self);
    self->levels[self->at.depth++] = (sparse_level){.share = own.of_each,
                                                    .before = before,
                                                    .hidden = self->at.top,
                                                    .item = item,
                                                    .is_optional = is_optional,
                                                    .next = own.first,
                                                    .stride = own.stride,
                                                    .end = children,
                                                    .children = children};
}

/* Enters the deepest level's next child. The options of earlier children become possible again,
 * unless one more use fills the item. */
INLINE void sparse_enter_child(sparse_search *self)
{
    DEVICE_MEMORY sparse_level *level = self->levels + self->at.depth - 1;
    const uint32_t child = level->next;
    level->next += level->stride;
    sparse_go_back(self, level->hidden);
    self->at.next_urgent = level->before.urgent;
    self->at.share = level->share;
    self->at.is_leaving = false;
    if (level->is_optional && child == 0)
        return;
    const uint32_t place = level->before.removed + level->children - 1 - child;
    const sparse_item item = self->items[level->item];
    if (item.has_colors || self->uses[level->item] + 1 < item.most) {
        while (self->at.top.removed > place + 1)
            self->at.top.urgent -= sparse_restore_last(self);
        level->hidden = self->at.top;
    }
    sparse_take(self, self->removed[place]);
}

/* Leaves the deepest level. The root keeps its forced options, for the next task. */
INLINE void sparse_leave_level(sparse_search *self)
{
    sparse_go_back(self, self->levels[--self->at.depth].before);
}

/* Begins at the root, with no level open. */
INLINE void sparse_start(sparse_search *self, tree_share share)
{
    self->at.share = share;
    self->at.is_leaving = false;
}

/* A step's work is at most in proportion to the problem's size. */
INLINE sparse_event sparse_step(sparse_search *self)
{
    if (self->at.is_leaving || self->at.has_failed) {
        if (self->at.depth == 0)
            return SPARSE_IS_DONE;
        DEVICE_MEMORY const sparse_level *level = self->levels + self->at.depth - 1;
        self->at.is_leaving = true;
        if (level->next < level->end)
            sparse_enter_child(self);
        else
            sparse_leave_level(self);
        return SPARSE_GOES_ON;
    }
    if (sparse_has_urgent(self)) {
        sparse_force_next(self);
        return SPARSE_GOES_ON;
    }
    self->at.is_leaving = true;
    uint32_t item = sparse_neediest_item(self);
    if (item == SPARSE_NO_ITEM)
        item = sparse_optional_item(self);
    if (item == SPARSE_NO_ITEM)
        return share_counts_leaf(self->at.share) ? SPARSE_HAS_SOLUTIONS : SPARSE_GOES_ON;
    sparse_branch(self, item);
    return SPARSE_HAS_BRANCHED;
}

#endif
