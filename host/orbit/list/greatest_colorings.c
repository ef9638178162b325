#include "orbit/list/greatest_colorings.h"

#include "group/generators.h"
#include "group/point_order.h"

#include "orbit/colorings_layout.h"

#include <stdlib.h>

enum { CACHE_LINE = 128, FIRST_STEPS = 1 << 14, MOST_STEPS = 1 << 30 };

struct coloring_test {
    polya_context *ctx;
    kernel *k;
    buffer *batch, *colorings, *verdicts;
    coloring_batch sizes;
};

static polya_status upload(coloring_test *self, const chain *stabilisers, uint32_t capacity)
{
    const uint32_t degree = self->sizes.degree;
    coloring_level levels[POLYA_MAX_DEGREE];
    uint32_t count = 0;
    uint32_t total = 0;
    for (uint32_t base = 0; base < degree; base++) {
        const uint32_t size = chain_orbit_size(stabilisers, base);
        if (size > 1) {
            levels[count++] = (coloring_level){base, base, size, total};
            total += size;
        }
        if (count > 0)
            levels[count - 1].end = base + 1;
    }
    const size_t element_bytes = degree * sizeof(uint16_t);
    const size_t state_bytes = sizeof(coloring_search) + count * (sizeof(uint16_t) + degree);
    self->sizes.level_count = count;
    self->sizes.state_stride = (uint32_t)(state_bytes / CACHE_LINE + 1) * CACHE_LINE;
    const uint64_t shared = 2 * (total * element_bytes + capacity * (degree + UINT64_C(1)));
    if (kernel_choose_workers(self->k, context_memory(self->ctx), shared,
                              self->sizes.state_stride) != POLYA_OK)
        return kernel_status(self->k);

    uint16_t *images = malloc((total + 1) * element_bytes + 1);
    if (!images)
        return OUT_OF_MEMORY(&self->ctx->why);
    for (size_t i = 0, next = 0; i < count; i++)
        for (uint32_t image = levels[i].base; image < degree; image++)
            next += chain_transversal(stabilisers, images + next * degree, levels[i].base, image);
    self->batch = kernel_new_argument(self->k, 0, NULL, sizeof(coloring_batch));
    kernel_new_argument(self->k, 1, levels, count * sizeof *levels);
    kernel_new_argument(self->k, 2, images, total * element_bytes);
    self->colorings = kernel_new_argument(self->k, 3, NULL, (size_t)capacity * degree);
    self->verdicts = kernel_new_argument(self->k, 4, NULL, capacity);
    kernel_new_argument(self->k, 5, NULL,
                        (size_t)kernel_workers(self->k) * self->sizes.state_stride);
    free(images);
    return kernel_status(self->k);
}

polya_status coloring_test_open(polya_context *ctx, coloring_test **opened, uint16_t *places,
                                device *on, const polya_group *group, uint32_t capacity)
{
    coloring_test *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (coloring_test){.ctx = ctx, .sizes = {.steps = FIRST_STEPS, .degree = group->degree}};
    permutations *generators = NULL;
    chain *stabilisers = NULL;
    mpz_t order;
    mpz_init(order);
    polya_status status = polya_group_order(ctx, order, group);
    if (status == POLYA_OK)
        status = group_generators(&ctx->why, &generators, group);
    if (status == POLYA_OK)
        status = point_order_choose(ctx, places, generators, order);
    if (status == POLYA_OK) {
        permutations_rename(generators, places);
        status = chain_build(ctx, &stabilisers, generators, order);
    }
    if (status == POLYA_OK)
        status = kernel_open(&ctx->why, &self->k, on, "test_colorings");
    if (status == POLYA_OK)
        status = upload(self, stabilisers, capacity);
    mpz_clear(order);
    chain_free(stabilisers);
    free(generators);
    if (status == POLYA_OK)
        *opened = self;
    else
        coloring_test_close(self);
    return status;
}

void coloring_test_close(coloring_test *self)
{
    if (self)
        kernel_close(self->k);
    free(self);
}

polya_status coloring_test_run(coloring_test *self, uint8_t *is_greatest, const uint8_t *colorings,
                               uint32_t count)
{
    kernel_write(self->k, self->colorings, 0, colorings, (size_t)count * self->sizes.degree);
    polya_status status = POLYA_OK;
    for (uint32_t next = 0, finished = 0; status == POLYA_OK && finished < count;) {
        coloring_batch batch = self->sizes;
        batch.count = count;
        batch.next = next;
        const double seconds = kernel_launch_with(self->k, self->batch, &batch, sizeof batch);
        if (kernel_status(self->k) != POLYA_OK)
            return kernel_status(self->k);
        next = batch.next < count ? batch.next : count;
        finished += batch.finished;
        if (next == 0 || finished > next)
            return kernel_fail_nonsense(self->k);
        if (finished < count) /* Then some worker took all its steps. */
            self->sizes.steps = kernel_next_size(self->k, self->sizes.steps, seconds, MOST_STEPS);
        status = context_check_canceled(self->ctx);
    }
    return status != POLYA_OK ? status : kernel_read(self->k, is_greatest, self->verdicts, count);
}
