#include "generate/metered_solve.h"

#include "base/progress.h"

polya_status metered_solve(meter *whole, double done, uint64_t *counts, polya_sudoku_solver *solver,
                           const uint32_t *puzzles, size_t count, uint64_t limit)
{
    whole_progress batch;
    progress_open(&batch, whole->ctx);
    batch.from = whole->done / whole->steps;
    batch.to = done / whole->steps;
    const polya_status status =
        polya_sudoku_solve(whole->ctx, counts, NULL, solver, puzzles, count, limit);
    progress_close(&batch, false);
    return status != POLYA_OK ? status : meter_set(whole, done);
}
