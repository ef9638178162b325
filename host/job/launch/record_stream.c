#include "job/launch/record_stream.h"

#include "base/array.h"
#include "base/meter.h"
#include "base/text.h"
#include "job/launch/reorder.h"

#include <math.h>
#include <stdlib.h>

/* The reader looks for a request to cancel after so many records, or so long a wait. */
enum { LOOK_RECORDS = 256 };
static const double LOOK_SECONDS = 0.05;

struct record_stream {
    polya_context *ctx;
    polya_status status;
    list_plan list;
    plan work;
    size_t device_count;
    reorder_buffer waiting;
    launch_loop *loop;
    bool has_threads;

    record_bytes current;
    size_t offset; /* Of the next record in `current`. */
    uint64_t given;
    uint64_t tasks_read, tasks_finished; /* As the reader last saw them. */
    bool has_ended;
    double projection;
    meter progress;
};

/* Threads are worth starting only for tasks that can be shared. */
static polya_status start(polya_context *ctx, record_stream *self, uint64_t task_count)
{
    self->has_threads = self->device_count > 1 && task_count > larger(self->list.least_claim, 1);
    self->has_ended = false;
    self->given = self->tasks_read = self->tasks_finished = 0;
    self->progress = meter_start(ctx, 1);
    reorder_start(&self->waiting, task_count, self->has_threads ? self->device_count : 1);
    return self->has_threads ? launch_loop_start(&self->ctx->why, self->loop) : POLYA_OK;
}

static polya_status open_executors(record_stream *self, const device_list *devices)
{
    /* Half of the memory is for records that wait for their turn, if any can have to. */
    fault *why = &self->ctx->why;
    const uint64_t memory = context_memory(self->ctx);
    const bool writes_in_order = self->list.is_batched && devices->count == 1;
    uint64_t task_room = 0;
    self->device_count = devices->count;
    polya_status status = launch_loop_new(why, &self->loop, &self->waiting.base, &self->work,
                                          devices, writes_in_order ? memory : memory / 2);
    if (status == POLYA_OK)
        status = launch_loop_open_executors(why, &task_room, self->loop);
    if (status == POLYA_OK &&
        !reorder_init(&self->waiting, task_room, self->list.least_claim, memory))
        status = OUT_OF_MEMORY(why);
    return status;
}

polya_status record_stream_open(polya_context *ctx, record_stream **opened, const list_plan *list,
                                const device_list *devices)
{
    const plan work = {.stages = {list->tasks}, .stage_count = 1};
    device_list chosen;
    polya_status status = devices ? POLYA_OK : plan_find_devices(ctx, &chosen, &work);
    if (status != POLYA_OK)
        return status;
    devices = devices ? devices : &chosen;
    record_stream *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (record_stream){.ctx = ctx, .list = *list, .work = work};
    status = open_executors(self, devices);
    if (status == POLYA_ENOMEM && devices->count > 1) {
        context_notify(ctx, POLYA_NOTICE_INFO,
                       "the memory limit is too low for %zu devices, so only device %u runs",
                       devices->count, device_number(devices->items[0]));
        launch_loop_free(self->loop);
        self->loop = NULL;
        status = open_executors(self, &(device_list){{devices->items[0]}, 1});
    }
    if (status == POLYA_OK)
        status = start(ctx, self, list->tasks.task_count);
    if (status == POLYA_OK)
        *opened = self;
    else
        record_stream_close(self);
    return status;
}

void record_stream_close(record_stream *self)
{
    if (!self)
        return;
    launch_loop_free(self->loop);
    reorder_clear(&self->waiting);
    free(self->current.bytes);
    free(self);
}

/* Makes a failure stick. No device works on after it, so tasks no longer touch their outputs. */
static polya_status fail(record_stream *self, polya_status status)
{
    thread_pool_stop(launch_loop_threads(self->loop));
    return self->status = status;
}

polya_status record_stream_fail(record_stream *self)
{
    return fail(self, FAIL(&self->ctx->why, POLYA_EDEVICE,
                           "the device returned an impossible record; run " DEVICE_TEST));
}

