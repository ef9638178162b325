/* Unbiased estimates of the number of Soma shapes and of polycubes, by sampling with exact weights.
 *
 * Weights are sums and products of floats, which every device rounds alike, and are summed in fixed
 * point. A task's random numbers follow from the seed and its number. So a seed gives the same sums
 * anywhere. A task's sums are typically below 2^44, which leaves a factor of 2^20 for the heaviest
 * sample. */
#include "common/random.h"
#include "common/task_pool.h"
#include "soma_tilings.h"

#pragma OPENCL FP_CONTRACT OFF

enum { TRIALS = 21, POLYCUBE_ORIGIN = SOMA_PLANE };

/* An assembly's chance to be examined is halved for each halving of its weight below this multiple
 * of the mean. */
enum { EXAMINED_WEIGHT = 3, MOST_HALVINGS = 5 };

/* A path is split above this multiple of its level's mean worth, and may be dropped below that. */
#define HEAVY 2.0F
#define LIGHT 0.3F

typedef struct {
    __global const estimate_tables *tables;
    __global soma_lattice *lattice;
    __global ulong *sums;
    __global float *worths;
    uint samples; /* Of the task so far, with the one at hand. */
    ulong random_state;
    int steps;
} sampler;

/* What the shape in the lattice adds to the fixed and the free sums. If `is_assembled`, each of its
 * tilings reaches it, and they share its weight. */
static ulong2 weigh_shape(sampler *self, ulong weight, bool is_assembled)
{
    const uint set = self->tables->set;
    const uint mirror_set = self->tables->mirror_set;
    const tiling_counts tilings = count_tilings(self->lattice, &self->tables->shapes, set,
                                                mirror_set, set | mirror_set, &self->steps);
    if (tilings.own == 0)
        return 0;
    const ulong share = is_assembled ? (weight + tilings.own / 2) / tilings.own : weight;
    const bool may_be_symmetric = tilings.all > 1 || self->tables->may_be_symmetric;
    return (ulong2)(share,
                    share * free_weight(tilings, may_be_symmetric ? count_symmetries(self->lattice)
                                                                  : (uint2)(1)));
}

static void add_shapes(sampler *self, ulong2 weights)
{
    self->sums[ESTIMATE_FIXED] += weights.x;
    self->sums[ESTIMATE_FREE] += weights.y;
}

/* Most assemblies are their shape's only tiling, and have no symmetry. Each is added as such, and
 * one in `odds` is examined and corrects that for `odds` of them. Heavy ones always are. */
static void add_assembly(sampler *self, ulong weight)
{
    const ulong2 usual =
        weight * (ulong2)(1, self->tables->set == self->tables->mirror_set ? 1 : 2);
    ulong odds = 1;
    for (uint i = 0; i < MOST_HALVINGS; i++)
        odds <<= weight * odds * self->samples < EXAMINED_WEIGHT * self->sums[ESTIMATE_FIXED];
    add_shapes(self, usual);
    if ((random_next(&self->random_state) & (odds - 1)) == 0)
        add_shapes(self, odds * (weigh_shape(self, weight, true) - usual));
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

/* A site and a move. Each trial's are uniform, and together they are spread evenly: the points of a
 * lattice in the unit square, shifted at random. */
static uint2 trial_at(ulong shift, uint trial, uint site_count, uint move_count)
{
    const uint across = (uint)shift + trial * (UINT_MAX / TRIALS);
    const uint along = (uint)(shift >> 32) + trial * (uint)(RANDOM_STEP >> 32);
    return (uint2)((ulong)across * site_count >> 32, (ulong)along * move_count >> 32);
}

/* Adds the piece by one of a few random moves that fit. Returns an estimate of how many do, times
 * TRIALS. */
static uint attach(sampler *self, uint piece)
{
    __global const soma_move *moves = self->tables->shapes.moves[piece];
    const uint move_count = self->tables->shapes.move_counts[piece];
    const uint site_count = self->lattice->site_count;
    const ulong shift = random_next(&self->random_state);
    uchar fitting_trials[TRIALS];
    uint fitting = 0;
#pragma unroll
    for (uint trial = 0; trial < TRIALS; trial++) {
        const uint2 tried = trial_at(shift, trial, site_count, move_count);
        fitting_trials[fitting] = (uchar)trial;
        fitting += move_fits(self->lattice, tried.x, moves[tried.y]);
    }
    if (fitting > 0) {
        ulong bits = random_next(&self->random_state);
        const uint2 chosen =
            trial_at(shift, fitting_trials[random_take(&bits, fitting)], site_count, move_count);
        add_piece(self->lattice, self->lattice->sites[chosen.x], moves[chosen.y]);
    }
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
        const uint orders = count_orders(lattice, ends, count);
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): they came in one such order. */
        add_assembly(self, (convert_ulong_rte(weight) + orders / 2) / orders);
    }
}

