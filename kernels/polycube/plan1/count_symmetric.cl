/* Counts the fixed polycubes that a symmetry g maps to themselves.
 *
 * Such a shape is a connected set of orbits of cells, which Redelmeier's search finds in the
 * graph of orbits. Each orbit is entered at one of its cells, g^turn of its representative, so
 * the entered cells are connected. The whole shape is that set and its images. These copies are
 * joined once the turns around the graph's loops, and the stabilisers, generate all powers of g.
 *
 * Until then the search is pruned by the cells that joining would need. After that, the last
 * orbits are counted and not entered.
 *
 * Orbits are numbered outwards from the axis, and a search takes none before its root. A unit is
 * a root and a share (digit_share.h). */
#include "common/bits.h"
#include "common/task_pool.h"
#include "digit_share.h"
#include "symmetric_layout.h"

/* A mark is 0 until its orbit is offered. It then has the turn, modulo 6 so as to tell 2 and 3
 * apart, and the orbit's place in the untried list. */
enum {
    TURN_MASK = (1 << TURN_BITS) - 1,
    TURNS = 6,
    OFFERED = 0x40,
    CHOSEN = 0x80,
    PLACE_SHIFT = 8
};

typedef struct {
    __global symmetric_worker *self;
    __global const cell_orbit *graph;
    uint root;
    uint max_cells;
    bool is_involution;
} search;

/* Bit 0 if 2 divides the number, and bit 1 if 3 does. */
static uint small_primes(uint number)
{
    return (number % 2 == 0) | (number % 3 == 0) << 1;
}

static uint unjoined_with(search in, uint orbit, uint unjoined)
{
    const uint turn = in.self->marks[orbit] & TURN_MASK;
    for (uint face = 0; face < 6; face++) {
        const uint edge = in.graph[orbit].neighbours[face];
        const uint mark = in.self->marks[edge >> TURN_BITS];
        if (mark & CHOSEN || edge >> TURN_BITS == orbit)
            unjoined &= small_primes(turn + (edge & TURN_MASK) + TURNS - (mark & TURN_MASK));
    }
    return unjoined & small_primes(in.graph[orbit].size);
}

/* For an involution: an orbit that this one meets on the other side from where it was offered
 * touches both copies. So may a fresh one that it meets twice. */
static uint last_bridge_with(search in, uint orbit, uint last_bridge)
{
    const uint own = in.self->marks[orbit];
#pragma unroll
    for (uint face = 0; face < 6; face++) {
        const uint edge = in.graph[orbit].neighbours[face];
        const uint mark = in.self->marks[edge >> TURN_BITS];
        last_bridge = max(last_bridge, mark >> PLACE_SHIFT & -((own ^ edge ^ mark) & 1));
    }
    return in.graph[orbit].twin_faces ? UCHAR_MAX : last_bridge;
}

/* For an involution: records where the orbit is entered, and returns the new gap. */
static uint gap_with(search in, uint orbit, uint gap)
{
    __global symmetric_worker *self = in.self;
    const uint side = self->marks[orbit] & 1;
    __global const char *entered = in.graph[orbit].positions[side];
    __global const char *image = in.graph[orbit].positions[!side];
    for (uint axis = 0; axis < 3; axis++)
        self->positions[self->depth][axis] = entered[axis];
    for (uint i = 0; i <= self->depth; i++) {
        __global const char *cell = self->positions[i];
        gap = min(gap, abs(cell[0] - image[0]) + abs(cell[1] - image[1]) + abs(cell[2] - image[2]));
    }
    return gap;
}

/* Whether the copies of the child, whose last orbit this is, can still be joined. A shortest path
 * between them has gap - 1 cells, and its image as many more: the two are disjoint, since no orbit
 * is closer to its own image than the root. */
static bool may_be_joined(search in, symmetric_frame *child, uint orbit)
{
    const uint room = in.max_cells - child->cells;
    if (!in.is_involution || room < 2)
        return room >= 1 && !in.is_involution;
    child->last_bridge = last_bridge_with(in, orbit, child->last_bridge);
    if (room < 4 && child->last_bridge < child->next)
        return false;
    child->gap = gap_with(in, orbit, child->gap);
    return 2U * (child->gap - 1) <= room;
}

static bool is_fresh(search in, uint orbit)
{
    return (in.self->marks[orbit] | (orbit <= in.root)) == 0;
}

/* The set of faces across which an orbit would offer others. */
static uint fresh_faces(search in, uint orbit)
{
    uint faces = 0;
#pragma unroll
    for (uint face = 0; face < 6; face++)
        faces |= (uint)is_fresh(in, in.graph[orbit].neighbours[face] >> TURN_BITS) << face;
    return faces & ~in.graph[orbit].twin_faces;
}

static uint fresh_singles(search in, uint orbit)
{
    return is_fresh(in, in.graph[orbit].singles[0]) + is_fresh(in, in.graph[orbit].singles[1]);
}

static void enter(search in, uint orbit, symmetric_frame child)
{
    __global symmetric_worker *self = in.self;
    const uint turn = self->marks[orbit] & TURN_MASK;
    child.singles += fresh_singles(in, orbit);
    self->marks[orbit] |= CHOSEN;
    uint end = child.end;
#pragma unroll
    for (uint face = 0; face < 6; face++) {
        const uint edge = in.graph[orbit].neighbours[face];
        const uint next = edge >> TURN_BITS;
        const uint is_new = is_fresh(in, next);
        const uint sum = turn + (edge & TURN_MASK);
        self->marks[next] |=
            (ushort)((end << PLACE_SHIFT | OFFERED | min(sum, sum - TURNS)) & -is_new);
        self->untried[end] = (ushort)next;
        end += is_new;
    }
    child.end = end;
    child.last_bridge = min(child.last_bridge, end - 1);
    self->frames[++self->depth] = child;
}

