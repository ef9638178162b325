/* The first estimator divides sampled assemblies by sampled polycubes. The second tests polycubes
 * of its own for a tiling. Each runs in rounds, whose sizes follow from the rounds before. */
#include "base/array.h"
#include "base/machine.h"
#include "base/progress.h"
#include "base/table.h"
#include "soma/sampling.h"

#include <polya/soma.h>

#include <inttypes.h>
#include <math.h>

enum {
    SAMPLERS = 3,
    TASK_SAMPLES = 256,
    FIRST_TASKS = 128,
    MOST_GROWTH = 1000,
    SECOND_ERROR_FACTOR = 10
};

static const double MOST_ERROR = 0.05;

/* Of the first estimator's variance, the assemblies get this share. */
static const double ASSEMBLY_SHARE = 0.58;

static estimate watched(const sampling *self)
{
    if (self->sampler == SAMPLE_TILED_POLYCUBES)
        return sampling_fraction(self);
    return sampling_estimate(self, self->sampler == SAMPLE_ASSEMBLIES ? ESTIMATE_FIXED
                                                                      : ESTIMATE_POLYCUBES);
}

typedef struct {
    whole_progress progress;
    sampling runs[SAMPLERS];
    double errors[SAMPLERS]; /* The goals. */
} estimator;

static double seconds_needed(const estimator *self)
{
    double seconds = 0;
    for (size_t i = 0; i < SAMPLERS; i++) {
        const sampling *run = &self->runs[i];
        if (!rounds_are_enough(watched(run), self->errors[i]))
            seconds += (rounds_growth(watched(run), self->errors[i]) - 1) * (double)run->tasks *
                       run->task_seconds;
    }
    return seconds;
}

/* A round's size rests on an uncertain variance, so the first large one stops short of the goal. */
static polya_status run_round(polya_context *ctx, estimator *self, size_t sampler, bool is_first,
                              const device_list *devices)
{
    sampling *run = &self->runs[sampler];
    const double growth = rounds_growth(watched(run), self->errors[sampler]);
    const double more = (fmin(growth, MOST_GROWTH) - 1) * (double)run->tasks;
    const uint64_t tasks = (uint64_t)(is_first ? more / 4 : more) + 1;
    progress_next_part(&self->progress,
                       fmin((double)tasks * run->task_seconds / seconds_needed(self), 1));
    return sampling_run(ctx, run, tasks, devices, true);
}

/* The samplers take turns, so that the cost of each is known early. None depends on another. */
static polya_status sample_all(polya_context *ctx, estimator *self, const device_list *devices)
{
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < SAMPLERS; i++)
        status = sampling_run(ctx, &self->runs[i], FIRST_TASKS, devices, false);
    progress_open(&self->progress, ctx);
    self->progress.watch = rounds_warn_if_long;
    for (bool is_first = true, has_run = true; has_run; is_first = false) {
        has_run = false;
        for (size_t i = 0; status == POLYA_OK && i < SAMPLERS; i++) {
            if (rounds_are_enough(watched(&self->runs[i]), self->errors[i]))
                continue;
            has_run = true;
            status = run_round(ctx, self, i, is_first, devices);
        }
    }
    progress_close(&self->progress, status == POLYA_OK);
    return status;
}

static void add_row(polya_table *table, const char *quantity, const char *method, estimate value,
                    uint64_t tasks)
{
    table_add(table, "%s", quantity);
    table_add(table, "%s", method);
    table_add_real(table, value.value, 7);
    table_add_real(table, value.error, 3);
    table_add(table, "%" PRIu64, tasks * TASK_SAMPLES);
}

static polya_table *tabulate(const sampling runs[SAMPLERS])
{
    static const table_column columns[] = {{"quantity", POLYA_COLUMN_TEXT},
                                           {"method", POLYA_COLUMN_TEXT},
                                           {"value", POLYA_COLUMN_NUMBER},
                                           {"standard_error", POLYA_COLUMN_NUMBER},
                                           {"samples", POLYA_COLUMN_COUNT}};
    polya_table *table = table_new(columns, LENGTH(columns));
    const estimate shapes = watched(&runs[SAMPLE_ASSEMBLIES]);
    const estimate polycubes = watched(&runs[SAMPLE_POLYCUBES]);
    const double fraction = shapes.value / polycubes.value;
    const estimate quotient = {
        fraction, fraction * hypot(shapes.error / shapes.value, polycubes.error / polycubes.value)};
    for (int is_second = 0; is_second < 2; is_second++) {
        const sampling *run = &runs[is_second ? SAMPLE_TILED_POLYCUBES : SAMPLE_ASSEMBLIES];
        const char *method = is_second ? "polycubes" : "assemblies";
        add_row(table, "fraction", method, is_second ? watched(run) : quotient, run->tasks);
        add_row(table, "shapes_fixed", method, sampling_estimate(run, ESTIMATE_FIXED), run->tasks);
        add_row(table, "shapes_free", method, sampling_estimate(run, ESTIMATE_FREE), run->tasks);
    }
    add_row(table, "polycubes_fixed", "polycubes", polycubes, runs[SAMPLE_POLYCUBES].tasks);
    table_set_label(table, TABLE_METHOD, "sampling");
    return table;
}

polya_status polya_soma_estimate(polya_context *ctx, polya_table **result, const char *pieces,
                                 double error, uint64_t seed)
{
    if (!(error >= LEAST_ERROR && error <= MOST_ERROR))
        return FAIL(&ctx->why, POLYA_EINPUT, "the relative error must be from 0.000001 to 0.05");
    const double start = machine_seconds();
    uint32_t set = 0;
    device_list devices;
    polya_status status = soma_read_set(&ctx->why, &set, pieces, SOMA_ORDER);
    if (status == POLYA_OK)
        status = device_find_tested(ctx, &devices, KERNELS("estimate_soma"));
    estimator self = {.errors = {error * sqrt(ASSEMBLY_SHARE), error * sqrt(1 - ASSEMBLY_SHARE),
                                 error * SECOND_ERROR_FACTOR}};
    sampling *runs = self.runs;
    for (soma_sampler i = 0; i < (soma_sampler)SAMPLERS; i++)
        runs[i] = (sampling){.sampler = i, .set = set, .seed = seed, .task_samples = TASK_SAMPLES};
    if (status == POLYA_OK)
        status = sample_all(ctx, &self, &devices);
    polya_table *table = status == POLYA_OK ? tabulate(runs) : NULL;
    if (status == POLYA_OK)
        table_set_label(table, TABLE_DEVICE, device_name(devices.items[0]));
    table_set_seconds(table, machine_seconds() - start);
    for (size_t i = 0; i < SAMPLERS; i++)
        sums_clear(&runs[i].total);
    return table_finish(&ctx->why, result, table, status);
}
