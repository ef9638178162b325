#include "job/launch/launch_loop.h"

#include "base/array.h"
#include "base/machine.h"

#include <stdlib.h>

static const double LONGEST_WAIT_SECONDS = 10;

typedef struct {
    device *on;
    fault why;
    polya_status status;
    bool is_open;
    executor *executors[MAX_STAGES];
    uint64_t *claims;
    size_t claim_capacity;
} worker_state;

struct launch_loop {
    thread_pool *threads;
    task_source *source;
    const plan *work;
    uint64_t worker_memory;
    size_t worker_count;
    worker_state workers[];
};

polya_status fail_stray_task(fault *why)
{
    return FAIL(why, POLYA_EDEVICE,
                "a device reported a task twice, or one that it was not given; run " DEVICE_TEST);
}

polya_status launch_loop_new(fault *why, launch_loop **made, task_source *source, const plan *work,
                             const device_list *devices, uint64_t memory)
{
    launch_loop *loop = calloc(1, sizeof *loop + devices->count * sizeof(worker_state));
    thread_pool *threads = loop ? thread_pool_new(devices->count) : NULL;
    if (!threads) {
        free(loop);
        return OUT_OF_MEMORY(why);
    }
    *loop = (launch_loop){threads, source, work, memory / devices->count, devices->count};
    for (size_t i = 0; i < devices->count; i++)
        loop->workers[i].on = devices->items[i];
    *made = loop;
    return POLYA_OK;
}

void launch_loop_free(launch_loop *loop)
{
    if (!loop)
        return;
    thread_pool_free(loop->threads);
    for (size_t i = 0; i < loop->worker_count; i++) {
        plan_close_executors(loop->workers[i].executors);
        free(loop->workers[i].claims);
    }
    free(loop);
}

static polya_status first_failure(fault *why, const launch_loop *loop)
{
    for (const worker_state *next = loop->workers; next < loop->workers + loop->worker_count;
         next++)
        if (next->status != POLYA_OK)
            return FAIL(why, next->status, "%s", next->why.text);
    return POLYA_OK;
}

static void open_worker(const launch_loop *loop, worker_state *self)
{
    if (!self->is_open)
        self->status = plan_open_executors(&self->why, self->executors, &(uint64_t){0}, loop->work,
                                           self->on, loop->worker_memory);
    self->is_open = true;
}

polya_status launch_loop_open_executors(fault *why, uint64_t *task_room, launch_loop *loop)
{
    *task_room = 0;
    for (worker_state *next = loop->workers; next < loop->workers + loop->worker_count; next++) {
        open_worker(loop, next);
        if (next->status != POLYA_OK)
            break;
        for (size_t i = 0; i < loop->work->stage_count; i++)
            *task_room += next->executors[i]->task_room;
    }
    return first_failure(why, loop);
}

/* Called under the lock, which it lets go of during the launch. */
static polya_status take_step(launch_loop *loop, size_t worker, size_t stage_index)
{
    worker_state *self = &loop->workers[worker];
    executor *engine = self->executors[stage_index];
    const double start = machine_seconds();
    uint64_t *claims =
        array_reserve(self->claims, &self->claim_capacity, engine->task_room, sizeof *claims);
    if (!claims)
        return OUT_OF_MEMORY(&self->why);
    self->claims = claims;
    const size_t count = loop->source->claim(loop->source, claims, worker, stage_index, engine);

    step_report report = {0};
    thread_pool_unlock(loop->threads);
    polya_status status = engine->step(engine, &report, claims, count);
    thread_pool_lock(loop->threads);
    if (status == POLYA_OK)
        status = loop->source->accept(&self->why, loop->source, worker, stage_index, engine,
                                      &report, machine_seconds() - start);
    sums_clear(&report.gained);
    thread_pool_announce_change(loop->threads);
    return status;
}

polya_status launch_loop_turn(fault *why, launch_loop *loop)
{
    thread_pool_lock(loop->threads);
    const size_t stage_index = loop->source->choose_stage(loop->source, 0);
    if (stage_index < MAX_STAGES)
        loop->workers[0].status = take_step(loop, 0, stage_index);
    thread_pool_unlock(loop->threads);
    return first_failure(why, loop);
}

static void drive_device(void *shared, size_t worker)
{
    launch_loop *loop = shared;
    worker_state *self = &loop->workers[worker];
    open_worker(loop, self);
    thread_pool_lock(loop->threads);
    while (self->status == POLYA_OK && !*thread_pool_stop_flag(loop->threads)) {
        const size_t stage_index = loop->source->choose_stage(loop->source, worker);
        if (stage_index == NO_WORK_LEFT)
            break;
        if (stage_index == NO_WORK_YET)
            thread_pool_await_change(loop->threads, LONGEST_WAIT_SECONDS);
        else
            self->status = take_step(loop, worker, stage_index);
    }
    if (self->status != POLYA_OK)
        thread_pool_request_stop(loop->threads);
    thread_pool_unlock(loop->threads);
}

polya_status launch_loop_start(fault *why, launch_loop *loop)
{
    if (thread_pool_start(loop->threads, loop->worker_count, drive_device, loop) ==
        loop->worker_count)
        return POLYA_OK;
    thread_pool_stop(loop->threads);
    return FAIL(why, POLYA_ENOMEM,
                "cannot start a thread; raise the limits on memory and processes (ulimit)");
}

thread_pool *launch_loop_threads(const launch_loop *loop)
{
    return loop->threads;
}

polya_status launch_loop_stop(fault *why, launch_loop *loop)
{
    thread_pool_stop(loop->threads);
    return first_failure(why, loop);
}

uint64_t launch_loop_memory(const launch_loop *loop)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < loop->worker_count; i++)
        for (size_t j = 0; j < MAX_STAGES && loop->workers[i].executors[j]; j++)
            bytes += loop->workers[i].executors[j]->memory;
    return bytes;
}
