#include "job/job.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const job_kind *find_plan(const job_kind *newest, uint32_t version)
{
    const job_kind *kind = newest;
    while (kind && kind->plan_version != version)
        kind = kind->earlier_plan;
    return kind;
}

static bool has_method(const job_kind *kind, const char *method)
{
    const char *const *known = kind->methods;
    while (*known && strcmp(*known, method) != 0)
        known++;
    return *known != NULL;
}

/* The newest plan that has it, or NULL. */
static const job_kind *find_method(const job_kind *newest, const char *method)
{
    const job_kind *kind = newest;
    while (kind && !has_method(kind, method))
        kind = kind->earlier_plan;
    return kind;
}

const job_kind *job_find_kind(const job_kind *const *kinds, const json_t *description)
{
    while (*kinds && strcmp((*kinds)->problem, description_text(description, "problem")) != 0)
        kinds++;
    const job_kind *kind = find_plan(*kinds, description_plan(description));
    return kind && kind->make_plan ? kind : NULL;
}

bool job_is_of(const polya_job *job, const job_kind *kind)
{
    return strcmp(job->kind->problem, kind->problem) == 0;
}

bool job_may_take_plan(const polya_job *job, const job_kind *kind)
{
    return !job->is_plan_chosen && (!job->is_method_chosen ||
                                    has_method(kind, description_text(job->description, "method")));
}

void job_follow_method(polya_job *job)
{
    const char *method = description_text(job->description, "method");
    const job_kind *kind = find_method(job->newest_plan, method);
    if (kind && !has_method(job->kind, method)) {
        job->kind = kind;
        json_integer_set(json_object_get(job->description, "plan"), kind->plan_version);
    }
}

polya_status job_new(polya_context *ctx, polya_job **job, const job_kind *kind, json_t *fields)
{
    polya_job *made = calloc(1, sizeof *made);
    json_t *description =
        json_pack("{s:s, s:i, s:s, s:i}", "problem", kind->problem, "plan", (int)kind->plan_version,
                  "method", kind->methods[0], "split", 1);
    const bool is_whole = json_object_update(description, fields) == 0;
    json_decref(fields);
    if (!made || !is_whole) {
        json_decref(description);
        free(made);
        return OUT_OF_MEMORY(&ctx->why);
    }
    *made =
        (polya_job){.kind = kind, .newest_plan = kind, .description = description, .share = {0, 1}};
    job_follow_method(made);
    *job = made;
    return POLYA_OK;
}

void polya_job_free(polya_job *job)
{
    if (!job)
        return;
    json_decref(job->description);
    free(job->checkpoint_path);
    free(job);
}

polya_status job_set_field(polya_context *ctx, polya_job *job, const job_kind *kind,
                           const char *name, json_t *value)
{
    if (!job_is_of(job, kind)) {
        json_decref(value);
        return FAIL(&ctx->why, POLYA_EINPUT, "a count of %s has no option '%s'", job->kind->problem,
                    name);
    }
    if (json_object_set_new(job->description, name, value) != 0)
        return OUT_OF_MEMORY(&ctx->why);
    return POLYA_OK;
}

/* The methods of `newest` and of all earlier plans, each once. */
static polya_status refuse_method(fault *why, const job_kind *newest, const char *method)
{
    fault_set(why, "'%.40s' is not a method for %s; the methods are auto", method, newest->problem);
    for (const job_kind *kind = newest; kind; kind = kind->earlier_plan)
        for (const char *const *known = kind->methods; *known; known++)
            if (strcmp(*known, "auto") != 0 && find_method(newest, *known) == kind)
                fault_append(why, ", %s", *known);
    return POLYA_EINPUT;
}

static polya_status refuse_mismatch(fault *why, const polya_job *job, const job_kind *kind,
                                    const char *method)
{
    return FAIL(why, POLYA_EINPUT, "the %s method belongs to plan %u, not to plan %u", method,
                find_method(job->newest_plan, method)->plan_version, kind->plan_version);
}

