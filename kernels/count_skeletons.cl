/* Counts fixed polycubes by the checkerboard method: it visits the skeletons, the smaller colour
 * classes, and counts the sets of white cells that connect each.
 *
 * Three things make it fast.
 * - The search visits one skeleton for 48 orientations (skeleton_parent.h).
 * - A leaf, a cell that touches only one other, multiplies the polynomial by a constant. Leaves
 *   are added last, so only cores, the 2% of skeletons with no leaf, are evaluated. The rest are
 *   tallied under their core, by the number and type of their leaves.
 * - The largest skeletons that have leaves are never formed. Each is shared equally among the
 *   parents that lack one of its leaves, and a parent counts those children in one vector scan.
 *
 * A unit is a root skeleton, with a hand of its descendants (dealing.h). */
#include "dealing.h"
#include "skeleton_parent.h"
#include "skeleton_value.h"

/* Flags of a site, beside the set of cells that it touches. */
enum { FIRST_AXIAL = 1 << 13, OCCUPIED = 1 << 14, SITE_BITS = 16 };

typedef struct {
    __global skeleton_worker *self;
    __global const skeleton_tables *tables;
    sweep_space *space;
    uint largest; /* The size of the largest skeletons. */
} search;

static points sites_of(__global const skeleton *shape, uint block)
{
    return (points){vload16(block, shape->site_x), vload16(block, shape->site_y),
                    vload16(block, shape->site_z)};
}

static __global skeleton_core *core_of(search in, __global const skeleton_frame *frame)
{
    return &in.self->cores[frame->core - in.self->root_size];
}

/* Makes the frame of the skeleton with one more cell, but for its orientations and its core. */
static __global skeleton_frame *add_cell(__global skeleton_worker *self, uint site, uint touching)
{
    const uint cell = self->size++;
    __global const skeleton_frame *parent = &self->frames[cell];
    __global skeleton_frame *frame = &self->frames[cell + 1];
    const point at = site_at(&self->shape, site);
    set_cell(&self->shape, cell, at);

    const short16 is_new = LANE_NUMBERS == (short)cell;
    const short16 is_touched = (LANE_BITS & (short)touching) != (short)0;
    const short16 degrees =
        is_new ? (short)popcount(touching) : vload16(0, parent->degrees) - is_touched;
    const short16 neighbours =
        is_new ? (short)touching
               : as_short16(vload16(0, parent->neighbours)) | (is_touched & (short)(1 << cell));
    vstore16(degrees, 0, frame->degrees);
    vstore16(as_ushort16(neighbours), 0, frame->neighbours);
    frame->leaves = (ushort)lanes_where(degrees == (short)1);
    frame->sum_x = (short)(parent->sum_x + at.x);
    frame->sum_y = (short)(parent->sum_y + at.y);
    frame->sum_z = (short)(parent->sum_z + at.z);
    vstore16(remoteness_in_children(cells_of(&self->shape), frame, cell + 1), 0, frame->remoteness);
    frame->site = (ushort)site;
    frame->site_count = parent->site_count;
    frame->next = 0;
    return frame;
}

/* Tells the sites about the last cell, and adds the sites that only it touches. */
static void update_sites(__global skeleton_worker *self)
{
    __global skeleton_frame *frame = &self->frames[self->size];
    const uint cell = self->size - 1;
    const point at = cell_at(&self->shape, cell);
    for (uint block = 0; block * LANES < frame->site_count; block++) {
        const short16 old = as_short16(vload16(block, self->touching));
        const short16 distance = squared_distances(sites_of(&self->shape, block), at);
        const short16 gain = distance == (short)0 ? (short16)(OCCUPIED)
                                                  : (distance <= (short)AXIAL) & (short)(1 << cell);
        vstore16(as_ushort16(old | (gain & (old != (short)0))), block, self->touching);
    }
    uint count = frame->site_count;
    for (uint direction = 0; direction < DIRECTIONS; direction++) {
        const point next = step_from(at, direction);
        const bool is_new = !is_near(&self->shape, cell, next);
        const uint flags = 1U << cell | (direction >= DIRECTIONS - FACES ? FIRST_AXIAL : 0);
        set_site(&self->shape, count, next);
        self->touching[count] = (ushort)(is_new ? flags : 0);
        count += is_new;
    }
    frame->site_count = (ushort)count;
}

