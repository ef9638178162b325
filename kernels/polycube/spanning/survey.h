/* SURVEY_STAGE of count_spanning.cl: finds the sites where a cell can be added to a skeleton,
 * proposes its children, and counts the leaves that would give it the largest size.
 *
 * A site lies across two faces from a cell. For each first face, which leads to a white cell, the
 * second ones are found together as a set. Of the two orders of a pair, the lower face is first. */
#ifndef POLYA_KERNELS_POLYCUBE_SPANNING_SURVEY_H
#define POLYA_KERNELS_POLYCUBE_SPANNING_SURVEY_H

#include "search.h"

typedef struct {
    skeleton shape;
    frame walls;
    lanes number;     /* In its batch. */
    lanes spare_axes; /* Those that it may still take. */
    lanes leaves, to_close_on;
    condition is_live;
} node;

/* A cell of a node, and for each other cell the second faces that lead to sites which it touches:
 * after a first face towards it, and after any other. */
typedef struct {
    uint index;
    lanes cell, faces;
    lanes after_towards[MOST_SPANNING_BLACKS], after_other[MOST_SPANNING_BLACKS];
} bearer;

INLINE void find_bearer(bearer *found, const node *self, uint index)
{
    found->index = index;
    found->cell = WALLS_OF(&self->shape, index);
    found->faces = only(self->is_live, faces_at(self->walls, found->cell));
    ROLLED (j, self->shape.size) {
        const lanes between = found->cell ^ WALLS_OF(&self->shape, j);
        const condition touches = has_two_walls(between);
        found->after_towards[j] = choose(touches, UINT_MAX, only(has_four_walls(between), between));
        found->after_other[j] = only(touches, between);
    }
}

INLINE condition leads_towards(const node *self, const bearer *from, lanes face, uint other)
{
    return ((from->cell ^ WALLS_OF(&self->shape, other)) & face) != 0;
}

INLINE lanes seconds_touching(const node *self, const bearer *from, lanes face, uint other)
{
    return choose(leads_towards(self, from, face, other), from->after_towards[other],
                  from->after_other[other]);
}

INLINE void propose(search in, uint queue, const node *self, uint cell, lanes first, lanes seconds)
{
    const lanes start =
        self->number | cell << PROPOSED_CELL_SHIFT | bit_number(first) << FIRST_FACE_SHIFT;
    for (; any_lane(seconds != 0); seconds = without_lowest(seconds)) {
        writer to = push(in.team, queue, seconds != 0);
        put(&to, start | bit_number(lowest_bit(seconds)) << SECOND_FACE_SHIFT);
    }
}

/* Those that may make the node a core, each on the first of the cells that it touches. */
INLINE lanes closing_seconds(const node *self, const bearer *from, lanes face)
{
    lanes wanted = 0;
    lanes refused = 0;
    ROLLED (j, self->shape.size) {
        const lanes touching = seconds_touching(self, from, face, j);
        const lanes filled = only(leads_towards(self, from, face, j), from->after_other[j]);
        wanted |= only(has_bit(self->to_close_on, j), touching);
        refused |= j < from->index ? touching : filled;
    }
    return only((self->leaves == 0) | ((lanes)from->index == 0), wanted & ~refused);
}

