/* Worker state of the sparse search's form for GPUs (wave_state.h), in which a worker is a team.
 * The tables are those of sparse_layout.h. */
#ifndef POLYA_KERNELS_COVER_WAVE_LAYOUT_H
#define POLYA_KERNELS_COVER_WAVE_LAYOUT_H

#include "sparse_layout.h"

enum { WAVE_TEAM = 32, WAVE_SPLIT_DEPTH = 121 };

/* A node that branches on an item. Its children take the item's options from the column's end. */
typedef struct {
    tree_share share;        /* Of each child. */
    uint32_t removed, taken; /* The node's own heights of those stacks. */
    uint32_t item;
    uint32_t is_optional;       /* The item is not needy. */
    uint32_t next, stride, end; /* The children that this worker is yet to enter. */
    /* The last place looked at among the columns, and the child that takes the option there. */
    uint32_t place;
    int32_t child_at_place;
} wave_level;

/* All that changes, but for the arrays. It starts as zeros. */
typedef struct {
    tree_share share;        /* Of the current node. */
    uint32_t removed, taken; /* As in sparse_heights. */
    uint32_t counted;        /* The keys allow for so many of the removed options. */
    uint32_t urgent; /* Items whose key has come down to 0, and that have not been forced. */
    uint32_t has_failed;
    uint32_t depth;
    uint32_t ready_keys;
    uint32_t phase;
    /* The search for an item to branch on: those before `scanned` have been rated. */
    uint32_t scanned;
    int32_t best_rating;
    uint32_t best_item;
} wave_position;

/* The way from the root to a node that one worker has passed on to another. */
typedef struct {
    tree_share share;
    uint32_t length;
    uint32_t children[WAVE_SPLIT_DEPTH];
} wave_split;

/* After it come the arrays of wave_open(). */
typedef struct {
    pool_slot slot;
    wave_position position;
    sparse_count count; /* Of the task. */
    wave_split split;   /* Whose length is 0 once it has been followed. */
} wave_worker;

static inline uint32_t wave_mark_words(DEVICE_MEMORY const sparse_tables *of)
{
    return of->option_count / 32 + 1;
}

static inline uint64_t wave_worker_bytes(DEVICE_MEMORY const sparse_tables *of)
{
    const uint64_t words =
        5 * (uint64_t)of->item_count + 2 * (uint64_t)of->option_count + wave_mark_words(of);
    return sizeof(wave_worker) + of->most_depth * sizeof(wave_level) + words * sizeof(uint32_t);
}

#endif
