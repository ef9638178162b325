#include "orbit/count.h"

#include "base/table.h"
#include "base/text.h"
#include "group/notation/expression.h"
#include "group/notation/recipe.h"
#include "job/answer.h"
#include "orbit/substitution.h"
#include "orbit/survey.h"

#include <polya/orbit.h>

#include <stdlib.h>

static bool is_range(const json_t *description)
{
    return json_object_get(description, "family") != NULL;
}

/* Clear the list even if this fails. */
static polya_status read_groups(polya_context *ctx, group_list *groups, const json_t *description)
{
    *groups = (group_list){0};
    uint32_t first = 0;
    uint32_t last = 0;
    polya_status status = POLYA_OK;
    if (is_range(description))
        status = description_number(&ctx->why, &first, description, "first", 0,
                                    POLYA_MAX_COUNTED_DEGREE);
    if (status == POLYA_OK && is_range(description))
        status = description_number(&ctx->why, &last, description, "last", first,
                                    POLYA_MAX_COUNTED_DEGREE);
    if (status != POLYA_OK)
        return status;
    *groups = (group_list){calloc(last - first + 1, sizeof(polya_group *)), last - first + 1};
    if (!groups->items)
        return OUT_OF_MEMORY(&ctx->why);
    if (!is_range(description))
        return recipe_read(ctx, &groups->items[0], json_object_get(description, "group"));
    for (uint32_t n = last + 1; status == POLYA_OK && n-- > first;)
        status = expression_read_member(ctx, &groups->items[n - first],
                                        description_text(description, "family"), n);
    return status;
}

static polya_status read_question(fault *why, orbit_question *asked, const json_t *description,
                                  const json_t *fields, const group_list *groups)
{
    if (is_range(description) && !json_object_get(fields, "colors") &&
        !json_object_get(fields, "sum"))
        return FAIL(why, POLYA_EINPUT, "a range of groups is counted by colours or by a sum only");
    return question_read(why, asked, fields, groups->items[0]);
}

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    group_list groups;
    orbit_question asked;
    polya_status status = read_groups(ctx, &groups, description);
    if (status == POLYA_OK)
        status = read_question(&ctx->why, &asked, description,
                               json_object_get(description, "question"), &groups);
    if (status == POLYA_OK)
        status = survey_make_plan(ctx, work, &groups, description, asked.kind == BY_COLORS);
    group_list_clear(&groups);
    return status;
}

static polya_status tabulate_range(class_source *source, polya_table **result,
                                   const group_list *groups, const orbit_question *asked,
                                   json_int_t first)
{
    polya_table *table =
        table_new((table_column[]){{"n", POLYA_COLUMN_NUMBER}, {"orbits", POLYA_COLUMN_COUNT}}, 2);
    double steps = 0;
    for (size_t i = 0; i < groups->count; i++)
        steps += substitution_steps(source, groups->items[i]);
    source->progress = meter_start(source->ctx, steps);
    polya_status status = POLYA_OK;
    mpz_t orbits;
    mpz_init(orbits);
    for (size_t i = 0; status == POLYA_OK && i < groups->count; i++) {
        status = question_count(source, orbits, groups->items[i], asked);
        table_add(table, "%zu", (size_t)first + i);
        table_add_integer(table, orbits);
    }
    mpz_clear(orbits);
    if (status == POLYA_OK)
        meter_finish(&source->progress);
    return table_finish(&source->ctx->why, result, table, status);
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    const group_list *groups = survey_groups(work);
    orbit_question asked;
    class_source source;
    polya_status status = survey_conclude(ctx, &source, work, total);
    if (status == POLYA_OK)
        status = read_question(&ctx->why, &asked, description,
                               json_object_get(description, "question"), groups);
    if (status == POLYA_OK && is_range(description))
        status = tabulate_range(&source, result, groups, &asked,
                                json_integer_value(json_object_get(description, "first")));
    else if (status == POLYA_OK)
        status = question_tabulate(&source, result, groups->items[0], &asked,
                                   asked.kind == FOR_INDEX ? "elements" : "orbits");
    if (status == POLYA_ELIMIT)
        fault_append(&ctx->why,
                     ". The group has %s elements; a plain count by " COLORS_SETTING
                     " needs the least",
                     phrase_for_integer(groups->items[groups->count - 1]->order).text);
    survey_clear_source(&source);
    return status;
}

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    group_list groups;
    size_t reached = 0;
    polya_status status = read_groups(ctx, &groups, description);
    if (status == POLYA_OK)
        status = survey_plan_check(ctx, ways, &reached, &groups, description);
    json_t *last = json_object_get(description, "last");
    json_integer_set(last, json_integer_value(last) - (json_int_t)(groups.count - reached));
    group_list_clear(&groups);
    return status;
}

