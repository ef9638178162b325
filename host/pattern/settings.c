/* The public calls that make a job on clue patterns, and change its question. A setting that the
 * job's grid cannot have leaves the job as it was. */
#include "job/job.h"
#include "pattern/count.h"
#include "pattern/question.h"

/* Takes over `value`, and drops the field `replaced` unless that is NULL. */
static polya_status replace_checked(polya_context *ctx, polya_job *job, const char *replaced,
                                    const char *name, json_t *value)
{
    polya_job trial = {.kind = job->kind, .description = json_copy(job->description)};
    if (replaced)
        json_object_del(trial.description, replaced);
    pattern_question asked;
    polya_status status = job_set_field(ctx, &trial, &pattern_count_kind, name, value);
    if (status == POLYA_OK)
        status = pattern_question_read(&ctx->why, &asked, trial.description);
    if (status == POLYA_OK)
        status = job_set_field(ctx, &trial, &pattern_count_kind, "transpose",
                               json_boolean(asked.shape.transposes));
    json_decref(status == POLYA_OK ? job->description : trial.description);
    if (status == POLYA_OK)
        job->description = trial.description;
    return status;
}

static polya_status set_checked(polya_context *ctx, polya_job *job, const char *name, json_t *value)
{
    return replace_checked(ctx, job, NULL, name, value);
}

polya_status polya_pattern_job_new(polya_context *ctx, polya_job **job, uint32_t bands,
                                   uint32_t rows, uint32_t stacks, uint32_t columns)
{
    polya_job *made = NULL;
    polya_status status = job_new(ctx, &made, &pattern_count_kind,
                                  json_pack("{s:I, s:I, s:I, s:I}", "bands", (json_int_t)bands,
                                            "rows", (json_int_t)rows, "stacks", (json_int_t)stacks,
                                            "columns", (json_int_t)columns));
    if (status == POLYA_OK)
        status = polya_pattern_job_set_transpose(ctx, made, true);
    if (status == POLYA_OK)
        *job = made;
    else
        polya_job_free(made);
    return status;
}

polya_status polya_pattern_job_set_transpose(polya_context *ctx, polya_job *job, bool allowed)
{
    return set_checked(ctx, job, "transpose", json_boolean(allowed));
}

polya_status polya_pattern_job_set_table(polya_context *ctx, polya_job *job,
                                         polya_pattern_table table)
{
    if ((unsigned)table > POLYA_PATTERNS_BY_CLASS)
        return FAIL(&ctx->why, POLYA_EINPUT, "there is no table number %d of patterns", (int)table);
    return set_checked(ctx, job, "by", json_string(pattern_table_names[table]));
}

polya_status polya_pattern_job_set_clues(polya_context *ctx, polya_job *job, uint32_t clues)
{
    return replace_checked(ctx, job, "clue_range", "clues", json_integer(clues));
}

polya_status polya_pattern_job_set_clue_range(polya_context *ctx, polya_job *job, uint32_t least,
                                              uint32_t most)
{
    if (least == most)
        return polya_pattern_job_set_clues(ctx, job, least);
    return replace_checked(ctx, job, "clues", "clue_range",
                           json_pack("[I, I]", (json_int_t)least, (json_int_t)most));
}

polya_status polya_pattern_job_set_map(polya_context *ctx, polya_job *job, const uint32_t *map,
                                       size_t boxes)
{
    json_t *numbers = json_array();
    for (size_t box = 0; box < boxes; box++) {
        if (json_array_append_new(numbers, json_integer(map[box])) != 0) {
            json_decref(numbers);
            return OUT_OF_MEMORY(&ctx->why);
        }
    }
    return set_checked(ctx, job, "map", numbers);
}

polya_status polya_pattern_job_set_valid(polya_context *ctx, polya_job *job, bool required)
{
    return set_checked(ctx, job, "valid", json_boolean(required));
}

polya_status polya_pattern_job_set_no_full_unit(polya_context *ctx, polya_job *job, bool required)
{
    return set_checked(ctx, job, "no_full_unit", json_boolean(required));
}

polya_status polya_pattern_job_set_symmetry(polya_context *ctx, polya_job *job, const char *name)
{
    json_t *text = json_string(name);
    return set_checked(ctx, job, "symmetry", text ? text : json_string("?"));
}
