#include "orbit/list/dense_content.h"

#include "base/array.h"
#include "orbit/canon/canonizer.h"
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

/* `canonizer` is NULL unless it has a search of its own, which knows that a clique's vertices are
 * alike. */
static polya_status raise_colors(uint8_t *colors, const image_finder *group,
                                 polya_orbit_canonizer *canonizer)
{
    if (!canonizer)
        return image_raise(&group->ctx->why, colors, group);
    uint8_t by_point[POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < group->degree; point++)
        by_point[point] = colors[group->places[point]];
    const polya_status status =
        polya_orbit_canonicalize(group->ctx, by_point, NULL, canonizer, by_point);
    for (uint32_t point = 0; point < group->degree; point++)
        colors[group->places[point]] = by_point[point];
    return status;
}

static polya_status append(dense_list *self, const list_scope *scope, const uint8_t *exchanged,
                           uint8_t common, polya_orbit_canonizer *canonizer)
{
    uint8_t *all = array_reserve(self->colors, &self->capacity, self->count + 1, scope->degree);
    if (!all)
        return OUT_OF_MEMORY(&scope->group->ctx->why);
    self->colors = all;
    uint8_t *colors = all + self->count++ * scope->degree;
    for (uint32_t place = 0; place < scope->degree; place++) {
        const bool is_exchanged = exchanged[place] == 0 || exchanged[place] == common;
        colors[place] = is_exchanged ? common - exchanged[place] : exchanged[place];
    }
    return raise_colors(colors, scope->group, canonizer);
}

static int compare_colorings(const void *left, const void *right, void *degree)
{
    return memcmp(left, right, *(const uint32_t *)degree);
}

polya_status dense_list_try(dense_list *self, const list_scope *scope, const polya_group *group,
                            double length, bool is_sharded)
{
    const uint64_t memory = is_sharded ? UINT64_MAX : context_memory(scope->group->ctx) / 2;
    const uint64_t most_bytes = smaller(MOST_BYTES, memory);
    const uint8_t common = find_common_color(scope);
    if (common == 0 || scope->degree == 0 || length * scope->degree > (double)most_bytes ||
        sliced_stage_suits(scope, length))
        return POLYA_OK;
    list_scope sparse = *scope;
    sparse.least[0] = scope->least[common];
    sparse.most[0] = scope->most[common];
    sparse.least[common] = scope->least[0];
    sparse.most[common] = scope->most[0];
    representatives source = {0};
    polya_status status = representatives_open(&source, &sparse, length, 1);
    polya_orbit_canonizer *canonizer = NULL;
    if (status == POLYA_OK && canonizer_vertices(group) > 0)
        status = polya_orbit_canonizer_new(scope->group->ctx, &canonizer, group);
    while (status == POLYA_OK && !self->is_made && self->count * scope->degree <= most_bytes) {
        const uint8_t *next = NULL;
        status = representatives_next(&source, &next);
        self->is_made = !next;
        if (next)
            status = append(self, scope, next, common, canonizer);
    }
    polya_orbit_canonizer_free(canonizer);
    representatives_close(&source);
    if (status == POLYA_OK && self->is_made && self->count > 0)
        qsort_r(self->colors, self->count, scope->degree, compare_colorings, &sparse.degree);
    return status;
}
