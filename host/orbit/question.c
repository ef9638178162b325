#include "orbit/question.h"

#include "base/array.h"
#include "base/table.h"
#include "orbit/aperiodic.h"
#include "orbit/color_group.h"
#include "orbit/content_ranges.h"
#include "orbit/polynomial.h"
#include "orbit/substitution.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Adds one group's rows to a table. */
typedef struct {
    class_source *source;
    const polya_group *group;
    const orbit_request *request;
    polya_table *table;
    const uint32_t *member; /* The group's number in its family; or NULL. */
} row_writer;

static polya_table *start_row(const row_writer *self)
{
    if (self->member)
        table_add(self->table, "%u", *self->member);
    return self->table;
}

/* A necklace of n beads repeats an aperiodic one whose length divides n. */
static polya_status count_aperiodic_necklaces(const row_writer *self, mpz_t orbits, uint32_t colors)
{
    const uint32_t n = self->group->degree;
    polya_status status = POLYA_OK;
    mpz_t all;
    mpz_init(all);
    mpz_set_ui(orbits, 0);
    for (uint32_t repeats = 1; status == POLYA_OK && repeats <= n; repeats++) {
        polya_group *shorter = NULL;
        if (n % repeats != 0 || moebius(repeats) == 0)
            continue;
        status = group_new_family(&self->source->ctx->why, &shorter, GROUP_CYCLIC, n / repeats);
        if (status == POLYA_OK)
            status =
                color_group_count(self->source, all, shorter, self->request->color_group, colors);
        (moebius(repeats) > 0 ? mpz_add : mpz_sub)(orbits, orbits, all);
        polya_group_free(shorter);
    }
    mpz_clear(all);
    return status;
}

/* `number` is that of the colours, or the sum. */
static polya_status count_by_number(const row_writer *self, mpz_t orbits, uint32_t number)
{
    const polya_group *group = self->group;
    const orbit_request *request = self->request;
    if (request->color_group && request->is_aperiodic && group->form == GROUP_CYCLIC)
        return count_aperiodic_necklaces(self, orbits, number);
    if (request->color_group)
        return color_group_count(self->source, orbits, group, request->color_group, number);
    const bool is_sum = request->asked.kind == BY_SUM;
    const figures held = {.kind = is_sum ? FIGURES_NUMBERS : FIGURES_WEIGHTLESS, .count = number};
    const double n = group->degree;
    const double k = number;
    const double bits =
        is_sum ? n * log2(1 + k / fmax(n, 1)) + k * log2(1 + n / fmax(k, 1)) : n * log2(k);
    series_ring ring = series_ring_open(self->source->ctx, is_sum ? number + 1 : 1,
                                        (size_t)bits + mpz_sizeinbase(group->order, 2));
    substitute_for_last_term(self->source, &ring, orbits, group, &held);
    return ring.status;
}

static polya_status add_to_total(void *total, const uint16_t *content, mpz_srcptr orbits)
{
    (void)content;
    mpz_add(total, total, orbits);
    return POLYA_OK;
}

static polya_status add_count(const row_writer *self)
{
    const orbit_question *asked = &self->request->asked;
    mpz_t orbits;
    mpz_init(orbits);
    const polya_status status = asked->kind == BY_COLORS || asked->kind == BY_SUM
                                    ? count_by_number(self, orbits, asked->number)
                                    : contents_visit(self->source, self->group, self->request,
                                                     (content_visitor){add_to_total, orbits});
    table_add_integer(start_row(self), orbits);
    mpz_clear(orbits);
    return status;
}

