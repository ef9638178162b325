#include "sudoku/solver.h"

#include "base/array.h"
#include "base/meter.h"
#include "device/kernel.h"

#include "sudoku/sudoku_layout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* While some lanes are idle, launches are short, so that splits soon reach them. */
enum {
    CACHE_LINE = 128,
    BATCH_CELLS = 1 << 19,
    FIRST_STEPS = 1 << 10,
    IDLE_LANE_STEPS = 1 << 7,
    MOST_STEPS = 1 << 21
};

struct polya_sudoku_solver {
    polya_context *ctx;
    box_shape box;
    device *on; /* NULL for the chosen one. */
    kernel *k;  /* NULL until it is needed, and after a failure. */
    buffer *batch, *queues[2], *tally_buffer, *solution_buffer;
    sudoku_request sizes;
    uint32_t capacity; /* Of a batch. */
    uint32_t *positions;
    sudoku_tally *tallies;
    meter progress; /* The size of a search is not known. */
};

polya_status polya_sudoku_solver_new(polya_context *ctx, polya_sudoku_solver **solver,
                                     uint32_t box_rows, uint32_t box_columns)
{
    const box_shape box = {box_rows, box_columns};
    const polya_status status = box_check(&ctx->why, box);
    if (status != POLYA_OK)
        return status;
    polya_sudoku_solver *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (polya_sudoku_solver){.ctx = ctx, .box = box};
    *solver = self;
    return POLYA_OK;
}

box_shape solver_box(const polya_sudoku_solver *solver)
{
    return solver->box;
}

static void release_device(polya_sudoku_solver *self)
{
    kernel_close(self->k);
    free(self->positions);
    free(self->tallies);
    *self = (polya_sudoku_solver){.ctx = self->ctx, .box = self->box, .on = self->on};
}

void polya_sudoku_solver_free(polya_sudoku_solver *solver)
{
    if (solver)
        release_device(solver);
    free(solver);
}

static polya_status allocate(polya_sudoku_solver *self)
{
    const size_t cells = grid_cells(self->box);
    const size_t position_bytes = (1 + cells) * sizeof(uint32_t);
    const size_t puzzle_bytes = 3 * position_bytes + cells + 2 * sizeof(sudoku_tally);
    const size_t state_bytes = cells == NINE_CELLS
                                   ? sizeof(nines_worker)
                                   : sizeof(sudoku_worker) + (cells + 3) * cells * sizeof(uint32_t);
    const size_t stride = (state_bytes / CACHE_LINE + 1) * CACHE_LINE;
    const size_t splits = (size_t)SUDOKU_SPLITS * (cells == NINE_CELLS ? NINE_LANES : 1);
    const uint64_t memory = context_memory(self->ctx);
    const size_t shared = smaller(BATCH_CELLS / cells, memory / 2 / puzzle_bytes);
    if (kernel_choose_workers(self->k, memory, shared * puzzle_bytes,
                              stride + splits * puzzle_bytes) != POLYA_OK)
        return kernel_status(self->k);

    const size_t capacity = shared + kernel_workers(self->k) * splits;
    self->capacity = (uint32_t)capacity;
    self->sizes = (sudoku_request){self->box.rows, self->box.columns, .steps = FIRST_STEPS,
                                   .state_stride = (uint32_t)stride};
    self->positions = calloc(capacity, position_bytes);
    self->tallies = calloc(capacity, sizeof *self->tallies);
    if (!self->positions || !self->tallies)
        return OUT_OF_MEMORY(&self->ctx->why);
    self->batch = kernel_new_argument(self->k, 0, NULL, sizeof(sudoku_batch));
    for (size_t i = 0; i < 2; i++)
        self->queues[i] = kernel_new_buffer(self->k, NULL, capacity * position_bytes);
    self->tally_buffer = kernel_new_argument(self->k, 3, NULL, capacity * sizeof(sudoku_tally));
    self->solution_buffer = kernel_new_argument(self->k, 4, NULL, capacity * cells);
    kernel_new_argument(self->k, 5, NULL, kernel_workers(self->k) * stride);
    return kernel_status(self->k);
}

static polya_status open_device(polya_sudoku_solver *self)
{
    device_list devices = {{self->on}, 1};
    polya_status status = self->on ? POLYA_OK : device_find_chosen(self->ctx, &devices);
    if (status == POLYA_OK)
        status = kernel_open(&self->ctx->why, &self->k, devices.items[0],
                             grid_cells(self->box) == NINE_CELLS ? "solve_nines" : "solve_sudoku");
    return status != POLYA_OK ? status : allocate(self);
}

/* A worker finds at most one solution a lane and step, so a launch's tallies stay below 2^32. */
static polya_status launch(polya_sudoku_solver *self, sudoku_batch *batch, uint64_t *counts,
                           size_t count, uint64_t limit)
{
    for (size_t i = 0; i < count; i++)
        self->tallies[i] = (sudoku_tally){0, (uint32_t)smaller(limit - counts[i], UINT32_MAX)};
    kernel_write(self->k, self->tally_buffer, 0, self->tallies, count * sizeof(sudoku_tally));
    const bool is_full_length = batch->given.steps == self->sizes.steps;
    const double seconds = kernel_launch_with(self->k, self->batch, batch, sizeof *batch);
    if (kernel_read(self->k, self->tallies, self->tally_buffer, count * sizeof(sudoku_tally)) !=
        POLYA_OK)
        return kernel_status(self->k);
    if (batch->splits > self->capacity || batch->lanes == 0)
        return kernel_fail_nonsense(self->k);
    for (size_t i = 0; i < count; i++)
        counts[i] += smaller(self->tallies[i].found, limit - counts[i]);
    if (is_full_length && batch->busy > 0)
        self->sizes.steps = kernel_next_size(
            self->k, self->sizes.steps, seconds,
            (uint32_t)smaller(MOST_STEPS, UINT32_MAX / NINE_LANES / kernel_workers(self->k)));
    return meter_set(&self->progress, 0);
}

