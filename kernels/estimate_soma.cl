/* Unbiased estimates of the number of Soma shapes and of polycubes, by sampling with exact weights.
 *
 * Weights are products of floats, which every device rounds alike, and are summed in fixed point. A
 * task's random numbers follow from the seed and its number. So a seed gives the same sums
 * anywhere. A task's sums are typically below 2^44, which leaves a factor of 2^20 for the heaviest
 * sample. */
#include "random.h"
#include "soma_tilings.h"
#include "task_pool.h"

enum { TRIALS = 12, POLYCUBE_ORIGIN = SOMA_PLANE };

typedef struct {
    __global const estimate_tables *tables;
    __global soma_lattice *lattice;
    __global ulong *sums;
    ulong random_state;
    int steps;
} sampler;

/* A shape of weight `amount` is shared among `ways` to reach it, for each of its tilings if
 * `is_assembled`. */
static void add_shape(sampler *self, ulong amount, uint ways, bool is_assembled)
{
    const uint set = self->tables->set;
    const uint mirror_set = self->tables->mirror_set;
    const tiling_counts tilings = count_tilings(self->lattice, &self->tables->shapes, set,
                                                mirror_set, set | mirror_set, &self->steps);
    if (tilings.own == 0)
        return;
    const ulong divisor = (ulong)ways * (is_assembled ? tilings.own : 1);
    const ulong share = (amount + divisor / 2) / divisor;
    self->sums[ESTIMATE_FIXED] += share;
    self->sums[ESTIMATE_FREE] +=
        share * free_weight(tilings, tilings.all > 1 || self->tables->may_be_symmetric
                                         ? count_symmetries(self->lattice)
                                         : (uint2)(1));
}

/* The orders in which the pieces, numbered as they came, can be added so that each touches an
 * earlier one. `ends` are the numbers of cells after each. */
static uint count_orders(__global const soma_lattice *lattice, const uchar *ends, uint count)
{
    uchar touching[SOMA_PIECE_COUNT];
    for (uint piece = 0, cell = 0; piece < count; piece++) {
        uint near = 0;
        for (; cell < ends[piece]; cell++)
            near |= lattice->links[cell];
        touching[piece] = 0;
        for (uint other = 0, start = 0; other < count; start = ends[other++])
            touching[piece] |= ((near >> start & ((1U << (ends[other] - start)) - 1)) != 0)
                               << other;
    }
    /* Connected sets are queued by size, each with the pieces that touch it. */
    ushort orders[1 << SOMA_PIECE_COUNT] = {0};
    uchar2 queue[1 << SOMA_PIECE_COUNT];
    for (uint piece = 0; piece < count; piece++) {
        orders[1 << piece] = 1;
        queue[piece] = (uchar2)(1 << piece, touching[piece]);
    }
    for (uint done = 0, queued = count; done < queued; done++) {
        const uchar2 from = queue[done];
        for (uint rest = from.y & ~from.x; rest; rest &= rest - 1) {
            const uint larger = from.x | (rest & -rest);
            queue[queued] = (uchar2)(larger, from.y | touching[lowest(rest)]);
            queued += orders[larger] == 0;
            orders[larger] += orders[from.x];
        }
    }
    return orders[(1U << count) - 1];
}

/* Adds the piece by one of a few random moves that fit. Returns an estimate of how many do, times
 * TRIALS. */
static uint attach(sampler *self, uint piece)
{
    __global const soma_move *moves = self->tables->shapes.moves[piece];
    const uint move_count = self->tables->shapes.move_counts[piece];
    const uint site_count = self->lattice->site_count;
    uint fitting = 0;
    uint chosen = 0;
    ulong bits = 0;
#pragma unroll
    for (uint trial = 0; trial < TRIALS; trial++) {
        bits = trial % 3 == 0 ? random_next(&self->random_state) : bits;
        const uint site = random_take(&bits, site_count);
        const uint move = random_take(&bits, move_count);
        const bool fits = move_fits(self->lattice, site, moves[move]);
        chosen = fits ? site * SOMA_MAX_MOVES + move : chosen;
        fitting += fits;
    }
    if (fitting > 0)
        add_piece(self->lattice, self->lattice->sites[chosen / SOMA_MAX_MOVES],
                  moves[chosen % SOMA_MAX_MOVES]);
    return fitting * site_count * move_count;
}

/* Rosenbluth's method, with the pieces in a random order. The first lies in a random orientation.
 */