static const char *default_method_in(const polya_job *job, const job_kind *kind)
{
    return job->default_method && has_method(kind, job->default_method) ? job->default_method
                                                                        : kind->methods[0];
}

static polya_status take_plan(polya_context *ctx, polya_job *job, const job_kind *kind,
                              const char *method)
{
    polya_status status = description_set_method(&ctx->why, job->description, method);
    if (status == POLYA_OK)
        status = job_set_field(ctx, job, kind, "plan", json_integer(kind->plan_version));
    if (status == POLYA_OK)
        job->kind = kind;
    return status;
}

polya_status polya_job_set_method(polya_context *ctx, polya_job *job, const char *method)
{
    const bool is_auto = strcmp(method, "auto") == 0;
    if (is_auto && job->is_plan_chosen)
        method = default_method_in(job, job->kind);
    else if (is_auto)
        method = job->default_method ? job->default_method : job->newest_plan->methods[0];
    const job_kind *kind =
        has_method(job->kind, method) ? job->kind : find_method(job->newest_plan, method);
    if (!kind)
        return refuse_method(&ctx->why, job->newest_plan, method);
    if (kind != job->kind && job->is_plan_chosen)
        return refuse_mismatch(&ctx->why, job, job->kind, method);
    job->is_method_chosen = !is_auto;
    return take_plan(ctx, job, kind, method);
}

polya_status job_set_default_method(polya_context *ctx, polya_job *job, const char *method)
{
    job->default_method = method;
    return polya_job_set_method(ctx, job, "auto");
}

polya_status job_new_by(polya_context *ctx, polya_job **job, const job_kind *kind, json_t *fields,
                        const char *default_method)
{
    polya_job *made = NULL;
    polya_status status = job_new(ctx, &made, kind, fields);
    if (status == POLYA_OK)
        status = job_set_default_method(ctx, made, default_method);
    if (status == POLYA_OK)
        *job = made;
    else
        polya_job_free(made);
    return status;
}

polya_status polya_job_set_split(polya_context *ctx, polya_job *job, uint32_t split)
{
    if (split != 1 && split != 2)
        return FAIL(&ctx->why, POLYA_EINPUT, "the split must be 1 or 2, not %u", split);
    return job_set_field(ctx, job, job->kind, "split", json_integer(split));
}

polya_status polya_job_set_plan(polya_context *ctx, polya_job *job, uint32_t version)
{
    const job_kind *kind = find_plan(job->newest_plan, version);
    if (!kind) {
        fault_set(&ctx->why, "there is no plan %u for %s; %s", version, job->kind->problem,
                  job->newest_plan->earlier_plan ? "the plans are" : "the only plan is");
        for (kind = job->newest_plan; kind; kind = kind->earlier_plan)
            fault_append(&ctx->why, " %u%s", kind->plan_version, kind->earlier_plan ? "," : "");
        return POLYA_EINPUT;
    }
    const char *method = description_text(job->description, "method");
    if (!has_method(kind, method) && job->is_method_chosen)
        return refuse_mismatch(&ctx->why, job, kind, method);
    const polya_status status =
        take_plan(ctx, job, kind, has_method(kind, method) ? method : default_method_in(job, kind));
    job->is_plan_chosen |= status == POLYA_OK;
    return status;
}

polya_status polya_job_set_checkpoint(polya_context *ctx, polya_job *job, const char *path)
{
    char *copy = path ? strdup(path) : NULL;
    if (path && !copy)
        return OUT_OF_MEMORY(&ctx->why);
    free(job->checkpoint_path);
    job->checkpoint_path = copy;
    return POLYA_OK;
}

polya_status polya_job_set_shard(polya_context *ctx, polya_job *job, uint32_t index, uint32_t count)
{
    if (count > POLYA_MAX_SHARDS || index >= count)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "there is no shard %u/%u: in I/N, N is from 1 to %d and I from 0 to N - 1",
                    index, count, POLYA_MAX_SHARDS);
    job->share = (shard){index, count};
    return POLYA_OK;
}

