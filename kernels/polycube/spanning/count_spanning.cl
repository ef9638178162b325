/* Counts the fixed animals of every dimension at once, by the checkerboard method.
 * checkerboard/fixed_search.h defines the terms, and shares its parent rule and its sweep.
 *
 * A skeleton of k cells spans at most 2k - 2 axes, and each further dimension only gives every cell
 * two more free whites. So skeletons grow up to symmetry, taking new axes as they need them, and
 * their series are summed by the number of axes. A weight is a scale over the number of a
 * skeleton's symmetries, and children that arise twice share it.
 *
 *     root or child -> survey -> order -> sweep
 *                        '-> proposals -> children
 *
 * All skeletons below the largest size are visited, and of that size the cores. The rest are
 * counted as a leaf on a smaller one. A unit is a root.
 *
 * A term counts sets of at most 10 of 288 whites, or 11 of 224, and is below 2^61. A row is below
 * 2^42 times the shapes of 19 cells in a dimensions over 2^a a!, and so below 2^112. */
#define KEYS_ARE_WALLS 1
#define FACE_BITS 16
#define MOST_UNROLLED_CELLS MOST_SPANNING_BLACKS

#include "spanning_layout.h"

#include "children.h"
#include "polycube/checkerboard/sweep/order.h"
#include "polycube/checkerboard/sweep/sweep.h"
#include "survey.h"

STAGE void start_roots(search in, uint item)
{
    const condition live = is_live(in.team, item);
    const lanes root = started_units(in.team, item) * in.tables->root_words;
    __global const uint *roots = TABLE_AT(uint, in.tables, roots);
    const lanes sizes = gather(roots, root, live);
    FOR_EACH_VALUE (size, where, sizes, live) {
        writer to = push_skeleton(in, size, where);
        for (uint i = 0; i < size * SPANNING_CELL_FIELDS + SPANNING_EXTRAS; i++)
            put(&to, gather(roots + 1 + i, root, where));
    }
}

/* The sweep sees the faces within the bounding box. No outer one is shared. */
STAGE void order_skeleton(search in, uint item)
{
    const uint size = in.team->work.size;
    reader from = read_item(in.team, item);
    reader extras = from;
    skip_fields(&extras, size * SPANNING_CELL_FIELDS);
    const frame walls = frame_of(take(&extras));
    planner plan = {.size = size};
    FOR_EACH_CELL (i, size) {
        const lanes cell = take(&from);
        const lanes faces = faces_at(walls, cell);
        set_cell(&plan, i, cell, take(&from), faces & INNER_FACES);
        plan.unshared += count_bits(faces >> WALL_BITS);
    }
    queue_for_sweep(in.team, &in.tables->sweep, 0, &plan, in.tables->sweep.levels[size].terms, from,
                    SPANNING_EXTRAS + (size + 1 == in.largest ? LEAF_COUNTS : 0));
}

static void add_series(search in, uint slot, lanes axes, long_lanes factor,
                       const long_lanes *series, uint terms)
{
    for (uint term = 0; term < terms; term++) {
        const condition counts =
            (narrow(series[term] | series[term] >> 32) != 0) & (axes <= MOST_WALLS);
        if (!any_lane(counts))
            continue;
        const long_lanes low = factor * series[term];
        const long_lanes high = high_product(factor, series[term]);
        FOR_EACH_VALUE (span, where, axes, counts)
            add_to_row(in.team, 1 + slot * ROWS_OF_A_SLOT + span * SPANNING_TERMS + term,
                       only_long(where, low), only_long(where, high));
    }
}

/* A leaf needs a white of its own, and so two terms fewer of its parent. */
STAGE void sweep_skeleton(search in, uint item)
{
    const uint size = in.team->work.size;
    const uint terms = in.tables->sweep.levels[size].terms;
    reader from = read_item(in.team, item);
    long_lanes series[MOST_TERMS_IN_X];
    evaluate(series, 0, in.team, &in.tables->sweep, 0, &from, item);
    const lanes axes = choose(from.is_live, count_bits(frame_of(take(&from)).firsts), UINT_MAX);
    const long_lanes weight = widen(take(&from));
    add_series(in, size - 1, axes, weight, series, terms);
    for (uint kind = 0; size + 1 == in.largest && kind < LEAF_COUNTS; kind++)
        add_series(in, FIRST_LEAF_SLOT + kind, axes, weight * widen(take(&from)), series,
                   terms - 2);
}

INLINE void run_stage(search in, uint item)
{
    switch (in.team->work.stage) {
    case START_STAGE:
        start_roots(in, item);
        break;
    case SURVEY_STAGE:
        survey_node(in, item);
        break;
    case ORDER_STAGE:
        order_skeleton(in, item);
        break;
    case SWEEP_STAGE:
        sweep_skeleton(in, item);
        break;
    default:
        try_child(in, item);
    }
}

__kernel void count_spanning(POOL_PARAMETERS, __global const spanning_tables *restrict tables)
{
    __local team_state shared;
    team self = TEAM_OPEN(&shared, &tables->pipeline);
    const search in = {&self, tables, tables->largest};
    while (team_next(&self))
        FOR_EACH_ITEM (item, &self)
            run_stage(in, item);
    sign_receipt(&control->receipt);
}
