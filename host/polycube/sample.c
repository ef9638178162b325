/* Each sample is the end of a Markov chain of its own. The shape is then turned at random, which
 * keeps a uniform distribution and helps any other towards it. */
#include "polycube/chain_stage.h"
#include "shape/stream.h"

#include "common/random.h"
#include "polycube/sample_layout.h"

#include <stdlib.h>

typedef struct {
    polya_shapes base;
    chain_settings settings;
    record_stream *chains;
    record_buffer record;
    cell_list shape;
} sampler;

static polya_status next_sample(polya_shapes *base, const uint8_t **record)
{
    sampler *self = (sampler *)base;
    const void *chain = NULL;
    const polya_status status = record_stream_next(self->chains, &chain);
    *record = NULL;
    if (!chain)
        return status;
    const uint32_t *cells = chain;
    uint64_t bits = random_stream(self->settings.seed, ~base->given);
    const orientation by = orientation_number(random_take(&bits, ORIENTATION_COUNT));
    self->shape.count = self->settings.cells;
    for (uint32_t i = 0; i < self->shape.count; i++) {
        const uint32_t offset =
            cells[i] - cells[0] + 0x808080; /* Each coordinate from the middle. */
        const cell at = {{(uint8_t)offset, (uint8_t)(offset >> SAMPLE_AXIS_BITS),
                          (uint8_t)(offset >> 2 * SAMPLE_AXIS_BITS)}};
        self->shape.cells[i] = cell_turned(at, by);
    }
    if (record_encode(&base->ctx->why, &self->record, &self->shape) != POLYA_OK)
        return record_stream_fail(self->chains);
    *record = self->record.bytes;
    return POLYA_OK;
}

static void close_sampler(polya_shapes *base)
{
    sampler *self = (sampler *)base;
    record_stream_close(self->chains);
    free(self->record.bytes);
    free(self);
}

polya_status polya_shapes_sample(polya_context *ctx, polya_shapes **shapes, uint32_t cells,
                                 uint64_t count, uint64_t seed)
{
    if (cells < 1 || cells > POLYA_MAX_SAMPLED_CELLS)
        return FAIL(&ctx->why, cells < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the number of cells must be from 1 to %d, not %u", POLYA_MAX_SAMPLED_CELLS,
                    cells);
    sampler *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->base = (polya_shapes){.next = next_sample,
                                .close = close_sampler,
                                .ctx = ctx,
                                .total = count,
                                .expected = (double)count};
    self->settings = (chain_settings){cells, seed};
    const list_plan list = chain_list_plan(&self->settings, count);
    const polya_status status = record_stream_open(ctx, &self->chains, &list, NULL);
    if (status == POLYA_OK)
        *shapes = &self->base;
    else
        close_sampler(&self->base);
    return status;
}
