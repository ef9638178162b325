#include "job/run.h"

#include "base/array.h"
#include "base/machine.h"
#include "base/table.h"
#include "base/text.h"
#include "io/output.h"
#include "job/known_answers.h"
#include "job/store/ledger_file.h"
#include "job/supervisor.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const double REDUCTION_SAMPLE_SECONDS = 3;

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
        status = device_find_chosen(ctx, &devices);
        if (status == POLYA_OK && self->work.is_long)
            status = self_test_kind(ctx, job->kind, &devices);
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
        status = ledger_reduce(ctx, result, &self.state, job->kind, &self.work);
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

static double projected_seconds(const run *self)
{
    return self->summary.seconds + self->summary.view.seconds_left;
}

static polya_table *tabulate_projection(const run *self, double seconds)
{
    static const table_column columns[] = {
        {"tasks", POLYA_COLUMN_COUNT},          {"sampled", POLYA_COLUMN_COUNT},
        {"seconds", POLYA_COLUMN_NUMBER},       {"buffer_bytes", POLYA_COLUMN_NUMBER},
        {"process_bytes", POLYA_COLUMN_NUMBER},
    };
    const run_summary *summary = &self->summary;
    polya_table *table = table_new(columns, LENGTH(columns));
    table_add(table, "%" PRIu64, summary->view.tasks_left + summary->view.tasks_sampled);
    table_add(table, "%" PRIu64, summary->view.tasks_sampled);
    table_add_seconds(table, seconds);
    table_add(table, "%" PRIu64, summary->memory);
    table_add(table, "%" PRIu64, machine_peak_memory());
    ledger_label(&self->state, table);
    table_set_seconds(table, summary->seconds);
    return table;
}

typedef struct {
    polya_context *ctx;
    double start, seconds_left;
} stopwatch;

static void stop_once_sampled(void *user, double fraction, double seconds_left)
{
    stopwatch *watch = user;
    if (fraction < 1 && watch->seconds_left == 0 && seconds_left > 0 &&
        machine_seconds() - watch->start >= REDUCTION_SAMPLE_SECONDS) {
        watch->seconds_left = seconds_left;
        polya_context_cancel(watch->ctx);
    }
}

/* A plan with no tasks is projected from the progress of its reduction. */
static polya_status sample_reduction(polya_context *ctx, run *self, const job_kind *kind)
{
    polya_progress_callback *const callback = ctx->on_progress;
    void *const user = ctx->progress_user;
    stopwatch watch = {ctx, machine_seconds(), 0};
    polya_context_on_progress(ctx, stop_once_sampled, &watch);
    polya_table *result = NULL;
    const polya_status status = ledger_reduce(ctx, &result, &self->state, kind, &self->work);
    polya_context_on_progress(ctx, callback, user);
    polya_table_free(result);
    self->summary.seconds = machine_seconds() - watch.start;
    self->summary.view.seconds_left = watch.seconds_left;
    return status == POLYA_ECANCELED && watch.seconds_left > 0 ? POLYA_OK : status;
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
        status = device_find_chosen(ctx, &devices);
    if (status == POLYA_OK)
        status = supervise(ctx, &self->summary, &self->state, &self->work, &devices, true, NULL,
                           RUN_SAMPLE);
    return status;
}

/* Adds its time to `seconds`, and raises the memory of `first` to its own. */
static polya_status sample_recount(polya_context *ctx, double *seconds, run *first,
                                   const polya_job *recount)
{
    run self;
    const polya_status status = sample(ctx, &self, recount);
    if (status == POLYA_OK) {
        *seconds += projected_seconds(&self);
        first->summary.memory = larger(first->summary.memory, self.summary.memory);
        context_notify(
            ctx, POLYA_NOTICE_INFO, "the double check, by plan %u, takes %s of the projected time",
            recount->kind->plan_version, phrase_for_seconds(projected_seconds(&self)).text);
    }
    run_clear(&self);
    return status;
}

polya_status run_project(polya_context *ctx, polya_table **projection, const polya_job *job,
                         const polya_job *recount)
{
    run self;
    polya_status status = sample(ctx, &self, job);
    double seconds = projected_seconds(&self);
    if (status == POLYA_OK && recount)
        status = sample_recount(ctx, &seconds, &self, recount);
    else if (job->double_check)
        seconds *= 2;
    polya_table *table = status == POLYA_OK ? tabulate_projection(&self, seconds) : NULL;
    run_clear(&self);
    return table_finish(&ctx->why, projection, table, status);
}
