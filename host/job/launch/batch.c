#include "job/launch/batch.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static polya_status take_batch(batch_executor *self, const uint64_t *tasks, size_t count)
{
    uint64_t *own = array_reserve(self->tasks, &self->task_capacity, count, sizeof *own);
    if (!own)
        return OUT_OF_MEMORY(self->why);
    self->tasks = memcpy(own, tasks, count * sizeof *own);
    self->task_count = count;
    return self->methods->start(self);
}

/* All records of a batch go to its first task, which keeps the order of the list. */
static bool next_records(executor *base, record_run *run)
{
    batch_executor *self = (batch_executor *)base;
    run->task = self->tasks[0];
    run->bytes =
        self->methods->next_records ? self->methods->next_records(self, &run->length) : NULL;
    return run->bytes != NULL;
}

static polya_status step(executor *base, step_report *report, const uint64_t *tasks, size_t count)
{
    batch_executor *self = (batch_executor *)base;
    bool is_finished = false;
    polya_status status = count > 0 ? take_batch(self, tasks, count) : POLYA_OK;
    if (status == POLYA_OK)
        status = self->methods->advance(self, &is_finished, &report->gained);
    report->finished = self->tasks;
    report->finished_count = is_finished ? self->task_count : 0;
    report->under_way = self->task_count - report->finished_count;
    base->task_room = is_finished ? self->most_tasks : 0;
    return status;
}

static void close_batch(executor *base)
{
    batch_executor *self = (batch_executor *)base;
    self->methods->clear(self);
    free(self->tasks);
    free(self);
}

void *batch_executor_new(fault *why, size_t bytes, const batch_methods *methods)
{
    batch_executor *self = calloc(1, bytes);
    if (self)
        *self = (batch_executor){
            .base = {.step = step, .next_records = next_records, .close = close_batch},
            .methods = methods,
            .why = why,
            .most_tasks = 1};
    return self;
}

polya_status batch_executor_finish_opening(executor **opened, batch_executor *self,
                                           polya_status status)
{
    self->base.task_room = self->most_tasks;
    if (status == POLYA_OK)
        *opened = &self->base;
    else
        close_batch(&self->base);
    return status;
}
