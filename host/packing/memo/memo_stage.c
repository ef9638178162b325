#include "packing/memo/memo_stage.h"

#include "base/array.h"
#include "base/machine.h"
#include "base/text.h"
#include "packing/memo/classes.h"
#include "packing/memo/order.h"
#include "packing/memo/sweeper.h"
#include "packing/memo/trial.h"

#include <math.h>
#include <stdlib.h>

/* For the progress: a layer has about 2^(this * width) states. */
static const double USUAL_DENSITY = 0.8;

typedef struct {
    sweep *rules;
    uint32_t class_size;
    bool is_known;
    mpz_t kept; /* By one symmetry, if it is known. */
} memo_task;

typedef struct {
    memo_task tasks[ORIENTATION_COUNT];
    double weights[ORIENTATION_COUNT];
    uint32_t task_count, group_order;
} memo_plan;

typedef struct {
    executor base;
    fault *why;
    const memo_plan *of;
    device *on;
    uint64_t memory;

    uint64_t task;
    bool is_sweeping;
    sweeper run;
    double progress; /* Of the task, as last reported. */
} memo_executor;

static polya_status sweep_for_a_launch(memo_executor *self)
{
    sweeper *run = &self->run;
    const double start = machine_seconds();
    polya_status status = POLYA_OK;
    if (!self->is_sweeping)
        status =
            sweeper_open(self->why, run, self->of->tasks[self->task].rules, self->on, self->memory);
    self->is_sweeping = true;
    while (status == POLYA_OK && !run->is_finished) {
        status = sweeper_advance(run);
        if (status == POLYA_OK &&
            machine_seconds() - start > kernel_target_seconds(run->now.buffers.k))
            break;
    }
    if (status == POLYA_OK)
        self->base.memory = larger(self->base.memory, layers_memory(&run->now));
    return status;
}

static polya_status finish_task(memo_executor *self, step_report *report)
{
    const memo_task *task = &self->of->tasks[self->task];
    mpz_t value;
    mpz_init(value);
    mpz_mul_ui(value, task->is_known ? task->kept : self->run.count, task->class_size);
    const bool has_memory = sums_add(&report->gained, MEMO_SUM_KEY, value);
    mpz_clear(value);
    if (self->is_sweeping)
        sweeper_close(&self->run);
    self->is_sweeping = false;
    self->progress = 0;
    report->finished_count = 1;
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(self->why);
}

static polya_status step(executor *base, step_report *report, const uint64_t *tasks, size_t count)
{
    memo_executor *self = (memo_executor *)base;
    report->finished = &self->task;
    if (count == 0 && !self->is_sweeping)
        return POLYA_OK;
    self->task = count > 0 ? tasks[0] : self->task;
    const bool is_known = self->of->tasks[self->task].is_known;
    const polya_status status = is_known ? POLYA_OK : sweep_for_a_launch(self);
    if (status != POLYA_OK)
        return status;

    const double progress = is_known ? 1 : sweeper_progress(&self->run);
    report->weight_done = (progress - self->progress) * self->of->weights[self->task];
    report->is_short_of_memory = !is_known && self->run.has_split;
    self->progress = progress;
    const bool is_finished = is_known || self->run.is_finished;
    report->under_way = !is_finished;
    base->task_room = is_finished;
    return is_finished ? finish_task(self, report) : POLYA_OK;
}

static void close_executor(executor *base)
{
    memo_executor *self = (memo_executor *)base;
    if (self->is_sweeping)
        sweeper_close(&self->run);
    free(self);
}

static polya_status open_executor(fault *why, executor **opened, const stage *of, device *on,
                                  uint64_t memory)
{
    const memo_plan *all = *(memo_plan **)of->data;
    for (const memo_task *task = all->tasks; task < all->tasks + all->task_count; task++)
        if (!task->is_known && memory < layers_least_memory(task->rules))
            return FAIL(
                why, POLYA_ENOMEM,
                "the memory limit leaves %s for a sweep that needs %s; raise " MEMORY_SETTING,
                phrase_for_bytes(memory).text,
                phrase_for_bytes(layers_least_memory(task->rules)).text);
    memo_executor *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(why);
    *self = (memo_executor){.base = {.task_room = 1, .step = step, .close = close_executor},
                            .why = why,
                            .of = all,
                            .on = on,
                            .memory = memory};
    *opened = &self->base;
    return POLYA_OK;
}

