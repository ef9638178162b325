#include "generate/attempt_stage.h"

#include "base/array.h"
#include "device/kernel.h"
#include "job/launch/batch.h"

#include <stdlib.h>

enum {
    CACHE_LINE = 128,
    GPU_ITEMS_PER_UNIT = 384,
    ATTEMPTS_PER_GPU_LANE = 16, /* In a batch, at whose end lanes fall idle. */
    ATTEMPTS_PER_CPU_LANE = 64,
    LEAST_CLAIM = 256,
    FIRST_ROUNDS = 1 << 10,
    SLICE_ROUNDS = 1 << 7,
    MOST_ROUNDS = 1 << 19
};

typedef struct {
    batch_executor base;
    const generate_request *request;
    kernel *k;
    buffer *control_buffer, *record_buffer;
    generate_control control; /* As the last launch left it. */
    uint32_t rounds;          /* Of a launch. */
    uint32_t state_stride;
    attempt_record *records;
    size_t given, ready; /* The records before these places were passed on, and are complete. */
} attempter;

static polya_status load_cores(batch_executor *base)
{
    attempter *self = (attempter *)base;
    for (size_t i = 0; i < base->task_count; i++) {
        request_draw_core(self->records[i].digits, self->request, base->tasks[i]);
        self->records[i].outcome = ATTEMPT_OPEN;
    }
    self->control = (generate_control){0};
    self->given = self->ready = 0;
    kernel_write(self->k, self->record_buffer, 0, self->records,
                 base->task_count * sizeof *self->records);
    return kernel_status(self->k);
}

static polya_status launch(attempter *self)
{
    const generate_control last = self->control;
    generate_control *control = &self->control;
    const uint64_t first = self->base.tasks[0];
    const uint32_t further_slices = (self->rounds - 1) / SLICE_ROUNDS;
    *control = (generate_control){
        .work = {.queued = (uint32_t)self->base.task_count,
                 .taken = last.work.taken,
                 .finished = last.work.finished,
                 .slices_left = (int32_t)(further_slices * kernel_workers(self->k)),
                 .worker_slices = further_slices,
                 .slice_steps = self->rounds / (further_slices + 1),
                 .state_stride = self->state_stride},
        .first_number = {(uint32_t)first, (uint32_t)(first >> 32)}};
    const double seconds = kernel_launch(self->k, self->control_buffer, control, sizeof *control);
    control->work.taken = (uint32_t)smaller(control->work.taken, self->base.task_count);
    if (control->work.taken == 0 || control->work.taken != control->work.finished + control->busy)
        return kernel_fail_nonsense(self->k);
    if (control->busy > 0)
        self->rounds = kernel_next_size(self->k, self->rounds, seconds, MOST_ROUNDS);
    return kernel_status(self->k);
}

static bool is_possible(const attempt_record *record, const generate_request *request)
{
    uint32_t clues = 0;
    bool has_only_digits = true;
    for (uint32_t cell = 0; cell < request->shared.cells; cell++) {
        clues += record->digits[cell] != 0;
        has_only_digits &= record->digits[cell] <= request->shared.side;
    }
    if (record->outcome == ATTEMPT_FAILED)
        return request->shared.has_core;
    return record->outcome == ATTEMPT_FOUND && has_only_digits &&
           (request->shared.has_core ? clues == request->clues : clues > 0);
}

/* Records are passed on as soon as those before them are, since the reader may need only a few. */
static polya_status advance(batch_executor *base, bool *is_finished, sums *gained)
{
    (void)gained;
    attempter *self = (attempter *)base;
    const work_queue *work = &self->control.work;
    attempt_record *records = self->records;
    if (launch(self) != POLYA_OK || work->taken < self->ready ||
        kernel_read_from(self->k, records + self->ready, self->record_buffer,
                         self->ready * sizeof *records,
                         (work->taken - self->ready) * sizeof *records) != POLYA_OK)
        return kernel_fail_nonsense(self->k);
    for (; self->ready < work->taken && records[self->ready].outcome != ATTEMPT_OPEN; self->ready++)
        if (!is_possible(&records[self->ready], self->request))
            return kernel_fail_nonsense(self->k);
    *is_finished = self->ready == base->task_count;
    const bool has_lost_records = self->control.busy == 0 && !*is_finished;
    return has_lost_records ? kernel_fail_nonsense(self->k) : POLYA_OK;
}

static const uint8_t *next_records(batch_executor *base, size_t *length)
{
    attempter *self = (attempter *)base;
    const attempt_record *first = self->records + self->given;
    *length = (self->ready - self->given) * sizeof *first;
    self->given = self->ready;
    return *length > 0 ? (const uint8_t *)first : NULL;
}

static void clear_attempter(batch_executor *base)
{
    attempter *self = (attempter *)base;
    kernel_close(self->k);
    free(self->records);
}

static polya_status allocate(attempter *self, uint64_t memory)
{
    const puzzle_request *shared = &self->request->shared;
    const bool is_for_cpu = kernel_is_for_cpu(self->k);
    size_t lanes = 1;
    size_t state_bytes = sizeof(small_grid_worker);
    if (shared->cells == NINE_CELLS) {
        lanes = is_for_cpu ? NINE_LANES : 1;
        state_bytes = is_for_cpu ? sizeof(vector_nines_worker) : sizeof(packed_nines_worker);
    }
    const size_t stride = ((state_bytes + lanes * sizeof(attempt)) / CACHE_LINE + 1) * CACHE_LINE;
    const size_t tasks = is_for_cpu ? NINE_LANES * ATTEMPTS_PER_CPU_LANE : ATTEMPTS_PER_GPU_LANE;
    const size_t task_bytes = 3 * sizeof(attempt_record); /* Here, on the device, and as read. */
    kernel_fill_units(self->k, GPU_ITEMS_PER_UNIT);
    if (kernel_choose_workers(self->k, memory, 0, stride + tasks * task_bytes) != POLYA_OK)
        return kernel_status(self->k);

    const size_t workers = kernel_workers(self->k);
    self->base.most_tasks = workers * tasks;
    self->rounds = FIRST_ROUNDS;
    self->state_stride = (uint32_t)stride;
    self->records = calloc(workers * tasks, sizeof *self->records);
    if (!self->records)
        return OUT_OF_MEMORY(self->base.why);
    self->control_buffer = kernel_new_argument(self->k, 0, NULL, sizeof(generate_control));
    kernel_new_argument(self->k, 1, shared, sizeof *shared);
    self->record_buffer =
        kernel_new_argument(self->k, 2, NULL, workers * tasks * sizeof *self->records);
    kernel_new_argument(self->k, 3, NULL, workers * stride);
    return kernel_status(self->k);
}

static polya_status open_attempter(fault *why, executor **opened, const stage *of, device *on,
                                   uint64_t memory)
{
    static const batch_methods methods = {load_cores, advance, next_records, clear_attempter};
    attempter *self = batch_executor_new(why, sizeof *self, &methods);
    if (!self)
        return OUT_OF_MEMORY(why);
    self->request = of->data;
    polya_status status = kernel_open(why, &self->k, on, of->kernel);
    if (status == POLYA_OK)
        status = allocate(self, memory);
    return batch_executor_finish_opening(opened, &self->base, status);
}

list_plan attempt_list_plan(generate_request *request, uint64_t attempt_count)
{
    const char *name = request->shared.cells == NINE_CELLS ? "generate_nines" : "generate_small";
    return (list_plan){{"attempts", attempt_count, request, open_attempter, name},
                       .is_batched = true,
                       .least_claim = LEAST_CLAIM};
}
