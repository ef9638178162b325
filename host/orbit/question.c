#include "orbit/question.h"

#include "base/array.h"
#include "base/table.h"
#include "job/job.h"
#include "orbit/content.h"
#include "orbit/substitution.h"

#include <polya/orbit.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static polya_status read_content(fault *why, orbit_question *asked, const json_t *content,
                                 uint32_t degree)
{
    asked->kind = BY_CONTENT;
    asked->number = (uint32_t)json_array_size(content);
    if (asked->number < 1 || json_array_size(content) > POLYA_MAX_DEGREE)
        return FAIL(why, POLYA_EINPUT, "a content has from 1 to %d colours", POLYA_MAX_DEGREE);
    uint64_t sum = 0;
    size_t excess = 0;
    for (size_t i = 0; i < asked->number; i++) {
        const uint32_t points = (uint32_t)json_integer_value(json_array_get(content, i));
        asked->content[i] = (uint16_t)points;
        sum += points;
        excess = excess == 0 && sum > degree ? i + 1 : excess;
    }
    if (sum == degree)
        return POLYA_OK;
    fault_set(why, "the content sums to %.0f, but the group has %u points", (double)sum, degree);
    if (excess > 0)
        fault_append(why, "; number %zu of it passes that", excess);
    else
        fault_append(why, "; %.0f are missing after number %u", (double)(degree - sum),
                     asked->number);
    return POLYA_EINPUT;
}

polya_status question_read(fault *why, orbit_question *asked, const json_t *fields,
                           const polya_group *group)
{
    const uint32_t degree = group->degree;
    if (group->form == GROUP_TOURNAMENTS &&
        json_integer_value(json_object_get(fields, "colors")) != 2)
        return FAIL(why, POLYA_EINPUT,
                    "tournaments have only their plain count, in which the two "
                    "colours are the directions of a pair");
    if (json_object_get(fields, "content"))
        return read_content(why, asked, json_object_get(fields, "content"), degree);
    asked->kind = json_object_get(fields, "sum") ? BY_SUM : BY_COLORS;
    if (asked->kind == BY_SUM)
        return description_number(why, &asked->number, fields, "sum", 0, POLYA_MAX_VECTOR_SUM);
    if (strcmp(description_text(fields, "by"), "weight") == 0)
        asked->kind = BY_WEIGHT;
    else if (strcmp(description_text(fields, "by"), "cycle_type") == 0)
        asked->kind = FOR_INDEX;
    else
        return description_number(why, &asked->number, fields, "colors", 1, UINT32_MAX);
    return POLYA_OK;
}

static polya_status count_content(class_source *source, mpz_t orbits, const polya_group *group,
                                  const orbit_question *asked)
{
    uint16_t sorted[POLYA_MAX_DEGREE];
    uint32_t colors = 0;
    for (uint32_t i = 0; i < asked->number; i++)
        if (asked->content[i] > 0)
            sorted[colors++] = asked->content[i];
    qsort(sorted, colors, sizeof *sorted, compare_uint16);
    return content_count(source, orbits, group, sorted, colors);
}

polya_status question_count(class_source *source, mpz_t orbits, const polya_group *group,
                            const orbit_question *asked)
{
    if (asked->kind == BY_CONTENT)
        return count_content(source, orbits, group, asked);
    const bool is_sum = asked->kind == BY_SUM;
    const figures held = {.kind = is_sum ? FIGURES_NUMBERS : FIGURES_WEIGHTLESS,
                          .count = asked->number};
    const double n = group->degree;
    const double k = asked->number;
    const double bits =
        is_sum ? n * log2(1 + k / fmax(n, 1)) + k * log2(1 + n / fmax(k, 1)) : n * log2(k);
    series_ring ring = series_ring_open(source->ctx, is_sum ? asked->number + 1 : 1,
                                        (size_t)bits + mpz_sizeinbase(group->order, 2));
    substitute_for_last_term(source, &ring, orbits, group, &held);
    return ring.status;
}

/* A set and its complement have equally many images, so half the series is enough. */
static polya_status add_weights(class_source *source, polya_table *table, const polya_group *group)
{
    const uint32_t degree = group->degree;
    series_ring ring =
        series_ring_open(source->ctx, degree / 2 + 1, degree + mpz_sizeinbase(group->order, 2));
    series counts = {0};
    substitute(source, &ring, &counts, group, &(figures){FIGURES_WEIGHTED, 1, {1}, {degree}});
    for (uint32_t weight = 0; series_extend(&ring, &counts, ring.length) && weight <= degree;
         weight++) {
        table_add(table, "%u", weight);
        table_add_integer(table, counts.terms[smaller(weight, degree - weight)]);
    }
    series_clear(&ring, &counts);
    return ring.status;
}

static polya_status add_index(class_source *source, polya_table *table, const polya_group *group)
{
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
        table_add(table, "%s", text);
        table_add_integer(table, terms[i].elements);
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

polya_status question_tabulate(class_source *source, polya_table **result, const polya_group *group,
                               const orbit_question *asked, const char *column)
{
    const table_column counts = {column, POLYA_COLUMN_COUNT};
    source->progress = meter_start(source->ctx, substitution_steps(source, group));
    polya_table *table = NULL;
    polya_status status = POLYA_OK;
    if (asked->kind == FOR_INDEX) {
        table = table_new((table_column[]){{"cycle_type", POLYA_COLUMN_TEXT}, counts}, 2);
        status = add_index(source, table, group);
    } else if (asked->kind == BY_WEIGHT) {
        table = table_new((table_column[]){{"weight", POLYA_COLUMN_NUMBER}, counts}, 2);
        status = add_weights(source, table, group);
    } else {
        mpz_t orbits;
        mpz_init(orbits);
        status = question_count(source, orbits, group, asked);
        table = table_of_answer(column, orbits);
        mpz_clear(orbits);
    }
    if (status == POLYA_OK)
        meter_finish(&source->progress);
    return table_finish(&source->ctx->why, result, table, status);
}
