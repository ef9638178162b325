#include "job/run.h"

#include "base/array.h"
#include "base/machine.h"
#include "base/table.h"
#include "base/text.h"
#include "io/output.h"
#include "job/store/ledger_file.h"
#include "job/supervisor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double REDUCTION_SAMPLE_SECONDS = 3;
static const double LONGEST_REDUCTION_SAMPLE_SECONDS = 20;

typedef struct {
    plan work;
    ledger state;
    run_summary summary;
} run;

static polya_status run_prepare(polya_context *ctx, run *self, const polya_job *job)
{
    *self = (run){0};
    const polya_status status = job_make_plan(ctx, &self->work, job->kind, job->description);
    if (status != POLYA_OK)
        return status;
    return ledger_start(&ctx->why, &self->state, job->description, &self->work, job->share);
}

static void run_clear(run *self)
{
    ledger_clear(&self->state);
    plan_clear(&self->work);
}

/* A finished checkpoint needs no device. */
static polya_status run_to_end(polya_context *ctx, run *self, const polya_job *job)
{
    checkpoint *file = NULL;
    polya_status status = POLYA_OK;
    if (job->checkpoint_path)
        status = checkpoint_open(ctx, &file, &self->state, &self->work, job->checkpoint_path);
    if (status == POLYA_OK && !ledger_is_complete(&self->state)) {
        device_list devices;
        status = plan_find_devices(ctx, &devices, &self->work);
        if (status == POLYA_OK)
            status = supervise(ctx, &self->summary, &self->state, &self->work, &devices, true, file,
                               RUN_ALOUD);
    }
    checkpoint_close(file);
    return status;
}

polya_status run_once(polya_context *ctx, polya_table **result, const polya_job *job)
{
    run self;
    polya_status status = run_prepare(ctx, &self, job);
    if (status == POLYA_OK)
        status = run_to_end(ctx, &self, job);
    if (status == POLYA_OK)
        status = ledger_reduce(ctx, result, &self.state, job->kind, &self.work, NULL);
    run_clear(&self);
    return status;
}

polya_status run_shard(polya_context *ctx, const polya_job *job, const char *part_path)
{
    if (job->checkpoint_path && polya_output_is_same_file(job->checkpoint_path, part_path))
        return FAIL(&ctx->why, POLYA_EINPUT, "%s: the part and the checkpoint need two files",
                    part_path);
    run self;
    polya_status status = run_prepare(ctx, &self, job);
    if (status == POLYA_OK)
        status = polya_output_check(ctx, part_path);
    if (status == POLYA_OK)
        status = run_to_end(ctx, &self, job);
    if (status == POLYA_OK)
        status = ledger_write(ctx, part_path, ledger_encode(&self.state, LEDGER_PART));
    run_clear(&self);
    return status;
}

typedef struct {
    polya_context *ctx;
    double start, seconds_left;
    bool has_stopped;
} stopwatch;

static void stop_once_sampled(void *user, double fraction, double seconds_left)
{
    stopwatch *watch = user;
    const double wanted =
        seconds_left > 0 ? REDUCTION_SAMPLE_SECONDS : LONGEST_REDUCTION_SAMPLE_SECONDS;
    if (fraction < 1 && !watch->has_stopped && machine_seconds() - watch->start >= wanted) {
        watch->has_stopped = true;
        watch->seconds_left = seconds_left;
        polya_context_cancel(watch->ctx);
    }
}

/* Once no task is left, the rest is projected from the progress of the reduction. */
static polya_status sample_reduction(polya_context *ctx, run *self, const job_kind *kind)
{
    polya_progress_callback *const callback = ctx->on_progress;
    void *const user = ctx->progress_user;
    stopwatch watch = {ctx, machine_seconds(), 0, false};
    polya_context_on_progress(ctx, stop_once_sampled, &watch);
    polya_table *result = NULL;
    const polya_status status = ledger_reduce(ctx, &result, &self->state, kind, &self->work, NULL);
    polya_context_on_progress(ctx, callback, user);
    polya_table_free(result);
    self->summary.seconds += machine_seconds() - watch.start;
    self->summary.view.least_seconds_left = fmax(watch.seconds_left, 0);
    self->summary.view.is_lower_bound = watch.seconds_left < 0;
    return status == POLYA_ECANCELED && watch.has_stopped ? POLYA_OK : status;
}

static polya_status sample(polya_context *ctx, run *self, const polya_job *job)
{
    device_list devices;
    polya_status status = run_prepare(ctx, self, job);
    if (status == POLYA_OK && job->checkpoint_path)
        status = checkpoint_peek(ctx, &self->state, &self->work, job->checkpoint_path);
    if (status == POLYA_OK && self->work.stage_count == 0)
        return sample_reduction(ctx, self, job->kind);
    if (status == POLYA_OK)
        status = plan_find_devices(ctx, &devices, &self->work);
    if (status == POLYA_OK)
        status = supervise(ctx, &self->summary, &self->state, &self->work, &devices, true, NULL,
                           RUN_SAMPLE);
    return status;
}

polya_status run_sample(polya_context *ctx, run_projection *found, polya_table *table,
                        const polya_job *job)
{
    const double start = machine_seconds();
    run self;
    polya_status status = sample(ctx, &self, job);
    if (status == POLYA_OK && self.work.stage_count > 0 && job->share.count == 1 &&
        ledger_is_complete(&self.state))
        status = sample_reduction(ctx, &self, job->kind);
    const outlook view = self.summary.view;
    *found = (run_projection){.tasks = view.tasks_left + view.tasks_sampled,
                              .sampled = view.tasks_sampled,
                              .seconds = machine_seconds() - start + view.least_seconds_left,
                              .is_lower_bound = view.is_lower_bound,
                              .memory = self.summary.memory};
    if (status == POLYA_OK && table)
        ledger_label(&self.state, table);
    run_clear(&self);
    return status;
}