static void leave(__global symmetric_worker *self)
{
    const uint end = self->frames[self->depth--].end;
    const symmetric_frame parent = self->frames[self->depth];
    for (uint i = parent.end; i < end; i++)
        self->marks[self->untried[i]] = 0;
    self->marks[self->untried[parent.next - 1]] &= ~CHOSEN;
}

/* Counts the descendants of a joined shape of an involution with room for two or three more
 * cells, but for those that begin with a single cell and have room for two more.
 * An orbit that leaves room for one cell is followed by each single that is untried or new. */
static void count_last_orbits(search in, symmetric_frame *frame)
{
    const uint room = in.max_cells - frame->cells;
    uint singles = frame->singles;
    uint next = frame->next;
    uint with_one_left = 0;
    uint full = room == 2 ? frame->end - next - singles : 0;
    for (; next < frame->end && room + singles > 2; next++) {
        const uint orbit = in.self->untried[next];
        const uint size = in.graph[orbit].size;
        if (room - size == 2)
            break;
        const uint leaves_one = room - size == 1;
        singles -= size == 1;
        with_one_left += leaves_one;
        full += (singles + fresh_singles(in, orbit)) & -leaves_one;
    }
    frame->next = room == 2 ? frame->end : next;
    frame->singles = singles;
    in.self->counts[in.max_cells] += full;
    in.self->counts[in.max_cells - 1] += with_one_left;
}

/* Counts the descendants of a joined child with room for two cells, if it sees no single one. */
static bool count_if_simple(search in, const symmetric_frame *child, uint orbit)
{
    if (!in.is_involution || child->cells + 2U != in.max_cells ||
        in.self->depth < in.self->share.levels || child->singles + fresh_singles(in, orbit) > 0)
        return false;
    in.self->counts[in.max_cells] += child->end - child->next + popcount(fresh_faces(in, orbit));
    return true;
}

/* Counts the next child, and returns whether it must be entered. */
static bool try_orbit(search in, symmetric_frame *child, symmetric_frame *frame)
{
    __global symmetric_worker *self = in.self;
    const uint place = frame->next++;
    const uint orbit = self->untried[place];
    frame->singles -= in.graph[orbit].size == 1;
    *child = *frame;
    child->cells += in.graph[orbit].size;
    if (child->cells > in.max_cells ||
        (self->depth > 0 && !share_takes(self->share, self->depth - 1, place)))
        return false;

    if (child->unjoined && (!in.is_involution || place <= frame->last_bridge))
        child->unjoined = unjoined_with(in, orbit, child->unjoined);
    if (child->unjoined)
        return may_be_joined(in, child, orbit);
    self->counts[child->cells] += share_counts(self->share, self->depth);
    return child->cells < in.max_cells && !count_if_simple(in, child, orbit);
}

/* Goes on to the next child that must be entered. Returns false if there is none. */
static bool descend(search in)
{
    __global symmetric_worker *self = in.self;
    symmetric_frame frame = self->frames[self->depth];
    symmetric_frame child;
    bool is_found = false;
    const bool needs_bridge = in.is_involution && frame.unjoined && in.max_cells - frame.cells < 4;
    const uint end = needs_bridge ? frame.last_bridge + 1 : frame.end;
    while (!is_found && frame.next < end) {
        if (in.is_involution && !frame.unjoined && self->depth > self->share.levels &&
            (in.max_cells - frame.cells) / 2 == 1)
            count_last_orbits(in, &frame);
        is_found = frame.next < frame.end && try_orbit(in, &child, &frame);
    }
    self->frames[self->depth] = frame;
    if (is_found)
        enter(in, self->untried[frame.next - 1], child);
    return is_found;
}

static void start_unit(__global symmetric_worker *self, __global const symmetric_tables *tables,
                       uint unit)
{
    uint low = 0;
    for (uint high = tables->root_count; high - low > 1;) {
        const uint middle = (low + high) / 2;
        if (tables->roots[middle].first_unit <= unit)
            low = middle;
        else
            high = middle;
    }
    const symmetric_root root = tables->roots[low];
    self->root = root;
    self->share = share_of(unit - root.first_unit, root.digit_levels, SYMMETRIC_DIGIT_BITS);
    self->depth = 0;
    self->frames[0] =
        (symmetric_frame){.end = 1,
                          .singles = CELL_ORBITS(tables)[root.graph + root.orbit].size == 1,
                          .unjoined = small_primes(root.order),
                          .gap = UCHAR_MAX};
    self->untried[0] = root.orbit;
    self->marks[root.orbit] = OFFERED;
}

static void flush_counts(pool *tasks, __global symmetric_worker *self, uint max_cells)
{
    for (uint cells = 1; cells <= max_cells; cells++) {
        pool_add(tasks, self->root.symmetry_class * SYMMETRIC_TOTALS + cells,
                 self->counts[cells] * self->root.copies, 0);
        self->counts[cells] = 0;
    }
    self->marks[self->root.orbit] = 0;
    pool_finish(tasks);
}

__kernel void count_symmetric(POOL_PARAMETERS, __global const symmetric_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    __global symmetric_worker *self = (__global symmetric_worker *)tasks.slot;
    while (pool_next(&tasks)) {
        if (tasks.is_new)
            start_unit(self, tables, (uint)tasks.slot->task.unit);
        const search in = {self, CELL_ORBITS(tables) + self->root.graph, self->root.orbit,
                           self->root.max_cells, self->root.order == 2};
        tasks.steps -= 4;
        if (descend(in))
            continue;
        if (self->depth > 0)
            leave(self);
        else
            flush_counts(&tasks, self, in.max_cells);
    }
    sign_receipt(&control->receipt);
}