const job_kind orbit_count_kind = {
    .problem = "orbits",
    .plan_version = 1,
    .methods = survey_methods,
    .make_plan = make_plan,
    .reduce = reduce,
    .plan_check = plan_check,
};

polya_status orbit_job_read(polya_context *ctx, polya_group **group, orbit_question *asked,
                            const polya_job *job)
{
    if (job->kind != &orbit_count_kind || is_range(job->description))
        return FAIL(&ctx->why, POLYA_EINPUT, "this needs the orbits of one group");
    polya_status status = recipe_read(ctx, group, json_object_get(job->description, "group"));
    if (status == POLYA_OK)
        status = group_check_points(&ctx->why, *group);
    return status != POLYA_OK
               ? status
               : question_read(&ctx->why, asked, json_object_get(job->description, "question"),
                               *group);
}

/* Takes over `fields`. */
static polya_status ask(polya_context *ctx, polya_job *job, json_t *fields)
{
    group_list groups = {0};
    orbit_question asked;
    polya_status status = fields ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK && job->kind == &orbit_count_kind)
        status = read_groups(ctx, &groups, job->description);
    if (status == POLYA_OK && job->kind == &orbit_count_kind)
        status = read_question(&ctx->why, &asked, job->description, fields, &groups);
    group_list_clear(&groups);
    if (status == POLYA_OK)
        return job_set_field(ctx, job, &orbit_count_kind, "question", fields);
    json_decref(fields);
    return status;
}

/* Takes over `groups` and `question`. */
static polya_status new_job(polya_context *ctx, polya_job **job, json_t *groups, json_t *question)
{
    polya_job *made = NULL;
    polya_status status = job_new(ctx, &made, &orbit_count_kind, groups);
    if (status == POLYA_OK)
        status = ask(ctx, made, question);
    else
        json_decref(question);
    if (status == POLYA_OK)
        *job = made;
    else
        polya_job_free(made);
    return status;
}

static polya_status new_job_for_group(polya_context *ctx, polya_job **job, const polya_group *group,
                                      json_t *question)
{
    json_t *recipe = NULL;
    const polya_status status = recipe_write(&ctx->why, &recipe, group);
    if (status == POLYA_OK)
        return new_job(ctx, job, json_pack("{s:o}", "group", recipe), question);
    json_decref(question);
    return status;
}

polya_status polya_orbit_job_new(polya_context *ctx, polya_job **job, const polya_group *group,
                                 uint32_t colors)
{
    return new_job_for_group(ctx, job, group, json_pack("{s:I}", "colors", (json_int_t)colors));
}

polya_status polya_cycle_index_job_new(polya_context *ctx, polya_job **job,
                                       const polya_group *group)
{
    return new_job_for_group(ctx, job, group, json_pack("{s:s}", "by", "cycle_type"));
}

polya_status polya_orbit_job_new_range(polya_context *ctx, polya_job **job, const char *family,
                                       uint32_t first, uint32_t last, uint32_t colors)
{
    polya_group *largest = NULL;
    const polya_status status = expression_read_member(ctx, &largest, family, last);
    polya_group_free(largest);
    if (status != POLYA_OK)
        return status;
    if (first > last)
        return FAIL(&ctx->why, POLYA_EINPUT, "the range %u..%u is empty", first, last);
    return new_job(ctx, job,
                   json_pack("{s:s#, s:i, s:i}", "family", family,
                             (int)expression_family_length(family), "first", (int)first, "last",
                             (int)last),
                   json_pack("{s:I}", "colors", (json_int_t)colors));
}

polya_status polya_orbit_job_set_content(polya_context *ctx, polya_job *job,
                                         const uint32_t *content, size_t colors)
{
    json_t *shares = json_array();
    for (size_t i = 0; i < colors && i <= POLYA_MAX_DEGREE; i++) {
        if (json_array_append_new(shares, json_integer(content[i])) != 0) {
            json_decref(shares);
            return OUT_OF_MEMORY(&ctx->why);
        }
    }
    return ask(ctx, job, json_pack("{s:o}", "content", shares));
}

polya_status polya_orbit_job_set_sum(polya_context *ctx, polya_job *job, uint32_t sum)
{
    return ask(ctx, job, json_pack("{s:I}", "sum", (json_int_t)sum));
}

polya_status polya_orbit_job_set_by_weight(polya_context *ctx, polya_job *job)
{
    return ask(ctx, job, json_pack("{s:s}", "by", "weight"));
}

polya_status polya_orbit_count(polya_context *ctx, mpz_t count, const polya_group *group,
                               uint32_t colors)
{
    polya_job *job = NULL;
    polya_status status = polya_orbit_job_new(ctx, &job, group, colors);
    if (status == POLYA_OK)
        status = job_count(ctx, count, job);
    polya_job_free(job);
    return status;
}
