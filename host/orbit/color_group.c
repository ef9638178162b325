#include "orbit/color_group.h"

#include "base/array.h"
#include "group/elements.h"
#include "group/generators.h"
#include "group/notation/notation.h"
#include "orbit/substitution.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Classes of the colour group, times the steps of each. */
static const double MAX_STEPS = 1e9;

/* GROUP_GENERATED if the text is not the name of a family. */
static group_form form_of(const char *text)
{
    for (group_form form = GROUP_CYCLIC; form <= GROUP_ALTERNATING; form++)
        if (strcmp(text, group_form_names[form]) == 0)
            return form;
    return GROUP_GENERATED;
}

polya_status color_group_store(polya_context *ctx, char **stored, const char *text)
{
    const bool is_named = form_of(text) != GROUP_GENERATED;
    if (!is_named && !strpbrk(text, "0123456789:"))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    COLOR_GROUP_SETTING " is symmetric, alternating, dihedral, cyclic, or "
                                        "generators such as (1,2), and not '%.60s'",
                    text);
    polya_group *group = NULL;
    permutations *generators = NULL;
    polya_status status = is_named ? POLYA_OK : polya_group_parse(ctx, &group, text, 0);
    if (group)
        status = group_generators(&ctx->why, &generators, group);
    if (status == POLYA_OK) {
        *stored = generators ? notation_write(generators) : strdup(text);
        status = *stored ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    } else {
        fault_locate(&ctx->why, COLOR_GROUP_SETTING ": ");
    }
    free(generators);
    polya_group_free(group);
    return status;
}

polya_status color_group_read(polya_context *ctx, polya_group **group, const char *stored,
                              uint32_t colors)
{
    const group_form form = form_of(stored);
    const uint32_t most = form == GROUP_GENERATED ? POLYA_MAX_DEGREE : POLYA_MAX_COUNTED_DEGREE;
    if (colors > most)
        return FAIL(&ctx->why, POLYA_ELIMIT, "this colour group may have %u colours, not %u", most,
                    colors);
    if (form != GROUP_GENERATED)
        return group_new_family(&ctx->why, group, form, colors);
    permutations *generators = NULL;
    const polya_status status =
        notation_read(ctx, &generators, stored, NULL, colors, POLYA_GENERATORS_CYCLES);
    if (status == POLYA_EINPUT)
        fault_set(&ctx->why,
                  COLOR_GROUP_SETTING " %.60s does not fit %u colours" ADVICE(
                      "; give their number with " COLORS_SETTING),
                  stored, colors);
    return status != POLYA_OK ? status : group_new_generated(&ctx->why, group, generators, NULL);
}

polya_status color_group_check(polya_context *ctx, const char *stored, uint32_t colors)
{
    polya_group *group = NULL;
    const polya_status status = form_of(stored) == GROUP_SYMMETRIC
                                    ? POLYA_OK
                                    : color_group_read(ctx, &group, stored, colors);
    polya_group_free(group);
    return status;
}

polya_status color_group_elements(polya_context *ctx, permutations **elements, const char *stored,
                                  uint32_t colors)
{
    polya_group *group = NULL;
    polya_status status = color_group_read(ctx, &group, stored, colors);
    if (status == POLYA_OK)
        status = group_elements(ctx, elements, group, "this needs a list of the colour group");
    polya_group_free(group);
    return status;
}

static polya_status index_by_elements(polya_context *ctx, tally *index, const polya_group *group)
{
    permutations *elements = NULL;
    polya_status status =
        group_elements(ctx, &elements, group, "generators need a list of the colour group");
    for (size_t i = 0; status == POLYA_OK && i < elements->count; i++) {
        cycle_type type;
        cycle_type_of_permutation(&type, permutation_at(elements, i), group->degree);
        mpz_ptr value = cycle_type_at(index, &type);
        if (value)
            mpz_add_ui(value, value, 1);
        else
            status = OUT_OF_MEMORY(&ctx->why);
    }
    free(elements);
    return status;
}

/* Burnside's lemma, for the colour group acting on the orbits of the other. */
static polya_status average(class_source *source, mpz_t orbits, const polya_group *group,
                            const tally *index, uint32_t colors)
{
    const double steps = substitution_steps(source, group);
    if (index->count > 1 && steps * (double)index->count > MAX_STEPS)
        return FAIL(&source->ctx->why, POLYA_ELIMIT,
                    "the classes of the two groups make about %.1e pairs, and the limit is %.1e",
                    steps * (double)index->count, MAX_STEPS);
    source->progress.steps += steps * ((double)index->count - 1);
    series_ring ring = series_ring_open(
        source->ctx, 1, (size_t)(group->degree * log2(colors)) + mpz_sizeinbase(group->order, 2));
    mpz_t order;
    mpz_init(order);
    series sum = {0};
    for (size_t i = 0; ring.status == POLYA_OK && i < index->count; i++) {
        cycle_type type;
        cycle_type_of_entry(&type, index, i);
        series kept = {0};
        substitute_permuted_colors(source, &ring, &kept, group, &type);
        series_add(&ring, &sum, &kept, index->entries[i].value);
        series_clear(&ring, &kept);
        mpz_add(order, order, index->entries[i].value);
    }
    series_divide(&ring, &sum, order);
    if (series_extend(&ring, &sum, 1))
        mpz_set(orbits, sum.terms[0]);
    series_clear(&ring, &sum);
    mpz_clear(order);
    return ring.status;
}

polya_status color_group_count(class_source *source, mpz_t orbits, const polya_group *group,
                               const char *stored, uint32_t colors)
{
    /* If all colours are alike, those beyond the number of points add nothing. */
    if (form_of(stored) == GROUP_SYMMETRIC)
        colors = (uint32_t)smaller(colors, larger(group->degree, 1));
    polya_context *ctx = source->ctx;
    polya_group *on_colors = NULL;
    tally index = {0};
    polya_status status = color_group_read(ctx, &on_colors, stored, colors);
    if (status == POLYA_OK)
        status = on_colors->generators
                     ? index_by_elements(ctx, &index, on_colors)
                     : classes_collect(
                           &(class_source){.ctx = ctx, .progress = meter_start(ctx, INFINITY)},
                           &index, on_colors);
    if (status == POLYA_ELIMIT && on_colors && !on_colors->generators)
        fault_locate(&ctx->why, "for the colour group on %u colours, ", colors);
    if (status == POLYA_OK)
        status = average(source, orbits, group, &index, colors);
    tally_clear(&index);
    polya_group_free(on_colors);
    return status;
}
