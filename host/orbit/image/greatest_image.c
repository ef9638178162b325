#include "orbit/image/greatest_image.h"

#include "group/generators.h"
#include "group/point_order.h"
#include "orbit/image/factor_images.h"

#include <stdlib.h>

polya_status image_finder_new(polya_context *ctx, image_finder **made, const polya_group *group)
{
    image_finder *self = *made = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->ctx = ctx;
    self->degree = group->degree;
    mpz_init(self->order);
    permutations *generators = NULL;
    polya_status status = group_generators(&ctx->why, &generators, group);
    if (status == POLYA_OK)
        status = polya_group_order(ctx, self->order, group);
    if (status == POLYA_OK)
        status = point_order_choose(ctx, self->places, generators, self->order);
    if (status == POLYA_OK) {
        permutations_rename(generators, self->places);
        status = factor_find(ctx, &self->whole, generators, self->order);
    }
    if (status == POLYA_OK) {
        factor_find_ceilings(&self->whole, self->ceilings);
        self->tables = self->whole.search ? chain_search_tables(self->whole.search) : NULL;
    }
    free(generators);
    return status;
}

void image_finder_free(image_finder *self)
{
    if (!self)
        return;
    factor_clear(&self->whole);
    mpz_clear(self->order);
    free(self);
}

/* The blocks of a wreath product may need more colours than a byte holds. */
static uint16_t *widen(uint16_t *wide, const image_finder *self, const uint8_t *colors)
{
    for (uint32_t place = 0; place < self->degree; place++)
        wide[place] = colors[place];
    return wide;
}

polya_status image_is_greatest(fault *why, bool *is_greatest, const image_finder *self,
                               const uint8_t *colors)
{
    uint16_t wide[POLYA_MAX_DEGREE];
    *is_greatest = factor_is_greatest(&self->whole, widen(wide, self, colors), NULL);
    return context_take_cancel(why, self->ctx);
}

polya_status image_raise(fault *why, uint8_t *colors, const image_finder *self)
{
    uint16_t wide[POLYA_MAX_DEGREE];
    factor_raise(&self->whole, widen(wide, self, colors));
    for (uint32_t place = 0; place < self->degree; place++)
        colors[place] = (uint8_t)wide[place];
    return context_take_cancel(why, self->ctx);
}

polya_status image_count_symmetries(fault *why, mpz_t symmetries, const image_finder *self,
                                    const uint8_t *colors)
{
    uint16_t wide[POLYA_MAX_DEGREE];
    mpz_set_ui(symmetries, 1);
    const bool is_greatest =
        factor_is_greatest(&self->whole, widen(wide, self, colors), symmetries);
    const polya_status status = context_take_cancel(why, self->ctx);
    return status != POLYA_OK || is_greatest
               ? status
               : FAIL(why, POLYA_ECHECK, "a representative has a greater image; run " DEVICE_TEST);
}