/* A node of Redelmeier's tree. Its untried sites are a list, from the newest. */
typedef struct {
    float weight; /* Times the whole of its choices. */
    uchar newest, untried;
    uchar cell_count, site_count;
} path;

/* Adds the sites of the last cell, each above the one before. */
static void open_sites(sampler *self, path *at, uchar *below)
{
    __global soma_lattice *lattice = self->lattice;
    const uint known = lattice->site_count;
    add_sites(lattice, lattice->cell_count - 1, POLYCUBE_ORIGIN);
#pragma unroll
    for (uint i = 0; i < 6; i++)
        below[known + i] = i == 0 ? at->newest : known + i - 1;
    at->cell_count = (uchar)lattice->cell_count;
    at->site_count = (uchar)lattice->site_count;
    at->newest = at->site_count > known ? at->site_count - 1 : at->newest;
    at->untried += at->site_count - known;
    at->weight *= self->tables->wholes[self->tables->cell_count - at->cell_count][at->untried];
}

static void choose_cell(sampler *self, path *at, const uchar *below)
{
    const uint coming = self->tables->cell_count - at->cell_count;
    __global const ulong *thresholds = self->tables->thresholds[coming];
    const ulong draw = mul_hi(random_next(&self->random_state), thresholds[at->untried]);
    uint untried = at->untried;
    uint site = at->newest;
    for (; untried > 1 && thresholds[untried - 1] > draw; untried--)
        site = below[site];
    add_cell(self->lattice, self->lattice->sites[site]);
    at->weight *= self->tables->inverse_steps[coming][untried];
    at->newest = below[site];
    at->untried = (uchar)(untried - 1);
}

/* How many paths go on from here. Their weights keep the expected sum. A task's paths of one level
 * weigh `worths` in all, so a sample has fewer splits on a level than the task has samples. */
static uint count_copies(sampler *self, path *at)
{
    const float level_worth = self->worths[at->cell_count] += at->weight;
    const float worth = at->weight * (float)self->samples;
    if (worth > HEAVY * level_worth) {
        at->weight *= 0.5F;
        return 2;
    }
    if (worth > LIGHT * level_worth)
        return 1;
    at->weight *= 2;
    return at->untried > 0 ? random_next(&self->random_state) % 2 : 0;
}

static void add_polycube(sampler *self, float weight)
{
    self->sums[ESTIMATE_POLYCUBES] += convert_ulong_rte(weight);
    if (self->tables->sampler == SAMPLE_TILED_POLYCUBES) {
        link_cells(self->lattice, 0);
        add_shapes(self, weigh_shape(self, convert_ulong_rte(weight), false));
    }
}

/* Knuth's method, on Redelmeier's tree: a random path, weighted by the inverse of its chance. Newer
 * sites are tried first, and heavy paths are split and light ones pruned, as in Grassberger's PERM.
 * Both make the weights far more alike. */
static void sample_polycube(sampler *self)
{
    uchar below[SOMA_MAX_SITES + 6];
    path waiting[SOMA_MAX_CELLS];
    uint waiting_count = 0;
    path at = {self->tables->scale, 0, 0, 0, 0};
    add_cell(self->lattice, POLYCUBE_ORIGIN);
    for (;; self->steps -= 2) {
        uint copies = 0;
        if (self->lattice->cell_count < self->tables->cell_count) {
            open_sites(self, &at, below);
            /* Any last cell gives the same weight. */
            if (self->tables->sampler == SAMPLE_POLYCUBES &&
                at.cell_count + 1U == self->tables->cell_count)
                add_polycube(self, at.weight * self->tables->inverse_steps[1][1]);
            else
                copies = count_copies(self, &at);
        } else {
            add_polycube(self, at.weight);
        }
        if (copies == 2) {
            waiting[waiting_count++] = at;
        } else if (copies == 0) {
            if (waiting_count == 0)
                return;
            at = waiting[--waiting_count];
            shrink(self->lattice, at.cell_count, at.site_count);
        }
        choose_cell(self, &at, below);
    }
}

static void finish_task(pool *tasks, __global ulong *sums)
{
    /* Corrections could outweigh a whole task only by a fluke of many standard deviations. */
    for (uint i = 0; i < ESTIMATE_SUMS; i++)
        sums[i] = max((long)sums[i], 0L);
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
            worker->samples = 0;
            for (uint i = 0; i < SOMA_MAX_CELLS; i++)
                worker->worths[i] = 0;
        }
        sampler self = {tables,         &worker->lattice,  worker->sums,
                        worker->worths, ++worker->samples, worker->random_state,
                        tasks.steps};
        if (tables->sampler == SAMPLE_ASSEMBLIES)
            sample_assembly(&self);
        else
            sample_polycube(&self);
        shrink(self.lattice, 0, 0);
        worker->random_state = self.random_state;
        tasks.steps = self.steps;
        if (worker->samples == tables->task_samples)
            finish_task(&tasks, worker->sums);
    }
}
