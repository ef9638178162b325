#include "job/cluster/rank.h"

#include "base/array.h"
#include "base/machine.h"
#include "job/cluster/messages.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    polya_context *ctx;
    uint64_t run;
    plan work;
    executor *executors[MAX_STAGES];
} rank;

static void drop_job(rank *self)
{
    plan_close_executors(self->executors);
    plan_clear(&self->work);
}

static bool is_same_plan(const plan *work, const json_t *order)
{
    const json_t *counts = json_object_get(order, "task_counts");
    bool is_same = json_array_size(counts) == work->stage_count;
    for (size_t i = 0; is_same && i < work->stage_count; i++)
        is_same =
            (uint64_t)json_integer_value(json_array_get(counts, i)) == work->stages[i].task_count;
    return is_same;
}

static polya_status start_job(rank *self, json_t **report, const json_t *order,
                              const job_kind *const *kinds)
{
    polya_context *ctx = self->ctx;
    const json_t *description = json_object_get(order, "job");
    drop_job(self);
    self->run = message_number(order, "run");
    const job_kind *kind = job_find_kind(kinds, description);
    if (!kind || strcmp(description_text(order, "version"), polya_version()) != 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "it runs polya %s, and rank 0 another version",
                    polya_version());
    device_list devices;
    polya_status status = job_make_plan(ctx, &self->work, kind, description);
    if (status == POLYA_OK && !is_same_plan(&self->work, order))
        return FAIL(&ctx->why, POLYA_ECHECK, "it made another plan of the job than rank 0");
    if (status == POLYA_OK)
        status = plan_find_devices(ctx, &devices, &self->work);
    if (status == POLYA_OK)
        status = plan_open_executors(&ctx->why, self->executors, &(uint64_t){0}, &self->work,
                                     devices.items[0], context_memory(ctx));
    if (status == POLYA_OK)
        *report =
            json_pack("{s:s}", "device", devices.items[0] ? device_name(devices.items[0]) : "");
    return status;
}

static polya_status take_step(rank *self, json_t **report, const json_t *order)
{
    const size_t index = message_number(order, "stage");
    executor *engine = index < MAX_STAGES ? self->executors[index] : NULL;
    size_t count = 0;
    uint64_t *tasks =
        engine ? tasks_from_json(&count, json_object_get(order, "tasks"), engine->task_room) : NULL;
    if (!tasks)
        return FAIL(&self->ctx->why, POLYA_EIO,
                    "its orders are damaged, or there is no memory for them");
    const double start = machine_seconds();
    step_report done = {0};
    const polya_status status = engine->step(engine, &done, tasks, count);
    if (status == POLYA_OK && done.finished_count > 0)
        qsort(done.finished, done.finished_count, sizeof *done.finished, compare_uint64);
    if (status == POLYA_OK)
        *report = json_pack("{s:i, s:o, s:I, s:o, s:f, s:f, s:b}", "stage", (int)index, "finished",
                            tasks_to_json(done.finished, done.finished_count), "under_way",
                            (json_int_t)done.under_way, "gained", sums_to_json(&done.gained),
                            "seconds", machine_seconds() - start, "weight_done", done.weight_done,
                            "is_short_of_memory", done.is_short_of_memory);
    sums_clear(&done.gained);
    free(tasks);
    return status;
}

/* Takes over `report`, and sends it or else the failure. */
static polya_status send_report(const rank *self, json_t *report, polya_status status)
{
    uint64_t rooms[MAX_STAGES] = {0};
    for (size_t i = 0; i < MAX_STAGES; i++)
        rooms[i] = self->executors[i] ? self->executors[i]->task_room : 0;
    if (status == POLYA_OK &&
        json_object_set_new(report, ROOMS_KEY, numbers_to_json(rooms, MAX_STAGES)) != 0)
        status = OUT_OF_MEMORY(&self->ctx->why);
    if (status != POLYA_OK) {
        json_decref(report);
        report = json_pack("{s:i, s:o?}", "status", (int)status, "error",
                           json_string(self->ctx->why.text));
    }
    json_object_set_new(report, "run", json_integer((json_int_t)self->run));
    return message_send(self->ctx, 0, report);
}

polya_status rank_work(polya_context *ctx, const job_kind *const *kinds)
{
    if (ctx->cluster.rank == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "only a rank above 0 of a cluster works for others");
    rank self = {.ctx = ctx};
    polya_status status = message_send(ctx, 0, json_object());
    for (bool is_dismissed = false; status == POLYA_OK && !is_dismissed;) {
        json_t *order = NULL;
        json_t *report = NULL;
        status = message_receive(ctx, &order, &(uint32_t){0});
        is_dismissed = order && json_object_size(order) == 0;
        if (order && !is_dismissed) {
            const polya_status outcome = json_object_get(order, "job")
                                             ? start_job(&self, &report, order, kinds)
                                             : take_step(&self, &report, order);
            status = outcome == POLYA_ECANCELED ? outcome : send_report(&self, report, outcome);
        }
        json_decref(order);
        status = status != POLYA_OK ? status : context_check_canceled(ctx);
    }
    drop_job(&self);
    return status;
}
