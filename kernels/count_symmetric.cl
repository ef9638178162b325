/* Counts the fixed polycubes that a symmetry g maps to themselves.
 *
 * Such a shape is a connected set of orbits of cells, which Redelmeier's search finds in the
 * graph of orbits. Each orbit is entered at one of its cells, g^turn of its representative, so
 * the entered cells are connected. The whole shape is that set and its images. It is connected
 * once the turns around the graph's loops, and the stabilisers, generate all powers of g.
 *
 * Orbits are numbered outwards from the axis, and a search takes none before its root. A unit is
 * a root and a hand (dealing.h). */
#include "dealing.h"
#include "symmetric_layout.h"
#include "task_pool.h"

/* A mark is 0 until its orbit is offered. Turns are kept modulo 6, which tells 2 and 3 apart. */
enum { TURN_MASK = (1 << TURN_BITS) - 1, OFFERED = 0x40, CHOSEN = 0x80, TURNS = 6 };

typedef struct {
    __global symmetric_worker *self;
    __global const cell_orbit *graph;
    uint max_cells;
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

static void enter(search in, uint orbit, symmetric_frame child)
{
    __global symmetric_worker *self = in.self;
    const uint turn = self->marks[orbit] & TURN_MASK;
    self->marks[orbit] |= CHOSEN;
    uint end = child.end;
    for (uint face = 0; face < 6; face++) {
        const uint edge = in.graph[orbit].neighbours[face];
        const uint next = edge >> TURN_BITS;
        const uint mark = self->marks[next];
        const bool is_new = (mark == 0) & (next > self->root.orbit);
        self->untried[end] = (ushort)next;
        self->marks[next] = (uchar)(is_new ? OFFERED | (turn + (edge & TURN_MASK)) % TURNS : mark);
        end += is_new;
    }
    child.end = (uchar)end;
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

static void try_orbit(search in)
{
    __global symmetric_worker *self = in.self;
    const uint place = self->frames[self->depth].next++;
    const uint orbit = self->untried[place];
    symmetric_frame child = self->frames[self->depth];
    child.cells += in.graph[orbit].size;
    if (child.cells > in.max_cells ||
        (self->depth > 0 && !hand_takes(self->hand, self->depth - 1, place)))
        return;

    uint needed = 1;
    if (child.unjoined)
        child.unjoined = (uchar)unjoined_with(in, orbit, child.unjoined);
    if (!child.unjoined) {
        self->counts[child.cells] += hand_counts(self->hand, self->depth);
    } else if (self->root.order == 2) {
        /* A shortest bridge between the copies has gap - 1 cells, and its image is another. They
         * are disjoint, since no orbit is closer to its own image than the root. */
        child.gap = (uchar)gap_with(in, orbit, child.gap);
        needed = 2 * (child.gap - 1);
    }
    if (child.cells + needed <= in.max_cells)
        enter(in, orbit, child);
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
    self->hand = hand_of(unit - root.first_unit, root.dealt_levels, SYMMETRIC_DIGIT_BITS);
    self->depth = 0;
    self->frames[0] = (symmetric_frame){0, 1, 0, (uchar)small_primes(root.order), UCHAR_MAX};
    self->untried[0] = root.orbit;
    self->marks[root.orbit] = OFFERED;
}

static void hand_in_counts(pool *tasks, __global symmetric_worker *self, uint max_cells)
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
        if (self->frames[self->depth].next < self->frames[self->depth].end)
            try_orbit((search){self, tables->orbits + self->root.graph, tables->cells});
        else if (self->depth > 0)
            leave(self);
        else
            hand_in_counts(&tasks, self, tables->cells);
        tasks.steps--;
    }
}
