#include "sudoku/solve_stage.h"

#include "base/array.h"
#include "device/kernel.h"
#include "job/launch/batch.h"

#include "sudoku/sudoku_layout.h"

#include <stdlib.h>

enum {
    CACHE_LINE = 128,
    LEAST_CLAIMED_CELLS = 1 << 14,
    FIRST_ROUNDS = 1 << 10,
    SLICE_ROUNDS = 1 << 7, /* An idle search waits up to so long for a split. */
    MOST_ROUNDS = 1 << 21,
    NINES_ITEMS_PER_UNIT = 384,
    TEAM_ITEMS_PER_UNIT = 768,
    WARP_ITEMS = 32
};

typedef struct {
    batch_executor base;
    const solve_request *request;
    kernel *k;
    buffer *control, *queues[2], *tally_buffer, *solution_buffer;
    size_t current_queue;
    uint32_t rounds; /* Of a launch that is not cut short. */
    uint32_t state_stride;
    sudoku_control last; /* As the last launch left it. */
    uint32_t *positions;
    sudoku_tally *tallies;
} solver;

static polya_status load_puzzles(batch_executor *base)
{
    solver *self = (solver *)base;
    const solve_request *request = self->request;
    const size_t cells = grid_cells(request->box);
    const size_t count = base->task_count;
    const uint32_t digits = all_digits(grid_side(request->box));
    const uint32_t *puzzles = request->puzzles + base->tasks[0] * cells;
    for (size_t i = 0; i < count; i++) {
        uint32_t *position = self->positions + i * (1 + cells);
        *position++ = (uint32_t)i;
        for (size_t cell = 0; cell < cells; cell++)
            position[cell] = puzzles[i * cells + cell] & digits;
        request->counts[base->tasks[i]] = 0;
        self->tallies[i].setbacks = 0;
    }
    self->current_queue = 0;
    self->last = (sudoku_control){.work.queued = (uint32_t)count};
    kernel_write(self->k, self->queues[0], 0, self->positions,
                 count * (1 + cells) * sizeof(uint32_t));
    return kernel_status(self->k);
}

/* Goes on with the current queue, or with the splits of the last launch if it made any. */
static sudoku_control prepare_launch(solver *self)
{
    const solve_request *request = self->request;
    const sudoku_control last = self->last;
    const uint32_t further_slices = (self->rounds - 1) / SLICE_ROUNDS;
    sudoku_control next = {
        .work = {.queued = last.work.queued,
                 .taken = (uint32_t)smaller(last.work.taken, last.work.queued),
                 .slices_left = (int32_t)(further_slices * kernel_workers(self->k)),
                 .worker_slices = further_slices,
                 .slice_steps = self->rounds / (further_slices + 1) * ROUND_STEPS,
                 .state_stride = self->state_stride},
        .box_rows = request->box.rows,
        .box_columns = request->box.columns,
        .keeps_solutions = request->solutions != NULL,
        .most_setbacks = request->most_setbacks};
    if (last.splits > 0) {
        self->current_queue = !self->current_queue;
        next.work.queued = last.splits;
        next.work.taken = 0;
    }
    kernel_set_buffer(self->k, 1, self->queues[self->current_queue]);
    kernel_set_buffer(self->k, 2, self->queues[!self->current_queue]);
    return next;
}

/* A launch of several slices says nothing of the device's speed if its queue ran out. A worker
 * finds at most one solution a step, so the bound keeps a launch's tallies below 2^32. */
static void retune(solver *self, double seconds)
{
    const work_queue *work = &self->last.work;
    const uint64_t most = smaller(MOST_ROUNDS, UINT32_MAX / ROUND_STEPS / kernel_workers(self->k));
    if (self->last.busy > 0 && (work->taken <= work->queued || work->worker_slices == 0))
        self->rounds = kernel_next_size(self->k, self->rounds, seconds, (uint32_t)most);
}

static polya_status launch(solver *self)
{
    const uint32_t was_busy = self->last.busy;
    sudoku_control *control = &self->last;
    *control = prepare_launch(self);
    const uint32_t was_taken = control->work.taken;
    const size_t count = self->base.task_count;
    const uint64_t limit = self->request->limit;
    uint64_t *counts = self->request->counts + self->base.tasks[0];
    for (size_t i = 0; i < count; i++) {
        const uint64_t wanted = counts[i] == UNSETTLED ? 0 : smaller(limit - counts[i], UINT32_MAX);
        self->tallies[i] = (sudoku_tally){0, (uint32_t)wanted, self->tallies[i].setbacks};
    }
    kernel_write(self->k, self->tally_buffer, 0, self->tallies, count * sizeof(sudoku_tally));
    const double seconds = kernel_launch(self->k, self->control, control, sizeof *control);
    if (kernel_read(self->k, self->tallies, self->tally_buffer, count * sizeof(sudoku_tally)) !=
        POLYA_OK)
        return kernel_status(self->k);
    const uint64_t begun = smaller(control->work.taken, control->work.queued) - was_taken;
    if (control->splits > self->base.most_tasks || was_busy + begun == 0 ||
        was_busy + begun != (uint64_t)control->work.finished + control->busy)
        return kernel_fail_nonsense(self->k);
    for (size_t i = 0; i < count; i++) {
        const sudoku_tally tally = self->tallies[i];
        if (counts[i] != UNSETTLED)
            counts[i] += smaller(tally.found, limit - counts[i]);
        if (counts[i] < limit && tally.setbacks > control->most_setbacks)
            counts[i] = UNSETTLED;
    }
    retune(self, seconds);
    return POLYA_OK;
}

