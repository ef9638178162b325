#include "job/answer.h"

#include "job/double_check.h"
#include "job/run.h"
#include "job/store/checkpoint.h"

/* The job as it will run: with the plan of its checkpoint, or else with one that fits the memory
 * limit. The caller releases its description. */
static polya_status choose_plan(polya_context *ctx, polya_job *planned, const polya_job *job)
{
    const job_kind *kind = job->kind;
    *planned = *job;
    planned->description = json_copy(job->description);
    polya_status status = planned->description ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    const bool is_short = !job->is_plan_chosen && ctx->memory > 0 && kind->is_short_of_memory &&
                          kind->is_short_of_memory(job->description, ctx->memory);
    if (status == POLYA_OK && is_short)
        status = polya_job_set_plan(ctx, planned, kind->earlier_plan->plan_version);
    planned->is_plan_chosen = job->is_plan_chosen;
    if (status == POLYA_OK)
        status = checkpoint_adopt_plan(ctx, planned);
    if (status == POLYA_OK && is_short && planned->kind != kind)
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "this memory limit is too low for plan %u, so the count takes the slower "
                       "plan %u; its parts merge only with others of that plan",
                       kind->plan_version, planned->kind->plan_version);
    return status;
}

static polya_status refuse_double_check(polya_context *ctx)
{
    return FAIL(&ctx->why, POLYA_EINPUT,
                "a shard cannot be double-checked, since its sums mean nothing alone; run a "
                "second set of shards with " SPLIT_SETTING
                " 2, and compare the two merged results");
}

polya_status polya_job_run(polya_context *ctx, polya_table **result, const polya_job *job)
{
    if (job->share.count > 1)
        return FAIL(&ctx->why, POLYA_EINPUT, "a shard gives a part, and no result of its own");
    polya_job planned;
    polya_status status = choose_plan(ctx, &planned, job);
    if (status == POLYA_OK)
        status =
            job->double_check ? run_twice(ctx, result, &planned) : run_once(ctx, result, &planned);
    json_decref(planned.description);
    return status;
}

polya_status polya_job_run_shard(polya_context *ctx, const polya_job *job, const char *part_path)
{
    if (job->double_check)
        return refuse_double_check(ctx);
    polya_job planned;
    polya_status status = choose_plan(ctx, &planned, job);
    if (status == POLYA_OK)
        status = run_shard(ctx, &planned, part_path);
    json_decref(planned.description);
    return status;
}

polya_status polya_job_project(polya_context *ctx, polya_table **projection, const polya_job *job)
{
    if (job->double_check && job->share.count > 1)
        return refuse_double_check(ctx);
    polya_job planned;
    polya_status status = choose_plan(ctx, &planned, job);
    if (status == POLYA_OK)
        status = job->double_check ? project_twice(ctx, projection, &planned)
                                   : run_project(ctx, projection, &planned, NULL);
    json_decref(planned.description);
    return status;
}

polya_status job_count(polya_context *ctx, mpz_t count, const polya_job *job)
{
    polya_table *result = NULL;
    const polya_status status = polya_job_run(ctx, &result, job);
    if (status == POLYA_OK)
        mpz_set_str(count, polya_table_answer(result), 10);
    polya_table_free(result);
    return status;
}
