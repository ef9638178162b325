/* Tables and worker state of the sparse search for exact covers (sparse_tree.h).
 *
 * Every item has bounds on its uses: 1 to 1 if it is an ordinary primary one, and 0 to 1 if it is
 * secondary. It is needy while it is below its lower bound. An item's column lists its options. */
#ifndef POLYA_KERNELS_COVER_SPARSE_LAYOUT_H
#define POLYA_KERNELS_COVER_SPARSE_LAYOUT_H

#include "common/tree_share.h"

enum {
    /* A needy item's key is the options that it has left, less the uses that it lacks. Any other's
     * is its options plus this. There are under 2^28 options. */
    SPARSE_MET = 1 << 30,
    SPARSE_KEY_GROUP = 16,
    /* So many options that constrain nothing are counted at once, as a power of two. */
    SPARSE_MOST_FREE = 63,
};

/* Its column ends where the next item's starts. */
typedef struct {
    uint32_t column;
    uint32_t least, most; /* The first exceeds the column's length by 1 at most. */
    uint32_t has_colors;
} ALIGNED(16) sparse_item;

typedef struct {
    uint64_t units;
    uint32_t option_count, item_count;
    uint32_t block_bits, block_count; /* Keys lie in blocks of whole groups, the last one padded. */
    uint32_t most_depth, most_taken, most_urgent;
    /* Offsets in bytes. Option o has entries[starts[o]] up to the next option's start. Colours lie
     * parallel to the entries and the columns, with 0 for none. */
    uint32_t items, starts, entries, entry_colors, columns, column_colors;
    uint32_t bytes; /* Of this header and all arrays. */
} sparse_tables;

/* The heights of three stacks. */
typedef struct {
    uint32_t removed; /* Options that are no longer possible, the taken ones among them. */
    uint32_t taken;   /* Options of the partial solution. */
    uint32_t urgent;  /* Items whose key has come down to 0. */
} sparse_heights;

/* A node that branches on an item. It hides the options that its children will take, by removing
 * them once for all. */
typedef struct {
    tree_share share;      /* Of each child. */
    sparse_heights before; /* The hiding. */
    sparse_heights hidden; /* Each child starts from here. */
    uint32_t item;
    uint32_t is_optional; /* The item is not needy. */
    uint32_t children;
    uint32_t next, stride, end; /* Those that this worker is yet to enter. */
} sparse_level;

/* All that changes, but for the arrays. It starts as zeros. */
typedef struct {
    tree_share share; /* Of the current node. */
    sparse_heights top;
    uint32_t next_urgent; /* Those from here on are yet to be looked at. */
    uint32_t depth;
    uint32_t ready_keys;
    uint32_t has_failed; /* Some item has too few options left. */
    uint32_t is_leaving; /* The current node is done. */
} sparse_position;

/* A leaf adds under 2^64, so no search can overflow it. */
typedef struct {
    uint64_t low, high;
} sparse_count;

/* Adds 2 to the power of the options that a leaf has left. */
static inline void sparse_add_power(DEVICE_MEMORY sparse_count *count, uint32_t options)
{
    const uint64_t solutions = (uint64_t)1 << options;
    count->low += solutions;
    count->high += count->low < solutions;
}

/* After it come the arrays of sparse_open(). */
typedef struct {
    pool_slot slot;
    sparse_position position;
    sparse_count count; /* Of the task. */
    uint32_t is_record_due;
} ALIGNED(64) sparse_worker;

static inline uint64_t sparse_worker_bytes(DEVICE_MEMORY const sparse_tables *of)
{
    const uint64_t words = ((uint64_t)of->block_count << of->block_bits) + of->block_count +
                           of->item_count + of->option_count + 1 + of->most_taken + of->most_urgent;
    return sizeof(sparse_worker) + of->most_depth * sizeof(sparse_level) +
           words * sizeof(uint32_t) + of->option_count;
}

#endif
