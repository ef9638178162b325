#include "job/launch/pool.h"

#include "base/array.h"
#include "device/kernel.h"
#include "job/shuffle.h"

#include "common/task_pool_layout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 128,
    /* A worker's fair share of a launch, in slices; it may take twice that. */
    FAIR_SLICES = 64,
    FIRST_SLICE_STEPS = 4,
    MOST_SLICE_STEPS = 1 << 24,
    /* The queue has this many places for each worker, where memory allows. */
    LEAST_QUEUE_DEPTH = 16,
    ROOMY_QUEUE = 1 << 16,
    /* They differ in cost, so each worker gets several. */
    PARTS_A_WORKER = 4,
    SPLITS_A_WORKER = 4,
    RECORD_BUFFER_WORDS = 1 << 17,
    /* A place takes an entry in the queue and one in the finished list, on the host and on the
     * device, and one in the scheduler's claims and its merged ranges. */
    PLACE_BYTES = 2 * sizeof(pool_task) + 7 * sizeof(uint64_t),
};

/* The number of a split, and of every part but the first. No task's number is as high. */
static const uint64_t FRAGMENT = UINT64_MAX;

typedef struct {
    pool_layout layout;
    uint32_t team_items; /* 0 if each work-item is a worker. */
    uint32_t held_tasks; /* By one worker, at most. */
    gpu_launches on_gpu;
    max_align_t tables[];
} pool_stage;

typedef struct {
    executor base;
    fault *why;
    const stage *of;
    const pool_layout *layout;
    kernel *k;
    buffer *control_buffer, *queue_buffer, *finished_buffer, *totals_buffer, *record_buffer;

    pool_task *queue; /* Tasks that no worker has taken. */
    size_t queued, queue_capacity;
    size_t under_way; /* Like `queued`, it counts parts and splits singly. */
    size_t held_tasks;
    uint64_t *finished;
    size_t unfinished_count, finished_count; /* Of whole tasks that are yet to be reported. */
    gpu_launches shape;
    bool has_fragments;
    uint32_t first_split; /* The record buffer's halves take turns. */
    uint32_t *totals;
    uint32_t slice_steps;
    uint32_t state_stride;

    uint32_t *records;
    uint32_t next_record, record_count, record_capacity;
} pool;

static size_t totals_bytes(const pool_layout *layout)
{
    return sizeof(uint32_t) * POOL_TOTAL_LIMBS * layout->total_count;
}

static size_t record_bytes(const pool_layout *layout)
{
    return sizeof(uint32_t) * (1 + layout->record_words);
}

static uint32_t split_capacity(const pool *self)
{
    return self->shape.split_words > 0 ? SPLITS_A_WORKER * kernel_workers(self->k) : 0;
}

/* Moves the device's totals into `gained`. */
static polya_status collect_totals(pool *self, sums *gained)
{
    const size_t bytes = totals_bytes(self->layout);
    polya_status status = kernel_read(self->k, self->totals, self->totals_buffer, bytes);
    mpz_t amount;
    mpz_init(amount);
    for (uint32_t i = 0; status == POLYA_OK && i < self->layout->total_count; i++) {
        mpz_import(amount, POOL_TOTAL_LIMBS, -1, sizeof(uint32_t), 0, 0,
                   self->totals + (size_t)i * POOL_TOTAL_LIMBS);
        if (mpz_sgn(amount) == 0)
            continue;
        char key[SUM_KEY_SIZE];
        self->layout->name_total(key, i);
        if (!sums_add(gained, key, amount))
            status = OUT_OF_MEMORY(self->why);
    }
    mpz_clear(amount);
    memset(self->totals, 0, bytes);
    kernel_write(self->k, self->totals_buffer, 0, self->totals, bytes);
    return status != POLYA_OK ? status : kernel_status(self->k);
}

