#include "estimate/minimal_samples.h"

#include "base/array.h"
#include "job/launch/pool.h"

#include "common/random.h"
#include "sudoku/sudoku_layout.h"

#include <math.h>

enum {
    GRID_STREAM,
    KERNEL_STREAM,
    ITEMS_PER_UNIT = 384,
    MOST_STAGE_SAMPLES = 1 << 18,
    MEMORY_OVER_GRIDS = 8 /* The rest is for copies of them, and for the workers. */
};

static bool has_nines(const minimal_tables *tables)
{
    return tables->box_rows * tables->box_columns == 9;
}

static const char *kernel_of(const minimal_tables *tables)
{
    return has_nines(tables) ? "estimate_nines" : "estimate_small";
}

polya_status minimal_samples_start(polya_context *ctx, minimal_samples *self,
                                   const polya_sudoku_estimate *request)
{
    *self = (minimal_samples){.tables = {.seed = random_stream(request->seed, KERNEL_STREAM),
                                         .box_rows = request->box.rows,
                                         .box_columns = request->box.columns,
                                         .has_pattern = request->has_pattern},
                              .grid_seed = random_stream(request->seed, GRID_STREAM)};
    if (request->has_pattern) {
        self->unit = fill_filling_tables(&self->tables.fillings, request);
    } else {
        self->unit = fill_deletion_tables(&self->tables.deletions, request);
        self->grids = grid_sampler_new(request->box);
        if (!self->grids)
            return OUT_OF_MEMORY(&ctx->why);
    }
    return device_find_tested(ctx, &self->devices, KERNELS(kernel_of(&self->tables)));
}

void minimal_samples_clear(minimal_samples *self)
{
    grid_sampler_free(self->grids);
    sums_clear(&self->total);
}

/* NULL when memory runs out. */
static minimal_tables *add_stage(plan *work, const minimal_samples *self, uint64_t count)
{
    const size_t lane_bytes = sizeof(sampler_lane);
    const bool is_nines = has_nines(&self->tables);
    const pool_layout layout = {
        .kernel = kernel_of(&self->tables),
        .state_bytes = is_nines ? sizeof(vector_nines_worker) + NINE_LANES * lane_bytes
                                : sizeof(small_grid_worker) + lane_bytes,
        .table_bytes = sizeof(minimal_tables) + (self->grids ? count * sizeof(digit_grid) : 0),
        .total_count = MINIMAL_TOTALS,
        .name_total = rounds_name_total};
    minimal_tables *tables = pool_add_stage(work, "samples", count, layout);
    if (!tables)
        return NULL;
    pool_use_teams(work, 0, is_nines ? NINE_LANES : 1);
    pool_shape_launches(
        work,
        (gpu_launches){.items_per_unit = ITEMS_PER_UNIT,
                       .state_bytes = is_nines ? sizeof(packed_nines_worker) + lane_bytes : 0});
    *tables = self->tables;
    tables->first_task = self->count;
    return tables;
}

static polya_status run_stage(polya_context *ctx, minimal_samples *self, uint64_t count,
                              bool is_aloud)
{
    plan work = {0};
    minimal_tables *tables = add_stage(&work, self, count);
    polya_status status = tables ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    for (uint64_t i = 0; status == POLYA_OK && self->grids && i < count; i++) {
        grid_sampler_draw(self->grids, ARRAY_AFTER(digit_grid, tables)[i].digits,
                          random_stream(self->grid_seed, self->count + i));
        status = context_check_canceled(ctx);
    }
    if (status != POLYA_OK) {
        plan_clear(&work);
        return status;
    }
    self->count += count;
    return rounds_run(ctx, &self->total, &self->sample_seconds, &work, &self->devices, is_aloud);
}

polya_status minimal_samples_add(polya_context *ctx, minimal_samples *self, uint64_t count,
                                 whole_progress *progress, double expected)
{
    const uint64_t fitting = context_memory(ctx) / MEMORY_OVER_GRIDS / sizeof(digit_grid);
    const uint64_t most = larger(smaller(fitting, MOST_STAGE_SAMPLES), 1);
    polya_status status = POLYA_OK;
    for (uint64_t done = 0; status == POLYA_OK && done < count; done += most) {
        const uint64_t next = smaller(count - done, most);
        if (progress)
            progress_next_part(progress,
                               (double)next / fmax(expected - (double)done, (double)next));
        status = run_stage(ctx, self, next, progress != NULL);
    }
    return status;
}

estimate minimal_samples_mean(const minimal_samples *self, uint32_t clues)
{
    double means[TOTALS_A_ROW];
    for (uint32_t i = 0; i < TOTALS_A_ROW; i++)
        means[i] = rounds_mean(&self->total, TOTALS_A_ROW * clues + i, self->count);
    const double square = ldexp(means[HIGH_SQUARE_TOTAL], 64) + means[LOW_SQUARE_TOTAL];
    const double mean = means[VALUE_TOTAL];
    return (estimate){self->unit * mean,
                      self->unit * rounds_error(self->count, square - mean * mean)};
}
