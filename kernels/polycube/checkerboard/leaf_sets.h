/* PICK_STAGE and PAIR_STAGE: count the sets of leaves that can be added to a node. A leaf goes on a
 * site that touches one cell, no two new leaves touch, and each old leaf gets at least one.
 *
 * An item is a set in the making, with a row for each cell: the sites on it that are still open.
 * The old leaves that have no new one yet come first, and the next pick is bound to the first of
 * them: it is the lowest that this leaf gets. Once none is bound, picks go in ascending order. If
 * all picks left are bound, only those rows are kept. The last pick is counted, and never made.
 * An item's size is the number of picks left, and the team's note is the size of its node. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_LEAF_SETS_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_LEAF_SETS_H

#include "search.h"

enum { BOUND_SHIFT = 8, CODE_SHIFT = 16 };

typedef struct {
    lanes node, bound, code;
    place cells[MOST_BLACKS];
    sites open[MOST_BLACKS];
    uint rows;
} leaf_set;

INLINE uint rows_of(uint variant, uint picks, uint node_size)
{
    return variant == ALL_BOUND ? picks : node_size;
}

INLINE void take_leaf_set(leaf_set *set, search in, uint item)
{
    reader from = read_item(in.team, item);
    const lanes header = take(&from);
    set->node = header & 0xFF;
    set->bound = header >> BOUND_SHIFT & 0xFF;
    set->code = header >> CODE_SHIFT;
    set->rows = rows_of(in.team->work.variant, in.team->work.size, in.team->worker->note);
    for (uint i = 0; i < set->rows; i++) {
        set->cells[i] = take_place(&from);
        set->open[i] = take_sites(&from);
    }
}

/* Where `is_done` holds, the first row goes last. */
INLINE void put_leaf_set(writer *to, const leaf_set *set, uint rows, condition is_done)
{
    put(to, set->node | set->bound << BOUND_SHIFT | set->code << CODE_SHIFT);
    for (uint i = 0; i < rows; i++) {
        const uint next = i + 1 < set->rows ? i + 1 : 0;
        put_place(to, choose_place(is_done, set->cells[next], set->cells[i]));
        put_sites(to, choose_sites(is_done, set->open[next], set->open[i]));
    }
}

static void push_leaf_set(search in, const leaf_set *set, uint picks, uint node_size,
                          condition is_done, condition keep)
{
    const lanes loose = choose(set->bound == 0, picks == 2 ? NONE_BOUND : SOME_BOUND, SOME_BOUND);
    const lanes variants = choose(set->bound == picks, ALL_BOUND, loose);
    FOR_EACH_VALUE (variant, where, variants, keep) {
        writer to = push(in.team, in.tables->pick_queues[picks][variant], where);
        put_leaf_set(&to, set, rows_of(variant, picks, node_size), is_done);
    }
}

INLINE condition has_open_sites(const leaf_set *set)
{
    sites all = NO_SITES;
    for (uint i = 0; i < set->rows; i++)
        all = in_either(all, set->open[i]);
    return has_sites(all);
}

/* Makes one pick, and puts the item back without that site. */
STAGE void pick_leaf(search in, uint item)
{
    const batch work = in.team->work;
    const uint node_size = in.team->worker->note;
    leaf_set set;
    take_leaf_set(&set, in, item);
    const sites site = take_lowest_site(&set.open[0]);
    const condition is_picked = has_sites(site);
    const condition was_bound = set.bound > 0;

    const condition is_spent = !has_sites(set.open[0]);
    const condition has_more = has_sites(set.open[0]) | ((set.bound == 0) & has_open_sites(&set));
    writer back = push(in.team, work.queue ^ 1, has_more);
    put_leaf_set(&back, &set, set.rows, is_spent);

    const point own = point_at(set.cells[0], in.lattice->form);
    const lanes direction = direction_of(site);
    for (uint i = work.variant == ALL_BOUND; i < set.rows; i++) {
        const point cell = point_at(set.cells[i], in.lattice->form);
        const condition may_conflict = has_sites(set.open[i]) & is_near(in.lattice, cell, own);
        set.open[i] =
            without(set.open[i], sites_in_conflict(in.lattice, conflict_row(in.lattice, cell, own),
                                                   direction, may_conflict));
    }
    set.bound -= only(was_bound, 1);
    set.code += code_step(in, node_size, site);
    add_ways(in, node_size, set.node, set.code, only(is_picked & (set.bound == 0), 1));
    push_leaf_set(in, &set, work.size - 1, node_size, was_bound, is_picked & has_open_sites(&set));
}

INLINE void add_sites_by_kind(lanes counts[LEAF_KINDS], search in, sites set)
{
    UNROLL (kind, LEAF_KINDS)
        counts[kind] += count_sites(of_kind(in, set, kind));
}

/* Adds the pairs whose lower site is in this row, by the kinds of the two. */
INLINE void count_pairs_from(lanes pairs[LEAF_KINDS][LEAF_KINDS], search in, const leaf_set *set,
                             const point *cells, uint row)
{
    lanes conflict_rows[MOST_BLACKS];
    lanes near_rows = 0;
    for (uint i = row + 1; i < set->rows; i++) {
        conflict_rows[i] = conflict_row(in.lattice, cells[i], cells[row]);
        near_rows |= only(is_near(in.lattice, cells[i], cells[row]), 1U << i);
    }
    for (sites rest = set->open[row]; any_lane(has_sites(rest));) {
        const sites site = take_lowest_site(&rest);
        const lanes direction = direction_of(site);
        const lanes rows = only(has_sites(site), near_rows);
        lanes seconds[LEAF_KINDS] = {0};
        if (in.team->work.variant != ALL_BOUND)
            add_sites_by_kind(seconds, in,
                              without(rest, sites_beside(in.lattice, direction, has_sites(site))));
        for (uint i = row + 1; i < set->rows; i++)
            add_sites_by_kind(
                seconds, in,
                without(set->open[i], sites_in_conflict(in.lattice, conflict_rows[i], direction,
                                                        has_bit(rows, i))));
        UNROLL (first, LEAF_KINDS)
            UNROLL (second, LEAF_KINDS)
                pairs[first < second ? first : second][first < second ? second : first] +=
                    only(has_sites(of_kind(in, site, first)), seconds[second]);
    }
}

/* Counts the sets that have one or two more leaves. */
STAGE void count_last_pairs(search in, uint item)
{
    const uint variant = in.team->work.variant;
    const uint node_size = in.team->worker->note;
    leaf_set set;
    take_leaf_set(&set, in, item);
    point cells[MOST_BLACKS];
    for (uint i = 0; i < set.rows; i++)
        cells[i] = point_at(set.cells[i], in.lattice->form);

    lanes singles[LEAF_KINDS] = {0};
    lanes pairs[LEAF_KINDS][LEAF_KINDS] = {{0}};
    for (uint row = 0; row < (variant == NONE_BOUND ? set.rows : 1); row++) {
        add_sites_by_kind(singles, in, set.open[row]);
        count_pairs_from(pairs, in, &set, cells, row);
    }
    __global const uint *steps = level_of(in, node_size)->code_steps;
    UNROLL (first, LEAF_KINDS) {
        if (variant != ALL_BOUND)
            add_ways(in, node_size, set.node, set.code + steps[first], singles[first]);
        UNROLL (second, LEAF_KINDS)
            if (second >= first)
                add_ways(in, node_size, set.node, set.code + steps[first] + steps[second],
                         pairs[first][second]);
    }
}

#endif