/* Takes in the `count` places that the launch has finished, and reports what is whole. */
static polya_status collect(pool *self, step_report *report, size_t count)
{
    const uint64_t *numbers = self->finished + self->finished_count;
    if (kernel_read(self->k, self->finished + self->finished_count, self->finished_buffer,
                    count * sizeof *numbers) != POLYA_OK)
        return kernel_status(self->k);
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] == FRAGMENT)
            continue;
        if (self->unfinished_count-- == 0)
            return kernel_fail_nonsense(self->k);
        self->finished[self->finished_count++] = numbers[i];
    }
    const bool is_idle = self->queued + self->under_way == 0;
    if (is_idle && self->unfinished_count > 0)
        return kernel_fail_nonsense(self->k);

    report->finished = self->finished;
    self->has_fragments &= !is_idle;
    if (self->has_fragments) {
        report->under_way = self->unfinished_count + self->finished_count;
        self->base.task_room = 0;
        return POLYA_OK;
    }
    report->under_way = self->under_way;
    report->finished_count = self->finished_count;
    self->finished_count = 0;
    return collect_totals(self, &report->gained);
}

static void queue_tasks(pool *self, const uint64_t *tasks, size_t count, bool may_be_more)
{
    self->unfinished_count += count;
    const size_t fitting =
        (size_t)PARTS_A_WORKER * kernel_workers(self->k) / larger(self->unfinished_count, 1);
    const uint16_t parts =
        (uint16_t)(may_be_more ? 1 : larger(smaller(fitting, self->shape.most_parts), 1));
    self->has_fragments |= count > 0 && parts > 1;
    for (size_t i = 0; i < count; i++)
        for (uint16_t part = 0; part < parts; part++)
            self->queue[self->queued++] =
                (pool_task){.number = part == 0 ? tasks[i] : FRAGMENT,
                            .unit = shuffle(tasks[i], self->of->task_count),
                            .part = part,
                            .parts = parts};
}

/* The queue is empty, so no split in the other half of the buffer is still needed. */
static void queue_splits(pool *self, size_t count)
{
    for (size_t i = 0; i < count; i++)
        self->queue[self->queued++] = (pool_task){
            .number = FRAGMENT, .unit = self->first_split + i, .parts = 1, .is_split = true};
    self->first_split = split_capacity(self) - self->first_split;
    self->has_fragments = true;
}

/* Steers the next launch towards the target time. A launch that ran short of tasks while more
 * were to be had says nothing of the device's speed, and gets a longer queue instead. */
static void retune(pool *self, size_t taken, bool was_starved, double seconds)
{
    const double ratio = kernel_growth(self->k, seconds);
    if (ratio < 1 || !was_starved)
        self->slice_steps = kernel_next_size(self->k, self->slice_steps, seconds, MOST_SLICE_STEPS);

    const double foreseen = (double)taken * fmax(ratio, 1) * 2 + kernel_workers(self->k);
    const size_t wanted = smaller((size_t)foreseen, self->queue_capacity);
    self->base.task_room = wanted > self->queued ? wanted - self->queued : 0;
}

static double launch(pool *self, pool_control *control, uint32_t slices, bool may_split)
{
    *control = (pool_control){.work = {.queued = (uint32_t)self->queued,
                                       .slices_left = (int32_t)(slices * kernel_workers(self->k)),
                                       .worker_slices = 2 * slices,
                                       .slice_steps = self->slice_steps,
                                       .state_stride = self->state_stride},
                              .record_words = self->layout->record_words,
                              .record_capacity = self->record_capacity,
                              .head = (uint32_t)self->base.head,
                              .is_head_only = self->base.is_head_only,
                              .split_words = self->shape.split_words,
                              .first_split = self->first_split,
                              .split_capacity = may_split ? split_capacity(self) : 0};
    kernel_write(self->k, self->queue_buffer, 0, self->queue, self->queued * sizeof(pool_task));
    return kernel_launch(self->k, self->control_buffer, control, sizeof *control);
}

