/* Exact covers, one at a time. */
#include "cover/cover_stage.h"
#include "cover/dlx.h"
#include "cover/list_watch.h"
#include "job/launch/pool.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

struct polya_cover_solutions {
    plan work;
    record_stream *records;
    list_watch watch;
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
    self->watch = list_watch_start(ctx, "this problem");
    if (status == POLYA_OK && self->work.stages[0].task_count >= LONG_LIST_TASKS)
        self->watch.size = cover_estimate_size(&cover->problem);
    if (status == POLYA_OK)
        *solutions = self;
    else
        polya_cover_solutions_free(self);
    return status;
}

polya_status polya_cover_solutions_next(polya_context *ctx, const uint32_t **options, size_t *count,
                                        polya_cover_solutions *solutions)
{
    (void)ctx;
    const void *next = NULL;
    const polya_status status = list_watch_next(&solutions->watch, solutions->records, &next);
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
