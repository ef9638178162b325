/* LEAF_CHILD_STAGE and CORE_CHILD_STAGE of fixed_search.h: grow skeletons by one cell, and keep a
 * child only if parent_rule.h leads back to the node that proposed it, so that none is counted
 * twice. A proposal is one word: a node of the last batch, one of its cells, and a direction from
 * that. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_CHILDREN_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_CHILDREN_H

#include "parent_rule.h"
#include "search.h"

enum { PROPOSED_CELL_SHIFT = 8, PROPOSED_DIRECTION_SHIFT = 16 };

typedef struct {
    skeleton shape;
    lanes node, direction;
    lanes digits, weight; /* The parent's. */
    condition is_live;
} child;

INLINE void propose(search in, uint queue, lanes node, uint cell, sites on)
{
    for (condition is_left = has_sites(on); any_lane(is_left); is_left = has_sites(on)) {
        const lanes direction = direction_of(take_lowest_site(&on));
        writer to = push(in.team, queue, is_left);
        put(&to, node | cell << PROPOSED_CELL_SHIFT | direction << PROPOSED_DIRECTION_SHIFT);
    }
}

INLINE void add_newest_cell(skeleton *shape, lattice in, place newest)
{
    shape->places[0] = newest;
    shape->neighbors[0] = 0;
    FOR_EACH_CELL (i, shape->size) {
        if (i > 0) {
            const condition is_neighbor = touches(in, newest, shape->places[i]);
            shape->neighbors[0] |= only(is_neighbor, 1U << i);
            shape->neighbors[i] |= only(is_neighbor, NEWEST);
        }
    }
}

INLINE void take_child(child *made, search in, uint item)
{
    const uint size = in.team->work.size;
    reader proposals = read_item(in.team, item);
    const lanes proposal = take(&proposals);
    const lanes cell = proposal >> PROPOSED_CELL_SHIFT & 0xFF;
    made->node = proposal & 0xFF;
    made->direction = proposal >> PROPOSED_DIRECTION_SHIFT;
    made->is_live = proposals.is_live;

    picker nodes = pick_items(read_nodes(in, size, 0, made->is_live), made->node);
    place anchor = {{0}};
    UNROLL_UP_TO (i, size, MOST_UNROLLED_CELLS - 1) {
        UNROLL (word, CELL_WORDS)
            made->shape.places[i + 1].words[word] = take_picked(&nodes);
        made->shape.neighbors[i + 1] = take_picked(&nodes) << 1;
        anchor = choose_place(cell == i, made->shape.places[i + 1], anchor);
    }
    made->shape.size = size + 1;
    add_newest_cell(&made->shape, in.lattice,
                    site_of(in.lattice, anchor, made->direction, made->is_live));
    made->digits = take_picked(&nodes);
    made->weight = take_picked(&nodes);
}

INLINE sites site_in_direction(lanes direction)
{
    sites single;
    UNROLL (i, SITE_WORDS)
        single.words[i] = only(direction / 32 == i, (lanes)1 << direction % 32);
    return single;
}

/* A child with leaves that is one short of the largest is not evaluated. If it has one leaf, the
 * leaves on that leaf are counted here, as two added to its parent. It goes on only as the parent
 * of cores, so this returns whether some site could make one. */
INLINE condition count_beyond_leaf(search in, const child *made, cells_by_degree of)
{
    const skeleton *shape = &made->shape;
    const lanes to_close_on = cells_to_close_on(shape, of, true);
    const point leaf = point_at(shape->places[0], in.lattice->form);
    sites hit = NO_SITES;
    sites closing = NO_SITES;
    FOR_EACH_CELL (i, shape->size) {
        if (i > 0) {
            const point other = point_at(shape->places[i], in.lattice->form);
            const sites by_this = sites_hit(in.lattice, leaf, other, made->is_live);
            hit = in_either(hit, by_this);
            closing = in_either(closing, only_sites(has_bit(to_close_on, i), by_this));
        }
    }
    const uint size = shape->size - 1;
    const condition counts = made->is_live & (of.leaves == NEWEST) & is_counted_here(made->digits);
    add_last_leaf(in, size, made->node, code_step(in, size, site_in_direction(made->direction)),
                  only_sites(counts, without(sites_at(in.lattice->all_sites), hit)));
    return has_sites(closing);
}

STAGE void try_child(search in, uint item)
{
    child made = {0};
    take_child(&made, in, item);
    const uint size = made.shape.size;
    const cells_by_degree of = degrees_of(&made.shape);
    uint queue = in.tables->sweep.levels[size].order_queue;
    lanes first = of.leaves;
    if (in.team->work.stage == CORE_CHILD_STAGE) {
        first = first_in_core(&made.shape, of);
        if (size == in.largest)
            first = only(hanging_cells(&made.shape, of) == 0, first);
    } else if (size + 1 == in.largest) {
        first = only(count_beyond_leaf(in, &made, of), first);
        queue = level_of(in, size)->node_queue;
    }

    const condition is_followed =
        made.is_live & follow_digit(&made.digits, name_of(made.shape.places[0]), SKELETON_DIGIT);
    first = first_in_space(&made.shape, only(is_followed, first));
    const condition keep = (first & NEWEST) != 0;
    if (!any_lane(keep))
        return;
    writer to = push(in.team, queue, keep);
    put_skeleton(&to, &made.shape);
    put(&to, made.digits);
    put(&to, share_of(in.team, made.weight, count_bits(first), keep));
}

#endif