/* Reports progress, by records if their number is known, and fails on a request to cancel. */
static polya_status report_progress(record_stream *self)
{
    mpz_srcptr total = self->list.total;
    const bool fits_double = total && mpz_sgn(total) > 0 && mpz_sizeinbase(total, 2) < 1000;
    const double length = fits_double ? mpz_get_d(total) : self->list.estimate;
    const double fraction = length > 0
                                ? fmin((double)self->given / length, 1)
                                : (double)self->tasks_finished / (double)self->waiting.task_count;
    return meter_set(&self->progress, fraction);
}

polya_status list_check_length(fault *why, uint64_t length, mpz_srcptr total, const char *items)
{
    if (total && mpz_cmp_ui(total, length) != 0)
        return FAIL(why, POLYA_ECHECK, "the list ended after %ju %s, and not %s; run " DEVICE_TEST,
                    (uintmax_t)length, items, phrase_for_integer(total).text);
    return POLYA_OK;
}

static polya_status end_list(record_stream *self)
{
    self->has_ended = true;
    polya_status status = launch_loop_stop(&self->ctx->why, self->loop);
    if (status == POLYA_OK)
        status =
            list_check_length(&self->ctx->why, self->given, self->list.total, self->list.items);
    if (status == POLYA_OK)
        meter_finish(&self->progress);
    return status;
}

/* Takes the records that come next, if there are any. If not, it waits a while for the threads. */
static void take_records(record_stream *self)
{
    thread_pool *threads = launch_loop_threads(self->loop);
    reorder_buffer *waiting = &self->waiting;
    thread_pool_lock(threads);
    reorder_take(waiting, &self->current);
    self->offset = 0;
    if (waiting->head > self->tasks_read)
        self->projection =
            (double)self->given * (double)waiting->task_count / (double)waiting->head;
    self->tasks_read = waiting->head;
    self->tasks_finished = waiting->finished_count;
    thread_pool_announce_change(threads);
    if (self->has_threads && self->current.length == 0 && waiting->head < waiting->task_count &&
        !*thread_pool_stop_flag(threads))
        thread_pool_await_change(threads, LOOK_SECONDS);
    thread_pool_unlock(threads);
}

static polya_status refill(record_stream *self)
{
    for (;;) {
        take_records(self);
        if (self->current.length > 0)
            return POLYA_OK;
        if (self->tasks_read == self->waiting.task_count)
            return end_list(self);
        if (*thread_pool_stop_flag(launch_loop_threads(self->loop)))
            return launch_loop_stop(&self->ctx->why, self->loop);
        polya_status status =
            self->has_threads ? POLYA_OK : launch_loop_turn(&self->ctx->why, self->loop);
        if (status == POLYA_OK)
            status = report_progress(self);
        if (status != POLYA_OK)
            return status;
    }
}

polya_status record_stream_next(record_stream *self, const void **record)
{
    *record = NULL;
    if (self->status != POLYA_OK || self->has_ended)
        return self->status;
    polya_status status = self->offset == self->current.length ? refill(self) : POLYA_OK;
    if (status == POLYA_OK && !self->has_ended && self->given % LOOK_RECORDS == 0)
        status = report_progress(self);
    if (status != POLYA_OK)
        return fail(self, status);
    if (self->has_ended)
        return POLYA_OK;

    *record = self->current.bytes + self->offset;
    self->offset += self->list.record_bytes;
    self->given++;
    return POLYA_OK;
}

polya_status record_stream_next_block(record_stream *self, const uint8_t **block, size_t *length,
                                      uint64_t records_read)
{
    *length = 0;
    if (self->status != POLYA_OK || self->has_ended)
        return self->status;
    self->given = records_read;
    polya_status status = refill(self);
    if (status == POLYA_OK && !self->has_ended)
        status = report_progress(self);
    if (status != POLYA_OK)
        return fail(self, status);
    *block = self->current.bytes;
    *length = self->current.length;
    return POLYA_OK;
}

polya_status record_stream_run(polya_context *ctx, record_stream *self, uint64_t task_count)
{
    if (self->status == POLYA_OK)
        self->status = start(ctx, self, task_count);
    return record_stream_next(self, &(const void *){NULL});
}

double record_stream_projection(const record_stream *self)
{
    return self->projection;
}