static void restore_sites(__global skeleton_worker *self)
{
    __global const skeleton_frame *frame = &self->frames[self->size];
    const short earlier_count = (short)self->frames[self->size - 1].site_count;
    for (uint block = 0; block * LANES < frame->site_count; block++) {
        const short16 sites = LANE_NUMBERS + (short)(block * LANES);
        const short16 lost = (short)(1 << (self->size - 1)) |
                             ((sites == (short)frame->site) & (short)OCCUPIED) |
                             (sites >= earlier_count);
        vstore16(vload16(block, self->touching) & ~as_ushort16(lost), block, self->touching);
    }
}

/* For a skeleton one short of the largest, whose last cell the sites have not been told about:
 * tallies the children that add a leaf, and lists the closers, the sites that leave no leaf. */
static void scan_last_sites(search in, __global skeleton_frame *frame)
{
    __global skeleton_worker *self = in.self;
    const uint cell = self->size - 1;
    const point at = cell_at(&self->shape, cell);
    const short leaves = (short)frame->leaves;
    const uint leaf_count = popcount((uint)frame->leaves);

    /* Lanes of four-bit counters, at most 13 each: [axial][on a leaf] for sites that would be
     * leaves, and [axial] for known sites that the last cell touches. */
    short16 free_sites = 0;
    short16 known_sites = 0;
    uint closer_count = 0;
    for (uint block = 0; block * LANES < frame->site_count; block++) {
        const short16 old = as_short16(vload16(block, self->touching));
        const short16 distance = squared_distances(sites_of(&self->shape, block), at);
        const short16 is_near = (distance <= (short)AXIAL) & (old != (short)0);
        const short16 gain = distance == (short)0 ? (short16)(OCCUPIED) : (short16)(1 << cell);
        const short16 set = (old & (short)~FIRST_AXIAL) | (gain & is_near);
        const short16 others = set & (set - (short)1);

        const short16 is_leaf = (others == (short)0) & (set != (short)0);
        const short16 by_type =
            (old & (short)FIRST_AXIAL) != (short)0 ? (short16)(0x100) : (short16)(1);
        free_sites += is_leaf & ((set & leaves) != (short)0 ? by_type << 4 : by_type);
        known_sites += is_near & ((distance == (short)DIAGONAL ? (short16)(1) : (short16)(0)) |
                                  (distance == (short)AXIAL ? (short16)(0x100) : (short16)(0)));

        /* A closer makes each leaf a removable cell with two neighbours, so it may have no more. */
        if (leaf_count > 2)
            continue;
        const short16 is_small =
            (others & (others - (short)1)) == (short)0 | (short16)(leaves) == (short)0;
        uint closers = lanes_where((others != (short)0) &
                                   ((set & (short)(leaves | OCCUPIED)) == leaves) & is_small);
        short sets[LANES];
        vstore16(set, 0, sets);
        for (; closers; closers &= closers - 1)
            self->closers[closer_count++] =
                block * LANES + lowest(closers) | (uint)sets[lowest(closers)] << SITE_BITS;
    }
    self->closer_count = closer_count;

    const int16 packed = convert_int16(as_ushort16(free_sites));
    const uint counts = (uint)sum_of_lanes((packed & 0x0F0F) | (packed & 0xF0F0) << 12);
    const uint fresh =
        (FACES << 8 | (DIRECTIONS - FACES)) - (uint)sum_of_lanes(convert_int16(known_sites));
    const uint all = counts + (leaves >> cell & 1 ? fresh << 16 : fresh);

    /* A leaf added to a leaf leaves their number as it was; any other raises it by one. */
    const uint copies = (uint)popcount(frame->orientations);
    const uint on_leaf = SHARE_UNIT / max(leaf_count, 1U) * copies;
    const uint elsewhere = SHARE_UNIT / (leaf_count + 1) * copies;
    __global ulong *tally = core_of(in, frame)->descendants[self->size + 1 - frame->core];
    tally[frame->axial] += (all & 0xFF) * elsewhere + (all >> 16 & 0xFF) * on_leaf;
    tally[frame->axial + 1] += (all >> 8 & 0xFF) * elsewhere + (all >> 24) * on_leaf;
}

