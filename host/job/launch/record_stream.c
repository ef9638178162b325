#include "job/launch/record_stream.h"

#include "base/array.h"
#include "base/meter.h"

#include <stdlib.h>
#include <string.h>

enum { WINDOW_TASKS = 1 << 12, WAITING_WORDS = 1 << 23 };

typedef struct {
    uint32_t *words;
    size_t count, capacity;
    bool is_finished;
} backlog;

struct record_stream {
    polya_context *ctx;
    polya_status status;
    executor *engine;
    size_t record_words;
    uint64_t task_count;
    uint64_t head, next_task; /* The tasks between them have been handed out. */
    size_t given;             /* Of the head's records. */
    uint64_t waiting;         /* The records in the window. */
    meter progress;
    backlog window[WINDOW_TASKS];
};

polya_status record_stream_open(polya_context *ctx, record_stream **opened, const stage *of,
                                device *on)
{
    record_stream *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->ctx = ctx;
    self->record_words = pool_layout_of(of)->record_words;
    self->task_count = of->task_count;
    const polya_status status = of->open(&ctx->why, &self->engine, of, on, context_memory(ctx) / 2);
    self->progress = meter_start(ctx, (double)of->task_count);
    if (status == POLYA_OK)
        *opened = self;
    else
        free(self);
    return status;
}

void record_stream_close(record_stream *self)
{
    if (!self)
        return;
    self->engine->close(self->engine);
    for (size_t i = 0; i < WINDOW_TASKS; i++)
        free(self->window[i].words);
    free(self);
}

polya_status record_stream_fail(record_stream *self)
{
    self->status = FAIL(&self->ctx->why, POLYA_EDEVICE,
                        "the device returned an impossible record; run `polya devices --test`");
    return self->status;
}

static polya_status file_records(record_stream *self)
{
    size_t count = 0;
    const uint32_t *record = pool_records(self->engine, &count);
    const size_t record_bytes = self->record_words * sizeof *record;
    self->waiting += count;
    for (; count > 0; count--, record += 1 + self->record_words) {
        backlog *of_task = &self->window[record[0] % WINDOW_TASKS];
        uint32_t *words =
            array_reserve(of_task->words, &of_task->capacity, of_task->count + 1, record_bytes);
        if (!words)
            return OUT_OF_MEMORY(&self->ctx->why);
        of_task->words = words;
        memcpy(words + of_task->count++ * self->record_words, record + 1, record_bytes);
    }
    return POLYA_OK;
}

static polya_status launch(record_stream *self)
{
    uint64_t tasks[WINDOW_TASKS];
    const uint64_t end = smaller(self->task_count, self->head + WINDOW_TASKS);
    const size_t count = smaller(self->engine->task_room, end - self->next_task);
    for (size_t i = 0; i < count; i++)
        tasks[i] = self->next_task++;
    const uint64_t room = smaller(WAITING_WORDS, context_memory(self->ctx) / 32);
    pool_set_head(self->engine, self->head, self->waiting * self->record_words >= room);
    step_report report = {0};
    polya_status status = self->engine->step(self->engine, &report, tasks, count);
    sums_clear(&report.gained);
    if (status == POLYA_OK)
        status = file_records(self);
    for (size_t i = 0; status == POLYA_OK && i < report.finished_count; i++)
        self->window[report.finished[i] % WINDOW_TASKS].is_finished = true;
    if (status == POLYA_OK)
        status = meter_add(&self->progress, (double)report.finished_count);
    return status != POLYA_OK ? status : context_check_canceled(self->ctx);
}

polya_status record_stream_next(record_stream *self, const uint32_t **record)
{
    *record = NULL;
    while (self->status == POLYA_OK && self->head < self->task_count) {
        backlog *first = &self->window[self->head % WINDOW_TASKS];
        if (self->given < first->count) {
            *record = first->words + self->given++ * self->record_words;
            break;
        }
        self->waiting -= first->count;
        self->given = first->count = 0;
        if (!first->is_finished) {
            self->status = launch(self);
            continue;
        }
        free(first->words);
        *first = (backlog){0};
        if (++self->head == self->task_count)
            meter_finish(&self->progress);
    }
    return self->status;
}
