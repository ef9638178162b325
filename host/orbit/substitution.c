/* A group's value is the mean, over its elements, of a product with one factor for each cycle.
 * A wreath product or a grid has the value of one part, with factors that come from the other.
 * Symmetric groups need no classes, by Newton's identities. Every mean must be whole. */
#include "orbit/substitution.h"

#include <math.h>
#include <stdlib.h>

enum { BUFFERED_TYPES = 1 << 16 };

typedef struct {
    class_source *source;
    series_ring *ring;
    const figures *held;
} evaluator;

typedef struct derivation derivation;

/* A cycle of length l has the factor number scale * l: of `derived`, or else of the figures. */
typedef struct {
    derivation *derived;
    uint32_t scale;
} factors;

/* Factors that are computed on first use, from one of `block`, `rows` and `colors`. */
struct derivation {
    const polya_group *block; /* The points are blocks, each with this group on it. */
    const cycle_type *rows;   /* The points are columns, and the rows move by this type. */
    const cycle_type *colors; /* The colours move by this type. */
    factors inner;
    series *values; /* By number, from 1 to the degree of the group that uses them. */
};

static void evaluate(const evaluator *self, series *value, const polya_group *group, factors by);

static void multiply(const evaluator *self, series *value, factors by, uint32_t length,
                     uint32_t power);

static void set_to_one(const evaluator *self, series *value)
{
    if (series_extend(self->ring, value, 1))
        mpz_set_ui(value->terms[0], 1);
}

static const series *derived_factor(const evaluator *self, const derivation *from, uint32_t number)
{
    series *value = &from->values[number];
    if (value->length == 0 && from->block) {
        evaluate(self, value, from->block,
                 (factors){from->inner.derived, from->inner.scale * number});
    } else if (value->length == 0 && from->colors) {
        /* A cycle's colours follow from its first, which must come back after `number` steps. */
        if (series_extend(self->ring, value, 1))
            mpz_set_ui(value->terms[0], cycle_type_fixed_points(from->colors, number));
    } else if (value->length == 0) {
        set_to_one(self, value);
        for (uint32_t i = from->rows->size; i-- > 0;) {
            const cycle_run run = from->rows->runs[i];
            const uint32_t common = greatest_common_divisor(number, run.length);
            multiply(self, value, from->inner, number / common * run.length, common * run.count);
        }
    }
    return value;
}

static void multiply(const evaluator *self, series *value, factors by, uint32_t length,
                     uint32_t power)
{
    if (by.derived)
        series_multiply(self->ring, value, derived_factor(self, by.derived, by.scale * length),
                        power);
    else
        figures_multiply(self->ring, value, self->held, by.scale * length, power);
}

static series *new_series_array(const evaluator *self, size_t last)
{
    series *all = self->ring->status == POLYA_OK ? calloc(last + 1, sizeof *all) : NULL;
    if (!all && self->ring->status == POLYA_OK)
        self->ring->status = OUT_OF_MEMORY(&self->ring->ctx->why);
    return all;
}

static void free_series_array(const evaluator *self, series *all, size_t last)
{
    for (size_t i = 0; all && i <= last; i++)
        series_clear(self->ring, &all[i]);
    free(all);
}

static void evaluate_derived(const evaluator *self, series *value, const polya_group *group,
                             derivation from)
{
    from.values = new_series_array(self, group->degree);
    if (from.values)
        evaluate(self, value, group, (factors){&from, 1});
    free_series_array(self, from.values, group->degree);
}

static void add_steps(const evaluator *self, double steps)
{
    if (self->ring->status == POLYA_OK)
        self->ring->status = meter_add(&self->source->progress, steps);
}

