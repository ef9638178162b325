#include "orbit/canon/canonizer.h"

#include "base/array.h"
#include "group/generators.h"
#include "group/point_order.h"
#include "group/tuples.h"
#include "orbit/canon/partition_search.h"
#include "orbit/canon/tournament.h"
#include "orbit/color_group.h"
#include "orbit/image/greatest_image.h"

#include <polya/orbit_list.h>

#include <stdlib.h>
#include <string.h>

/* About ten seconds. */
static const uint64_t MOST_STEPS = UINT64_C(3000000000);

struct polya_orbit_canonizer {
    uint32_t degree; /* In a tournament, the number of arcs. */
    mpz_t order;
    uint16_t places[POLYA_MAX_DEGREE];
    uint32_t colors;
    uint32_t tournament_vertices; /* Or 0. */
    permutations *recolorings;    /* All elements of the colour group, or NULL. */

    image_finder *finder; /* Or else: */
    partition_search *search;
    partition_search *counter; /* For the symmetries, unless the places come by rows. */
};

uint32_t canonizer_vertices(const polya_group *group)
{
    if (group->form != GROUP_PAIRS && group->form != GROUP_ORDERED_PAIRS &&
        group->form != GROUP_TOURNAMENTS && group->form != GROUP_GRID)
        return 0;
    uint32_t vertices = UINT32_MAX;
    for (size_t i = 0; i < group->part_count; i++)
        vertices = group->parts[i]->form == GROUP_SYMMETRIC
                       ? (uint32_t)smaller(vertices, group->parts[i]->degree)
                       : 0;
    return vertices;
}

static void lay_out(matrix_layout *layout, const polya_group *group, const uint16_t *places)
{
    layout->kind = group->form == GROUP_PAIRS ? GRAPH : DIGRAPH;
    if (group->form == GROUP_GRID)
        layout->kind = MATRIX;
    layout->rows = group->parts[0]->degree;
    layout->columns = group->parts[group->part_count - 1]->degree;
    layout->degree = group->degree;
    for (uint32_t point = 0; point < group->degree; point++) {
        uint16_t pair[2] = {(uint16_t)(point / layout->columns),
                            (uint16_t)(point % layout->columns)};
        if (layout->kind != MATRIX)
            tuple_of_number(pair, group, point);
        layout->entries[places[point]] = (matrix_entry){pair[0], pair[1]};
    }
    if (layout->kind != MATRIX || layout_is_by_rows(layout))
        return;
    layout->rows = layout->columns;
    layout->columns = group->parts[0]->degree;
    for (matrix_entry *entry = layout->entries; entry < layout->entries + group->degree; entry++)
        *entry = (matrix_entry){entry->column, entry->row};
}

static polya_status open_searches(polya_context *ctx, polya_orbit_canonizer *self,
                                  const polya_group *group, uint64_t most_steps)
{
    permutations *generators = NULL;
    polya_status status = group_generators(&ctx->why, &generators, group);
    if (status == POLYA_OK)
        status = point_order_choose(ctx, self->places, generators, group->order);
    free(generators);
    if (status != POLYA_OK)
        return status;
    mpz_set(self->order, group->order);
    matrix_layout layout;
    lay_out(&layout, group, self->places);
    self->search = partition_search_new(ctx, &layout, most_steps);
    if (self->search && (layout.kind == MATRIX || layout_is_by_rows(&layout)))
        return POLYA_OK;
    uint16_t natural[POLYA_MAX_DEGREE];
    permutation_set_identity(natural, group->degree);
    lay_out(&layout, group, natural);
    self->counter = partition_search_new(ctx, &layout, most_steps);
    return self->search && self->counter ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
}

static polya_status open_finder(polya_context *ctx, polya_orbit_canonizer *self,
                                const polya_group *group)
{
    const polya_status status = image_finder_new(ctx, &self->finder, group);
    if (status == POLYA_OK) {
        mpz_set(self->order, self->finder->order);
        memcpy(self->places, self->finder->places, sizeof self->places);
    }
    return status;
}

polya_status canonizer_new(polya_context *ctx, polya_orbit_canonizer **made,
                           const polya_group *group, uint64_t most_steps)
{
    polya_orbit_canonizer *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    mpz_init(self->order);
    self->tournament_vertices = tournament_vertices(group);
    self->colors = self->tournament_vertices > 0 ? 2 : POLYA_MAX_LISTED_COLORS;
    polya_group *acting = NULL;
    polya_status status = tournament_or_copy(ctx, &acting, group);
    if (status == POLYA_OK) {
        self->degree = acting->degree;
        status = canonizer_vertices(acting) > 0 ? open_searches(ctx, self, acting, most_steps)
                                                : open_finder(ctx, self, acting);
    }
    polya_group_free(acting);
    if (status == POLYA_OK)
        *made = self;
    else
        polya_orbit_canonizer_free(self);
    return status;
}

polya_status polya_orbit_canonizer_new(polya_context *ctx, polya_orbit_canonizer **canonizer,
                                       const polya_group *group)
{
    return canonizer_new(ctx, canonizer, group, MOST_STEPS);
}

void polya_orbit_canonizer_free(polya_orbit_canonizer *canonizer)
{
    if (!canonizer)
        return;
    image_finder_free(canonizer->finder);
    partition_search_free(canonizer->search);
    partition_search_free(canonizer->counter);
    free(canonizer->recolorings);
    mpz_clear(canonizer->order);
    free(canonizer);
}

