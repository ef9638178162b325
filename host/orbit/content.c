/* Few colours fit into one series. Many are counted type by type, since colours with equally many
 * points left are alike. */
#include "orbit/content.h"

#include "orbit/substitution.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SERIES_LENGTH = 1 << 18, FEW_CLASSES = 20000, MAX_STATES = 1 << 22 };

typedef struct {
    class_source *source;
    const uint16_t *content;
    uint32_t colors;
    mpz_ptr sum;
} content_counter;

/* Copies the sorted numbers with one of them smaller, and keeps them sorted. */
static void take_points(uint16_t *next, const uint16_t *left, uint32_t colors, uint32_t color,
                        uint16_t points)
{
    memcpy(next, left, colors * sizeof *next);
    uint32_t place = color;
    for (; place > 0 && next[place - 1] > left[color] - points; place--)
        next[place] = next[place - 1];
    next[place] = (uint16_t)(left[color] - points);
}

/* A state is how many points each colour has left, sorted; its value, in how many ways. */
static polya_status color_one_cycle(const content_counter *self, tally *states, uint16_t length)
{
    polya_context *ctx = self->source->ctx;
    tally after = {0};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < states->count; i++) {
        const uint16_t *left = tally_key(states, i);
        for (uint32_t color = 0, end = 0; status == POLYA_OK && color < self->colors; color = end) {
            while (end < self->colors && left[end] == left[color])
                end++;
            if (left[color] < length)
                continue;
            uint16_t next[POLYA_MAX_DEGREE];
            take_points(next, left, self->colors, color, length);
            mpz_ptr ways = tally_at(&after, next, self->colors);
            status = ways ? context_check_canceled(ctx) : OUT_OF_MEMORY(&ctx->why);
            if (ways)
                mpz_addmul_ui(ways, states->entries[i].value, end - color);
        }
        if (status == POLYA_OK && i % 1024 == 0 &&
            (after.count > MAX_STATES || tally_bytes(&after) > context_memory(ctx) / 2))
            status = FAIL(&ctx->why, POLYA_ELIMIT,
                          "this content can be split among the cycles in too many ways");
    }
    tally_clear(states);
    *states = after;
    return status;
}

/* The ways to share cycles of one length among the colours: a multinomial coefficient, or 0. */
static void share_out(mpz_t ways, const uint16_t *left, uint32_t colors, uint32_t length)
{
    mpz_t choices;
    mpz_init(choices);
    mpz_set_ui(ways, 1);
    for (uint32_t color = 0, cycles = 0; color < colors && mpz_sgn(ways) != 0; color++) {
        cycles += left[color] / length;
        mpz_bin_uiui(choices, cycles, left[color] % length ? cycles + 1 : left[color] / length);
        mpz_mul(ways, ways, choices);
    }
    mpz_clear(choices);
}

/* The commonest length is left to the end, where it needs no states. */
static polya_status add_type(void *user, const cycle_type *type, mpz_srcptr elements)
{
    const content_counter *self = user;
    const cycle_run *last = type->runs;
    for (const cycle_run *run = type->runs; run < type->runs + type->size; run++)
        last = run->count > last->count ? run : last;

    tally states = {0};
    mpz_ptr start = tally_at(&states, self->content, self->colors);
    polya_status status = start ? POLYA_OK : OUT_OF_MEMORY(&self->source->ctx->why);
    if (start)
        mpz_set(start, elements);
    for (const cycle_run *run = type->runs + type->size; run-- > type->runs;)
        for (uint32_t i = 0; status == POLYA_OK && run != last && i < run->count; i++)
            status = color_one_cycle(self, &states, run->length);
    mpz_t ways;
    mpz_init(ways);
    for (size_t i = 0; status == POLYA_OK && i < states.count; i++) {
        share_out(ways, tally_key(&states, i), self->colors, last->length);
        mpz_addmul(self->sum, ways, states.entries[i].value);
    }
    mpz_clear(ways);
    tally_clear(&states);
    return status != POLYA_OK ? status : meter_add(&self->source->progress, 1);
}

static polya_status count_by_types(class_source *source, mpz_t orbits, const polya_group *group,
                                   const uint16_t *content, uint32_t colors)
{
    tally index = {0};
    polya_status status = classes_collect(source, &index, group);
    source->progress = meter_start(source->ctx, (double)index.count);
    if (status == POLYA_OK)
        status = cycle_index_visit(
            &index, (class_visitor){add_type, &(content_counter){source, content, colors, orbits}});
    tally_clear(&index);
    if (status == POLYA_OK && !mpz_divisible_p(orbits, group->order))
        return FAIL(&source->ctx->why, POLYA_ECHECK,
                    "the order of the group does not divide Burnside's sum");
    mpz_tdiv_q(orbits, orbits, group->order);
    return status;
}

/* The commonest colour has no weight. Returns the content's exponent,
 * or 0 if that is too large. */
static size_t weigh_colors(figures *held, const uint16_t *content, uint32_t colors)
{
    *held = (figures){.kind = FIGURES_WEIGHTED};
    size_t exponent = 0;
    for (size_t weight = 1; held->count + 1 < colors; held->count++) {
        const uint32_t uses = content[held->count];
        exponent += weight * uses;
        if (exponent >= MAX_SERIES_LENGTH)
            return 0;
        held->weights[held->count] = weight;
        held->most_uses[held->count] = uses;
        weight *= 2 * uses + 1;
    }
    return exponent;
}

static polya_status count_by_series(class_source *source, mpz_t orbits, const polya_group *group,
                                    const figures *held, size_t exponent)
{
    bool *is_dropped = malloc(exponent + 1);
    if (!is_dropped)
        return OUT_OF_MEMORY(&source->ctx->why);
    for (size_t i = 0; i <= exponent; i++)
        is_dropped[i] = figures_are_overused(held, i);
    const size_t bits =
        mpz_sizeinbase(group->order, 2) + (size_t)(group->degree * log2(held->count + 1));
    series_ring ring = series_ring_open(source->ctx, exponent + 1, bits);
    ring.is_dropped = is_dropped;
    substitute_for_last_term(source, &ring, orbits, group, held);
    free(is_dropped);
    return ring.status;
}

polya_status content_count(class_source *source, mpz_t orbits, const polya_group *group,
                           const uint16_t *content, uint32_t colors)
{
    const bool is_alternating = group->form == GROUP_ALTERNATING;
    if (colors < 2 || group->form == GROUP_SYMMETRIC || is_alternating) {
        mpz_set_ui(orbits, is_alternating && colors == group->degree ? 2 : 1);
        return POLYA_OK;
    }
    mpz_set_ui(orbits, 0);
    figures held;
    const size_t exponent = weigh_colors(&held, content, colors);
    if (exponent == 0 || (colors > 2 && classes_estimate(source, group) <= FEW_CLASSES))
        return count_by_types(source, orbits, group, content, colors);
    return count_by_series(source, orbits, group, &held, exponent);
}
