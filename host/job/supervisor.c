#include "job/supervisor.h"

#include "base/machine.h"
#include "base/text.h"
#include "job/cluster/coordinator.h"
#include "job/store/ledger_file.h"

#include <math.h>

static const double TICK_SECONDS = 0.1;
static const double ANNOUNCE_SECONDS = 1;
static const double HOUR_SECONDS = 3600;
static const double DAY_SECONDS = 86400;

/* Saves come after 1, 2, 4, ... seconds, then at a steady interval that a slow disk stretches. */
static const double FIRST_SAVE_SECONDS = 1;
static const double STEADY_SAVE_SECONDS = 15;
static const double SLOWEST_SAVE_SECONDS = 45;
static const double SAVE_SHARE = 0.005;

/* Tasks vary in cost by about three times their mean, so 2000 give a projection within 7%. */
static const double SHORTEST_SAMPLE_SECONDS = 3;
static const double LONGEST_SAMPLE_SECONDS = 20;
enum { SAMPLE_TASKS = 2000 };

/* A sample in which no task ends stops then, or sooner if its lower bound is beyond all use. */
static const double LONGEST_WAIT_SECONDS = 30;
static const double AGES_SECONDS = 1000 * 365.25 * 86400;

typedef struct {
    polya_context *ctx;
    const device_list *devices;
    const checkpoint *file;
    const char *advice; /* NULL if the run may take any time. */
    schedule scheduler;
    launch_loop *loop;
    thread_pool *threads; /* The loop's, whose lock guards the scheduler. */
    coordinator *ranks;   /* NULL if there are no others. */
    double start;
    double earlier_seconds; /* In the ledger at the start. */
    double next_save;
    bool has_announced, has_warned, has_warned_of_bound, has_warned_of_memory;
    bool has_save_failed; /* The last that was tried. */
} supervisor;

static double elapsed(const supervisor *self)
{
    return machine_seconds() - self->start;
}

/* Time in launches, which leaves out building the kernels. */
static double working_seconds(const supervisor *self)
{
    double seconds = 0;
    for (size_t i = 0; i < MAX_STAGES; i++)
        seconds += self->scheduler.paces[i].busy_seconds;
    return seconds / (double)self->scheduler.worker_count;
}

static json_t *snapshot(supervisor *self)
{
    self->scheduler.state->seconds = self->earlier_seconds + elapsed(self);
    return self->scheduler.is_torn ? NULL : ledger_encode(self->scheduler.state, LEDGER_CHECKPOINT);
}

/* The run goes on after a failure, and the next save tries again. */
static void save_if_due(supervisor *self)
{
    const double before = elapsed(self);
    if (!self->file || before < self->next_save)
        return;
    thread_pool_lock(self->threads);
    json_t *contents = snapshot(self);
    thread_pool_unlock(self->threads);
    const bool has_failed = checkpoint_save(self->ctx, self->file, contents) != POLYA_OK;
    if (has_failed && !self->has_save_failed)
        context_notify(self->ctx, POLYA_NOTICE_WARNING,
                       "%s. The run goes on, and tries again to save its checkpoint",
                       self->ctx->why.text);
    if (!has_failed && self->has_save_failed)
        context_notify(self->ctx, POLYA_NOTICE_WARNING, "the checkpoint is saved again");
    self->has_save_failed = has_failed;

    const double affordable = (elapsed(self) - before) / SAVE_SHARE;
    const double interval = fmax(fmin(before, STEADY_SAVE_SECONDS), affordable);
    self->next_save = elapsed(self) + fmin(interval, SLOWEST_SAVE_SECONDS);
}

/* A lower bound comes first if tasks are slow to end. A projection may then follow it. */
static void warn_if_long(supervisor *self, outlook view, double worked)
{
    bool *has_warned = view.is_lower_bound ? &self->has_warned_of_bound : &self->has_warned;
    if (*has_warned || self->has_warned || view.least_seconds_left <= HOUR_SECONDS ||
        worked < (view.is_lower_bound ? SHORTEST_SAMPLE_SECONDS : ANNOUNCE_SECONDS))
        return;
    *has_warned = true;
    context_notify(self->ctx, POLYA_NOTICE_WARNING, "this will take over an hour: %s %s%s",
                   view.is_lower_bound ? "at least" : "about",
                   phrase_for_seconds(view.least_seconds_left).text,
                   self->file || view.has_long_tasks
                       ? ""
                       : ADVICE(". With " CHECKPOINT_SETTING " it can be stopped and resumed, and "
                                "with " SHARD_SETTING " it can be spread over machines"));
}

