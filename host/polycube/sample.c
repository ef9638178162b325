/* Each sample is the end of a chain of its own, which starts as a compact block. The shape is then
 * turned at random, which keeps a uniform distribution and helps any other towards it. */
#include "polycube/sample.h"

#include "base/array.h"
#include "base/meter.h"
#include "device/kernel.h"
#include "shape/stream.h"

#include "common/random.h"
#include "polycube/sample_layout.h"

#include <string.h>

enum { CHAINS_A_WORKER = 4, FIRST_WORK = 1 << 16, BATCH_STEPS = 1 << 22 };

typedef struct {
    polya_shapes base;
    kernel *k;
    buffer *batch_buffer, *shape_buffer;
    uint32_t cells, capacity;
    uint64_t seed;
    uint32_t launch_steps;
    uint32_t *chains;
    uint32_t next, count;
    meter progress;
    record_buffer record;
    cell_list shape;
} sampler;

/* docs/shapes.md has the measured times that this is a multiple of. Seeds depend on it. */
static uint32_t chain_steps(uint32_t cells)
{
    return 64 + cells * cells * (cells + 20) / 2;
}

static polya_status run_chains(sampler *self)
{
    polya_shapes *base = &self->base;
    self->next = 0;
    self->count = (uint32_t)smaller(self->capacity, base->total - base->given);
    const size_t cells = (size_t)self->count * self->cells;
    for (size_t i = 0; i < cells; i++) {
        const uint32_t place = (uint32_t)(i % self->cells);
        self->chains[i] =
            place % 4 | place / 4 % 4 << SAMPLE_AXIS_BITS | place / 16 << 2 * SAMPLE_AXIS_BITS;
    }
    kernel_write(self->k, self->shape_buffer, 0, self->chains, cells * sizeof *self->chains);
    const uint32_t steps = chain_steps(self->cells);
    polya_status status = POLYA_OK;
    for (uint32_t done = 0; status == POLYA_OK && done < steps;) {
        const uint32_t taken = (uint32_t)smaller(self->launch_steps, steps - done);
        sample_batch batch = {
            .given = {self->seed, base->given, self->count, self->cells, done, done + taken}};
        const double seconds =
            kernel_launch_with(self->k, self->batch_buffer, &batch, sizeof batch);
        if (taken == self->launch_steps)
            self->launch_steps = kernel_next_size(self->k, taken, seconds, steps);
        done += taken;
        status = meter_add(&self->progress, (double)self->count * taken / steps);
    }
    return status != POLYA_OK ? status
                              : kernel_read(self->k, self->chains, self->shape_buffer,
                                            cells * sizeof *self->chains);
}

static polya_status next_sample(polya_shapes *base, const uint8_t **record)
{
    sampler *self = (sampler *)base;
    *record = NULL;
    if (base->given == base->total) {
        meter_finish(&self->progress);
        return POLYA_OK;
    }
    const polya_status status = self->next == self->count ? run_chains(self) : POLYA_OK;
    if (status != POLYA_OK)
        return status;
    const uint32_t *cells = self->chains + (size_t)self->next++ * self->cells;
    uint64_t bits = random_stream(self->seed, ~base->given);
    const orientation by = orientation_number(random_take(&bits, ORIENTATION_COUNT));
    self->shape.count = self->cells;
    for (uint32_t i = 0; i < self->cells; i++) {
        const uint32_t offset =
            cells[i] - cells[0] + 0x808080; /* Each coordinate from the middle. */
        const cell at = {{(uint8_t)offset, (uint8_t)(offset >> SAMPLE_AXIS_BITS),
                          (uint8_t)(offset >> 2 * SAMPLE_AXIS_BITS)}};
        self->shape.cells[i] = cell_turned(at, by);
    }
    if (record_encode(&base->ctx->why, &self->record, &self->shape) != POLYA_OK)
        return kernel_fail_nonsense(self->k);
    *record = self->record.bytes;
    return POLYA_OK;
}

static void close_sampler(polya_shapes *base)
{
    sampler *self = (sampler *)base;
    kernel_close(self->k);
    free(self->chains);
    free(self->record.bytes);
    free(self);
}

static polya_status allocate(sampler *self, uint64_t memory)
{
    const size_t chain_bytes = self->cells * sizeof *self->chains;
    if (kernel_choose_workers(self->k, memory, 0, 2 * chain_bytes * CHAINS_A_WORKER) != POLYA_OK)
        return kernel_status(self->k);
    self->capacity =
        (uint32_t)larger((uint64_t)kernel_workers(self->k) * CHAINS_A_WORKER,
                         smaller(BATCH_STEPS / chain_steps(self->cells), memory / 2 / chain_bytes));
    self->launch_steps = (uint32_t)larger(FIRST_WORK / self->capacity, 1);
    self->chains = calloc(self->capacity, chain_bytes);
    if (!self->chains)
        return OUT_OF_MEMORY(&self->base.ctx->why);
    self->batch_buffer = kernel_new_argument(self->k, 0, NULL, sizeof(sample_batch));
    self->shape_buffer = kernel_new_argument(self->k, 1, NULL, self->capacity * chain_bytes);
    return kernel_status(self->k);
}

static polya_status open_sampler(polya_context *ctx, polya_shapes **opened, device *on,
                                 uint32_t cells, uint64_t count, uint64_t seed)
{
    sampler *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->base = (polya_shapes){.next = next_sample,
                                .close = close_sampler,
                                .ctx = ctx,
                                .total = count,
                                .expected = (double)count};
    self->cells = cells;
    self->seed = seed;
    polya_status status = kernel_open(&ctx->why, &self->k, on, "sample_polycubes");
    if (status == POLYA_OK)
        status = allocate(self, context_memory(ctx));
    self->progress = meter_start(ctx, (double)count);
    if (status == POLYA_OK)
        *opened = &self->base;
    else
        close_sampler(&self->base);
    return status;
}

polya_status polya_shapes_sample(polya_context *ctx, polya_shapes **shapes, uint32_t cells,
                                 uint64_t count, uint64_t seed)
{
    if (cells < 1 || cells > POLYA_MAX_SAMPLED_CELLS)
        return FAIL(&ctx->why, cells < 1 ? POLYA_EINPUT : POLYA_ELIMIT,
                    "the number of cells must be from 1 to %d, not %u", POLYA_MAX_SAMPLED_CELLS,
                    cells);
    device_list devices;
    const polya_status status = device_find_chosen(ctx, &devices);
    return status != POLYA_OK ? status
                              : open_sampler(ctx, shapes, devices.items[0], cells, count, seed);
}

polya_status polycube_sample_probe(polya_context *ctx, uint64_t *answer, device *on)
{
    enum { SAMPLES = 80 };
    polya_shapes *samples = NULL;
    uint32_t seen[SAMPLES]; /* The record of three cells is one word. */
    size_t distinct = 0;
    polya_status status = open_sampler(ctx, &samples, on, 3, SAMPLES, 1);
    for (const uint8_t *record = NULL;
         status == POLYA_OK && (status = shapes_next_record(samples, &record)) == POLYA_OK &&
         record;) {
        memcpy(&seen[distinct], record, sizeof *seen);
        size_t first = 0;
        while (seen[first] != seen[distinct])
            first++;
        distinct += first == distinct;
    }
    *answer = distinct;
    polya_shapes_free(samples);
    return status;
}
