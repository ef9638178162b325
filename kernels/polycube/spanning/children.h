/* LEAF_CHILD_STAGE and CORE_CHILD_STAGE of count_spanning.cl: grow skeletons by one cell, and keep
 * a child only if parent_rule.h leads back to the node that proposed it. */
#ifndef POLYA_KERNELS_POLYCUBE_SPANNING_CHILDREN_H
#define POLYA_KERNELS_POLYCUBE_SPANNING_CHILDREN_H

#include "polycube/checkerboard/weights.h"
#include "search.h"

typedef struct {
    skeleton shape;
    frame walls;
    lanes weight;  /* The parent's. */
    lanes repeats; /* 2 if it took two new axes, which could have come in either order. */
    condition is_live;
} child;

/* The queue of proposals is urgent, so the batch of nodes that made them is still in place. */
INLINE void take_child(child *made, search in, uint item)
{
    const uint size = in.team->work.size;
    reader proposals = read_item(in.team, item);
    const lanes proposal = take(&proposals);
    const lanes bearer = proposal >> PROPOSED_CELL_SHIFT & 0xFF;
    const lanes first = (lanes)1 << (proposal >> FIRST_FACE_SHIFT & 0xFF);
    const lanes second = (lanes)1 << (proposal >> SECOND_FACE_SHIFT);
    made->is_live = proposals.is_live;

    const uint queue = in.tables->levels[size].node_queue;
    picker nodes = pick_items(
        read_queue(in.team, queue, in.team->shared->counts[queue], made->is_live), proposal & 0xFF);
    skeleton *shape = &made->shape;
    shape->size = size + 1;
    UNROLL_UP_TO (i, size, MOST_SPANNING_BLACKS - 1) {
        WALLS_OF(shape, i + 1) = take_picked(&nodes);
        shape->neighbors[i + 1] = take_picked(&nodes) << 1;
        WALLS_OF(shape, 0) = choose(bearer == i, WALLS_OF(shape, i + 1), WALLS_OF(shape, 0));
    }
    made->walls = frame_of(take_picked(&nodes));
    made->weight = take_picked(&nodes);
    made->repeats = choose(second > new_axis_face(made->walls), 2, 1);

    step_twice(shape, &made->walls, first, second);
    FOR_EACH_CELL (i, shape->size) {
        const condition is_neighbor = has_two_walls(WALLS_OF(shape, 0) ^ WALLS_OF(shape, i));
        shape->neighbors[0] |= only(is_neighbor, 1U << i);
        shape->neighbors[i] |= only(is_neighbor, NEWEST);
    }
}

/* Breaks ties by the distances to all other cells. It may leave the cells as they are where the
 * newest is not among them. */
INLINE lanes first_by_distances(const skeleton *shape, lanes cells)
{
    if (!any_lane(is_newest_tied(cells)))
        return cells;
    lanes scores[MOST_BLACKS] = {0};
    FOR_EACH_CELL (i, shape->size) {
        FOR_EACH_CELL (j, i) {
            const lanes steps = count_bits(WALLS_OF(shape, i) ^ WALLS_OF(shape, j)) / 2;
            const lanes score = (lanes)1 << 3 * steps;
            scores[i] += score;
            scores[j] += score;
        }
    }
    leaders best = {0, 0};
    FOR_EACH_CELL (i, shape->size)
        best = with_score(best, i, scores[i], cells);
    return best.cells;
}

STAGE void try_child(search in, uint item)
{
    child made = {0};
    take_child(&made, in, item);
    const cells_by_degree of = degrees_of(&made.shape);
    const lanes by_graph =
        in.team->work.stage == CORE_CHILD_STAGE ? first_in_core(&made.shape, of) : of.leaves;
    const lanes first = first_by_distances(&made.shape, only(made.is_live, by_graph));
    const condition keep = (first & NEWEST) != 0;
    if (!any_lane(keep))
        return;
    writer to = push_skeleton(in, made.shape.size, keep);
    put_skeleton(&to, &made.shape);
    put_frame(&to, made.walls);
    put(&to, share_of(in.team, made.weight, count_bits(first) * made.repeats, keep));
}

#endif
