/* The ways to run a search for exact covers, for the tests that compare them. */
#ifndef POLYA_TESTS_COVER_SEARCHES_H
#define POLYA_TESTS_COVER_SEARCHES_H

#include "cover/dlx.h"
#include "cover/sparse_stage.h"
#include "cover/team_variant.h"

#include <stdlib.h>

/* Split 2 runs the sparse search on a device, however short it is. */
static inline uint64_t count_by(polya_context *on, const polya_cover *cover, const char *method,
                                uint32_t split)
{
    polya_job *job = NULL;
    polya_table *result = NULL;
    REQUIRE_OK(polya_cover_job_new(ctx, &job, cover));
    REQUIRE_OK(polya_job_set_method(ctx, job, method));
    REQUIRE_OK(polya_job_set_split(ctx, job, split));
    REQUIRE_OK(polya_job_run(on, &result, job));
    const uint64_t count = strtoull(polya_table_answer(result), NULL, 10);
    polya_table_free(result);
    polya_job_free(job);
    return count;
}

static inline plan sparse_plan(const polya_cover *cover, search_purpose purpose)
{
    plan work = {0};
    sparse_trial trial;
    REQUIRE_OK(sparse_trial_open(&ctx->why, &trial, &cover->problem, ALL_BOUNDS));
    REQUIRE_OK(sparse_add_stage(&ctx->why, &work, &trial, purpose));
    sparse_trial_clear(&trial);
    return work;
}

#endif