void polya_job_set_double_check(polya_job *job, bool enabled)
{
    job->double_check = enabled;
}

polya_status job_make_plan(polya_context *ctx, plan *work, const job_kind *kind,
                           const json_t *description)
{
    *work = (plan){0};
    assert(description_plan(description) == kind->plan_version);
    uint32_t split = 0;
    const char *method = description_text(description, "method");
    polya_status status =
        has_method(kind, method) ? POLYA_OK : refuse_method(&ctx->why, kind, method);
    if (status == POLYA_OK)
        status = description_number(&ctx->why, &split, description, "split", 1, 2);
    if (status == POLYA_OK)
        status = kind->make_plan(ctx, work, description);
    if (status != POLYA_OK)
        plan_clear(work);
    return status;
}

polya_status description_number(fault *why, uint32_t *number, const json_t *description,
                                const char *name, uint32_t least, uint32_t most)
{
    const json_t *field = json_object_get(description, name);
    const json_int_t value = json_integer_value(field);
    if (!json_is_integer(field) || value < least || value > most)
        return FAIL(why, value > most ? POLYA_ELIMIT : POLYA_EINPUT,
                    "%s must be from %u to %u, not %" JSON_INTEGER_FORMAT, name, least, most,
                    value);
    *number = (uint32_t)value;
    return POLYA_OK;
}

const char *description_text(const json_t *description, const char *name)
{
    const char *text = json_string_value(json_object_get(description, name));
    return text ? text : "";
}

size_t description_choice(const json_t *description, const char *name, const char *const *choices,
                          size_t count)
{
    size_t index = 0;
    while (index < count && strcmp(choices[index], description_text(description, name)) != 0)
        index++;
    return index;
}

polya_status description_set_method(fault *why, json_t *description, const char *method)
{
    return json_object_set_new(description, "method", json_string(method)) == 0
               ? POLYA_OK
               : OUT_OF_MEMORY(why);
}

uint32_t description_plan(const json_t *description)
{
    const json_int_t version = json_integer_value(json_object_get(description, "plan"));
    return version > 0 && version <= UINT32_MAX ? (uint32_t)version : 0;
}

bool description_differs_only_in_plan(json_t *one, json_t *other)
{
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach (one, name, value)
        if (strcmp(name, "plan") != 0 && strcmp(name, "method") != 0 &&
            !json_equal(value, json_object_get(other, name)))
            return false;
    return json_object_size(one) == json_object_size(other) &&
           description_plan(one) != description_plan(other);
}

bool description_has_other_split(const json_t *description)
{
    return json_integer_value(json_object_get(description, "split")) == 2;
}

void description_append_value(fault *why, const json_t *value)
{
    enum { SHOWN_CHARACTERS = 40 };
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_ENSURE_ASCII);
    fault_append(why, "%.*s", SHOWN_CHARACTERS, text ? text : "absent");
    free(text);
}

static void append_difference(fault *why, const char *name, const json_t *found,
                              const json_t *wanted)
{
    fault_append(why, "its %s is ", name);
    description_append_value(why, json_object_get(found, name));
    fault_append(why, ", not ");
    description_append_value(why, json_object_get(wanted, name));
}

void description_explain_difference(fault *why, json_t *found, json_t *wanted)
{
    const char *separator = "";
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach (wanted, name, value) {
        if (json_equal(value, json_object_get(found, name)))
            continue;
        fault_append(why, "%s", separator);
        append_difference(why, name, found, wanted);
        separator = "; ";
        if (strcmp(name, "problem") == 0)
            break;
    }
    if (separator[0])
        return;
    json_object_foreach (found, name, value) {
        if (!json_object_get(wanted, name)) {
            append_difference(why, name, found, wanted);
            return;
        }
    }
}
