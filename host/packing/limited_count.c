/* A count that stops at a limit. Finding packings suits a puzzle that has many, but may never end
 * if it has few. So the whole count takes its place where that is short. */
#include "base/array.h"
#include "job/answer.h"
#include "packing/memo/trial.h"
#include "packing/solutions.h"

/* What a whole count may take in any case, and what it may take more for each packing that need
 * then not be found. */
static const uint64_t SHORT_COUNT_WORK = 5 * DEVICE_WORK;
static const uint64_t FINDING_WORK = DEVICE_WORK / 1000;

static polya_status count_whole(polya_context *ctx, uint64_t *count, const polya_puzzle *puzzle,
                                polya_up_to up_to, uint64_t limit)
{
    polya_job *job = NULL;
    mpz_t whole;
    mpz_init(whole);
    polya_status status = polya_packing_job_new(ctx, &job, puzzle, up_to);
    if (status == POLYA_OK)
        status = job_count(ctx, whole, job);
    if (status == POLYA_OK)
        *count = mpz_cmp_ui(whole, limit) < 0 ? mpz_get_ui(whole) : limit;
    mpz_clear(whole);
    polya_job_free(job);
    return status;
}

polya_status polya_packings_count_to(polya_context *ctx, uint64_t *count,
                                     const polya_puzzle *puzzle, polya_up_to up_to, uint64_t limit)
{
    placement_set all;
    uint64_t work = 0;
    polya_status status = placements_find(ctx, &all, puzzle);
    if (status == POLYA_OK)
        status = trial_sweep_work(&ctx->why, &work, &all);
    placements_clear(&all);
    if (status != POLYA_OK)
        return status;
    const bool is_short = work < capped_sum(SHORT_COUNT_WORK, capped_product(limit, FINDING_WORK));
    return (is_short ? count_whole : packings_count_found)(ctx, count, puzzle, up_to, limit);
}