/* An induced action spends its time on its classes, which the polynomial visits only once. */
static polya_status add_colors(const row_writer *self)
{
    const orbit_request *request = self->request;
    const bool is_by_polynomial = !request->color_group &&
                                  group_form_is_induced(self->group->form) &&
                                  polynomial_fits(self->source, self->group);
    color_polynomial polynomial = {0};
    polya_status status = POLYA_OK;
    if (is_by_polynomial)
        status = polynomial_find(self->source, &polynomial, self->group);
    else
        self->source->progress.steps += substitution_steps(self->source, self->group) *
                                        (request->most_colors - request->asked.number);
    mpz_t orbits;
    mpz_init(orbits);
    for (uint64_t colors = request->asked.number;
         status == POLYA_OK && colors <= request->most_colors; colors++) {
        if (is_by_polynomial)
            polynomial_evaluate(orbits, &polynomial, (uint32_t)colors);
        else
            status = count_by_number(self, orbits, (uint32_t)colors);
        table_add(start_row(self), "%u", (uint32_t)colors);
        table_add_integer(self->table, orbits);
        if (status == POLYA_OK)
            status = context_check_canceled(self->source->ctx);
    }
    mpz_clear(orbits);
    polynomial_clear(&polynomial);
    return status;
}

static polya_status add_polynomial(const row_writer *self)
{
    color_polynomial polynomial;
    polya_status status = polynomial_find(self->source, &polynomial, self->group);
    char *text = status == POLYA_OK ? polynomial_write(&polynomial) : NULL;
    if (text)
        table_add(start_row(self), "%s", text);
    else if (status == POLYA_OK)
        status = OUT_OF_MEMORY(&self->source->ctx->why);
    free(text);
    polynomial_clear(&polynomial);
    return status;
}

static polya_status add_content_row(void *user, const uint16_t *content, mpz_srcptr orbits)
{
    const row_writer *self = user;
    char text[POLYA_MAX_DEGREE * sizeof "65535"];
    char *end = text;
    for (uint32_t color = 0; color < self->request->asked.number; color++)
        end += sprintf(end, "%s%u", color > 0 ? "," : "", content[color]);
    table_add(start_row(self), "%s", text);
    table_add_integer(self->table, orbits);
    return POLYA_OK;
}

static polya_status add_contents(const row_writer *self)
{
    return contents_visit(self->source, self->group, self->request,
                          (content_visitor){add_content_row, (void *)self});
}

/* A set and its complement have equally many images, so half the series is enough. */
static polya_status add_weights(const row_writer *self)
{
    class_source *source = self->source;
    const polya_group *group = self->group;
    const uint32_t degree = group->degree;
    series_ring ring =
        series_ring_open(source->ctx, degree / 2 + 1, degree + mpz_sizeinbase(group->order, 2));
    series counts = {0};
    substitute(
        source, &ring, &counts, group,
        &(figures){.kind = FIGURES_WEIGHTED, .count = 1, .weights = {1}, .most_uses = {degree}});
    for (uint32_t weight = 0; series_extend(&ring, &counts, ring.length) && weight <= degree;
         weight++) {
        table_add(start_row(self), "%u", weight);
        table_add_integer(self->table, counts.terms[smaller(weight, degree - weight)]);
    }
    series_clear(&ring, &counts);
    return ring.status;
}

static polya_status add_index(const row_writer *self)
{
    class_source *source = self->source;
    const polya_group *group = self->group;
    tally index = {0};
    source->progress = meter_start(source->ctx, classes_estimate(source, group));
    polya_status status = classes_collect(source, &index, group);
    index_term *terms = status == POLYA_OK ? cycle_index_sort(&index) : NULL;
    if (status == POLYA_OK && !terms)
        status = OUT_OF_MEMORY(&source->ctx->why);
    mpz_t missing;
    mpz_init_set(missing, group->order);
    for (size_t i = 0; status == POLYA_OK && i < index.count; i++) {
        cycle_type type = {.size = (uint32_t)terms[i].size};
        memcpy(type.runs, terms[i].runs, type.size * sizeof(cycle_run));
        char text[CYCLE_TYPE_TEXT_SIZE];
        cycle_type_write(text, &type);
        table_add(self->table, "%s", text);
        table_add_integer(self->table, terms[i].elements);
        mpz_sub(missing, missing, terms[i].elements);
        status = context_check_canceled(source->ctx);
    }
    if (status == POLYA_OK && mpz_sgn(missing) != 0)
        status = FAIL(&source->ctx->why, POLYA_ECHECK,
                      "the cycle index does not add up to the order of the group");
    mpz_clear(missing);
    free(terms);
    tally_clear(&index);
    return status;
}

