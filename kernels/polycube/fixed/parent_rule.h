/* Which cell a skeleton loses to become its parent. The rule sees only distances and the graph, so
 * it commutes with the lattice's symmetries; cells that tie share the weight.
 *
 * A skeleton with leaves loses one of those. A core loses a cell that is no cut cell, leaves the
 * fewest leaves, and then has the fewest neighbours. So a core's parent is a core, has one leaf,
 * or is a path, and few skeletons can be parents of the largest cores. */
#ifndef POLYA_KERNELS_POLYCUBE_FIXED_PARENT_RULE_H
#define POLYA_KERNELS_POLYCUBE_FIXED_PARENT_RULE_H

#include "polycube/skeleton.h"

/* The cells without which the rest stay connected. Bit r of an edge says that it exists without
 * cell r, so one elimination of the cells, from the last down, tries all removals at once. */
static lanes removable_cells(const skeleton *shape)
{
    lanes edges[MOST_BLACKS * (MOST_BLACKS - 1) / 2];
    for (uint i = 1, edge = 0; i < shape->size; i++)
        for (uint j = 0; j < i; j++)
            edges[edge++] = only(has_bit(shape->neighbors[i], j), ~(1U << i | 1U << j));

    lanes removable = all_cells(shape);
    for (uint last = shape->size - 1; last > 0; last--) {
        const lanes *own = edges + last * (last - 1) / 2;
        lanes is_reached = 1U << last | (last == 1);
        for (uint i = 0, edge = 0; i < last; i++) {
            is_reached |= own[i];
            for (uint j = 0; j < i; j++)
                edges[edge++] |= own[i] & own[j];
        }
        removable &= is_reached;
    }
    return removable;
}

/* A hanging triangle is two neighbours that touch one third cell, and nothing else. Returns those
 * pairs. Each of the two has the same set of itself and its neighbours. */
static lanes hanging_cells(const skeleton *shape)
{
    lanes hanging = 0;
    for (uint i = 1; i < shape->size; i++) {
        const lanes around = only(has_bit(shape->links, i), shape->neighbors[i] | 1U << i);
        for (uint j = 0; j < i; j++)
            hanging |= only(around == (shape->neighbors[j] | 1U << j), 1U << i | 1U << j);
    }
    return hanging;
}

INLINE condition is_path(const skeleton *shape)
{
    return (shape->leaves != 0) & ((shape->leaves | shape->links) == all_cells(shape));
}

/* A cell that makes this skeleton a core, and is the one that the core loses, touches the last cell
 * if that is a leaf, and at least one of the cells returned. */
static lanes cells_to_close_on(const skeleton *shape, bool makes_largest)
{
    /* The largest cores with hanging triangles are counted elsewhere. */
    const lanes hanging = makes_largest ? hanging_cells(shape) : 0;
    lanes cells = only(shape->leaves == 0, choose(hanging != 0, hanging, all_cells(shape)));
    cells |= only(is_path(shape), shape->leaves & ~(1U << (shape->size - 1)));
    const condition has_one_leaf = is_single(shape->leaves) & (hanging == 0);
    if (!any_lane(has_one_leaf))
        return cells;

    /* Losing the new cell bares the leaf. A cell that bares none comes first, unless the new one
     * touches only it and the leaf. */
    lanes beside_links = 0;
    for (uint i = 0; i < shape->size; i++)
        beside_links |= only(has_bit(shape->links, i), shape->neighbors[i]);
    const lanes rivals = removable_cells(shape) & ~shape->leaves & ~beside_links;
    return cells | only(has_one_leaf, choose(rivals == 0, all_cells(shape),
                                             only(is_single(rivals), rivals)));
}

INLINE lanes with_top_score(lanes cells, const lanes *scores, uint size)
{
    lanes top = 0;
    for (uint i = 0; i < size; i++)
        top = greatest(top, only(has_bit(cells, i), scores[i]));
    lanes found = 0;
    for (uint i = 0; i < size; i++)
        found |= only(scores[i] == top, 1U << i);
    return found & cells;
}

/* Of the cells that a core may lose, those that its graph puts first. */
static lanes first_in_core(const skeleton *shape)
{
    lanes scores[MOST_BLACKS];
    for (uint i = 0; i < shape->size; i++)
        scores[i] = ~(count_bits(shape->neighbors[i] & shape->links) << 4 |
                      count_bits(shape->neighbors[i]));
    return with_top_score(removable_cells(shape), scores, shape->size);
}

INLINE lanes dot_product(const lanes *a, const lanes *b)
{
    lanes sum = 0;
    UNROLL(axis, AXES)
        sum += a[axis] * b[axis];
    return sum;
}

/* Whether the last cell is one of several. */
INLINE condition is_last_tied(lanes cells, uint size)
{
    return cells > 1U << (size - 1);
}

/* Breaks ties by the distance from the centroid, and then by the product with the third moment,
 * which may wrap. Leaves the cells as they are where the last is not among them. */
static lanes first_in_space(const skeleton *shape, lanes cells)
{
    const uint size = shape->size;
    if (!any_lane(is_last_tied(cells, size)))
        return cells;
    lanes offsets[MOST_BLACKS][AXES];
    UNROLL(axis, AXES) {
        lanes sum = 0;
        for (uint i = 0; i < size; i++)
            sum += shape->points[i].at[axis];
        for (uint i = 0; i < size; i++)
            offsets[i][axis] = size * shape->points[i].at[axis] - sum;
    }
    lanes scores[MOST_BLACKS];
    for (uint i = 0; i < size; i++)
        scores[i] = dot_product(offsets[i], offsets[i]);
    cells = with_top_score(cells, scores, size);
    if (!any_lane(is_last_tied(cells, size)))
        return cells;

    lanes moment[AXES] = {0};
    for (uint i = 0; i < size; i++)
        UNROLL(axis, AXES)
            moment[axis] += offsets[i][axis] * scores[i];
    for (uint i = 0; i < size; i++)
        scores[i] = dot_product(offsets[i], moment);
    return with_top_score(cells, scores, size);
}

#endif