static void warn_if_short_of_memory(supervisor *self, outlook view)
{
    if (self->has_warned_of_memory || !view.is_short_of_memory)
        return;
    self->has_warned_of_memory = true;
    context_notify(self->ctx, POLYA_NOTICE_WARNING,
                   "a table of this count does not fit in memory, so it is split, which may take "
                   "many times as long" ADVICE("; raise " MEMORY_SETTING " if there is more"));
}

static void report(supervisor *self, outlook view, double worked)
{
    if (!self->has_announced && worked >= ANNOUNCE_SECONDS) {
        self->has_announced = true;
        for (size_t i = 0; i < self->devices->count && self->devices->items[i]; i++)
            context_notify(self->ctx, POLYA_NOTICE_INFO, "running on device %u (%s)",
                           device_number(self->devices->items[i]),
                           device_name(self->devices->items[i]));
    }
    context_report_progress(self->ctx, view.fraction, view.seconds_left);
}

static void report_shares(const supervisor *self)
{
    for (size_t i = 0; i < self->devices->count; i++) {
        uint64_t tasks = 0;
        for (size_t j = 0; j < self->scheduler.state->stage_count; j++)
            tasks += self->scheduler.paces[j].workers[i].finished;
        context_notify(self->ctx, POLYA_NOTICE_INFO, "device %u did %ju tasks",
                       device_number(self->devices->items[i]), (uintmax_t)tasks);
    }
}

static bool is_sample_enough(outlook view, double worked)
{
    if (view.is_lower_bound && view.least_seconds_left > AGES_SECONDS)
        return worked >= ANNOUNCE_SECONDS;
    if (view.seconds_left < 0)
        return worked >= LONGEST_WAIT_SECONDS;
    const double wanted =
        view.tasks_sampled >= SAMPLE_TASKS ? SHORTEST_SAMPLE_SECONDS : LONGEST_SAMPLE_SECONDS;
    return worked >= wanted;
}

/* Returns false once the run is over, or has failed. */
static bool pass_tick(supervisor *self, polya_status *status)
{
    bool is_over = false;
    if (!self->ranks)
        return !thread_pool_wait(self->threads, TICK_SECONDS);
    *status = coordinator_serve(self->ranks, &is_over, TICK_SECONDS);
    return *status == POLYA_OK && !is_over;
}

static polya_status watch(supervisor *self, run_mode mode)
{
    polya_status status = POLYA_OK;
    while (status == POLYA_OK && pass_tick(self, &status)) {
        thread_pool_lock(self->threads);
        const outlook view = schedule_outlook(&self->scheduler);
        const double worked = working_seconds(self);
        thread_pool_unlock(self->threads);

        warn_if_short_of_memory(self, view);
        if (mode == RUN_SAMPLE && is_sample_enough(view, worked))
            break;
        if (mode == RUN_ALOUD && self->advice && worked >= ANNOUNCE_SECONDS &&
            view.seconds_left > DAY_SECONDS)
            return FAIL(&self->ctx->why, POLYA_ELIMIT,
                        "this would take about %s: %s" ADVICE(
                            ". Or run it all the same, with " CHECKPOINT_SETTING " or in shards"),
                        phrase_for_seconds(view.seconds_left).text, self->advice);
        if (mode == RUN_ALOUD || mode == RUN_ROUND)
            report(self, view, worked);
        if (mode == RUN_ALOUD)
            warn_if_long(self, view, worked);
        status = context_check_canceled(self->ctx);
        if (status == POLYA_OK)
            save_if_due(self);
    }
    return status;
}

/* A device's failure comes first, but for a build that the signal behind a cancel has ruined. */
static polya_status stop_devices(supervisor *self, uint64_t *memory, polya_status status)
{
    const fault earlier = self->ctx->why;
    const polya_status device_status = launch_loop_stop(&self->ctx->why, self->loop);
    *memory = launch_loop_memory(self->loop);
    launch_loop_free(self->loop);
    if (device_status != POLYA_OK && (device_status != POLYA_EDEVICE || status != POLYA_ECANCELED))
        return device_status;
    self->ctx->why = earlier;
    return status;
}

/* A run that is cut short saves before it waits for its devices, since one may be building a
 * kernel, or never answer. */
