#include "job/answer.h"

#include "job/double_check.h"
#include "job/run.h"

polya_status polya_job_run(polya_context *ctx, polya_table **result, const polya_job *job)
{
    if (job->share.count > 1)
        return FAIL(&ctx->why, POLYA_EINPUT, "a shard gives a part, and no result of its own");
    return job->double_check ? run_twice(ctx, result, job) : run_once(ctx, result, job);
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