polya_status polya_orbit_canonizer_set_colors(polya_context *ctx, polya_orbit_canonizer *canonizer,
                                              uint32_t colors, const char *color_group)
{
    if (canonizer->tournament_vertices > 0 && (colors != 2 || color_group))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "a tournament's two colours are the directions of a pair");
    if (colors < 1 || colors > POLYA_MAX_LISTED_COLORS)
        return FAIL(&ctx->why, POLYA_EINPUT, "colourings have from 1 to %d colours, not %u",
                    POLYA_MAX_LISTED_COLORS, colors);
    char *stored = NULL;
    permutations *elements = NULL;
    polya_status status = color_group ? color_group_store(ctx, &stored, color_group) : POLYA_OK;
    if (stored)
        status = color_group_elements(ctx, &elements, stored, colors);
    if (status == POLYA_OK) {
        free(canonizer->recolorings);
        canonizer->recolorings = elements;
        canonizer->colors = colors;
    }
    free(stored);
    return status;
}

/* Any names of the colours give the same symmetries, and ties are fewest if the commonest is 0. */
static polya_status count_by_rows(polya_orbit_canonizer *self, mpz_t symmetries,
                                  const uint8_t *greatest)
{
    uint16_t uses[UINT8_MAX + 1] = {0};
    uint8_t commonest = 0;
    for (uint32_t place = 0; place < self->degree; place++)
        commonest = ++uses[greatest[place]] > uses[commonest] ? greatest[place] : commonest;
    uint8_t renamed[POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < self->degree; point++)
        renamed[point] = greatest[self->places[point]] ^ commonest;
    const polya_status status = partition_search_raise(self->counter, renamed);
    if (status == POLYA_OK)
        partition_search_count_symmetries(self->counter, symmetries);
    return status;
}

/* Of the colouring that was raised last, or of one with other names for its colours. */
static polya_status count_symmetries(fault *why, mpz_t symmetries, polya_orbit_canonizer *self,
                                     const uint8_t *greatest)
{
    if (self->finder)
        return image_count_symmetries(why, symmetries, self->finder, greatest);
    if (self->counter)
        return count_by_rows(self, symmetries, greatest);
    partition_search_count_symmetries(self->search, symmetries);
    return POLYA_OK;
}

static polya_status raise_colors(fault *why, uint8_t *colors, polya_orbit_canonizer *self)
{
    return self->finder ? image_raise(why, colors, self->finder)
                        : partition_search_raise(self->search, colors);
}

/* Makes the colouring the greatest under both groups, and counts the orbits that the colour group
 * joins. */
static polya_status try_recolorings(fault *why, uint8_t *greatest, unsigned long *orbits,
                                    polya_orbit_canonizer *self)
{
    uint8_t given[POLYA_MAX_DEGREE];
    memcpy(given, greatest, self->degree);
    unsigned long ties = 0;
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < self->recolorings->count; i++) {
        uint8_t image[POLYA_MAX_DEGREE];
        for (uint32_t place = 0; place < self->degree; place++)
            image[place] = (uint8_t)permutation_at(self->recolorings, i)[given[place]];
        status = raise_colors(why, image, self);
        const int sign = memcmp(image, greatest, self->degree);
        ties = sign > 0 ? 1 : ties + (sign == 0);
        if (sign > 0)
            memcpy(greatest, image, self->degree);
    }
    *orbits = self->recolorings->count / larger(ties, 1);
    return status;
}

static polya_status canonicalize(fault *why, uint8_t *representative, mpz_t size,
                                 polya_orbit_canonizer *self, const uint8_t *coloring)
{
    uint8_t colors[POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < self->degree; point++)
        colors[self->places[point]] = coloring[point];
    unsigned long orbits = 1;
    polya_status status = self->recolorings ? try_recolorings(why, colors, &orbits, self)
                                            : raise_colors(why, colors, self);
    if (status == POLYA_OK && size)
        status = count_symmetries(why, size, self, colors);
    if (status != POLYA_OK)
        return status;
    if (size) {
        mpz_divexact(size, self->order, size);
        mpz_mul_ui(size, size, orbits);
    }
    for (uint32_t point = 0; point < self->degree; point++)
        representative[point] = colors[self->places[point]];
    return POLYA_OK;
}

polya_status polya_orbit_canonicalize(polya_context *ctx, uint8_t *representative, mpz_t size,
                                      polya_orbit_canonizer *canonizer, const uint8_t *coloring)
{
    fault *why = &ctx->why;
    const uint32_t vertices = canonizer->tournament_vertices;
    const uint32_t points = vertices > 0 ? canonizer->degree / 2 : canonizer->degree;
    for (uint32_t point = 0; point < points; point++)
        if (coloring[point] >= canonizer->colors)
            return FAIL(why, POLYA_EINPUT, "point %u has colour %u, but the colours are 0 to %u",
                        point + 1, coloring[point], canonizer->colors - 1);
    if (vertices == 0)
        return canonicalize(why, representative, size, canonizer, coloring);
    uint8_t arcs[POLYA_MAX_DEGREE];
    tournament_to_arcs(arcs, coloring, vertices);
    const polya_status status = canonicalize(why, arcs, size, canonizer, arcs);
    if (status == POLYA_OK)
        tournament_from_arcs(representative, arcs, vertices);
    return status;
}
