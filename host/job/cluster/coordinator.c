#include "job/cluster/coordinator.h"

#include "base/machine.h"
#include "job/cluster/messages.h"

#include <polya/cluster.h>

#include <math.h>
#include <stdlib.h>

struct coordinator {
    polya_context *ctx;
    schedule *scheduler;
    thread_pool *threads;
    uint64_t reports, tasks;
    double serving_seconds,
        working_seconds; /* Its own on the reports, and the ranks' on the steps. */
    bool has_started[];  /* By rank. */
};

polya_status polya_cluster_join(polya_context *ctx, uint32_t rank, uint32_t ranks,
                                polya_send_callback *send, polya_receive_callback *receive,
                                void *user)
{
    if (rank >= ranks || ctx->cluster.ranks > 0)
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "a context joins one cluster, as a rank from 0 to one less than their number");
    bool *is_waiting = calloc(ranks, sizeof *is_waiting);
    if (!is_waiting)
        return OUT_OF_MEMORY(&ctx->why);
    ctx->cluster = (cluster_link){rank, ranks, send, receive, user, 0, is_waiting};
    return POLYA_OK;
}

polya_status polya_cluster_dismiss(polya_context *ctx)
{
    cluster_link *link = &ctx->cluster;
    polya_status status = POLYA_OK;
    for (uint32_t rank = 1; link->rank == 0 && rank < link->ranks; rank++) {
        while (status == POLYA_OK && !link->is_waiting[rank]) {
            json_t *message = NULL;
            uint32_t from = 0;
            status = message_receive(ctx, &message, &from);
            if (message)
                link->is_waiting[from] = true;
            json_decref(message);
            status = status != POLYA_OK ? status : context_check_canceled(ctx);
        }
        status = status != POLYA_OK ? status : message_send(ctx, rank, json_object());
    }
    free(link->is_waiting);
    *link = (cluster_link){0};
    return status;
}

static polya_status send_job(coordinator *self, uint32_t rank)
{
    const ledger *state = self->scheduler->state;
    uint64_t task_counts[MAX_STAGES];
    for (size_t i = 0; i < state->stage_count; i++)
        task_counts[i] = state->stages[i].task_count;
    self->has_started[rank] = true;
    self->ctx->cluster.is_waiting[rank] = false;
    return message_send(self->ctx, rank,
                        json_pack("{s:I, s:O, s:s, s:o}", "run",
                                  (json_int_t)self->ctx->cluster.runs, "job", state->description,
                                  "version", polya_version(), "task_counts",
                                  numbers_to_json(task_counts, state->stage_count)));
}

polya_status coordinator_start(polya_context *ctx, coordinator **started, schedule *scheduler,
                               thread_pool *threads)
{
    coordinator *self = calloc(1, sizeof *self + ctx->cluster.ranks * sizeof(bool));
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->ctx = ctx;
    self->scheduler = scheduler;
    self->threads = threads;
    ctx->cluster.runs++;
    polya_status status = POLYA_OK;
    for (uint32_t rank = 1; status == POLYA_OK && rank < ctx->cluster.ranks; rank++)
        if (ctx->cluster.is_waiting[rank])
            status = send_job(self, rank);
    if (status == POLYA_OK)
        *started = self;
    else
        free(self);
    return status;
}

/* The ranks above 0 are the scheduler's last workers. */
static size_t worker_of(const coordinator *self, uint32_t rank)
{
    return self->scheduler->worker_count - self->ctx->cluster.ranks + rank;
}

static polya_status accept_step(coordinator *self, size_t worker, const json_t *message)
{
    fault *why = &self->ctx->why;
    const size_t index = message_number(message, "stage");
    const double seconds = json_number_value(json_object_get(message, "seconds"));
    step_report report = {.under_way = message_number(message, "under_way"),
                          .weight_done = json_number_value(json_object_get(message, "weight_done")),
                          .is_short_of_memory =
                              json_is_true(json_object_get(message, "is_short_of_memory"))};
    if (index < self->scheduler->state->stage_count) {
        thread_pool_lock(self->threads);
        const size_t held = schedule_held(self->scheduler, worker, index);
        thread_pool_unlock(self->threads);
        report.finished =
            tasks_from_json(&report.finished_count, json_object_get(message, "finished"), held);
    }
    polya_status status =
        report.finished && sums_add_json(&report.gained, json_object_get(message, "gained"))
            ? POLYA_OK
            : FAIL(why, POLYA_EIO, "its report is damaged, or there is no memory for it");
    if (status == POLYA_OK) {
        thread_pool_lock(self->threads);
        status = schedule_accept(why, self->scheduler, worker, index, &report, seconds);
        thread_pool_unlock(self->threads);
        self->reports++;
        self->tasks += report.finished_count;
        self->working_seconds += seconds;
    }
    sums_clear(&report.gained);
    free(report.finished);
    return status;
}

