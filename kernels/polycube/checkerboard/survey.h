/* SURVEY_STAGE of fixed_search.h: takes a skeleton whose series is known, finds the sites where a
 * cell can be added, proposes its children, and starts to count the larger skeletons that are this
 * one plus leaves. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SURVEY_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SURVEY_H

#include "children.h"
#include "leaf_sets.h"
#include "tally.h"

typedef struct {
    skeleton shape;
    cells_by_degree cells;
    lanes number;               /* In its batch. */
    sites open[MOST_BLACKS];    /* Those that touch no other cell. */
    sites closing[MOST_BLACKS]; /* Those that may make it a core, each on one cell only. */
} node;

static void find_sites(node *self, lattice in, lanes to_close_on, condition is_live)
{
    const skeleton *shape = &self->shape;
    const sites all = only_sites(is_live, sites_at(in->all_sites));
    point points[MOST_BLACKS];
    sites by_earlier[MOST_BLACKS];
    sites by_later[MOST_BLACKS];
    sites wanted[MOST_BLACKS];
    sites filled[MOST_BLACKS];
    ROLLED (i, shape->size) {
        const point cell = points[i] = point_at(shape->places[i], in->form);
        by_earlier[i] = by_later[i] = filled[i] = NO_SITES;
        wanted[i] = only_sites(has_bit(to_close_on, i), all);
        ROLLED (j, i) {
            const sites hit = sites_hit(in, cell, points[j], is_live);
            const sites fill =
                site_filled(in, points[j].key - cell.key, has_bit(shape->neighbors[i], j));
            by_earlier[i] = in_either(by_earlier[i], hit);
            by_later[j] = in_either(by_later[j], opposite_sites(hit));
            wanted[i] = in_either(wanted[i], only_sites(has_bit(to_close_on, j), hit));
            wanted[j] =
                in_either(wanted[j], only_sites(has_bit(to_close_on, i), opposite_sites(hit)));
            filled[i] = in_either(filled[i], fill);
            filled[j] = in_either(filled[j], opposite_sites(fill));
        }
    }
    ROLLED (i, shape->size) {
        self->open[i] = without(all, in_either(by_earlier[i], by_later[i]));
        const sites shared = without(by_later[i], by_earlier[i]);
        const sites closing = i == 0 ? shared : only_sites(self->cells.leaves == 0, shared);
        self->closing[i] = in_both(closing, without(wanted[i], filled[i]));
    }
}

/* A child with leaves is a node if each leaf can still get one of its own. One short of the largest
 * size, it matters only with one leaf or as a path. */
static void propose_children(search in, const node *self)
{
    const skeleton *shape = &self->shape;
    __global const search_level *level = level_of(in, shape->size);
    const uint room = in.largest - shape->size - 1;
    const lanes leaves = count_bits(self->cells.leaves);
    const lanes on_leaves =
        only((leaves <= room) | is_path(shape, self->cells), self->cells.leaves);
    const lanes bearers = choose(leaves < room, all_cells(shape), on_leaves);
    ROLLED (i, shape->size) {
        if (shape->size >= in.tables->core_root_size)
            propose(in, level->core_child_queue, self->number, i, self->closing[i]);
        if (room > 0)
            propose(in, level->leaf_child_queue, self->number, i,
                    only_sites(has_bit(bearers, i), self->open[i]));
    }
}

static void start_leaf_sets(search in, const node *self, condition counts)
{
    const skeleton *shape = &self->shape;
    leaf_set set;
    set.node = self->number;
    set.bound = count_bits(self->cells.leaves);
    set.code = 0;
    set.rows = shape->size;
    lanes leaves_first = self->cells.leaves | (all_cells(shape) ^ self->cells.leaves) << 16;
    for (uint row = 0; row < shape->size; row++, leaves_first &= leaves_first - 1) {
        const lanes chosen = bit_number(lowest_bit(leaves_first)) % 16;
        place cell = shape->places[0];
        sites open = self->open[0];
        for (uint i = 1; i < shape->size; i++) {
            cell = choose_place(chosen == i, shape->places[i], cell);
            open = choose_sites(chosen == i, self->open[i], open);
        }
        set.cells[row] = cell;
        set.open[row] = open;
    }
    push_leaf_set(in, &set, in.largest - shape->size, shape->size, (condition)0, counts);
}

