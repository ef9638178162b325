/* A job of any kind from its JSON description, and the description of a job. */
#include "catalog/kinds.h"
#include "job/fields.h"
#include "job/job.h"
#include "job/store/merge.h"

#include <string.h>

static const job_field COMMON_FIELDS[] = {
    {.name = "problem", .type = FIELD_TEXT},
    {.name = "plan", .type = FIELD_NUMBER, .most = UINT32_MAX},
    {.name = "method", .type = FIELD_TEXT},
    {.name = "split", .type = FIELD_NUMBER, .least = 1, .most = 2},
    {0},
};

static polya_status parse(fault *why, json_t **description, const char *json)
{
    if (strnlen(json, POLYA_MAX_DESCRIPTION_BYTES + 1) > POLYA_MAX_DESCRIPTION_BYTES)
        return FAIL(why, POLYA_ELIMIT, "a job's description may take %d MB",
                    POLYA_MAX_DESCRIPTION_BYTES >> 20);
    json_error_t error;
    *description = json_loads(json, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!*description)
        return FAIL(why, POLYA_EINPUT, "the job's description, line %d, column %d: %s", error.line,
                    error.column, error.text);
    if (!json_is_object(*description))
        return FAIL(why, POLYA_EINPUT, "a job's description must be a JSON object");
    return POLYA_OK;
}

static polya_status find_form(fault *why, const job_form **form, const json_t *description)
{
    for (const job_form *const *next = all_job_forms; *next; next++) {
        *form = *next;
        if (strcmp((*next)->kind->problem, description_text(description, "problem")) == 0)
            return POLYA_OK;
    }
    fault_set(why, "field 'problem': must be one of ");
    for (const job_form *const *next = all_job_forms; *next; next++)
        fault_append(why, "\"%s\", ", (*next)->kind->problem);
    fault_append(why, "not ");
    description_append_value(why, json_object_get(description, "problem"));
    return POLYA_EINPUT;
}

/* After the subject's setters, some of which choose a method. */
static polya_status set_common_fields(polya_context *ctx, polya_job *job, const json_t *description)
{
    fault *why = &ctx->why;
    polya_status status = POLYA_OK;
    if (field_is_given(description, "plan"))
        status = field_blame(why, "plan",
                             polya_job_set_plan(ctx, job, field_number(description, "plan")));
    if (status == POLYA_OK && field_is_given(description, "method"))
        status = field_blame(
            why, "method", polya_job_set_method(ctx, job, description_text(description, "method")));
    if (status == POLYA_OK && field_is_given(description, "split"))
        status = polya_job_set_split(ctx, job, field_number(description, "split"));
    return status;
}

polya_status polya_job_from_json(polya_context *ctx, polya_job **job, const char *json)
{
    json_t *description = NULL;
    const job_form *form = NULL;
    polya_job *made = NULL;
    polya_status status = parse(&ctx->why, &description, json);
    if (status == POLYA_OK)
        status = find_form(&ctx->why, &form, description);
    if (status == POLYA_OK)
        status = fields_check(&ctx->why, description, COMMON_FIELDS, form->fields);
    if (status == POLYA_OK)
        status = form->construct(ctx, &made, description);
    if (status == POLYA_OK)
        status = set_common_fields(ctx, made, description);
    json_decref(description);
    if (status == POLYA_OK)
        *job = made;
    else
        polya_job_free(made);
    return status;
}

polya_status polya_job_to_json(polya_context *ctx, char **json, const polya_job *job)
{
    json_t *description = json_copy(job->description);
    if (!job->is_plan_chosen)
        json_object_del(description, "plan");
    char *text = json_dumps(description, JSON_COMPACT);
    json_decref(description);
    if (!text)
        return OUT_OF_MEMORY(&ctx->why);
    *json = text;
    return POLYA_OK;
}

polya_status polya_merge_for(polya_context *ctx, polya_table **result,
                             const char *const *part_paths, size_t part_count,
                             polya_parts_format format, const char *changes)
{
    json_t *fields = NULL;
    polya_status status = parse(&ctx->why, &fields, changes);
    if (status == POLYA_OK)
        status = merge_parts(ctx, result, all_job_kinds, part_paths, part_count, format,
                             json_object_size(fields) > 0 ? fields : NULL);
    json_decref(fields);
    return status;
}
