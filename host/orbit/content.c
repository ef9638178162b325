/* Few colours fit into one series. Many are counted type by type, since colours with equally many
 * points left are alike. */
#include "orbit/content.h"

#include "orbit/substitution.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SERIES_LENGTH = 1 << 18, FEW_CLASSES = 20000, MAX_STATES = 1 << 22 };

/* A cycle of points takes its colours from one cycle of colours, whose period must divide its
 * length. Here each cycle of colours counts as one colour, with that many ways to start. */
typedef struct {
    class_source *source;
    const uint16_t *content, *periods; /* Sorted by period, and then by content. */
    uint32_t colors;
    mpz_ptr sum;
} type_counter;

/* Copies the sorted numbers with one of them smaller, and keeps them sorted. */
static void take_points(uint16_t *next, const type_counter *self, const uint16_t *left,
                        uint32_t color, uint16_t points)
{
    memcpy(next, left, self->colors * sizeof *next);
    uint32_t place = color;
    for (; place > 0 && self->periods[place - 1] == self->periods[color] &&
           next[place - 1] > left[color] - points;
         place--)
        next[place] = next[place - 1];
    next[place] = (uint16_t)(left[color] - points);
}

/* A state is how many points each colour has left, sorted; its value, in how many ways. */
static polya_status color_one_cycle(const type_counter *self, tally *states, uint16_t length)
{
    polya_context *ctx = self->source->ctx;
    tally after = {0};
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < states->count; i++) {
        const uint16_t *left = tally_key(states, i);
        for (uint32_t color = 0, end = 0; status == POLYA_OK && color < self->colors; color = end) {
            const uint32_t period = self->periods[color];
            while (end < self->colors && left[end] == left[color] && self->periods[end] == period)
                end++;
            if (left[color] < length || length % period != 0)
                continue;
            uint16_t next[POLYA_MAX_DEGREE];
            take_points(next, self, left, color, length);
            mpz_ptr ways = tally_at(&after, next, self->colors);
            status = ways ? context_check_canceled(ctx) : OUT_OF_MEMORY(&ctx->why);
            if (ways)
                mpz_addmul_ui(ways, states->entries[i].value,
                              (unsigned long)(end - color) * period);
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
static void share_out(mpz_t ways, const type_counter *self, const uint16_t *left, uint32_t length)
{
    mpz_t choices;
    mpz_init(choices);
    mpz_set_ui(ways, 1);
    for (uint32_t color = 0, cycles = 0; color < self->colors && mpz_sgn(ways) != 0; color++) {
        cycles += left[color] / length;
        mpz_bin_uiui(choices, cycles, left[color] % length ? cycles + 1 : left[color] / length);
        mpz_mul(ways, ways, choices);
        const uint32_t period = self->periods[color];
        if (period > 1) {
            mpz_ui_pow_ui(choices, length % period ? 0 : period, left[color] / length);
            mpz_mul(ways, ways, choices);
        }
    }
    mpz_clear(choices);
}

/* The commonest length is left to the end, where it needs no states. */
static polya_status add_type(void *user, const cycle_type *type, mpz_srcptr elements)
{
    const type_counter *self = user;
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
        share_out(ways, self, tally_key(&states, i), last->length);
        mpz_addmul(self->sum, ways, states.entries[i].value);
    }
    mpz_clear(ways);
    tally_clear(&states);
    return status != POLYA_OK ? status : meter_add(&self->source->progress, 1);
}

static polya_status add_by_types(content_counter *self, mpz_t orbits, const color_cycle *cycles,
                                 uint32_t cycle_count)
{
    class_source *source = self->source;
    uint16_t key[2 * POLYA_MAX_DEGREE];
    uint32_t colors = 0;
    for (uint32_t i = 0; i < cycle_count; i++)
        if (cycles[i].points > 0)
            key[colors++] = cycles[i].points;
    for (uint32_t i = 0, place = colors; i < cycle_count; i++)
        if (cycles[i].points > 0)
            key[place++] = cycles[i].period;
    const size_t known_before = self->known.count;
    mpz_ptr sum = tally_at(&self->known, key, 2 * (size_t)colors);
    if (!sum)
        return OUT_OF_MEMORY(&source->ctx->why);
    polya_status status = POLYA_OK;
    if (self->known.count == known_before) {
        status = meter_add(&source->progress, (double)self->index.count);
    } else {
        type_counter counter = {source, key, key + colors, colors, sum};
        status = cycle_index_visit(&self->index, (class_visitor){add_type, &counter});
        if (status == POLYA_OK && !mpz_divisible_p(sum, self->group->order))
            status = FAIL(&source->ctx->why, POLYA_ECHECK,
                          "the order of the group does not divide Burnside's sum");
        mpz_tdiv_q(sum, sum, self->group->order);
    }
    mpz_add(orbits, orbits, sum);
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

static polya_status find_series(content_counter *self, size_t exponent)
{
    const polya_group *group = self->group;
    bool *is_dropped = malloc(exponent + 1);
    if (!is_dropped)
        return OUT_OF_MEMORY(&self->source->ctx->why);
    for (size_t i = 0; i <= exponent; i++)
        is_dropped[i] = figures_are_overused(&self->held, i);
    const size_t bits =
        mpz_sizeinbase(group->order, 2) + (size_t)(group->degree * log2(self->held.count + 1));
    self->ring = series_ring_open(self->source->ctx, exponent + 1, bits);
    self->ring.is_dropped = is_dropped;
    substitute(self->source, &self->ring, &self->counts, group, &self->held);
    series_extend(&self->ring, &self->counts, exponent + 1);
    self->ring.is_dropped = NULL;
    free(is_dropped);
    return self->ring.status;
}

polya_status content_counter_open(content_counter *self, class_source *source,
                                  const polya_group *group, const uint16_t *bounds, uint32_t colors,
                                  size_t count)
{
    *self = (content_counter){.source = source, .group = group, .way = CONTENT_BY_RULE};
    for (; bounds && colors > 0 && *bounds == 0; bounds++)
        colors--;
    /* A leaf's index may be that of aperiodic.h, in which one colour gives no orbit. */
    if (bounds && ((colors < 2 && group->form != GROUP_GENERATED) ||
                   group->form == GROUP_SYMMETRIC || group->form == GROUP_ALTERNATING))
        return POLYA_OK;

    const size_t exponent = bounds ? weigh_colors(&self->held, bounds, colors) : 0;
    const bool has_long_series = colors > 2 || group->degree > POLYA_MAX_DEGREE;
    if (exponent > 0 &&
        !(count == 1 && has_long_series && classes_estimate(source, group) <= FEW_CLASSES)) {
        self->way = CONTENT_BY_SERIES;
        return find_series(self, exponent);
    }
    self->way = CONTENT_BY_TYPES;
    const polya_status status = classes_collect(source, &self->index, group);
    source->progress.steps += (double)count * (double)self->index.count;
    return status;
}

void content_counter_close(content_counter *self)
{
    series_clear(&self->ring, &self->counts);
    tally_clear(&self->index);
    tally_clear(&self->known);
}

static int compare_cycles(const void *left, const void *right)
{
    const color_cycle *a = left;
    const color_cycle *b = right;
    return a->period != b->period ? a->period - b->period : a->points - b->points;
}

polya_status content_counter_add(content_counter *self, mpz_t orbits, color_cycle *cycles,
                                 uint32_t cycle_count)
{
    qsort(cycles, cycle_count, sizeof *cycles, compare_cycles);
    if (self->way == CONTENT_BY_TYPES)
        return add_by_types(self, orbits, cycles, cycle_count);
    if (self->way == CONTENT_BY_SERIES) {
        const color_cycle *weighted = cycles + cycle_count - 1 - self->held.count;
        size_t exponent = 0;
        for (uint32_t i = 0; i < self->held.count; i++)
            exponent += self->held.weights[i] * weighted[i].points;
        mpz_add(orbits, orbits, self->counts.terms[exponent]);
    } else {
        /* Only colours that all differ tell the even permutations from the odd. */
        const bool all_differ = cycles[cycle_count - 1].points == 1;
        mpz_add_ui(orbits, orbits, self->group->form == GROUP_ALTERNATING && all_differ ? 2 : 1);
    }
    return context_check_canceled(self->source->ctx);
}
