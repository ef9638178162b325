#include "sudoku/solver.h"

#include "base/machine.h"
#include "device/choice.h"
#include "sudoku/host_search.h"
#include "sudoku/long_count.h"
#include "sudoku/sat_count.h"
#include "sudoku/sat_formula.h"

#include <stdlib.h>
#include <string.h>

/* A device takes some 50 ms to open. So that a long run loses only a part of that, the host has
 * this much work for all of a solver's batches together, and leaves large ones alone. */
enum { HOST_WORK = 1 << 24, MOST_HOST_CELLS = 1 << 16 };

/* A device's search of a large grid gives way to CaDiCaL once it has cost about as much as that
 * needs, to start and for each solution. */
enum { SETBACKS_BEFORE_SAT = 1 << 12, SETBACKS_A_SOLUTION = 1 << 6 };

/* So few solutions of large grids are worth no device. The host makes a still shorter search. */
enum { FEW_SOLUTIONS = 16, HOST_SETBACKS_BEFORE_SAT = 1 << 8, HOST_WORK_BEFORE_SAT = 1 << 26 };

struct polya_sudoku_solver {
    polya_context *ctx;
    solve_request request;
    record_stream *stream; /* NULL until it is needed, and after a failure. */
    size_t gpu_puzzles;
    int64_t host_work_left;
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
    *self = (polya_sudoku_solver){.ctx = ctx,
                                  .request = {box, .gpu_puzzles = &self->gpu_puzzles},
                                  .host_work_left = HOST_WORK};
    *solver = self;
    return POLYA_OK;
}

box_shape solver_box(const polya_sudoku_solver *solver)
{
    return solver->request.box;
}

static void release_devices(polya_sudoku_solver *self)
{
    record_stream_close(self->stream);
    self->stream = NULL;
}

void polya_sudoku_solver_free(polya_sudoku_solver *solver)
{
    if (solver)
        release_devices(solver);
    free(solver);
}

static polya_status open_devices(polya_sudoku_solver *self)
{
    if (self->stream)
        return POLYA_OK;
    self->gpu_puzzles = 0;
    const list_plan list = solve_list_plan(&self->request);
    return record_stream_open(self->ctx, &self->stream, &list, NULL);
}

polya_status solver_gpu_puzzles(size_t *count, polya_sudoku_solver *solver)
{
    const polya_status status = open_devices(solver);
    *count = solver->gpu_puzzles;
    return status;
}

/* Returns how many of the puzzles, from the first on, need no device. */
static size_t search_on_host(polya_sudoku_solver *self, solve_request batch, size_t count)
{
    if (self->stream || device_is_required(self->ctx) ||
        count > MOST_HOST_CELLS / grid_cells(batch.box))
        return 0;
    if (batch.most_setbacks > 0 && count * batch.limit <= FEW_SOLUTIONS) {
        batch.most_setbacks = HOST_SETBACKS_BEFORE_SAT;
        for (size_t i = 0; i < count; i++)
            host_search_singles(&batch, i, &(int64_t){HOST_WORK_BEFORE_SAT});
        return count;
    }
    for (size_t i = 0; i < count; i++) {
        if (grid_side(batch.box) == 9)
            host_search_nines(&batch, i, &self->host_work_left);
        else
            host_search_singles(&batch, i, &self->host_work_left);
        if (batch.counts[i] == UNSETTLED)
            return i;
    }
    return count;
}

/* Takes the watched batch from puzzle `first` on. */
static polya_status search_on_devices(polya_sudoku_solver *self, count_watch *watch, size_t first)
{
    const solve_request *batch = watch->request;
    const size_t skipped_cells = first * grid_cells(batch->box);
    self->request = *batch;
    self->request.puzzles += skipped_cells;
    self->request.counts += first;
    if (batch->solutions)
        self->request.solutions += skipped_cells;
    polya_status status = open_devices(self);
    watch->progress.start = machine_seconds(); /* Building a kernel says nothing of the batch. */
    if (status == POLYA_OK)
        status = record_stream_run(watch->progress.ctx, self->stream, watch->count - first);
    if (status != POLYA_OK)
        release_devices(self);
    return status;
}

polya_status polya_sudoku_solve(polya_context *ctx, uint64_t *counts, uint8_t *solutions,
                                polya_sudoku_solver *solver, const uint32_t *puzzles, size_t count,
                                uint64_t limit)
{
    if (count == 0)
        return POLYA_OK;
    solve_request batch = solver->request;
    batch.puzzles = puzzles;
    batch.limit = limit > 0 ? limit : UINT64_MAX;
    batch.counts = counts;
    batch.solutions = solutions;
    const bool uses_sat = sat_is_built_in() && sat_suits(&batch);
    batch.most_setbacks =
        uses_sat ? SETBACKS_BEFORE_SAT + SETBACKS_A_SOLUTION * (uint32_t)limit : 0;

    count_watch watch;
    count_watch_open(&watch, ctx, &batch, count);
    const size_t searched = search_on_host(solver, batch, count);
    polya_status status = searched < count ? search_on_devices(solver, &watch, searched)
                                           : context_check_canceled(ctx);
    if (status == POLYA_OK && uses_sat) {
        progress_next_part(&watch.progress, 1);
        status = sat_count_unsettled(ctx, &batch, count);
    }
    progress_close(&watch.progress, status == POLYA_OK);
    return status;
}

polya_status polya_sudoku_find_redundant(polya_context *ctx, bool *is_redundant,
                                         polya_sudoku_solver *solver, const uint32_t *puzzle)
{
    const size_t cells = grid_cells(solver->request.box);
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
