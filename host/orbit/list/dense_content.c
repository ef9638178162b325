#include "orbit/list/dense_content.h"

#include "base/array.h"
#include "orbit/list/representatives.h"
#include "orbit/list/sliced_stage.h"

#include <stdlib.h>
#include <string.h>

/* Shards depend on it, and so it never changes. */
enum { MOST_BYTES = 1 << 28 };

/* 0 if no other has two thirds of the places. */
static uint8_t find_common_color(const list_scope *scope)
{
    uint32_t most = 0;
    for (uint32_t color = 0; scope->has_content && color < scope->colors; color++)
        most += scope->most[color];
    for (uint32_t color = 1; most > 0 && color < scope->colors; color++)
        if (3U * scope->least[color] >= 2 * scope->degree ||
            3 * (most - scope->most[color]) <= scope->degree)
            return (uint8_t)color;
    return 0;
}

static polya_status append(dense_list *self, const list_scope *scope, const uint8_t *exchanged,
                           uint8_t common)
{
    fault *why = &scope->group->ctx->why;
    uint8_t *all = array_reserve(self->colors, &self->capacity, self->count + 1, scope->degree);
    if (!all)
        return OUT_OF_MEMORY(why);
    self->colors = all;
    uint8_t *colors = all + self->count++ * scope->degree;
    for (uint32_t place = 0; place < scope->degree; place++) {
        const bool is_exchanged = exchanged[place] == 0 || exchanged[place] == common;
        colors[place] = is_exchanged ? common - exchanged[place] : exchanged[place];
    }
    return image_raise(why, colors, scope->group);
}

static int compare_colorings(const void *left, const void *right, void *degree)
{
    return memcmp(left, right, *(const uint32_t *)degree);
}

polya_status dense_list_try(dense_list *self, const list_scope *scope, double length)
{
    const uint8_t common = find_common_color(scope);
    if (common == 0 || scope->degree == 0 || length * scope->degree > MOST_BYTES ||
        sliced_stage_suits(scope, length))
        return POLYA_OK;
    list_scope sparse = *scope;
    sparse.least[0] = scope->least[common];
    sparse.most[0] = scope->most[common];
    sparse.least[common] = scope->least[0];
    sparse.most[common] = scope->most[0];
    representatives source = {0};
    polya_status status = representatives_open(&source, &sparse, length, 1);
    while (status == POLYA_OK && !self->is_made && self->count * scope->degree <= MOST_BYTES) {
        const uint8_t *next = NULL;
        status = representatives_next(&source, &next);
        self->is_made = !next;
        if (next)
            status = append(self, scope, next, common);
    }
    representatives_close(&source);
    if (status == POLYA_OK && self->is_made && self->count > 0)
        qsort_r(self->colors, self->count, scope->degree, compare_colorings, &sparse.degree);
    return status;
}