/* Sites that touch another cell too can only lie beside a white within the bounding box. */
INLINE void survey_inner_faces(lanes counts[LEAF_COUNTS], search in, const node *self,
                               const bearer *from)
{
    const uint size = self->shape.size;
    __global const spanning_level *level = &in.tables->levels[size];
    const bool has_children = size >= in.tables->root_size;
    const bool may_close =
        has_children &&
        any_lane((self->to_close_on != 0) & ((self->leaves == 0) | ((lanes)from->index == 0)));
    const lanes new_axis = new_axis_face(self->walls);
    for (lanes rest = from->faces & INNER_FACES; any_lane(rest != 0); rest = without_lowest(rest)) {
        const lanes face = lowest_bit(rest);
        const lanes of_white = faces_at(self->walls, from->cell ^ face);
        const lanes up_to_face = from->faces & (2 * face - 1);
        const lanes seconds = only(face != 0, (of_white & ~up_to_face) | new_axis);
        const lanes allowed = seconds & ~only(self->spare_axes == 0, new_axis);
        if (may_close)
            propose(in, level->core_child_queue, self, from->index, face,
                    allowed & closing_seconds(self, from, face));

        lanes open = seconds;
        ROLLED (j, size)
            open &= ~seconds_touching(self, from, face, j);
        if (size + 1 < in.largest) {
            if (has_children)
                propose(in, level->leaf_child_queue, self, from->index, face, open & allowed);
            continue;
        }
        const lanes axial = open & ((INNER_FACES & ~from->faces) | face << WALL_BITS);
        counts[AXIAL_LEAVES] += only(axial != 0, 1);
        counts[DIAGONAL_LEAVES] += count_bits(open & ~(axial | new_axis));
        counts[FREE_WHITES] += only(open != 0, 1);
    }
}

/* Two steps outwards always lead to a leaf. */
INLINE void survey_outer_faces(lanes counts[LEAF_COUNTS], search in, const node *self,
                               const bearer *from)
{
    const uint size = self->shape.size;
    const lanes outer = from->faces & ~INNER_FACES;
    const lanes count = count_bits(outer);
    counts[AXIAL_LEAVES] += count;
    counts[DIAGONAL_LEAVES] += count * (count - 1) / 2;
    counts[FREE_WHITES] += count;
    counts[BEARERS] += 1;
    if (size < in.tables->root_size || size + 1 == in.largest)
        return;
    const lanes new_axis = only(self->is_live & (self->spare_axes > 0), new_axis_face(self->walls));
    for (lanes rest = outer | new_axis; any_lane(rest != 0); rest = without_lowest(rest))
        propose(in, in.tables->levels[size].leaf_child_queue, self, from->index, lowest_bit(rest),
                rest | only((rest == new_axis) & (self->spare_axes > 1), new_axis << 1));
}

STAGE void survey_node(search in, uint item)
{
    const uint size = in.team->work.size;
    reader whole = read_item(in.team, item);
    reader from = whole;
    node self;
    take_skeleton(&self.shape, &from, size);
    self.walls = frame_of(take(&from));
    self.number = item + LANE_INDICES;
    self.spare_axes = in.tables->most_axes - count_bits(self.walls.firsts);
    self.is_live = from.is_live;
    const cells_by_degree cells = degrees_of(&self.shape);
    self.leaves = cells.leaves;
    self.to_close_on = cells_to_close_on(&self.shape, cells, false);

    /* A leaf on a leaf leaves their number as it is. */
    const lanes leaves = count_bits(cells.leaves);
    const lanes on_leaf = LEAF_SHARES / greatest(leaves, 1);
    const lanes on_other = LEAF_SHARES / (leaves + 1);
    lanes shares[LEAF_COUNTS] = {0};
    ROLLED (i, size) {
        bearer cell;
        find_bearer(&cell, &self, i);
        lanes counts[LEAF_COUNTS] = {0};
        survey_inner_faces(counts, in, &self, &cell);
        survey_outer_faces(counts, in, &self, &cell);
        UNROLL (kind, LEAF_COUNTS)
            shares[kind] += counts[kind] * choose(has_bit(cells.leaves, i), on_leaf, on_other);
    }

    writer to = push(in.team, in.tables->sweep.levels[size].order_queue, self.is_live);
    copy_fields(&to, &whole, size * SPANNING_CELL_FIELDS + SPANNING_EXTRAS);
    if (size + 1 == in.largest)
        UNROLL (kind, LEAF_COUNTS)
            put(&to, shares[kind]);
}

#endif