static polya_status solve_batch(polya_sudoku_solver *self, uint64_t *counts, uint8_t *solutions,
                                const uint32_t *puzzles, size_t count, uint64_t limit)
{
    const size_t cells = grid_cells(self->box);
    const uint32_t digits = all_digits(grid_side(self->box));
    for (size_t i = 0; i < count; i++) {
        uint32_t *position = self->positions + i * (1 + cells);
        *position++ = (uint32_t)i;
        for (size_t cell = 0; cell < cells; cell++)
            position[cell] = puzzles[i * cells + cell] & digits;
        counts[i] = 0;
    }
    kernel_write(self->k, self->queues[0], 0, self->positions,
                 count * (1 + cells) * sizeof(uint32_t));
    polya_status status = POLYA_OK;
    sudoku_batch last = {.given.queued = (uint32_t)count, .lanes = 1};
    for (size_t current = 0;
         status == POLYA_OK && (last.busy > 0 || last.taken < last.given.queued);) {
        sudoku_batch next = {.given = self->sizes,
                             .taken = (uint32_t)smaller(last.taken, last.given.queued)};
        next.given.queued = last.given.queued;
        if (last.splits > 0) {
            current = !current;
            next.given.queued = last.splits;
            next.taken = 0;
        }
        if (last.busy + next.given.queued - next.taken < last.lanes * kernel_workers(self->k))
            next.given.steps = (uint32_t)smaller(IDLE_LANE_STEPS, next.given.steps);
        next.given.keeps_solutions = solutions != NULL;
        kernel_set_buffer(self->k, 1, self->queues[current]);
        kernel_set_buffer(self->k, 2, self->queues[!current]);
        status = launch(self, &next, counts, count, limit);
        last = next;
    }
    return status != POLYA_OK || !solutions
               ? status
               : kernel_read(self->k, solutions, self->solution_buffer, count * cells);
}

polya_status polya_sudoku_solve(polya_context *ctx, uint64_t *counts, uint8_t *solutions,
                                polya_sudoku_solver *solver, const uint32_t *puzzles, size_t count,
                                uint64_t limit)
{
    const size_t cells = grid_cells(solver->box);
    polya_status status = solver->k || count == 0 ? POLYA_OK : open_device(solver);
    solver->progress = meter_start(ctx, INFINITY);
    for (size_t done = 0; status == POLYA_OK && done < count; done += solver->capacity)
        status = solve_batch(solver, counts + done, solutions ? solutions + done * cells : NULL,
                             puzzles + done * cells, smaller(count - done, solver->capacity),
                             limit > 0 ? limit : UINT64_MAX);
    if (status != POLYA_OK)
        release_device(solver);
    else
        meter_finish(&solver->progress);
    return status;
}

polya_status polya_sudoku_find_redundant(polya_context *ctx, bool *is_redundant,
                                         polya_sudoku_solver *solver, const uint32_t *puzzle)
{
    const size_t cells = grid_cells(solver->box);
    uint32_t *others = calloc(cells * cells, sizeof *others);
    if (!others)
        return OUT_OF_MEMORY(&ctx->why);
    /* A clue is needed if there is a solution with another digit in its place. */
    size_t clues = 0;
    for (size_t cell = 0; cell < cells; cell++) {
        if (!is_clue(puzzle[cell]))
            continue;
        memcpy(others + clues * cells, puzzle, cells * sizeof *others);
        others[clues++ * cells + cell] = ~puzzle[cell];
    }
    uint64_t counts[POLYA_MAX_SUDOKU_CELLS] = {0};
    const polya_status status = polya_sudoku_solve(ctx, counts, NULL, solver, others, clues, 1);
    for (size_t cell = 0, clue = 0; status == POLYA_OK && cell < cells; cell++)
        is_redundant[cell] = is_clue(puzzle[cell]) && counts[clue++] == 0;
    free(others);
    return status;
}

/* Of a full grid, it keeps the clues from `first_clue` on. */
static polya_status count_completions(polya_context *ctx, uint64_t *answer, device *on,
                                      uint32_t box_side, uint32_t first_clue)
{
    const uint32_t side = box_side * box_side;
    uint32_t puzzle[NINE_CELLS];
    for (uint32_t cell = 0; cell < side * side; cell++)
        puzzle[cell] =
            cell < first_clue
                ? all_digits(side)
                : 1U << (cell / side % box_side * box_side + cell / side / box_side + cell) % side;
    polya_sudoku_solver solver = {.ctx = ctx, .box = {box_side, box_side}, .on = on};
    const polya_status status = polya_sudoku_solve(ctx, answer, NULL, &solver, puzzle, 1, 0);
    release_device(&solver);
    return status;
}

/* Two empty rows of this grid fall into three cycles of columns, each with two fillings. */
static polya_status probe_nines(polya_context *ctx, uint64_t *answer, device *on)
{
    return count_completions(ctx, answer, on, 3, 18);
}

/* The 4x4 grids, 288 (OEIS A107739), over the 24 ways to fill a row. */
static polya_status probe_fours(polya_context *ctx, uint64_t *answer, device *on)
{
    return count_completions(ctx, answer, on, 2, 12);
}

const job_kind sudoku_kind = {
    .problem = "solutions",
    .known_answers = (const known_answer[]){{"solve_nines", NULL, "8", probe_nines},
                                            {"solve_sudoku", NULL, "12", probe_fours},
                                            {0}},
};