static void save_if_cut_short(supervisor *self, polya_status status)
{
    polya_context *ctx = self->ctx;
    thread_pool_lock(self->threads);
    const bool is_cut_short = status != POLYA_OK || !ledger_is_complete(self->scheduler.state);
    json_t *contents = is_cut_short ? snapshot(self) : NULL;
    thread_pool_unlock(self->threads);
    if (!is_cut_short)
        return;
    const fault earlier = ctx->why;
    self->has_save_failed = checkpoint_save_last(ctx, self->file, contents) != POLYA_OK;
    if (self->has_save_failed)
        context_notify(ctx, POLYA_NOTICE_WARNING, "%s", ctx->why.text);
    ctx->why = earlier;
    ctx->has_unsaved_work = false;
}

/* Adds the last launches. A failure must not hide an earlier one, nor throw away a finished count.
 */
static polya_status save_at_end(supervisor *self, polya_status status)
{
    polya_context *ctx = self->ctx;
    const fault earlier = ctx->why;
    const bool is_saved = checkpoint_save(ctx, self->file, snapshot(self)) == POLYA_OK;
    if (!is_saved && status == POLYA_OK)
        context_notify(ctx, POLYA_NOTICE_WARNING, "%s", ctx->why.text);
    ctx->why = earlier;
    ctx->has_unsaved_work = false;
    if (status == POLYA_OK)
        return status;
    if (is_saved || !self->has_save_failed) {
        fault_append(&ctx->why, ". The same command resumes from the checkpoint");
        return status;
    }
    fault_append(&ctx->why, ", and the checkpoint could not be saved");
    return status == POLYA_ECANCELED ? POLYA_EIO : status;
}

static polya_status note_devices(fault *why, ledger *state, const device_list *devices)
{
    for (size_t i = 0; i < devices->count; i++)
        if (devices->items[i] && !ledger_note_device(state, device_name(devices->items[i])))
            return OUT_OF_MEMORY(why);
    return POLYA_OK;
}

polya_status supervise(polya_context *ctx, run_summary *summary, ledger *state, const plan *work,
                       const device_list *devices, bool uses_cluster, const checkpoint *file,
                       run_mode mode)
{
    const uint32_t other_ranks = uses_cluster && ctx->cluster.rank == 0 && ctx->cluster.ranks > 0
                                     ? ctx->cluster.ranks - 1
                                     : 0;
    supervisor self = {.ctx = ctx,
                       .devices = devices,
                       .file = file,
                       .advice = file || state->share.count > 1 ? NULL : work->advice,
                       .start = machine_seconds(),
                       .earlier_seconds = state->seconds,
                       .next_save = FIRST_SAVE_SECONDS};
    polya_status status = context_check_canceled(ctx);
    if (status == POLYA_OK)
        status = note_devices(&ctx->why, state, devices);
    if (status == POLYA_OK)
        status = schedule_start(&ctx->why, &self.scheduler, state, devices->count + other_ranks);
    if (status == POLYA_OK)
        schedule_weigh(&self.scheduler, work);
    if (status == POLYA_OK)
        status = launch_loop_new(&ctx->why, &self.loop, &self.scheduler.base, work, devices,
                                 context_memory(ctx));
    if (status == POLYA_OK)
        status = launch_loop_start(&ctx->why, self.loop);
    if (status != POLYA_OK) {
        launch_loop_free(self.loop);
        schedule_clear(&self.scheduler);
        return status;
    }

    self.threads = launch_loop_threads(self.loop);
    if (other_ranks > 0)
        status = coordinator_start(ctx, &self.ranks, &self.scheduler, self.threads);
    ctx->has_unsaved_work = file != NULL;
    if (status == POLYA_OK)
        status = watch(&self, mode);
    if (file)
        save_if_cut_short(&self, status);
    if (status == POLYA_OK && self.ranks)
        coordinator_report(self.ranks);
    coordinator_free(self.ranks);
    status = stop_devices(&self, &summary->memory, status);
    summary->view = schedule_outlook(&self.scheduler);
    summary->working_seconds = working_seconds(&self);
    summary->seconds = elapsed(&self);
    state->seconds = self.earlier_seconds + summary->seconds;

    if (status == POLYA_OK && mode != RUN_SAMPLE && !ledger_is_complete(state))
        status = FAIL(&ctx->why, POLYA_ECHECK, "the run ended with tasks unfinished");
    if (status == POLYA_OK && (mode == RUN_ALOUD || mode == RUN_ROUND))
        context_report_progress(ctx, 1, 0);
    if (status == POLYA_OK && self.has_announced && devices->count > 1)
        report_shares(&self);
    if (file)
        status = save_at_end(&self, status);
    schedule_clear(&self.scheduler);
    return status;
}
