/* Tables and worker state of search_packings.cl. A placement is one piece in one position, and a
 * root is a few placements that are forced in order to break the puzzle's symmetry.
 *
 * The items are the cells, the pieces that are used exactly once, and then the counters: pieces
 * with other bounds. A placement's entries are its items, in that order. */
#ifndef POLYA_KERNELS_PACKING_PACKING_LAYOUT_H
#define POLYA_KERNELS_PACKING_PACKING_LAYOUT_H

#include "common/task_pool_layout.h"
#include "common/tree_share.h"

enum {
    /* Each forced placement at least halves the 48 symmetries. */
    MAX_FORCED_PLACEMENTS = 5,
    NARROW_PLACEMENTS = 2048,
    NARROW_ITEMS = 64,
    /* The sums over all solutions of 1, and of the rotations and all symmetries that keep each. */
    PACKING_TOTALS = 3,
};

/* Its solutions stand for `weight` times as many. */
typedef struct {
    uint32_t weight;
    uint32_t count;
    uint32_t placements[MAX_FORCED_PLACEMENTS];
} packing_root;

typedef struct {
    uint32_t first, end;
} packing_range;

typedef struct {
    uint32_t first, end; /* The words of the item's column that are not 0. */
    uint32_t handicap;   /* Counts against branching on it, unless it has only one placement. */
} packing_band;

typedef struct {
    uint64_t units;
    uint32_t placement_count, words;
    uint32_t item_count, counter_count; /* The first leaves out the counters. */
    uint32_t root_count;
    uint32_t symmetry_count, rotation_count; /* The identity is first, and rotations come next. */
    uint32_t most_depth;
    /* Offsets in bytes. */
    uint32_t columns; /* For each item, the set of its placements. */
    uint32_t bands;   /* For each item. */
    uint32_t starts, entries;
    uint32_t images; /* Of each placement under each symmetry. */
    uint32_t roots;
    uint32_t bounds;  /* For each counter, the range of its uses. */
    uint32_t subtree; /* See subtree_open(). */
} packing_tables;

typedef struct {
    tree_share share; /* Of each child. */
    uint32_t item;
    uint32_t next;         /* The least placement still to be considered. */
    uint32_t skip, stride; /* In children. */
    uint32_t is_placed;
    uint32_t unused;
} wide_level;

/* The children of a node are the placements from `rest` to `end` of the list. */
typedef struct {
    uint64_t open;
    uint16_t rest, next, end;
    uint16_t counter; /* That the chosen placement uses, plus one. */
} narrow_level;

/* A node's few open items, numbered afresh after the counters, and its placements. */
typedef struct {
    uint64_t list[NARROW_PLACEMENTS];
    narrow_level levels[NARROW_ITEMS + 1];
    uint16_t items[NARROW_ITEMS];
} narrow_frame;

/* After it come the wide levels, the active placements of each depth, the chosen placements, the
 * counters, and two arrays of 16 bits for each item. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the slot must come first.
typedef struct {
    pool_slot slot;
    uint64_t sums[PACKING_TOTALS];
    tree_share root_share;
    uint32_t next_root, root_stride;
    uint32_t root;
    uint32_t depth, narrow_depth;
    uint32_t open_count;
    uint32_t solution_length; /* Of one that waits to be counted, plus one. */
    narrow_frame ALIGNED(64) narrow;
} packing_worker;

#endif
