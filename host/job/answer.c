#include "job/answer.h"

#include "base/array.h"
#include "base/machine.h"
#include "base/progress.h"
#include "base/table.h"
#include "base/text.h"
#include "job/double_check.h"
#include "job/run.h"
#include "job/store/checkpoint.h"

#include <inttypes.h>
#include <math.h>

/* The job as it will run: with the plan of its checkpoint, or else with one that fits the memory
 * limit. The caller releases its description. */
static polya_status choose_plan(polya_context *ctx, polya_job *planned, const polya_job *job)
{
    const job_kind *kind = job->kind;
    *planned = *job;
    planned->description = json_copy(job->description);
    polya_status status = planned->description ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    const bool is_short = ctx->memory > 0 && kind->is_short_of_memory &&
                          job_may_take_plan(job, kind->earlier_plan) &&
                          kind->is_short_of_memory(ctx, job->description);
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
    whole_progress progress;
    progress_open(&progress, ctx);
    if (status == POLYA_OK)
        status =
            job->double_check ? run_twice(ctx, result, &planned) : run_once(ctx, result, &planned);
    progress_close(&progress, status == POLYA_OK);
    json_decref(planned.description);
    return status;
}

polya_status polya_job_run_shard(polya_context *ctx, const polya_job *job, const char *part_path)
{
    if (job->double_check)
        return refuse_double_check(ctx);
    polya_job planned;
    polya_status status = choose_plan(ctx, &planned, job);
    whole_progress progress;
    progress_open(&progress, ctx);
    if (status == POLYA_OK)
        status = run_shard(ctx, &planned, part_path);
    progress_close(&progress, status == POLYA_OK);
    json_decref(planned.description);
    return status;
}

static void tabulate_projection(polya_table *table, const run_projection *found)
{
    static const double MOST_SECONDS = 1e300; /* JSON has no infinity. */
    table_add(table, "%" PRIu64, found->tasks);
    table_add(table, "%" PRIu64, found->sampled);
    table_add_seconds(table, fmin(found->seconds, MOST_SECONDS));
    table_add(table, "%" PRIu64, found->memory);
    table_add(table, "%" PRIu64, machine_peak_memory());
}

polya_status polya_job_project(polya_context *ctx, polya_table **projection, const polya_job *job)
{
    static const table_column columns[] = {
        {"tasks", POLYA_COLUMN_COUNT},          {"sampled", POLYA_COLUMN_COUNT},
        {"seconds", POLYA_COLUMN_NUMBER},       {"buffer_bytes", POLYA_COLUMN_NUMBER},
        {"process_bytes", POLYA_COLUMN_NUMBER},
    };
    if (job->double_check && job->share.count > 1)
        return refuse_double_check(ctx);
    const double start = machine_seconds();
    polya_table *table = table_new(columns, LENGTH(columns));
    run_projection found;
    polya_job planned;
    polya_status status = choose_plan(ctx, &planned, job);
    if (status == POLYA_OK)
        status = (job->double_check ? sample_twice : run_sample)(ctx, &found, table, &planned);
    json_decref(planned.description);
    if (status == POLYA_OK)
        tabulate_projection(table, &found);
    if (status == POLYA_OK && found.is_lower_bound)
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "this will take at least %s, and perhaps far longer: its tasks are too long "
                       "to sample, so the time is only a lower bound",
                       phrase_for_seconds(found.seconds).text);
    table_set_seconds(table, machine_seconds() - start);
    return table_finish(&ctx->why, projection, table, status);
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

polya_status job_count_ahead(polya_context *ctx, mpz_t count, const polya_job *job)
{
    whole_progress progress;
    progress_open(&progress, ctx);
    progress_next_part(&progress, 0);
    const polya_status status = job_count(ctx, count, job);
    progress_close(&progress, false);
    return status;
}