static polya_status step(executor *base, step_report *report, const uint64_t *tasks, size_t count)
{
    pool *self = (pool *)base;
    const bool may_be_more = count == base->task_room && !self->has_fragments;
    queue_tasks(self, tasks, count, may_be_more);

    pool_control control;
    const double seconds = launch(self, &control, FAIR_SLICES, !may_be_more);
    if (kernel_status(self->k) != POLYA_OK)
        return kernel_status(self->k);
    const size_t taken = smaller(control.work.taken, self->queued);
    if (control.work.slices_left >= (int32_t)(FAIR_SLICES * kernel_workers(self->k)) ||
        (control.split_count > 0 && taken < self->queued) ||
        control.work.finished > self->under_way + taken ||
        self->under_way + taken - control.work.finished >
            self->held_tasks * kernel_workers(self->k))
        return kernel_fail_nonsense(self->k);

    self->under_way += taken - control.work.finished;
    self->queued -= taken;
    memmove(self->queue, self->queue + taken, self->queued * sizeof(pool_task));
    if (control.split_count > 0)
        queue_splits(self, smaller(control.split_count, split_capacity(self)));
    /* A listing launch also ends early when its buffer fills, or its first task is done. */
    const bool was_cut_short =
        self->record_capacity > 0 && control.work.slices_left > 0 &&
        (control.work.finished > 0 || control.record_count >= self->record_capacity);
    retune(self, taken,
           was_cut_short || control.split_count > 0 || (may_be_more && self->queued == 0), seconds);
    self->next_record = 0;
    self->record_count = (uint32_t)smaller(control.record_count, self->record_capacity);
    kernel_read(self->k, self->records, self->record_buffer,
                self->record_count * record_bytes(self->layout));
    return collect(self, report, control.work.finished);
}

/* A record comes after the low word of its task, which is less than 2^32 beyond the head. */
static bool next_records(executor *base, record_run *run)
{
    pool *self = (pool *)base;
    if (self->next_record == self->record_count)
        return false;
    const size_t words = self->layout->record_words;
    const uint32_t *record = self->records + self->next_record++ * (1 + words);
    *run = (record_run){base->head + (record[0] - (uint32_t)base->head),
                        (const uint8_t *)(record + 1), words * sizeof *record};
    return true;
}

static void close_pool(executor *base)
{
    pool *self = (pool *)base;
    kernel_close(self->k);
    free(self->queue);
    free(self->finished);
    free(self->totals);
    free(self->records);
    free(self);
}

