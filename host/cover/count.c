#include "cover/count.h"

#include "base/table.h"
#include "cover/anchors.h"
#include "cover/dlx.h"
#include "cover/method.h"
#include "cover/sparse_stage.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

static polya_status parse(polya_context *ctx, polya_cover **cover, const json_t *description)
{
    return polya_cover_parse(ctx, cover, description_text(description, "dlx"));
}

static polya_status make_dense_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polya_cover *cover = NULL;
    polya_status status = parse(ctx, &cover, description);
    if (status == POLYA_OK)
        status =
            anchored_add_stage(&ctx->why, work, &cover->problem, search_purpose_of(description));
    polya_cover_free(cover);
    return status;
}

/* A search that the trial finishes has no stage, and its count is the plan's subject. The other
 * split always has tasks, and so checks the host against a device. */
static polya_status plan_trial(fault *why, plan *work, sparse_trial *trial, search_purpose purpose)
{
    sparse_count found;
    if (purpose != SEARCH_COUNT || !sparse_trial_finish(trial, &found))
        return sparse_add_stage(why, work, trial, purpose);
    work->subject = malloc(sizeof found);
    work->free_subject = free;
    if (!work->subject)
        return OUT_OF_MEMORY(why);
    memcpy(work->subject, &found, sizeof found);
    return POLYA_OK;
}

static polya_status make_sparse_plan(polya_context *ctx, plan *work, const json_t *description)
{
    polya_cover *cover = NULL;
    sparse_trial trial = {0};
    polya_status status = parse(ctx, &cover, description);
    if (status == POLYA_OK)
        status = sparse_trial_open(&ctx->why, &trial, &cover->problem, ALL_BOUNDS);
    polya_cover_free(cover);
    if (status == POLYA_OK)
        status = plan_trial(&ctx->why, work, &trial, search_purpose_of(description));
    sparse_trial_clear(&trial);
    return status;
}

static polya_status reduce(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total)
{
    (void)description;
    const sparse_count *found = work->subject;
    mpz_t count;
    mpz_init(count);
    if (found)
        mpz_import(count, 2, -1, sizeof(uint64_t), 0, 0, (uint64_t[]){found->low, found->high});
    else
        sums_get(count, total, COVER_SUM_KEY);
    polya_table *table = table_of_answer("covers", count);
    mpz_clear(count);
    return table_finish(&ctx->why, result, table, POLYA_OK);
}

static const check_ways BY_OTHER_SEARCH = {.by_other_method = true, .is_other_method_long = true};

static polya_status check_dense(polya_context *ctx, check_ways *ways, json_t *description)
{
    *ways = BY_OTHER_SEARCH;
    return description_set_method(&ctx->why, description, SPARSE_METHOD);
}

/* A problem that is too large for the dense search has only its other split. */
static polya_status check_sparse(polya_context *ctx, check_ways *ways, json_t *description)
{
    polya_cover *cover = NULL;
    polya_status status = parse(ctx, &cover, description);
    if (status == POLYA_OK && anchored_fits_stage(&cover->problem)) {
        *ways = BY_OTHER_SEARCH;
        status = description_set_method(&ctx->why, description, DENSE_METHOD);
    }
    polya_cover_free(cover);
    return status;
}

static const job_kind dense_count_kind = {
    .problem = "covers",
    .plan_version = 1,
    .methods = (const char *const[]){DENSE_METHOD, NULL},
    .make_plan = make_dense_plan,
    .reduce = reduce,
    .plan_check = check_dense,
};

const job_kind cover_count_kind = {
    .problem = "covers",
    .plan_version = 2,
    .earlier_plan = &dense_count_kind,
    .methods = (const char *const[]){SPARSE_METHOD, NULL},
    .make_plan = make_sparse_plan,
    .reduce = reduce,
    .plan_check = check_sparse,
};

polya_status polya_cover_job_new(polya_context *ctx, polya_job **job, const polya_cover *cover)
{
    const char *method = NULL;
    const polya_status status = cover_choose_method(&ctx->why, &method, &cover->problem);
    if (status != POLYA_OK)
        return status;
    return job_new_by(ctx, job, &cover_count_kind, json_pack("{s:s}", "dlx", cover->text), method);
}
