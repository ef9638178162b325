/* Counts fixed polycubes by the checkerboard method: it visits the skeletons, the smaller colour
 * classes, and counts the sets of white cells that connect each.
 *
 * Three things make it fast.
 * - The search visits one skeleton for 48 orientations (skeleton_parent.h).
 * - A leaf, a cell that touches only one other, multiplies the polynomial by a constant. Leaves
 *   are added last, so only cores, the 2% of skeletons with no leaf, are evaluated, and not even
 *   those that end in a hanging triangle (core_tally.h).
 * - The largest skeletons that have leaves are never formed. Each is shared equally among the
 *   parents that lack one of its leaves, and a parent counts those children in one vector scan.
 *
 * A unit is a root skeleton, which stands in as a core, and a share of its descendants
 * (digit_share.h). */
#include "core_tally.h"
#include "digit_share.h"
#include "skeleton_sites.h"

typedef struct {
    __global skeleton_worker *self;
    __global const skeleton_tables *tables;
    uint largest; /* The size of the largest skeletons. */
} search;

/* A child's last cell, and the orientations in which it is that. */
typedef struct {
    ulong orientations;
    uint site;
    uint touching;
} child;

static __global skeleton_core *core_of(search in, __global const skeleton_frame *frame)
{
    return &in.self->cores[frame->core - in.self->root_size];
}

static uint weight_of_orientations(ulong orientations)
{
    return SHARE_UNIT * (uint)popcount(orientations);
}

/* Makes the child's frame, but for its core and its sites. */
static __global skeleton_frame *add_cell(__global skeleton_worker *self, child next)
{
    const uint cell = self->size++;
    __global const skeleton_frame *parent = &self->frames[cell];
    __global skeleton_frame *frame = &self->frames[cell + 1];
    const point at = site_at(&self->shape, next.site);
    set_cell(&self->shape, cell, at);

    const short16 is_new = LANE_NUMBERS == (short)cell;
    const short16 is_touched = (LANE_BITS & (short)next.touching) != (short)0;
    const short16 degrees =
        is_new ? (short)popcount(next.touching) : *VECTORS(parent->degrees) - is_touched;
    const short16 neighbours = *VECTORS(parent->neighbours) | (is_touched & (short)(1 << cell));
    *VECTORS(frame->degrees) = degrees;
    *VECTORS(frame->neighbours) = is_new ? (short)next.touching : neighbours;
    frame->leaves = (ushort)lanes_where(degrees == (short)1);
    frame->sum_x = (short)(parent->sum_x + at.x);
    frame->sum_y = (short)(parent->sum_y + at.y);
    frame->sum_z = (short)(parent->sum_z + at.z);
    *VECTORS(frame->remoteness) = remoteness_of(cells_of(&self->shape), frame, (short)(cell + 2));
    frame->orientations = next.orientations;
    frame->site = (ushort)next.site;
    frame->site_count = parent->site_count;
    frame->next_block = 0;
    return frame;
}

/* A leaf added to a leaf keeps their number, and any other raises it by one. */
static void tally_last_leaves(search in, __global const skeleton_frame *frame, leaf_sites sites)
{
    const uint leaves = popcount((uint)frame->leaves);
    const uint on_leaf = weight_of_orientations(frame->orientations) / max(leaves, 1U);
    const uint elsewhere = weight_of_orientations(frame->orientations) / (leaves + 1);
    __global ulong *tally = core_of(in, frame)->with_leaves[in.largest - frame->core];
    tally[frame->axial] += sites.diagonal * elsewhere + sites.diagonal_on_leaf * on_leaf;
    tally[frame->axial + 1] += sites.axial * elsewhere + sites.axial_on_leaf * on_leaf;
}

static void tally_skeleton(search in, __global const skeleton_frame *frame)
{
    if (share_counts(in.self->share, in.self->size - in.self->root_size))
        core_of(in, frame)->with_leaves[in.self->size - frame->core][frame->axial] +=
            weight_of_orientations(frame->orientations);
}

/* Tallies a child of the largest size if its last cell makes a triangle of the parent's only leaf
 * and that leaf's neighbour. The triangle then takes the place of the leaf. */
static bool tally_if_triangle(search in, __global const skeleton_frame *parent, child next)
{
    const uint leaf = lowest(parent->leaves | 1U << MAX_SKELETON);
    if (leaf < parent->core || next.touching != (uint)(parent->leaves | parent->neighbours[leaf]) ||
        has_several(parent->leaves))
        return false;
    __global const skeleton *shape = &in.self->shape;
    const point corners[3] = {cell_at(shape, leaf),
                              cell_at(shape, lowest(parent->neighbours[leaf])),
                              site_at(shape, next.site)};
    const bool was_axial = is_axial(corners[0], corners[1]);
    const bool is_right =
        was_axial + is_axial(corners[0], corners[2]) + is_axial(corners[1], corners[2]) > 0;
    core_of(in, parent)
        ->with_triangle[is_right ? RIGHT_ANGLED : EQUILATERAL][parent->axial - was_axial] +=
        weight_of_orientations(next.orientations);
    return true;
}

