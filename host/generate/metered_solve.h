/* Solving one of the many batches of a longer piece of work, whose progress must not fall. */
#ifndef POLYA_GENERATE_METERED_SOLVE_H
#define POLYA_GENERATE_METERED_SOLVE_H

#include "base/meter.h"

#include <polya/sudoku.h>

/* As polya_sudoku_solve(), but it reports the progress of `whole`, which is at `done` after it. */
polya_status metered_solve(meter *whole, double done, uint64_t *counts, polya_sudoku_solver *solver,
                           const uint32_t *puzzles, size_t count, uint64_t limit);

#endif
