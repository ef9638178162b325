/* What the stages of fixed_search.h share: its tables, and the counts of the ways to add leaves to
 * each node of a batch.
 *
 * A skeleton is queued as its cells with their neighbours, its digits and its weight. If it has
 * leaves, its newest cell is one. A node is such a skeleton and then its series. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SEARCH_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SEARCH_H

#include "common/digits.h"
#include "fixed_layout.h"
#include "skeleton.h"
#include "weights.h"

#ifndef LEAF_KINDS
#define LEAF_KINDS 2
#endif

enum { CELL_FIELDS = CELL_WORDS + 1, SKELETON_EXTRAS = 2 };

typedef struct {
    const team *team;
    __global const fixed_tables *tables;
    lattice lattice;
    uint largest;
} search;

INLINE __global const search_level *level_of(search in, uint size)
{
    return &in.tables->levels[size];
}

/* The batch of nodes of this size that was surveyed last. The queues that refer to it are urgent,
 * so nothing overwrites it before they are empty. */
INLINE reader read_nodes(search in, uint size, uint node, condition is_live)
{
    const uint queue = level_of(in, size)->node_queue;
    return read_queue(in.team, queue, in.team->shared->counts[queue] + node, is_live);
}

INLINE void add_ways(search in, uint size, lanes node, lanes code, lanes amount)
{
    __global const search_level *level = level_of(in, size);
    __global uint *low = team_memory(in.team, level->ways);
    scatter_add(low, low + (size_t)level->code_count * level->batch, code * level->batch + node,
                amount);
}

INLINE sites of_kind(search in, sites set, uint kind)
{
    return in_both(set, sites_at(in.lattice->sites_of_kind[kind]));
}

/* What a leaf on this site adds to a code. */
INLINE lanes code_step(search in, uint size, sites single)
{
    lanes step = 0;
    UNROLL (kind, LEAF_KINDS)
        step |= only(has_sites(of_kind(in, single, kind)), level_of(in, size)->code_steps[kind]);
    return step;
}

/* Counts the ways to add one more leaf, on any of these sites. */
INLINE void add_last_leaf(search in, uint size, lanes node, lanes code, sites open)
{
    UNROLL (kind, LEAF_KINDS)
        add_ways(in, size, node, code + level_of(in, size)->code_steps[kind],
                 count_sites(of_kind(in, open, kind)));
}

#endif
