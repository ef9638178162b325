/* The public list of clue patterns: the records of orderly.h's stage, unpacked into cells. */
#include "job/answer.h"
#include "job/launch/pool.h"
#include "pattern/count.h"
#include "pattern/frame.h"
#include "pattern/orderly.h"

#include <stdlib.h>

struct polya_pattern_list {
    plan work;
    record_stream *records; /* NULL if there is no task. */
    pattern_frame frame;
    bool has_total;
    mpz_t total;
    uint8_t cells[PATTERN_CELLS];
};

static polya_status read_listable(fault *why, pattern_question *asked, const polya_job *job)
{
    if (job->kind != &pattern_count_kind)
        return FAIL(why, POLYA_EINPUT, "this needs a count of patterns");
    if (job->checkpoint_path)
        return FAIL(why, POLYA_EINPUT, "a list has no checkpoint; write it in shards");
    const polya_status status = pattern_question_read(why, asked, job->description);
    if (status == POLYA_OK && asked->table != POLYA_PATTERNS_TOTAL)
        return FAIL(why, POLYA_EINPUT, "a list has no table");
    return status;
}

static polya_status start(polya_context *ctx, polya_pattern_list *self, const polya_job *job)
{
    pattern_question asked;
    polya_status status = read_listable(&ctx->why, &asked, job);
    if (status == POLYA_OK)
        status = frame_make(&ctx->why, &self->frame, asked.shape);
    if (status != POLYA_OK)
        return status;
    polya_job whole = *job;
    whole.share = (shard){0, 1};
    self->has_total = !asked.symmetry;
    if (self->has_total)
        status = job_count_ahead(ctx, self->total, &whole);
    if (status == POLYA_OK)
        status = pattern_add_stage(ctx, &self->work, &asked, false, &job->share);
    if (status != POLYA_OK)
        return status;
    mpz_srcptr expected = self->has_total && job->share.count == 1 ? self->total : NULL;
    if (self->work.stage_count == 0)
        return list_check_length(&ctx->why, 0, expected, "patterns");
    list_plan list = pool_list_plan(&self->work.stages[0]);
    list.total = expected;
    list.items = "patterns";
    return record_stream_open(ctx, &self->records, &list, NULL);
}

polya_status polya_pattern_list_open(polya_context *ctx, polya_pattern_list **list,
                                     const polya_job *job)
{
    polya_pattern_list *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    mpz_init(self->total);
    const polya_status status = start(ctx, self, job);
    if (status == POLYA_OK)
        *list = self;
    else
        polya_pattern_list_free(self);
    return status;
}

void polya_pattern_list_free(polya_pattern_list *list)
{
    if (!list)
        return;
    record_stream_close(list->records);
    plan_clear(&list->work);
    mpz_clear(list->total);
    free(list);
}

mpz_srcptr polya_pattern_list_total(const polya_pattern_list *list)
{
    return list->has_total ? list->total : NULL;
}

polya_status polya_pattern_list_next(polya_context *ctx, const uint8_t **pattern,
                                     polya_pattern_list *list)
{
    (void)ctx;
    const void *next = NULL;
    const polya_status status = list->records ? record_stream_next(list->records, &next) : POLYA_OK;
    if (status == POLYA_OK)
        *pattern = next ? list->cells : NULL;
    if (!next)
        return status;
    const uint32_t *record = next;
    uint16_t rows[PATTERN_LINES];
    for (uint32_t row = 0; row < PATTERN_LINES; row++)
        rows[row] = (uint16_t)(record[row / 3] >> PATTERN_LINES * (2 - row % 3) &
                               ((1U << PATTERN_LINES) - 1));
    frame_write_cells(list->cells, &list->frame, rows);
    return POLYA_OK;
}