static int evaluate(connections *ways, search in, uint size)
{
    return find_connections(ways, in.space, &in.tables->common, &in.self->shape, size,
                            (int)(in.tables->cells - size), WHOLE_SPACE, false);
}

/* With y = 1 + x, an axial leaf multiplies the polynomial by x y^4, and a diagonal one by
 * x y^2 (1 + y). */
static void add_descendants(search in, __global skeleton_core *core, uint size)
{
    const connections ways = core->ways;
    for (uint added = 0; added <= min(in.largest - size, (uint)MAX_GROWTH); added++) {
        for (uint axial = 0; axial <= added; axial++) {
            const ulong weight = core->descendants[added][axial];
            core->descendants[added][axial] = 0;
            for (uint i = 0; weight != 0 && i <= added - axial; i++) {
                const variant of = {
                    size + added, added, ways.single_whites + 2 * (added + axial) + i,
                    in.tables->common.binomials[added - axial][i] * in.self->copies};
                add_polycubes(&in.self->sums, &in.tables->common, &ways, of, weight,
                              in.tables->cells);
            }
        }
    }
}

static void tally_skeleton(search in, __global const skeleton_frame *frame)
{
    if (hand_counts(in.self->hand, in.self->size - in.self->root_size))
        core_of(in, frame)->descendants[in.self->size - frame->core][frame->axial] +=
            SHARE_UNIT * popcount(frame->orientations);
}

static int start_unit(search in, ulong unit)
{
    __global skeleton_worker *self = in.self;
    __global const skeleton_tables *tables = in.tables;
    __global const skeleton_root *root =
        &SKELETON_ROOTS(tables)[unit >> tables->dealt_levels * SKELETON_DIGIT_BITS];
    self->hand = hand_of(unit, tables->dealt_levels, SKELETON_DIGIT_BITS);
    self->root_size = root->size;
    self->copies = root->copies;
    self->size = 0;

    for (uint block = 0; block < MAX_SITES / LANES; block++)
        vstore16((ushort16)(0), block, self->touching);
    self->frames[0].site_count = 1;
    self->touching[0] = OCCUPIED;
    set_site(&self->shape, 0, (point){root->cells[0][0], root->cells[0][1], root->cells[0][2]});
    for (uint cell = 0; cell < root->size; cell++) {
        const point at = {root->cells[cell][0], root->cells[cell][1], root->cells[cell][2]};
        uint block = 0;
        uint found = 0;
        while (!(found =
                     lanes_where(squared_distances(sites_of(&self->shape, block), at) == (short)0)))
            block++;
        const uint site = block * LANES + lowest(found);
        add_cell(self, site, self->touching[site] & CELL_SET);
        update_sites(self);
    }

    __global skeleton_frame *frame = &self->frames[root->size];
    frame->orientations = (1UL << ORIENTATIONS) - 1;
    frame->core = root->size;
    frame->axial = 0;
    if (root->size < tables->root_cells || root->size == in.largest)
        frame->next = frame->site_count;
    return 20 * root->size;
}

/* A child's last cell, and the orientations in which it is that. */
typedef struct {
    ulong orientations;
    uint site;
    uint touching;
} child;