/* k h(k) = p(1) h(k-1) + p(2) h(k-2) + ..., and likewise with alternating signs for sets. */
static void add_choices(const evaluator *self, series *sum, uint32_t n, factors by,
                        bool are_distinct)
{
    if (!by.derived) {
        figures_add_choices(self->ring, sum, self->held, by.scale, n, are_distinct);
        return;
    }
    series *choices = new_series_array(self, n);
    if (!choices)
        return;
    set_to_one(self, &choices[0]);
    mpz_t k;
    for (mpz_init_set_ui(k, 1); mpz_cmp_ui(k, n) <= 0; mpz_add_ui(k, k, 1)) {
        series *next = &choices[mpz_get_ui(k)];
        for (uint32_t i = 1; next - choices >= i && self->ring->status == POLYA_OK; i++)
            series_add_product(self->ring, next, derived_factor(self, by.derived, by.scale * i),
                               next - i, are_distinct && i % 2 == 0 ? -1 : 1);
        series_divide(self->ring, next, k);
        add_steps(self, 1);
    }
    mpz_clear(k);
    series_add(self->ring, sum, &choices[n], NULL);
    free_series_array(self, choices, n);
}

static bool has_run(const index_term *term, size_t depth, uint32_t length)
{
    return term->size > depth && term->runs[depth].length == length;
}

/* Horner's rule, for sorted terms that agree in their first `depth` runs, which are left out. */
static void add_terms(const evaluator *self, series *sum, const index_term *next,
                      const index_term *end, size_t depth, factors by)
{
    if (next < end && next->size == depth)
        series_add_constant(self->ring, sum, next++->elements);
    while (next < end) {
        const uint32_t length = next->runs[depth].length;
        series nested = {0};
        for (uint32_t power = next->runs[depth].count; power > 0;) {
            const index_term *first = next;
            while (next < end && has_run(next, depth, length) && next->runs[depth].count == power)
                next++;
            add_terms(self, &nested, first, next, depth + 1, by);
            const uint32_t lower =
                next < end && has_run(next, depth, length) ? next->runs[depth].count : 0;
            multiply(self, &nested, by, length, power - lower);
            power = lower;
        }
        series_add(self->ring, sum, &nested, NULL);
        series_clear(self->ring, &nested);
    }
}

/* Sums the products of the classes that it is given. */
typedef struct {
    const evaluator *by_rules;
    series *sum;
    factors by;
    const polya_group *columns; /* If set, the classes are those of a grid's rows. */
    tally buffer;
} class_sum;

static void flush(class_sum *self)
{
    series_ring *ring = self->by_rules->ring;
    index_term *terms = cycle_index_sort(&self->buffer);
    if (terms)
        add_terms(self->by_rules, self->sum, terms, terms + self->buffer.count, 0, self->by);
    else if (ring->status == POLYA_OK)
        ring->status = OUT_OF_MEMORY(&ring->ctx->why);
    free(terms);
    tally_clear(&self->buffer);
}

static polya_status add_class(void *user, const cycle_type *type, mpz_srcptr elements)
{
    class_sum *self = user;
    const evaluator *rules = self->by_rules;
    cycle_type alike; /* Weightless figures tell no lengths apart. */
    if (!self->by.derived && rules->held->kind == FIGURES_WEIGHTLESS) {
        alike.size = 0;
        cycle_type_add(&alike, 1, cycle_type_cycles(type));
        type = &alike;
    }
    mpz_ptr value = cycle_type_at(&self->buffer, type);
    if (!value)
        return OUT_OF_MEMORY(&rules->ring->ctx->why);
    mpz_add(value, value, elements);
    if (self->buffer.count == BUFFERED_TYPES)
        flush(self);
    add_steps(rules, 1);
    return rules->ring->status;
}

static polya_status add_row_class(void *user, const cycle_type *type, mpz_srcptr elements)
{
    const class_sum *self = user;
    series_ring *ring = self->by_rules->ring;
    series value = {0};
    evaluate_derived(self->by_rules, &value, self->columns,
                     (derivation){.rows = type, .inner = self->by});
    series_add(ring, self->sum, &value, elements);
    series_clear(ring, &value);
    return ring->status;
}

static void evaluate_by_classes(const evaluator *self, series *value, const polya_group *group,
                                factors by)
{
    class_sum total = {self, value, by, NULL, {0}};
    self->ring->status = classes_visit(self->source, group, (class_visitor){add_class, &total});
    flush(&total);
    series_divide(self->ring, value, group->order);
}

