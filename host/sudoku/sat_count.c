#include "sudoku/sat_count.h"

#include "base/array.h"
#include "base/meter.h"
#include "job/launch/thread_pool.h"
#include "sudoku/sat_formula.h"

#include "sudoku/sudoku_layout.h"

#include <stdlib.h>
#include <string.h>

/* Each solution adds a clause, and is kept for the check of later ones. */
enum { HIGHEST_LIMIT = 1000 };

/* For each pair of cells. An empty grid has the largest formula, with two clauses for each. */
enum { FORMULA_BYTES = 256 };

static const double LOOK_SECONDS = 0.02;

typedef struct {
    const solve_request *request;
    size_t count;
    atomic_size_t next, settled;
    atomic_bool has_wrong_solution;
    const atomic_bool *is_stopped;
} sat_batch;

bool sat_suits(const solve_request *request)
{
    return grid_side(request->box) >= LEAST_LARGE_SIDE && request->limit <= HIGHEST_LIMIT;
}

bool sat_is_new_solution(box_shape box, const uint32_t *puzzle, const uint32_t *grids,
                         size_t number)
{
    const size_t cells = grid_cells(box);
    const uint32_t *grid = grids + number * cells;
    for (size_t cell = 0; cell < cells; cell++)
        if (!is_clue(grid[cell]) || !(grid[cell] & puzzle[cell] & all_digits(grid_side(box))))
            return false;
    for (size_t earlier = 0; earlier < number; earlier++)
        if (memcmp(grids + earlier * cells, grid, cells * sizeof *grid) == 0)
            return false;
    bool is_in_conflict[POLYA_MAX_SUDOKU_CELLS];
    return polya_sudoku_find_conflicts(is_in_conflict, grid, box.rows, box.columns) == 0;
}

/* `grids` has room for as many solutions as the limit. */
static void count_puzzle(sat_batch *self, sat_formula *formula, uint32_t *grids, size_t index)
{
    const solve_request *request = self->request;
    const size_t cells = grid_cells(request->box);
    size_t found = 0;
    for (; found < request->limit; found++) {
        const sat_result result = sat_formula_next(formula, grids + found * cells);
        if (result == SAT_STOPPED)
            return;
        if (result == SAT_EXHAUSTED)
            break;
        if (!sat_is_new_solution(request->box, request->puzzles + index * cells, grids, found)) {
            self->has_wrong_solution = true;
            return;
        }
    }
    for (size_t cell = 0; found > 0 && request->solutions && cell < cells; cell++)
        request->solutions[index * cells + cell] = (uint8_t)__builtin_ffs((int)grids[cell]);
    request->counts[index] = found;
    self->settled++;
}

static void count_puzzles(void *shared, size_t thread)
{
    (void)thread;
    sat_batch *self = shared;
    const solve_request *request = self->request;
    const size_t cells = grid_cells(request->box);
    uint32_t *grids = calloc(request->limit, cells * sizeof *grids);
    for (size_t i = self->next++; grids && i < self->count && !*self->is_stopped;
         i = self->next++) {
        if (request->counts[i] != UNSETTLED)
            continue;
        sat_formula *formula =
            sat_formula_new(request->box, request->puzzles + i * cells, self->is_stopped);
        if (formula)
            count_puzzle(self, formula, grids, i);
        sat_formula_free(formula);
    }
    free(grids);
}

polya_status sat_count_unsettled(polya_context *ctx, const solve_request *request, size_t count)
{
    size_t unsettled = 0;
    for (size_t i = 0; i < count; i++)
        unsettled += request->counts[i] == UNSETTLED;
    if (unsettled == 0)
        return POLYA_OK;
    const size_t cells = grid_cells(request->box);
    const size_t room = larger(context_memory(ctx) / (FORMULA_BYTES * cells * cells), 1);
    const size_t wanted = smaller(smaller(context_threads(ctx), room), unsettled);
    thread_pool *threads = thread_pool_new(wanted);
    if (!threads)
        return OUT_OF_MEMORY(&ctx->why);
    sat_batch self = {
        .request = request, .count = count, .is_stopped = thread_pool_stop_flag(threads)};
    meter progress = meter_start(ctx, (double)unsettled);
    polya_status status = thread_pool_start(threads, wanted, count_puzzles, &self) > 0
                              ? POLYA_OK
                              : FAIL(&ctx->why, POLYA_ENOMEM, "cannot start a thread");
    while (status == POLYA_OK && !thread_pool_wait(threads, LOOK_SECONDS))
        status = meter_set(&progress, (double)self.settled);
    thread_pool_free(threads);
    if (self.has_wrong_solution)
        return FAIL(&ctx->why, POLYA_ECHECK,
                    "CaDiCaL gave a wrong solution; build again with another version of it");
    return status == POLYA_OK && self.settled < unsettled ? OUT_OF_MEMORY(&ctx->why) : status;
}