static polya_status allocate(pool *self, uint64_t memory)
{
    const pool_layout *layout = self->layout;
    const size_t state_bytes =
        self->shape.state_bytes > 0 ? self->shape.state_bytes : layout->state_bytes;
    self->state_stride = (uint32_t)((state_bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
    self->record_capacity =
        layout->record_words > 0 ? RECORD_BUFFER_WORDS / layout->record_words + 1 : 0;
    const size_t all_record_bytes = self->record_capacity * record_bytes(layout);
    const uint64_t shared =
        2 * (sizeof(pool_control) + layout->table_bytes + totals_bytes(layout) + all_record_bytes);
    const size_t split_bytes = sizeof(uint32_t) * self->shape.split_words * 2 * SPLITS_A_WORKER;
    const uint64_t each =
        self->state_stride + (self->held_tasks + LEAST_QUEUE_DEPTH) * PLACE_BYTES + split_bytes;
    if (kernel_choose_workers(self->k, memory, shared, each) != POLYA_OK)
        return kernel_status(self->k);

    const size_t workers = kernel_workers(self->k);
    const uint64_t spare_places =
        smaller((memory - shared - workers * each) / PLACE_BYTES, ROOMY_QUEUE);
    self->queue_capacity = workers * LEAST_QUEUE_DEPTH + spare_places;
    self->base.memory = shared + workers * each + spare_places * PLACE_BYTES;
    self->base.task_room = workers * LEAST_QUEUE_DEPTH;

    const size_t finished_bytes =
        (self->queue_capacity + workers * self->held_tasks) * sizeof(uint64_t);
    self->queue = malloc(self->queue_capacity * sizeof(pool_task));
    self->finished = malloc(2 * finished_bytes); /* Those held back, and a launch's. */
    self->totals = malloc(totals_bytes(layout));
    self->records = malloc(all_record_bytes + 1);
    if (!self->queue || !self->finished || !self->totals || !self->records)
        return OUT_OF_MEMORY(self->why);

    self->control_buffer = kernel_new_argument(self->k, 0, NULL, sizeof(pool_control));
    self->queue_buffer =
        kernel_new_argument(self->k, 1, NULL, self->queue_capacity * sizeof(pool_task));
    self->finished_buffer = kernel_new_argument(self->k, 2, NULL, finished_bytes);
    self->totals_buffer = kernel_new_argument(self->k, 3, NULL, totals_bytes(layout));
    kernel_new_argument(self->k, 4, NULL, workers * self->state_stride);
    self->record_buffer =
        kernel_new_argument(self->k, 5, NULL, all_record_bytes + workers * split_bytes);
    kernel_new_argument(self->k, 6, pool_tables(self->of), layout->table_bytes);

    /* Some drivers finish compiling at the first launch, so it is an idle one, and not timed. */
    pool_control control;
    launch(self, &control, 0, false);
    return kernel_status(self->k);
}

static void shape_launches(pool *self, const pool_stage *data)
{
    if (!kernel_is_for_cpu(self->k))
        self->shape = data->on_gpu;
    const uint32_t team_items =
        self->shape.team_items > 0 ? self->shape.team_items : data->team_items;
    if (team_items > 0)
        kernel_form_teams(self->k, team_items);
    self->held_tasks = larger(data->held_tasks, self->shape.held_tasks);
    if (self->shape.items_per_unit > 0)
        kernel_fill_units(self->k, self->shape.items_per_unit);
    if (self->layout->record_words > 0)
        self->shape.most_parts = self->shape.split_words = 0;
}

polya_status pool_open_executor(fault *why, executor **opened, const stage *of, device *on,
                                uint64_t memory)
{
    const pool_stage *data = of->data;
    pool *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(why);
    *self = (pool){.base = {.step = step, .close = close_pool, .next_records = next_records},
                   .why = why,
                   .of = of,
                   .layout = pool_layout_of(of),
                   .slice_steps = FIRST_SLICE_STEPS};
    polya_status status = kernel_open(why, &self->k, on, self->layout->kernel);
    if (status == POLYA_OK) {
        shape_launches(self, data);
        status = allocate(self, memory);
    }
    if (status == POLYA_OK)
        *opened = &self->base;
    else
        close_pool(&self->base);
    return status;
}

void *pool_add_stage(plan *work, const char *name, uint64_t unit_count, pool_layout layout)
{
    pool_stage *data = calloc(1, sizeof *data + layout.table_bytes);
    if (!data)
        return NULL;
    data->layout = layout;
    data->held_tasks = 1;
    work->stages[work->stage_count++] =
        (stage){name, unit_count, data, pool_open_executor, layout.kernel};
    return data->tables;
}

void pool_use_teams(plan *work, uint32_t team_items, uint32_t held_tasks)
{
    pool_stage *data = work->stages[work->stage_count - 1].data;
    data->team_items = team_items;
    data->held_tasks = held_tasks;
}

void pool_shape_launches(plan *work, gpu_launches shape)
{
    pool_stage *data = work->stages[work->stage_count - 1].data;
    data->on_gpu = shape;
}

const void *pool_tables(const stage *of)
{
    return ((const pool_stage *)of->data)->tables;
}

const pool_layout *pool_layout_of(const stage *of)
{
    return &((const pool_stage *)of->data)->layout;
}

uint32_t pool_reserve(pool_layout *layout, size_t bytes)
{
    const size_t offset = (layout->table_bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    layout->table_bytes = offset + bytes;
    return (uint32_t)offset;
}

list_plan pool_list_plan(const stage *of)
{
    return (list_plan){*of, .record_bytes = pool_layout_of(of)->record_words * sizeof(uint32_t)};
}