static void free_plan(void *subject)
{
    memo_plan *all = subject;
    for (uint32_t i = 0; i < all->task_count; i++) {
        sweep_free(all->tasks[i].rules);
        mpz_clear(all->tasks[i].kept);
    }
    free(all);
}

static polya_status add_tasks(fault *why, memo_plan *made, const placement_set *all,
                              bool has_other_order)
{
    symmetry_class classes[ORIENTATION_COUNT];
    const uint32_t count = classes_find(classes, all);
    made->group_order = all->symmetry_count;
    polya_status status = POLYA_OK;
    for (uint32_t i = 0; status == POLYA_OK && i < count; i++) {
        memo_task *task = &made->tasks[made->task_count++];
        mpz_init(task->kept);
        task->class_size = classes[i].size;
        status = sweep_new(why, &task->rules, all, classes[i].symmetry, has_other_order);
        task->is_known = status == POLYA_OK && task->rules->is_empty;
    }
    return status;
}

/* Stops at the first that is too long, since a device is then opened anyway. A test of a device, or
 * of a kernel's variant, leaves all to that. */
static polya_status do_small_sweeps(polya_context *ctx, bool *are_all_known, memo_plan *made)
{
    const bool tests_device = ctx->tested_device || ctx->tuning.options || ctx->tuning.workers > 0;
    uint64_t budget = DEVICE_WORK;
    polya_status status = POLYA_OK;
    *are_all_known = true;
    for (memo_task *task = made->tasks;
         status == POLYA_OK && *are_all_known && task < made->tasks + made->task_count; task++) {
        if (!task->is_known && !tests_device)
            status = trial_finish_sweep(&ctx->why, &task->is_known, task->kept, &budget,
                                        task->rules, context_memory(ctx));
        *are_all_known = task->is_known;
    }
    return status;
}

/* Relative to the costliest, and never 0. */
static void weigh_tasks(memo_plan *made)
{
    static const double LEAST_WEIGHT = 1e-6;
    double most = 0;
    for (uint32_t i = 0; i < made->task_count; i++)
        most = fmax(most, made->tasks[i].rules->cost);
    for (uint32_t i = 0; i < made->task_count; i++)
        made->weights[i] =
            fmax(exp2(USUAL_DENSITY * (made->tasks[i].rules->cost - most) / COST_OF_A_BIT),
                 LEAST_WEIGHT);
}

polya_status memo_add_stage(polya_context *ctx, plan *work, const placement_set *all,
                            bool has_other_order)
{
    memo_plan *made = calloc(1, sizeof *made);
    if (!made)
        return OUT_OF_MEMORY(&ctx->why);
    work->subject = made;
    work->free_subject = free_plan;
    bool are_all_known = false;
    polya_status status = add_tasks(&ctx->why, made, all, has_other_order);
    if (status == POLYA_OK)
        status = do_small_sweeps(ctx, &are_all_known, made);
    if (status != POLYA_OK)
        return status;
    weigh_tasks(made);

    memo_plan **data = malloc(sizeof(memo_plan *));
    if (!data)
        return OUT_OF_MEMORY(&ctx->why);
    *data = made;
    work->task_weights[work->stage_count] = made->weights;
    work->stages[work->stage_count++] = (stage){.name = "sweeps",
                                                .task_count = made->task_count,
                                                .data = (void *)data,
                                                .open = open_executor,
                                                .kernel = are_all_known ? NULL : SWEEP_KERNEL};
    return POLYA_OK;
}

uint32_t memo_group_order(const plan *work)
{
    return ((const memo_plan *)work->subject)->group_order;
}
