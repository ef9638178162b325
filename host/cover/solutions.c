/* Exact covers, one at a time: from a device by either search, or from the host if the sparse
 * search is short. */
#include "cover/anchors.h"
#include "cover/dlx.h"
#include "cover/list_watch.h"
#include "cover/method.h"
#include "cover/sparse_stage.h"
#include "job/launch/pool.h"

#include "base/array.h"
#include "base/machine.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HOST_SOLUTIONS = 1 << 16 };

struct polya_cover_solutions {
    sparse_trial trial; /* The source, if there is no stream. */
    plan work;
    record_stream *records;
    list_watch watch;
    uint32_t option_count, omission_count; /* The dense search's further options; see anchors.h. */
    uint32_t options[];
};

static bool has_at_most(sparse_trial *trial, uint64_t solutions)
{
    sparse_count count;
    return sparse_trial_finish(trial, &count) && count.high == 0 && count.low <= solutions;
}

static polya_status plan_sparse(fault *why, polya_cover_solutions *self,
                                const cover_problem *problem)
{
    const polya_status status = sparse_trial_open(why, &self->trial, problem, ALL_BOUNDS);
    if (status != POLYA_OK || has_at_most(&self->trial, MOST_HOST_SOLUTIONS))
        return status;
    const sparse_estimate size = self->trial.estimate;
    self->watch.size = (tree_size){soft_to_double(size.nodes), soft_to_double(size.solutions)};
    return sparse_add_stage(why, &self->work, &self->trial, SEARCH_LIST);
}

static polya_status plan_dense(fault *why, polya_cover_solutions *self,
                               const cover_problem *problem)
{
    self->omission_count = (uint32_t)cover_loose_options(problem);
    const polya_status status = anchored_add_stage(why, &self->work, problem, SEARCH_LIST);
    if (status == POLYA_OK && self->work.stages[0].task_count >= LONG_LIST_TASKS &&
        self->omission_count == 0)
        self->watch.size = cover_estimate_size(problem);
    return status;
}

/* The order is that of the dense search wherever that applies. A lone solution has no order. */
static polya_status plan_auto(fault *why, polya_cover_solutions *self, const cover_problem *problem)
{
    if (!cover_suits_dense(problem))
        return plan_sparse(why, self, problem);
    const polya_status status = sparse_trial_open(why, &self->trial, problem, ALL_BOUNDS);
    return status != POLYA_OK || has_at_most(&self->trial, 1) ? status
                                                              : plan_dense(why, self, problem);
}

static polya_status plan_list(fault *why, polya_cover_solutions *self, const cover_problem *problem,
                              const char *method)
{
    if (strcmp(method, "auto") == 0)
        return plan_auto(why, self, problem);
    if (strcmp(method, DENSE_METHOD) == 0)
        return plan_dense(why, self, problem);
    if (strcmp(method, SPARSE_METHOD) == 0)
        return plan_sparse(why, self, problem);
    return FAIL(why, POLYA_EINPUT,
                "'%.40s' is not a method for covers; the methods are auto, " SPARSE_METHOD
                ", " DENSE_METHOD,
                method);
}

polya_status polya_cover_solutions_open_by(polya_context *ctx, polya_cover_solutions **solutions,
                                           const polya_cover *cover, const char *method)
{
    const cover_problem *problem = &cover->problem;
    polya_cover_solutions *self =
        calloc(1, sizeof *self + (problem->option_count + 1) * sizeof(uint32_t));
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->option_count = (uint32_t)problem->option_count;
    self->watch = list_watch_start(ctx, "this problem");
    polya_status status = plan_list(&ctx->why, self, problem, method);
    if (status == POLYA_OK && self->work.stage_count > 0) {
        sparse_trial_clear(&self->trial);
        const list_plan list = pool_list_plan(&self->work.stages[0]);
        status = record_stream_open(ctx, &self->records, &list, NULL);
        self->watch.start = machine_seconds();
    }
    if (status == POLYA_OK)
        *solutions = self;
    else
        polya_cover_solutions_free(self);
    return status;
}

polya_status polya_cover_solutions_open(polya_context *ctx, polya_cover_solutions **solutions,
                                        const polya_cover *cover)
{
    return polya_cover_solutions_open_by(ctx, solutions, cover, "auto");
}

static polya_status next_record(polya_cover_solutions *self, const uint32_t **options,
                                size_t *length)
{
    const void *next = NULL;
    const polya_status status = list_watch_next(&self->watch, self->records, &next);
    const uint32_t *record = next;
    if (status != POLYA_OK || !record)
        return status;
    if (record[0] >= pool_layout_of(&self->work.stages[0])->record_words)
        return record_stream_fail(self->records);
    for (size_t i = 1; i <= record[0]; i++)
        if (record[i] >= self->option_count + self->omission_count)
            return record_stream_fail(self->records);
    *options = record + 1;
    *length = record[0];
    return POLYA_OK;
}

polya_status polya_cover_solutions_next(polya_context *ctx, const uint32_t **options, size_t *count,
                                        polya_cover_solutions *solutions)
{
    const uint32_t *found = NULL;
    size_t length = 0;
    const polya_status status =
        solutions->records ? next_record(solutions, &found, &length) : context_check_canceled(ctx);
    if (status != POLYA_OK)
        return status;
    if (!solutions->records)
        found = sparse_trial_next(&solutions->trial, &length);
    *count = 0;
    for (size_t i = 0; i < length; i++)
        if (found[i] < solutions->option_count)
            solutions->options[(*count)++] = found[i];
    qsort(solutions->options, *count, sizeof(uint32_t), compare_uint32);
    *options = found ? solutions->options : NULL;
    return POLYA_OK;
}

void polya_cover_solutions_free(polya_cover_solutions *solutions)
{
    if (!solutions)
        return;
    record_stream_close(solutions->records);
    plan_clear(&solutions->work);
    sparse_trial_clear(&solutions->trial);
    free(solutions);
}
