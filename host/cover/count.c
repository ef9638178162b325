#include "cover/count.h"

#include "base/table.h"
#include "cover/cover_stage.h"
#include "cover/dlx.h"
#include "job/job.h"

static polya_status make_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polya_cover *cover = NULL;
    polya_status status = polya_cover_parse(ctx, &cover, description_text(description, "dlx"));
    if (status == POLYA_OK)
        status = cover_add_stage(&ctx->why, work, &cover->problem, search_purpose_of(description));
    polya_cover_free(cover);
    return status;
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)description;
    (void)work;
    mpz_t count;
    mpz_init(count);
    sums_get(count, total, COVER_SUM_KEY);
    polya_table *table = table_of_answer("covers", count);
    mpz_clear(count);
    return table_finish(&ctx->why, result, table, POLYA_OK);
}

const job_kind cover_count_kind = {
    .problem = "covers",
    .plan_version = 1,
    .methods = (const char *const[]){"search", NULL},
    .make_plan = make_plan,
    .reduce = reduce,
};

polya_status polya_cover_job_new(polya_context *ctx, polya_job **job, const polya_cover *cover)
{
    return job_new(ctx, job, &cover_count_kind, json_pack("{s:s}", "dlx", cover->text));
}