INLINE lanes count_triangles(lattice in, sites open, uint kind)
{
    lanes count = 0;
    UNROLL (word, SITE_WORDS) {
        for (uint rest = in->all_sites[word]; rest; rest &= rest - 1) {
            const sites lower = sites_at(in->triangles[kind][32 * word + lowest(rest)]);
            count +=
                only(has_bit(open.words[word], lowest(rest)), count_sites(in_both(open, lower)));
        }
    }
    return count;
}

/* Most of the largest cores have a hanging triangle. Each is counted here, from the nodes that lack
 * one, in equal shares. The triangle must hang on the node's leaf, if it has one. */
static void add_triangles(search in, const node *self, reader *from, condition counts)
{
    const skeleton *shape = &self->shape;
    const lanes bearers = only(counts, choose(self->cells.leaves == 0, all_cells(shape),
                                              only(self->cells.leaves == NEWEST, NEWEST)));
    if (!any_lane(bearers != 0))
        return;
    long_lanes series[MOST_TERMS_IN_X];
    const lanes weight = take_series(series, in, from, shape->size);
    const lanes hanging = hanging_cells(shape, self->cells);
    const lanes before = count_bits(hanging) / 2;
    const lanes as_one_more = share_of(in.team, weight, before + 1, (bearers & ~hanging) != 0);
    const lanes on_another = share_of(in.team, weight, before, (bearers & hanging) != 0);
    ROLLED (kind, in.lattice->triangle_kinds) {
        long_lanes amount = 0;
        ROLLED (i, shape->size) {
            if (!any_lane(has_bit(bearers, i)))
                continue;
            const lanes count = count_triangles(in.lattice, self->open[i], kind);
            amount += widen(only(has_bit(bearers, i), count)) *
                      widen(choose(has_bit(hanging, i), on_another, as_one_more));
        }
        add_extended(in, shape->size, series, TABLE_AT(addition, in.tables, additions) + kind,
                     amount, 0);
    }
}

/* A core counts itself, and so does a pair of cells, which stripping would leave empty. One short
 * of the largest size only cores count, and one pick is left. */
static void start_counts(search in, const node *self, reader *from, condition counts)
{
    const uint size = self->shape.size;
    const condition is_core = counts & (self->cells.leaves == 0);
    add_ways(in, size, self->number, 0, only(size == 2 ? counts : is_core, 1));
    if (size + 2 == in.largest)
        add_triangles(in, self, from, counts);
    if (size + 1 < in.largest) {
        start_leaf_sets(in, self, counts);
        return;
    }
    for (uint kind = 0; kind < LEAF_KINDS && any_lane(is_core); kind++) {
        lanes count = 0;
        ROLLED (i, size)
            count += count_sites(of_kind(in, self->open[i], kind));
        add_ways(in, size, self->number, level_of(in, size)->code_steps[kind],
                 only(is_core, count));
    }
}

STAGE void survey_node(search in, uint item)
{
    const uint size = in.team->work.size;
    reader from = read_item(in.team, item);
    node self;
    self.number = item + LANE_INDICES;
    take_skeleton(&self.shape, &from, size);
    self.cells = degrees_of(&self.shape);
    const condition counts = from.is_live & is_counted_here(take(&from));
    find_sites(&self, in.lattice,
               cells_to_close_on(&self.shape, self.cells, size + 1 == in.largest), from.is_live);
    if (size >= in.tables->root_size)
        propose_children(in, &self);
    start_counts(in, &self, &from, counts);
    push(in.team, level_of(in, size)->tally_queue, from.is_live);
    if (item == 0)
        in.team->worker->note = size;
}

#endif