static child next_child(search in, int *steps)
{
    __global skeleton_worker *self = in.self;
    __global skeleton_frame *frame = &self->frames[self->size];
    const bool is_deepest = self->size + 1 == in.largest && self->size > self->root_size;
    const uint end = is_deepest ? self->closer_count : frame->site_count;
    child next = {0, 0, 0};
    uint cursor = frame->next;
    for (; cursor < end && next.orientations == 0; cursor++) {
        next.site = is_deepest ? self->closers[cursor] & 0xFFFF : cursor;
        next.touching =
            is_deepest ? self->closers[cursor] >> SITE_BITS : self->touching[cursor] & ~FIRST_AXIAL;
        if (next.touching & OCCUPIED ||
            (has_several(next.touching) && frame->leaves & ~next.touching))
            continue;
        const point at = site_at(&self->shape, next.site);
        if (hand_takes(self->hand, self->size - self->root_size,
                       (uint)(at.x + 7 * at.y + 19 * at.z) >> 1))
            next.orientations = orientations_if_added(in.tables, &self->shape, frame, self->size,
                                                      at, next.touching);
    }
    *steps -= 1 + (int)(cursor - frame->next) / 2;
    frame->next = (ushort)cursor;
    return next;
}

/* Steps into the next child, or out of a skeleton that has none left. Returns whether the
 * skeleton stepped into is a core, which the caller must evaluate. */
static bool advance(search in, child *largest_core, int *steps)
{
    __global skeleton_worker *self = in.self;
    __global const skeleton_frame *parent = &self->frames[self->size];
    const child next = next_child(in, steps);
    if (next.orientations == 0) {
        if (parent->core == self->size)
            add_descendants(in, core_of(in, parent), self->size);
        if (self->size + 1 < in.largest)
            restore_sites(self);
        self->size--;
        return false;
    }
    if (self->size + 1 == in.largest) {
        set_cell(&self->shape, self->size, site_at(&self->shape, next.site));
        *largest_core = next;
        return true;
    }

    const bool is_core = has_several(next.touching);
    const bool is_axial = self->touching[next.site] & FIRST_AXIAL;
    __global skeleton_frame *frame = add_cell(self, next.site, next.touching);
    frame->orientations = next.orientations;
    frame->core = is_core ? (uchar)self->size : parent->core;
    frame->axial = is_core ? 0 : parent->axial + is_axial;
    tally_skeleton(in, frame);
    if (self->size + 1 < in.largest)
        update_sites(self);
    else
        scan_last_sites(in, frame);
    *steps -= 4;
    return is_core;
}

__kernel void count_skeletons(POOL_PARAMETERS, __global const skeleton_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    sweep_space space;
    clear_sweep_space(&space);
    __global skeleton_worker *self = (__global skeleton_worker *)tasks.slot;
    const search in = {self, tables, &space, tables->cells / 2};

    while (pool_next(&tasks)) {
        child largest_core = {0, 0, 0};
        bool is_core = true;
        if (tasks.is_new) {
            tasks.steps -= start_unit(in, tasks.slot->task.unit);
            tally_skeleton(in, &self->frames[self->size]);
        } else {
            is_core = advance(in, &largest_core, &tasks.steps);
        }

        if (is_core) {
            const uint size = self->size + (largest_core.orientations != 0);
            connections ways;
            tasks.steps -= evaluate(&ways, in, size);
            if (largest_core.orientations == 0)
                core_of(in, &self->frames[size])->ways = ways;
            else
                add_polycubes(&self->sums, &tables->common, &ways,
                              (variant){size, 0, ways.single_whites, self->copies},
                              SHARE_UNIT * popcount(largest_core.orientations), tables->cells);
        }
        if (self->size < self->root_size) {
            hand_in_sums(&tasks, 0, &self->sums, tables->cells);
            pool_finish(&tasks);
        }
    }
}