static void sample_assembly(sampler *self)
{
    __global const soma_pieces *shapes = &self->tables->shapes;
    __global soma_lattice *lattice = self->lattice;
    uchar ends[SOMA_PIECE_COUNT] = {0};
    ulong bits = random_next(&self->random_state);
    float weight = self->tables->scale;
    uint count = 0;
    for (uint unplaced = self->tables->set; unplaced && weight > 0; count++) {
        uint choices = unplaced;
        for (uint skipped = random_take(&bits, popcount(unplaced)); skipped > 0; skipped--)
            choices &= choices - 1;
        const uint piece = lowest(choices);
        const uint first = lattice->cell_count;
        if (count == 0)
            add_piece(lattice, SOMA_ORIGIN,
                      shapes->moves[piece][random_take(&bits, shapes->move_counts[piece])]);
        const uint ways =
            count == 0 ? shapes->move_counts[piece] / lattice->cell_count : attach(self, piece);
        weight *= (float)(ways * popcount(unplaced));
        weight *= count == 0 ? 1 : 1.0F / TRIALS;
        unplaced &= ~(1U << piece);
        ends[count] = (uchar)lattice->cell_count;
        if (unplaced)
            add_sites(lattice, first, 0);
    }
    self->steps -= 200;
    if (weight > 0) {
        link_cells(lattice, 0);
        add_shape(self, convert_ulong_rte(weight), count_orders(lattice, ends, count), true);
    }
}

/* Knuth's method, on Redelmeier's tree: a random path, weighted by the inverse of its chance.
 * Newer sites are tried first, which makes the weights far more alike than the other order does. */
static void sample_polycube(sampler *self)
{
    __global const estimate_tables *tables = self->tables;
    __global soma_lattice *lattice = self->lattice;
    const bool is_tiled = tables->sampler == SAMPLE_TILED_POLYCUBES;
    float weight = tables->scale;
    add_cell(lattice, POLYCUBE_ORIGIN);
    ushort stack[SOMA_MAX_SITES + 6];
    for (uint coming = tables->cell_count - 1, untried = 0; coming > 0 && weight > 0; coming--) {
        const uint known = lattice->site_count;
        add_sites(lattice, lattice->cell_count - 1, POLYCUBE_ORIGIN);
#pragma unroll
        for (uint i = 0; i < 6; i++)
            stack[untried + i] = lattice->sites[known + i];
        untried += lattice->site_count - known;
        __global const ulong *thresholds = tables->thresholds[coming];
        const ulong draw = mul_hi(random_next(&self->random_state), thresholds[untried]);
        weight *= tables->wholes[coming][untried];
        while (untried > 1 && thresholds[untried - 1] > draw)
            untried--;
        weight *= tables->inverse_steps[coming][untried];
        if (untried > 0)
            add_cell(lattice, stack[--untried]);
    }
    self->steps -= 40;
    self->sums[ESTIMATE_POLYCUBES] += convert_ulong_rte(weight);
    if (is_tiled && weight > 0) {
        link_cells(lattice, 0);
        add_shape(self, convert_ulong_rte(weight), 1, false);
    }
}

static void finish_task(pool *tasks, __global ulong *sums)
{
    const ulong fixed = sums[ESTIMATE_FIXED];
    pool_add(tasks, ESTIMATE_TOTALS - 1, fixed * sums[ESTIMATE_POLYCUBES],
             mul_hi(fixed, sums[ESTIMATE_POLYCUBES]));
    for (uint i = 0; i < ESTIMATE_SUMS; i++) {
        pool_add(tasks, i, sums[i], 0);
        pool_add(tasks, ESTIMATE_SUMS + i, sums[i] * sums[i], mul_hi(sums[i], sums[i]));
        sums[i] = 0;
    }
    pool_finish(tasks);
}

__kernel void estimate_soma(POOL_PARAMETERS, __global const estimate_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    __global estimate_worker *worker = (__global estimate_worker *)tasks.slot;
    while (pool_next(&tasks)) {
        if (tasks.is_new) {
            worker->random_state =
                random_stream(tables->seed, tables->first_task + tasks.slot->task.unit);
            worker->samples_left = tables->task_samples;
        }
        sampler self = {tables, &worker->lattice, worker->sums, worker->random_state, tasks.steps};
        if (tables->sampler == SAMPLE_ASSEMBLIES)
            sample_assembly(&self);
        else
            sample_polycube(&self);
        shrink(self.lattice, 0, 0);
        worker->random_state = self.random_state;
        tasks.steps = self.steps;
        if (--worker->samples_left == 0)
            finish_task(&tasks, worker->sums);
    }
}