static const struct {
    polya_status (*add_rows)(const row_writer *self);
    table_column index; /* Before the counts; it has no name if there is one row. */
} ANSWERS[] = {
    [BY_COLORS] = {.add_rows = add_count},
    [BY_CONTENT] = {.add_rows = add_count},
    [BY_SUM] = {.add_rows = add_count},
    [BY_CONTENT_RANGES] = {.add_rows = add_count},
    [FOR_POLYNOMIAL] = {.add_rows = add_polynomial},
    [BY_WEIGHT] = {add_weights, {"weight", POLYA_COLUMN_NUMBER}},
    [FOR_INDEX] = {add_index, {"cycle_type", POLYA_COLUMN_TEXT}},
    [FOR_CONTENT_TABLE] = {add_contents, {"content", POLYA_COLUMN_TEXT}},
    [FOR_COLOR_TABLE] = {add_colors, {"colors", POLYA_COLUMN_NUMBER}},
};

/* Asks the question of a leaf that has the signed index in place of the group's. */
static polya_status add_aperiodic_rows(row_writer writer)
{
    polya_group stand_in = {.form = GROUP_GENERATED, .degree = writer.group->degree};
    mpz_init(stand_in.order);
    leaf_index leaf = {.group = &stand_in};
    class_source *whole = writer.source;
    polya_status status = aperiodic_index(whole->ctx, &leaf.index, stand_in.order, writer.group);
    class_source source = {whole->ctx, &leaf, 1, whole->progress};
    source.progress.steps += (double)leaf.index.count - 1;
    writer.source = &source;
    writer.group = &stand_in;
    if (status == POLYA_OK)
        status = ANSWERS[writer.request->asked.kind].add_rows(&writer);
    whole->progress = source.progress;
    tally_clear(&leaf.index);
    mpz_clear(stand_in.order);
    return status;
}

static polya_table *new_table(question_kind kind, bool is_family, const char *column)
{
    table_column columns[3];
    size_t count = 0;
    if (is_family)
        columns[count++] = (table_column){"n", POLYA_COLUMN_NUMBER};
    if (ANSWERS[kind].index.name)
        columns[count++] = ANSWERS[kind].index;
    columns[count++] = kind == FOR_POLYNOMIAL ? (table_column){"polynomial", POLYA_COLUMN_TEXT}
                                              : (table_column){column, POLYA_COLUMN_COUNT};
    return table_new(columns, count);
}

polya_status request_tabulate(class_source *source, polya_table **result,
                              polya_group *const *groups, size_t group_count, const uint32_t *first,
                              const orbit_request *request, const char *column)
{
    const question_kind kind = request->asked.kind;
    const bool has_signs = request->is_aperiodic && !request->color_group;
    double steps = 0;
    for (size_t i = 0; i < group_count; i++)
        steps += has_signs ? 1 : substitution_steps(source, groups[i]);
    source->progress = meter_start(source->ctx, steps);
    polya_table *table = new_table(kind, first != NULL, column);
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < group_count; i++) {
        const row_writer writer = {source, groups[i], request, table,
                                   first ? &(uint32_t){*first + i} : NULL};
        status = has_signs ? add_aperiodic_rows(writer) : ANSWERS[kind].add_rows(&writer);
    }
    if (!first && !ANSWERS[kind].index.name)
        table_mark_answer(table);
    if (status == POLYA_OK)
        meter_finish(&source->progress);
    return table_finish(&source->ctx->why, result, table, status);
}

polya_status question_tabulate(class_source *source, polya_table **result, const polya_group *group,
                               const orbit_question *asked, const char *column)
{
    return request_tabulate(source, result, &(polya_group *){(polya_group *)group}, 1, NULL,
                            &(orbit_request){.asked = *asked}, column);
}