/* The side of a grid whose classes are visited. */
static size_t visited_side(const class_source *source, const polya_group *grid)
{
    return grid->form == GROUP_GRID &&
           classes_estimate(source, grid->parts[1]) < classes_estimate(source, grid->parts[0]);
}

static void evaluate_grid(const evaluator *self, series *value, const polya_group *grid, factors by)
{
    series_ring *ring = self->ring;
    const size_t side = visited_side(self->source, grid);
    const polya_group *rows = grid->parts[side];
    const polya_group *columns = grid->parts[grid->part_count - 1 - side];
    series by_rows = {0};
    class_sum total = {self, &by_rows, by, columns, {0}};
    tally index = {0};
    ring->status = classes_collect(self->source, &index, rows);
    if (ring->status == POLYA_OK)
        ring->status = cycle_index_visit(&index, (class_visitor){add_row_class, &total});
    series_add(ring, value, &by_rows, columns->order);
    series_clear(ring, &by_rows);

    total.sum = value;
    if (ring->status == POLYA_OK && grid->form == GROUP_SQUARE)
        ring->status =
            classes_visit_transposing(&index, rows->order, (class_visitor){add_class, &total});
    flush(&total);
    tally_clear(&index);
    series_divide(ring, value, grid->order);
}

static void evaluate(const evaluator *self, series *value, const polya_group *group, factors by)
{
    if (self->ring->status != POLYA_OK)
        return;
    switch (group->form) {
    case GROUP_SYMMETRIC:
    case GROUP_ALTERNATING:
        add_choices(self, value, group->n, by, false);
        if (group->form == GROUP_ALTERNATING)
            add_choices(self, value, group->n, by, true);
        return;
    case GROUP_DIRECT:
        set_to_one(self, value);
        for (size_t i = 0; i < group->part_count; i++) {
            series factor = {0};
            evaluate(self, &factor, group->parts[i], by);
            series_multiply(self->ring, value, &factor, 1);
            series_clear(self->ring, &factor);
        }
        return;
    case GROUP_WREATH:
        evaluate_derived(self, value, group->parts[1],
                         (derivation){.block = group->parts[0], .inner = by});
        return;
    case GROUP_GRID:
    case GROUP_SQUARE:
        evaluate_grid(self, value, group, by);
        return;
    default:
        evaluate_by_classes(self, value, group, by);
    }
}

void substitute(class_source *source, series_ring *ring, series *orbits, const polya_group *group,
                const figures *held)
{
    evaluate(&(evaluator){source, ring, held}, orbits, group, (factors){NULL, 1});
}

void substitute_for_last_term(class_source *source, series_ring *ring, mpz_t orbits,
                              const polya_group *group, const figures *held)
{
    series counts = {0};
    substitute(source, ring, &counts, group, held);
    if (series_extend(ring, &counts, ring->length))
        mpz_set(orbits, counts.terms[ring->length - 1]);
    series_clear(ring, &counts);
}

void substitute_permuted_colors(class_source *source, series_ring *ring, series *orbits,
                                const polya_group *group, const cycle_type *colors)
{
    evaluate_derived(&(evaluator){source, ring, &(figures){0}}, orbits, group,
                     (derivation){.colors = colors});
}

double substitution_steps(const class_source *source, const polya_group *group)
{
    const size_t side = visited_side(source, group);
    double steps = 0;
    switch (group->form) {
    case GROUP_SYMMETRIC:
    case GROUP_ALTERNATING:
        return group->n;
    case GROUP_DIRECT:
        for (size_t i = 0; i < group->part_count; i++)
            steps += substitution_steps(source, group->parts[i]);
        return steps;
    case GROUP_WREATH:
        return substitution_steps(source, group->parts[0]) * group->parts[1]->degree +
               substitution_steps(source, group->parts[1]);
    case GROUP_GRID:
    case GROUP_SQUARE:
        return classes_estimate(source, group->parts[side]) *
               (1 + substitution_steps(source, group->parts[group->part_count - 1 - side]));
    default:
        return classes_estimate(source, group);
    }
}
