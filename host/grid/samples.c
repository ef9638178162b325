/* The public list of random grids. Each has a stream of random numbers of its own. */
#include "base/meter.h"
#include "grid/bands.h"
#include "grid/sampler.h"

#include "common/random.h"

#include <polya/grids.h>

#include <stdlib.h>

struct polya_grid_sampler {
    grid_sampler *source;
    uint64_t seed, count, drawn;
    meter progress;
    uint8_t grid[MOST_DIGITS * MOST_DIGITS];
};

polya_status polya_grid_sampler_open(polya_context *ctx, polya_grid_sampler **sampler,
                                     uint32_t box_rows, uint32_t box_columns, uint64_t count,
                                     uint64_t seed)
{
    const box_shape box = {box_rows, box_columns};
    const polya_status status = band_check_box(&ctx->why, box, "sampled");
    if (status != POLYA_OK)
        return status;
    polya_grid_sampler *self = malloc(sizeof *self);
    grid_sampler *source = self ? grid_sampler_new(box) : NULL;
    if (!source) {
        free(self);
        return OUT_OF_MEMORY(&ctx->why);
    }
    *self = (polya_grid_sampler){source, seed, count, .progress = meter_start(ctx, (double)count)};
    *sampler = self;
    return POLYA_OK;
}

void polya_grid_sampler_free(polya_grid_sampler *sampler)
{
    if (sampler)
        grid_sampler_free(sampler->source);
    free(sampler);
}

polya_status polya_grid_sampler_next(polya_context *ctx, const uint8_t **grid,
                                     polya_grid_sampler *sampler)
{
    sampler->progress.ctx = ctx;
    if (sampler->drawn == sampler->count) {
        meter_finish(&sampler->progress);
        *grid = NULL;
        return POLYA_OK;
    }
    const polya_status status = meter_add(&sampler->progress, 1);
    if (status != POLYA_OK)
        return status;
    grid_sampler_draw(sampler->source, sampler->grid,
                      random_stream(sampler->seed, sampler->drawn++));
    *grid = sampler->grid;
    return POLYA_OK;
}