static polya_status advance(batch_executor *base, bool *is_finished, sums *gained)
{
    (void)gained;
    solver *self = (solver *)base;
    const solve_request *request = self->request;
    const polya_status status = launch(self);
    *is_finished = self->last.busy == 0 && self->last.work.taken >= self->last.work.queued;
    if (status != POLYA_OK || !*is_finished || !request->solutions)
        return status;
    const size_t cells = grid_cells(request->box);
    return kernel_read(self->k, request->solutions + base->tasks[0] * cells, self->solution_buffer,
                       base->task_count * cells);
}

static void clear_solver(batch_executor *base)
{
    solver *self = (solver *)base;
    kernel_close(self->k);
    free(self->positions);
    free(self->tallies);
}

typedef struct {
    size_t state_bytes;
    size_t searches;
} worker_shape;

/* On a GPU, a team for a grid that is not 9x9 has a work-item for each row, column and box. */
static worker_shape shape_workers(kernel *k, box_shape box)
{
    const size_t cells = grid_cells(box);
    if (cells == NINE_CELLS && kernel_is_for_cpu(k))
        return (worker_shape){sizeof(vector_nines_worker), NINE_LANES};
    if (cells == NINE_CELLS) {
        kernel_fill_units(k, NINES_ITEMS_PER_UNIT);
        return (worker_shape){sizeof(packed_nines_worker), 1};
    }
    if (!kernel_is_for_cpu(k)) {
        kernel_form_teams(k, (3 * grid_side(box) + WARP_ITEMS - 1) / WARP_ITEMS * WARP_ITEMS);
        kernel_fill_units(k, TEAM_ITEMS_PER_UNIT);
    }
    return (worker_shape){sizeof(sudoku_worker) + (cells + 3) * cells * sizeof(uint32_t), 1};
}

/* A queue has room for a reader's usual batch, and for the splits of all searches. So a batch that
 * fills it has a few puzzles for each search. */
static polya_status allocate(solver *self, uint64_t memory)
{
    const size_t cells = grid_cells(self->request->box);
    const size_t position_bytes = (1 + cells) * sizeof(uint32_t);
    const size_t puzzle_bytes = 3 * position_bytes + cells + 2 * sizeof(sudoku_tally);
    /* The reader's cells and marks grow with the batch too, as do a caller's copy and answers. */
    const size_t callers_bytes = 2 * position_bytes + 2 * cells + sizeof(uint64_t);
    const worker_shape shape = shape_workers(self->k, self->request->box);
    const size_t stride = (shape.state_bytes / CACHE_LINE + 1) * CACHE_LINE;
    const size_t splits = SUDOKU_SPLITS * shape.searches;
    const size_t shared = smaller(USUAL_BATCH_CELLS / cells, memory / 2 / puzzle_bytes);
    if (kernel_choose_workers(self->k, memory, shared * puzzle_bytes,
                              stride + splits * (puzzle_bytes + callers_bytes)) != POLYA_OK)
        return kernel_status(self->k);

    const size_t capacity = shared + kernel_workers(self->k) * splits;
    self->base.most_tasks = capacity;
    self->rounds = FIRST_ROUNDS;
    self->state_stride = (uint32_t)stride;
    self->positions = calloc(capacity, position_bytes);
    self->tallies = calloc(capacity, sizeof *self->tallies);
    if (!self->positions || !self->tallies)
        return OUT_OF_MEMORY(self->base.why);
    self->control = kernel_new_argument(self->k, 0, NULL, sizeof(sudoku_control));
    for (size_t i = 0; i < 2; i++)
        self->queues[i] = kernel_new_buffer(self->k, NULL, capacity * position_bytes);
    self->tally_buffer = kernel_new_argument(self->k, 3, NULL, capacity * sizeof(sudoku_tally));
    self->solution_buffer = kernel_new_argument(self->k, 4, NULL, capacity * cells);
    kernel_new_argument(self->k, 5, NULL, kernel_workers(self->k) * stride);
    return kernel_status(self->k);
}

static polya_status open_solver(fault *why, executor **opened, const stage *of, device *on,
                                uint64_t memory)
{
    static const batch_methods methods = {load_puzzles, advance, NULL, clear_solver};
    solver *self = batch_executor_new(why, sizeof *self, &methods);
    if (!self)
        return OUT_OF_MEMORY(why);
    self->request = of->data;
    polya_status status = kernel_open(why, &self->k, on, of->kernel);
    if (status == POLYA_OK)
        status = allocate(self, memory);
    if (status == POLYA_OK && !kernel_is_for_cpu(self->k))
        *self->request->gpu_puzzles += self->base.most_tasks;
    return batch_executor_finish_opening(opened, &self->base, status);
}

list_plan solve_list_plan(solve_request *request)
{
    const char *name = grid_cells(request->box) == NINE_CELLS ? "solve_nines" : "solve_sudoku";
    return (list_plan){{"puzzles", 0, request, open_solver, name},
                       .is_batched = true,
                       .least_claim = LEAST_CLAIMED_CELLS / grid_cells(request->box)};
}
