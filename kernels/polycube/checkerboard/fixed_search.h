/* Counts fixed lattice animals, which are connected sets of cells up to translation, by the
 * checkerboard method. docs/polycube-method.md explains it, with a worked example.
 *
 * The lattice is coloured like a checkerboard. A shape's black cells are its skeleton, in which two
 * cells touch if they share a white neighbour. A skeleton's series counts the sets of white cells
 * that connect it, by their size. A leaf touches one other cell, and a core is a skeleton with no
 * leaf. A site is a free place where a black cell would touch a given one.
 *
 * Stripping a skeleton of all its leaves at once gives a smaller one, and the series of the larger
 * follows from that of the smaller. So the search visits only the nodes: the skeletons whose leaves
 * can each get another within the largest size. The rest are counted as sets of sites.
 *
 *     root or child -> order -> sweep -> survey -> tally
 *                                          |-> picks -> pairs    (sets of leaves)
 *                                          '-> proposals -> children
 *
 * A weight is the number of fixed skeletons that one stands for, times a scale. A unit is a root
 * and its digits. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_FIXED_SEARCH_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_FIXED_SEARCH_H

#include "polycube/checkerboard/sweep/order.h"
#include "survey.h"

STAGE void start_roots(search in, uint item)
{
    const condition live = is_live(in.team, item);
    const lanes unit = started_units(in.team, item);
    const lanes root = (unit >> in.tables->digit_bits) * in.tables->root_words;
    __global const uint *roots = TABLE_AT(uint, in.tables, roots);
    const lanes sizes = gather(roots, root, live);
    FOR_EACH_VALUE (size, where, sizes, live) {
        writer to = push(in.team, in.tables->sweep.levels[size].order_queue, where);
        for (uint i = 0; i < size * CELL_FIELDS; i++)
            put(&to, gather(roots + 2 + i, root, where));
        put(&to, digits_of(unit, in.tables->digit_bits));
        put(&to, gather(roots + 1, root, where));
    }
}

/* The largest skeletons need their cells no longer. */
STAGE void order_skeleton(search in, uint item)
{
    const uint size = in.team->work.size;
    const reader whole = read_item(in.team, item);
    reader extras = whole;
    planner plan = {.size = size};
    FOR_EACH_CELL (i, size) {
        const place cell = take_place(&extras);
        set_cell(&plan, i, point_at(cell, in.lattice->form).key, take(&extras),
                 (1U << in.lattice->face_count) - 1);
    }
    const bool is_largest = size == in.largest;
    queue_for_sweep(in.team, &in.tables->sweep, in.lattice, &plan,
                    in.tables->sweep.levels[size].terms, is_largest ? extras : whole,
                    SKELETON_EXTRAS + (is_largest ? 0 : size * CELL_FIELDS));
}

STAGE void sweep_skeleton(search in, uint item)
{
    const uint size = in.team->work.size;
    const uint terms = in.tables->sweep.levels[size].terms;
    const uint first = size == in.largest ? size - 1 : 0;
    reader from = read_item(in.team, item);
    long_lanes series[MOST_TERMS_IN_X];
    evaluate(series, first, in.team, &in.tables->sweep, in.lattice, &from, item);
    if (size == in.largest) {
        const condition counts = is_counted_here(take(&from));
        const long_lanes weight = widen(only(counts, take(&from)));
        for (uint whites = first; whites < terms; whites++)
            add_colorings(in.team, size, whites, weight, 0, series[whites]);
        return;
    }
    writer to = push(in.team, level_of(in, size)->node_queue, from.is_live);
    copy_fields(&to, &from, size * CELL_FIELDS + SKELETON_EXTRAS);
    for (uint i = 0; i < terms; i++)
        put_long(&to, series[i]);
}

INLINE void run_stage(search in, uint item)
{
    switch (in.team->work.stage) {
    case START_STAGE:
        start_roots(in, item);
        break;
    case ORDER_STAGE:
        order_skeleton(in, item);
        break;
    case SWEEP_STAGE:
        sweep_skeleton(in, item);
        break;
    case SURVEY_STAGE:
        survey_node(in, item);
        break;
    case LEAF_CHILD_STAGE:
    case CORE_CHILD_STAGE:
        try_child(in, item);
        break;
    case PICK_STAGE:
        pick_leaf(in, item);
        break;
    case PAIR_STAGE:
        count_last_pairs(in, item);
        break;
    default:
        tally_nodes(in, item);
    }
}

/* The body of each kernel. As a function it takes half as many registers again on NVIDIA. */
#define SEARCH_SKELETONS(tables)                                                                   \
    __local team_state shared;                                                                     \
    team self = TEAM_OPEN(&shared, &(tables)->pipeline);                                           \
    const search in = {&self, tables, TABLE_AT(lattice_tables, tables, lattice),                   \
                       (tables)->largest};                                                         \
    while (team_next(&self))                                                                       \
        FOR_EACH_ITEM (item, &self)                                                                \
    run_stage(in, item)

#endif