/* A rank for which there is nothing left goes on waiting. */
static polya_status send_tasks(coordinator *self, uint32_t rank, const json_t *rooms)
{
    const size_t worker = worker_of(self, rank);
    thread_pool_lock(self->threads);
    const size_t index = schedule_choose_stage(self->scheduler, worker);
    const size_t task_room = (size_t)json_integer_value(json_array_get(rooms, index));
    uint64_t *tasks = index < MAX_STAGES ? calloc(task_room + 1, sizeof *tasks) : NULL;
    const size_t count =
        tasks ? schedule_claim(self->scheduler, tasks, worker, index, task_room) : 0;
    thread_pool_unlock(self->threads);
    if (index == NO_WORK_LEFT)
        return POLYA_OK;
    self->ctx->cluster.is_waiting[rank] = false;
    json_t *reply =
        tasks ? json_pack("{s:i, s:o}", "stage", (int)index, "tasks", tasks_to_json(tasks, count))
              : NULL;
    free(tasks);
    return message_send(self->ctx, rank, reply);
}

static polya_status answer(coordinator *self, uint32_t rank, const json_t *message)
{
    polya_context *ctx = self->ctx;
    ctx->cluster.is_waiting[rank] = true;
    if (!self->has_started[rank] || message_number(message, "run") != ctx->cluster.runs)
        return send_job(self, rank);
    if (json_object_get(message, "status"))
        return FAIL(&ctx->why, (polya_status)message_number(message, "status"), "%s",
                    description_text(message, "error"));
    polya_status status = POLYA_OK;
    if (json_object_get(message, "device")) {
        thread_pool_lock(self->threads);
        status = ledger_note_device(self->scheduler->state, description_text(message, "device"))
                     ? POLYA_OK
                     : OUT_OF_MEMORY(&ctx->why);
        thread_pool_unlock(self->threads);
    } else {
        status = accept_step(self, worker_of(self, rank), message);
    }
    return status != POLYA_OK ? status
                              : send_tasks(self, rank, json_object_get(message, ROOMS_KEY));
}

polya_status coordinator_serve(coordinator *self, bool *is_over, double seconds)
{
    polya_status status = POLYA_OK;
    *is_over = false;
    for (const double end = machine_seconds() + seconds;
         status == POLYA_OK && !*is_over && machine_seconds() < end;) {
        const double start = machine_thread_seconds();
        json_t *message = NULL;
        uint32_t rank = 0;
        status = message_receive(self->ctx, &message, &rank);
        if (message) {
            status = answer(self, rank, message);
            json_decref(message);
            self->serving_seconds += machine_thread_seconds() - start;
        }
        if (message && status != POLYA_OK) {
            const fault cause = self->ctx->why;
            fault_set(&self->ctx->why, "rank %u: %.1900s", rank, cause.text);
        }
        thread_pool_lock(self->threads);
        *is_over =
            *thread_pool_stop_flag(self->threads) || ledger_is_complete(self->scheduler->state);
        thread_pool_unlock(self->threads);
    }
    return status;
}

void coordinator_report(const coordinator *self)
{
    if (self->tasks > 0)
        context_notify(self->ctx, POLYA_NOTICE_INFO,
                       "the other ranks did %ju tasks in %ju steps. Serving them took %.0f ns a "
                       "task, at which about %.0f ranks would keep rank 0 busy",
                       (uintmax_t)self->tasks, (uintmax_t)self->reports,
                       1e9 * self->serving_seconds / (double)self->tasks,
                       self->working_seconds / fmax(self->serving_seconds, 1e-9));
}

void coordinator_free(coordinator *self)
{
    free(self);
}
