/* LEAF_CHILD_STAGE and CORE_CHILD_STAGE: keep the proposed children whose parent is the node that
 * proposed them. A proposal is one word: a node of the last batch, its cell, and a direction. */
#ifndef POLYA_KERNELS_POLYCUBE_FIXED_CHILDREN_H
#define POLYA_KERNELS_POLYCUBE_FIXED_CHILDREN_H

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

static void take_child(child *made, search in, uint item)
{
    const uint size = in.team->work.size;
    reader proposals = read_item(in.team, item);
    const lanes proposal = take(&proposals);
    const lanes cell = proposal >> PROPOSED_CELL_SHIFT & 0xFF;
    made->node = proposal & 0xFF;
    made->direction = proposal >> PROPOSED_DIRECTION_SHIFT;
    made->is_live = proposals.is_live;

    reader nodes = read_nodes(in, size, 0, made->is_live);
    place anchor = {{0}};
    made->shape.size = 0;
    for (uint i = 0; i < size; i++) {
        place next;
        UNROLL(word, CELL_WORDS)
            next.words[word] = take_from(&nodes, made->node);
        add_cell(&made->shape, in.lattice, next);
        anchor = choose_place(cell == i, next, anchor);
    }
    add_cell(&made->shape, in.lattice, site_of(in.lattice, anchor, made->direction, made->is_live));
    find_neighbors(&made->shape, in.lattice);
    made->digits = take_from(&nodes, made->node);
    made->weight = take_from(&nodes, made->node);
}

/* `first` is the cells that the graph would have the child lose. */
static void keep_if_parent(search in, const child *made, uint queue, lanes first)
{
    const uint size = made->shape.size;
    lanes digits = made->digits;
    const condition is_followed =
        made->is_live & follow_digit(&digits, name_of(made->shape.places[size - 1]), SKELETON_DIGIT);
    first = first_in_space(&made->shape, only(is_followed, first));
    const condition keep = has_bit(first, size - 1);
    if (!any_lane(keep))
        return;
    writer to = push(in.team, queue, keep);
    for (uint i = 0; i < size; i++)
        put_place(&to, made->shape.places[i]);
    put(&to, digits);
    put(&to, share_of(in, made->weight, count_bits(first), keep));
}

static void try_core_child(search in, uint item)
{
    child made;
    take_child(&made, in, item);
    const uint size = made.shape.size;
    lanes first = first_in_core(&made.shape);
    if (size == in.largest)
        first = only(hanging_cells(&made.shape) == 0, first);
    keep_if_parent(in, &made, in.tables->sweep.levels[size].order_queue, first);
}

INLINE sites site_in_direction(lanes direction)
{
    sites single;
    UNROLL(i, SITE_WORDS)
        single.words[i] = only(direction / 32 == i, (lanes)1 << direction % 32);
    return single;
}

/* A child that is one short of the largest is not evaluated. If it has one leaf, the leaves on
 * that leaf are counted here, as two added to its parent. It goes on only as the parent of cores,
 * and only if some site could make one. */
static void try_last_leaf_child(search in, const child *made)
{
    const skeleton *shape = &made->shape;
    const uint last = shape->size - 1;
    const lanes to_close_on = cells_to_close_on(shape, true);
    sites hit = NO_SITES;
    sites closing = NO_SITES;
    for (uint i = 0; i < last; i++) {
        const sites by_this =
            sites_hit(in.lattice, shape->points[last], shape->points[i], made->is_live);
        hit = in_either(hit, by_this);
        closing = in_either(closing, only_sites(has_bit(to_close_on, i), by_this));
    }
    const condition counts =
        made->is_live & is_single(shape->leaves) & is_counted_here(made->digits);
    add_last_leaf(in, last, made->node, code_step(in, last, site_in_direction(made->direction)),
                  only_sites(counts, without(sites_at(in.lattice->all_sites), hit)));
    keep_if_parent(in, made, level_of(in, shape->size)->node_queue,
                   only(has_sites(closing), shape->leaves));
}

static void try_leaf_child(search in, uint item)
{
    child made;
    take_child(&made, in, item);
    const uint size = made.shape.size;
    if (size + 1 == in.largest)
        try_last_leaf_child(in, &made);
    else
        keep_if_parent(in, &made, in.tables->sweep.levels[size].order_queue, made.shape.leaves);
}

#endif
