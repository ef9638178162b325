/* Exact covers, one at a time. */
#include "cover/cover_stage.h"
#include "cover/dlx.h"
#include "cover/long_search.h"
#include "job/launch/pool.h"

#include "base/array.h"
#include "base/machine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A list of fewer tasks is short. A longer one is timed after 2, 4, 8, ... solutions. */
enum { LONG_LIST_TASKS = 1024 };
static const double WARNING_SECONDS = 1;

struct polya_cover_solutions {
    plan work;
    record_stream *records;
    tree_size size; /* Zeros if no warning is due. */
    uint64_t given;
    double start;
    uint32_t option_count;
    uint32_t options[];
};

polya_status polya_cover_solutions_open(polya_context *ctx, polya_cover_solutions **solutions,
                                        const polya_cover *cover)
{
    polya_cover_solutions *self =
        calloc(1, sizeof *self + (cover->problem.item_count + 1) * sizeof(uint32_t));
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->option_count = (uint32_t)cover->problem.option_count;
    polya_status status = cover_add_stage(&ctx->why, &self->work, &cover->problem, SEARCH_LIST);
    if (status == POLYA_OK) {
        const list_plan list = pool_list_plan(&self->work.stages[0]);
        status = record_stream_open(ctx, &self->records, &list, NULL);
    }
    if (status == POLYA_OK && self->work.stages[0].task_count >= LONG_LIST_TASKS)
        self->size = cover_estimate_size(&cover->problem);
    self->start = machine_seconds();
    if (status == POLYA_OK)
        *solutions = self;
    else
        polya_cover_solutions_free(self);
    return status;
}

static void warn_if_long(const polya_context *ctx, polya_cover_solutions *self)
{
    if (self->size.nodes == 0 || self->given < 2 || (self->given & (self->given - 1)) != 0)
        return;
    const long_search search = {"this problem",      "",
                                self->size,          INFINITY,
                                (double)self->given, machine_seconds() - self->start};
    if (search.seconds >= WARNING_SECONDS && long_search_warn(ctx, &search))
        self->size = (tree_size){0};
}

polya_status polya_cover_solutions_next(polya_context *ctx, const uint32_t **options, size_t *count,
                                        polya_cover_solutions *solutions)
{
    const void *next = NULL;
    const polya_status status = record_stream_next(solutions->records, &next);
    const uint32_t *record = next;
    if (status != POLYA_OK)
        return status;
    const size_t length = record ? record[0] : 0;
    if (length >= pool_layout_of(&solutions->work.stages[0])->record_words)
        return record_stream_fail(solutions->records);
    for (size_t i = 0; i < length; i++) {
        solutions->options[i] = record[1 + i];
        if (record[1 + i] >= solutions->option_count)
            return record_stream_fail(solutions->records);
    }
    qsort(solutions->options, length, sizeof(uint32_t), compare_uint32);
    solutions->given++;
    warn_if_long(ctx, solutions);
    *options = record ? solutions->options : NULL;
    *count = length;
    return POLYA_OK;
}

void polya_cover_solutions_free(polya_cover_solutions *solutions)
{
    if (!solutions)
        return;
    record_stream_close(solutions->records);
    plan_clear(&solutions->work);
    free(solutions);
}
