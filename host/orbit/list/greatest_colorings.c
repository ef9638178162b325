#include "orbit/list/greatest_colorings.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 128, FIRST_STEPS = 1 << 14, MOST_STEPS = 1 << 30 };
enum { ITEMS_PER_UNIT = 512, WORKER_COLORINGS = 16, MOST_PART_BITS = 6 }; /* On a GPU. */

static size_t batch_bytes(const coloring_tester *self, uint64_t colorings)
{
    return 2 * colorings * (coloring_stride(self->sizes.degree) + UINT64_C(1));
}

/* A batch lasts as long as its hardest test, so a GPU's work-items each need several. */
static uint32_t choose_capacity(const coloring_tester *self, batch_range wanted,
                                uint64_t spare_bytes)
{
    if (kernel_is_for_cpu(self->k))
        return wanted.least;
    const uint64_t room =
        smaller(spare_bytes, kernel_largest_buffer(self->k)) / batch_bytes(self, 1);
    const uint64_t filling = (uint64_t)kernel_workers(self->k) * WORKER_COLORINGS;
    return (uint32_t)larger(smaller(smaller(filling, room), wanted.most), wanted.least);
}

polya_status coloring_tester_open(fault *why, coloring_tester *self, device *on,
                                  const chain_tables *tables, batch_range wanted, uint64_t memory)
{
    const uint32_t degree = tables->degree;
    const size_t stride = coloring_stride(degree);
    const size_t state_bytes =
        sizeof(coloring_search) + tables->level_count * (sizeof(uint16_t) + stride);
    self->sizes =
        (coloring_batch){.steps = FIRST_STEPS,
                         .degree = degree,
                         .level_count = tables->level_count,
                         .state_stride = (uint32_t)(state_bytes / CACHE_LINE + 1) * CACHE_LINE};
    const uint64_t shared = 2 * chain_tables_bytes(tables) + batch_bytes(self, wanted.least);
    polya_status status = kernel_open(why, &self->k, on, "test_colorings");
    if (status != POLYA_OK)
        return status;
    kernel_fill_units(self->k, ITEMS_PER_UNIT);
    if (kernel_choose_workers(self->k, memory, shared, self->sizes.state_stride) != POLYA_OK)
        return kernel_status(self->k);
    const size_t all_state_bytes = (size_t)kernel_workers(self->k) * self->sizes.state_stride;
    self->capacity = choose_capacity(self, wanted, memory - shared - all_state_bytes);
    self->part_verdicts = malloc(kernel_workers(self->k));
    if (!self->part_verdicts)
        return OUT_OF_MEMORY(why);
    self->batch = kernel_new_argument(self->k, 0, NULL, sizeof(coloring_batch));
    kernel_new_argument(self->k, 1, tables->levels, tables->level_count * sizeof(coloring_level));
    kernel_new_argument(self->k, 2, tables->images, chain_tables_bytes(tables));
    self->colorings = kernel_new_argument(self->k, 3, NULL, self->capacity * stride);
    self->verdicts =
        kernel_new_argument(self->k, 4, NULL, larger(self->capacity, kernel_workers(self->k)));
    kernel_new_argument(self->k, 5, NULL, all_state_bytes);
    return kernel_status(self->k);
}

void coloring_tester_close(coloring_tester *self)
{
    kernel_close(self->k);
    free(self->part_verdicts);
}

void coloring_tester_start(coloring_tester *self, const uint8_t *colorings, uint32_t count)
{
    kernel_write(self->k, self->colorings, 0, colorings,
                 (size_t)count * coloring_stride(self->sizes.degree));
    /* A batch that would leave work-items idle is tested in parts. */
    uint32_t bits = 0;
    while (!kernel_is_for_cpu(self->k) && bits < MOST_PART_BITS &&
           (uint64_t)count << (bits + 1) <= kernel_workers(self->k))
        bits++;
    self->sizes.part_bits = bits;
    self->count = count << bits;
    self->next = self->finished = 0;
}

static polya_status read_verdicts(coloring_tester *self, uint8_t *is_greatest)
{
    const uint32_t bits = self->sizes.part_bits;
    if (bits == 0)
        return kernel_read(self->k, is_greatest, self->verdicts, self->count);
    if (kernel_read(self->k, self->part_verdicts, self->verdicts, self->count) != POLYA_OK)
        return kernel_status(self->k);
    for (size_t i = 0; i < self->count >> bits; i++)
        is_greatest[i] = !memchr(self->part_verdicts + (i << bits), false, (size_t)1 << bits);
    return POLYA_OK;
}

polya_status coloring_tester_advance(coloring_tester *self, uint8_t *is_greatest)
{
    if (coloring_tester_is_done(self))
        return POLYA_OK;
    coloring_batch batch = self->sizes;
    batch.count = self->count;
    batch.next = self->next;
    const double seconds = kernel_launch(self->k, self->batch, &batch, sizeof batch);
    if (kernel_status(self->k) != POLYA_OK)
        return kernel_status(self->k);
    self->next = batch.next < self->count ? batch.next : self->count;
    self->finished += batch.finished;
    if (self->next == 0 || self->finished > self->next)
        return kernel_fail_nonsense(self->k);
    if (coloring_tester_is_done(self))
        return read_verdicts(self, is_greatest);
    /* Some worker took all its steps. */
    self->sizes.steps = kernel_next_size(self->k, self->sizes.steps, seconds, MOST_STEPS);
    return POLYA_OK;
}
