#include "sudoku/solve_stage.h"

#include "base/array.h"
#include "device/kernel.h"
#include "job/launch/batch.h"

#include "sudoku/sudoku_layout.h"

#include <stdlib.h>

/* While some lanes are idle, launches are short, so that splits soon reach them. */
enum {
    CACHE_LINE = 128,
    BATCH_CELLS = 1 << 19,
    LEAST_CLAIMED_CELLS = 1 << 14,
    FIRST_STEPS = 1 << 10,
    IDLE_LANE_STEPS = 1 << 7,
    MOST_STEPS = 1 << 21
};

typedef struct {
    batch_executor base;
    const solve_request *request;
    kernel *k;
    buffer *batch, *queues[2], *tally_buffer, *solution_buffer;
    size_t current_queue;
    sudoku_request sizes;
    sudoku_batch last; /* As the last launch left it. */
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
    }
    self->current_queue = 0;
    self->last = (sudoku_batch){.given.queued = (uint32_t)count, .lanes = 1};
    kernel_write(self->k, self->queues[0], 0, self->positions,
                 count * (1 + cells) * sizeof(uint32_t));
    return kernel_status(self->k);
}

/* Goes on with the current queue, or with the splits of the last launch if it made any. */
static sudoku_batch prepare_launch(solver *self)
{
    const sudoku_batch last = self->last;
    sudoku_batch next = {.given = self->sizes,
                         .taken = (uint32_t)smaller(last.taken, last.given.queued)};
    next.given.queued = last.given.queued;
    if (last.splits > 0) {
        self->current_queue = !self->current_queue;
        next.given.queued = last.splits;
        next.taken = 0;
    }
    if (last.busy + next.given.queued - next.taken < last.lanes * kernel_workers(self->k))
        next.given.steps = (uint32_t)smaller(IDLE_LANE_STEPS, next.given.steps);
    next.given.keeps_solutions = self->request->solutions != NULL;
    kernel_set_buffer(self->k, 1, self->queues[self->current_queue]);
    kernel_set_buffer(self->k, 2, self->queues[!self->current_queue]);
    return next;
}

/* A worker finds at most one solution a lane and step, so a launch's tallies stay below 2^32. */
static polya_status launch(solver *self, sudoku_batch *batch, uint32_t was_busy)
{
    const uint32_t was_taken = batch->taken;
    const size_t count = self->base.task_count;
    const uint64_t limit = self->request->limit;
    uint64_t *counts = self->request->counts + self->base.tasks[0];
    for (size_t i = 0; i < count; i++)
        self->tallies[i] = (sudoku_tally){0, (uint32_t)smaller(limit - counts[i], UINT32_MAX)};
    kernel_write(self->k, self->tally_buffer, 0, self->tallies, count * sizeof(sudoku_tally));
    const bool is_full_length = batch->given.steps == self->sizes.steps;
    const double seconds = kernel_launch(self->k, self->batch, batch, sizeof *batch);
    if (kernel_read(self->k, self->tallies, self->tally_buffer, count * sizeof(sudoku_tally)) !=
        POLYA_OK)
        return kernel_status(self->k);
    const uint64_t begun = smaller(batch->taken, batch->given.queued) - was_taken;
    if (batch->splits > self->base.most_tasks || batch->lanes == 0 ||
        was_busy + begun != (uint64_t)batch->finished + batch->busy)
        return kernel_fail_nonsense(self->k);
    for (size_t i = 0; i < count; i++)
        counts[i] += smaller(self->tallies[i].found, limit - counts[i]);
    if (is_full_length && batch->busy > 0)
        self->sizes.steps = kernel_next_size(
            self->k, self->sizes.steps, seconds,
            (uint32_t)smaller(MOST_STEPS, UINT32_MAX / NINE_LANES / kernel_workers(self->k)));
    return POLYA_OK;
}

static polya_status advance(batch_executor *base, bool *is_finished, sums *gained)
{
    (void)gained;
    solver *self = (solver *)base;
    const solve_request *request = self->request;
    const uint32_t was_busy = self->last.busy;
    self->last = prepare_launch(self);
    const polya_status status = launch(self, &self->last, was_busy);
    *is_finished = self->last.busy == 0 && self->last.taken >= self->last.given.queued;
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

static polya_status allocate(solver *self, uint64_t memory)
{
    const box_shape box = self->request->box;
    const size_t cells = grid_cells(box);
    const size_t position_bytes = (1 + cells) * sizeof(uint32_t);
    const size_t puzzle_bytes = 3 * position_bytes + cells + 2 * sizeof(sudoku_tally);
    const size_t state_bytes = cells == NINE_CELLS
                                   ? sizeof(nines_worker)
                                   : sizeof(sudoku_worker) + (cells + 3) * cells * sizeof(uint32_t);
    const size_t stride = (state_bytes / CACHE_LINE + 1) * CACHE_LINE;
    const size_t splits = (size_t)SUDOKU_SPLITS * (cells == NINE_CELLS ? NINE_LANES : 1);
    const size_t shared = smaller(BATCH_CELLS / cells, memory / 2 / puzzle_bytes);
    if (kernel_choose_workers(self->k, memory, shared * puzzle_bytes,
                              stride + splits * puzzle_bytes) != POLYA_OK)
        return kernel_status(self->k);

    const size_t capacity = shared + kernel_workers(self->k) * splits;
    self->base.most_tasks = capacity;
    self->sizes = (sudoku_request){box.rows, box.columns, .steps = FIRST_STEPS,
                                   .state_stride = (uint32_t)stride};
    self->positions = calloc(capacity, position_bytes);
    self->tallies = calloc(capacity, sizeof *self->tallies);
    if (!self->positions || !self->tallies)
        return OUT_OF_MEMORY(self->base.why);
    self->batch = kernel_new_argument(self->k, 0, NULL, sizeof(sudoku_batch));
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
    return batch_executor_finish_opening(opened, &self->base, status);
}

list_plan solve_list_plan(solve_request *request)
{
    const char *name = grid_cells(request->box) == NINE_CELLS ? "solve_nines" : "solve_sudoku";
    return (list_plan){{"puzzles", 0, request, open_solver, name},
                       .is_batched = true,
                       .least_claim = LEAST_CLAIMED_CELLS / grid_cells(request->box)};
}
