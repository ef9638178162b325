#include "soma/sampling.h"

#include "job/launch/pool.h"

#include "common/random.h"

#include <math.h>

/* These steer the samplers and set the fixed point. No value of theirs would bias an estimate. */
static const double NEW_SITES_A_CELL = 2.8;
enum { BITS_A_CELL = 3, FIRST_SITES = 3, WEIGHT_BITS = 32, THRESHOLD_BITS = 62 };

enum { ITEMS_PER_UNIT = 1024 };

static float scale_of(const sampling *self)
{
    const int cells = (int)soma_set_cells(self->set, SOMA_ORDER);
    return ldexpf(1, WEIGHT_BITS - BITS_A_CELL * cells +
                         (self->sampler == SAMPLE_ASSEMBLIES ? cells / 2 : cells / 4));
}

/* Chooses each site in proportion to the shapes that would follow if every cell brought equally
 * many new sites. Any choice is right, so long as its weight is the inverse of its chance. */
static void fill_choices(estimate_tables *tables)
{
    enum { WIDTH = SOMA_MAX_SITES + 1, MODEL_WIDTH = WIDTH + FIRST_SITES * SOMA_MAX_CELLS };
    const int whole = (int)NEW_SITES_A_CELL;
    const double part = NEW_SITES_A_CELL - whole;
    double shapes[MODEL_WIDTH]; /* By the untried sites, for the cells still to come. */
    for (int untried = 0; untried < MODEL_WIDTH; untried++)
        shapes[untried] = 1;
    for (int coming = 1; coming < SOMA_MAX_CELLS; coming++) {
        double sum = 0;
        for (int untried = 0; untried + FIRST_SITES < MODEL_WIDTH; untried++) {
            const double fewer = (1 - part) * shapes[untried + whole];
            const double more = part * shapes[untried + whole + 1];
            shapes[untried] = sum;
            sum += fewer + more;
        }
        uint64_t *thresholds = tables->thresholds[coming];
        for (int untried = 1; untried < WIDTH; untried++) {
            const uint64_t step =
                (uint64_t)ldexp((shapes[untried] - shapes[untried - 1]) / shapes[WIDTH - 1],
                                THRESHOLD_BITS) +
                1;
            thresholds[untried] = thresholds[untried - 1] + step;
            tables->wholes[coming][untried] =
                (float)ldexp((double)thresholds[untried], -THRESHOLD_BITS / 2);
            tables->inverse_steps[coming][untried] =
                (float)ldexp(1 / (double)step, THRESHOLD_BITS / 2);
        }
    }
}

polya_status sampling_run(polya_context *ctx, sampling *self, uint64_t tasks,
                          const device_list *devices, bool is_aloud)
{
    plan work = {0};
    const pool_layout layout = {"estimate_soma",         sizeof(estimate_cpu_worker),
                                sizeof(estimate_tables), ESTIMATE_TOTALS,
                                rounds_name_total,       0};
    estimate_tables *tables = pool_add_stage(&work, "samples", tasks, layout);
    if (!tables)
        return OUT_OF_MEMORY(&ctx->why);
    pool_shape_launches(&work,
                        (gpu_launches){.items_per_unit = ITEMS_PER_UNIT,
                                       .state_bytes = sizeof(estimate_worker) +
                                                      SOMA_STACK_PER_ITEM * sizeof(uint64_t)});
    soma_fill_pieces(&tables->shapes, SOMA_ORDER);
    soma_fill_plane_moves(tables->plane_moves, SOMA_ORDER);
    fill_choices(tables);
    tables->seed = random_stream(self->seed, self->sampler);
    tables->first_task = self->tasks;
    tables->task_count = tasks < UINT32_MAX ? (uint32_t)tasks : UINT32_MAX;
    tables->scale = scale_of(self);
    tables->sampler = self->sampler;
    tables->task_samples = self->task_samples;
    tables->set = self->set;
    tables->mirror_set = soma_mirror_set(self->set);
    tables->cell_count = soma_set_cells(self->set, SOMA_ORDER);
    /* No symmetry keeps both an L and a P in place. */
    uint32_t rigid_pair = 0;
    soma_read_set(&ctx->why, &rigid_pair, "LP", SOMA_ORDER);
    tables->may_be_symmetric = (self->set & rigid_pair) != rigid_pair;

    self->tasks += tasks;
    return rounds_run(ctx, &self->total, &self->task_seconds, &work, devices, is_aloud);
}

static double mean_of(const sampling *self, uint32_t index)
{
    return rounds_mean(&self->total, index, self->tasks);
}

estimate sampling_estimate(const sampling *self, uint32_t quantity)
{
    const double unit = (double)scale_of(self) * self->task_samples *
                        (quantity == ESTIMATE_FREE ? ORIENTATION_COUNT : 1);
    const double mean = mean_of(self, quantity);
    return (estimate){
        mean / unit,
        rounds_error(self->tasks, mean_of(self, ESTIMATE_SUMS + quantity) - mean * mean) / unit};
}

estimate sampling_fraction(const sampling *self)
{
    const double polycubes = mean_of(self, ESTIMATE_POLYCUBES);
    const double ratio = mean_of(self, ESTIMATE_FIXED) / polycubes;
    const double variance = mean_of(self, ESTIMATE_SUMS + ESTIMATE_FIXED) -
                            2 * ratio * mean_of(self, ESTIMATE_TOTALS - 1) +
                            ratio * ratio * mean_of(self, ESTIMATE_SUMS + ESTIMATE_POLYCUBES);
    return (estimate){ratio, rounds_error(self->tasks, variance) / polycubes};
}
