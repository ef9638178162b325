#include "orbit/list/selection.h"

#include <string.h>

/* Of the elements of the colour group. */
typedef struct {
    unsigned long in_scope, same_orbit;
    bool has_greater;
} recoloring_counts;

/* It stops at a greater representative. */
static polya_status try_recolorings(fault *why, recoloring_counts *counts, const selection *self,
                                    const uint8_t *colors)
{
    const list_scope *scope = &self->scope;
    polya_status status = POLYA_OK;
    *counts = (recoloring_counts){0};
    for (size_t i = 0; status == POLYA_OK && !counts->has_greater && i < self->recolorings->count;
         i++) {
        uint8_t image[POLYA_MAX_DEGREE];
        for (uint32_t place = 0; place < scope->degree; place++)
            image[place] = (uint8_t)permutation_at(self->recolorings, i)[colors[place]];
        if (!scope_has_content_of(scope, image))
            continue;
        if (memcmp(image, colors, scope->degree) < 0)
            status = image_raise(why, image, scope->group);
        const int sign = memcmp(image, colors, scope->degree);
        counts->in_scope++;
        counts->same_orbit += sign == 0;
        counts->has_greater = sign > 0;
    }
    return status;
}

polya_status selection_keeps(fault *why, bool *is_kept, const selection *self,
                             const uint8_t *colors)
{
    recoloring_counts counts = {0};
    polya_status status =
        self->recolorings ? try_recolorings(why, &counts, self, colors) : POLYA_OK;
    *is_kept = !counts.has_greater;
    if (status == POLYA_OK && *is_kept && self->is_aperiodic) {
        mpz_t symmetries;
        mpz_init(symmetries);
        status = image_count_symmetries(why, symmetries, self->scope.group, colors);
        *is_kept = mpz_cmp_ui(symmetries, 1) == 0;
        mpz_clear(symmetries);
    }
    return status;
}

polya_status selection_orbit_size(fault *why, mpz_t size, const selection *self,
                                  const uint8_t *colors)
{
    recoloring_counts counts = {1, 1, false};
    polya_status status = image_count_symmetries(why, size, self->scope.group, colors);
    if (status == POLYA_OK && self->recolorings)
        status = try_recolorings(why, &counts, self, colors);
    if (status != POLYA_OK)
        return status;
    mpz_divexact(size, self->scope.group->order, size);
    mpz_mul_ui(size, size, counts.in_scope);
    mpz_divexact_ui(size, size, counts.same_orbit);
    return POLYA_OK;
}
