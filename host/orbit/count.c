#include "orbit/count.h"

#include "base/text.h"
#include "group/notation/expression.h"
#include "group/notation/recipe.h"
#include "job/answer.h"
#include "orbit/color_group.h"
#include "orbit/request.h"
#include "orbit/survey.h"

#include <polya/orbit.h>

#include <stdlib.h>
#include <string.h>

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
        status = description_number(&ctx->why, &first, description, "first", 0, POLYA_MAX_RANGE);
    if (status == POLYA_OK && is_range(description))
        status = description_number(&ctx->why, &last, description, "last", first, POLYA_MAX_RANGE);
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

/* Clear the list even if this fails. */
static polya_status read_job(polya_context *ctx, group_list *groups, orbit_request *request,
                             const json_t *description)
{
    polya_status status = read_groups(ctx, groups, description);
    if (status == POLYA_OK)
        status = request_read(&ctx->why, request, description);
    for (size_t i = 0; status == POLYA_OK && i < groups->count; i++)
        status = request_check(ctx, request, groups->items[i], is_range(description));
    return status;
}

/* An aperiodic count comes from subgroups, so it has no survey of the elements, and no tasks. */
static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    group_list groups;
    orbit_request request;
    polya_status status = read_job(ctx, &groups, &request, description);
    if (status == POLYA_OK && !request.is_aperiodic)
        status = survey_make_plan(ctx, work, &groups, description, request_counts_only(&request));
    else if (status == POLYA_OK && strcmp(description_text(description, "method"), "auto") != 0)
        status = FAIL(&ctx->why, POLYA_EINPUT,
                      APERIODIC_SETTING " works on subgroups, and has only the method auto");
    group_list_clear(&groups);
    return status;
}

static polya_status tabulate(class_source *source, polya_table **result, const group_list *groups,
                             const orbit_request *request, const json_t *description)
{
    const uint32_t first = (uint32_t)json_integer_value(json_object_get(description, "first"));
    return request_tabulate(source, result, groups->items, groups->count,
                            is_range(description) ? &first : NULL, request,
                            request->asked.kind == FOR_INDEX ? "elements" : "orbits");
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    orbit_request request;
    class_source source = {.ctx = ctx};
    polya_status status = request_read(&ctx->why, &request, description);
    if (status != POLYA_OK)
        return status;
    if (request.is_aperiodic) {
        group_list given;
        status = read_groups(ctx, &given, description);
        if (status == POLYA_OK)
            status = tabulate(&source, result, &given, &request, description);
        group_list_clear(&given);
        return status;
    }
    const group_list *groups = survey_groups(work);
    status = survey_conclude(ctx, &source, work, total);
    if (status == POLYA_OK)
        status = tabulate(&source, result, groups, &request, description);
    if (status == POLYA_ELIMIT && !request.color_group)
        fault_append(&ctx->why,
                     ". The group has %s elements; a plain count by " COLORS_SETTING
                     " needs the least",
                     phrase_for_integer(groups->items[groups->count - 1]->order).text);
    survey_clear_source(&source);
    return status;
}

static polya_status plan_check(polya_context *ctx, check_ways *ways, json_t *description)
{
    if (json_object_get(description, "aperiodic")) {
        *ways = (check_ways){0};
        return POLYA_OK;
    }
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

polya_status orbit_job_read_request(polya_context *ctx, polya_group **group, orbit_request *request,
                                    const polya_job *job)
{
    if (job->kind != &orbit_count_kind || is_range(job->description))
        return FAIL(&ctx->why, POLYA_EINPUT, "this needs the orbits of one group");
    polya_status status = recipe_read(ctx, group, json_object_get(job->description, "group"));
    if (status == POLYA_OK)
        status = group_check_points(&ctx->why, *group);
    return status != POLYA_OK ? status : request_read(&ctx->why, request, job->description);
}

polya_status orbit_job_ask(polya_context *ctx, polya_job *job, const char *name, json_t *value)
{
    json_t *trial = json_copy(job->description);
    polya_status status =
        trial && json_object_set(trial, name, value) == 0 ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    group_list groups = {0};
    if (status == POLYA_OK && job->kind == &orbit_count_kind)
        status = read_job(ctx, &groups, &(orbit_request){0}, trial);
    group_list_clear(&groups);
    json_decref(trial);
    if (status != POLYA_OK) {
        json_decref(value);
        return status;
    }
    const bool removes = json_is_null(value);
    status = job_set_field(ctx, job, &orbit_count_kind, name, value);
    if (status == POLYA_OK && removes)
        json_object_del(job->description, name);
    return status;
}

static polya_status ask(polya_context *ctx, polya_job *job, json_t *question)
{
    return orbit_job_ask(ctx, job, "question", question);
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

/* NULL when memory runs out. One number too many is enough to be refused. */
static json_t *pack_content(const uint32_t *content, size_t colors)
{
    json_t *shares = json_array();
    for (size_t i = 0; i < colors && i <= POLYA_MAX_DEGREE; i++) {
        if (json_array_append_new(shares, json_integer(content[i])) != 0) {
            json_decref(shares);
            return NULL;
        }
    }
    return shares;
}

polya_status polya_orbit_job_set_content(polya_context *ctx, polya_job *job,
                                         const uint32_t *content, size_t colors)
{
    return ask(ctx, job, json_pack("{s:o}", "content", pack_content(content, colors)));
}

static polya_status ask_by_ranges(polya_context *ctx, polya_job *job, const char *by,
                                  const uint32_t *least, const uint32_t *most, size_t colors)
{
    return ask(ctx, job,
               json_pack("{s:s*, s:o, s:o}", "by", by, "content", pack_content(least, colors),
                         "most_content", pack_content(most, colors)));
}

polya_status polya_orbit_job_set_content_ranges(polya_context *ctx, polya_job *job,
                                                const uint32_t *least, const uint32_t *most,
                                                size_t colors)
{
    return ask_by_ranges(ctx, job, NULL, least, most, colors);
}

polya_status polya_orbit_job_set_by_content(polya_context *ctx, polya_job *job,
                                            const uint32_t *least, const uint32_t *most,
                                            size_t colors)
{
    if (least && most)
        return ask_by_ranges(ctx, job, "content", least, most, colors);
    if (least || most)
        return FAIL(&ctx->why, POLYA_EINPUT, "give both ends of the ranges, or neither");
    return ask(ctx, job, json_pack("{s:s, s:I}", "by", "content", "colors", (json_int_t)colors));
}

polya_status polya_orbit_job_set_color_range(polya_context *ctx, polya_job *job, uint32_t least,
                                             uint32_t most)
{
    return ask(
        ctx, job,
        json_pack("{s:I, s:I}", "colors", (json_int_t)least, "most_colors", (json_int_t)most));
}

polya_status polya_orbit_job_set_polynomial(polya_context *ctx, polya_job *job)
{
    return ask(ctx, job, json_pack("{s:s}", "by", "polynomial"));
}

polya_status polya_orbit_job_set_aperiodic(polya_context *ctx, polya_job *job, bool is_aperiodic)
{
    return orbit_job_ask(ctx, job, "aperiodic", is_aperiodic ? json_true() : json_null());
}

polya_status polya_orbit_job_set_color_group(polya_context *ctx, polya_job *job, const char *group)
{
    char *stored = NULL;
    polya_status status = group ? color_group_store(ctx, &stored, group) : POLYA_OK;
    if (status == POLYA_OK)
        status = orbit_job_ask(ctx, job, "color_group", stored ? json_string(stored) : json_null());
    free(stored);
    return status;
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