static void start_unit(search in, ulong unit)
{
    __global skeleton_worker *self = in.self;
    __global const skeleton_tables *tables = in.tables;
    __global const skeleton_root *root =
        &SKELETON_ROOTS(tables)[unit >> tables->digit_levels * SKELETON_DIGIT_BITS];
    self->share = share_of(unit, tables->digit_levels, SKELETON_DIGIT_BITS);
    self->root_size = root->size;
    self->copies = root->copies;
    self->size = 0;

    reset_sites(self, (point){0, 0, 0});
    for (uint cell = 0; cell < root->size; cell++) {
        __global const char *at = root->cells[cell];
        const uint site = find_site(&self->shape, (point){at[0], at[1], at[2]});
        add_cell(self,
                 (child){(1UL << ORIENTATIONS) - 1, site, self->touching[site] & TOUCHED_CELLS});
        update_sites(self);
    }
    __global skeleton_frame *frame = &self->frames[root->size];
    frame->core = root->size;
    frame->axial = 0;
    tally_skeleton(in, frame);
    if (root->size == tables->root_cells && root->size < in.largest)
        mark_candidate_sites(self, (short)tables->outward);
    else
        frame->next_block = SITE_BLOCKS;
}

/* It has no orientations if there is none. */
static child next_child(search in)
{
    __global skeleton_worker *self = in.self;
    __global skeleton_frame *frame = &self->frames[self->size];
    const point last = cell_at(&self->shape, self->size - 1);
    for (uint block = frame->next_block; block * LANES < frame->site_count; block++) {
        for (uint rest = frame->candidates[block]; rest; rest &= rest - 1) {
            const uint site = block * LANES + lowest(rest);
            const point at = site_at(&self->shape, site);
            const uint label = (uint)(at.x + 7 * at.y + 19 * at.z) / 2;
            if (!share_takes(self->share, self->size - self->root_size, label))
                continue;
            const uint touching = (self->touching[site] & TOUCHED_CELLS) | (uint)touch(at, last)
                                                                               << (self->size - 1);
            const ulong orientations =
                orientations_if_added(in.tables, &self->shape, frame, self->size, at, touching);
            if (orientations == 0)
                continue;
            frame->candidates[block] = (ushort)(rest & (rest - 1));
            frame->next_block = (ushort)block;
            return (child){orientations, site, touching};
        }
    }
    return (child){0, 0, 0};
}

static void enter(search in, child next)
{
    __global skeleton_worker *self = in.self;
    __global const skeleton_frame *parent = &self->frames[self->size];
    const bool is_core = has_several(next.touching);
    const bool adds_axial = self->touching[next.site] & FIRST_AXIAL;
    __global skeleton_frame *frame = add_cell(self, next);
    frame->core = is_core ? (uchar)self->size : parent->core;
    frame->axial = is_core ? 0 : parent->axial + adds_axial;
    tally_skeleton(in, frame);
    if (self->size + 1 == in.largest) {
        tally_last_leaves(in, frame, scan_last_sites(self));
    } else {
        update_sites(self);
        mark_candidate_sites(self, (short)in.tables->outward);
    }
}

static void leave(search in)
{
    __global skeleton_worker *self = in.self;
    __global const skeleton_frame *frame = &self->frames[self->size];
    if (frame->core == self->size)
        add_descendants(self, in.tables, core_of(in, frame), self->size);
    if (self->size + 1 < in.largest)
        restore_sites(self);
    self->size--;
}

/* A core to evaluate. One of the largest size has no frame, and brings its own weight. */
typedef struct {
    uint size; /* 0 if there is none. */
    uint weight;
} pending_core;

/* Steps into the next child, or out of a skeleton that has none left. */
static pending_core advance(search in)
{
    __global skeleton_worker *self = in.self;
    const child next = next_child(in);
    if (next.orientations == 0) {
        leave(in);
    } else if (self->size + 1 < in.largest) {
        enter(in, next);
        return (pending_core){has_several(next.touching) ? self->size : 0, 0};
    } else if (!tally_if_triangle(in, &self->frames[self->size], next)) {
        set_cell(&self->shape, self->size, site_at(&self->shape, next.site));
        return (pending_core){in.largest, weight_of_orientations(next.orientations)};
    }
    return (pending_core){0, 0};
}

static int evaluate(search in, sweep_space *space, pending_core core)
{
    __global skeleton_worker *self = in.self;
    __global const checkerboard_tables *with = &in.tables->common;
    connections ways;
    const int steps = find_connections(&ways, space, with, &self->shape, core.size,
                                       (int)(in.tables->cells - core.size), WHOLE_SPACE, false);
    if (core.weight == 0)
        core_of(in, &self->frames[core.size])->ways = ways;
    else
        add_polycubes(&self->sums, with, &ways,
                      (variant){core.size, 0, ways.single_whites, self->copies}, core.weight,
                      in.tables->cells);
    return steps;
}

__kernel void count_skeletons(POOL_PARAMETERS, __global const skeleton_tables *restrict tables)
{
    enum { START_STEPS = 100, ADVANCE_STEPS = 5 };
    pool tasks = POOL_OPEN();
    sweep_space space;
    clear_sweep_space(&space);
    __global skeleton_worker *self = (__global skeleton_worker *)tasks.slot;
    const search in = {self, tables, tables->cells / 2};

    while (pool_next(&tasks)) {
        if (tasks.is_new)
            start_unit(in, tasks.slot->task.unit);
        const pending_core core = tasks.is_new ? (pending_core){self->size, 0} : advance(in);
        tasks.steps -= tasks.is_new ? START_STEPS : ADVANCE_STEPS;
        if (core.size > 0)
            tasks.steps -= evaluate(in, &space, core);
        if (self->size < self->root_size) {
            flush_sums(&tasks, 0, &self->sums, tables->cells);
            pool_finish(&tasks);
        }
    }
    sign_receipt(&control->receipt);
}
