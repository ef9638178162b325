/* Counts the shapes that sets of Soma pieces make, without storing any. It visits every assembly, a
 * way to join the pieces face to face, and counts each as one over the number of its shape's
 * tilings.
 *
 * An assembly grows in one order only. Its next piece is the first of those left that touches it,
 * on the first site that the piece covers. So choosing a piece bars the earlier ones that are left
 * from all sites so far. */
#include "common/task_pool.h"
#include "soma_tilings.h"

typedef struct {
    __global const census_tables *tables;
    __global census_worker *worker;
    __global soma_lattice *lattice;
    soma_root root;
    ulong digits;
} census;

static void add_wide(__global ulong *sum, ulong amount)
{
    sum[0] += amount;
    sum[1] += sum[0] < amount;
}

static ulong share_of(const census *self, uint tilings)
{
    if (tilings < SOMA_EXACT_SHARES)
        return self->tables->shares[tilings];
    self->worker->rounded++;
    return SOMA_SCALE / tilings;
}

/* A shape with one tiling has only the symmetries of that, which keep its root. */
static void weigh_shape(const census *self, int *steps)
{
    const tiling_counts tilings =
        count_tilings(self->lattice, &self->tables->shapes, self->root.set, self->root.mirror_set,
                      self->tables->allowed, steps);
    const uint2 symmetries = tilings.all > 1 || self->root.may_be_symmetric
                                 ? count_symmetries(self->lattice)
                                 : (uint2)(1);
    const ulong own = share_of(self, tilings.own);
    const ulong shared = share_of(self, tilings.all);
    add_wide(self->worker->sums[0], own);
    add_wide(self->worker->sums[1], own * symmetries.x);
    add_wide(self->worker->sums[2], own * free_weight(tilings, symmetries));
    add_wide(self->worker->sums[3], shared);
    add_wide(self->worker->sums[4], shared * symmetries.x);
    add_wide(self->worker->sums[5], shared * symmetries.y);
}

/* After the piece has been added to the lattice, from the cell `first` on. */
static void follow_piece(const census *self, uint piece, uint first, int *steps)
{
    __global census_worker *worker = self->worker;
    __global const census_level *level = worker->levels + worker->depth - 1;
    link_cells(self->lattice, first);
    const uint unplaced = level->unplaced & ~(1U << piece);
    if (unplaced == 0) {
        weigh_shape(self, steps);
        return;
    }
    census_level next = {.unplaced = unplaced, .untried = unplaced};
    for (uint other = 0; other < SOMA_PIECE_COUNT; other++)
        next.first_sites[other] =
            other < piece ? (uchar)self->lattice->site_count : level->first_sites[other];
    add_sites(self->lattice, first, 0);
    next.site = next.first_sites[lowest(unplaced)];
    next.cell_count = self->lattice->cell_count;
    next.site_count = self->lattice->site_count;
    worker->levels[worker->depth++] = next;
}

/* Each piece of the root is a level with no other choice. */
static void start_unit(const census *self, int *steps)
{
    self->worker->levels[0] = (census_level){.unplaced = self->root.set};
    self->worker->depth = 1;
    for (uint i = 0; i < min(self->tables->piece_count, 2U); i++) {
        const uint first = self->lattice->cell_count;
        const ushort *cells = self->root.cells[i];
        self->worker->levels[i].untried = 0;
        for (uint j = 0; j < (cells[3] == cells[0] ? 3 : 4); j++)
            add_cell(self->lattice, cells[j]);
        follow_piece(self, self->root.pieces[i], first, steps);
    }
}

/* Takes the deepest level's next move that fits, within one site. */
static void advance(const census *self, int *steps)
{
    const uint depth = self->worker->depth - 1;
    __global census_level *level = self->worker->levels + depth;
    shrink(self->lattice, level->cell_count, level->site_count);
    --*steps;
    if (level->untried == 0) {
        self->worker->depth--;
        return;
    }
    const uint piece = lowest(level->untried);
    if (level->site >= level->site_count) {
        level->untried &= level->untried - 1;
        level->site = level->first_sites[min(lowest(level->untried), (uint)SOMA_PIECE_COUNT)];
        return;
    }
    const bool is_split = depth - 2 < self->tables->digit_levels;
    const uint digit = is_split ? (uint)(self->digits >> SOMA_DIGIT_BITS * (depth - 2)) : 0;
    for (uint i = level->move; i < self->tables->shapes.move_counts[piece]; i++) {
        const soma_move move = self->tables->shapes.moves[piece][i];
        if (!move_fits(self->lattice, level->site, move) ||
            (is_split && (level->child_count++ ^ digit) % (1U << SOMA_DIGIT_BITS) != 0))
            continue;
        level->move = i + 1;
        add_piece(self->lattice, self->lattice->sites[level->site], move);
        follow_piece(self, piece, level->cell_count, steps);
        return;
    }
    *steps -= 10;
    level->site++;
    level->move = 0;
}

static void finish_unit(const census *self, pool *tasks)
{
    __global census_worker *worker = self->worker;
    for (uint i = 0; i < 2 * SOMA_KINDS; i++) {
        const bool is_union = i >= SOMA_KINDS;
        const ulong weight = (ulong)self->root.weight * (is_union ? self->root.union_weight : 1);
        pool_add(tasks,
                 SOMA_KINDS * (is_union ? SOMA_MAX_SETS : self->root.set_number) + i % SOMA_KINDS,
                 worker->sums[i][0] * weight,
                 worker->sums[i][1] * weight + mul_hi(worker->sums[i][0], weight));
        worker->sums[i][0] = worker->sums[i][1] = 0;
    }
    pool_add(tasks, SOMA_CENSUS_TOTALS - 1, worker->rounded * self->root.weight, 0);
    worker->rounded = 0;
    pool_finish(tasks);
}

__kernel void count_assemblies(POOL_PARAMETERS, __global const census_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    __global census_worker *worker = (__global census_worker *)tasks.slot;
    census self = {.tables = tables, .worker = worker, .lattice = &worker->lattice};
    for (bool knows_unit = false; pool_next(&tasks); knows_unit = true) {
        if (tasks.is_new || !knows_unit) {
            self.root =
                ARRAY_AFTER(const soma_root, tables)[tasks.slot->task.unit % tables->root_count];
            self.digits = tasks.slot->task.unit / tables->root_count;
        }
        if (tasks.is_new)
            start_unit(&self, &tasks.steps);
        advance(&self, &tasks.steps);
        if (worker->depth == 0)
            finish_unit(&self, &tasks);
    }
    sign_receipt(&control->receipt);
}
